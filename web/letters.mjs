// Draws a letter with the browser's fonts, for `src/view/render/letters.rs`.

const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/**
 * The opacity of each pixel of a square, row by row.
 * @param {string} character
 * @param {number} size
 */
export function glyph(character, size) {
  if (!pen) return new Uint8Array();
  pen.clearRect(0, 0, size, size);
  // Ideographs need the room, and are spoilt by being bold.
  pen.font = character >= "\u2e80" ? `${size - 2}px sans-serif` : `bold ${size - 4}px sans-serif`;
  pen.fillText(character, 1, size - 2);
  return Uint8Array.from(pen.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 3));
}

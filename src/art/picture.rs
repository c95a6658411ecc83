//! A picture in memory.

/// Red, green, blue and opacity, in sRGB.
pub type Rgba = [u8; 4];

/// A rectangle of pixels.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Picture {
    /// The width in pixels.
    pub width: i32,
    /// The height in pixels.
    pub height: i32,
    /// Row by row from the top left.
    pub pixels: Vec<Rgba>,
}

impl Picture {
    /// A transparent picture.
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width as usize * height as usize] }
    }

    /// A picture whose pixels are given by their column and row.
    pub fn from_fn(width: i32, height: i32, mut pixel: impl FnMut(i32, i32) -> Rgba) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| pixel(x, y))));
        Self { width, height, pixels }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| y as usize * self.width as usize + x as usize)
    }

    /// A pixel. Outside the picture all is transparent.
    pub fn get(&self, x: i32, y: i32) -> Rgba {
        self.index(x, y).map_or([0; 4], |index| self.pixels[index])
    }

    /// Paints over a pixel, unless the place is outside.
    pub fn plot(&mut self, x: i32, y: i32, colour: Rgba) {
        if let Some(index) = self.index(x, y) {
            cover(&mut self.pixels[index], colour);
        }
    }

    /// Paints another picture over this one, with its top left corner at a place.
    pub fn draw(&mut self, other: &Self, left: i32, top: i32) {
        let (x, end) = ((-left).max(0), other.width.min(self.width - left));
        for y in (-top).max(0)..other.height.min(self.height - top) {
            if let Some((to, from)) = self.index(left + x, top + y).zip(other.index(x, y)) {
                let row = other.pixels[from..][..(end - x) as usize].iter();
                self.pixels[to..].iter_mut().zip(row).for_each(|(under, &colour)| cover(under, colour));
            }
        }
    }

    /// The part with its top left corner at a place.
    pub fn part(&self, left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    /// A mirror image: left for right, top for bottom, both or neither.
    pub fn flipped(&self, sideways: bool, upside_down: bool) -> Self {
        let mirror = |flips: bool, at: i32, size: i32| if flips { size - 1 - at } else { at };
        Self::from_fn(self.width, self.height, |x, y| {
            self.get(mirror(sideways, x, self.width), mirror(upside_down, y, self.height))
        })
    }

    /// Rows for columns, which keeps the light at the top left.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, x))
    }

    /// A copy of this picture with a line of one colour round it, and so two pixels larger each way.
    pub fn outlined(&self, colour: Rgba) -> Self {
        let is_near = |x: i32, y: i32| (0..9).any(|n| self.get(x - n % 3, y - n / 3)[3] > 0);
        let mut outlined =
            Self::from_fn(self.width + 2, self.height + 2, |x, y| if is_near(x, y) { colour } else { [0; 4] });
        outlined.draw(self, 1, 1);
        outlined
    }
}

fn cover(under: &mut Rgba, colour: Rgba) {
    match (colour[3], under[3]) {
        (0, _) => {}
        (255, _) | (_, 0) => *under = colour,
        (opacity, _) => *under = mix(*under, colour, opacity.into(), 255),
    }
}

/// The colour `part / whole` of the way from one to another. It has the first one's opacity.
pub(super) fn mix(from: Rgba, to: Rgba, part: i32, whole: i32) -> Rgba {
    let channel = |n: usize| (i32::from(from[n]) + (i32::from(to[n]) - i32::from(from[n])) * part / whole) as u8;
    [channel(0), channel(1), channel(2), from[3]]
}

//! Writing a file without ever leaving half of one.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes a file whole or not at all, so that a failure leaves what was there.
pub(crate) fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    replace(path, fill, |_| Ok(()))
}

/// The same for what cannot be made again. It waits for the disk, so that not even a power cut loses both versions.
#[cfg(feature = "window")]
pub(crate) fn write_for_good(path: &Path, text: &str) -> io::Result<()> {
    replace(path, |file| file.write_all(text.as_bytes()), fs::File::sync_all)
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    settle: fn(&fs::File) -> io::Result<()>,
) -> io::Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fill(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut file = BufWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
    fill(&mut file)?;
    let draft = file.into_inner()?;
    settle(draft.as_file())?;
    draft.persist(&target)?;
    Ok(())
}

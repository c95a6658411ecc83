//! Writing a file without ever leaving half of one.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes a file whole or not at all, so that a failure leaves what was there.
pub(crate) fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fill(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut file = BufWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
    fill(&mut file)?;
    let draft = file.into_inner()?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

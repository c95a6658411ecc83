//! Writing the files that commands make.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::Failure;

/// Refuses to write over the file that is being read.
pub(super) fn keep_apart(input: &Path, output: &Path) -> Result<(), Failure> {
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(a), Ok(b)) if a == b => {
            Err(Failure::Refused(format!("{}: this is the input; name another file", output.display())))
        }
        _ => Ok(()),
    }
}

/// Writes a file whole or not at all, so that a failure leaves what was there.
pub(super) fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let attempt = || {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            // A device or a pipe is written to, never replaced.
            return fill(&mut fs::OpenOptions::new().write(true).open(path)?);
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        let mut file = BufWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
        fill(&mut file)?;
        file.into_inner()?.persist(&target)?;
        Ok(())
    };
    attempt().map_err(|error: io::Error| {
        Failure::Refused(format!("{}: cannot be written: {}", path.display(), error.kind()))
    })
}

//! Writing the files that commands make.

use std::fs;
use std::io::{self, Write};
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
    crate::files::write_whole(path, fill)
        .map_err(|error| Failure::Refused(format!("{}: cannot be written: {}", path.display(), error.kind())))
}

/// Makes the folders that a file is to be in.
pub(super) fn make_room_for(file: &Path) -> Result<(), Failure> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| Failure::Refused(format!("{}: {error}", folder.display())))
}

//! `super-plumber skin`, and the option `--skin`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use super::{Failure, complain, output};
use crate::art;
use crate::level::printable;

#[derive(clap::Args)]
pub(super) struct Skin {
    /// The folder to write to. Files that are already there are left alone
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Skin {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let (mut written, mut kept) = (0, 0);
        for (name, picture) in art::Skin::built_in()? {
            let path = self.folder.join(name);
            if path.exists() {
                kept += 1;
                continue;
            }
            output::make_room_for(&path)?;
            output::write_png(&path, (picture.width as u32, picture.height as u32), [picture])?;
            written += 1;
        }
        let folder = printable(&self.folder.to_string_lossy());
        Ok(writeln!(stdout(), "{folder}: {written} sheets written, and {kept} left as they were")?)
    }
}

/// Has all art be drawn from a folder.
pub(super) fn activate(folder: &Path) -> Result<(), Failure> {
    let (skin, faults) = art::Skin::open(folder);
    faults.iter().for_each(complain);
    skin.activate();
    if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

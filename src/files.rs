//! Writing a file without ever leaving half of one.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes a file whole or not at all, so that a failure leaves what was there.
pub(crate) fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    replace(path, fill, |_| Ok(()))
}

/// Writes a text that cannot be made again, whole or not at all. It waits for the disk, so that not even a power cut loses both versions.
#[cfg(feature = "window")]
pub(crate) fn write_for_good(path: &Path, text: &str) -> io::Result<()> {
    replace(path, |file| file.write_all(text.as_bytes()), fs::File::sync_all)
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    settle: fn(&fs::File) -> io::Result<()>,
) -> io::Result<()> {
    if is_a_stream(path) {
        return fill(&mut fs::OpenOptions::new().append(true).open(path)?);
    }
    let permissions = path.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut file = BufWriter::new(tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?);
    permissions.map_or(Ok(()), |permissions| file.get_ref().as_file().set_permissions(permissions))?;
    fill(&mut file)?;
    let draft = file.into_inner()?;
    settle(draft.as_file())?;
    draft.persist(&target)?;
    Ok(())
}

/// Whether a path is a device, a pipe, or a name for an open file such as `/dev/stdout`. Those are added to, and never
/// replaced.
pub(crate) fn is_a_stream(path: &Path) -> bool {
    const MOST_LINKS: usize = 8;
    let next = |link: &std::path::PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut names = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS);
    names.any(|name| name.starts_with("/dev/fd") || name.starts_with("/proc"))
        || path.metadata().is_ok_and(|found| !found.is_file())
}

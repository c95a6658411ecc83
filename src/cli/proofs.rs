//! The files of `audit --out`. Makers write in them too, so they are added to and nothing in them is dropped.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use ron::value::RawValue;

use super::Failure;
use super::sources::Source;
use crate::level::{self, LevelError, limits, one_line};
use crate::tools::audit::Proofs;

/// A file name for each level. Levels that would share one are told apart by their folders, and then by number.
pub(super) fn names(sources: &[Source]) -> Vec<String> {
    let mut names: Vec<String> = sources.iter().map(Source::stem).collect();
    let folder = |index: usize| {
        let path =
            std::path::absolute(&sources[index].path).ok().filter(|path| path.parent().is_some_and(Path::exists))?;
        Some(path.parent()?.file_name()?.to_string_lossy().into_owned())
    };
    for prefix in [&folder as &dyn Fn(usize) -> Option<String>, &|index| Some((index + 1).to_string())] {
        let mut counts = HashMap::<String, usize>::new();
        names.iter().for_each(|name| *counts.entry(name.to_lowercase()).or_default() += 1);
        for (index, name) in names.iter_mut().enumerate().filter(|(_, name)| counts[&name.to_lowercase()] > 1) {
            *name = prefix(index).map_or_else(|| name.clone(), |prefix| format!("{prefix}-{name}"));
        }
    }
    names.into_iter().map(|name| name + ".proofs.ron").collect()
}

/// The text of a file of proofs, and the inputs in it.
pub(super) struct ProofsFile {
    text: String,
    pub known: Proofs,
}

impl ProofsFile {
    /// Reads one, which is empty if it is not there.
    pub fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.exists()) else {
            return Ok(Self { text: "{\n}\n".into(), known: Proofs::new() });
        };
        let parse = |text: String| {
            let text = level::plain_lines(&text);
            let known = ron::from_str(&text)
                .map_err(|error| LevelError::at(error.span.start.line, error.span.start.col, error.code))?;
            Ok(Self { text, known })
        };
        Ok(level::read_text(path, limits::FILE_BYTES).and_then(parse).map_err(|error| error.in_file(path.display()))?)
    }

    /// Its text with newly found inputs. Those that they replace stay as comments.
    pub fn with(&self, found: &Proofs) -> String {
        let text = &self.text;
        let values: BTreeMap<String, &RawValue> = ron::from_str(text).unwrap_or_default();
        let span = |value: &RawValue| {
            let value = value.trim().get_ron();
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            start..start + value.len()
        };
        // New entries go first, where no comma can be missing before them.
        let top = ron::from_str::<&RawValue>(text).map_or(0, |map| span(map).start + 1);
        let (mut added, mut edits) = (String::new(), Vec::new());
        for (name, inputs) in found.iter().filter(|(name, inputs)| self.known.get(*name) != Some(inputs)) {
            match values.get(name).map(|old| span(old)) {
                Some(old) => {
                    edits.push((old.clone(), format!("{} /* no longer holds: {} */", one_line(inputs), &text[old])))
                }
                None => added += &format!("\n    {}: {},", one_line(name), one_line(inputs)),
            }
        }
        edits.push((top..top, added));
        edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.clone();
        edits.into_iter().for_each(|(span, new)| text.replace_range(span, &new));
        text
    }
}

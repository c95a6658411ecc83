//! `super-plumber levels`

use std::io::{Write, stdout};

use super::Failure;
use crate::level::built_in_ids;

pub(super) fn execute() -> Result<(), Failure> {
    Ok(built_in_ids().into_iter().try_for_each(|id| writeln!(stdout(), "{id}"))?)
}

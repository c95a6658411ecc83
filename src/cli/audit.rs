//! `super-plumber audit`

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Failure, open_level, output, solve};
use crate::level::{self, Spot, limits, printable};
use crate::prelude::*;
use crate::tools::audit::{self, Claim, Proofs};
use crate::tools::solver::Solver;

#[derive(clap::Args)]
pub(super) struct Audit {
    /// The levels to audit
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How long to spend on each search
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = solve::seconds)]
    limit: Duration,
    /// Keep the inputs in this folder as NAME.proofs.ron. Those already there are used if they still hold
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Audit {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let mut holds = true;
        for path in &self.levels {
            holds &= self.audit(path)?;
        }
        if holds { Ok(()) } else { Err(Failure::No) }
    }

    /// Inputs that bear out a claim, or else how far the search got.
    fn search(&self, level: &Arc<Level>, claim: &Claim) -> Result<Script, Spot> {
        let mut solver = Solver::aiming(Simulation::new(level.clone(), claim.setup.clone()), claim.aim);
        solver.search_for(self.limit).ok_or_else(|| solver.furthest())
    }

    fn audit(&self, path: &Path) -> Result<bool, Failure> {
        let level = Arc::new(open_level(path)?);
        let say = |what: String| writeln!(stdout(), "{}: {what}", printable(&path.to_string_lossy()));
        let name = format!("{}.proofs.ron", path.file_stem().unwrap_or_default().to_string_lossy());
        let file = self.out.as_ref().map(|folder| folder.join(name));
        let known = file.as_deref().filter(|file| file.exists()).map(read_proofs).transpose()?.unwrap_or_default();

        let (claims, mut proofs) = (Claim::all_of(&level), Proofs::new());
        for claim in &claims {
            let began = Instant::now();
            let kept = known.get(&claim.name).filter(|inputs| claim.is_shown_by(&level, inputs)).cloned();
            let found = kept.map_or_else(|| self.search(&level, claim), Ok);
            let ms = began.elapsed().as_millis();
            say(match &found {
                Ok(inputs) => format!("{}: shown in {} ticks, after {ms} ms", claim.name, inputs.ticks()),
                Err(Spot { area, cell }) => format!("{}: NOT SHOWN; got as far as {cell} in area {area}", claim.name),
            })?;
            proofs.extend(found.map(|inputs| (claim.name.clone(), inputs)));
        }
        if let Some(file) = &file {
            let text = ron::ser::to_string_pretty(&proofs, ron::ser::PrettyConfig::new())
                .expect("inputs have a RON form")
                + "\n";
            output::make_room_for(file)?;
            output::write(file, |file| file.write_all(text.as_bytes()))?;
        }

        let hurt_at = audit::unsafe_start(&level);
        if let Some(spot) = hurt_at {
            say(format!("UNSAFE: a hero who stands still at {} in area {} is soon hurt", spot.cell, spot.area))?;
        }
        let rhythm = audit::winning_rhythm(&level);
        if let Some(rhythm) = &rhythm {
            say(format!("TOO EASY: repeating \"{rhythm}\" finishes it"))?;
        }
        Ok(proofs.len() == claims.len() && hurt_at.is_none() && rhythm.is_none())
    }
}

fn read_proofs(file: &Path) -> Result<Proofs, LevelError> {
    let parse = |text: String| Ok(ron::from_str(&level::plain_lines(&text))?);
    level::read_text(file, limits::FILE_BYTES).and_then(parse).map_err(|error| error.in_file(file.display()))
}

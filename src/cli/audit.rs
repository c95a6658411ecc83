//! `super-plumber audit`

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::proofs::{self, ProofsFile};
use super::sources::{Source, label};
use super::{Failure, output, solve};
use crate::level::Spot;
use crate::prelude::*;
use crate::tools::audit::{self, Claim, Proofs};
use crate::tools::solver::Solver;

#[derive(clap::Args)]
pub(super) struct Audit {
    /// The levels to audit, or the folders of packs
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How much work to spend on each search, in the seconds that a typical core takes for it
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = solve::seconds)]
    limit: Duration,
    /// Keep the inputs in this folder as NAME.proofs.ron. Those already there are used if they still hold
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Audit {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let (mut holds, sources) = (true, Source::all_of(&self.levels)?);
        for (source, name) in sources.iter().zip(proofs::names(&sources)) {
            holds &= self.audit(source, &name)?;
        }
        if holds { Ok(()) } else { Err(Failure::No) }
    }

    /// Inputs that bear out a claim, or else how far the search got.
    fn search(&self, level: &Arc<Level>, claim: &Claim) -> Result<Script, Spot> {
        let mut solver = Solver::aiming(Simulation::new(level.clone(), claim.setup.clone()), claim.aim);
        solver.search_for(self.limit).ok_or_else(|| solver.furthest())
    }

    fn audit(&self, source: &Source, name: &str) -> Result<bool, Failure> {
        let level = source.open()?;
        let say = |what: String| writeln!(stdout(), "{}: {what}", label(&source.path));
        let file = self.out.as_ref().map(|folder| folder.join(name));
        let stored = ProofsFile::read(file.as_deref())?;
        // Audited alone, it had a file with a plainer name.
        let plain = self.out.as_ref().map(|folder| folder.join(source.stem() + ".proofs.ron"));
        let earlier = ProofsFile::read(plain.as_deref())?;
        let (claims, mut proofs) = (Claim::all_of(&level), Proofs::new());
        for claim in &claims {
            let began = Instant::now();
            let mut known = [&stored, &earlier].into_iter().filter_map(|file| file.known.get(&claim.name));
            let kept = known.find(|inputs| claim.is_shown_by(&level, inputs)).cloned();
            let found = kept.map_or_else(|| self.search(&level, claim), Ok);
            let ms = began.elapsed().as_millis();
            say(match &found {
                Ok(inputs) => format!("{}: shown in {} ticks, after {ms} ms", claim.name, inputs.ticks()),
                Err(Spot { area, cell }) => format!("{}: NOT SHOWN; got as far as {cell} in area {area}", claim.name),
            })?;
            proofs.extend(found.map(|inputs| (claim.name.clone(), inputs)));
        }
        if let Some(file) = &file {
            output::make_room_for(file)?;
            output::write_text(file, Ok(stored.with(&proofs)))?;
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

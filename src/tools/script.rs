//! Inputs written down, such as `R*60 ABR*20 -*5`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::sim::{Buttons, Inputs, MAX_HEROES};

const LETTERS: [(char, Buttons); 13] = [
    ('A', Buttons::JUMP),
    ('B', Buttons::RUN),
    ('L', Buttons::LEFT),
    ('R', Buttons::RIGHT),
    ('U', Buttons::UP),
    ('D', Buttons::DOWN),
    ('J', Buttons::JOIN),
    ('Q', Buttons::QUIT),
    ('E', Buttons::ENDLESS_LIVES),
    ('T', Buttons::NO_CLOCK),
    ('N', Buttons::NO_DAMAGE),
    ('O', Buttons::OTHER_RULES),
    ('H', Buttons::HELPED),
];

/// One hero's buttons for a number of ticks, as runs of held buttons.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Script {
    runs: Vec<(Buttons, u32)>,
}

/// A run in a [`Script`] that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("run {number}, {run:?}: {cause}")]
pub struct ScriptError {
    /// Which run, counted from 1.
    pub number: usize,
    /// How it begins.
    pub run: String,
    /// What is wrong with it.
    pub cause: String,
}

impl Script {
    /// The most ticks that a script may have: over nine days.
    pub const LIMIT: u32 = 50_000_000;

    /// Holds these buttons for more ticks.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        match self.runs.last_mut() {
            Some((last, count)) if *last == buttons => *count += ticks,
            _ if ticks > 0 => self.runs.push((buttons, ticks)),
            _ => {}
        }
    }

    /// Each set of buttons, with how long it is held.
    pub fn runs(&self) -> &[(Buttons, u32)] {
        &self.runs
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.runs.iter().map(|(_, ticks)| ticks).sum()
    }

    /// The buttons of each tick.
    pub fn iter(&self) -> impl Iterator<Item = Buttons> + Clone {
        self.runs.iter().flat_map(|&(buttons, ticks)| std::iter::repeat_n(buttons, ticks as usize))
    }
}

impl Script {
    /// Everyone's inputs for each tick, from a script for each player. Those that end sooner hold nothing.
    pub fn together<'a>(scripts: impl IntoIterator<Item = &'a Self>) -> impl Iterator<Item = Inputs> {
        let mut players: Vec<_> = scripts.into_iter().take(MAX_HEROES).map(Self::iter).collect();
        std::iter::from_fn(move || {
            let held: [_; MAX_HEROES] = std::array::from_fn(|player| players.get_mut(player)?.next());
            held.iter().any(Option::is_some).then(|| Inputs(held.map(Option::unwrap_or_default)))
        })
    }

    /// The reverse: a script for the first player, and for the others up to the last who holds anything.
    pub fn apart(inputs: impl IntoIterator<Item = Inputs>) -> Vec<Self> {
        let mut scripts = vec![Self::default(); MAX_HEROES];
        for Inputs(held) in inputs {
            scripts.iter_mut().zip(held).for_each(|(script, buttons)| script.hold(buttons, 1));
        }
        let last = scripts.iter().rposition(|script| script.holds(Buttons::all()));
        scripts.truncate(last.unwrap_or(0) + 1);
        scripts
    }

    /// Whether it ever holds any of these.
    pub fn holds(&self, buttons: Buttons) -> bool {
        self.runs.iter().any(|(held, _)| held.intersects(buttons))
    }
}

impl FromIterator<Buttons> for Script {
    fn from_iter<T: IntoIterator<Item = Buttons>>(ticks: T) -> Self {
        let mut script = Self::default();
        ticks.into_iter().for_each(|buttons| script.hold(buttons, 1));
        script
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let (mut script, mut left) = (Self::default(), Self::LIMIT);
        for (number, run) in (1..).zip(text.trim_start_matches('\u{feff}').split_whitespace()) {
            let error = |cause| ScriptError { number, run: run.chars().take(24).collect(), cause };
            let (buttons, ticks) = read_run(run).map_err(error)?;
            left =
                left.checked_sub(ticks).ok_or_else(|| error(format!("inputs last at most {} ticks", Self::LIMIT)))?;
            script.hold(buttons, ticks);
        }
        Ok(script)
    }
}

fn read_run(run: &str) -> Result<(Buttons, u32), String> {
    let (letters, count) = run.split_once('*').unwrap_or((run, "1"));
    let ticks = count.parse().map_err(|_| format!("a count of ticks, up to {}, goes after the '*'", Script::LIMIT))?;
    let button = |letter: char| {
        let known = LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
        known.map(|&(_, button)| button).ok_or_else(|| format!("{letter:?} is not one of L R U D A B, or '-' for none"))
    };
    match letters {
        "" => Err("buttons go before the '*', with no space".to_owned()),
        "-" => Ok((Buttons::empty(), ticks)),
        _ => Ok((letters.chars().map(button).collect::<Result<_, _>>()?, ticks)),
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(buttons, ticks)) in self.runs.iter().enumerate() {
            let letters: String =
                LETTERS.iter().filter(|(_, button)| buttons.contains(*button)).map(|(letter, _)| letter).collect();
            write!(f, "{}{}", if index > 0 { " " } else { "" }, if letters.is_empty() { "-" } else { &letters })?;
            if ticks > 1 {
                write!(f, "*{ticks}")?;
            }
        }
        Ok(())
    }
}

impl TryFrom<String> for Script {
    type Error = ScriptError;

    fn try_from(text: String) -> Result<Self, ScriptError> {
        text.parse()
    }
}

impl From<Script> for String {
    fn from(script: Script) -> Self {
        script.to_string()
    }
}

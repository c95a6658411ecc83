//! Looks at the hero, and says how promising its state is and what to try from it.

use bevy::ecs::query::QueryState;

use super::SHORTEST_HOLD;
use super::chart::{ACROSS, APEX_AIR, Chart, FULL_AIR, LOST};
use crate::level::Spot;
use crate::sim::Simulation;
use crate::sim::course::{Outcome, Tally};
use crate::sim::prelude::*;

/// Visits to a cell are counted apart for each of this many ways of passing through it.
pub const GAITS: usize = 6;
/// The search's costs are this many to each of the chart's, which makes them tenths of a tick.
const FINENESS: u32 = 8;
const WAIT_TICKS: u16 = 16;
const LONG_WAIT_TICKS: u16 = 64;
/// Stands for a long wait in a list of [`Moves`].
const LONG_WAIT: Buttons = Buttons::UP;
/// What each step of speed toward the goal is worth, in tenths of a tick.
const SPEED_WORTH: i32 = 4;

/// What each move already tried from a state adds to its cost.
const RETRY_COST: u32 = 200;
/// An earlier jump is a better bet than braking, so turning to that adds more.
const BRAKING_COST: u32 = 900;

/// Buttons held for some ticks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Move {
    pub buttons: Buttons,
    pub ticks: u16,
}

impl Move {
    pub const fn is_wait(self) -> bool {
        self.buttons.is_empty() && matches!(self.ticks, WAIT_TICKS | LONG_WAIT_TICKS)
    }
}

/// Moves to try, best first.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moves {
    buttons: [Buttons; 9],
    count: u8,
    taken: u8,
    /// How many come before the first that lets up.
    onward: u8,
    /// Whether holding nothing means a long wait.
    may_wait: bool,
}

impl Moves {
    fn add(&mut self, buttons: Buttons) {
        if !self.buttons[..self.count.into()].contains(&buttons) {
            self.buttons[usize::from(self.count)] = buttons;
            self.count += 1;
        }
    }

    /// How much less promising the next move is than the last, if there is a next.
    pub const fn reluctance(&self) -> Option<u32> {
        match self.taken {
            taken if taken == self.count => None,
            taken if taken == self.onward => Some(BRAKING_COST),
            _ => Some(RETRY_COST),
        }
    }

    pub fn take(&mut self) -> Option<Move> {
        let buttons = *self.buttons[..self.count.into()].get(usize::from(self.taken))?;
        self.taken += 1;
        if buttons == LONG_WAIT {
            return Some(Move { buttons: Buttons::empty(), ticks: LONG_WAIT_TICKS });
        }
        Some(Move {
            buttons,
            ticks: if buttons.is_empty() && self.may_wait { WAIT_TICKS } else { SHORTEST_HOLD as u16 },
        })
    }
}

/// States with the same key are taken to be the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    place: (u8, i32, i16),
    speed: (i8, i8),
    can_jump: bool,
    /// Changes when blocks do.
    score: u16,
    waits: u16,
}

impl Key {
    /// A state reached after waiting is new, because everything else has moved on.
    pub const fn after(self, waits: u16) -> Self {
        Self { waits, ..self }
    }
}

/// What the search makes of a state.
pub struct Sight {
    pub cost: u32,
    pub key: Key,
    /// Where to count the visit.
    pub bucket: usize,
    pub moves: Moves,
    pub standing: Option<Spot>,
}

pub struct Probe {
    /// What may be worth waiting for.
    movers: QueryState<(), (Or<(With<Hitbox>, With<Carrier>)>, Without<Hero>)>,
    things: QueryState<(&'static Position, &'static Hitbox)>,
    hero: QueryState<(
        &'static Hero,
        &'static Position,
        &'static Velocity,
        &'static Gravity,
        &'static Contacts,
        Has<Scripted>,
    )>,
}

impl Probe {
    pub fn new(game: &mut Simulation) -> Self {
        Self {
            hero: game.world_mut().query(),
            things: game.world_mut().query(),
            movers: game.world_mut().query_filtered(),
        }
    }

    /// Plays a move, and holds it on through any pipe or freeze. Returns what was played.
    pub fn play(&mut self, chosen: Move, game: &mut Simulation) -> Move {
        let mut ticks = chosen.ticks;
        (0..ticks).for_each(|_| game.step(chosen.buttons));
        while game.outcome() == Outcome::Playing && ticks < u16::MAX && self.is_helpless(game.world()) {
            game.step(chosen.buttons);
            ticks += 1;
        }
        Move { ticks, ..chosen }
    }

    fn is_helpless(&mut self, world: &World) -> bool {
        world.resource::<Clock>().is_frozen() || self.hero.iter(world).any(|(.., is_scripted)| is_scripted)
    }

    /// Nothing comes of a state with no hero, or with one below the area.
    pub fn look(&mut self, game: &Simulation, chart: &Chart) -> Option<Sight> {
        let world = game.world();
        let (hero, position, velocity, gravity, contacts, _) =
            self.hero.iter(world).find(|(hero, ..)| hero.player == 0)?;
        let terrain = world.resource::<Terrain>();
        let (area, steps) = (terrain.area(), velocity.x.steps());
        let rise = if velocity.y < Px::ZERO { Px(velocity.y.0.pow(2) / (2 * gravity.pull.0.max(1))) } else { Px::ZERO };
        let rows_left = position.cell().row - Position { y: position.y - rise, ..*position }.cell().row;
        let air = match (contacts.floor, velocity.y.whole()) {
            (true, _) => FULL_AIR,
            (false, ..0) => (APEX_AIR + rows_left as u8).min(FULL_AIR),
            (false, 0..2) => 1,
            (false, 2..) => 0,
        };

        // At a ledge the hero's middle may be over the drop, with only a toe or a heel on the floor.
        let beside = [-4, 4].map(|right| position.offset(right, 0).cell());
        let cell = match contacts.floor && !terrain.grid().has_footing(position.cell()) {
            true => beside.into_iter().find(|&cell| terrain.grid().has_footing(cell)).unwrap_or(position.cell()),
            false => position.cell(),
        };
        let (index, advice) = chart.advice(area, cell, air)?;
        let way = advice.first_move().0;
        let past_middle = (position.x - Position::standing_in(cell).x).whole();
        let lead = way * (past_middle * (FINENESS * ACROSS) as i32 / 16 + steps * SPEED_WORTH);
        // With no way known, further right is the best guess.
        let cost = if advice.cost() < LOST { advice.cost() } else { LOST - cell.column as u32 * ACROSS };
        let cost = (cost * FINENESS + 1000).saturating_add_signed(-lead);

        let is_rising = velocity.y < Px::ZERO;
        let holds_jump = hero.held.contains(Buttons::JUMP);
        let can_jump = if contacts.floor { !holds_jump } else { is_rising && holds_jump };
        let key = Key {
            place: (area as u8, position.x.whole() >> 1, (position.y.whole() >> 1) as i16),
            speed: ((steps >> 1) as i8, velocity.y.whole() as i8),
            can_jump,
            score: (world.resource::<Tally>().score / 200) as u16,
            waits: 0,
        };
        let gait = usize::from(contacts.floor) * 3 + (1 + (steps / 25).signum()) as usize;
        let on_pipe = contacts.floor && advice.first_move() == (0, 0);
        let is_underfoot = |(at, hitbox): (&Position, &Hitbox)| {
            hitbox.is.contains(Kinds::ENEMY)
                && (at.x - position.x).abs() < Px::new(24)
                && (0..40).contains(&(at.y - position.y).whole())
        };
        let may_stomp = !contacts.floor && !is_rising && self.things.iter(world).any(is_underfoot);
        let may_wait = contacts.floor && steps == 0 && self.movers.iter(world).next().is_some();
        let moves = suggest(advice.first_move(), can_jump, may_stomp, on_pipe, may_wait);
        Some(Sight {
            cost,
            key,
            bucket: index * GAITS + gait,
            moves,
            standing: contacts.floor.then_some(Spot { area, cell }),
        })
    }
}

fn suggest(way: (i32, i32), can_jump: bool, may_stomp: bool, on_pipe: bool, may_wait: bool) -> Moves {
    let (right, left) = (Buttons::RIGHT | Buttons::RUN, Buttons::LEFT | Buttons::RUN);
    let (onward, back) = if way.0 < 0 { (left, right) } else { (right, left) };
    let jump = if can_jump { Buttons::JUMP } else { Buttons::empty() };
    let (first, second) = if way.1 < 0 { (jump, Buttons::empty()) } else { (Buttons::empty(), jump) };
    let mut moves = Moves { may_wait, ..Moves::default() };
    if on_pipe {
        moves.add(Buttons::DOWN);
    }
    moves.add(onward | first);
    if may_stomp {
        // Held on the way down, jump makes the most of a stomp.
        moves.add(onward | Buttons::JUMP);
    }
    moves.add(onward | second);
    moves.onward = moves.count;
    if may_wait {
        moves.add(LONG_WAIT);
        moves.add(Buttons::empty());
    }
    for direction in [back, Buttons::empty()] {
        moves.add(direction | first);
        moves.add(direction | second);
    }
    moves
}

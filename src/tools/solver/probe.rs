//! Looks at the hero, and says how promising its state is.

use bevy::ecs::query::{QueryData, QueryState};

use super::chart::{ACROSS, APEX_AIR, Advice, Chart, FULL_AIR, LOST};
use super::moves::{Move, Moves, Situation};
use crate::level::{Cover, Spot};
use crate::sim::Simulation;
use crate::sim::course::{Collapsing, Outcome, Tally};
use crate::sim::prelude::*;

/// Visits to a cell are counted apart for each of this many ways of passing through it.
const GAITS: usize = 6;
/// The search's costs are this many to each of the chart's, which makes them tenths of a tick.
const FINENESS: u32 = 8;
/// What each step of speed toward the goal is worth, in tenths of a tick.
const SPEED_WORTH: i32 = 4;
/// Added to every cost, so that what is taken off for progress never runs out.
const HEADROOM: u32 = 1 << 20;
/// What each of a boss's hearts is worth, and each tick survived on the way to the next, and how many ticks count.
const HEART_WORTH: u32 = 100_000;
const SURVIVAL_WORTH: u32 = 30;
const LONGEST_ROUND: u32 = 2_000;

/// More than all of a boss's hearts.
const FIGHT_WORTH: u32 = 10 * HEART_WORTH;

/// A hidden block within this many columns may be the step that the hero needs. Only so many of them are looked at.
const HIDDEN_REACH: i32 = 10;
const MOST_HIDDEN: usize = 16;

/// States with the same key are taken to be the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    place: (u8, i32, i16),
    speed: (i8, i8),
    /// Whether it can jump, and whether it is climbing or about to be thrown high.
    flags: (bool, bool),
    /// Changes when blocks do, and in a fight as time passes.
    era: u32,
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
    /// Where to count the visit, unless staying in one place is no bad sign.
    pub bucket: Option<usize>,
    pub moves: Moves,
    pub standing: Option<Spot>,
    /// How many of the hidden blocks nearby have been found.
    pub found_blocks: u8,
}

#[derive(QueryData)]
struct Subject {
    hero: &'static Hero,
    position: &'static Position,
    velocity: &'static Velocity,
    gravity: &'static Gravity,
    contacts: &'static Contacts,
    is_scripted: Has<Scripted>,
}

pub struct Probe {
    /// What may be worth waiting for.
    movers: QueryState<(), (Or<(With<Hitbox>, With<Carrier>)>, Without<Hero>)>,
    things: QueryState<(&'static Position, &'static Hitbox)>,
    guardians: QueryState<(&'static Position, &'static BossHealth)>,
    hero: QueryState<Subject>,
    demolitions: QueryState<(), With<Collapsing>>,
    /// While all of these stand, a fight is still to come.
    gates: Vec<Spot>,
    /// The area, column and row of each hidden block, in order.
    hidden: Vec<(u32, Cell)>,
}

impl Probe {
    pub fn new(game: &mut Simulation) -> Self {
        let world = game.world_mut();
        let level = &world.resource::<Attempt>().level;
        let arenas = level.objects().filter(|(_, object)| matches!(object, Object::Tyrant { .. })).take(1);
        let gates = arenas.flat_map(|(spot, _)| {
            let gates = level.areas[spot.area as usize].tiles.cells_with(Tile::Gate);
            gates.take(1000).map(move |cell| Spot { cell, ..spot })
        });
        let hidden = super::chart::holders(level, |cover, _| cover == Cover::Hidden).take(100_000);
        let mut hidden: Vec<_> = hidden.map(|spot| (spot.area, spot.cell)).collect();
        hidden.sort_unstable();
        Self {
            gates: gates.collect(),
            hidden,
            hero: world.query(),
            demolitions: world.query_filtered(),
            things: world.query(),
            guardians: world.query(),
            movers: world.query_filtered(),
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
        world.resource::<Clock>().is_frozen() || self.hero.iter(world).any(|subject| subject.is_scripted)
    }

    /// Nothing comes of a state with no hero, or with one that is falling to its death.
    pub fn look(&mut self, game: &Simulation, chart: &Chart) -> Option<Sight> {
        let world = game.world();
        let subject = self.hero.iter(world).find(|subject| subject.hero.player == 0)?;
        let SubjectItem { hero, position, velocity, contacts, .. } = subject;
        let terrain = world.resource::<Terrain>();
        let (cell, air) = subject.place_on_the_chart(terrain);
        let has_grown = |block: Spot| terrain.get_in(block) == Tile::Spent;
        let (index, advice) = chart.advice(terrain.spot(cell), air, has_grown)?;

        let (steps, is_rising) = (velocity.x.steps(), velocity.y < Px::ZERO);
        let is_underfoot = |(at, hitbox): (&Position, &Hitbox)| {
            hitbox.is.contains(Kinds::ENEMY)
                && (at.x - position.x).abs() < Px::new(24)
                && (0..40).contains(&(at.y - position.y).whole())
        };
        let is_shut_out = |side| terrain.get(cell.offset(Side::sign(side), 0)) == Tile::Gate;
        let mut situation = Situation {
            way: advice.first_move(),
            special: subject.special_move(advice, terrain),
            can_jump: subject.can_jump(),
            may_stomp: !contacts.floor && !is_rising && self.things.iter(world).any(is_underfoot),
            may_wait: contacts.floor
                && steps == 0
                && (self.movers.iter(world).next().is_some() || contacts.wall.is_some_and(is_shut_out)),
            is_carried: contacts.underfoot == Footing::Lift && contacts.floor,
        };

        // With no way known, further right is the best guess.
        let cost = if advice.cost() < LOST { advice.cost() } else { LOST - cell.column as u32 * ACROSS };
        let mut cost = (cost * FINENESS + HEADROOM).saturating_add_signed(-subject.lead(cell, situation.way));
        let stance = usize::from(contacts.floor) * 3 + (1 + (steps / 25).signum()) as usize;
        let mut bucket = Some(index * GAITS + stance);
        let mut era = world.resource::<Tally>().score / 200 + ((index / chart.layer_cells()) << 28) as u32;
        if let Some((at, health)) = self.guardians.iter(world).next() {
            // A fight is won by staying alive until the boss is exposed, and then getting on top of it.
            let elapsed = world.resource::<Clock>().now - health.since;
            let gap = at.x - position.x;
            let to_go = match health.is_exposed {
                true => (gap.abs().whole() * 6 + (position.y - at.offset(0, -40).y).whole().max(0) * 3) as u32,
                false => HEART_WORTH * 3 / 4 - SURVIVAL_WORTH * elapsed.min(LONGEST_ROUND),
            };
            cost = HEADROOM + HEART_WORTH * u32::from(health.hearts) + to_go;
            (bucket, era) = (bucket.filter(|_| health.is_exposed), era ^ (elapsed / 4) << 14);
            situation.may_wait = false;
            if health.is_exposed {
                situation.way = (gap.0.signum(), -i32::from(gap.abs() < Px::tiles(3)));
            }
        } else if !self.gates.is_empty()
            && self.gates.iter().all(|&gate| terrain.get_in(gate) == Tile::Gate)
            && self.demolitions.iter(world).next().is_none()
        {
            cost += FIGHT_WORTH;
        }

        let is_poised = hero.climbing || hero.spring.is_some_and(|recoil| recoil.is_boosted);
        let key = Key {
            place: (terrain.area() as u8, position.x.whole() >> 1, (position.y.whole() >> 1) as i16),
            speed: ((steps >> 1) as i8, (velocity.y * if hero.swimming { 2 } else { 1 }).whole() as i8),
            flags: (situation.can_jump, is_poised),
            era,
            waits: 0,
        };
        let is_settled = contacts.floor || hero.swimming || hero.climbing;
        let (standing, found_blocks) = (is_settled.then_some(terrain.spot(cell)), self.found_near(cell, terrain));
        Some(Sight { cost, key, bucket, moves: situation.moves(), standing, found_blocks })
    }

    fn found_near(&self, cell: Cell, terrain: &Terrain) -> u8 {
        let edge =
            |right: i32| self.hidden.partition_point(|it| *it < (terrain.area(), Cell::new(cell.column + right, 0)));
        let near = self.hidden[edge(-HIDDEN_REACH)..edge(HIDDEN_REACH + 1)].iter().take(MOST_HIDDEN);
        near.filter(|(_, block)| terrain.get(*block).is_solid()).count() as u8
    }
}

impl SubjectItem<'_, '_> {
    /// The cell and the air that the chart's hero would have.
    fn place_on_the_chart(&self, terrain: &Terrain) -> (Cell, u8) {
        let (position, speed) = (*self.position, self.velocity.y);
        let cell = position.cell();
        if self.contacts.floor {
            // At a ledge the hero's middle may be over the drop, with only a toe or a heel on the floor.
            let mut cells = [0, -4, 4].into_iter().map(|right| position.offset(right, 0).cell());
            return (cells.find(|&cell| terrain.grid().has_footing(cell)).unwrap_or(cell), FULL_AIR);
        }
        if self.hero.spring.is_some() {
            // It sinks into the spring's own cell.
            return (position.offset(0, -14).cell(), 0);
        }
        if self.hero.climbing || self.hero.swimming {
            return (cell, FULL_AIR);
        }
        if speed >= Px::ZERO {
            return (cell, u8::from(speed.whole() < 2));
        }
        let rise = Px(speed.0.pow(2) / (2 * self.gravity.pull.0.max(1)));
        let rows_left = cell.row - Position { y: position.y - rise, ..position }.cell().row;
        // A hero thrown higher than any jump is as good as there already.
        let surplus = rows_left - i32::from(FULL_AIR - APEX_AIR);
        let surplus = (1..=surplus).take_while(|up| !terrain.get(cell.offset(0, -up)).is_solid()).count() as i32;
        (cell.offset(0, -surplus), (i32::from(APEX_AIR) + rows_left).min(FULL_AIR.into()) as u8)
    }

    /// How far on from the middle of its cell it is, in the search's costs.
    fn lead(&self, cell: Cell, (right, down): (i32, i32)) -> i32 {
        let from_middle = Position::standing_in(cell).offset(0, -8);
        let across = (self.position.x - from_middle.x).whole() * (FINENESS * ACROSS) as i32 / 16;
        let is_slow = self.hero.swimming || self.hero.climbing;
        let up_or_down = if is_slow { down * (self.position.y - from_middle.y).whole() * 2 } else { 0 };
        right * (across + self.velocity.x.steps() * SPEED_WORTH) + up_or_down
    }

    /// Whether holding jump does any good.
    fn can_jump(&self) -> bool {
        let Hero { held, swimming, climbing, spring, .. } = *self.hero;
        match self.contacts.floor || climbing || spring.is_some() || swimming {
            true => !held.contains(Buttons::JUMP) || swimming && self.velocity.y < Px::new(-2),
            false => held.contains(Buttons::JUMP) && self.velocity.y < Px::ZERO,
        }
    }

    fn special_move(&self, advice: Advice, terrain: &Terrain) -> Option<Buttons> {
        let jump = if self.can_jump() { Buttons::JUMP } else { Buttons::empty() };
        let is_at_a_vine = || terrain.get(self.position.offset(0, -8).cell()) == Tile::Vine;
        match advice.first_move() {
            _ if self.hero.spring.is_some() => Some(jump),
            (0, 1) if advice.is_link() || self.hero.climbing => Some(Buttons::DOWN),
            (_, ..=0) if is_at_a_vine() => Some(Buttons::UP),
            (0, -1) if advice.is_link() => Some(Buttons::UP | jump),
            _ => None,
        }
    }
}

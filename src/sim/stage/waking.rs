//! Objects are entities only while the view is near them, so a tick costs the same in a level of any length.

use bevy::ecs::system::RunSystemError;
use bevy::math::IRect;

use super::{VIEW_HEIGHT, VIEW_WIDTH};
use crate::level::Level;

use crate::sim::prelude::*;
use crate::sim::schedule::only_if;
use crate::sim::state::{Journal, Journaled};

pub(super) fn plugin(app: &mut App) {
    app.register_journaled::<Placements>("placements")
        .register_state_resource::<Zone>("zone")
        .register_state_as::<Placed>("placed");
}

/// Objects wake within this many tiles of the view.
const WAKING_MARGIN: i32 = 3;
/// They are put away beyond this many.
const KEEPING_MARGIN: i32 = 5;
/// Columns in each strip of the index.
const STRIP: usize = 16;
/// While the view is still, strays are looked for once in this many ticks.
const SWEEP_TICKS: u32 = 8;
/// Feet this far below the area are out of sight for good.
const PIT_DEPTH: Px = Px::new(48);

/// The view has come near one of the level's objects. The plugin that knows it answers by spawning it.
#[derive(Event, Debug, Clone)]
pub struct Woke {
    /// The object.
    pub object: Object,
    /// The id for its entity.
    pub id: Id,
    /// Its entity needs this, to be put back when it is left behind.
    pub placed: Placed,
}

impl Woke {
    /// What the object's entity starts with: its id, its link to the level, and the place where it stands.
    pub fn bundle(&self) -> (Id, Placed, Position) {
        self.bundle_at(Position::standing_in(self.object.at()))
    }

    /// The components that tie an entity to the woken object, with a position of your choice.
    pub fn bundle_at(&self, position: Position) -> (Id, Placed, Position) {
        (self.id, self.placed, position)
    }
}

/// Links an entity to the object that it came from. Remove it, or despawn the entity, and the object never returns.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placed(u32);

/// The cells within which objects are awake.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Zone {
    cells: IRect,
    cuts: u32,
    /// Whether some of them are still waiting for their turn to wake.
    is_behind: bool,
}

impl Zone {
    fn around(scroll: &Scroll) -> Self {
        let (right, bottom) = (scroll.left + Px::new(VIEW_WIDTH), scroll.top + Px::new(VIEW_HEIGHT));
        let view = IRect::new(scroll.left.tile(), scroll.top.tile(), right.tile(), bottom.tile());
        Self { cells: view.inflate(WAKING_MARGIN), cuts: scroll.cuts, is_behind: false }
    }
}

/// The level's objects, indexed by strips of columns.
#[derive(Resource, Default)]
pub(super) struct Placements {
    all: Vec<Placement>,
    /// For each area and strip, the placements that reach into it.
    by_strip: Vec<Vec<Vec<u32>>>,
    journal: Journal<u32, bool>,
}

struct Placement {
    object: Object,
    /// The cells that it can be seen in, if it never leaves them.
    bounds: Option<IRect>,
    /// It is awake, or gone for good.
    taken: bool,
}

impl Placement {
    fn cells(&self) -> IRect {
        self.bounds.unwrap_or_else(|| self.object.at().rect())
    }
}

impl Journaled for Placements {
    type Key = u32;
    type Value = bool;

    fn journal(&self) -> &Journal<u32, bool> {
        &self.journal
    }

    fn journal_mut(&mut self) -> &mut Journal<u32, bool> {
        &mut self.journal
    }

    fn swap(&mut self, index: u32, taken: bool) -> bool {
        std::mem::replace(&mut self.all[index as usize].taken, taken)
    }
}

impl Placements {
    pub(super) fn new(level: &Level) -> Self {
        let by_strip =
            level.areas.iter().map(|area| vec![Vec::new(); (area.tiles.columns() as usize).div_ceil(STRIP)]).collect();
        let mut placements = Self { by_strip, ..Self::default() };
        for (index, area) in level.areas.iter().enumerate() {
            let cannons = area.tiles.cells_with(Tile::Cannon).map(|at| Object::Cannon { at });
            let objects = area.objects.iter().filter(|object| !matches!(object, Object::Token { .. })).cloned();
            objects.chain(cannons).for_each(|object| placements.add(level, index, object));
        }
        // Ids decide the dice. Tokens are numbered last, so that hiding one changes nothing else.
        for spot in level.tokens() {
            placements.add(level, spot.area as usize, Object::Token { at: spot.cell });
        }
        placements
    }

    fn add(&mut self, level: &Level, area: usize, object: Object) {
        let placement =
            Placement { bounds: object.activation_bounds(level.areas[area].tiles.rows()), object, taken: false };
        for strip in strips_of(placement.cells(), self.by_strip[area].len()) {
            self.by_strip[area][strip].push(self.all.len() as u32);
        }
        self.all.push(placement);
    }

    /// The indices, in order, of those that reach into some cells and pass a test.
    fn within(&self, area: u32, cells: IRect, passes: impl Fn(&Placement) -> bool) -> Vec<u32> {
        let strips = &self.by_strip[area as usize];
        let nearby = strips[strips_of(cells, strips.len())].iter().flatten().copied();
        let is_found = |placement: &Placement| passes(placement) && overlap(placement.cells(), cells);
        let mut found: Vec<u32> = nearby.filter(|&index| is_found(&self.all[index as usize])).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    fn woke(&self, index: u32) -> Woke {
        Woke { object: self.all[index as usize].object.clone(), id: Id(index.into()), placed: Placed(index) }
    }
}

fn strips_of(cells: IRect, strips: usize) -> std::ops::Range<usize> {
    let strip = |column: i32| (column.max(0) as usize / STRIP).min(strips);
    strip(cells.min.x)..(strip(cells.max.x) + 1).min(strips)
}

/// Wakes every object in some cells of an area, in place of those that are awake. This is for pictures and editors.
pub fn wake_within(world: &mut World, area: u32, cells: IRect) {
    let awake: Vec<Entity> = world.query_filtered::<Entity, With<Placed>>().iter(world).collect();
    for entity in awake {
        world.despawn(entity);
    }
    world.resource_mut::<Terrain>().enter(area);
    let placements = world.resource::<Placements>();
    for woke in
        placements.within(area, cells, |_| true).into_iter().map(|index| placements.woke(index)).collect::<Vec<_>>()
    {
        world.trigger(woke);
        world.flush();
    }
}

/// In most ticks nothing can have woken or strayed.
pub(super) fn if_due(In(scroll): In<Scroll>, zone: Res<Zone>, clock: Res<Clock>) -> Result<(), RunSystemError> {
    only_if(clock.now.is_multiple_of(SWEEP_TICKS) || *zone != Zone::around(&scroll))
}

pub(super) fn wake_and_put_away(
    things: Query<(Entity, &Position, Option<&Placed>, Has<Gravity>, Has<Body>), Without<Hero>>,
    scroll: Res<Scroll>,
    (attempt, terrain): (Res<Attempt>, Res<Terrain>),
    clock: Res<Clock>,
    mut zone: ResMut<Zone>,
    mut placements: ResMut<Placements>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *zone, Zone::around(&scroll));
    let kept = zone.cells.inflate(KEEPING_MARGIN - WAKING_MARGIN);
    let (cut, rules) = (before.cuts != zone.cuts, attempt.rules());

    if cut || clock.now.is_multiple_of(SWEEP_TICKS) {
        for (entity, position, placed, falls, roams) in &things {
            let bounds = placed.and_then(|placed| placements.all[placed.0 as usize].bounds);
            let own_cell = (bounds.is_none() || roams).then(|| position.cell().rect());
            let is_near = |cells| overlap(cells, kept);
            let strayed = cut || !bounds.into_iter().chain(own_cell).any(is_near);
            let burns = roams && rules.lava_ends_all && terrain.get(position.offset(0, -8).cell()) == Tile::Lava;
            let perished = !cut && (burns || (falls && position.y > terrain.height() + PIT_DEPTH));
            if perished && roams {
                commands.trigger(FellOutOfPlay { entity });
            }
            if perished && burns {
                commands.cue(Happening::Vanish, *position);
            }
            if strayed || perished {
                commands.entity(entity).try_despawn();
            }
            if let Some(&Placed(index)) = placed.filter(|_| strayed && !perished) {
                placements.change(index, false);
            }
        }
    }
    if before == *zone {
        return;
    }

    // Only what has just come into the zone wakes, so nothing appears in plain sight.
    let is_new = |placement: &Placement| cut || before.is_behind || !overlap(placement.cells(), before.cells);
    let due = placements.within(terrain.area(), zone.cells, |placement| !placement.taken && is_new(placement));
    // What wakes before the first tick is part of loading the level.
    let mut load_left = if clock.tick == 0 { usize::MAX } else { rules.load_woken_at_once };
    let is_full = !due.is_empty() && !cut && things.count() >= rules.most_awake;
    for index in due {
        let Placement { object, bounds, .. } = &placements.all[index as usize];
        if load_left == 0
            || (is_full && bounds.is_none() && !matches!(object, Object::Token { .. } | Object::Spring { .. }))
        {
            zone.is_behind = true;
            continue;
        }
        load_left = load_left.saturating_sub(object.load());
        placements.change(index, true);
        commands.trigger(placements.woke(index));
    }
}

//! Saves and restores the state by copying whole columns of the ECS's tables.
//!
//! State never refers to an `Entity`, so it does not matter which entity a row belongs to. Restoring a table only
//! has to give it the right number of rows and write its columns back.
#![expect(unsafe_code, reason = "a typed query for each component costs several times as much as these copies")]

use std::mem::MaybeUninit;
use std::ptr::{self, NonNull, copy_nonoverlapping};

use bevy::ecs::archetype::Archetype;
use bevy::ecs::component::ComponentId;
use bevy::ecs::ptr::OwningPtr;
use bevy::ecs::storage::{Table, TableId, TableRow};
use bevy::ecs::world::WorldId;
use bevy::prelude::*;

use super::{Plain, Registry};
use crate::sim::Id;

/// Bytes of state, padding included, aligned for any registered type.
type Word = MaybeUninit<u64>;

/// The whole state of a simulation at one tick. It applies only to the world and the attempt that it came from.
#[derive(Clone)]
pub struct Snapshot {
    origin: (WorldId, u32),
    /// A bookmark for each journal, and then a row count for each table.
    numbers: Vec<u32>,
    /// The resources, and then each table's columns. Each starts on a new word.
    words: Vec<Word>,
}

impl Snapshot {
    /// The memory that it takes, in bytes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.numbers.capacity() * size_of::<u32>() + self.words.capacity() * size_of::<Word>()
    }
}

/// Makes and applies the [`Snapshot`]s of one world.
pub struct Snapshotter {
    world: WorldId,
    registry: Registry,
    /// Every table with an [`Id`] column, in the order of their creation.
    layouts: Vec<TableLayout>,
    archetypes_seen: usize,
}

struct TableLayout {
    table: TableId,
    /// In the order of the table's columns.
    components: Vec<ComponentId>,
    sizes: Vec<usize>,

    row_size: usize,
}

impl TableLayout {
    fn table<'w>(&self, world: &'w World) -> &'w Table {
        &world.storages().tables[self.table]
    }

    /// Where each column that holds any bytes begins, and how many it holds.
    fn columns(&self, table: &Table, rows: usize) -> impl Iterator<Item = (*mut u8, usize)> {
        assert!(rows > 0 && table.entities().len() == rows, "a required component was removed from a state entity");
        table.iter_columns().zip(&self.sizes).filter(|(_, size)| **size > 0).map(move |(column, size)| {
            // SAFETY: the table has a row 0.
            let first = unsafe { column.get_data_unchecked(TableRow::new(Default::default())) };
            (first.as_ptr(), size * rows)
        })
    }
}

impl Snapshotter {
    /// For a world whose plugins have all been added.
    pub fn new(world: &World) -> Self {
        Self {
            world: world.id(),
            registry: world.resource::<Registry>().clone(),
            layouts: Vec::new(),
            archetypes_seen: 0,
        }
    }

    /// Saves the state.
    ///
    /// # Panics
    ///
    /// If an entity with an [`Id`] has a component that was not registered as state.
    pub fn save(&mut self, world: &World) -> Snapshot {
        let origin = self.origin(world);
        self.find_new_tables(world);
        let mut numbers = Vec::with_capacity(self.registry.journals.len() + self.layouts.len());
        numbers.extend(self.registry.journals.iter().map(|journal| (journal.bookmark)(world)));
        numbers.extend(self.layouts.iter().map(|layout| layout.table(world).entity_count()));
        let filled =
            || self.layouts.iter().zip(&numbers[self.registry.journals.len()..]).filter(|(_, rows)| **rows > 0);

        // Room for the bytes, and for each column to end partway through a word.
        let tables =
            filled().map(|(layout, &rows)| layout.row_size * rows as usize / size_of::<Word>() + layout.sizes.len());
        let length = self.registry.resources.iter().map(|resource| words_for(resource.size)).chain(tables).sum();
        let mut words = vec![Word::uninit(); length];
        let mut rest = words.as_mut_slice();
        let mut append = |from: *const u8, bytes: usize| {
            let to = rest.split_off_mut(..words_for(bytes)).expect("the words were counted");
            // SAFETY: `from` is a live resource or column of this many bytes, and `to` has room for them.
            unsafe { copy_nonoverlapping(from, to.as_mut_ptr().cast(), bytes) };
        };
        for resource in &self.registry.resources {
            append(world.get_resource_by_id(resource.id).expect("state is never removed").as_ptr(), resource.size);
        }
        for (layout, &rows) in filled() {
            layout.columns(layout.table(world), rows as usize).for_each(|(column, bytes)| append(column, bytes));
        }
        Snapshot { origin, numbers, words }
    }

    /// Makes the state what it was.
    ///
    /// # Panics
    ///
    /// If the snapshot is from another world or an earlier attempt.
    pub fn restore(&mut self, world: &mut World, snapshot: &Snapshot) {
        assert!(snapshot.origin == self.origin(world), "the snapshot is from another simulation or attempt");
        self.find_new_tables(world);
        let (bookmarks, row_counts) = snapshot.numbers.split_at(self.registry.journals.len());
        for (journal, &bookmark) in self.registry.journals.iter().zip(bookmarks) {
            (journal.turn_to)(world, bookmark);
        }

        let mut rest = snapshot.words.as_slice();
        for resource in &self.registry.resources {
            let live = world.get_resource_mut_by_id(resource.id).expect("state is never removed").into_inner();
            // SAFETY: the next words are an earlier value of this resource, which is `Copy` and borrowed mutably.
            unsafe { take(&mut rest, live.as_ptr(), resource.size) };
        }
        for (index, layout) in self.layouts.iter().enumerate() {
            let rows = row_counts.get(index).map_or(0, |&rows| rows as usize);
            if layout.table(world).entities().len() != rows {
                resize(world, layout, rows, rest);
            }
            if rows > 0 {
                for (column, bytes) in layout.columns(layout.table(world), rows) {
                    // SAFETY: the next words are as many earlier values of this column's `Copy` type as it has rows.
                    // Columns allow writes through a shared table, and the whole world is borrowed mutably.
                    unsafe { take(&mut rest, column, bytes) };
                }
            }
        }
    }

    /// About how long the next tick takes, in ticks of an ordinary level. It follows from the state alone, so work that
    /// is counted in this comes out the same on every machine.
    pub fn tick_cost(&mut self, world: &World) -> u32 {
        const THINGS_PER_TICK: u32 = 16;
        self.find_new_tables(world);
        1 + self.layouts.iter().map(|layout| layout.table(world).entity_count()).sum::<u32>() / THINGS_PER_TICK
    }

    fn origin(&self, world: &World) -> (WorldId, u32) {
        assert!(world.id() == self.world, "a snapshotter serves one world");
        (self.world, world.resource::<Registry>().attempt)
    }

    fn find_new_tables(&mut self, world: &World) {
        if self.archetypes_seen == world.archetypes().len() {
            return;
        }
        let id = world.component_id::<Id>().expect("ids are registered");
        for archetype in world.archetypes().iter().skip(self.archetypes_seen).filter(|archetype| archetype.contains(id))
        {
            self.layouts.push(self.layout_for(archetype, &world.storages().tables[archetype.table_id()]));
        }
        self.archetypes_seen = world.archetypes().len();
    }

    fn layout_for(&self, archetype: &Archetype, table: &Table) -> TableLayout {
        let columns: Vec<&Plain> =
            self.registry.components.iter().filter(|plain| archetype.contains(plain.id)).collect();
        assert!(
            archetype.iter_components().all(|id| columns.iter().any(|plain| plain.id == id)),
            "an entity with {:?} has another component, which needs `register_state`",
            columns.iter().map(|plain| plain.name).collect::<Vec<_>>(),
        );
        let stored_in =
            |column| columns.iter().find(|plain| table.get_column(plain.id).is_some_and(|own| ptr::eq(own, column)));
        let in_order = table.iter_columns().map(|column| stored_in(column).expect("every column is registered"));
        let (components, sizes) = in_order.map(|plain| (plain.id, plain.size)).unzip();
        let row_size = columns.iter().map(|plain| plain.size).sum();

        TableLayout { table: archetype.table_id(), components, sizes, row_size }
    }
}

/// Despawns or spawns entities until a table has this many. `saved` starts with the table's saved columns.
fn resize(world: &mut World, layout: &TableLayout, rows: usize, saved: &[Word]) {
    while let Some(&extra) = layout.table(world).entities().get(rows..).and_then(<[Entity]>::last) {
        world.despawn(extra);
    }
    for _ in layout.table(world).entities().len()..rows {
        let mut rest = saved;
        let first_row = layout.sizes.iter().map(|size| {
            let column = rest.split_off(..words_for(size * rows)).expect("the snapshot has the column");
            // SAFETY: the column starts with an aligned value of a `Copy` type, which the ECS only reads.
            unsafe { OwningPtr::new(NonNull::from(column).cast()) }
        });
        // SAFETY: the ids are this world's, and each value is of its id's type.
        unsafe { world.spawn_empty().insert_by_ids(&layout.components, first_row) };
    }
}

/// Copies bytes from the front of `saved`, and moves it past them.
///
/// # Safety
///
/// `to` must be writable for that many bytes, which must be valid values of the type stored there.
unsafe fn take(saved: &mut &[Word], to: *mut u8, bytes: usize) {
    let from = saved.split_off(..words_for(bytes)).expect("the snapshot has the value");
    // SAFETY: `from` has this many bytes, and the caller vouches for `to`.
    unsafe { copy_nonoverlapping(from.as_ptr().cast(), to, bytes) };
}

const fn words_for(bytes: usize) -> usize {
    bytes.div_ceil(size_of::<Word>())
}

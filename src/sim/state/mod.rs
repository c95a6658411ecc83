//! What counts as the simulation's state. Resetting, hashing, saving and restoring all follow from one registration.

mod digest;
mod journal;
mod snapshot;

use std::any::type_name;
use std::hash::Hash;

use bevy::ecs::component::{ComponentId, Mutable, StorageType};
use bevy::prelude::*;

pub use digest::stable_hash;
pub use journal::{Journal, Journaled};
pub use snapshot::{Snapshot, Snapshotter};

use super::Id;

/// Lets a plugin say which of its types are state.
///
/// Every component of an entity that has an [`Id`] must be registered. State is plain data: it holds [`Id`]s, never
/// `Entity`, and nothing may depend on its change detection or its lifecycle hooks.
pub trait RegisterState {
    /// A component is state, and is hashed under the name of its type. Renaming the type changes the hashes.
    fn register_state<C: Component<Mutability = Mutable> + Copy + Hash>(&mut self) -> &mut Self {
        self.register_state_as::<C>(short_name::<C>())
    }

    /// A component is state, and is hashed under a key. Stored runs hold hashes, so a key must never change.
    fn register_state_as<C: Component<Mutability = Mutable> + Copy + Hash>(&mut self, key: &'static str) -> &mut Self;

    /// A resource is state, is hashed under a key, and starts each attempt at its default.
    fn register_state_resource<R: Resource<Mutability = Mutable> + Copy + Hash + Default>(
        &mut self,
        key: &'static str,
    ) -> &mut Self;

    /// A resource is state, and is hashed under a key, but is too large to copy.
    fn register_journaled<R: Journaled>(&mut self, key: &'static str) -> &mut Self;
}

#[derive(Resource, Default, Clone)]
struct Registry {
    components: Vec<Plain>,
    resources: Vec<Plain>,
    journals: Vec<Journaling>,
    resets: Vec<fn(&mut World)>,
    /// Each with the key that it is given.
    digests: Vec<(&'static str, fn(&mut World, &str) -> u64)>,
    /// Counts resets, so that a snapshot of an earlier attempt is noticed.
    attempt: u32,
}

/// A `Copy` type whose alignment is at most 8.
#[derive(Clone, Copy)]
struct Plain {
    id: ComponentId,
    size: usize,
    name: &'static str,
}

impl Plain {
    fn of<C: Component + Copy>(world: &mut World) -> Self {
        const { assert!(align_of::<C>() <= align_of::<u64>(), "state is aligned to at most 8 bytes") };
        Self { id: world.register_component::<C>(), size: size_of::<C>(), name: short_name::<C>() }
    }
}

#[derive(Clone, Copy)]
struct Journaling {
    id: ComponentId,
    bookmark: fn(&World) -> u32,
    size: fn(&World) -> usize,
    turn_to: fn(&mut World, u32),
}

impl RegisterState for App {
    fn register_state_as<C: Component<Mutability = Mutable> + Copy + Hash>(&mut self, key: &'static str) -> &mut Self {
        const { assert!(matches!(C::STORAGE_TYPE, StorageType::Table), "state is stored in tables") };
        let plain = Plain::of::<C>(self.world_mut());
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry.components.push(plain);
        registry.digests.push((key, |world, key| {
            world.query::<(&Id, &C)>().iter(world).map(|row| stable_hash((key, row))).fold(0, u64::wrapping_add)
        }));
        self
    }

    fn register_state_resource<R: Resource<Mutability = Mutable> + Copy + Hash + Default>(
        &mut self,
        key: &'static str,
    ) -> &mut Self {
        let plain = Plain::of::<R>(self.init_resource::<R>().world_mut());
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry.resources.push(plain);
        registry.resets.push(|world| world.insert_resource(R::default()));
        registry.digests.push((key, |world, key| stable_hash((key, world.resource::<R>()))));
        self
    }

    fn register_journaled<R: Journaled>(&mut self, key: &'static str) -> &mut Self {
        let id = self.init_resource::<R>().world_mut().register_component::<R>();
        let mut registry = self.world_mut().get_resource_or_init::<Registry>();
        registry.journals.push(Journaling {
            id,
            bookmark: |world| world.resource::<R>().journal().bookmark(),
            size: |world| world.resource::<R>().journal().size(),
            turn_to: |world, bookmark| world.resource_mut::<R>().turn_to(bookmark),
        });
        registry.digests.push((key, |world, key| stable_hash((key, world.resource::<R>().journal().digest()))));
        self
    }
}

/// Despawns the simulation's entities and puts its plain resources back to their defaults.
pub fn reset(world: &mut World) {
    let entities: Vec<Entity> = world.query_filtered::<Entity, With<Id>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    world.resource_mut::<Registry>().attempt += 1;
    for reset in world.resource::<Registry>().resets.clone() {
        reset(world);
    }
}

/// A digest of all state. It is a sum, so it does not depend on the order of entities or of plugins.
pub fn hash(world: &mut World) -> u64 {
    let digests = world.resource::<Registry>().digests.clone();
    digests.into_iter().map(|(key, digest)| digest(world, key)).fold(0, u64::wrapping_add)
}

/// The memory that the attempt's [`Journal`]s take, in bytes.
pub fn journals_size(world: &World) -> usize {
    world.resource::<Registry>().journals.iter().map(|journal| (journal.size)(world)).sum()
}

/// Whether a component or a resource has been registered as state.
pub fn is_registered(world: &World, id: ComponentId) -> bool {
    let Registry { components, resources, journals, .. } = world.resource::<Registry>();
    components.iter().chain(resources).any(|plain| plain.id == id) || journals.iter().any(|journal| journal.id == id)
}

/// The names of the state components on an entity.
pub fn names_on(world: &World, entity: Entity) -> Vec<&'static str> {
    let components = world.resource::<Registry>().components.iter();
    components.filter(|plain| world.entity(entity).contains_id(plain.id)).map(|plain| plain.name).collect()
}

fn short_name<T>() -> &'static str {
    type_name::<T>().rsplit("::").next().unwrap_or_default()
}

//! What every built-in level is held to. `super-plumber audit --out tests/proofs` finds the inputs.

use std::collections::HashMap;
use std::sync::Arc;

use super_plumber::level::built_in_ids;
use super_plumber::tools::audit::{self, Claim, Proofs};

use crate::harness::*;

fn levels() -> impl Iterator<Item = (&'static str, Arc<Level>)> {
    built_in_ids().into_iter().map(|id| (id, Level::built_in(id).unwrap().into()))
}

pub fn proofs(id: &str) -> Proofs {
    let path = format!("{}/tests/proofs/{id}.proofs.ron", env!("CARGO_MANIFEST_DIR"));
    ron::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn there_are_32_levels_each_with_an_idea_a_checkpoint_and_three_tokens() {
    assert_eq!(levels().count(), 32);
    for (id, level) in levels() {
        assert!(!level.description.is_empty() && level.checkpoints().count() > 0, "{id}");
        assert_eq!((level.tokens().count(), level.fierce), (3, id >= "5-3"), "{id}");
    }
}

#[test]
fn stored_inputs_finish_every_level_in_every_way_and_take_every_token() {
    for (id, level) in levels() {
        let proofs = proofs(id);
        for claim in Claim::all_of(&level) {
            assert!(claim.is_shown_by(&level, &proofs[&claim.name]), "{id}: {}", claim.name);
        }
    }
}

#[test]
fn a_hero_who_stands_still_for_five_seconds_at_any_start_or_checkpoint_is_unhurt() {
    for (id, level) in levels() {
        assert_eq!(audit::unsafe_start(&level), None, "{id}");
    }
}

#[test]
fn no_rhythm_of_jumps_finishes_a_level_after_world_1() {
    for (id, level) in levels().filter(|(id, _)| !id.starts_with('1')) {
        assert_eq!(audit::winning_rhythm(&level), None, "{id}");
    }
}

#[test]
fn the_audit_notices_an_ambush_and_a_level_that_plays_itself() {
    assert!(audit::unsafe_start(&level("@........C....g..F ##################").into()).is_some());
    assert!(audit::winning_rhythm(&level("@.......X.........F #############..####").into()).is_some());
}

#[test]
fn no_two_levels_share_24_columns_other_than_flat_ground_and_the_goal() {
    let mut seen = HashMap::new();
    for (id, level) in levels() {
        for area in &level.areas {
            // Without the sky above it, a column is the same in an area of any height.
            let column = |column| {
                let tiles = (0..area.tiles.rows()).map(|row| area.tiles.get(Cell::new(column, row)));
                tiles.skip_while(|tile| *tile == Tile::Air).collect::<Vec<_>>()
            };
            let columns: Vec<_> = (0..area.tiles.columns()).map(column).collect();
            for stretch in columns.windows(24).filter(|stretch| stretch.iter().any(|column| *column != stretch[0])) {
                assert_eq!(*seen.entry(stretch.to_vec()).or_insert(id), id);
            }
        }
    }
}

#[test]
fn every_boss_has_attacks_and_colours_of_his_own() {
    let bosses = levels().flat_map(|(_, level)| level.objects().map(|(_, object)| object.clone()).collect::<Vec<_>>());
    let (attacks, liveries): (std::collections::HashSet<_>, std::collections::HashSet<_>) = bosses
        .filter_map(
            |object| if let Object::Boss { attacks, livery, .. } = object { Some((attacks, livery)) } else { None },
        )
        .unzip();
    assert_eq!((attacks.len(), liveries.len()), (7, 7));
}

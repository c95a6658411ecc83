//! Finds what a maker is unlikely to have meant, in a level that can be played.

use super::{Cell, Grid, Level, Mistake, Object, Place, Tile};

impl Level {
    /// What looks wrong but does not keep the level from being played.
    pub fn warnings(&self) -> Vec<Mistake> {
        let of_areas = self.areas.iter().enumerate().flat_map(|(number, area)| {
            let causes = area.objects.iter().map(|object| warning_for(object, &area.tiles)).enumerate();
            causes
                .filter_map(move |(index, cause)| Some(Mistake { place: Place::Object(number, index), cause: cause? }))
        });
        of_areas.collect()
    }
}

fn warning_for(object: &Object, tiles: &Grid) -> Option<String> {
    use Object::*;
    let at = Some(object.at()).filter(|&at| tiles.contains(at))?;
    let is_solid = |cell: Cell| tiles.get(cell).is_solid();
    let is_blocked = || tiles.mouth(at).is_some_and(|mouth| mouth.doorstep().any(is_solid));
    match object {
        Goomba { .. }
        | Koopa { .. }
        | RedKoopa { wings: false, .. }
        | Beetle { .. }
        | Spiny { .. }
        | HammerBro { .. }
        | Boss { .. }
        | Tyrant { .. } => match tiles.get(at) {
            tile if tile.is_solid() => Some(format!("the enemy at {at} is inside a solid tile")),
            Tile::Lava => Some(format!("the enemy at {at} is in lava, which ends it")),
            _ => None,
        },
        Axe { .. } if is_solid(at) => Some(format!("the valve at {at} is inside a solid tile")),
        Pipe { .. } | Warp { .. } if is_blocked() => {
            Some(format!("a solid tile covers the mouth at {at}, so nobody can enter it"))
        }
        Plant { .. } if is_blocked() => Some(format!("a solid tile covers the mouth of the plant at {at}")),
        Podoboo { .. } if tiles.get(at) != Tile::Lava => Some(format!("there is no lava at {at} for it to leap from")),
        _ => None,
    }
}

//! Packs: a folder of levels with a manifest, which plays as a campaign. `assets` is one. `docs/sharing.md` has the format.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{FileKind, Level, LevelError, Object, check, limits, plain_lines, read_text, version_of};
use crate::art::Art;
use crate::assets;

const VERSION: u32 = 1;

static BUILT_IN: LazyLock<Campaign> = LazyLock::new(|| assets::load("campaign").expect("the campaign is built in"));

/// A game from its opening to its credits.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    version: u32,
    /// What it is called.
    pub name: String,
    /// Shown before a new game.
    #[serde(default)]
    pub opening: Vec<Shot>,
    /// In order; at least one.
    pub worlds: Vec<CampaignWorld>,
    /// Shown after the last world's scene.
    #[serde(default = "the_end")]
    pub credits: Vec<Shot>,
    /// By id. The built-in ones are read only when they are wanted.
    #[serde(skip)]
    levels: HashMap<String, Arc<Level>>,
    /// Where it was opened from, with no links in the path. The built-in one has none.
    #[serde(skip)]
    pub folder: PathBuf,
}

/// One world.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignWorld {
    /// Shown above its map.
    pub name: String,
    /// A sheet of `assets/art` with the clip `world_entry`.
    #[serde(default)]
    pub map: String,
    /// The ids of its levels; at least one.
    pub levels: Vec<String>,
    /// Their places on the map.
    #[serde(default)]
    pub places: Vec<(i16, i16)>,
    /// Shown after its last level.
    #[serde(default)]
    pub scene: Vec<Shot>,
}

/// One picture of the story, with its words.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// The setting.
    pub theme: String,
    /// A file of `assets/music`. It plays on if the shot before had the same.
    pub music: String,
    /// Whether it is under water.
    #[serde(default)]
    pub flooded: bool,
    /// Who and what is in it.
    #[serde(default)]
    pub cast: Vec<Actor>,
    /// Who speaks, or a title.
    #[serde(default)]
    pub heading: String,
    /// What is said.
    #[serde(default)]
    pub lines: Vec<String>,
}

/// A figure in a [`Shot`].
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    /// A sheet of `assets/art`.
    pub sheet: String,
    /// What it does once it is in its place.
    pub clip: String,
    /// Its place, from the left of the view.
    pub x: i16,
    /// Its height above the ground.
    #[serde(default)]
    pub up: i16,
    /// Whether it looks left.
    #[serde(default)]
    pub left: bool,
    /// Where it walks in from, if it does.
    #[serde(default)]
    pub enters_from: Option<i16>,
    /// Written under it.
    #[serde(default)]
    pub name: String,
}

fn the_end() -> Vec<Shot> {
    let (theme, music, heading) = ("meadow".into(), "ending".into(), "THE END".into());
    vec![Shot { theme, music, flooded: false, cast: Vec::new(), heading, lines: Vec::new() }]
}

impl Campaign {
    /// The name of the manifest in a pack's folder.
    pub const MANIFEST: &str = "campaign.ron";

    /// The game's own.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Whether a folder has a manifest.
    pub fn is_in(folder: &Path) -> bool {
        in_any_case(folder, Self::MANIFEST).exists()
    }

    /// The folder of the pack that a path means, if it is a pack's folder or its manifest.
    pub fn folder_of(path: &Path) -> Option<&Path> {
        let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(Self::MANIFEST));
        let parent = path.parent().map(|folder| if folder == Path::new("") { Path::new(".") } else { folder });
        let is_pack =
            path.is_dir() && (Self::is_in(path) || !super::built_in_ids().iter().any(|id| path == Path::new(id)));
        if is_pack { Some(path) } else { parent.filter(|_| is_manifest) }
    }

    /// Reads and checks a pack and all of its levels. Nothing outside its folder is read, even by way of a link.
    pub fn open(folder: &Path) -> Result<Self, LevelError> {
        let inside = |path: PathBuf| {
            let real =
                |path: &Path| path.canonicalize().map_err(|error| LevelError::new(error).in_file(path.display()));
            let is_within = real(&path)?.starts_with(real(folder)?) && path.is_file();
            if is_within {
                Ok(path)
            } else {
                Err(LevelError::new("it is not a file within the pack's folder").in_file(path.display()))
            }
        };
        let manifest = inside(in_any_case(folder, Self::MANIFEST))?;
        let in_manifest = |error: LevelError| error.in_file(manifest.display());
        let mut pack =
            read_text(&manifest, limits::MANIFEST_BYTES).and_then(|text| Self::from_ron(&text)).map_err(in_manifest)?;
        let (mut tiles, mut objects, levels) = (0, 0, in_any_case(folder, "levels"));
        pack.folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        for id in pack.worlds.iter().flat_map(|world_entry| &world_entry.levels) {
            let [as_text, as_ron] = ["txt", "ron"].map(|extension| in_any_case(&levels, &format!("{id}.{extension}")));
            let level = Level::open(inside(if as_text.exists() { as_text } else { as_ron })?)?;
            (tiles, objects) = (tiles + level.tile_count(), objects + level.objects().count());
            if tiles > limits::PACK_TILES || objects > limits::PACK_OBJECTS {
                let cause =
                    format!("a pack has at most {} tiles and {} objects", limits::PACK_TILES, limits::PACK_OBJECTS);
                return Err(in_manifest(LevelError::new(cause)));
            }
            pack.levels.insert(id.clone(), level.into());
        }
        Ok(pack)
    }

    /// Reads and checks a manifest by itself. Worlds with no map, or no places, are given some.
    pub fn from_ron(text: &str) -> Result<Self, LevelError> {
        let text = &plain_lines(text);
        if let Some(version) = version_of(text).filter(|version| !(1..=VERSION).contains(version)) {
            return Err(LevelError::new(format!(
                "the pack is in version {version} of the format, and this game reads {VERSION}"
            )));
        }
        let mut pack: Self = ron::from_str(text).map_err(|error| LevelError::of_syntax(error, text, FileKind::Pack))?;
        pack.worlds
            .iter_mut()
            .zip(BUILT_IN.worlds.iter().cycle())
            .for_each(|(world_entry, usual)| world_entry.furnish(usual));
        for shot in pack
            .worlds
            .iter_mut()
            .flat_map(|world_entry| &mut world_entry.scene)
            .chain(&mut pack.opening)
            .chain(&mut pack.credits)
        {
            let names = shot.cast.iter_mut().flat_map(|actor| [&mut actor.sheet, &mut actor.clip]);
            names.chain([&mut shot.theme, &mut shot.music]).for_each(|name| name.make_ascii_lowercase());
        }
        pack.check().map_err(LevelError::new)?;
        Ok(pack)
    }

    fn check(&self) -> Result<(), String> {
        let ids: Vec<&String> = self.worlds.iter().flat_map(|world_entry| &world_entry.levels).collect();
        if !(1..=limits::PACK_LEVELS).contains(&ids.len())
            || self.worlds.iter().any(|world_entry| world_entry.levels.is_empty())
        {
            return Err(format!("a pack has from 1 to {} levels, and each world at least one", limits::PACK_LEVELS));
        }
        for (index, id) in ids.iter().enumerate() {
            if id.is_empty() || id.contains(['/', '\\', ':']) || id.contains(char::is_control) {
                return Err(format!("{id:?} is not the name of a file in `levels`, without its extension"));
            } else if ids[..index].contains(id) {
                return Err(format!("the level {id:?} is listed twice"));
            }
        }
        let mut art = Art::new().map_err(|error| error.to_string())?;
        let mut has_clip =
            |sheet: &str, clip: &str| art.sheet(sheet).is_ok_and(|sheet| sheet.clips().any(|it| it == clip));
        check::check_name(&self.name)?;
        for world_entry in &self.worlds {
            check::check_name(&world_entry.name)?;
            if !has_clip(&world_entry.map, "land") {
                return Err(format!("there is no map {:?}; choose from map_1 to map_8", world_entry.map));
            } else if world_entry.places.len() != world_entry.levels.len() {
                return Err(format!("the world {:?} needs a place for each level, or none", world_entry.name));
            }
        }
        for shot in
            self.worlds.iter().flat_map(|world_entry| &world_entry.scene).chain(&self.opening).chain(&self.credits)
        {
            check::check_asset("theme", "themes", &shot.theme).and(check::check_asset("tune", "music", &shot.music))?;
            if let Some(actor) = shot.cast.iter().find(|actor| !has_clip(&actor.sheet, &actor.clip)) {
                return Err(format!("there is no clip {:?} in the sheet {:?}", actor.clip, actor.sheet));
            }
        }
        Ok(())
    }

    /// The ids of its levels, in order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.worlds.iter().flat_map(|world_entry| &world_entry.levels).map(String::as_str)
    }

    /// The warps that name no level of the pack. In play such a warp leads to the next level.
    pub fn stray_warps(&self) -> Vec<LevelError> {
        let mut strays = Vec::new();
        for (id, level) in self.ids().filter_map(|id| Some((id, self.level(id)?))) {
            for (_, object) in level.objects() {
                if let Object::Warp { at, level: to } = object
                    && !self.ids().any(|id| id.eq_ignore_ascii_case(to))
                {
                    let cause = format!("the Warp at {at} leads to {to:?}, which is not a level of this pack");
                    strays.push(LevelError::new(cause).in_file(self.folder.join("levels").join(id).display()));
                }
            }
        }
        strays
    }

    /// One of the levels that its worlds list.
    pub fn level(&self, id: &str) -> Option<Arc<Level>> {
        self.levels.get(id).cloned().or_else(|| Level::built_in(id).ok().map(Arc::new))
    }
}

/// The entry of a folder that has a name, or else that name in other capitals, as on Windows and macOS.
fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    let other = || {
        let entries = std::fs::read_dir(folder).ok()?.flatten();
        entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
    };
    Some(folder.join(name)).filter(|exact| exact.exists()).or_else(other).unwrap_or_else(|| folder.join(name))
}

impl CampaignWorld {
    /// Levels with no places are spread along the road of the map's built-in world.
    fn furnish(&mut self, usual: &Self) {
        self.map.make_ascii_lowercase();
        if self.map.is_empty() {
            self.map.clone_from(&usual.map);
        }
        let road = &BUILT_IN.worlds.iter().find(|world_entry| world_entry.map == self.map).unwrap_or(usual).places;
        let (legs, steps) = (road.len() - 1, self.levels.len().max(2) - 1);
        let place = |step: usize| {
            let (leg, part) = (step * legs / steps, (step * legs % steps) as i32);
            let (from, to) = (road[leg], road[legs.min(leg + 1)]);
            let between = |from: i16, to: i16| from + (i32::from(to - from) * part / steps as i32) as i16;
            (between(from.0, to.0), between(from.1, to.1))
        };
        if self.places.is_empty() {
            self.places = (0..self.levels.len()).map(place).collect();
        }
    }
}

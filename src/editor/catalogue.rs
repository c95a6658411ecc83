//! Everything that can be put in a level, with a name and a picture.

use std::mem::discriminant;

use bevy::prelude::*;

use crate::level::{Cell, Cover, Half, Livery, Object, Prize, Tier, Tile};
use crate::sim::{Look, Setup, Simulation};
use crate::tools::edit::{Brush, Document};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>();
}

/// The palette's pages.
pub(super) const TABS: [&str; 6] = ["Ground", "Blocks", "Pipes", "Lifts", "Enemies", "Places"];
const ENEMIES: usize = 4;

/// One thing in the palette.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub tab: usize,
    pub name: String,
    /// What it does, or how it is placed.
    pub about: &'static str,
    pub brush: Brush,
    /// An object's picture. Tiles have the theme's.
    pub look: Option<Look>,
}

/// The palette, and the plugins from outside the crate that some of it needs.
#[derive(Resource, Debug)]
pub(super) struct Catalogue {
    pub entries: Vec<Entry>,
    plugins: Vec<fn(&mut App)>,
}

/// Lets a plugin from outside the crate put its enemy in the editor.
pub trait AddCustom {
    /// Adds a plugin that spawns the objects `Custom(kind)`. They get a place in the palette, with the picture that
    /// the plugin gives them, and the editor's solver plays against them. Call it once for each plugin.
    fn add_custom(&mut self, kinds: &[&str], plugin: fn(&mut App)) -> &mut Self;
}

impl AddCustom for App {
    fn add_custom(&mut self, kinds: &[&str], plugin: fn(&mut App)) -> &mut Self {
        plugin(self);
        let mut catalogue = self.world_mut().get_resource_or_init::<Catalogue>();
        catalogue.plugins.push(plugin);
        for &kind in kinds {
            let object = Object::Custom { at: Cell::new(0, 0), kind: kind.into() };
            let mut sample = Document::default();
            sample.place(sample.level().start(), &object);
            let mut game = catalogue.simulation(sample.level().clone(), Setup { heroes: Vec::new(), ..default() });
            let look = game.world_mut().query::<&Look>().iter(game.world()).next().copied();
            let (look, brush) = (look.or(Some(marker("custom"))), Brush::Object(object));
            catalogue.entries.push(Entry { tab: ENEMIES, name: kind.into(), about: "From a plugin", brush, look });
        }
        self
    }
}

const fn marker(clip: &'static str) -> Look {
    Look::new("editor", clip)
}

impl Catalogue {
    /// A simulation with the outside plugins in it.
    pub fn simulation(&self, level: impl Into<std::sync::Arc<crate::level::Level>>, setup: Setup) -> Simulation {
        let plugins = self.plugins.clone();
        Simulation::with_plugins(level, setup, move |app: &mut App| plugins.iter().for_each(|plugin| plugin(app)))
    }

    /// The index of the entry that is most like a brush.
    pub fn find(&self, brush: &Brush) -> Option<usize> {
        let Brush::Object(object) = brush else { return self.entries.iter().position(|entry| entry.brush == *brush) };
        let at_origin = Brush::Object(object.shifted(-object.at().column, -object.at().row));
        let is_alike =
            |entry: &Entry| matches!(&entry.brush, Brush::Object(other) if discriminant(other) == discriminant(object));
        self.entries
            .iter()
            .position(|entry| entry.brush == at_origin)
            .or_else(|| self.entries.iter().position(is_alike))
    }

    /// The name of that entry.
    pub fn name_of(&self, brush: &Brush) -> &str {
        self.find(brush).map_or("Air", |index| &self.entries[index].name)
    }
}

pub(super) const COVERS: [(Cover, &str); 3] =
    [(Cover::Item, "Item block"), (Cover::Brick, "Brick"), (Cover::Hidden, "Hidden block")];
pub(super) const PRIZES: [(Prize, &str); 6] = [
    (Prize::Coin, "a coin"),
    (Prize::Coins, "many coins"),
    (Prize::Power, "a power-up"),
    (Prize::Star, "a star"),
    (Prize::Life, "a life"),
    (Prize::Vine, "a vine"),
];

impl Default for Catalogue {
    fn default() -> Self {
        let whole_pipe = |name: &str, about, narrow| Entry {
            tab: 2,
            name: name.into(),
            about,
            brush: Brush::Pipe { narrow },
            look: None,
        };
        let mut entries = vec![
            whole_pipe("Pipe", "Click to stand one on the floor, or drag from its mouth in any direction", false),
            whole_pipe("Narrow pipe", "Click, or drag from its mouth up or down", true),
        ];
        let tile = |(tab, name, about, tile): (_, String, _, _)| Entry {
            tab,
            name,
            about,
            brush: Brush::Tile(tile),
            look: None,
        };
        entries.extend(objects().map(|(tab, name, about, look, object)| Entry {
            tab,
            name: name.into(),
            about,
            brush: Brush::Object(object),
            look: Some(look),
        }));
        entries.extend(TILES.map(|(tab, name, about, it)| tile((tab, name.into(), about, it))));
        for ((cover, kind), (prize, content)) in COVERS.into_iter().flat_map(|cover| PRIZES.map(|prize| (cover, prize)))
        {
            entries.push(tile((1, format!("{kind} with {content}"), "Hit from below", Tile::Holder(cover, prize))));
        }
        Self { entries, plugins: Vec::new() }
    }
}

#[rustfmt::skip]
const TILES: [(usize, &str, &str, Tile); 26] = [
    (0, "Ground", "Joins up by itself", Tile::Ground),
    (0, "Hard block", "Nothing breaks it", Tile::Block),
    (0, "Platform", "Can be jumped through from below", Tile::Platform),
    (0, "Support", "Only a picture, for under a platform", Tile::Support),
    (0, "Ice", "Slippery", Tile::Ice),
    (0, "Conveyor to the left", "Carries what stands on it", Tile::BeltLeft),
    (0, "Conveyor to the right", "Carries what stands on it", Tile::BeltRight),
    (0, "Lava", "Deadly", Tile::Lava),
    (0, "Vine", "Can be climbed", Tile::Vine),
    (0, "Bridge", "Drops when the valve is reached", Tile::Bridge),
    (0, "Gate", "Opens when the Great Boiler is beaten", Tile::Gate),
    (0, "Cannon", "Fires rockets", Tile::Cannon),
    (0, "Cannon support", "For under a cannon", Tile::CannonBase),
    (1, "Coin", "A hundred are a life", Tile::Coin),
    (1, "Brick", "A super hero breaks it", Tile::Brick),
    (1, "Empty block", "Solid", Tile::Spent),
    (2, "Mouth, left half", "One tile of a pipe", Tile::Mouth(Half::Left)),
    (2, "Mouth, right half", "One tile of a pipe", Tile::Mouth(Half::Right)),
    (2, "Body, left half", "One tile of a pipe", Tile::Pipe(Half::Left)),
    (2, "Body, right half", "One tile of a pipe", Tile::Pipe(Half::Right)),
    (2, "Narrow mouth", "One tile of a pipe", Tile::Mouth(Half::Narrow)),
    (2, "Narrow body", "One tile of a pipe", Tile::Pipe(Half::Narrow)),
    (2, "Lying mouth, upper half", "One tile of a pipe", Tile::SideMouth(Tier::Upper)),
    (2, "Lying mouth, lower half", "One tile of a pipe", Tile::SideMouth(Tier::Lower)),
    (2, "Lying body, upper half", "One tile of a pipe", Tile::SidePipe(Tier::Upper)),
    (2, "Lying body, lower half", "One tile of a pipe", Tile::SidePipe(Tier::Lower)),
];

/// The palette's objects, each at (0, 0), with its page, name, hint and picture.
#[rustfmt::skip]
fn objects() -> impl Iterator<Item = (usize, &'static str, &'static str, Look, Object)> {
    use Object::*;
    const PATH: &str = "Drag out its path";
    const STRETCH: &str = "Drag out the stretch in which it comes";
    const LINK: &str = "Then click where it leads, in any area";
    let (at, to, area, width) = (Cell::new(0, 0), Cell::new(6, 0), String::new, 3);
    let (prop, walking) = (|pose| Look::new("props", pose), |sheet| Look::new(sheet, "walk"));
    let red = walking("koopa").palette("red");
    [
        (2, "Pipe link", "Click a pipe's mouth, and then where it leads, in any area", marker("link_pipe"), Pipe { at, area: area(), to: at }),
        (2, "Warp", "Makes a pipe's mouth skip to another level of a pack", marker("link_warp"), Warp { at, level: "2-1".into() }),
        (3, "Lift", PATH, prop("lift_middle"), Lift { at, to, width }),
        (3, "Ferry", "Sets off when it is boarded. Drag out its path", prop("ferry_middle"), Ferry { at, to, width }),
        (3, "Falling lift", "Sinks while it is stood on", prop("frail_middle"), FallingLift { at, width }),
        (3, "Endless lift", "Passes through the whole height, over and over", Look::new("editor", "link_drop"), EndlessLift { at, up: false, width, count: 2 }),
        (3, "Balance lift", "Two on one rope. Drag to the second", prop("pulley"), BalanceLift { at, to, top: -5, width }),
        (3, "Spring", "Throws 4 tiles high, or 11 with jump", prop("spring"), Spring { at }),
        (4, "Clog", "A stomp flattens it", walking("goomba"), Goomba { at, wings: false }),
        (4, "Winged clog", "Hops", walking("goomba"), Goomba { at, wings: true }),
        (4, "Snail", "Hides in its shell, which can be kicked", walking("koopa"), Koopa { at, wings: false }),
        (4, "Winged snail", "Hops", walking("koopa"), Koopa { at, wings: true }),
        (4, "Red snail", "Turns at ledges", red, RedKoopa { at, wings: false }),
        (4, "Winged red snail", "Flies 6 tiles down and back", red, RedKoopa { at, wings: true }),
        (4, "Flying snail", PATH, walking("koopa"), FlyingKoopa { at, to }),
        (4, "Pill bug", "Fire does not hurt it", walking("beetle"), Beetle { at }),
        (4, "Tackback", "Cannot be stomped", walking("spiny"), Spiny { at, wings: false }),
        (4, "Thistle", "Lives in a pipe's mouth", Look::new("plant", "bite"), Plant { at }),
        (4, "Foreman", "Throws mallets", walking("hammer_bro"), HammerBro { at }),
        (4, "Bomber", STRETCH, Look::new("lakitu", "fly"), Lakitu { at, until: 30 }),
        (4, "Rockets", STRETCH, Look::new("bullet", "fly"), Bullets { at, until: 30 }),
        (4, "Snapper", "Swims to the left", Look::new("fish", "swim"), Fish { at, red: false, wavy: false }),
        (4, "Leaping snappers", STRETCH, Look::new("fish", "leap").palette("red"), LeapingFish { at, until: 30 }),
        (4, "Stinger", "Lunges at swimmers", Look::new("blooper", "sink"), Blooper { at }),
        (4, "Cinder", "Leaps out of lava", Look::new("fire", "podoboo"), Podoboo { at, height: 7 }),
        (4, "Fire bar", "Turns about a block", Look::new("fire", "bar"), FireBar { at, length: 6, fast: false, clockwise: true }),
        (4, "Boiler Baron", "Adjust him to choose his attacks", walking("boss"), Boss { at, attacks: Vec::new(), livery: Livery::Iron }),
        (4, "Great Boiler", "Three stomps beat it, and open the gates", walking("tyrant"), Tyrant { at }),
        (5, "Start", "There is one, which moves", Look::new("hero_small", "idle"), Start { at }),
        (5, "Flagpole", "The goal", prop("flag"), Flagpole { at }),
        (5, "Valve", "A stronghold's goal, which drops the bridge", prop("axe"), Axe { at }),
        (5, "Checkpoint", "The next life starts here", prop("checkpoint"), Checkpoint { at }),
        (5, "Token", "A treasure; three at most", Look::new("items", "token"), Token { at }),
        (5, "Vine link", "For climbing out of the top in this column. Then click where it leads", marker("link_vine"), Vine { at, area: area(), to: at }),
        (5, "Drop link", LINK, marker("link_drop"), Drop { at, area: area(), to: at }),
        (5, "Custom", "For a plugin of your own. Adjust it to name its kind", marker("custom"), Custom { at, kind: "custom".into() }),
    ]
    .into_iter()
}

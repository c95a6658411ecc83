//! The title screen.

use bevy::prelude::*;

use super::{Screen, stage, tick};
use crate::app::Journey;
use crate::app::clock::Step;
use crate::app::ui::menu::{Choice, Chosen, Menu, add_choice};
use crate::app::ui::{Fill, Icon, Label, Panel, page, row};
use crate::assets;
use crate::level::Level;
use crate::sim::course::Countdown;
use crate::sim::{RuleSet, Setup};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PreferredRules>().add_systems(OnEnter(Screen::Title), (set_the_scene, spawn_title));
    app.add_systems(Step, play_the_scene.run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
struct PreferredRules(RuleSet);

impl PreferredRules {
    fn text(&self) -> String {
        format!("Rules: {:?}", self.0)
    }
}

fn set_the_scene(world: &mut World) -> Result {
    let scene = Level::from_ron(&assets::text("scenes/title").ok_or("the title's scene is missing")?)?;
    stage(world, scene.into(), Setup::default());
    world.insert_resource(Soundtrack::Tune("title"));
    Ok(())
}

fn play_the_scene(world: &mut World) -> Result {
    tick(world, default());
    if world.resource::<Countdown>().units <= 100 { set_the_scene(world) } else { Ok(()) }
}

fn spawn_title(rules: Res<PreferredRules>, mut commands: Commands) {
    commands.spawn(page(Screen::Title, 8)).with_children(|page| {
        page.spawn(Icon::new("ui", "logo"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            add_choice(menu, "Start", start);
            add_choice(menu, rules.text(), switch_rules);
            if cfg!(not(target_family = "wasm")) {
                add_choice(menu, "Quit", |_: On<Chosen>, mut exit: MessageWriter<AppExit>| {
                    exit.write(AppExit::Success);
                });
            }
        });
        page.spawn(Node { height: px(38), ..default() });

        let strip = Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            width: percent(100),
            height: px(16),
            ..row(14)
        };
        page.spawn((strip, Fill("ink", 0.8))).with_children(|strip| {
            for (keys, action) in [("Arrows", "move"), ("Z / Space", "jump"), ("X / Shift", "run, fire")] {
                strip.spawn((row(2), children![Label::new(keys).coloured("gold2"), Label::new(action)]));
            }
        });
    });
}

fn start(
    _: On<Chosen>,
    rules: Res<PreferredRules>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    commands.insert_resource(Journey::campaign(rules.0)?);
    next.set(Screen::Card);
    Ok(())
}

fn switch_rules(chosen: On<Chosen>, mut rules: ResMut<PreferredRules>, mut commands: Commands) {
    rules.0 = if rules.0 == RuleSet::Modern { RuleSet::Classic } else { RuleSet::Modern };
    commands.entity(chosen.entity).insert(Choice(rules.text()));
}

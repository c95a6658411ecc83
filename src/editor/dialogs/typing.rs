//! Typing a name or a number.

use bevy::prelude::*;

use crate::editor::Editing;
use crate::input::{Keystroke, Keystrokes, Pointer};
use crate::platform::exchange::OpenRequest;
use crate::platform::{Notice, exchange};
use crate::screens::Screen;
use crate::ui::{Fill, Label, Panel, UiLayer, page, shortened};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste).add_systems(Update, (type_keys, show).chain().in_set(Editing::Act));
}

const LINE_LENGTH: usize = 48;
const LINES: usize = 6;
/// Only a text that may be longer than this can have several lines.
const LONGEST_SINGLE_LINE: usize = 1_000;

/// A text is being typed.
#[derive(Resource)]
pub(in crate::editor) struct Typing {
    title: &'static str,
    /// On each side of the caret.
    before: String,
    after: String,
    /// Whether what is typed replaces it all.
    is_selected: bool,
    most: usize,
    /// The key that asked for the text is not part of it.
    is_new: bool,
    set: Box<dyn Fn(&mut World, &str) -> Result<(), String> + Send + Sync>,
}

pub(super) fn ask(
    world: &mut World,
    title: &'static str,
    text: &str,
    most: usize,
    set: impl Fn(&mut World, &str) -> Result<(), String> + Send + Sync + 'static,
) {
    let mut typing = Typing {
        title,
        before: text.into(),
        after: String::new(),
        is_selected: true,
        most,
        is_new: true,
        set: Box::new(set),
    };
    match world.resource::<Pointer>().is_finger.then(|| exchange::ask_for_text(title, text)).flatten() {
        None => world.insert_resource(typing),
        Some(None) => {}
        Some(Some(text)) => {
            typing.insert(&text);
            typing.finish(world);
        }
    }
}

impl Typing {
    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.before.clear();
        }
        let room = self.most.saturating_sub(self.before.chars().count() + self.after.chars().count());
        self.before.extend(text.chars().take(room));
    }

    /// Returns whether to keep the text, once that is decided.
    fn press(&mut self, stroke: &Keystroke) -> Option<bool> {
        match stroke.code {
            KeyCode::Enter | KeyCode::NumpadEnter if stroke.shift && self.most > LONGEST_SINGLE_LINE => {
                self.insert("\n")
            }
            KeyCode::Enter | KeyCode::NumpadEnter => return Some(true).filter(|_| !stroke.is_repeat),
            KeyCode::Escape => return Some(false),
            KeyCode::Backspace | KeyCode::Delete if self.is_selected => self.insert(""),
            KeyCode::Backspace => _ = self.before.pop(),
            KeyCode::Delete => self.after = self.after.chars().skip(1).collect(),
            KeyCode::ArrowLeft => self.before.pop().into_iter().for_each(|letter| self.after.insert(0, letter)),
            KeyCode::ArrowRight => self.before.extend((!self.after.is_empty()).then(|| self.after.remove(0))),
            KeyCode::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            KeyCode::End => self.before.push_str(&std::mem::take(&mut self.after)),
            _ if stroke.control || stroke.text.is_empty() => return None,
            _ => self.insert(&stroke.text),
        }
        self.is_selected = false;
        None
    }

    fn finish(self, world: &mut World) {
        if let Err(cause) = (self.set)(world, &(self.before + &self.after)) {
            world.trigger(Notice(format!("That will not do: {cause}.")));
        }
        super::dialog::end_stroke(world);
    }
}

fn paste(request: On<OpenRequest>, mut typing: If<ResMut<Typing>>) {
    if let OpenRequest::Text(text) = &*request {
        typing.insert(text.trim_end_matches(['\r', '\n']));
    }
}

/// A click anywhere keeps the text.
fn type_keys(
    mut typing: If<ResMut<Typing>>,
    keystrokes: Res<Keystrokes>,
    pointer: Res<Pointer>,
    mut commands: Commands,
) {
    if typing.is_new {
        typing.is_new = false;
        return;
    }
    let decided = keystrokes.iter().find_map(|stroke| typing.press(stroke)).or(pointer.released.then_some(true));
    if let Some(keeps) = decided {
        commands.queue(move |world: &mut World| {
            world.remove_resource::<Typing>().filter(|_| keeps).into_iter().for_each(|typing| typing.finish(world));
        });
    }
}

#[derive(Component)]
struct Shown;

fn show(typing: Option<Res<Typing>>, old: Query<Entity, With<Shown>>, mut commands: Commands) {
    if typing.as_ref().is_none_or(DetectChanges::is_changed) {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
    }
    let Some(typing) = typing.filter(DetectChanges::is_changed) else { return };
    // A pasted link is far longer than what can be shown of it.
    let skipped = typing.before.chars().count().saturating_sub(LINE_LENGTH * (LINES - 1));
    let mut rest: String = typing
        .before
        .chars()
        .skip(skipped)
        .chain(['|'])
        .chain(typing.after.chars().take(LINE_LENGTH * LINES))
        .collect();
    let lines = std::iter::from_fn(|| {
        let first = rest.split_inclusive('\n').next()?;
        let fitting = shortened(first, LINE_LENGTH);
        let line: String =
            rest.drain(..if fitting == first { first.len() } else { fitting.len() - "...".len() }).collect();
        Some(line.trim_end_matches('\n').to_owned())
    });
    commands.spawn((page(Screen::Editor, 0), Shown)).insert((Fill("ink", 0.4), UiLayer::Dialog.z())).with_children(
        |page| {
            page.spawn(Panel).with_children(|panel| {
                panel.spawn(Label::new(typing.title).coloured("orange3"));
                let field = Node {
                    width: px(340),
                    flex_direction: FlexDirection::Column,
                    align_items: AlignItems::Start,
                    padding: UiRect::all(px(2)),
                    ..default()
                };
                panel.spawn((field, Fill("ink", 1.0))).with_children(|field| {
                    for line in lines.take(2 * LINES) {
                        field.spawn((
                            Fill("blue2", f32::from(u8::from(typing.is_selected))),
                            children![Label::new(line)],
                        ));
                    }
                });
                panel.spawn(Label::new("Enter keeps it, and Esc does not").coloured("slate4"));
            });
        },
    );
}

//! Text, pictures and panels.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::UiLayer;
use crate::art::Picture;
use crate::level::printable;
use crate::sim::{Depth, Power, TICKS_PER_SECOND};
use crate::view::render::{Canvas, TextureCache};
use crate::view::{Figure, hero_palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (write_labels, show_icons, show_paintings, frame_panels, fill).in_set(Paint).before(UiSystems::Prepare),
    );
}

/// The systems of `PostUpdate` that turn widgets into pictures.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Paint;

/// Text is cut short so that it leaves this many pixels of the canvas's width.
const LABEL_MARGIN: i32 = 16;

/// One line of text in the pixel font.
#[derive(Component, Debug, Clone, PartialEq, Eq)]
#[require(ImageNode)]
pub struct Label {
    /// What it says.
    pub text: String,
    /// A name from the master palette.
    pub colour: &'static str,
    /// How many pixels each of the font's takes.
    pub scale: i32,
}

impl Label {
    /// Plain white text.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), colour: "white", scale: 1 }
    }

    /// Large gold text.
    pub fn heading(text: impl Into<String>) -> Self {
        Self { scale: 2, colour: "gold2", ..Self::new(text) }
    }

    /// Changes what a label says. It is drawn again only if that is new.
    pub fn reword(label: &mut Mut<'_, Self>, text: impl Into<String>) {
        label.reborrow().map_unchanged(|label| &mut label.text).set_if_neq(text.into());
    }

    /// This label in another colour of the palette.
    pub fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }
}

/// A clip of the art, playing.
#[derive(Component, Debug, Clone)]
#[require(ImageNode)]
pub struct Icon(pub Figure);

impl Icon {
    pub fn new(sheet: &'static str, clip: &'static str) -> Self {
        Self(Figure::new(sheet, clip, Depth::Effects))
    }

    /// A token that has been found, or the gap for one.
    pub fn token(is_found: bool) -> Self {
        Self::new("ui", if is_found { "token" } else { "token_empty" })
    }

    /// A player's hero.
    pub fn hero((player, power): (u8, Power), clip: &'static str) -> Self {
        let Self(figure) = Self::new(if power == Power::Small { "hero_small" } else { "hero_super" }, clip);
        Self(Figure { palette: hero_palette(player, power == Power::Fire), ..figure })
    }
}

/// A picture that is painted on the CPU.
#[derive(Component, Debug, Default)]
#[require(ImageNode)]
pub struct Painting(pub Picture);

/// A text of at most this many characters, with dots for what is left out.
pub fn shortened(text: &str, most: usize) -> String {
    // A letter from outside the pixel font can be twice as wide.
    let mut room = most;
    let fits =
        |letter: &char| room.checked_sub(if letter.len_utf8() > 2 { 2 } else { 1 }).map(|left| room = left).is_some();
    let kept: String = text.chars().take_while(fits).collect();
    if kept.len() < text.len() { kept + "..." } else { kept }
}

/// A framed background for its children.
#[derive(Component, Debug)]
#[require(ImageNode, Node { padding: UiRect::axes(px(14), px(10)), ..column(2) })]
pub struct Panel;

/// A background in a colour of the master palette, with this opacity.
#[derive(Component, Debug, PartialEq)]
#[require(Node)]
pub struct Fill(pub &'static str, pub f32);

/// Children one above the other, centred, this far apart.
pub fn column(gap: i32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0) }
}

/// Children side by side, centred, this far apart.
pub fn row(gap: i32) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, column_gap: px(gap), ..default() }
}

/// A node with the layout of `node`, centred on a place in the page.
pub fn placed(x: i32, y: i32, node: Node) -> Node {
    Node { position_type: PositionType::Absolute, left: px(x), top: px(y), width: px(0), height: px(0), ..node }
}

/// Its child stands on a place in the page.
pub fn standing(x: i32, y: i32) -> Node {
    Node { align_items: AlignItems::End, ..placed(x, y, row(0)) }
}

/// The root of a screen: a column that covers the view, and goes when the state is left.
pub fn page<S: States>(state: S, gap: i32) -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..column(gap) };
    (Name::new(format!("{state:?}")), node, UiLayer::Page.z(), DespawnOnExit(state))
}

/// Sizes are even, so that centring never lands a picture between two pixels.
fn set_picture(size: Vec2, node: &mut Mut<'_, Node>) {
    let margin = UiRect { right: px(size.x % 2.0), bottom: px(size.y % 2.0), ..UiRect::ZERO };
    let sized = Node { width: px(size.x), height: px(size.y), margin, flex_shrink: 0.0, ..node.clone() };
    node.set_if_neq(sized);
}

fn write_labels(
    mut labels: Query<(&Label, &mut ImageNode, &mut Node), Changed<Label>>,
    (textures, canvas): (Res<TextureCache>, Res<Canvas>),
    mut images: ResMut<Assets<Image>>,
) {
    for (label, mut image, mut node) in &mut labels {
        let colour = textures.colour(label.colour).to_srgba().to_u8_array();
        let widest = (canvas.size.x as i32 - LABEL_MARGIN) / label.scale;
        let (text, mut kept) = (printable(&label.text), (widest / 3) as usize);
        let mut picture = textures.font.write(&shortened(&text, kept), colour);
        while picture.width > widest && kept > 0 {
            kept = kept.min(text.len()) * 9 / 10;
            picture = textures.font.write(&shortened(&text, kept), colour);
        }
        set_picture((IVec2::new(picture.width, picture.height) * label.scale).as_vec2(), &mut node);
        image.image = images.add(&picture);
    }
}

fn show_icons(
    mut icons: Query<(&Icon, &mut ImageNode, &mut Node)>,
    time: Res<Time>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    let age =
        if cfg!(feature = "animation") { (time.elapsed_secs_f64() * f64::from(TICKS_PER_SECOND)) as u32 } else { 0 };
    for (icon, mut image, mut node) in &mut icons {
        if image.flip_x != icon.0.mirrored {
            image.flip_x = icon.0.mirrored;
        }
        if let Some((frame, size)) =
            textures.frame(&Figure { age, ..icon.0.clone() }, &mut images).filter(|(frame, _)| *frame != image.image)
        {
            set_picture(size, &mut node);
            image.image = frame;
        }
    }
}

fn show_paintings(
    mut paintings: Query<(&Painting, &mut ImageNode), Changed<Painting>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (Painting(picture), mut node) in paintings.iter_mut().filter(|(painting, _)| !painting.0.pixels.is_empty()) {
        if node.image == ImageNode::default().image {
            node.image = images.reserve_handle();
        }
        images.insert(&node.image, picture.into())?;
    }
    Ok(())
}

fn frame_panels(
    mut panels: Query<&mut ImageNode, Added<Panel>>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for mut panel in &mut panels {
        let Some((image, _)) = textures.frame(&Icon::new("ui", "panel").0, &mut images) else { continue };
        let image_mode = NodeImageMode::Sliced(TextureSlicer { border: BorderRect::all(8.0), ..default() });
        *panel = ImageNode { image, image_mode, visual_box: VisualBox::BorderBox, ..default() };
    }
}

fn fill(mut fills: Query<(&Fill, &mut BackgroundColor), Changed<Fill>>, textures: Res<TextureCache>) {
    for (&Fill(colour, opacity), mut background) in &mut fills {
        background.0 = textures.colour(colour).with_alpha(opacity);
    }
}

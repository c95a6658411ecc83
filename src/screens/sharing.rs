//! Making links for the player to send.

use bevy::prelude::*;

use crate::platform::{Notice, exchange};
use crate::progress::Settings;
use crate::tools::Link;

/// Puts a link on the clipboard, and says so.
pub(crate) fn share(world: &mut World, link: &Link) {
    let site =
        Some(world.resource::<Settings>().site.clone()).filter(|site| !site.is_empty() && exchange::needs_an_address());
    let site = site.or_else(exchange::own_address).unwrap_or_default();
    let advice =
        if site.is_empty() { "Your friend pastes it on the title screen." } else { "Paste it into a message." };
    match link.to_url(&site) {
        Ok(url) => exchange::copy(world, &url, format!("The link is copied. {advice}")),
        Err(cause) => world.trigger(Notice(format!("No link could be made: {cause}."))),
    }
}

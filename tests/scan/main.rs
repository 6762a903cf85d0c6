//! The scanner, on photographs that are drawn here.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod command;
mod cubes;
mod finding;
mod live;
mod studio;
#[cfg(feature = "cli")]
#[path = "../support/mod.rs"]
mod support;

use unmuddle::cube::{Size, Stickers, muddle};

/// A uniformly random cube. A 3×3×3 has white on top and green in front, as a reading does.
fn cube(size: Size, seed: u64) -> Stickers {
    muddle::random_stickers(size, &mut studio::random(seed))
}

//! A cube's colours, and pictures of its stickers.

mod palette;

pub use palette::Palette;

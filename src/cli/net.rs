//! Draws a cube on a terminal, unfolded.

use console::Style;

use crate::cube::Face;
use crate::cube::input::{COLOUR_NAMES, Entry, Layout};

/// From the 256-colour palette, in the order of `COLOUR_NAMES`.
const SHADES: [u8; 6] = [231, 196, 40, 226, 208, 33];
const BLACK: u8 = 16;

/// Each sticker also bears its colour's initial, for those who see or allow no colour.
pub fn drawn(entry: &Entry) -> String {
    let (stickers, size) = (entry.stickers, entry.stickers.size());
    let width = size.width();
    let mut cells = (0..stickers.len()).map(|place| {
        let face: Face = stickers[Layout::Net.sticker_at(size, place)];
        let colour = entry.colours[face as usize] as usize;
        let initial = format!(" {} ", COLOUR_NAMES[colour][..1].to_uppercase());
        Style::new().color256(BLACK).on_color256(SHADES[colour]).apply_to(initial).to_string()
    });
    let mut net = String::new();
    for row in 0..3 * width {
        let (indent, faces) = if row / width == 1 { (0, 4) } else { (3 * width + 1, 1) };
        let faces: Vec<String> = (0..faces).map(|_| cells.by_ref().take(width).collect()).collect();
        net += &format!("{:indent$}{}\n", "", faces.join(" "));
    }
    net
}

#[cfg(test)]
mod tests {
    use crate::cube::input::{Options, read};

    #[test]
    fn the_net_reads_back_as_the_same_cube_held_the_same_way() {
        for size in crate::cube::Size::ALL {
            let options = Options { size: Some(size), ..Options::default() };
            let entry = read("x R U F' D2 L B", &options).unwrap();
            let again = read(&console::strip_ansi_codes(&super::drawn(&entry)), &options).unwrap();
            assert_eq!(again.painted_stickers(), entry.painted_stickers());
        }
    }
}

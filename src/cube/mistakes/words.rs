//! What to call a sticker.

use crate::cube::Size;

pub const FACE_NAMES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

/// "top left sticker", as its face lies in the net.
pub fn place_on_face(size: Size, sticker: usize) -> String {
    let (row, column) = (sticker % size.per_face() / size.width(), sticker % size.width());
    let (rows, columns): (&[&str], &[&str]) = match size.width() {
        2 => (&["top", "bottom"], &["left", "right"]),
        3 if (row, column) == (1, 1) => return "centre sticker".into(),
        3 => (&["top", "middle", "bottom"], &["left", "middle", "right"]),
        _ => return format!("sticker in row {}, column {}", row + 1, column + 1),
    };
    format!("{} {} sticker", rows[row], columns[column])
}

/// "the front face's top left sticker".
pub fn sticker_name(size: Size, sticker: usize) -> String {
    let face = FACE_NAMES[size.face_of(sticker) as usize];
    format!("the {face} face's {}", place_on_face(size, sticker))
}

//! What the classic network sees: the 48 stickers that move, each one-hot in six colours.

use std::sync::LazyLock;

use crate::cube::geometry::{CORNERS, ROTATIONS, SLOTS, UNDO};
use crate::cube::{Cube, Stickers};

pub const ACTIVE: usize = 48;
pub const INPUTS: usize = ACTIVE * 6;

/// The inputs that a slot turns on, for each rotation of its piece. An edge uses two of the three.
static SLOT_INPUTS: LazyLock<[[[u16; 3]; ROTATIONS]; SLOTS]> = LazyLock::new(|| {
    std::array::from_fn(|slot| {
        UNDO.map(|undo| {
            let mut inputs = [0; 3];
            for (input, &sticker) in inputs.iter_mut().zip(Stickers::of_slot(slot)) {
                let centres_before = (sticker + 4) / 9;
                let colour = Stickers::face_of(sticker).rotated(undo);
                *input = ((sticker - centres_before) * 6 + colour as usize) as u16;
            }
            inputs
        })
    })
});

/// Appends the active inputs.
pub fn encode(cube: &Cube, features: &mut Vec<u16>) {
    for (slot, (inputs, &rotation)) in SLOT_INPUTS.iter().zip(cube.rotations()).enumerate() {
        let [first, second, third] = inputs[rotation as usize];
        features.extend([first, second]);
        features.extend((slot < CORNERS).then_some(third));
    }
}

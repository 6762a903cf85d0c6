//! A cube together with the way that it is held.

use crate::cube::input::{COLOUR_NAMES, Entry, Painted, read_painted};
use crate::cube::{Cube, Face, LayerMove, Move};

/// A colour is named after the face that has it on a standard cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub cube: Cube,
    /// The colour of each centre, in URFDLB order.
    pub colours: [Face; 6],
}

impl Default for Held {
    fn default() -> Held {
        Held { cube: Cube::SOLVED, colours: Face::ALL }
    }
}

impl From<&Entry> for Held {
    fn from(entry: &Entry) -> Held {
        Held { cube: entry.cube, colours: entry.colours }
    }
}

impl Held {
    pub fn from_painted(painted: &Painted) -> Option<Held> {
        read_painted(painted, &COLOUR_NAMES).ok().as_ref().map(Held::from)
    }

    pub fn painted(&self) -> Painted {
        self.cube.stickers().array().map(|face| Some(self.colours[face as usize]))
    }

    #[must_use]
    pub fn after(self, moves: &[Move]) -> Held {
        Held { cube: self.cube.after(moves), ..self }
    }

    /// A middle layer takes four centres with it, and so changes the way of holding.
    #[must_use]
    pub fn twisted(self, step: LayerMove) -> Held {
        let (cube, colours) = step.applied(self.cube, self.colours);
        Held { cube, colours }
    }
}

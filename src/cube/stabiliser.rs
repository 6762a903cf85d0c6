//! Tells when two cubes of a search differ only by a symmetry of the cube that it began from.
//!
//! A pattern such as the superflip has up to 96 such symmetries, and would otherwise fill its beam
//! with as many copies of each idea.

use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;

/// A change that keeps a cube's distance from solved.
#[derive(Clone, Copy)]
struct Change {
    symmetry: Symmetry,
    inverted: bool,
}

impl Change {
    fn apply(self, cube: &Cube) -> Cube {
        let cube = self.symmetry.cube(cube);
        if self.inverted { cube.inverse() } else { cube }
    }
}

/// The changes that leave the starting cube as it is. Nearly always there are none.
#[derive(Clone)]
pub struct Stabiliser(Vec<Change>);

impl Stabiliser {
    pub fn new(start: &Cube) -> Stabiliser {
        let both = |symmetry| [false, true].map(|inverted| Change { symmetry, inverted });
        let changes = Symmetry::all().flat_map(both).skip(1);
        Stabiliser(changes.filter(|change| change.apply(start) == *start).collect())
    }

    /// A fingerprint that alike cubes share, given the cube's own.
    #[inline]
    pub fn fingerprint(&self, cube: &Cube, own: u64) -> u64 {
        // A sum, since the least of many would crowd into one corner of a hash table.
        self.0.iter().fold(own, |sum, change| sum.wrapping_add(change.apply(cube).fingerprint()))
    }
}

//! An exact table of the 105,046 cubes within five quarter turns of solved.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use crate::cube::{Cube, Turn};

pub const DEPTH: usize = 5;

/// Hashes fingerprints, which are mixed already, by leaving them as they are.
pub type Premixed = BuildHasherDefault<Unchanged>;

#[derive(Default)]
pub struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().unwrap_or_default());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

static DISTANCES: LazyLock<HashMap<u64, u8, Premixed>> = LazyLock::new(|| {
    let mut distances = HashMap::with_capacity_and_hasher(105_046, Premixed::default());
    distances.insert(Cube::SOLVED.fingerprint(), 0);
    let mut frontier = vec![Cube::SOLVED];
    for distance in 1..=DEPTH as u8 {
        let children = frontier.iter().flat_map(|cube| Turn::ALL.map(|turn| cube.turned(turn)));
        let mut is_new = |child: &Cube| {
            let known = distances.len();
            distances.entry(child.fingerprint()).or_insert(distance);
            distances.len() > known
        };
        frontier = children.filter(&mut is_new).collect();
    }
    distances
});

#[inline]
pub fn holds(fingerprint: u64) -> bool {
    DISTANCES.contains_key(&fingerprint)
}

/// A shortest solution, if the cube is in the table.
pub fn solution(mut cube: Cube) -> Option<Vec<Turn>> {
    let distance = |cube: Cube| DISTANCES.get(&cube.fingerprint()).copied();
    (0..distance(cube)?)
        .rev()
        .map(|left| {
            let turn =
                Turn::ALL.into_iter().find(|&turn| distance(cube.turned(turn)) == Some(left))?;
            cube = cube.turned(turn);
            Some(turn)
        })
        .collect()
}

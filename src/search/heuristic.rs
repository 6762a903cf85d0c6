//! What the search and the page ask of a network.

use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Turn};

/// Ways to go on from a cube: `Cube::turned` by each turn, then `Cube::prefixed` by each turn.
/// The first kind adds a move to the start of the solution, and the second to its end.
pub const CHOICES: usize = 2 * Turn::COUNT;

/// A cost of one nat, or a distance of one quarter turn.
pub const UNIT: i32 = crate::nn::ONE;

/// A network's view of one cube, in integers so that every target searches alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// How far from solved each choice seems, on any scale that all cubes share. The search keeps
    /// the lowest, and never takes one that is `Ranking::NEVER`.
    pub costs: [u16; CHOICES],
    /// The part of every cost that judges the cube itself, and not the choice.
    pub shared: u16,
    /// The expected quarter turns left, in `UNIT`s. It is only shown, and may be 0 if unknown.
    pub distance: u16,
}

impl Ranking {
    pub const NEVER: u16 = u16::MAX;
    pub const BLANK: Ranking = Ranking { costs: [Ranking::NEVER; CHOICES], shared: 0, distance: 0 };
}

pub trait Heuristic: Sync {
    /// Fills one ranking for each cube, and returns how many network evaluations that took.
    fn rank(&self, cubes: &[Cube], rankings: &mut [Ranking]) -> u64;
}

/// What a network thinks of one cube, for people to look at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    /// The probability that it gives each turn, in the order of `Turn::ALL`.
    pub turns: [f32; Turn::COUNT],
    /// The probability of 0, 1, 2… moves being left. Empty if the network does not say.
    pub moves_left: Vec<f32>,
    /// The activations of each hidden layer.
    pub activity: Vec<Vec<f32>>,
}

//! Random walks away from a reduced cube, which the network learns to undo.

use rand::{Rng, RngExt};

use super::{MOVES, Reduction};

/// A cube on a walk.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub state: Reduction,
    /// The move that leads back, among `Size::FOUR.moves()`.
    pub undo: usize,
    /// How many moves the walk has made.
    pub length: usize,
}

/// A walk without end, whose moves never merge. Each changes what remains to be reduced, so the
/// first is a wide turn.
pub fn walk(random: &mut impl Rng) -> impl Iterator<Item = Example> {
    let (mut state, mut fingerprint) = (Reduction::SOLVED, Reduction::SOLVED.fingerprint());
    // The layers that have turned since the axis last changed.
    let (mut axis, mut turned) = (0, 0u16);
    (1..).map(move |length| {
        loop {
            let choice = random.random_range(0..MOVES as u32) as usize;
            let (layers, amount) = (choice / 3, choice % 3);
            if turned >> layers & 1 == 1 {
                continue;
            }
            let next = state.moved(choice);
            let next_fingerprint = next.fingerprint();
            if next_fingerprint != fingerprint {
                turned = if layers % 3 == axis { turned } else { 0 } | 1 << layers;
                (state, fingerprint, axis) = (next, next_fingerprint, layers % 3);
                return Example { state, undo: 3 * layers + 2 - amount, length };
            }
        }
    })
}

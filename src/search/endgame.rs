//! An exact table of the states within a few moves of the goal.

use std::collections::hash_map::Entry;

use nohash_hasher::IntMap;

use super::Problem;

pub struct Endgame {
    pub depth: usize,
    distances: IntMap<u64, u8>,
    /// A Bloom filter, small enough to stay in cache. Nearly every lookup ends here.
    filter: Vec<u64>,
}

impl Endgame {
    /// Spreads out from the goal, so each of the problem's moves must have its inverse among them.
    pub fn new<P: Problem>(problem: &P, goal: P::State, depth: usize) -> Endgame {
        let mut distances = IntMap::from_iter([(problem.fingerprint(&goal), 0)]);
        let mut frontier = vec![goal];
        for distance in 1..=depth {
            for state in std::mem::take(&mut frontier) {
                for child in (0..problem.moves()).map(|choice| problem.child(&state, choice)) {
                    if let Entry::Vacant(place) = distances.entry(problem.fingerprint(&child)) {
                        place.insert(distance as u8);
                        frontier.extend((distance < depth).then_some(child));
                    }
                }
            }
        }
        let mut filter = vec![0; distances.len().div_ceil(8).next_power_of_two()];
        for &fingerprint in distances.keys() {
            let (word, bits) = place_in(&filter, fingerprint);
            filter[word] |= bits;
        }
        Endgame { depth, distances, filter }
    }

    #[inline]
    pub fn distance(&self, fingerprint: u64) -> Option<u8> {
        let (word, bits) = place_in(&self.filter, fingerprint);
        if self.filter[word] & bits != bits {
            return None;
        }
        self.distances.get(&fingerprint).copied()
    }

    /// A shortest path to the goal, if the state is in the table.
    pub fn path<P: Problem>(&self, problem: &P, mut state: P::State) -> Option<Vec<usize>> {
        let distance = |state: P::State| self.distance(problem.fingerprint(&state));
        let mut path = Vec::new();
        for left in (0..distance(state)?).rev() {
            let leads_on = |&choice: &usize| distance(problem.child(&state, choice)) == Some(left);
            let choice = (0..problem.moves()).find(leads_on)?;
            state = problem.child(&state, choice);
            path.push(choice);
        }
        Some(path)
    }
}

/// A fingerprint's word of the filter, and its three bits there.
#[inline]
fn place_in(filter: &[u64], fingerprint: u64) -> (usize, u64) {
    let bit = |shift: u32| 1 << (fingerprint >> shift & 63);
    (fingerprint as usize & (filter.len() - 1), bit(32) | bit(38) | bit(44))
}

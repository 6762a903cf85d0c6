//! An exact table of the states within a few moves of the goal.

use nohash_hasher::IntSet;

use super::Problem;

pub struct Endgame {
    pub depth: usize,
    /// The fingerprints at each distance.
    levels: Vec<IntSet<u64>>,
    /// A Bloom filter, small enough to stay in cache. Nearly every lookup ends here.
    filter: Vec<u64>,
}

impl Endgame {
    /// Spreads out from the goal, so each of the problem's moves must have its inverse among them.
    pub fn new<P: Problem>(problem: &P, goal: P::State, depth: usize) -> Endgame {
        let mut levels = vec![IntSet::from_iter([problem.fingerprint(&goal)])];
        let mut frontier = vec![goal];
        for distance in 1..=depth {
            let mut level = IntSet::default();
            level.reserve(frontier.len() * problem.moves());
            // In batches, so that the processor can wait for many places of the set at once.
            for states in std::mem::take(&mut frontier).chunks(64) {
                let mut children = Vec::with_capacity(states.len() * problem.moves());
                for state in states {
                    children.extend((0..problem.moves()).map(|choice| {
                        let child = problem.child(state, choice);
                        (child, problem.fingerprint(&child))
                    }));
                }
                let nearer = &levels[distance.saturating_sub(2)..];
                children.retain(|(_, key)| !nearer.iter().any(|level| level.contains(key)));
                children.retain(|&(_, key)| level.insert(key));
                if distance < depth {
                    frontier.extend(children.iter().map(|&(child, _)| child));
                }
            }
            levels.push(level);
        }
        let count: usize = levels.iter().map(IntSet::len).sum();
        let mut filter = vec![0; count.div_ceil(8).next_power_of_two()];
        for &fingerprint in levels.iter().flatten() {
            let (word, bits) = place_in(&filter, fingerprint);
            filter[word] |= bits;
        }
        Endgame { depth, levels, filter }
    }

    #[inline]
    pub fn distance(&self, fingerprint: u64) -> Option<usize> {
        let (word, bits) = place_in(&self.filter, fingerprint);
        if self.filter[word] & bits != bits {
            return None;
        }
        self.levels.iter().rposition(|level| level.contains(&fingerprint))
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

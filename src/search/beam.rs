//! One beam search's levels: rank the cubes, keep the best children, drop the repeats.
//!
//! Work is cut into the same pieces whatever the thread count, so the result never depends on it.

use std::collections::HashSet;

use super::endgame::{self, Premixed};
use super::heuristic::{CHOICES, Heuristic, Ranking, UNIT};
use crate::cube::stabiliser::Stabiliser;
use crate::cube::{Cube, Turn};
use crate::parallel;

/// Cubes in one piece of parallel work.
const PIECE: usize = 256;
/// The set of cubes seen is split by fingerprint, so that threads fill its parts apart.
const SHARDS: usize = 8;
/// About how many costs are sampled to place a level's cut-off.
const SAMPLE: usize = 16_384;

/// A cube's place in the level before, times `CHOICES`, plus the choice that led on from it.
type Link = u32;

struct Child {
    cube: Cube,
    link: Link,
    fingerprint: u64,
}

pub struct Beam {
    cubes: Vec<Cube>,
    /// For each of `cubes`.
    path_costs: Vec<PathCost>,
    /// For the first so many of `cubes`.
    rankings: Vec<Ranking>,
    /// For each level after the start, where each cube came from.
    links: Vec<Vec<Link>>,
    seen: [HashSet<u64, Premixed>; SHARDS],
    stabiliser: Stabiliser,
    /// Children picked for each 256 that proved new, at the last level.
    surplus: usize,
    /// Whether every child so far was kept, so that no shorter solution was missed.
    pub exhaustive: bool,
}

impl Beam {
    pub fn new(cube: Cube) -> Beam {
        let mut seen: [HashSet<u64, Premixed>; SHARDS] = Default::default();
        let stabiliser = Stabiliser::new(&cube);
        let fingerprint = stabiliser.fingerprint(&cube, cube.fingerprint());
        seen[shard_of(fingerprint)].insert(fingerprint);
        Beam {
            cubes: vec![cube],
            path_costs: vec![PathCost::default()],
            rankings: Vec::new(),
            links: Vec::new(),
            seen,
            stabiliser,
            surplus: 256,
            exhaustive: true,
        }
    }

    pub fn depth(&self) -> usize {
        self.links.len()
    }

    pub fn width(&self) -> usize {
        self.cubes.len()
    }

    pub fn is_ranked(&self) -> bool {
        self.rankings.len() == self.cubes.len()
    }

    pub fn is_unranked(&self) -> bool {
        self.rankings.is_empty()
    }

    /// The least distance that the network expects of any cube ranked at this level.
    pub fn nearest(&self) -> Option<u16> {
        self.rankings.iter().map(|ranking| ranking.distance).min()
    }

    /// Ranks up to `count` more cubes, and returns the evaluations that it took.
    pub fn rank(&mut self, heuristic: &impl Heuristic, count: usize) -> u64 {
        let done = self.rankings.len();
        self.rankings.reserve_exact(self.cubes.len() - done);
        self.rankings.resize(self.cubes.len().min(done + count), Ranking::BLANK);
        let cubes = self.cubes[done..].chunks(PIECE).zip(self.path_costs[done..].chunks(PIECE));
        let pieces = cubes.zip(self.rankings[done..].chunks_mut(PIECE));
        let evaluations = parallel::map(pieces, |((cubes, path_costs), rankings)| {
            let evaluations = heuristic.rank(cubes, rankings);
            rankings
                .iter_mut()
                .zip(path_costs)
                .for_each(|(ranking, path_cost)| path_cost.charge(ranking));
            evaluations
        });
        evaluations.iter().sum()
    }

    /// Moves on to about `width` of the ranked cubes' children. Returns a solution of the starting
    /// cube if one of them is in the endgame table.
    pub fn advance(&mut self, width: usize) -> Option<Vec<Turn>> {
        let cutoff = self.cutoff(width * self.surplus / 256);
        self.exhaustive &= cutoff == Key::ALL;
        let starts = (0..self.cubes.len()).step_by(4 * PIECE);
        let pieces = parallel::map(starts, |start| self.children(start, 4 * PIECE, cutoff));
        if let Some(solution) = pieces.iter().find_map(|(_, ending)| ending.clone()) {
            return Some(solution);
        }
        let picked: usize = pieces.iter().flat_map(|(shards, _)| shards).map(Vec::len).sum();
        let fresh = parallel::map(self.seen.iter_mut().enumerate(), |(shard, seen)| {
            let children = pieces.iter().flat_map(|(shards, _)| &shards[shard]);
            let fresh = children.filter(|child| seen.insert(child.fingerprint));
            fresh.map(|child| (child.cube, child.link)).unzip::<_, _, Vec<_>, Vec<_>>()
        });
        drop(pieces);
        let (cubes, links): (Vec<_>, Vec<_>) = fresh.into_iter().unzip();
        self.cubes = cubes.concat();
        let links = links.concat();
        let path_cost =
            |link: usize| PathCost::after(&self.rankings[link / CHOICES], link % CHOICES);
        self.path_costs = links.iter().map(|&link| path_cost(link as usize)).collect();
        self.links.push(links);
        self.rankings.clear();
        self.surplus =
            (picked as u64 * 256 / self.cubes.len().max(1) as u64).clamp(256, 512) as usize;
        None
    }

    /// The key below which about `count` children lie, judged from an even sample of them.
    fn cutoff(&self, count: usize) -> Key {
        let children = self.rankings.len() * CHOICES;
        // Coprime to `CHOICES`, so that the sample visits every choice.
        let stride = children / SAMPLE / 6 * 6 + 1;
        let key = |link: usize| Key::new(self.rankings[link / CHOICES].costs[link % CHOICES], link);
        let mut sample: Vec<Key> = (0..children).step_by(stride).map(key).collect();
        match count / stride {
            place if place < sample.len() => Key::ALL.min(*sample.select_nth_unstable(place).1),
            _ => Key::ALL,
        }
    }

    /// The children below the cut-off, by shard, of `count` cubes from `start`; and any solution.
    fn children(
        &self,
        start: usize,
        count: usize,
        cutoff: Key,
    ) -> ([Vec<Child>; SHARDS], Option<Vec<Turn>>) {
        let mut shards: [Vec<Child>; SHARDS] = Default::default();
        for (parent, ranking) in self.rankings.iter().enumerate().skip(start).take(count) {
            // A mask first, which vectorises: most children are far above the cut-off.
            let costs = ranking.costs.iter().enumerate();
            let mut near =
                costs.fold(0u32, |mask, (i, &cost)| mask | u32::from(cost <= cutoff.cost()) << i);
            while near != 0 {
                let choice = near.trailing_zeros() as usize;
                near &= near - 1;
                let link = parent * CHOICES + choice;
                if Key::new(ranking.costs[choice], link) >= cutoff {
                    continue;
                }
                let cube = match Turn::ALL.get(choice) {
                    Some(&turn) => self.cubes[parent].turned(turn),
                    None => self.cubes[parent].prefixed(Turn::ALL[choice - Turn::COUNT]),
                };
                let (link, fingerprint) = (link as Link, cube.fingerprint());
                if endgame::holds(fingerprint)
                    && let Some(middle) = endgame::solution(cube)
                {
                    return (shards, Some(self.surround(middle, link)));
                }
                let fingerprint = self.stabiliser.fingerprint(&cube, fingerprint);
                shards[shard_of(fingerprint)].push(Child { cube, link, fingerprint });
            }
        }
        (shards, None)
    }

    /// Extends a child's solution, link by link, to one of the starting cube.
    fn surround(&self, mut solution: Vec<Turn>, mut link: Link) -> Vec<Turn> {
        let mut levels = self.links.iter().rev();
        loop {
            let choice = link as usize % CHOICES;
            let place = if choice < Turn::COUNT { 0 } else { solution.len() };
            solution.insert(place, Turn::ALL[choice % Turn::COUNT]);
            match levels.next() {
                Some(level) => link = level[link as usize / CHOICES],
                None => return solution,
            }
        }
    }
}

/// What a cube's path adds to the costs of its choices, at either end of the solution.
#[derive(Clone, Copy, Default)]
struct PathCost([u16; 2]);

impl PathCost {
    /// Working at both ends at once fills the beam with pairings of the same few moves.
    const CHANGE_OF_END: u16 = UNIT as u16 / 2;

    /// Most of a choice's own cost carries on, so a path of unlikely moves stays behind.
    fn after(ranking: &Ranking, choice: usize) -> PathCost {
        let carried = ranking.costs[choice].saturating_sub(ranking.shared) / 5 * 3;
        let mut path_cost = PathCost([carried + PathCost::CHANGE_OF_END; 2]);
        path_cost.0[choice / Turn::COUNT] = carried;
        path_cost
    }

    fn charge(self, ranking: &mut Ranking) {
        for (costs, path_cost) in ranking.costs.chunks_exact_mut(Turn::COUNT).zip(self.0) {
            for cost in costs {
                *cost = cost.saturating_add(path_cost).min(Ranking::NEVER - 1).max(*cost);
            }
        }
    }
}

/// Middle bits, since the hash table uses both ends of a fingerprint.
fn shard_of(fingerprint: u64) -> usize {
    (fingerprint >> 40) as usize % SHARDS
}

/// A child's cost, then a scattering of its link. That breaks ties evenly, so the beam keeps to its
/// width even when a network gives every child the same cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u32);

impl Key {
    /// Above every child but those that are never taken.
    const ALL: Key = Key((Ranking::NEVER as u32) << 16);

    fn new(cost: u16, link: usize) -> Key {
        let scattered = (link as u32).wrapping_mul(0x9E37_79B1);
        Key(u32::from(cost) << 16 | (scattered ^ scattered >> 15).wrapping_mul(0x85EB_CA6B) >> 16)
    }

    fn cost(self) -> u16 {
        (self.0 >> 16) as u16
    }
}

//! One beam search's levels: rank the states, keep the best children, drop the repeats.
//!
//! Work is cut into the same pieces whatever the thread count, so the result never depends on it.

use std::ops::Range;

use super::seen::Seen;
use super::{Endgame, Estimate, NEVER, Plan, Problem};
use crate::parallel;

/// Parents in one piece of parallel work.
const PIECE: usize = 1024;
/// The set of states seen is split by fingerprint, so that threads fill its parts apart.
const SHARDS: usize = 8;
/// Costs compared with the cut-off at a time, whichever states they belong to.
const LANES: usize = 32;

/// A child's place in its parents' costs: the parent's place times the choices, plus the choice.
type Link = u32;
/// What a state's path adds to the costs of its choices, at either end of the solution.
type PathCost = [u16; 2];

struct Child<State> {
    state: State,
    link: Link,
    fingerprint: u64,
}

/// Some parents' children by shard, and the solutions that they lead to.
type Expansion<State> = ([Vec<Child<State>>; SHARDS], Vec<Vec<usize>>);

/// How far the ranking of one level has come, when a pool shares it.
pub struct Sharing {
    pub level: u64,
    pub size: usize,
    /// The first block that nobody has begun.
    pub next: usize,
    /// Those with helpers, in the order sent.
    pub out: Vec<usize>,
}

pub struct Beam<P: Problem> {
    pub problem: P,
    uses_endgame: bool,
    pub choices: usize,
    pub states: Vec<P::State>,
    path_costs: Vec<PathCost>,
    /// How many of the states have their estimate and their row of costs.
    pub ranked: usize,
    pub blocks: Option<Sharing>,
    estimates: Vec<Estimate>,
    costs: Vec<u16>,
    /// Network evaluations so far.
    pub nodes: u64,
    /// For each level after the start, where each state came from.
    links: Vec<Vec<Link>>,
    seen: [Seen; SHARDS],
    /// About how many costs are sampled to place a level's cut-off.
    sample: usize,
    /// Children picked for each 256 that proved new, at the last level.
    surplus: usize,
    /// Whether every child so far was kept, so that no shorter solution was missed.
    pub exhaustive: bool,
}

impl<P: Problem> Beam<P> {
    pub fn new(problem: P, width: usize, plan: &Plan) -> Beam<P> {
        let shard = |_| {
            if plan.bounds_visited {
                Seen::recent(width / SHARDS)
            } else {
                Seen::All(Default::default())
            }
        };
        let (states, mut seen) = (problem.starts(), std::array::from_fn::<_, SHARDS, _>(shard));
        for start in &states {
            let class = problem.class(start, problem.fingerprint(start));
            seen[shard_of(class)].insert(class);
        }
        Beam {
            choices: problem.moves() * problem.ends(),
            problem,
            uses_endgame: plan.uses_endgame,
            path_costs: vec![[0; 2]; states.len()],
            states,
            ranked: 0,
            blocks: None,
            nodes: 0,
            estimates: Vec::new(),
            costs: Vec::new(),
            links: Vec::new(),
            seen,
            sample: if plan.bounds_visited { 4096 } else { 16_384 },
            surplus: 256,
            exhaustive: true,
        }
    }

    pub fn depth(&self) -> usize {
        self.links.len()
    }

    /// The least distance that the network expects of any state of this level.
    pub fn nearest(&self) -> u16 {
        self.estimates.iter().map(|estimate| estimate.distance).min().unwrap_or(0)
    }

    /// Has some states ranked, as by `Heuristic::rank`. Each must be ranked once, in any order.
    pub fn rank(
        &mut self,
        range: Range<usize>,
        rank: impl FnOnce(&[P::State], &mut [u16], &mut [Estimate]) -> u64,
    ) {
        let (choices, moves) = (self.choices, self.problem.moves());
        if self.estimates.len() < range.end {
            self.estimates.resize(range.end, Estimate::default());
            self.costs.reserve_exact(self.states.len() * choices + LANES - self.costs.len());
            self.costs.resize(range.end * choices, NEVER);
        }
        let costs = &mut self.costs[range.start * choices..range.end * choices];
        self.ranked += range.len();
        self.nodes += rank(&self.states[range.clone()], costs, &mut self.estimates[range.clone()]);
        let pieces = costs.chunks_mut(PIECE * choices).zip(self.path_costs[range].chunks(PIECE));
        parallel::map(pieces, |(costs, path_costs)| {
            for (row, path_cost) in costs.chunks_exact_mut(choices).zip(path_costs) {
                row.chunks_exact_mut(moves).zip(*path_cost).for_each(charge);
            }
        });
    }

    /// Moves on to about `width` of the ranked states' children, and returns the solutions that
    /// they give. If one is all that the plan wants, the beam stops at it.
    pub fn advance(&mut self, width: usize, plan: &Plan) -> Vec<Vec<usize>> {
        self.prune(plan.longest.saturating_sub(self.depth() + 1));
        let cutoff = self.cutoff(width * self.surplus / 256);
        self.exhaustive &= cutoff == Priority::ALL;
        self.costs.resize(self.costs.len().next_multiple_of(LANES), NEVER);
        let size = PIECE * self.choices;
        let pieces = self.costs.chunks(size).zip((0..).step_by(size));
        let expansions = parallel::map(pieces, |(costs, first)| self.expand(costs, first, cutoff));
        let (expansions, solutions): (Vec<_>, Vec<_>) = expansions.into_iter().unzip();
        let mut solutions = solutions.concat();
        if plan.solutions == 1 && !solutions.is_empty() {
            self.states.clear();
            solutions.truncate(1);
            return solutions;
        }
        let picked: usize = expansions.iter().flatten().map(Vec::len).sum();
        let fresh = parallel::map(self.seen.iter_mut().enumerate(), |(shard, seen)| {
            let mut fresh = Vec::with_capacity(picked / SHARDS);
            let children = expansions.iter().flat_map(|shards| &shards[shard]);
            fresh.extend(children.filter(|child| seen.insert(child.fingerprint)));
            fresh
        });
        let fresh = fresh.concat();
        self.states.clear();
        self.states.extend(fresh.iter().map(|child| child.state));
        self.path_costs = fresh.iter().map(|child| self.path_cost(child.link, plan)).collect();
        self.links.push(fresh.iter().map(|child| child.link).collect());
        self.estimates.clear();
        self.costs.clear();
        (self.ranked, self.blocks) = (0, None);
        self.surplus = (picked as u64 * 256 / fresh.len().max(1) as u64).clamp(256, 512) as usize;
        solutions
    }

    /// Rules out the children that are known to be over `left` moves from the goal. It comes before
    /// the cut-off, so that they take no place from a child that the network thinks less of.
    fn prune(&mut self, left: usize) {
        let problem = &self.problem;
        let Some(table) = problem.pruning().filter(|table| left <= table.depth) else { return };
        let choices = self.choices;
        let pieces = self.states.chunks(PIECE).zip(self.costs.chunks_mut(PIECE * choices));
        parallel::map(pieces, |(states, costs)| {
            for (state, costs) in states.iter().zip(costs.chunks_exact_mut(choices)) {
                for (choice, cost) in costs.iter_mut().enumerate() {
                    let child = problem.fingerprint(&problem.child(state, choice));
                    if table.distance(child).is_none_or(|distance| distance > left) {
                        *cost = NEVER;
                    }
                }
            }
        });
    }

    fn split(&self, link: Link) -> (usize, usize) {
        ((link / self.choices as Link) as usize, (link % self.choices as Link) as usize)
    }

    fn path_cost(&self, link: Link, plan: &Plan) -> PathCost {
        let (parent, choice) = self.split(link);
        let own = self.costs[link as usize].saturating_sub(self.estimates[parent].shared);
        let carried = (own / plan.carry.1).saturating_mul(plan.carry.0);
        let changed = carried.saturating_add(plan.change_of_end);
        if choice < self.problem.moves() { [carried, changed] } else { [changed, carried] }
    }

    /// The key below which about `count` children lie, judged from an even sample of them.
    fn cutoff(&self, count: usize) -> Priority {
        // Coprime to the number of choices, so that the sample visits every one.
        let mut stride = self.costs.len() / self.sample / 6 * 6 + 1;
        while (2..=self.choices)
            .any(|by| self.choices.is_multiple_of(by) && stride.is_multiple_of(by))
        {
            stride += 1;
        }
        // Counting costs in bands finds the one band whose keys need comparing.
        let mut bands = [0u32; 1 << 12];
        self.costs.iter().step_by(stride).for_each(|&cost| bands[usize::from(cost >> 4)] += 1);
        let mut place = count / stride;
        for (band, size) in (0..).zip(bands) {
            if place < size as usize {
                let sample = self.costs.iter().enumerate().step_by(stride);
                let within = sample.filter(|&(_, cost)| cost >> 4 == band);
                let mut keys: Vec<Priority> =
                    within.map(|(link, &cost)| Priority::new(cost, link)).collect();
                return Priority::ALL.min(*keys.select_nth_unstable(place).1);
            }
            place -= size as usize;
        }
        Priority::ALL
    }

    /// The children below the cut-off among some costs, of which the first has the link `first`.
    fn expand(&self, costs: &[u16], first: usize, cutoff: Priority) -> Expansion<P::State> {
        let problem = &self.problem;
        let mut children = Vec::with_capacity(costs.len() / self.choices * 2);
        for (costs, first) in costs.as_chunks::<LANES>().0.iter().zip((first..).step_by(LANES)) {
            // A mask first, which vectorises: most children are far above the cut-off.
            let is_near = |lane: usize| u32::from(costs[lane] <= cutoff.cost()) << lane;
            let mut near = (0..LANES).fold(0, |mask, lane| mask | is_near(lane));
            while near != 0 {
                let lane = near.trailing_zeros() as usize;
                near &= near - 1;
                if costs[lane] < cutoff.cost() || Priority::new(costs[lane], first + lane) < cutoff
                {
                    let link = (first + lane) as Link;
                    let (parent, choice) = self.split(link);
                    let state = problem.child(&self.states[parent], choice);
                    children.push(Child { state, link, fingerprint: problem.fingerprint(&state) });
                }
            }
        }
        let solutions = self.take_solved(&mut children);
        let mut shards = std::array::from_fn(|_| Vec::with_capacity(children.len() / SHARDS + 32));
        for child in children {
            let fingerprint = problem.class(&child.state, child.fingerprint);
            shards[shard_of(fingerprint)].push(Child { fingerprint, ..child });
        }
        (shards, solutions)
    }

    /// The solutions that some children give. Going on from those children would only find the
    /// same again, so they are removed, unless the search began that close and has no others.
    fn take_solved(&self, children: &mut Vec<Child<P::State>>) -> Vec<Vec<usize>> {
        let (problem, mut solutions) = (&self.problem, Vec::new());
        let endgame = problem.endgame().filter(|_| self.uses_endgame);
        let began_close = last_moves(problem, endgame, problem.start()).is_some();
        children.retain(|child| {
            let is_close = endgame.is_none_or(|table| table.distance(child.fingerprint).is_some());
            let Some(middle) =
                is_close.then(|| last_moves(problem, endgame, child.state)).flatten()
            else {
                return true;
            };
            solutions.push(self.surround(middle, child.link));
            began_close
        });
        solutions
    }

    /// Extends a child's solution, link by link, to one of the start.
    fn surround(&self, mut solution: Vec<usize>, mut link: Link) -> Vec<usize> {
        let (mut levels, moves) = (self.links.iter().rev(), self.problem.moves());
        loop {
            let (parent, choice) = self.split(link);
            solution.insert(if choice < moves { 0 } else { solution.len() }, choice % moves);
            match levels.next() {
                Some(level) => link = level[parent],
                None => return solution,
            }
        }
    }
}

/// The way to the goal from a state that is there already, or in the endgame table.
pub fn last_moves<P: Problem>(
    problem: &P,
    endgame: Option<&Endgame>,
    state: P::State,
) -> Option<Vec<usize>> {
    match endgame {
        Some(table) => problem.look_up(table, state),
        None => problem.is_goal(&state).then(Vec::new),
    }
}

#[inline]
fn charge((costs, path_cost): (&mut [u16], u16)) {
    for cost in costs {
        *cost = cost.saturating_add(path_cost).min(NEVER - 1).max(*cost);
    }
}

/// Middle bits, since the hash table uses both ends of a fingerprint.
fn shard_of(fingerprint: u64) -> usize {
    (fingerprint >> 40) as usize % SHARDS
}

/// A child's cost, then a scattering of its link. That breaks ties evenly, so the beam keeps to its
/// width even when a network gives every child the same cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority(u32);

impl Priority {
    /// Above every child but those that are never taken.
    const ALL: Priority = Priority((NEVER as u32) << 16);

    fn new(cost: u16, link: usize) -> Priority {
        let scattered = (link as u32).wrapping_mul(0x9E37_79B1);
        Priority(
            u32::from(cost) << 16 | (scattered ^ scattered >> 15).wrapping_mul(0x85EB_CA6B) >> 16,
        )
    }

    fn cost(self) -> u16 {
        (self.0 >> 16) as u16
    }
}

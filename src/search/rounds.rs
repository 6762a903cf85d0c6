//! The anytime search: ever wider rounds, each looking for something shorter than the best so far.
//!
//! A round goes through the stages in turn. Several of a stage's solutions go on to the next, and
//! the shortest total wins.

use super::plan::Round;
use super::shortlist::{Origin, Shortlist};
use super::stage::Run;
use super::{Effort, End, Plan, Pool, Pose, Position, Progress, SharedStage, UNIT};

/// A beam for detours collects this many times the usual solutions. Most are soon passed over.
const DETOURS_EACH: usize = 30;

/// A position from which a stage can begin.
#[derive(Clone)]
struct Start<Z: Position> {
    /// Those of the stages before.
    moves: Vec<Z::Move>,
    origin: Origin<Z::Move>,
    position: Z,
    fingerprint: u64,
    /// The expected length at the end of the stage, in `UNIT`s.
    promise: i32,
}

impl<Z: Position> Start<Z> {
    fn followed_by(&self, step: &[Z::Move]) -> Origin<Z::Move> {
        let mut origin = self.origin.clone();
        origin.steps.push(step.to_vec());
        origin
    }
}

/// One beam that a round has to run.
struct Job<Z: Position> {
    start: Start<Z>,
    width: usize,
    takes_detours: bool,
}

/// A beam for each start, last first.
fn jobs<'a, Z: Position>(
    starts: impl DoubleEndedIterator<Item = &'a Start<Z>>,
    width: usize,
) -> Vec<Job<Z>> {
    starts.rev().map(|start| Job { start: start.clone(), width, takes_detours: false }).collect()
}

pub struct Search<Z: Position> {
    stages: Vec<SharedStage<Z>>,
    /// The first stage's. Later stages bring their own constants, and share its widths.
    plan: Plan,
    /// For each stage, the most promising first. They are kept from round to round.
    starts: Vec<Vec<Start<Z>>>,
    round: usize,
    stage: usize,
    /// What this stage has yet to run in this round, last first.
    waiting: Vec<Job<Z>>,
    running: Option<(Job<Z>, Box<dyn Run<Z>>)>,
    found: Shortlist<Z>,
    /// Of the runs that are over.
    nodes: u64,
    progress: Progress,
    end: Option<End>,
}

impl<Z: Position> Search<Z> {
    /// `None` if the first stage cannot begin from this position.
    pub fn new(stages: &[SharedStage<Z>], position: Z, plan: Plan) -> Option<Search<Z>> {
        Search::of_several(stages, &[position], plan)
    }

    /// Looks for the shortest solutions of any of the positions. Each gets beams of the full width.
    pub fn of_several(stages: &[SharedStage<Z>], positions: &[Z], plan: Plan) -> Option<Search<Z>> {
        let mut starts = vec![Vec::new(); stages.len()];
        for (place, &position) in positions.iter().enumerate() {
            let fingerprint = stages.first()?.fingerprint(&position)?;
            let origin = Origin { position: place, steps: Vec::new() };
            starts[0].push(Start { moves: Vec::new(), origin, position, fingerprint, promise: 0 });
        }
        let mut search = Search {
            stages: stages.to_vec(),
            found: Shortlist::new(plan.solutions),
            plan,
            starts,
            round: 0,
            stage: 0,
            waiting: Vec::new(),
            running: None,
            nodes: 0,
            progress: Progress::default(),
            end: None,
        };
        search.begin_round();
        Some(search)
    }

    /// The shortest distinct solutions so far, shortest first. Each has been applied and checked.
    pub fn solutions(&self) -> &[Vec<Z::Move>] {
        self.found.solutions()
    }

    /// One for each of `solutions`.
    pub fn origins(&self) -> &[Origin<Z::Move>] {
        self.found.origins()
    }

    /// Network evaluations so far, in every stage.
    pub fn nodes(&self) -> u64 {
        self.nodes + self.running.as_ref().map_or(0, |(_, run)| run.outcome().nodes)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Does a few milliseconds' work. Once it gives an end, it gives that for ever.
    pub fn step(&mut self, pool: &mut Pool) -> Option<End> {
        if self.end.is_some() {
            return self.end;
        }
        if let Some((job, run)) = self.running.take() {
            self.advance(job, run, pool);
        } else if let Some(job) = self.waiting.pop() {
            self.begin_job(job);
        } else if self.is_last_stage() {
            self.round += 1;
            self.begin_round();
        } else {
            self.hand_over();
        }
        self.end
    }

    /// Steps to the end, with no helpers.
    pub fn finish(&mut self) -> End {
        loop {
            if let Some(end) = self.step(&mut Pool::default()) {
                return end;
            }
        }
    }

    fn is_last_stage(&self) -> bool {
        self.stage + 1 == self.stages.len()
    }

    fn begin_round(&mut self) {
        let (plan, length) = (&mut self.plan, self.found.to_beat());
        let is_needed = |round: &Round| length.is_none_or(|length| length > round.content_with);
        self.round += plan.rounds[self.round..].iter().take_while(|it| !is_needed(it)).count();
        let is_spent = length.is_none() && self.nodes >= plan.budget;
        let widening = plan.widening.filter(|_| length.is_none() && !is_spent);
        if let Some(times) = widening.filter(|_| self.round == plan.rounds.len()) {
            // No wider than the rest of the budget can take, and no use unless it is wider.
            let affordable =
                ((plan.budget - self.nodes) / Plan::LEVELS).min(Plan::MAX_WIDTH as u64);
            let last = plan.rounds.last().map_or(1, |round| round.width);
            let width = last.saturating_mul(times).min(affordable as usize);
            plan.rounds.extend((width > last).then_some(Round { width, content_with: 0 }));
        }
        match plan.rounds.get(self.round).filter(|_| !is_spent) {
            Some(&Round { width, .. }) => {
                (self.stage, self.waiting) = (0, jobs(self.starts[0].iter(), width));
            }
            None => self.conclude(),
        }
    }

    fn conclude(&mut self) {
        self.end = Some(if self.solutions().is_empty() { End::GaveUp } else { End::Complete });
    }

    /// The constants of the stage at work, within the limits of the whole search.
    fn stage_plan(&self) -> Plan {
        if self.stage == 0 {
            return self.plan.clone();
        }
        let Plan { solutions, memory, budget, .. } = self.plan;
        Plan { solutions, memory, budget, ..self.stages[self.stage].plan(Effort::Fast) }
    }

    /// The fewest moves in which this stage's goal has been reached from a start, in any round.
    fn shortest_way_on(&self, start: &Start<Z>) -> Option<usize> {
        let onward = self.starts[self.stage + 1].iter().map(|next| next.moves.len());
        Some(onward.min()?.saturating_sub(start.moves.len()))
    }

    fn begin_job(&mut self, job: Job<Z>) {
        let mut plan = self.stage_plan();
        let is_content = self.found.to_beat().is_some();
        plan.budget = if is_content { u64::MAX } else { plan.budget.saturating_sub(self.nodes) };
        if !self.is_last_stage() {
            plan.solutions = plan.handover.collected;
            let shortest = self.shortest_way_on(&job.start);
            plan.longest = shortest.map_or(plan.longest, |it| it + plan.handover.slack);
            if job.takes_detours {
                plan.solutions *= DETOURS_EACH;
                (plan.longest, plan.narrows_below) = (plan.handover.light.max(plan.longest + 2), 0);
            }
        }
        if let Some(most) = self.plan.max_length {
            let made = self.stages[self.stage].length(&job.start.moves);
            plan.longest = plan.longest.min(most.saturating_sub(made));
        }
        // Later stages get new starts from the first, so only that need be seen anew.
        let round = if self.stage == 0 { self.round } else { 0 };
        let pose = Pose { round, takes_detours: job.takes_detours };
        match self.stages[self.stage].search(&job.start.position, pose, job.width, plan) {
            Some(run) => self.running = Some((job, run)),
            None => self.end = Some(End::OutOfMemory),
        }
    }

    fn advance(&mut self, job: Job<Z>, mut run: Box<dyn Run<Z>>, pool: &mut Pool) {
        let (stage, is_last) = (self.stage, self.is_last_stage());
        if let Some(length) = self.found.to_beat().filter(|_| is_last) {
            run.beat(length.saturating_sub(self.stages[stage].length(&job.start.moves)));
        }
        // Before the last stage, the first level that gives any solutions gives the shortest. A
        // goal that has been reached already takes no move.
        let collects = !is_last && !job.takes_detours;
        let slack = if collects { self.stage_plan().handover.slack } else { 0 };
        let is_enough = |solutions: &[Vec<_>]| {
            collects && solutions.first().is_some_and(|first| slack == 0 || first.is_empty())
        };
        if let Some(shortest) = run.outcome().solutions.first().map(Vec::len).filter(|_| slack > 0)
        {
            run.beat(shortest + slack + 1);
        }
        if !is_enough(run.outcome().solutions) {
            run.step(pool, stage);
        }
        let outcome = run.outcome();
        if outcome.progress.width > 0 {
            let (round, rounds) = (self.round, self.plan.rounds.len());
            self.progress = Progress { stage, round, rounds, ..outcome.progress };
        }
        if is_last {
            outcome.solutions.iter().for_each(|moves| self.offer(&job.start, moves));
        }
        let is_alone = self.stages.len() == 1 && self.starts[0].len() == 1;
        let is_proven = outcome.is_over && outcome.is_exhaustive && is_alone;
        let is_content = self.plan.max_length.is_some() && self.found.to_beat().is_some();
        if is_proven || is_content || self.solutions().first().is_some_and(Vec::is_empty) {
            self.conclude();
        }
        if outcome.is_over || is_enough(outcome.solutions) {
            self.nodes += outcome.nodes;
            if !is_last {
                self.collect(job, outcome.solutions);
            }
        } else {
            self.running = Some((job, run));
        }
    }

    fn offer(&mut self, start: &Start<Z>, last: &[Z::Move]) {
        let (place, stage) = (start.origin.position, &self.stages[self.stage]);
        let position = self.starts[0][place].position;
        let moves = position.simplified([&start.moves, last].concat());
        let length = stage.length(&moves);
        let is_wanted = self.plan.max_length.is_none_or(|most| length <= most);
        let is_new = self.found.would_keep(&moves, length, place);
        if is_wanted && is_new && stage.is_reached(&position.after(&moves)) {
            self.found.offer(moves, length, start.followed_by(last));
        }
    }

    /// Asks the next stage how much work each of a run's solutions leaves it.
    fn collect(&mut self, job: Job<Z>, solutions: &[Vec<Z::Move>]) {
        let (next, starts) = (&self.stages[self.stage + 1], &mut self.starts[self.stage + 1]);
        for solution in solutions {
            let moves = [&job.start.moves[..], solution].concat();
            let position = job.start.position.after(solution);
            let Some(fingerprint) = next.fingerprint(&position) else { continue };
            let is_as_good = |known: &Start<Z>| {
                known.fingerprint == fingerprint && known.moves.len() <= moves.len()
            };
            if !starts.iter().any(is_as_good)
                && let Some((left, nodes)) = next.moves_left(&position)
            {
                let promise = moves.len() as i32 * UNIT + left;
                let origin = job.start.followed_by(solution);
                starts.push(Start { moves, origin, position, fingerprint, promise });
                self.nodes += nodes;
            }
        }
        starts.sort_by_key(|start| start.promise);
        let light = 1..=self.stage_plan().handover.light;
        let is_light = self.shortest_way_on(&job.start).is_some_and(|it| light.contains(&it));
        if is_light && !job.takes_detours {
            self.waiting.push(Job { takes_detours: true, ..job });
        }
    }

    /// Moves on to the next stage, with the most promising of its starts.
    fn hand_over(&mut self) {
        let (handover, wanted) = (self.stage_plan().handover, self.plan.solutions);
        self.stage += 1;
        let starts = &self.starts[self.stage];
        let limit = starts.first().map_or(0, |best| best.promise + handover.margin);
        let shared = self.plan.rounds[self.round].width as u64 * handover.share.0 as u64;
        let shared = (shared / handover.share.1 as u64).clamp(1, Plan::MAX_WIDTH as u64) as usize;
        let affordable = shared.checked_div(handover.least_width).unwrap_or(usize::MAX);
        let chosen = starts.iter().take(handover.carried.min(affordable).max(wanted));
        let chosen = chosen.filter(|start| wanted > 1 || start.promise <= limit);
        self.waiting = jobs(chosen.clone(), shared.div_ceil(chosen.count().max(1)));
    }
}

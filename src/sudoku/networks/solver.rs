//! The three methods, as one state machine.

use serde::{Deserialize, Serialize};

use super::rollout::{Belief, Rollout};
use super::{Graph, SudokuModel};
use crate::sudoku::{
    Backtracker, Candidate, GUESS_LIMIT, Grid, SearchStatus, Size, Verdict, check,
};

/// The most steps in `one-pass`, and in the first run of `stepwise`.
pub const STEP_LIMIT: usize = 4096;
/// The most steps in each later run of `stepwise`.
const RERUN_LIMIT: usize = 96;
/// The most steps before each guess of `search`.
const GUESS_STEPS: usize = 48;
/// After updating this many nodes, `search` goes on without the network.
const SEARCH_UPDATES: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
pub enum SudokuMethod {
    /// One run of the network, of up to 4,096 steps
    OnePass,
    /// Fill the most confident cell and run again, never going back
    Stepwise,
    /// Backtracking with constraint propagation, ordered by the network
    Search,
}

impl SudokuMethod {
    pub const ALL: [SudokuMethod; 3] =
        [SudokuMethod::OnePass, SudokuMethod::Stepwise, SudokuMethod::Search];

    pub fn name(self) -> &'static str {
        ["one-pass", "stepwise", "search"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub grid: Grid,
    /// The exact checker's word, unless it reached its limit.
    pub unique: Option<bool>,
    /// Digits that `search` placed without being forced to, right or wrong.
    pub guesses: u64,
}

impl Solved {
    pub fn uniqueness(&self) -> &'static str {
        match self.unique {
            Some(true) => "This is the only solution.",
            Some(false) => "The puzzle has more than one solution, and this is one of them.",
            None => {
                "The checker could not tell within its limit whether there are other solutions."
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error("The clues clash: {0}.")]
    Conflict(String),
    #[error("This puzzle has no solution.")]
    NoSolution,
    #[error("The network found no solution by the {} method. Try the search method.", .0.name())]
    NotFound(SudokuMethod),
    #[error(
        "The search stopped at its limit of {GUESS_LIMIT} guesses. The puzzle may still have a solution."
    )]
    OutOfGuesses,
    #[error("This network takes only 9×9 puzzles, not {0}.")]
    OtherSize(Size),
}

impl Failure {
    /// Names the first few clashes of a grid that has any.
    pub fn conflict_in(grid: &Grid) -> Option<Failure> {
        const NAMED: usize = 4;
        let mut conflicts = grid.conflicts();
        let mut named: Vec<_> =
            conflicts.by_ref().take(NAMED).map(|clash| clash.to_string()).collect();
        named.extend(
            Some(conflicts.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
        );
        (!named.is_empty()).then(|| Failure::Conflict(named.join("; ")))
    }
}

pub type Outcome = Result<Solved, Failure>;

pub fn solve(model: &SudokuModel, puzzle: &Grid, method: SudokuMethod) -> Outcome {
    SudokuSolver::new(model, puzzle, method)?.finish(model)
}

pub struct SudokuSolver {
    puzzle: Grid,
    method: SudokuMethod,
    unique: Option<bool>,
    rollout: Rollout,
    filled: Grid,
    /// The network's belief in each digit as it was placed; 1 for a clue or a forced digit.
    confidence: Vec<f32>,
    search: Option<Backtracker>,
    updates: usize,
}

impl SudokuSolver {
    /// The checker only counts the solutions. No method sees what it found.
    pub fn new(
        model: &SudokuModel,
        puzzle: &Grid,
        method: SudokuMethod,
    ) -> Result<SudokuSolver, Failure> {
        if !model.fits(puzzle.size()) {
            return Err(Failure::OtherSize(puzzle.size()));
        }
        let unique = match check(puzzle) {
            Verdict::None => {
                return Err(Failure::conflict_in(puzzle).unwrap_or(Failure::NoSolution));
            }
            Verdict::Unique(_) => Some(true),
            Verdict::Several(..) => Some(false),
            Verdict::Undecided(_) => None,
        };
        Ok(SudokuSolver { unique, ..SudokuSolver::unchecked(puzzle, method) })
    }

    /// Leaves out the checker, as a benchmark of the method alone must.
    pub fn unchecked(puzzle: &Grid, method: SudokuMethod) -> SudokuSolver {
        let search = (method == SudokuMethod::Search).then(|| Backtracker::new(puzzle));
        let graph = search.as_ref().map_or_else(|| Graph::new(puzzle), graph_of);
        let (filled, confidence) = (graph.filled().clone(), vec![1.0; puzzle.size().cells()]);
        SudokuSolver {
            puzzle: puzzle.clone(),
            method,
            unique: None,
            rollout: Rollout::new(graph),
            filled,
            confidence,
            search,
            updates: 0,
        }
    }

    /// The clues and the digits placed so far.
    pub fn filled(&self) -> &Grid {
        &self.filled
    }

    pub fn confidence(&self) -> &[f32] {
        &self.confidence
    }

    pub fn beliefs(&self) -> Vec<Belief> {
        self.rollout.beliefs()
    }

    pub fn network_steps(&self) -> usize {
        self.rollout.age()
    }

    pub fn guesses(&self) -> u64 {
        self.search.as_ref().map_or(0, Backtracker::guesses)
    }

    pub fn finish(&mut self, model: &SudokuModel) -> Outcome {
        loop {
            if let Some(outcome) = self.step(model) {
                return outcome;
            }
        }
    }

    /// Takes one step of the network, or places a digit. Stop once it gives an outcome.
    pub fn step(&mut self, model: &SudokuModel) -> Option<Outcome> {
        if self.filled.blanks().next().is_none() && self.filled.solves(&self.puzzle) {
            return Some(Ok(Solved {
                grid: self.filled.clone(),
                unique: self.unique,
                guesses: self.guesses(),
            }));
        }
        let limit = match &self.search {
            Some(search) if search.status() == SearchStatus::Exhausted => {
                return Some(Err(Failure::NoSolution));
            }
            Some(_) if self.updates >= SEARCH_UPDATES => {
                return self.search_plainly().err().map(Err);
            }
            Some(_) => GUESS_STEPS,
            None if !self.rollout.graph().is_viable() => {
                return Some(Err(Failure::NotFound(self.method)));
            }
            None if self.filled == self.puzzle => STEP_LIMIT,
            None => RERUN_LIMIT,
        };
        if !self.rollout.is_over(model, limit) {
            self.rollout.advance(model);
            self.updates += self.rollout.graph().nodes().len();
            return None;
        }
        let placed = match self.method {
            SudokuMethod::OnePass => self.fill_all(),
            SudokuMethod::Stepwise => self.fill_one(),
            SudokuMethod::Search => self.guess(),
        };
        placed.is_none().then_some(Err(Failure::NotFound(self.method)))
    }

    fn fill(&mut self, Belief { candidate, probability }: Belief) {
        self.filled.set(candidate.cell(), candidate.digit());
        self.confidence[candidate.cell()] = probability;
    }

    fn fill_all(&mut self) -> Option<()> {
        let solution = self.rollout.solution()?.clone();
        let chosen =
            self.rollout.beliefs().into_iter().filter(|belief| holds(&solution, belief.candidate));
        chosen.for_each(|belief| self.fill(belief));
        Some(())
    }

    fn fill_one(&mut self) -> Option<()> {
        self.fill(self.most_confident(|_| true)?);
        self.rollout.move_to(Graph::new(&self.filled));
        Some(())
    }

    /// Guesses the network's favourite in the constraint that the plain search would split.
    fn guess(&mut self) -> Option<()> {
        let search = self.search.as_ref()?;
        let options: Vec<_> = search.board().candidates(search.tightest()).collect();
        let guess = self.most_confident(|candidate| options.contains(&candidate))?;
        let search = self.search.as_mut()?;
        search.guess(guess.candidate);
        self.confidence[guess.candidate.cell()] = guess.probability;
        let standing: Vec<_> = search.standing().map(Candidate::cell).collect();
        let forced =
            self.confidence.iter_mut().enumerate().filter(|(cell, _)| !standing.contains(cell));
        forced.for_each(|(_, confidence)| *confidence = 1.0);
        self.rollout.move_to(graph_of(search));
        self.filled = self.rollout.graph().filled().clone();
        Some(())
    }

    fn search_plainly(&mut self) -> Result<(), Failure> {
        const GUESSES_AT_ONCE: u64 = 1000;
        let search = self.search.as_mut().filter(|search| search.guesses() < GUESS_LIMIT);
        let search = search.ok_or(Failure::OutOfGuesses)?;
        search.run(GUESS_LIMIT.min(search.guesses() + GUESSES_AT_ONCE));
        self.filled = search.board().grid();
        self.confidence.fill(1.0);
        Ok(())
    }

    fn most_confident(&self, is_option: impl Fn(Candidate) -> bool) -> Option<Belief> {
        let agrees =
            |candidate| self.rollout.solution().is_none_or(|solution| holds(solution, candidate));
        let beliefs = self.rollout.conclusions().into_iter().rev();
        let options =
            beliefs.filter(|belief| agrees(belief.candidate) && is_option(belief.candidate));
        options.max_by(|a, b| a.probability.total_cmp(&b.probability))
    }
}

fn holds(grid: &Grid, candidate: Candidate) -> bool {
    grid.digits()[candidate.cell()] == candidate.digit()
}

fn graph_of(search: &Backtracker) -> Graph {
    Graph::of_board(search.board(), search.board().grid())
}

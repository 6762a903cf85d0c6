//! Backtracking with constraint propagation, and the exact checker built on it.

use serde::{Deserialize, Serialize};

use super::board::Contradiction;
use super::{Board, Candidate, Grid};

/// The checker gives up after this many guesses.
pub const GUESS_LIMIT: u64 = 1_000_000;

/// Dead ends before the first restart. Each restart allows half as many again, so the search
/// stays complete, yet one bad early guess on a sparse grid cannot trap it.
const FIRST_PATIENCE: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStatus {
    /// Propagation has stalled, and the board needs a guess.
    Open,
    Solved,
    /// No (further) solution exists.
    Exhausted,
}

/// A depth-first search whose caller picks each guess.
#[derive(Clone, Debug)]
pub struct Backtracker {
    board: Board,
    status: SearchStatus,
    /// Each standing guess, with the board before it.
    trail: Vec<(Board, Candidate)>,
    /// How often each constraint has failed, plus one.
    failures: Vec<u32>,
    guesses: u64,
    dead_ends: u64,
    patience: u64,
}

impl Backtracker {
    pub fn new(puzzle: &Grid) -> Backtracker {
        let mut board = Board::new(puzzle);
        let outcome = board.propagate();
        let mut search = Backtracker {
            failures: vec![1; board.counts().count()],
            board,
            status: SearchStatus::Open,
            trail: Vec::new(),
            guesses: 0,
            dead_ends: 0,
            patience: FIRST_PATIENCE,
        };
        search.recover(outcome);
        search
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> SearchStatus {
        self.status
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The guesses that still stand, oldest first.
    pub fn standing(&self) -> impl ExactSizeIterator<Item = Candidate> {
        self.trail.iter().map(|&(_, guess)| guess)
    }

    /// Places an open candidate. If that fails, takes guesses back until the board holds again.
    pub fn guess(&mut self, candidate: Candidate) {
        self.guesses += 1;
        self.trail.push((self.board.clone(), candidate));
        let outcome = self.board.place(candidate);
        self.recover(outcome);
    }

    /// Rules a candidate out before any guess is made.
    pub fn forbid(&mut self, candidate: Candidate) {
        if self.status != SearchStatus::Exhausted && self.board.allows(candidate) {
            let outcome = self.board.forbid(candidate);
            self.recover(outcome);
        }
    }

    /// Takes back every guess, keeping what was proved without one.
    pub fn restart(&mut self) {
        if let Some((root, _)) = self.trail.drain(..).next() {
            (self.board, self.status) = (root, SearchStatus::Open);
        }
    }

    /// The open constraint with the fewest candidates for its failures (the dom/wdeg rule of
    /// Boussemart et al., 2004).
    pub fn tightest(&self) -> usize {
        let (mut best, mut best_count, mut best_failures) = (0, 1, 0);
        for (constraint, (count, &failures)) in self.board.counts().zip(&self.failures).enumerate()
        {
            let (count, failures) = (u64::from(count), u64::from(failures));
            if count > 1 && count * best_failures < best_count * failures {
                (best, best_count, best_failures) = (constraint, count, failures);
            }
        }
        best
    }

    /// Guesses without a network: the first candidate of the tightest constraint.
    pub fn guess_plainly(&mut self) {
        if self.dead_ends >= self.patience {
            (self.dead_ends, self.patience) = (0, self.patience + self.patience / 2);
            self.restart();
        }
        let first = self.board.candidates(self.tightest()).next();
        self.guess(first.expect("an open board has an open constraint"));
    }

    /// Guesses plainly until the search ends or has made `limit` guesses in all.
    pub fn run(&mut self, limit: u64) -> SearchStatus {
        while self.status == SearchStatus::Open && self.guesses < limit {
            self.guess_plainly();
        }
        self.status
    }

    fn recover(&mut self, mut outcome: Result<(), Contradiction>) {
        while let Err(Contradiction(constraint)) = outcome {
            self.failures[constraint] += 1;
            self.dead_ends += 1;
            let Some((board, guess)) = self.trail.pop() else {
                self.status = SearchStatus::Exhausted;
                return;
            };
            self.board = board;
            outcome = self.board.forbid(guess);
        }
        let open = self.board.counts().take(self.board.size().cells()).any(|count| count > 1);
        self.status = if open { SearchStatus::Open } else { SearchStatus::Solved };
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    None,
    Unique(Grid),
    /// Two of the solutions.
    Several(Grid, Grid),
    /// The checker reached its limit, having found this solution or none.
    Undecided(Option<Grid>),
}

/// Counts solutions, up to two.
pub fn check(puzzle: &Grid) -> Verdict {
    check_within(puzzle, GUESS_LIMIT)
}

pub fn check_within(puzzle: &Grid, limit: u64) -> Verdict {
    let mut search = Backtracker::new(puzzle);
    let mut first: Option<Grid> = None;
    loop {
        match (search.run(limit), first.take()) {
            (SearchStatus::Open, found) => return Verdict::Undecided(found),
            (SearchStatus::Exhausted, found) => {
                return found.map_or(Verdict::None, Verdict::Unique);
            }
            (SearchStatus::Solved, found) => {
                let solution = search.board.grid();
                // A restart can lead to the same solution again.
                if let Some(other) = found.filter(|other| *other != solution) {
                    return Verdict::Several(other, solution);
                }
                first = Some(solution);
                search.recover(Err(Contradiction(0)));
            }
        }
    }
}

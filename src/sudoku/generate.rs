//! Random puzzles with exactly one solution.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::exact::check_within;
use super::{Backtracker, Board, Candidate, Grid, SearchStatus, Size, Verdict};
use crate::random::Random;

/// A clue stays if proving it needless takes more guesses than this. It bounds the time for
/// 16×16, and all but never binds on smaller grids.
fn proof_limit(size: Size) -> u64 {
    if size == Size::Sixteen { 30 } else { 2_000 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
pub enum Difficulty {
    /// Singles solve it, from 30 to 37 clues on 9×9
    Easy,
    /// Singles solve it, but would not with any clue removed
    Medium,
    /// Singles stall, and no clue is to spare (but singles solve every 4×4)
    Hard,
    /// A hard puzzle, changed clue by clue so that singles stall earlier
    Expert,
}

impl Difficulty {
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// Clues and their only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Grid,
    pub solution: Grid,
}

pub fn puzzle(size: Size, difficulty: Difficulty, random: &mut Random) -> Puzzle {
    loop {
        let Some(solution) = random_solution(&Grid::empty(size), random) else { continue };
        let mut puzzle = Puzzle { clues: solution.clone(), solution };
        match difficulty {
            Difficulty::Easy => {
                let clues = random.random_range(30..=37) * size.cells() / 81;
                puzzle.dig(clues, random, |clues, _| hardness(clues) == 0);
            }
            Difficulty::Medium => puzzle.dig(0, random, |clues, _| hardness(clues) == 0),
            Difficulty::Hard | Difficulty::Expert => {
                puzzle.dig(0, random, is_implied);
                if size != Size::Four && hardness(&puzzle.clues) == 0 {
                    continue;
                }
            }
        }
        if difficulty == Difficulty::Expert {
            puzzle.harden(if size == Size::Sixteen { 8 } else { 150 }, random);
        }
        return puzzle;
    }
}

/// The candidates still open when singles stall: 0 for an easy puzzle, 200 or more for the
/// hardest 9×9.
pub fn hardness(clues: &Grid) -> u32 {
    let mut board = Board::new(clues);
    board.propagate().map_or(0, |()| board.open_candidates())
}

impl Puzzle {
    /// Tries `rounds` small changes, keeping each that leaves the puzzle at least as hard.
    pub fn harden(&mut self, rounds: usize, random: &mut Random) {
        let mut best = hardness(&self.clues);
        for _ in 0..rounds {
            let Some(variant) = self.variant(random) else { continue };
            let score = hardness(&variant.clues);
            if score >= best {
                (*self, best) = (variant, score);
            }
        }
    }

    /// Drops a clue, picks any solution of the rest, and adds clues until it is the only one.
    fn variant(&self, random: &mut Random) -> Option<Puzzle> {
        let mut clues = self.clues.clone();
        clues.set(*self.clues.clues().collect::<Vec<_>>().choose(random)?, 0);
        let solution = random_solution(&clues, random)?;
        loop {
            let (a, b) = match check_within(&clues, 4 * proof_limit(clues.size())) {
                Verdict::Unique(_) => break,
                Verdict::Several(a, b) => (a, b),
                Verdict::None | Verdict::Undecided(_) => return None,
            };
            let differing: Vec<_> =
                clues.blanks().filter(|&cell| a.digits()[cell] != b.digits()[cell]).collect();
            let &cell = differing.choose(random)?;
            clues.set(cell, solution.digits()[cell]);
        }
        let mut variant = Puzzle { clues, solution };
        variant.dig(0, random, is_implied);
        Some(variant)
    }

    /// Removes clues in random order, down to `floor`, where `needless` agrees.
    fn dig(
        &mut self,
        floor: usize,
        random: &mut Random,
        needless: impl Fn(&Grid, Candidate) -> bool,
    ) {
        let mut cells: Vec<_> = self.clues.clues().collect();
        cells.shuffle(random);
        let mut left = cells.len();
        for cell in cells {
            if left <= floor {
                break;
            }
            let digit = self.clues.digits()[cell];
            self.clues.set(cell, 0);
            if needless(&self.clues, Candidate::new(cell, digit)) {
                left -= 1;
            } else {
                self.clues.set(cell, digit);
            }
        }
    }
}

/// Whether every solution of `clues` holds the candidate.
fn is_implied(clues: &Grid, candidate: Candidate) -> bool {
    let mut search = Backtracker::new(clues);
    search.forbid(candidate);
    search.run(proof_limit(clues.size())) == SearchStatus::Exhausted
}

/// A solution found by random guesses, unless they lead astray for too long.
fn random_solution(clues: &Grid, random: &mut Random) -> Option<Grid> {
    let mut search = Backtracker::new(clues);
    while search.status() == SearchStatus::Open && search.guesses() < 1_000 {
        let options: Vec<_> = search.board().candidates(search.tightest()).collect();
        search.guess(*options.choose(random)?);
    }
    (search.status() == SearchStatus::Solved).then(|| search.board().grid())
}

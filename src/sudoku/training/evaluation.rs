//! The article's two evaluations: cells right after one pass, and puzzles solved a cell at a time.

use crate::parallel;
use crate::sudoku::Grid;
use crate::sudoku::generate::Puzzle;
use crate::sudoku::networks::article::{Article, DIGITS};
use crate::sudoku::networks::{SudokuMethod, SudokuModel, SudokuSolver};

/// Puzzles that go through the article's networks together.
const BATCH: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub count: usize,
    pub cells: usize,
    pub blanks: usize,
    /// After one pass. The article's networks answer for the clues too, and can get those wrong.
    pub cells_right: usize,
    pub blanks_right: usize,
    /// Puzzles with every blank right after one pass.
    pub one_pass: usize,
    pub stepwise: usize,
    /// Summed over the puzzles that stepwise filling lost: the blanks left at its first mistake.
    pub blanks_at_mistakes: usize,
}

impl Accuracy {
    pub fn add(&mut self, other: Accuracy) {
        self.count += other.count;
        self.cells += other.cells;
        self.blanks += other.blanks;
        self.cells_right += other.cells_right;
        self.blanks_right += other.blanks_right;
        self.one_pass += other.one_pass;
        self.stepwise += other.stepwise;
        self.blanks_at_mistakes += other.blanks_at_mistakes;
    }

    /// `mistake` is the number of blanks left when stepwise filling first went wrong.
    fn of(puzzle: &Puzzle, answer: &Grid, mistake: Option<usize>) -> Accuracy {
        let is_right = |&cell: &usize| answer.digits()[cell] == puzzle.solution.digits()[cell];
        let (cells, blanks) = (answer.size().cells(), puzzle.clues.blanks().count());
        let blanks_right = puzzle.clues.blanks().filter(is_right).count();
        Accuracy {
            count: 1,
            cells,
            blanks,
            cells_right: (0..cells).filter(is_right).count(),
            blanks_right,
            one_pass: usize::from(blanks_right == blanks),
            stepwise: usize::from(mistake.is_none()),
            blanks_at_mistakes: mistake.unwrap_or(0),
        }
    }
}

/// The model must fit every puzzle's size.
pub fn score(model: &SudokuModel, puzzles: &[Puzzle]) -> Accuracy {
    let scores = match model {
        SudokuModel::Article(network) => {
            parallel::map(puzzles.chunks(BATCH), |batch| score_article(network, batch)).concat()
        }
        SudokuModel::Recurrent(..) => {
            parallel::map(puzzles, |puzzle| score_recurrent(model, puzzle))
        }
    };
    let mut total = Accuracy::default();
    scores.into_iter().for_each(|score| total.add(score));
    total
}

/// Stepwise filling opens with the very run that is `one-pass`, so one solve gives both results.
fn score_recurrent(model: &SudokuModel, puzzle: &Puzzle) -> Accuracy {
    let mut solver = SudokuSolver::unchecked(&puzzle.clues, SudokuMethod::Stepwise);
    let mut answer = puzzle.clues.clone();
    let mut beliefs = Vec::new();
    let mistake = loop {
        if solver.filled() == &puzzle.clues {
            beliefs = solver.beliefs();
        }
        let blanks = solver.filled().blanks().count();
        match solver.step(model) {
            Some(Ok(_)) => break None,
            None if puzzle.solution.keeps(solver.filled()) => {}
            _ => break Some(blanks),
        }
    };
    beliefs.sort_by(|a, b| a.probability.total_cmp(&b.probability));
    beliefs.iter().for_each(|belief| answer.set(belief.candidate.cell(), belief.candidate.digit()));
    Accuracy::of(puzzle, &answer, mistake)
}

/// As in the article, nothing is eliminated: the network alone picks the cell and the digit.
fn score_article(network: &Article, puzzles: &[Puzzle]) -> Vec<Accuracy> {
    let mut answers: Vec<Grid> = puzzles.iter().map(|puzzle| puzzle.clues.clone()).collect();
    let mut open: Vec<(usize, Grid)> = answers.iter().cloned().enumerate().collect();
    let mut mistakes = vec![None; puzzles.len()];
    while !open.is_empty() {
        let rows = network.predict(open.iter().map(|(_, grid)| grid));
        let mut rows = rows.values().chunks(rows.columns());
        open.retain_mut(|(index, grid)| {
            let puzzle = &puzzles[*index];
            let favourites: Vec<_> =
                rows.next().unwrap_or_default().chunks(DIGITS).map(favourite).collect();
            if *grid == puzzle.clues {
                favourites
                    .iter()
                    .enumerate()
                    .for_each(|(cell, &(digit, _))| answers[*index].set(cell, digit));
            }
            let Some(cell) =
                grid.blanks().max_by(|&a, &b| favourites[a].1.total_cmp(&favourites[b].1))
            else {
                return false;
            };
            let digit = favourites[cell].0;
            mistakes[*index] =
                (digit != puzzle.solution.digits()[cell]).then(|| grid.blanks().count());
            grid.set(cell, digit);
            mistakes[*index].is_none()
        });
    }
    puzzles
        .iter()
        .zip(answers)
        .zip(mistakes)
        .map(|((puzzle, answer), mistake)| Accuracy::of(puzzle, &answer, mistake))
        .collect()
}

fn favourite(probabilities: &[f32]) -> (u8, f32) {
    (1..=9)
        .zip(probabilities.iter().copied())
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or_default()
}

//! What the page shows of the state.

use super::{Goal, State};
use crate::sudoku::networks::{Failure, SudokuMethod};
use crate::sudoku::{Board, Candidate, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    Clue,
    Hint,
    /// A solve has filled it.
    Filled,
    /// Still blank: the digit is the network's favourite so far.
    Leaning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub role: Role,
    pub digit: u8,
    /// In percent.
    pub confidence: Option<u8>,
    /// A blank's digits, with the network's confidence in each once it has run.
    pub candidates: Vec<(u8, Option<u8>)>,
    pub clashes: bool,
}

impl State {
    /// The puzzle with the digits that a solve has placed so far.
    pub fn shown(&self) -> &Grid {
        self.frame.as_ref().map_or(self.puzzle(), |frame| &frame.filled)
    }

    pub fn cells(&self) -> Vec<Cell> {
        let (shown, board) = (self.shown(), Board::new(self.shown()));
        let cell = |(cell, &digit): (usize, &u8)| {
            let frame = self.frame.as_ref().filter(|frame| digit != 0 || frame.steps > 0);
            let beliefs = frame.map_or(&[][..], |frame| &frame.beliefs[cell]);
            let (role, digit, confidence) = match (self.sheet.hints[cell], beliefs.first()) {
                (Some(confidence), _) => (Role::Hint, digit, Some(confidence)),
                _ if self.puzzle().digits()[cell] != 0 => (Role::Clue, digit, None),
                (_, Some(&(_, confidence))) if digit != 0 => {
                    (Role::Filled, digit, Some(confidence))
                }
                (_, Some(&(favourite, confidence))) => (Role::Leaning, favourite, Some(confidence)),
                (_, None) => (Role::Blank, 0, None),
            };
            let candidates = match role {
                Role::Blank => board
                    .candidates(cell)
                    .map(Candidate::digit)
                    .map(|digit| (digit, None))
                    .collect(),
                Role::Leaning => {
                    beliefs.iter().map(|&(digit, percent)| (digit, Some(percent))).collect()
                }
                _ => Vec::new(),
            };
            Cell { role, digit, confidence, candidates, clashes: false }
        };
        let mut cells: Vec<Cell> = shown.digits().iter().enumerate().map(cell).collect();
        self.puzzle()
            .conflicts()
            .flat_map(|clash| clash.cells)
            .for_each(|cell| cells[cell].clashes = true);
        cells
    }

    pub fn alert(&self) -> Option<String> {
        self.error.clone().or_else(|| Some(Failure::conflict_in(self.puzzle())?.to_string()))
    }

    pub fn status(&self) -> String {
        let (puzzle, outcome) = (self.puzzle(), self.frame.as_ref().map(|frame| &frame.outcome));
        match (&self.notice, self.goal, outcome) {
            (Some(notice), ..) => notice.clone(),
            (_, Some(Goal::Generate), _) => "Making a puzzle…".into(),
            (_, Some(Goal::Hint(_)), _) => "Looking for a hint…".into(),
            (_, Some(_), _) => "Solving…".into(),
            (.., Some(Some(Ok(solved)))) => format!("Solved. {}", solved.uniqueness()),
            (.., Some(Some(Err(_)))) => "The network is stuck.".into(),
            (.., Some(None)) => format!("Paused. Blanks left: {}.", self.shown().blanks().count()),
            _ if puzzle.solves(puzzle) => {
                "Solved. Every cell is filled, and no digits clash.".into()
            }
            _ => match puzzle.clues().count() {
                0 => "Type a puzzle, paste one or generate one.".into(),
                clues => format!(
                    "{}, with {clues} of {} cells filled.",
                    puzzle.size(),
                    puzzle.size().cells()
                ),
            },
        }
    }

    /// The work done so far, once a solve has begun.
    pub fn effort(&self) -> Option<String> {
        let frame = self.frame.as_ref()?;
        let guesses =
            (self.method == SudokuMethod::Search).then(|| format!(" · Guesses: {}", frame.guesses));
        Some(format!("Network steps: {}{}", frame.steps, guesses.unwrap_or_default()))
    }
}

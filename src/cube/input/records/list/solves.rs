//! Tells the lines of a solve from the scramble above them, and from the next one.

use super::{Last, MOST_LINES};
use crate::cube::Stickers;
use crate::cube::input::records::{Found, Record, Records};
use crate::cube::input::subject::Cubes;
use crate::cube::input::{Entry, decoration, notation};
use crate::text::fields;

/// What comments in a reconstruction call its stages.
const STAGES: [&str; 16] = [
    "inspection",
    "cross",
    "xcross",
    "pair",
    "oll",
    "pll",
    "zbll",
    "coll",
    "auf",
    "block",
    "fb",
    "sb",
    "cmll",
    "lse",
    "eo",
    "eoline",
];
pub(super) const SOLVE: &str = "it is a solution, or part of one";

fn names_stage(text: &str) -> bool {
    let words = fields::words(text);
    STAGES.iter().any(|stage| fields::has_word(&words, stage))
        || text.to_lowercase().contains("f2l")
}

/// Whether a line gives a solve's figures, as in "45 STM / 9.10 sec = 4.95 TPS".
pub(super) fn is_statistics(line: &str) -> bool {
    fields::words(line).iter().any(|word| ["tps", "stm", "etm", "htm"].contains(&word.as_str()))
}

impl Records<'_> {
    pub(super) fn is_in_solve(&mut self, found: &Found) -> bool {
        let (label, comment) = (decoration::label(&found.text), decoration::comment(&found.text));
        let (has_label, has_comment) = (label.is_some(), comment.is_some());
        let is_whole = found.entry.as_ref().is_ok_and(Entry::is_whole_scramble);
        let is_bare = !found.is_complete && !is_whole;
        let is_moves = !found.entry.as_ref().is_ok_and(|entry| entry.moves.is_none());
        let is_stage = comment.or(label).is_some_and(names_stage);
        match self.list.last {
            Last::SolveHeading | Last::Solve { has_heading: true } => true,
            _ if !is_moves => false,
            Last::Solve { .. } => {
                is_bare || is_stage || has_label || has_comment && !found.is_complete
            }
            Last::NamedScramble if is_stage => true,
            Last::NamedScramble => match label {
                // "Alg: …" follows its setup, while "Backup: …" is another scramble.
                Some(label) if is_whole && fields::rank::<Cubes>(label).is_none() => {
                    self.starts_solve(&found.text)
                }
                Some(_) => true,
                None => is_bare && (has_comment || found.entry.is_ok() && self.list.cube.is_some()),
            },
            Last::WholeScramble if is_stage => is_bare || has_label,
            Last::WholeScramble => {
                let is_set_apart = self.list.is_paste && self.list.is_after_gap;
                is_bare && has_comment && (is_set_apart || self.starts_solve(&found.text))
            }
            Last::Other | Last::ScrambleHeading => false,
        }
    }

    /// Whether this line, with some of those to come, solves the last cube.
    fn starts_solve(&mut self, text: &str) -> bool {
        let Some(cube) = self.list.cube else { return false };
        notation::parse(&decoration::blanked(text), cube.size()).is_ok_and(|moves| {
            let cube = cube.after(&moves);
            cube.is_solved() || self.solve_length(cube) > 0
        })
    }

    /// How many of the lines to come solve the cube; 0 if they do not.
    pub(super) fn solve_length(&mut self, mut cube: Stickers) -> usize {
        for index in 0..MOST_LINES {
            let Some(line) = self.lines.peek_ready(index) else { break };
            if line.trim().is_empty() || line.trim_start().starts_with("//") {
                continue;
            }
            let Some(moves) = self.bare_moves(index, cube.size(), true) else { break };
            cube = cube.after(&moves);
            if cube.is_solved() {
                return index + 1;
            }
        }
        0
    }

    pub(super) fn skip_solve(&mut self, length: usize) {
        for _ in 0..length {
            let line = self.lines.number();
            match self.lines.take_joined(1) {
                text if text.trim().is_empty() => self.add(Record::Blank),
                text => self.add_unwanted(line, SOLVE, &text),
            }
        }
    }
}

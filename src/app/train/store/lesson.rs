//! The lesson's example, and the attempts that the network keeps making.

use std::rc::Rc;

use crate::app::train::service::{Demonstration, Example};

/// How many attempts' outcomes stay on show.
const OUTCOMES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub example_number: u64,
    pub example: Option<Rc<Example>>,
    /// The length of the attempts' muddles.
    pub difficulty: usize,
    /// The attempt on show, and its round.
    pub attempt: Option<(u64, Rc<Demonstration>)>,
    /// How many attempts are over or abandoned. Each rise asks for another.
    pub round: u64,
    /// Whether each of the latest attempts solved its cube, oldest first.
    pub outcomes: Vec<bool>,
    pub is_frozen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    NextExample,
    SetDifficulty(usize),
    /// The attempt on show has been played to its end.
    Played,
    ToggleFrozen,
}

impl Default for Lesson {
    fn default() -> Lesson {
        Lesson {
            example_number: 1,
            example: None,
            difficulty: 6,
            attempt: None,
            round: 0,
            outcomes: Vec::new(),
            is_frozen: false,
        }
    }
}

impl Lesson {
    pub(super) fn apply(&mut self, action: LessonAction) {
        match action {
            LessonAction::NextExample => self.example_number += 1,
            LessonAction::SetDifficulty(difficulty) => {
                self.difficulty = difficulty;
                self.start_afresh();
            }
            LessonAction::Played => {
                // An earlier round's attempt may be another network's.
                let current = self.attempt.as_ref().filter(|(round, _)| *round == self.round);
                let Some((_, attempt)) = current else { return };
                self.outcomes.push(attempt.is_solved);
                self.outcomes.drain(..self.outcomes.len().saturating_sub(OUTCOMES));
                self.round += 1;
            }
            LessonAction::ToggleFrozen => self.is_frozen = !self.is_frozen,
        }
    }

    /// For another network or difficulty, of which the outcomes so far say nothing.
    pub(super) fn start_afresh(&mut self) {
        self.outcomes.clear();
        self.round += 1;
    }
}

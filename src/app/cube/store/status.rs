//! What the page says has happened, and what it suggests next.
//!
//! A status has the word "Muddled" or "Solved" only when that has just happened.

use super::solution::quarter_turns;
use super::{CubeState, JobKind, Load, Solution, Step};
use crate::app::cube::service::End;
use crate::cube::{LayerMove, Metric};

/// The last thing to have happened, for when nothing is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum News {
    #[default]
    Ready,
    /// By so many turns, or fully.
    Muddled(Option<usize>),
    Entered,
    Turned,
    NothingToDo,
    /// How the search ended, unless the user stopped it.
    NoSolution(Option<End>),
}

/// The button that makes most sense now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Demonstrate,
    Muddle,
    Solve,
    /// Return to the guide, which was left with moves to go.
    Resume,
    /// The page is at work, or has a guide of its own.
    Nothing,
}

impl CubeState {
    pub fn suggestion(&self) -> Suggestion {
        let is_fresh = self.news == News::Ready && self.solution.is_none();
        let is_left = |it: &Solution| it.is_followed && !it.is_finished() && it.failure().is_none();
        if self.job.is_some() || self.is_playing() || self.is_following() {
            Suggestion::Nothing
        } else if self.solution.as_ref().is_some_and(is_left) {
            Suggestion::Resume
        } else if !self.is_goal(&self.cube) {
            Suggestion::Solve
        } else if is_fresh && !self.has_dropped_solution() && !self.can_redo() {
            Suggestion::Demonstrate
        } else {
            Suggestion::Muddle
        }
    }

    /// So many turns of the page's metric, as in "12 moves".
    pub fn in_metric(&self, count: usize) -> String {
        let unit = if self.metric() == Metric::Face { "move" } else { "quarter turn" };
        format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
    }

    pub fn length_of(&self, moves: &[LayerMove]) -> String {
        self.in_metric(if self.metric() == Metric::Face {
            moves.len()
        } else {
            quarter_turns(moves)
        })
    }

    pub fn status(&self) -> String {
        if self.step() == Some(Step::Paint) {
            return "Painting your cube".into();
        }
        if self.drawing.is_muddling() {
            return "Muddling…".into();
        }
        if let Some(job) = &self.job {
            return match (&self.network.load, job.kind, job.best()) {
                (Load::Loading, ..) => "Waiting for the network to arrive…",
                (_, JobKind::Hint, _) => "Thinking…",
                (_, JobKind::Scramble, _) => "Searching for the scramble…",
                (.., None) => "Searching…",
                (.., Some(_)) => "Searching for a shorter way…",
            }
            .into();
        }
        if let Some(solution) = &self.solution {
            return self.progress_through(solution);
        }
        let is_done = self.drawing.queue.is_empty() && self.is_goal(&self.cube);
        match self.news {
            _ if self.instruction().is_some() => "The network's next move".into(),
            News::Muddled(Some(count)) => format!("Muddled by {}", self.in_metric(count)),
            News::Muddled(None) => "Muddled: a fully random cube".into(),
            News::Entered | News::NothingToDo if is_done => "Solved already".into(),
            News::Entered => "Your cube is ready".into(),
            News::Turned if is_done => "Solved by hand".into(),
            News::Turned if self.has_strayed() => "That turn left the solution".into(),
            News::Turned => "Your turn".into(),
            News::NoSolution(None) => "Stopped before a solution was found".into(),
            News::NoSolution(Some(End::OutOfMemory)) => "No solution: the memory ran out".into(),
            News::NoSolution(_) => "Gave up: this network found no way within its budget".into(),
            _ if is_done => "Mix it up, or enter your own cube".into(),
            _ => "Ready".into(),
        }
    }

    /// Whether turns by hand have left a solution that had moves to go.
    pub fn has_strayed(&self) -> bool {
        self.set_aside.as_ref().is_some_and(|solution| !solution.is_finished())
    }

    fn progress_through(&self, solution: &Solution) -> String {
        let (count, length) = (solution.moves.len(), self.length_of(&solution.moves));
        let is_drawn = self.drawing.queue.is_empty();
        match (self.current_move(), solution.failure()) {
            (Some(at), _) if !solution.is_playing => format!("Move {} of {count}", at + 1),
            (None, Some(failure)) => failure.to_string(),
            (_, Some(_)) => "Playing the network's choices…".into(),
            (None, None) if is_drawn => match self.goal() {
                _ if solution.is_scramble => format!("Muddled by {length}"),
                _ if count == 0 => "Solved already".into(),
                Some(goal) => format!("Solved in {length}: {}", goal.name()),
                None => format!("Solved in {length}"),
            },
            _ if solution.is_scramble => "Playing the scramble…".into(),
            _ => "Playing the solution…".into(),
        }
    }
}

//! What the page tells the user.
//!
//! A status has the word "muddled" or "solved" only when that has just happened.

use super::{Load, Purpose, State};
use crate::app::cube::service::End;
use crate::cube::{Amount, Face, Move};

pub const FACE_NAMES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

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

/// The move for the user to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub step: Move,
    pub words: String,
}

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

impl State {
    pub fn status(&self) -> String {
        let is_turning = !self.drawing.queue.is_empty();
        if self.is_painting {
            return "Painting your cube".into();
        }
        if let Some(job) = &self.job {
            return match (&self.network.load, job.purpose, &job.best) {
                (Load::Loading, ..) => "Waiting for the network to arrive…",
                (_, Purpose::Hint, _) => "Thinking…",
                (.., None) => "Searching…",
                (.., Some(_)) => "Searching for a shorter way…",
            }
            .into();
        }
        if self.drawing.is_muddling() {
            return "Muddling…".into();
        }
        if let Some(solution) = &self.solution {
            let count = solution.moves.len();
            return match (self.current_move(), solution.failure) {
                (None, None) if count == 0 => "Solved already".into(),
                (None, None) if !is_turning => format!("Solved in {}", moves(count)),
                (None, Some(failure)) => failure.to_string(),
                (Some(at), _) if !solution.is_playing => format!("Move {} of {count}", at + 1),
                (_, None) => "Playing the solution…".into(),
                (_, Some(_)) => "Playing the network's choices…".into(),
            };
        }
        match self.news {
            _ if self.instruction().is_some() => "The network's next move".into(),
            News::Muddled(Some(count)) => format!("Muddled by {}", moves(count)),
            News::Muddled(None) => "Muddled: a fully random cube".into(),
            News::Entered => "Your cube is ready".into(),
            News::Turned if self.held.cube.is_solved() && !is_turning => "Solved by hand".into(),
            News::Turned => "Your turn".into(),
            News::NothingToDo if !is_turning => "Solved already".into(),
            News::NoSolution(None) => "Stopped before a solution was found".into(),
            News::NoSolution(Some(End::OutOfMemory)) => "No solution: the memory ran out".into(),
            News::NoSolution(_) => "Gave up: this network found no way within its budget".into(),
            _ if self.held.cube.is_solved() => "Mix it up, or enter your own cube".into(),
            _ => "Ready".into(),
        }
    }

    /// "white on top, green facing you".
    pub fn holding(&self) -> String {
        let colours = self.settings.palette.names();
        let [top, front] = [Face::U, Face::F].map(|face| {
            let (name, colour) = (self.centre_name(face), self.held.colours[face as usize]);
            match self.symbols {
                Some(_) => format!("{name} (drawn {})", colours[colour as usize]),
                None => name,
            }
        });
        format!("{top} on top, {front} facing you")
    }

    pub fn instruction(&self) -> Option<Instruction> {
        let step = *match (&self.solution, &self.hint) {
            _ if self.is_painting || self.drawing.is_muddling() => None,
            (Some(solution), _) => solution.moves.get(self.current_move()?),
            (None, hint) => hint.as_ref().filter(|hint| hint.is_shown)?.way.first(),
        }?;
        let way = match step.amount {
            Amount::Clockwise => "clockwise",
            Amount::Anticlockwise => "anticlockwise",
            Amount::Half => "half a turn",
        };
        let (face, colour) = (FACE_NAMES[step.face as usize], self.centre_name(step.face));
        Some(Instruction { step, words: format!("Turn the {face} face ({colour}) {way}") })
    }

    /// How to turn the real cube to read the face that is being painted.
    pub fn reading_advice(&self) -> String {
        let names = self.settings.palette.names();
        let centre = |face: Face| match self.painting.painted[face as usize * 9 + 4] {
            Some(colour) => format!("the {} centre", names[colour as usize]),
            None => format!("the {} face", FACE_NAMES[face as usize]),
        };
        let face = self.painting.face();
        let (motion, above) = match face {
            Face::F => ("Hold the cube", Face::U),
            Face::U => ("Turn back to the front, then tip the top towards you", Face::B),
            Face::D => ("Turn back to the front, then tip the top away from you", Face::F),
            _ => ("Turn the whole cube to the left", Face::U),
        };
        format!("{motion}: {} faces you, with {} on top.", centre(face), centre(above))
    }

    fn centre_name(&self, face: Face) -> String {
        let names = self.symbols.clone().unwrap_or_else(|| self.settings.palette.names());
        names[self.held.colours[face as usize] as usize].clone()
    }
}

//! Solves one cube, and words the result for people or for programs.

use std::time::Instant;

use indicatif::HumanCount;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cube::input::{Entry, InputError};
use crate::cube::networks::{CubeSolver, End, Ending, Model};
use crate::cube::{Move, quarter_turns, simplify, spell};
use crate::search::Plan;

pub struct Answerer {
    pub model: Model,
    /// `None` solves greedily.
    pub plan: Option<Plan>,
}

#[derive(Serialize)]
pub struct Refusal {
    kind: Value,
    message: String,
}

pub struct Answer {
    /// `None` if the input was refused.
    pub entry: Option<Entry>,
    pub outcome: Result<Vec<Move>, Refusal>,
    nodes: u64,
    millis: f64,
}

impl Answerer {
    pub fn answer(&self, entry: Result<Entry, InputError>) -> Answer {
        let mut entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                return Answer { entry: None, outcome: Err(error.into()), nodes: 0, millis: 0.0 };
            }
        };
        let started = Instant::now();
        let solver =
            CubeSolver::new(&self.model, entry.cube, self.plan.clone()).finish(&self.model);
        let (why_stopped, nodes) = (why_stopped(&solver), solver.nodes);
        let moves = simplify(solver.moves.unwrap_or_default());
        let millis = (started.elapsed().as_secs_f64() * 1e4).round() / 10.0;
        let outcome = if entry.cube.after(&moves).is_solved() {
            entry.notes.extend(why_stopped);
            Ok(moves)
        } else {
            Err(Refusal { kind: "not-found".into(), message: why_stopped.unwrap_or_default() })
        };
        Answer { entry: Some(entry), outcome, nodes, millis }
    }
}

/// What cut an attempt short, if anything did.
fn why_stopped(solver: &CubeSolver) -> Option<String> {
    Some(match solver.end? {
        End::Complete | End::Greedy(Ending::Solved) => return None,
        End::Greedy(ending) => ending.to_string(),
        End::OutOfMemory => {
            "The search stopped early, for lack of memory. A narrower --beam needs less.".into()
        }
        End::GaveUp => format!(
            "The search gave up after {} positions. The cube can be solved: try a stronger --model or a wider --beam.",
            HumanCount(solver.nodes)
        ),
    })
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Refusal {
        let flags: Vec<String> =
            error.layouts.iter().map(|layout| format!("--layout {}", layout.name())).collect();
        let advice =
            if flags.is_empty() { String::new() } else { format!(" Add {}.", flags.join(" or ")) };
        Refusal { kind: json!(error.kind), message: error.message + &advice }
    }
}

impl Answer {
    pub fn notes(&self) -> &[String] {
        self.entry.as_ref().map_or(&[], |entry| &entry.notes)
    }

    /// The solution or the refusal. `line` is where the cube starts, if it came from a file.
    pub fn to_line(&self, line: Option<usize>) -> String {
        match (&self.outcome, line) {
            (Ok(moves), _) => spell(moves),
            (Err(refusal), None) => format!("error: {}", refusal.message),
            (Err(refusal), Some(line)) => format!("error: line {line}: {}", refusal.message),
        }
    }

    pub fn figures(&self) -> String {
        let moves = self.outcome.as_deref().unwrap_or_default();
        let turns = |count: usize| if count == 1 { "turn" } else { "turns" };
        let (quarters, faces) = (quarter_turns(moves), moves.len());
        format!(
            "{quarters} quarter {}, {faces} face {}; {} positions examined in {:.2} s.",
            turns(quarters),
            turns(faces),
            HumanCount(self.nodes),
            self.millis / 1000.0
        )
    }

    pub fn to_json(&self, line: Option<usize>) -> String {
        let state = self.entry.as_ref().map(|entry| entry.cube.stickers());
        let mut fields = vec![("state", json!(state))];
        match &self.outcome {
            Ok(moves) => fields.extend([
                ("solution", json!(spell(moves))),
                ("qtm", json!(quarter_turns(moves))),
                ("htm", json!(moves.len())),
            ]),
            Err(refusal) => fields.extend([("error", json!(refusal)), ("line", json!(line))]),
        }
        if self.entry.is_some() {
            fields.extend([("nodes", json!(self.nodes)), ("millis", json!(self.millis))]);
        }
        fields.push(("notes", json!(Some(self.notes()).filter(|notes| !notes.is_empty()))));
        crate::cli::json_line(fields)
    }
}

mod entering;
mod following;
mod keeping;
mod properties;
mod solving;

use super::*;
use crate::app::cube::service::{End, Reply, Report};
use crate::app::shared::worker::Failure;
use crate::cube::networks::Family;
use crate::cube::{Cube, Move, parse_moves, spell};

const SCRAMBLE: &str = "R U2 F' L D B2";
const WAY_BACK: &str = "B2 D' L' F U2 R'";

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).unwrap()
}

fn cube(text: &str) -> Cube {
    Cube::SOLVED.after(&moves(text))
}

fn turn(word: &str) -> Action {
    Action::Turn(moves(word)[0].into())
}

impl State {
    fn ready() -> State {
        let mut state = State::new(None);
        state.reply(loaded_as(Family::Flagship));
        state
    }

    fn entered(text: &str) -> State {
        let mut state = State::ready();
        state.load(text);
        state
    }

    /// At the start of `WAY_BACK`.
    fn paused() -> State {
        let mut state = State::entered(SCRAMBLE);
        state.all([Action::Set(Setting::Switch(Switch::PlayAtOnce, false)), Action::Solve]);
        state.report(WAY_BACK, Some(End::Complete));
        state
    }

    fn all(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.reduce(action));
    }

    fn load(&mut self, text: &str) {
        self.all([EntryAction::Type(text.into()), EntryAction::Load].map(Action::Entry));
    }

    fn event(&mut self, event: WorkerEvent) {
        self.reduce(Action::Worker { attempt: self.network.attempt, event });
    }

    fn reply(&mut self, reply: Reply) {
        self.event(WorkerEvent::Reply(reply));
    }

    fn report(&mut self, way: &str, end: Option<End>) {
        let moves = Some(moves(way)).filter(|moves| !moves.is_empty());
        let task = self.task().unwrap().id;
        let moves = moves.map(|moves: Vec<Move>| moves.into_iter().map(Into::into).collect());
        self.reply(Reply::Report(Report { task, moves, end, nodes: 7, ..Report::default() }));
    }

    /// Draws until nothing moves, and returns the turns drawn.
    fn settle(&mut self) -> String {
        let mut drawn = Vec::new();
        while let Some(&turn) = self.drawing.queue.front() {
            drawn.push(Move { face: turn.twist.face, amount: turn.twist.amount });
            self.reduce(Action::Drawn(turn.id));
        }
        spell(&drawn)
    }

    fn words(&self) -> Option<String> {
        self.instruction().map(|instruction| instruction.words)
    }
}

fn loaded_as(family: Family) -> Reply {
    let (metric, size) = Default::default();
    Reply::Loaded(crate::app::cube::service::Loaded { family, metric, size })
}

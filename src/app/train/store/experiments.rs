//! Ready-made questions. Their runs count examples, not time, so they end alike on any device.

use super::{Field, Form};
use crate::app::train::setup::Setup;

#[derive(Debug)]
pub struct Experiment {
    /// Its name in a link.
    pub key: &'static str,
    pub title: &'static str,
    pub question: &'static str,
    /// Shown once its runs are over. docs/training.md has the figures behind it.
    pub notice: &'static str,
    /// What its runs share.
    common: &'static [(Field, &'static str)],
    /// Each run's name, and what is its own.
    pub runs: &'static [(&'static str, &'static [(Field, &'static str)])],
}

const SHORT: (Field, &str) = (Field::Length, "500000-examples");
const LONG: (Field, &str) = (Field::Length, "2000000-examples");
const CLASSIC: (Field, &str) = (Field::Recipe, "classic");

pub const EXPERIMENTS: [Experiment; 5] = [
    Experiment {
        key: "rate",
        title: "Too high a rate",
        question: "If small steps make a network learn, will steps a hundred times larger make it learn sooner?",
        notice: "No. With the high rate the loss hardly falls, and the network fails even on the shortest muddles. Each step overshoots, and wrecks what the last one learnt.",
        common: &[SHORT],
        runs: &[("usual-rate", &[]), ("high-rate", &[(Field::Rate, "0.8")])],
    },
    Experiment {
        key: "size",
        title: "Too small a network",
        question: "The article's network has 82 hidden nodes. How much can 4 learn from the same examples?",
        notice: "Four nodes manage the shortest muddles, but their loss levels off higher, and their solve rate drops two or three moves sooner. They have no room for the harder patterns.",
        common: &[CLASSIC, LONG],
        runs: &[("82-nodes", &[]), ("4-nodes", &[(Field::Hidden, "4")])],
    },
    Experiment {
        key: "curriculum",
        title: "Hard or easy first",
        question: "People learn easy things first. Does a network do better from easy to hard, or from hard to easy?",
        notice: "Hard to easy ends with by far the lower loss, yet it solves only a few more cubes. A loss is measured on the examples of the moment, and one run ends on easy ones. Only a common test compares fairly.",
        common: &[CLASSIC, LONG],
        runs: &[
            ("hard-to-easy", &[(Field::Curriculum, "hard-to-easy")]),
            ("easy-to-hard", &[(Field::Curriculum, "easy-to-hard")]),
        ],
    },
    Experiment {
        key: "search",
        title: "Greedy against search",
        question: "One network, two ways to use it: always take its favourite move, or keep its 32 best lines open. How much does the search add?",
        notice: "The weights are the same, yet the search copes with muddles several moves longer. One wrong move loses a greedy solve, while a search has other lines to fall back on. Part of its lead is not the network's at all: it looks up the last five moves in a table.",
        common: &[SHORT, (Field::Test, "search")],
        runs: &[("one-network", &[])],
    },
    Experiment {
        key: "article",
        title: "The article's network against ours",
        question: "The classic network sees stickers, and ours sees pieces and knows the cube's symmetries. Which learns more from the same number of examples?",
        notice: "Ours solves longer muddles, though the classic one has the easier test, with only six kinds of turn. The classic one is much quicker over its examples. Their losses are different measures, and cannot be compared.",
        common: &[SHORT],
        runs: &[("article", &[CLASSIC]), ("ours", &[])],
    },
];

impl Experiment {
    pub(super) fn has_run_like(&self, form: &Form) -> bool {
        (0..self.runs.len()).any(|run| Form::of(&self.setup(run)) == *form)
    }

    pub fn setup(&self, run: usize) -> Setup {
        let mut form = Form::default();
        for &(field, text) in self.common.iter().chain(self.runs[run].1) {
            form.edit(field, text.into()).expect("an experiment's choices are on offer");
        }
        form.setup().expect("an experiment's settings are sound")
    }
}

/// The experiment on show, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// A place in `EXPERIMENTS`.
    pub experiment: usize,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It came by a link, or was cut short.
    Waiting,
    /// This many of its runs have begun.
    Running(usize),
    Done,
}

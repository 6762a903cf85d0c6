//! What the lesson shows of a network: its guess on an example, and its attempt at a muddle.

use serde::{Deserialize, Serialize};

use crate::cube::muddle::muddled_by;
use crate::cube::networks::{Model, greedy_all};
use crate::cube::{LayerMove, Move, Size, Turn};
use crate::random::{Purpose, stream};
use crate::search::Prediction;

/// Long enough to look muddled, and short enough to follow.
const EXAMPLE_LENGTH: usize = 4;
/// An attempt may take this many moves more than its muddle.
const SPARE_MOVES: usize = 4;

/// A muddle of the kind that the network trains on, and what it makes of it now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub size: Size,
    pub muddle: Vec<LayerMove>,
    /// The moves that `prediction.turns` stands for.
    pub moves: Vec<LayerMove>,
    pub prediction: Prediction,
    /// How many examples the network has learnt from.
    pub examples: u64,
}

/// A greedy solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Demonstration {
    pub size: Size,
    pub muddle: Vec<LayerMove>,
    pub moves: Vec<LayerMove>,
    pub is_solved: bool,
}

fn layer_moves<M: Copy + Into<LayerMove>>(moves: &[M]) -> Vec<LayerMove> {
    moves.iter().map(|&step| step.into()).collect()
}

pub fn example(model: &Model, number: u64) -> Example {
    let mut random = stream(Purpose::Puzzles, number, 0);
    // After two turns on one axis there would be two right answers.
    let has_one_answer = |muddle: &[Turn]| {
        let faces = muddle.iter().map(|turn| turn.face());
        faces.clone().zip(faces.skip(1)).all(|(a, b)| a != b && a != b.opposite())
    };
    let muddle = loop {
        let muddle = model.family().muddles().make(EXAMPLE_LENGTH, &mut random);
        if has_one_answer(&muddle) {
            break muddle;
        }
    };
    Example {
        size: Size::THREE,
        muddle: layer_moves(&muddle),
        moves: layer_moves(model.metric().moves()),
        prediction: model.predict(&muddled_by(&muddle)),
        examples: model.header().examples,
    }
}

pub fn demonstration(model: &Model, length: usize, seed: u64) -> Demonstration {
    let muddle = model.family().muddles().make(length, &mut stream(Purpose::Puzzles, seed, 1));
    let cube = muddled_by(&muddle);
    let moves: Vec<Move> =
        greedy_all(model, model.metric(), &[(cube, length + SPARE_MOVES)]).remove(0).moves;
    let is_solved = cube.after(&moves).is_solved();
    Demonstration {
        size: Size::THREE,
        muddle: layer_moves(&muddle),
        moves: layer_moves(&moves),
        is_solved,
    }
}

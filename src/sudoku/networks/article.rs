//! The two networks of Samuel Moor-Smith's "Extending GraphSAGE to Solve Sudoku".

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::nn::{Batch, Convolutional, Matrix, ModelError, Statistics, Stencil, Weights, softmax};
use crate::random::{Purpose, Random, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::{Grid, Size};

pub const ARTICLE_KIND: &str = "sudoku-article";
pub const DIGITS: usize = 9;
const CELLS: usize = 81;
/// The puzzles that fix batch normalisation's statistics once training is over.
const CALIBRATION_PUZZLES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layers {
    Cnn,
    Sage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub layers: Layers,
    /// 64 in the article. The third layer has twice as many.
    pub channels: u8,
    /// Whether it learns from grids at every stage of filling, and not from fresh puzzles alone.
    pub nearly_full: bool,
}

impl Shape {
    pub fn network(self) -> Convolutional {
        let stencil = |width| match self.layers {
            Layers::Cnn => Stencil::window(DIGITS, width),
            Layers::Sage => {
                Stencil::sage(CELLS, |cell| Size::Nine.peers(cell).chain([cell]).collect())
            }
        };
        let channels = usize::from(self.channels);
        let layers =
            vec![(stencil(3), channels), (stencil(3), channels), (stencil(1), 2 * channels)];
        Convolutional { layers, outputs: CELLS * DIGITS }
    }

    /// The grid that training shows for a puzzle.
    pub fn example(self, puzzle: &Puzzle, random: &mut Random) -> Grid {
        let blanks = puzzle.clues.blanks().count();
        let kept =
            if self.nearly_full && blanks > 0 { random.random_range(1..=blanks) } else { blanks };
        with_blanks(puzzle, kept, random)
    }
}

/// The puzzle with all but `kept` of its blanks filled in.
pub fn with_blanks(puzzle: &Puzzle, kept: usize, random: &mut Random) -> Grid {
    let mut grid = puzzle.solution.clone();
    let blanks: Vec<usize> = puzzle.clues.blanks().collect();
    blanks.sample(random, kept).for_each(|&cell| grid.set(cell, 0));
    grid
}

pub fn encode<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> Vec<f32> {
    grids.into_iter().flat_map(Grid::digits).map(|&digit| f32::from(digit) / 9.0 - 0.5).collect()
}

/// A trained network.
pub struct Article {
    network: Convolutional,
    weights: Weights,
    statistics: Vec<Statistics>,
}

impl Article {
    pub fn new(shape: Shape, weights: Weights) -> Result<Article, ModelError> {
        let network = shape.network();
        let found = weights.iter().map(|(name, m)| (name.to_owned(), m.rows(), m.columns()));
        if shape.channels == 0 || !found.eq(network.outline()) {
            return Err(ModelError::Shape("its weights do not match its layers".into()));
        }
        let random = &mut stream(Purpose::Training, 0, 0);
        let example = |_| shape.example(&puzzle(Size::Nine, Difficulty::Easy, random), random);
        let grids: Vec<Grid> = (0..CALIBRATION_PUZZLES).map(example).collect();
        let mut batch = Batch::default();
        network.forward(&weights, &encode(&grids), None, &mut batch);
        Ok(Article { network, weights, statistics: batch.statistics() })
    }

    /// A row for each 9×9 grid: the probability of each digit in each cell.
    pub fn predict<'a>(&self, grids: impl IntoIterator<Item = &'a Grid>) -> Matrix {
        let mut batch = Batch::default();
        self.network.forward(&self.weights, &encode(grids), Some(&self.statistics), &mut batch);
        batch.outputs.values_mut().chunks_mut(DIGITS).for_each(softmax);
        batch.outputs
    }
}

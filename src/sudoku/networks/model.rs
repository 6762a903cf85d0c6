//! Any trained Sudoku network, whatever its kind.

use super::article::{ARTICLE_KIND, Article};
use crate::nn::{ModelError, ModelFile, Recurrent, Weights};
use crate::sudoku::{KINDS, Size};

pub const RECURRENT_KIND: &str = "sudoku-recurrent";

pub enum SudokuModel {
    Recurrent(Recurrent, Weights),
    Article(Article),
}

impl SudokuModel {
    pub fn from_bytes(bytes: &[u8]) -> Result<SudokuModel, ModelError> {
        SudokuModel::from_file(ModelFile::from_bytes(bytes)?)
    }

    pub fn from_file(file: ModelFile) -> Result<SudokuModel, ModelError> {
        let ModelFile { header, weights } = file;
        match header.finished_kind()? {
            RECURRENT_KIND => {
                let shape: Recurrent = header.network()?;
                if shape.degree != KINDS {
                    return Err(ModelError::Shape(format!("a candidate has {KINDS} constraints")));
                }
                shape.validate_weights(&weights)?;
                Ok(SudokuModel::Recurrent(shape, weights))
            }
            ARTICLE_KIND => Article::new(header.network()?, weights).map(SudokuModel::Article),
            other => Err(ModelError::wrong_kind(other, "a Sudoku network")),
        }
    }

    pub fn fits(&self, size: Size) -> bool {
        matches!(self, SudokuModel::Recurrent(..)) || size == Size::Nine
    }

    /// The network that ships, which the page downloads instead.
    pub const SHIPPED: &[u8] = include_bytes!("../../../static/models/sudoku.safetensors");
}

//! `unmuddle sudoku train`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::{eval, file};
use crate::cli::WrongUsage;
use crate::cli::output::{Files, note};
use crate::cli::session::{self, Budget};
use crate::sudoku::Size;
use crate::sudoku::networks::SudokuModel;
use crate::sudoku::networks::article::{Layers, Shape};
use crate::sudoku::training::article::{self, CHANNELS, Collection, MAX_PUZZLES};
use crate::sudoku::training::{evaluation, recurrent};

/// How many held-out puzzles are tried after training.
const VALIDATION_PUZZLES: usize = 200;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Recipe {
    /// The shipped recurrent graph network
    Recurrent,
    /// The article's convolutional network
    Cnn,
    /// The article's GraphSAGE network
    Sage,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to train
    #[arg(long, value_name = "NAME", default_value = "recurrent")]
    recipe: Recipe,
    #[command(flatten)]
    session: session::Options,
    /// For cnn and sage: learn from the first million puzzles of a file, such as Kaggle's CSV
    #[arg(long, value_name = "PATH")]
    data: Option<PathBuf>,
    /// For cnn and sage: learn from grids at every stage of filling, up to one blank
    #[arg(long)]
    nearly_full: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { recipe, session, data, nearly_full } = args;
    let session = session.open(Files::reading("--data", &data))?;
    let layers = match recipe {
        Recipe::Cnn => Layers::Cnn,
        Recipe::Sage => Layers::Sage,
        Recipe::Recurrent if data.is_some() || nearly_full => {
            return Err(
                WrongUsage("--data and --nearly-full need --recipe cnn or sage".into()).into()
            );
        }
        Recipe::Recurrent => {
            let mut trainer = recurrent::RecurrentRecipe::default().trainer(session.seed());
            return session::run(&mut trainer, &session, Budget::Steps(recurrent::SHIPPED_STEPS));
        }
    };
    let puzzles = data.as_deref().map_or(Ok(Collection::Generated), read)?;
    let shape = Shape { layers, channels: CHANNELS, nearly_full };
    let mut trainer = article::trainer(shape, puzzles.clone(), session.seed());
    let status = session::run(&mut trainer, &session, Budget::Steps(article::USUAL_STEPS))?;
    if status == ExitCode::SUCCESS {
        let held_out: Vec<_> =
            puzzles.held_out().take(VALIDATION_PUZZLES).map(|at| puzzles.puzzle(at)).collect();
        let score = evaluation::score(&SudokuModel::from_file(trainer.model().clone())?, &held_out);
        note!("On puzzles held out from training:\n{}", eval::report(&score));
    }
    Ok(status)
}

fn read(path: &Path) -> Result<Collection> {
    let puzzles = file::puzzles(path, Some(Size::Nine))?.take(MAX_PUZZLES);
    let grids = puzzles.map(|puzzle| Ok(puzzle?.clues)).collect::<Result<Vec<_>>>()?;
    ensure!(grids.len() >= 2, "{path:?} holds too few puzzles to keep a fifth of them back");
    Ok(Collection::Given(grids.into()))
}

//! `unmuddle sudoku`.

mod eval;
mod file;
mod generate;
mod solve;
mod train;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::session::read_model;
use crate::sudoku::Size;
use crate::sudoku::networks::SudokuModel;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve a puzzle, or a file of puzzles
    Solve(solve::Args),
    /// Print random puzzles that have one solution
    Generate(generate::Args),
    /// Train a Sudoku network
    Train(train::Args),
    /// Measure a network after one pass, and filling one cell at a time
    Eval(eval::Args),
}

pub fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        Command::Solve(args) => solve::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Train(args) => train::run(args),
        Command::Eval(args) => eval::run(args),
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::with_side).ok_or("the sizes are 4, 9 and 16")
}

#[derive(clap::Args)]
struct ModelChoice {
    /// recurrent (the shipped network), or a model file
    #[arg(long, value_name = "NAME|FILE", default_value = "recurrent")]
    model: PathBuf,
}

impl ModelChoice {
    fn load(&self) -> Result<SudokuModel> {
        let path = &self.model;
        let model = if path.as_os_str() == "recurrent" {
            SudokuModel::from_bytes(SudokuModel::SHIPPED)
        } else {
            ensure!(
                path.exists(),
                "{path:?} is neither a file nor the shipped model, recurrent. Make others with `unmuddle sudoku train`"
            );
            SudokuModel::from_bytes(&read_model(path)?)
        };
        model.with_context(|| format!("cannot use {path:?}"))
    }
}

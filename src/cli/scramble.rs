//! `unmuddle scramble`.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use rand::TryRng;

use super::models;
use crate::cube::muddle::{muddle, muddle_layers, random_stickers};
use crate::cube::networks::{CubeSolver, Model};
use crate::cube::{LayerMove, Metric, Size, Stickers, simplify, spell};
use crate::random::{Purpose, stream};
use crate::search::Effort;

#[derive(clap::Args)]
pub struct Args {
    /// The cube's size: 2, 3 or 4
    #[arg(long, value_name = "N", default_value = "3")]
    size: Size,
    /// Moves in each muddle, from 1 to 1000, which on a 3×3×3 are quarter turns. They never cancel
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..=1000))]
    difficulty: u16,
    /// Print the stickers of uniformly random cubes instead
    #[arg(long, conflicts_with = "difficulty")]
    random: bool,
    /// Print each random cube as moves that make it
    #[arg(long, requires = "random")]
    moves: bool,
    /// How many, one to a line
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same cubes [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = args.seed.map_or_else(|| rand::rngs::SysRng.try_next_u64(), Ok)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    let model = args.moves.then(|| models::usual(args.size, Metric::Face)).transpose()?;
    for index in 0..args.count {
        let mut random = stream(Purpose::Puzzles, seed, index);
        if let Some(model) = &model {
            let cube = random_stickers(args.size, &mut random);
            writeln!(out, "{}", spell(&moves_that_make(&cube, model)?))?;
            out.flush()?;
        } else if args.random {
            writeln!(out, "{}", random_stickers(args.size, &mut random))?;
        } else if args.size != Size::THREE {
            writeln!(
                out,
                "{}",
                spell(&muddle_layers(args.size, args.difficulty.into(), &mut random))
            )?;
        } else {
            writeln!(out, "{}", spell(&simplify(muddle(args.difficulty.into(), &mut random))))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// A solution, backwards.
fn moves_that_make(cube: &Stickers, model: &Model) -> anyhow::Result<Vec<LayerMove>> {
    let solver = CubeSolver::new(model, cube, Some(model.plan(Effort::Fast)))?.finish(model);
    let solution = solver.best().context("the search gave up on a random cube")?;
    Ok(solution.iter().rev().map(|step| step.reversed()).collect())
}

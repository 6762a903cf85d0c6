//! `unmuddle sudoku eval`.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::{ModelChoice, file, parse_size};
use crate::cli::{Threads, json_line, progress_bar};
use crate::random::{Purpose, stream};
use crate::sudoku::Size;
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::networks::Failure;
use crate::sudoku::networks::article::with_blanks;
use crate::sudoku::training::evaluation::{Accuracy, score};

const GENERATED: u32 = 200;
/// Puzzles tried between two moves of the progress bar.
const AT_ONCE: usize = 512;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    model: ModelChoice,
    /// Test on a file's puzzles, each with one solution, and not on generated ones
    #[arg(long, value_name = "PATH", conflicts_with = "difficulty")]
    file: Option<PathBuf>,
    /// The grid's side [default: 9, or inferred from the file]
    #[arg(long, value_name = "4|9|16", value_parser = parse_size)]
    size: Option<Size>,
    /// How hard the generated puzzles are
    #[arg(long, default_value = "easy")]
    difficulty: Difficulty,
    /// How many puzzles [default: 200 generated ones, or the whole file]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// First fill each puzzle in, until it has no more than this many blanks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    blanks: Option<u16>,
    #[command(flatten)]
    threads: Threads,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (model, pool) = (args.model.load()?, args.threads.pool()?);
    let count = args.count.or(args.file.is_none().then_some(GENERATED));
    let mut random = stream(Purpose::Evaluation, 1, 0);
    let generated = || Ok(puzzle(args.size.unwrap_or(Size::Nine), args.difficulty, &mut random));
    let puzzles: Box<dyn Iterator<Item = Result<Puzzle>>> = match &args.file {
        Some(path) => Box::new(file::puzzles(path, args.size)?),
        None => Box::new(std::iter::repeat_with(generated)),
    };
    let mut puzzles = puzzles.take(count.map_or(usize::MAX, |count| count as usize)).peekable();
    let bar = count
        .map_or(Ok(indicatif::ProgressBar::new_spinner()), |count| progress_bar(count.into()))?;
    let (mut total, mut random) = (Accuracy::default(), stream(Purpose::Evaluation, 2, 0));
    while puzzles.peek().is_some() {
        bar.set_position(total.count as u64);
        bar.set_message(format!("{} puzzles done", total.count));
        let mut batch: Vec<Puzzle> = puzzles.by_ref().take(AT_ONCE).collect::<Result<_>>()?;
        for puzzle in &mut batch {
            if !model.fits(puzzle.clues.size()) {
                return Err(Failure::OtherSize(puzzle.clues.size()).into());
            }
            puzzle.clues = with_blanks(puzzle, args.blanks.unwrap_or(u16::MAX).into(), &mut random);
        }
        total.add(pool.install(|| score(&model, &batch)));
    }
    bar.finish_and_clear();
    writeln!(stdout(), "{}", if args.json { to_json(&total) } else { report(&total) })?;
    Ok(ExitCode::SUCCESS)
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn to_json(score: &Accuracy) -> String {
    json_line([
        ("count", json!(score.count)),
        ("cell_accuracy", json!(ratio(score.cells_right, score.cells))),
        ("blank_accuracy", json!(ratio(score.blanks_right, score.blanks))),
        ("one_pass", json!(score.one_pass)),
        ("stepwise", json!(score.stepwise)),
        ("blanks_at_mistake", json!(ratio(score.blanks_at_mistakes, score.count - score.stepwise))),
    ])
}

pub fn report(score: &Accuracy) -> String {
    let percent = |part, whole| 100.0 * ratio(part, whole).unwrap_or(1.0);
    let (cells, blanks) =
        (percent(score.cells_right, score.cells), percent(score.blanks_right, score.blanks));
    let Accuracy { count, one_pass, stepwise, .. } = *score;
    let mistakes = ratio(score.blanks_at_mistakes, count - stepwise)
        .map(|left| format!(" The rest first went wrong with {left:.1} blanks left, on average."));
    format!(
        "One pass: {cells:.2}% of cells and {blanks:.2}% of blanks right; {one_pass} of {count} puzzles solved.\n\
         A cell at a time: {stepwise} of {count} puzzles solved.{}",
        mistakes.unwrap_or_default()
    )
}

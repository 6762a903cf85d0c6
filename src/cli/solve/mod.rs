//! `unmuddle solve`.

mod answer;

use std::io::{IsTerminal, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::{Result, ensure};

use super::output::note;
use super::text::{self, printable};
use super::{Threads, WrongUsage, batch, models, net};
use crate::cube::input::{self, InputError, Kind, Layout, Record, Records};
use crate::search::{Effort, Plan};
use answer::{Answer, Answerer};

/// Fewer cubes of a batch are searched at once if their beams would together take more than this.
const BATCH_BYTES: usize = 600 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Moves, 54 stickers or a link, as in "R U R' U'"
    input: Vec<String>,
    /// Solve every cube in a file, or in standard input if PATH is -
    #[arg(long, value_name = "PATH", conflicts_with = "input")]
    file: Option<PathBuf>,
    /// How hard to look for a short solution
    #[arg(long, default_value = "normal")]
    effort: Effort,
    /// Search with one beam of this width, whatever the effort
    #[arg(long, value_name = "N", value_parser = parse_beam)]
    beam: Option<usize>,
    /// Take the network's first choice at every move, with no search
    #[arg(long, conflicts_with_all = ["effort", "beam"])]
    greedy: bool,
    /// flagship, classic, distance, or a model file
    #[arg(long, value_name = "NAME|FILE", default_value = "flagship")]
    model: PathBuf,
    /// The order of stickers: urfdlb, ulfrbd or net [default: the one that makes a legal cube]
    #[arg(long)]
    layout: Option<Layout>,
    #[command(flatten)]
    threads: Threads,
    /// Print one line of JSON for each cube
    #[arg(long)]
    json: bool,
}

pub fn parse_beam(text: &str) -> Result<usize> {
    Ok(Plan::new(&[]).with_beam(text.parse()?)?.rounds[0].width)
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.input.is_empty() && args.file.is_none() && stdin().is_terminal() {
        let advice =
            "give a cube, as in: unmuddle solve \"R U R' U'\", or a file of cubes with --file";
        return Err(WrongUsage(advice.into()).into());
    }
    let model = models::load(&args.model)?;
    let mut plan = model.plan(args.effort);
    if let Some(width) = args.beam {
        plan = plan.with_beam(width)?;
    }
    let solver = Answerer { model, plan: (!args.greedy).then_some(plan) };
    let all_solved = if args.input.is_empty() {
        solve_file(args.file.as_deref().unwrap_or(Path::new("-")), solver, &args)?
    } else {
        solve_one(&args.input.join(" "), &solver, &args)?
    };
    Ok(if all_solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn solve_one(text: &str, solver: &Answerer, args: &Args) -> Result<bool> {
    let mut entry = input::read(text, args.layout);
    match &mut entry {
        Err(error) if Path::new(text).is_file() => error.message += " To read a file, use --file.",
        Ok(entry) if !args.json && stdout().is_terminal() => {
            writeln!(stdout(), "{}", net::drawn(entry))?;
        }
        _ => {}
    }
    let answer = args.threads.pool()?.install(|| solver.answer(entry));
    if args.json {
        writeln!(stdout(), "{}", answer.to_json(None))?;
        return Ok(answer.outcome.is_ok());
    }
    answer.notes().iter().for_each(|note| note!("{note}"));
    match (&answer.outcome, &answer.entry) {
        (Ok(moves), Some(entry)) if !moves.is_empty() => {
            note!("Hold the cube with {}.", entry.holding());
            writeln!(stdout(), "{}", answer.to_line(None))?;
            note!("{}", answer.figures());
        }
        (Ok(_), _) => note!("The cube is already solved."),
        (Err(_), _) => note!("{}", answer.to_line(None)),
    }
    Ok(answer.outcome.is_ok())
}

enum Handled {
    Cube { line: usize, answer: Box<Answer> },
    Title { line: usize, text: String },
    Blank,
}

fn solve_file(path: &Path, solver: Answerer, args: &Args) -> Result<bool> {
    let lines = text::lines(path)?;
    let name = lines.name().to_owned();
    let (fail, failure) = mpsc::channel();
    let lines =
        lines.map_while(move |line| line.map_err(|error| fail.send(error)).ok()).map(|line| {
            line.text.map_err(|too_long| InputError::new(Kind::TooLarge, too_long.to_string()))
        });
    let widest = solver.plan.iter().flat_map(|plan| &plan.rounds).map(|round| round.width).max();
    let lanes = BATCH_BYTES / (widest.unwrap_or(1) * Plan::BYTES_PER_WIDTH);
    let report = move |record| match record {
        Record::Cube(found) => {
            Handled::Cube { line: found.line, answer: solver.answer(found.entry).into() }
        }
        Record::Title { line, text } => Handled::Title { line, text },
        Record::Blank => Handled::Blank,
    };

    let (mut cubes, mut solved, mut blanks) = (0u64, 0u64, 0u64);
    let records = Records::new(lines, args.layout);
    for report in batch::in_order(records, args.threads.pool()?, lanes, report)? {
        match report? {
            Handled::Cube { line, answer } => {
                cubes += 1;
                solved += u64::from(answer.outcome.is_ok());
                let form = if args.json { Answer::to_json } else { Answer::to_line };
                writeln!(stdout(), "{}", form(&answer, Some(line)))?;
                let notes = answer.notes().iter().filter(|_| !args.json);
                notes.for_each(|note| note!("line {line}: {note}"));
            }
            Handled::Title { line, text } => {
                let start: String = text.chars().take(80).collect();
                note!("line {line}: skipped, as it is not a cube: {}", printable(&start));
            }
            Handled::Blank => blanks += 1,
        }
    }
    if let Ok(error) = failure.try_recv() {
        return Err(error);
    }
    ensure!(cubes > 0, "{name} holds no cubes");
    if blanks > 0 {
        note!("Blank lines skipped: {blanks}.");
    }
    if !args.json {
        note!("Solved {solved} of {cubes}.");
    }
    Ok(solved == cubes)
}

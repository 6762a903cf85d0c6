//! `unmuddle solve`.

mod answer;
mod solvers;

use std::io::{IsTerminal, Write, stdin, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};

use super::output::note;
use super::{Threads, WrongUsage, batch, net, text};
use crate::cube::input::{self, Layout, Options, Record, Records};
use crate::cube::{Metric, Size, Stickers, spell};
use crate::search::{Effort, Plan};
use crate::text::Skipped;
use answer::{Answer, Answerer};
use solvers::Solvers;

/// Fewer cubes of a batch are searched at once if their beams would together take more than this.
const BATCH_BYTES: usize = 600 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Moves, stickers or a link, as in "R U R' U'"
    input: Vec<String>,
    /// Solve every cube in a file, or in standard input if PATH is -
    #[arg(long, value_name = "PATH", conflicts_with = "input")]
    file: Option<PathBuf>,
    /// How hard to look for a short solution
    #[arg(long, default_value = "normal")]
    effort: Effort,
    /// The size that moves are for: 2, 3 or 4 [default: 3; stickers and links bring their own]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// What counts as one move on a 3×3×3 [default: quarter, or a model file's own]
    #[arg(long)]
    metric: Option<Metric>,
    /// Look for the N shortest solutions, up to 100
    #[arg(long, value_name = "N", conflicts_with = "greedy", value_parser = clap::value_parser!(u8).range(1..=Plan::MAX_SOLUTIONS as i64))]
    solutions: Option<u8>,
    /// End at this 3×3×3, not at a solved one: moves, stickers or a link
    #[arg(long, value_name = "INPUT")]
    to: Option<String>,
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
    /// The column of a table, or the field of JSON, that holds the cubes [default: found by its name]
    #[arg(long, value_name = "NAME|N")]
    column: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Print one line of JSON for each cube
    #[arg(long)]
    json: bool,
}

impl Args {
    fn options(&self) -> Options {
        Options { size: self.size, layout: self.layout, column: self.column.clone() }
    }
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
    let solvers = Solvers::new(&args)?;
    let goal = args.to.as_deref().map(|text| read_goal(text, &args)).transpose()?;
    let solver = Answerer { solvers, goal, lists_solutions: args.solutions.is_some() };
    let all_solved = if args.input.is_empty() {
        solve_file(args.file.as_deref().unwrap_or(Path::new("-")), solver, &args)?
    } else {
        solve_one(&args.input.join(" "), &solver, &args)?
    };
    Ok(if all_solved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// In its real colours.
fn read_goal(text: &str, args: &Args) -> Result<Stickers> {
    let entry = input::read(text, &Options { column: None, ..args.options() })
        .map_err(|error| anyhow!("--to: {error}"))?;
    entry.notes.iter().for_each(|note| note!("--to: {note}"));
    anyhow::ensure!(entry.stickers.size() == Size::THREE, "--to: the goal must be a 3×3×3");
    Ok(entry.painted_stickers())
}

fn solve_one(text: &str, solver: &Answerer, args: &Args) -> Result<bool> {
    let mut entry = input::read(text, &args.options());
    entry.iter().for_each(|entry| note!("{}", entry.summary));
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
        (Ok(solutions), Some(entry)) if !solutions[0].is_empty() => {
            note!("Hold the cube with {}.", entry.holding());
            solutions.iter().try_for_each(|moves| writeln!(stdout(), "{}", spell(moves)))?;
            note!("{}", answer.figures());
        }
        (Ok(_), _) if solver.goal.is_some() => note!("The cube is already at the goal."),
        (Ok(_), _) => note!("The cube is already solved."),
        (Err(_), _) => note!("{}", answer.to_line(None)),
    }
    Ok(answer.outcome.is_ok())
}

enum Handled {
    Cube { line: usize, source: Option<String>, answer: Box<Answer> },
    Skipped(Skipped),
    Blank,
}

fn solve_file(path: &Path, solver: Answerer, args: &Args) -> Result<bool> {
    let lines = text::lines(path)?;
    let name = lines.name().to_owned();
    let (lines, failure) = lines.for_reader();
    let lanes = BATCH_BYTES / solver.solvers.bytes();
    let report = move |record| match record {
        Record::Cube(found) => Handled::Cube {
            line: found.line,
            source: found.source,
            answer: solver.answer(found.entry).into(),
        },
        Record::Title(skipped) | Record::Unwanted(skipped) => Handled::Skipped(skipped),
        Record::Blank => Handled::Blank,
    };

    let (mut cubes, mut solved, mut blanks) = (0u64, 0u64, 0u64);
    let records = Records::new(lines, args.options());
    let mut last_source = None;
    for report in batch::in_order(records, args.threads.pool()?, lanes, report)? {
        match report? {
            Handled::Cube { line, source, answer } => {
                // A column is named once, for all the rows that follow.
                let is_news = |source: &&String| {
                    !source.starts_with("from") || last_source.as_ref() != Some(*source)
                };
                if let Some(entry) = &answer.entry
                    && source.as_ref().filter(is_news).is_some()
                {
                    note!("line {line}: {}", entry.summary);
                    last_source = source;
                }
                cubes += 1;
                solved += u64::from(answer.outcome.is_ok());
                let form = if args.json { Answer::to_json } else { Answer::to_line };
                writeln!(stdout(), "{}", form(&answer, Some(line)))?;
                let notes = answer.notes().iter().filter(|_| !args.json);
                notes.for_each(|note| note!("line {line}: {note}"));
            }
            Handled::Skipped(Skipped { line, reason }) => {
                note!("line {line}: skipped, as {reason}")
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

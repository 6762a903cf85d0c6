//! Solution length against the optimum, against time, and against the muddle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use rayon::prelude::*;
use unmuddle::chart::{Axis, Chart, Scale, Series};
use unmuddle::cube::muddle::{muddle, muddled_by};
use unmuddle::cube::{parse_moves, quarter_turns};
use unmuddle::random::{Purpose, stream};
use unmuddle::search::Effort;

use crate::rival::Record;
use crate::support::{Case, Sample, read_cases, shipped, solved, timed};

/// Quarter turns over optimal, from the papers. They ran on GPUs, so their times do not compare.
const PUBLISHED: [(&str, f64); 2] =
    [("DeepCubeA (published, GPU)", 0.86), ("EfficientCube (published, GPU)", 0.62)];
const MILLIS: (f64, f64) = (0.1, 100_000.0);
/// Each effort is timed on cubes until this many seconds have passed.
const TIMING_SECONDS: f64 = 5.0;

#[derive(clap::Args)]
pub struct Args {
    /// A table of states and their optimal lengths
    states: PathBuf,
    /// Holds fast.jsonl, normal.jsonl and best.jsonl: the answers for the table's first rows
    answers: PathBuf,
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
}

#[derive(serde::Deserialize)]
struct Answer {
    solution: String,
    nodes: u64,
}

/// Each answer's excess over optimal, and its evaluations.
fn check_answers(path: &Path, cases: &[Case]) -> Result<(Sample, Sample)> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let (mut excess, mut nodes) = (Sample::default(), Sample::default());
    for ((number, line), case) in (1..).zip(text.lines()).zip(cases) {
        let place = || format!("{path:?}, line {number}");
        let answer: Answer = serde_json::from_str(line).with_context(place)?;
        let moves = parse_moves(&answer.solution).with_context(place)?;
        ensure!(case.cube.after(&moves).is_solved(), "{} does not solve its cube", place());
        excess.0.push(quarter_turns(&moves) as f64 - case.optimal as f64);
        nodes.0.push(answer.nodes as f64);
    }
    Ok((excess, nodes))
}

/// On one thread. Timing a whole set at `best` would take as long as answering it again.
fn millis_per_node(effort: Effort, cases: &[Case]) -> Result<f64> {
    let (network, mut nodes, mut seconds) = (shipped()?, 0, 0.0);
    for case in cases {
        let (answer, spent) = timed(1, || solved(case.cube, &network, network.plan(effort)))?;
        (nodes, seconds) = (nodes + answer?.1, seconds + spent);
        if seconds > TIMING_SECONDS {
            break;
        }
    }
    Ok(seconds * 1e3 / nodes as f64)
}

pub fn run(args: &Args) -> Result<()> {
    let cases = read_cases(&args.states)?;
    let mut ours = Series { name: "Unmuddle: fast, normal, best".into(), points: Vec::new() };
    for &effort in Effort::value_variants() {
        let name = format!("{effort:?}").to_lowercase();
        let (excess, nodes) = check_answers(&args.answers.join(format!("{name}.jsonl")), &cases)?;
        let (count, nodes) = (excess.0.len(), nodes.mean());
        let optimal = excess.0.iter().filter(|&&over| over == 0.0).count();
        let millis = nodes * millis_per_node(effort, &cases)?;
        println!(
            "{name}: {count} cubes, {excess} over, {optimal} optimal, {nodes:.0} nodes, {millis:.0} ms"
        );
        ours.points.push((millis, excess.mean()));
    }
    let optimal = Sample(cases.iter().map(|case| case.optimal as f64).collect()).mean();
    let mut rival = Series { name: "min2phase: at most 21, 20 moves".into(), points: Vec::new() };
    for limit in [21, 20] {
        let mut record = Record::default();
        cases.iter().try_for_each(|case| record.add_min2phase(case.cube, limit))?;
        rival.points.push((record.millis.mean(), record.quarter_turns.mean() - optimal));
    }
    let published = PUBLISHED.map(|(name, excess)| Series {
        name: name.into(),
        points: vec![(MILLIS.0, excess), (MILLIS.1, excess)],
    });
    let chart = Chart {
        title: "Solution length against time, on DeepCubeA's test states".into(),
        x: Axis {
            label: "Milliseconds a cube, on one thread",
            range: MILLIS,
            scale: Scale::Logarithmic,
        },
        y: Axis { label: "Quarter turns over optimal", range: (0.0, 12.0), scale: Scale::Whole },
        series: [ours, rival].into_iter().chain(published).collect(),
    };
    Ok(args.chart.iter().try_for_each(|path| std::fs::write(path, chart.to_file()))?)
}

pub fn muddles(count: usize) -> Result<()> {
    let network = shipped()?;
    for length in 1..=14 {
        let is_matched = |index: usize| -> Result<usize> {
            let mut random = stream(Purpose::Evaluation, length as u64, index as u64);
            let cube = muddled_by(&muddle(length, &mut random));
            Ok(usize::from(
                quarter_turns(&solved(cube, &network, network.plan(Effort::Normal))?.0) <= length,
            ))
        };
        let matched: usize = (0..count).into_par_iter().map(is_matched).sum::<Result<_>>()?;
        println!("Muddles of {length}: {matched} of {count} solved in as many moves or fewer");
    }
    Ok(())
}

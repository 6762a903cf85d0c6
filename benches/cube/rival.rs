//! The `fast` effort beside the `min2phase` crate, a classical two-phase solver.

use std::path::Path;

use anyhow::{Result, ensure};
use unmuddle::cube::{Cube, Move, parse_moves, quarter_turns};
use unmuddle::search::Effort;

use crate::support::{Case, Sample, read_cases, shipped, solved, timed};

/// One solver's results.
#[derive(Default)]
pub struct Record {
    pub quarter_turns: Sample,
    pub face_turns: Sample,
    pub millis: Sample,
}

impl Record {
    fn add(&mut self, cube: Cube, solve: impl FnOnce() -> Result<Vec<Move>> + Send) -> Result<()> {
        let (moves, seconds) = timed(1, solve)?;
        let moves = moves?;
        ensure!(cube.after(&moves).is_solved(), "a solution is wrong");
        self.quarter_turns.0.push(quarter_turns(&moves) as f64);
        self.face_turns.0.push(moves.len() as f64);
        self.millis.0.push(seconds * 1e3);
        Ok(())
    }

    /// Adds min2phase's answer, asking for at most `limit` face turns.
    pub fn add_min2phase(&mut self, cube: Cube, limit: u8) -> Result<()> {
        let stickers = cube.stickers().to_string();
        if self.millis.0.is_empty() {
            // The first call builds its tables.
            min2phase::solve(&stickers, 25);
        }
        self.add(cube, || Ok(parse_moves(&min2phase::solve(&stickers, limit))?))
    }
}

pub fn run(states: &Path, count: usize) -> Result<()> {
    let network = shipped()?;
    let (mut ours, mut theirs) = (Record::default(), Record::default());
    // Turn and turn about, so that both meet the same machine.
    for Case { cube, .. } in read_cases(states)?.into_iter().take(count) {
        theirs.add_min2phase(cube, 20)?;
        ours.add(cube, || Ok(solved(cube, &network, network.plan(Effort::Fast))?.0))?;
    }
    for (name, record) in [("fast", &ours), ("min2phase", &theirs)] {
        let Record { quarter_turns, face_turns, millis } = record;
        println!("{name}: {quarter_turns} quarter turns, {face_turns} face turns, {millis} ms");
    }
    let pairs = theirs.quarter_turns.0.iter().zip(&ours.quarter_turns.0);
    let saved = Sample(pairs.map(|(theirs, ours)| theirs - ours).collect());
    let ratio = ours.millis.mean() / theirs.millis.mean();
    let count = saved.0.len();
    println!("fast saves {saved} quarter turns and takes {ratio:.2} times as long ({count} cubes)");
    Ok(())
}

//! The integer kernels beside the same network in `f32`, whose products are the `gemm` crate's.

use std::cell::RefCell;

use anyhow::Result;
use rayon::prelude::*;
use unmuddle::cube::muddle::{muddle, muddled_by};
use unmuddle::cube::networks::Family;
use unmuddle::cube::networks::flagship::{CHOICES, Flagship, RANKING};
use unmuddle::cube::{Cube, Turn, quarter_turns};
use unmuddle::nn::{Backend, ModelFile, ONE, Pass};
use unmuddle::random::{Purpose, stream};
use unmuddle::search::{Effort, Estimate, Heuristic};

use crate::support::{Sample, random_cubes, shipped, solved, timed};

const BATCH: usize = 256;
const REPEATS: usize = 15;

struct Floats<'a>(&'a Flagship);

impl Heuristic<Cube> for Floats<'_> {
    fn rank(&self, cubes: &[Cube], costs: &mut [u16], estimates: &mut [Estimate]) -> u64 {
        thread_local!(static PASS: RefCell<Pass> = RefCell::default());
        PASS.with_borrow_mut(|pass| {
            self.0.run_floats(cubes, pass);
            let rows = costs.chunks_exact_mut(CHOICES).zip(estimates);
            for (row, (costs, estimate)) in rows.enumerate() {
                let outputs = pass.outputs.row(row).iter().map(|value| (value * ONE as f32) as i16);
                *estimate = RANKING.rank(&outputs.collect::<Vec<_>>(), Turn::COUNT, costs);
            }
        });
        cubes.len() as u64
    }
}

fn states_a_second(heuristic: &impl Heuristic<Cube>, cubes: &[Cube]) -> Result<f64> {
    let (mut costs, mut estimates) = ([0; BATCH * CHOICES], [Estimate::default(); BATCH]);
    let rank_all =
        || cubes.chunks(BATCH).map(|batch| heuristic.rank(batch, &mut costs, &mut estimates)).sum();
    let (states, seconds): (u64, f64) = timed(1, rank_all)?;
    Ok(states as f64 / seconds)
}

pub fn run(count: usize) -> Result<()> {
    let network = shipped()?;
    let file = ModelFile::from_bytes(Family::Flagship.shipped())?;
    let flagship = Flagship::new(file, Backend::fastest())?;
    let mut random = stream(Purpose::Evaluation, 2, 0);
    // Most of a search is spent this far from solved.
    let cubes: Vec<Cube> =
        (0..64 * BATCH).map(|i| muddled_by(&muddle(12 + i % 8, &mut random))).collect();
    let [mut integers, mut floats, mut ratios] = std::array::from_fn(|_| Sample::default());
    for _ in 0..REPEATS {
        let speeds =
            [states_a_second(&network, &cubes)?, states_a_second(&Floats(&flagship), &cubes)?];
        integers.0.push(speeds[0]);
        floats.0.push(speeds[1]);
        ratios.0.push(speeds[0] / speeds[1]);
    }
    let (integers, floats) = (integers.mean(), floats.mean());
    println!("States a second: {integers:.0} in integers, {floats:.0} in f32; {ratios} times");

    let lengthening = |cube: Cube| -> Result<f64> {
        let exact = solved(cube, &Floats(&flagship), network.plan(Effort::Fast))?.0;
        let rounded = solved(cube, &network, network.plan(Effort::Fast))?.0;
        Ok(quarter_turns(&rounded) as f64 - quarter_turns(&exact) as f64)
    };
    let changes = random_cubes(count).into_par_iter().map(lengthening);
    let changes = Sample(changes.collect::<Result<_>>()?);
    println!("Integers lengthen solutions by {changes} quarter turns ({count} cubes, fast)");
    Ok(())
}

//! The flagship network: which turn undoes either end of a muddle, and how long the muddle is.

pub mod ties;
pub mod training;

use std::ops::Range;

use super::features::{self, ACTIVE, INPUTS, VIEWS};
use super::perceptron::Perceptron;
use crate::cube::geometry::table;
use crate::cube::{Cube, Turn};
use crate::nn::{Activation, Backend, Mlp, ModelError, ModelFile, Pass, Quantised, softmax};
use crate::search::{Estimate, Heuristic, Prediction, UNIT};

/// A turn at either end of the solution.
pub const CHOICES: usize = 2 * Turn::COUNT;
/// The longest muddle that the network learns from.
pub const LONGEST: usize = 20;

/// The outputs that name the turn undoing a muddle's last turn, its first turn, and its length.
pub const UNDO_LAST: Range<usize> = 0..Turn::COUNT;
pub const UNDO_FIRST: Range<usize> = Turn::COUNT..CHOICES;
pub const LENGTH: Range<usize> = CHOICES..OUTPUTS;
pub const OUTPUTS: usize = CHOICES + LONGEST + 1;

pub fn shape(hidden: Vec<usize>) -> Mlp {
    let activation = Activation::Relu;
    Mlp {
        inputs: INPUTS,
        active: ACTIVE,
        views: VIEWS,
        hidden,
        outputs: OUTPUTS,
        activation,
        residual: true,
    }
}

#[derive(Clone)]
pub struct Flagship {
    floats: Perceptron,
    integers: Quantised,
}

impl Flagship {
    pub fn new(file: ModelFile, backend: Backend) -> Result<Flagship, ModelError> {
        let floats = Perceptron::new(file, shape, features::encode)?;
        let integers = Quantised::new(&floats.shape, &floats.weights, backend);
        Ok(Flagship { floats, integers })
    }

    /// Runs the network in `f32`, as it was trained.
    pub fn run_floats(&self, cubes: &[Cube], pass: &mut Pass) {
        self.floats.run(cubes.iter().copied(), pass);
    }

    pub fn predict(&self, cube: &Cube) -> Prediction {
        let (mut outputs, activity) = self.floats.inspect(cube);
        softmax(&mut outputs[UNDO_LAST]);
        softmax(&mut outputs[LENGTH]);
        let (turns, moves_left) = (outputs[UNDO_LAST].to_vec(), outputs[LENGTH].to_vec());
        Prediction { turns, moves_left, activity }
    }
}

impl Heuristic<Cube> for Flagship {
    fn rank(&self, cubes: &[Cube], costs: &mut [u16], estimates: &mut [Estimate]) -> u64 {
        let mut inputs = Vec::with_capacity(cubes.len() * VIEWS * ACTIVE);
        cubes.iter().for_each(|cube| features::encode(cube, &mut inputs));
        let mut rows = costs.as_chunks_mut().0.iter_mut().zip(estimates);
        self.integers.forward(&inputs, |outputs| {
            if let (Some((costs, estimate)), Ok(outputs)) = (rows.next(), outputs.try_into()) {
                (*costs, *estimate) = ranking(outputs);
            }
        });
        cubes.len() as u64
    }
}

/// A choice costs its surprise, plus what the cube costs: its expected distance, less some of the
/// network's doubt about the moves.
///
/// A beam fills with cubes that only look close, and the network is surest of those. So looking
/// nearer than `NEAREST` earns nothing more, and doubt is partly forgiven.
#[inline]
pub fn ranking(outputs: &[i16; OUTPUTS]) -> ([u16; CHOICES], Estimate) {
    const NEAREST: i32 = 8 * UNIT;
    let distance = Softmax::of(&outputs[LENGTH], |length, _| length * UNIT as u64).mean;
    let heads = [UNDO_LAST, UNDO_FIRST];
    let moves = heads.clone().map(|head| Softmax::of(&outputs[head], |_, gap| gap));
    let entropy: i32 = moves.iter().map(|softmax| softmax.mean + log(softmax.total)).sum();
    let shared = (12 * distance.max(NEAREST) - 7 * entropy) / 16;
    let mut costs = [0; CHOICES];
    for (head, softmax) in heads.into_iter().zip(moves) {
        let offset = shared + i32::from(softmax.top) + log(softmax.total);
        for (cost, &logit) in costs[head.clone()].iter_mut().zip(&outputs[head]) {
            *cost = (offset - i32::from(logit)).min(i32::from(i16::MAX)) as u16;
        }
    }
    (costs, Estimate { shared: shared as u16, distance: distance as u16 })
}

struct Softmax {
    top: i16,
    /// The sum of `exp_below` over the logits.
    total: u32,
    mean: i32,
}

impl Softmax {
    /// `value` takes a logit's place and its gap below the top, and gives what `mean` averages.
    #[inline]
    fn of(logits: &[i16], value: impl Fn(u64, u64) -> u64) -> Softmax {
        let top = logits.iter().fold(i16::MIN, |most, &logit| most.max(logit));
        let (mut total, mut moment) = (0, 0);
        for (place, &logit) in (0..).zip(logits) {
            let weight = exp_below(top, logit);
            total += weight;
            moment += u64::from(weight) * value(place, top.abs_diff(logit).into());
        }
        Softmax { top, total, mean: (moment / u64::from(total)) as i32 }
    }
}

/// `e^(logit - top)`, where 1 is `u16::MAX`. Tables stand in for `exp` and `ln`, whose last bits
/// differ between targets.
#[inline]
fn exp_below(top: i16, logit: i16) -> u32 {
    const STEP: u16 = UNIT as u16 / 64;
    /// `e^(-1/64)`.
    const RATIO: f64 = 0.984_496_437_005_408_5;
    static POWERS: [u16; 768] = {
        let mut power = u16::MAX as f64 / RATIO;
        table!(0; 768, |_step| {
            power *= RATIO;
            (power + 0.5) as u16
        })
    };
    u32::from(POWERS[usize::from(top.abs_diff(logit) / STEP).min(POWERS.len() - 1)])
}

/// The logarithm, in `UNIT`s, of a sum of results of `exp_below`.
#[inline]
fn log(total: u32) -> i32 {
    /// Enough for a head with an output for each move of any puzzle.
    const TERMS: usize = 64;
    /// Entry `i` is `ln(i / 64)`, as the integral of `1 / x` by the midpoint rule.
    static LOGS: [u16; 64 * TERMS + 1] = {
        let mut area = 0.0;
        table!(0; 64 * TERMS + 1, |i| {
            if i > 64 {
                area += 1.0 / (i as f64 - 0.5);
            }
            (area * UNIT as f64 + 0.5) as u16
        })
    };
    i32::from(LOGS[((total as usize + 512) >> 10).min(LOGS.len() - 1)])
}

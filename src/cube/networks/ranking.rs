//! Turns a network's move and length logits into the search's costs, in integers.

use crate::cube::geometry::table;
use crate::search::{Estimate, UNIT};

/// A choice costs its surprise, plus what the cube costs: its expected distance, less some of the
/// network's doubt about the moves.
///
/// A beam fills with cubes that only look close, and the network is surest of those. So looking
/// nearer than `nearest` earns nothing more, and doubt is partly forgiven. A solution can be found
/// from either end, so the end that the network is less sure of costs more.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    /// In moves.
    pub nearest: i32,
    /// The weight of the expected distance, in sixteenths.
    pub distance: i32,
    /// The weight of the entropy of the moves, in sixteenths.
    pub entropy: i32,
    /// What a choice pays for the entropy at its own end, in sixteenths.
    pub own_entropy: i32,
}

impl Ranking {
    /// For a search that works at one end.
    pub const BY_DISTANCE: Ranking =
        Ranking { nearest: 0, distance: 12, entropy: 0, own_entropy: 0 };

    /// `outputs` has `moves` logits for each end of the solution, as `costs` has, and then one for
    /// each length.
    #[inline(always)]
    pub fn rank(&self, outputs: &[i16], moves: usize, costs: &mut [u16]) -> Estimate {
        let (heads, lengths) = outputs.split_at(costs.len());
        let distance = Softmax::of(lengths, |length, _| length * UNIT as u64).mean;
        let (mut entropy, mut offsets) = (0, [0; 2]);
        for (logits, offset) in heads.chunks_exact(moves).zip(&mut offsets) {
            let softmax = Softmax::of(logits, |_, gap| gap);
            let own = softmax.mean + log(softmax.total);
            entropy += own;
            *offset = i32::from(softmax.top) + log(softmax.total) + self.own_entropy * own / 16;
        }
        let shared = self.distance * distance.max(self.nearest * UNIT) - self.entropy * entropy;
        let shared = (shared / 16).max(0);
        let rows = costs.chunks_exact_mut(moves).zip(heads.chunks_exact(moves));
        for ((costs, logits), offset) in rows.zip(offsets) {
            for (cost, &logit) in costs.iter_mut().zip(logits) {
                *cost = (shared + offset - i32::from(logit)).min(i32::from(i16::MAX)) as u16;
            }
        }
        Estimate { shared: shared as u16, distance: distance as u16 }
    }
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

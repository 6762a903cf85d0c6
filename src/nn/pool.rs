//! Message passing through groups: each member receives the log-sum-exp of what the others sent.
//!
//! That is belief propagation's own message for an "exactly one" constraint, so a network that
//! pools this way starts close to a good algorithm.

use multiversion::multiversion;

/// The numbers in one message: one AVX2 register, or two of simd128.
pub const CHANNELS: usize = 8;
/// Keeps the logarithm finite in a group of one.
const EPSILON: f32 = 1e-3;
/// Brings the pooled messages to about unit size.
const SCALE: f32 = 0.25;
/// Messages are clamped to this, which keeps every product clear of slow subnormal numbers.
const CLAMP: f32 = 20.0;

/// Sets of edges. An edge joins one node to one group.
#[derive(Clone, Debug, Default)]
pub struct Groups {
    edges: Vec<u16>,
    ends: Vec<usize>,
}

impl Groups {
    pub fn push(&mut self, edges: impl IntoIterator<Item = u16>) {
        let start = self.edges.len();
        self.edges.extend(edges);
        if self.edges.len() > start {
            self.ends.push(self.edges.len());
        }
    }
}

/// One round of messages, `CHANNELS` numbers an edge, with what its backward pass needs.
#[derive(Clone, Default)]
pub struct Aggregator {
    /// The exponentials of the messages.
    exponentials: Vec<f32>,
    /// The sum of those over the other edges of its group.
    others: Vec<f32>,
}

impl Aggregator {
    /// Replaces each edge's message with the log-sum-exp of its group's others.
    pub fn forward(&mut self, groups: &Groups, messages: &mut [f32]) {
        self.exponentials.resize(messages.len(), 0.0);
        self.others.resize(messages.len(), 0.0);
        forward(groups, messages, &mut self.exponentials, &mut self.others);
    }

    /// Replaces the gradient of the pooled messages with that of the sent ones. Spends the round.
    pub fn backward(&mut self, groups: &Groups, errors: &mut [f32]) {
        backward(groups, errors, &self.exponentials, &mut self.others);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn forward(groups: &Groups, messages: &mut [f32], exponentials: &mut [f32], others: &mut [f32]) {
    for (exponential, sent) in exponentials.iter_mut().zip(&*messages) {
        *exponential = exp(sent.clamp(-CLAMP, CLAMP));
    }
    sum_others(groups, exponentials, others);
    for (pooled, others) in messages.iter_mut().zip(&*others) {
        *pooled = SCALE * ln(EPSILON + others);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn backward(groups: &Groups, errors: &mut [f32], exponentials: &[f32], others: &mut [f32]) {
    for (others, error) in others.iter_mut().zip(&*errors) {
        *others = SCALE * error / (EPSILON + *others);
    }
    sum_others(groups, others, errors);
    let clamped = exp(CLAMP);
    for (error, &exponential) in errors.iter_mut().zip(exponentials) {
        *error *= if exponential < clamped { exponential } else { 0.0 };
    }
}

/// Sums from each end, since subtracting a large term from the total would lose the small ones.
#[inline(always)]
fn sum_others(groups: &Groups, values: &[f32], sums: &mut [f32]) {
    let (values, sums) = (values.as_chunks::<CHANNELS>().0, sums.as_chunks_mut::<CHANNELS>().0);
    let mut start = 0;
    for &end in &groups.ends {
        let edges = &groups.edges[start..end];
        let (mut before, mut after) = ([0.0; CHANNELS], [0.0; CHANNELS]);
        for &edge in edges {
            sums[usize::from(edge)] = before;
            before = added(before, values[usize::from(edge)]);
        }
        for &edge in edges.iter().rev() {
            sums[usize::from(edge)] = added(after, sums[usize::from(edge)]);
            after = added(after, values[usize::from(edge)]);
        }
        start = end;
    }
}

#[inline(always)]
fn added(mut a: [f32; CHANNELS], b: [f32; CHANNELS]) -> [f32; CHANNELS] {
    for lane in 0..CHANNELS {
        a[lane] += b[lane];
    }
    a
}

/// The standard library's `exp` and `ln` are calls, which stop a loop from vectorising.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding this leaves the nearest integer in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let r = x - (shifted - ROUNDER) * std::f32::consts::LN_2;
    let series =
        1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23))
}

#[inline(always)]
fn ln(x: f32) -> f32 {
    let bits = x.to_bits() as i32;
    let exponent = bits.wrapping_sub(std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23;
    let mantissa = f32::from_bits(bits.wrapping_sub(exponent << 23) as u32);
    let r = (mantissa - 1.0) / (mantissa + 1.0);
    let square = r * r;
    exponent as f32 * std::f32::consts::LN_2 + r * (2.0 + square * (2.0 / 3.0 + square * 0.4))
}

#[cfg(test)]
mod tests;

//! A recurrent graph network. Every node runs the same small perceptron at every step.
//!
//! In a step a node sends a message to each of its groups, pools the others', adds the
//! perceptron's output to its state and RMS-normalises that. Its logit is linear in its state.

use multiversion::multiversion;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::pool::{Aggregator, CHANNELS, Groups};
use super::{Activation, Matrix, ModelError, Weights, kernels};

const SEND: usize = 0;
const OWN: usize = 1;
const POOLED: usize = 2;
const BIAS: usize = 3;
const UPDATE: usize = 4;
const OUTPUT: usize = 5;

/// The network's shape. Node `n` has the edges from `n * degree` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recurrent {
    /// How many groups each node is in.
    #[serde(rename = "seats")]
    pub degree: usize,
    /// The numbers that a node keeps between steps.
    pub state: usize,
    pub hidden: usize,
}

/// One step's activations, a node to a row. Reuse it, and it stops allocating.
#[derive(Clone, Default)]
pub struct Step {
    pub state: Matrix,
    /// Replace them with the loss's gradient before `backward`.
    pub logits: Vec<f32>,
    pool: Aggregator,
    pooled: Matrix,
    hidden: Matrix,
    /// What each node's state was multiplied by.
    scales: Vec<f32>,
}

impl Recurrent {
    pub const MAX_WIDTH: usize = 256;

    fn layers(&self) -> [(&'static str, usize, usize); 6] {
        let messages = self.degree * CHANNELS;
        [
            ("hidden.send", self.state, messages),
            ("hidden.own", self.state, self.hidden),
            ("hidden.heard", messages, self.hidden),
            ("hidden.bias", 1, self.hidden),
            ("hidden.update", self.hidden, self.state),
            ("output", 1, self.state),
        ]
    }

    /// Checks a shape and its weights that came from a file.
    pub fn validate_weights(&self, weights: &Weights) -> Result<(), ModelError> {
        let fits = |width: usize| (1..=Recurrent::MAX_WIDTH).contains(&width);
        if !([self.degree, self.state, self.hidden].into_iter().all(fits)
            && self.state.is_multiple_of(LANES))
        {
            let limit = Recurrent::MAX_WIDTH;
            return Err(ModelError::Shape(format!(
                "its widths must be 1 to {limit}, and its state a multiple of {LANES}"
            )));
        }
        let found = weights.iter().map(|(name, matrix)| (name, matrix.rows(), matrix.columns()));
        found
            .eq(self.layers())
            .then_some(())
            .ok_or_else(|| ModelError::Shape("its weights do not match its layers".into()))
    }

    pub fn initial_weights(&self, random: &mut impl Rng) -> Weights {
        let mut weights = Weights::default();
        for (name, rows, columns) in self.layers() {
            weights.push(name, Matrix::xavier(rows, columns, random));
        }
        weights
    }

    /// Takes one step from the states in `before`.
    pub fn forward(&self, weights: &Weights, groups: &Groups, before: &Matrix, step: &mut Step) {
        let Step { state, logits, pool, pooled, hidden, scales } = step;
        pooled.set_product(before.view(), weights[SEND].view());
        pool.forward(groups, pooled.values_mut());
        hidden.set_product(before.view(), weights[OWN].view());
        hidden.add_product(pooled.view(), weights[POOLED].view());
        bias_relu(hidden.values_mut(), weights[BIAS].values());
        state.set_product(hidden.view(), weights[UPDATE].view());
        scales.resize(before.rows(), 0.0);
        logits.resize(before.rows(), 0.0);
        rms_norm(state.values_mut(), before.values(), weights[OUTPUT].values(), scales, logits);
    }

    /// Adds to `gradient` for a run of steps from `start`, and spends them.
    pub fn backward(
        &self,
        weights: &Weights,
        groups: &Groups,
        start: &Matrix,
        steps: &mut [Step],
        gradient: &mut Weights,
    ) {
        let mut errors = Matrix::zeros(start.rows(), self.state);
        let (mut hidden_errors, mut message_errors) = (Matrix::default(), Matrix::default());
        let mut steps = steps;
        while let [earlier @ .., step] = steps {
            let before = earlier.last().map_or(start, |step| &step.state);
            rms_norm_backward(
                errors.values_mut(),
                step,
                weights[OUTPUT].values(),
                gradient[OUTPUT].values_mut(),
            );
            gradient[UPDATE].add_product(step.hidden.transposed(), errors.view());
            hidden_errors.set_product(errors.view(), weights[UPDATE].transposed());
            kernels::deactivate(
                Activation::Relu,
                step.hidden.values(),
                0.0,
                hidden_errors.values_mut(),
            );
            gradient[BIAS].add_rows_of(&hidden_errors);
            gradient[OWN].add_product(before.transposed(), hidden_errors.view());
            gradient[POOLED].add_product(step.pooled.transposed(), hidden_errors.view());
            message_errors.set_product(hidden_errors.view(), weights[POOLED].transposed());
            step.pool.backward(groups, message_errors.values_mut());
            gradient[SEND].add_product(before.transposed(), message_errors.view());
            if !earlier.is_empty() {
                errors.add_product(hidden_errors.view(), weights[OWN].transposed());
                errors.add_product(message_errors.view(), weights[SEND].transposed());
            }
            steps = earlier;
        }
    }
}

const LANES: usize = 8;

/// Keeps a running total for each lane, so that the loop vectorises.
#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}

#[multiversion(targets("x86_64+avx2"))]
fn bias_relu(rows: &mut [f32], bias: &[f32]) {
    for row in rows.chunks_exact_mut(bias.len()) {
        for (value, bias) in row.iter_mut().zip(bias) {
            *value = if *value + bias > 0.0 { *value + bias } else { 0.0 };
        }
    }
}

/// Adds the old states to their updates, normalises the sums and reads the logits.
#[multiversion(targets("x86_64+avx2"))]
fn rms_norm(
    states: &mut [f32],
    before: &[f32],
    output: &[f32],
    scales: &mut [f32],
    logits: &mut [f32],
) {
    let width = output.len();
    states.iter_mut().zip(before).for_each(|(value, before)| *value += before);
    for ((state, scale), logit) in states.chunks_exact(width).zip(&mut *scales).zip(&mut *logits) {
        (*scale, *logit) = (dot(state, state), dot(state, output));
    }
    for (scale, logit) in scales.iter_mut().zip(logits) {
        *scale = (*scale / width as f32 + 1e-6).sqrt().recip();
        *logit *= *scale;
    }
    for (state, scale) in states.chunks_exact_mut(width).zip(&*scales) {
        state
            .as_chunks_mut::<LANES>()
            .0
            .iter_mut()
            .for_each(|lanes| *lanes = lanes.map(|value| value * scale));
    }
}

/// Carries the gradients of the new states and of the logits back through `rms_norm`.
#[multiversion(targets("x86_64+avx2"))]
fn rms_norm_backward(errors: &mut [f32], step: &Step, output: &[f32], output_gradient: &mut [f32]) {
    let width = output.len();
    let rows = errors.chunks_exact_mut(width).zip(step.state.values().chunks_exact(width));
    for ((errors, state), (&scale, &slope)) in rows.zip(step.scales.iter().zip(&step.logits)) {
        errors.iter_mut().zip(output).for_each(|(error, weight)| *error += slope * weight);
        output_gradient.iter_mut().zip(state).for_each(|(sum, value)| *sum += slope * value);
        let along = dot(errors, state) / width as f32;
        errors
            .iter_mut()
            .zip(state)
            .for_each(|(error, value)| *error = scale * (*error - along * value));
    }
}

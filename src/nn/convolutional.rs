//! Stencil layers with ReLU, batch normalisation between them, and a dense layer over all nodes.

use rand::Rng;

use super::{Activation, Matrix, Stencil, View, Weights, kernels};

/// Keras's default.
const EPSILON: f32 = 1e-3;

/// A network's shape. Its input is one number a node.
#[derive(Clone, Debug)]
pub struct Convolutional {
    /// Each layer's stencil and channels.
    pub layers: Vec<(Stencil, usize)>,
    pub outputs: usize,
}

/// Each channel's mean, and the reciprocal of its standard deviation.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    means: Vec<f32>,
    scales: Vec<f32>,
}

#[derive(Default)]
struct Convolution {
    taps: Matrix,
    rectified: Matrix,
    statistics: Statistics,
}

/// One batch's activations. Reuse it, and it stops allocating.
#[derive(Default)]
pub struct Batch {
    /// An example to a row. Replace them with the loss's gradient before `backward`.
    pub outputs: Matrix,
    layers: Vec<Convolution>,
    spares: [Matrix; 2],
}

impl Batch {
    /// What the last pass normalised by.
    pub fn statistics(&self) -> Vec<Statistics> {
        self.layers.iter().map(|layer| layer.statistics.clone()).collect()
    }
}

/// A layer's matrices, in order. The dense layer takes the places of the last one's gain and shift.
const PARTS: usize = 4;
const WEIGHT: usize = 0;
const BIAS: usize = 1;
const GAIN: usize = 2;
const SHIFT: usize = 3;

impl Convolutional {
    /// Each matrix's name, rows and columns.
    pub fn outline(&self) -> Vec<(String, usize, usize)> {
        let (mut outline, mut inputs) = (Vec::new(), 1);
        for (index, &(ref stencil, channels)) in self.layers.iter().enumerate() {
            outline.push((format!("layer{index}.weight"), stencil.taps() * inputs, channels));
            outline.push((format!("layer{index}.bias"), 1, channels));
            if index + 1 < self.layers.len() {
                outline.extend(
                    ["gain", "shift"].map(|part| (format!("layer{index}.{part}"), 1, channels)),
                );
            } else {
                outline.push(("output.weight".into(), stencil.nodes() * channels, self.outputs));
                outline.push(("output.bias".into(), 1, self.outputs));
            }
            inputs = channels;
        }
        outline
    }

    pub fn initial_weights(&self, random: &mut impl Rng) -> Weights {
        let mut weights = Weights::default();
        for (name, rows, columns) in self.outline() {
            let matrix = if name.ends_with("weight") {
                Matrix::xavier(rows, columns, random)
            } else {
                Matrix::from_fn(rows, columns, || f32::from(name.ends_with("gain")))
            };
            weights.push(name, matrix);
        }
        weights
    }

    /// Runs a batch, normalising by `fixed` or else by the batch's own statistics.
    pub fn forward(
        &self,
        weights: &Weights,
        inputs: &[f32],
        fixed: Option<&[Statistics]>,
        batch: &mut Batch,
    ) {
        let Batch { outputs, layers, spares: [signal, _] } = batch;
        layers.resize_with(self.layers.len(), Convolution::default);
        signal.reshape(inputs.len(), 1);
        signal.values_mut().copy_from_slice(inputs);
        for (index, ((stencil, channels), layer)) in self.layers.iter().zip(layers).enumerate() {
            let part = |part: usize| &weights[PARTS * index + part];
            stencil.gather(signal, &mut layer.taps);
            signal.set_product(layer.taps.view(), part(WEIGHT).view());
            signal.add_to_rows(part(BIAS));
            layer.rectified.reshape(signal.rows(), *channels);
            kernels::activate(Activation::Relu, signal.values(), layer.rectified.values_mut());
            if index + 1 == self.layers.len() {
                outputs.set_product(
                    View::new(layer.rectified.values(), part(GAIN).rows()),
                    part(GAIN).view(),
                );
                outputs.add_to_rows(part(SHIFT));
            } else {
                layer.statistics = fixed
                    .map_or_else(|| Statistics::of(&layer.rectified), |fixed| fixed[index].clone());
                layer.batch_norm(part(GAIN).values(), signal);
                signal.add_to_rows(part(SHIFT));
            }
        }
    }

    /// Adds to `gradient`, after a forward pass on the batch's own statistics.
    pub fn backward(&self, weights: &Weights, batch: &mut Batch, gradient: &mut Weights) {
        let Batch { outputs, layers, spares: [errors, spare] } = batch;
        for (index, ((stencil, channels), layer)) in
            self.layers.iter().zip(layers).enumerate().rev()
        {
            let [weight, bias, gain, shift] =
                [WEIGHT, BIAS, GAIN, SHIFT].map(|part| PARTS * index + part);
            if index + 1 == self.layers.len() {
                let flat = View::new(layer.rectified.values(), weights[gain].rows());
                gradient[gain].add_product(flat.transposed(), outputs.view());
                gradient[shift].add_rows_of(outputs);
                errors.set_product(outputs.view(), weights[gain].transposed());
                errors.reshape(layer.rectified.rows(), *channels);
            } else {
                let [gains, shifts] = layer.batch_norm_backward(weights[gain].values(), errors);
                gradient[gain].add_scaled(1.0, &gains);
                gradient[shift].add_scaled(1.0, &shifts);
            }
            kernels::deactivate(
                Activation::Relu,
                layer.rectified.values(),
                0.0,
                errors.values_mut(),
            );
            gradient[weight].add_product(layer.taps.transposed(), errors.view());
            gradient[bias].add_rows_of(errors);
            if index > 0 {
                spare.set_product(errors.view(), weights[weight].transposed());
                stencil.scatter(spare, errors);
            }
        }
    }
}

impl Statistics {
    fn of(values: &Matrix) -> Statistics {
        let share = 1.0 / values.rows() as f32;
        let mut sums = Matrix::zeros(1, values.columns());
        sums.add_rows_of(values);
        let means: Vec<f32> = sums.values().iter().map(|sum| sum * share).collect();
        let mut squares = vec![0.0; means.len()];
        for row in values.values().chunks_exact(means.len()) {
            for ((square, value), mean) in squares.iter_mut().zip(row).zip(&means) {
                *square += (value - mean) * (value - mean);
            }
        }
        let scales =
            squares.iter().map(|square| (square * share + EPSILON).sqrt().recip()).collect();
        Statistics { means, scales }
    }
}

impl Convolution {
    fn standardised(&self, row: usize) -> impl Iterator<Item = f32> {
        let Statistics { means, scales } = &self.statistics;
        self.rectified
            .row(row)
            .iter()
            .zip(means)
            .zip(scales)
            .map(|((value, mean), scale)| (value - mean) * scale)
    }

    fn batch_norm(&self, gains: &[f32], out: &mut Matrix) {
        for row in 0..out.rows() {
            for ((out, value), gain) in
                out.row_mut(row).iter_mut().zip(self.standardised(row)).zip(gains)
            {
                *out = gain * value;
            }
        }
    }

    /// Carries `errors` back through `batch_norm`, and returns the gradients of the gains and shifts.
    fn batch_norm_backward(&self, gains: &[f32], errors: &mut Matrix) -> [Matrix; 2] {
        let [mut along, mut sums] = std::array::from_fn(|_| Matrix::zeros(1, gains.len()));
        sums.add_rows_of(errors);
        for row in 0..errors.rows() {
            for ((along, value), error) in
                along.values_mut().iter_mut().zip(self.standardised(row)).zip(errors.row(row))
            {
                *along += value * error;
            }
        }
        let share = 1.0 / errors.rows() as f32;
        let factors: Vec<f32> =
            gains.iter().zip(&self.statistics.scales).map(|(gain, scale)| gain * scale).collect();
        for row in 0..errors.rows() {
            let channels = along.values().iter().zip(sums.values()).zip(&factors);
            for ((error, value), ((along, sum), factor)) in
                errors.row_mut(row).iter_mut().zip(self.standardised(row)).zip(channels)
            {
                *error = factor * (*error - share * (sum + value * along));
            }
        }
        [along, sums]
    }
}

#[cfg(test)]
mod tests;

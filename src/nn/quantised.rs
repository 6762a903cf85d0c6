//! An equivariant network in fixed point, for fast inference with the same results everywhere.

use super::kernels::{
    BLOCK_BITS, Backend, Blocks, Butterfly, EXAMPLE_STEP, LOOKUPS, OneHotLayer, WEIGHT_LIMIT,
    WIDTH_STEP,
};
use super::matrix::Aligned;
use super::{Equivariant, GroupAction, MIRRORS, Matrix, Weights};

/// 1.0 as a sum, an activation or an output, which therefore range over ±128.
pub const ONE: i32 = 256;

/// Examples taken through a layer at a time. They share its weights while those are in the cache.
const BLOCK: usize = 4 * EXAMPLE_STEP;
/// The mirror images that share a row of the first layer.
const SIDE_BY_SIDE: usize = MIRRORS / LOOKUPS;

#[derive(Clone)]
pub struct Quantised {
    shape: Equivariant,
    /// A row holds an input's weights, and then those of its image in the first mirror.
    first: OneHotLayer,
    /// Each later layer's blocks and biases. The last is the output's.
    layers: Vec<(Blocks, Vec<i16>)>,
    pooled: (Blocks, Vec<i16>),
    /// For each choice, the places in an example's last sums whose total is its logit.
    terms: Vec<Vec<u16>>,
    backend: Backend,
}

fn padded(width: usize) -> usize {
    width.next_multiple_of(WIDTH_STEP)
}

/// A matrix padded with zeros, with each row multiplied by its scale and rounded.
fn rounded(matrix: &Matrix, rows: usize, width: usize, scale: impl Fn(usize) -> f32) -> Vec<i16> {
    let mut numbers = vec![0; rows * width];
    for (row, numbers) in numbers.chunks_exact_mut(width).enumerate().take(matrix.rows()) {
        for (number, value) in numbers.iter_mut().zip(matrix.row(row)) {
            *number = (value * scale(row)).round() as i16;
        }
    }
    numbers
}

/// How one channel of the first layer becomes bytes.
struct Channel {
    /// Of the range of its weights. The largest mostly have one sign, so the bias takes this over.
    middle: f32,
    /// What its sums are multiplied by. A ReLU passes that on, so the next layer divides it out.
    scale: f32,
}

impl Channel {
    fn new(weights: impl Iterator<Item = f32> + Clone, bias: f32) -> Channel {
        let most = weights.clone().fold(f32::MIN, f32::max);
        let middle = weights.fold(most, f32::min).midpoint(most);
        // The floors keep the sums small, however alike the weights are.
        let reach = (most - middle).max(middle.abs()).max(bias.abs().max(1.0) / 8.0);
        Channel { middle, scale: f32::from(2 * (WEIGHT_LIMIT - 1)) / reach }
    }

    fn half_weight(&self, weight: f32) -> i8 {
        ((weight - self.middle) * self.scale / 2.0).round() as i8
    }

    fn bias(&self, bias: f32, active: usize) -> i16 {
        ((bias + active as f32 * self.middle) * self.scale).round() as i16
    }
}

fn first_layer(
    action: &GroupAction,
    active: usize,
    table: &Matrix,
    bias: &[f32],
) -> (OneHotLayer, Vec<Channel>) {
    let column = |at: usize| table.values()[at..].iter().step_by(table.columns()).copied();
    let channels: Vec<_> =
        (0..table.columns()).map(|at| Channel::new(column(at), bias[at])).collect();
    let width = padded(channels.len());
    let mut bytes = Vec::with_capacity(table.rows() * SIDE_BY_SIDE * width);
    for input in 0..table.rows() {
        for inputs in &action.inputs[..SIDE_BY_SIDE] {
            let row = channels.iter().zip(table.row(usize::from(inputs[input])));
            bytes.extend(row.map(|(channel, &weight)| channel.half_weight(weight)));
            bytes.resize(bytes.len().next_multiple_of(width), 0);
        }
    }
    let mut biases: Vec<_> =
        channels.iter().zip(bias).map(|(it, &bias)| it.bias(bias, active)).collect();
    biases.resize(width, 0);
    let images = |input| std::array::from_fn(|image| action.inputs[SIDE_BY_SIDE * image][input]);
    let images: Vec<_> = (0..table.rows()).map(images).collect();
    (OneHotLayer::new(&bytes, &biases.repeat(SIDE_BY_SIDE), &images), channels)
}

impl Quantised {
    pub fn new(
        shape: &Equivariant,
        action: &GroupAction,
        weights: &Weights,
        backend: Backend,
    ) -> Quantised {
        let (first, channels) = first_layer(action, shape.active, &weights[0], weights[1].values());
        let (images, last) = (shape.images(), shape.hidden.len());
        let quantise = |layer: usize, start: usize, count: usize| {
            let (inputs, columns) = (padded(shape.hidden[layer - 1]), weights[start].columns());
            // The outputs are so few that narrow vectors would spend much of their time on padding.
            let width = if layer == last { backend.padded(columns) } else { padded(columns) };
            let scale = |row: usize| {
                let arriving = if layer == 1 { channels[row].scale } else { ONE as f32 };
                (ONE << BLOCK_BITS) as f32 / (arriving * images as f32)
            };
            let numbers: Vec<i16> = (start..start + count)
                .flat_map(|at| rounded(&weights[at], inputs, width, scale))
                .collect();
            let biases = rounded(&weights[start + count], 1, width, |_| ONE as f32);
            (Blocks::new(backend, &numbers, images, inputs, width), biases)
        };
        let layers = (1..=last).map(|layer| quantise(layer, shape.first_block(layer), images));
        let mut terms = vec![Vec::new(); action.choices];
        for (image, choices) in action.readout.iter().enumerate() {
            for (orbit, &choice) in choices.iter().enumerate() {
                terms[choice].push((image * backend.padded(shape.orbits) + orbit) as u16);
            }
        }
        Quantised {
            shape: shape.clone(),
            first,
            layers: layers.collect(),
            pooled: quantise(last, shape.pooled(), 1),
            terms,
            backend,
        }
    }

    /// Runs the examples in `features`, laid out as for `Equivariant::forward`, and hands `each`
    /// their outputs in order.
    pub fn forward(&self, features: &[u16], mut each: impl FnMut(&[i16])) {
        let Equivariant { active, views, invariants, .. } = self.shape;
        let widest = self.layers.iter().map(|(blocks, _)| blocks.outputs());
        let room = BLOCK * widest.fold(views * LOOKUPS * self.first.width(), usize::max);
        let zeros = |count: usize| Aligned::from_iter(64, std::iter::repeat_n(0, count));
        let mut buffers = [zeros(room), zeros(room), zeros(room)];
        let (pooling, pooled_biases) = &self.pooled;
        let mut pooled = zeros(BLOCK * pooling.outputs());
        let mut outputs = vec![0; self.terms.len() + invariants];
        for features in features.chunks(BLOCK * views * active) {
            let examples = features.len() / (views * active);
            let rows = self.run_block(features, &mut buffers, &mut pooled);
            for (sums, pooled) in rows.zip(pooled.chunks_exact(pooling.outputs())).take(examples) {
                let (logits, invariants) = outputs.split_at_mut(self.terms.len());
                for (logit, terms) in logits.iter_mut().zip(&self.terms) {
                    *logit =
                        terms.iter().fold(0, |sum, &at| sums[usize::from(at)].wrapping_add(sum));
                }
                for ((invariant, sum), bias) in invariants.iter_mut().zip(pooled).zip(pooled_biases)
                {
                    *invariant = sum.saturating_add(*bias);
                }
                each(&outputs);
            }
        }
    }

    /// Fills `pooled`, and returns each example's last sums. A short block is run whole, on whatever
    /// the buffers hold.
    fn run_block<'a>(
        &self,
        features: &[u16],
        [sums, spectra, product]: &'a mut [Aligned<i16>; 3],
        pooled: &mut [i16],
    ) -> std::slice::ChunksExact<'a, i16> {
        let (backend, images) = (self.backend, self.shape.images());
        let mut width = self.first.width() / SIDE_BY_SIDE;
        let mut size = BLOCK * images * width;
        backend.sum_rows(&self.first, features, self.shape.active, &mut sums[..size]);
        let out = Some(&mut spectra[..size]);
        let work = Butterfly { images, width, incoming: None, residual: false, spectra: out };
        backend.butterfly(work, &mut sums[..size]);
        for (layer, (blocks, biases)) in (1..).zip(&self.layers) {
            let is_last = layer == self.layers.len();
            if is_last {
                self.pooled.0.multiply(&spectra[..size], pooled);
            }
            blocks.multiply(&spectra[..size], &mut product[..BLOCK * blocks.outputs()]);
            (width, size) = (biases.len(), BLOCK * blocks.outputs());
            let work = Butterfly {
                images,
                width,
                incoming: Some((&product[..size], biases)),
                residual: self.shape.is_residual(layer),
                spectra: (!is_last).then(|| &mut spectra[..size]),
            };
            backend.butterfly(work, &mut sums[..size]);
        }
        sums[..size].chunks_exact(images * width)
    }
}

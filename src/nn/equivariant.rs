//! A perceptron that is equivariant under a group of commuting involutions, such as mirrors.
//!
//! Every layer holds the same channels for each image of the example, and image `g` followed by
//! `h` is image `g ^ h`. A dense layer that respects this is a convolution over the group, which
//! the Walsh-Hadamard transform turns into one small product for each frequency. With 16 images,
//! that is a sixteenth of the multiplications.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Activation, Matrix, Mlp, ModelError, View, Weights, kernels};

/// The mirror images of one view: bit `k` of an image's number reflects axis `k`.
pub const MIRRORS: usize = 8;

/// A network's shape. Layers of equal width are residual, but for the first two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Equivariant {
    pub inputs: usize,
    /// How many inputs are 1 in each view.
    pub active: usize,
    /// 1, or 2 if one more involution exchanges two views. Each view has its `MIRRORS` images.
    pub views: usize,
    /// The channels of each hidden layer.
    pub hidden: Vec<usize>,
    /// Output channels. Each gives the logits of one orbit of the `GroupAction`'s choices.
    pub orbits: usize,
    /// Outputs that are the same for every image. They follow the choices.
    pub invariants: usize,
}

/// How the group relabels a problem.
#[derive(Clone, Debug)]
pub struct GroupAction {
    /// For each mirror, where it sends each input.
    pub(super) inputs: [Vec<u16>; MIRRORS],
    /// For each image, the choice that each orbit's channel speaks for there.
    pub(super) readout: Vec<Vec<usize>>,
    pub(super) choices: usize,
}

impl GroupAction {
    /// `inputs(mirror)` and `choices(image)` list where the group sends each input and each choice.
    pub fn new(
        views: usize,
        inputs: impl Fn(usize) -> Vec<usize>,
        choices: impl Fn(usize) -> Vec<usize>,
    ) -> GroupAction {
        let images: Vec<Vec<usize>> = (0..views * MIRRORS).map(choices).collect();
        let is_first = |&own: &usize| images.iter().all(|image| image[own] >= own);
        let firsts: Vec<usize> = (0..images[0].len()).filter(is_first).collect();
        let readout = |image: &Vec<usize>| firsts.iter().map(|&first| image[first]).collect();
        let inputs = |mirror| inputs(mirror).into_iter().map(|input| input as u16).collect();
        GroupAction {
            inputs: std::array::from_fn(inputs),
            readout: images.iter().map(readout).collect(),
            choices: images[0].len(),
        }
    }

    /// How many classes of choices the group mixes only among themselves.
    pub fn orbits(&self) -> usize {
        self.readout[0].len()
    }
}

/// One batch's working memory. Each matrix has the whole batch for one image, then for the next.
#[derive(Default)]
pub struct EquivariantPass {
    /// An example to a row: the choices' logits, then the invariants. Replace them with the loss's
    /// gradient before `backward`.
    pub outputs: Matrix,
    features: Vec<u16>,
    sums: Vec<Matrix>,
    /// The transform of each hidden layer's activations.
    spectra: Vec<Matrix>,
    errors: Matrix,
    above: Matrix,
    below: Matrix,
    pooled: Matrix,
}

impl EquivariantPass {
    /// Each hidden layer's activations, after a batch of one example.
    pub fn activity(&self) -> Vec<Vec<f32>> {
        let rectified = |sums: &Matrix| sums.values().iter().map(|sum| sum.max(0.0)).collect();
        self.sums.iter().map(rectified).collect()
    }
}

impl Equivariant {
    pub const MAX_CHANNELS: usize = 256;

    pub fn images(&self) -> usize {
        self.views * MIRRORS
    }

    /// Checks a shape whose hidden layers came from a user or a file.
    pub fn validate(&self) -> Result<(), ModelError> {
        let problem = if !(1..=Mlp::MAX_HIDDEN_LAYERS).contains(&self.hidden.len()) {
            format!("it needs 1 to {} hidden layers", Mlp::MAX_HIDDEN_LAYERS)
        } else if !self.hidden.iter().all(|width| (1..=Self::MAX_CHANNELS).contains(width)) {
            format!("each layer needs 1 to {} channels", Self::MAX_CHANNELS)
        } else {
            return Ok(());
        };
        Err(ModelError::Shape(problem))
    }

    /// Checks that `weights` came from a valid network of this shape.
    pub fn validate_weights(&self, weights: &Weights) -> Result<(), ModelError> {
        self.validate()?;
        let expected = self.tensors().into_iter().map(|(_, rows, columns)| (rows, columns));
        if expected.eq(weights.iter().map(|(_, matrix)| (matrix.rows(), matrix.columns()))) {
            Ok(())
        } else {
            Err(ModelError::Shape("its weights do not match its layers".into()))
        }
    }

    pub fn parameters(&self) -> usize {
        self.tensors().iter().map(|(_, rows, columns)| rows * columns).sum()
    }

    /// The name and size of each matrix. A layer after the first has a block for each frequency.
    fn tensors(&self) -> Vec<(String, usize, usize)> {
        let mut tensors = vec![
            ("input.weight".to_owned(), self.inputs, self.hidden[0]),
            ("input.bias".to_owned(), 1, self.hidden[0]),
        ];
        let last = self.hidden.len();
        for layer in 1..=last {
            let name = if layer == last { "output".to_owned() } else { format!("hidden{layer}") };
            let (rows, columns) = (self.hidden[layer - 1], self.channels(layer));
            let blocks = (0..self.images()).map(|block| format!("{name}.weight{block}"));
            tensors.extend(blocks.map(|name| (name, rows, columns)));
            tensors.push((format!("{name}.bias"), 1, columns));
        }
        tensors.push(("pooled.weight".to_owned(), self.hidden[last - 1], self.invariants));
        tensors.push(("pooled.bias".to_owned(), 1, self.invariants));
        tensors
    }

    pub(super) fn channels(&self, layer: usize) -> usize {
        self.hidden.get(layer).copied().unwrap_or(self.orbits)
    }

    /// Where a layer's blocks start among the weights. Its bias follows them.
    pub(super) fn first_block(&self, layer: usize) -> usize {
        2 + (layer - 1) * (self.images() + 1)
    }

    pub(super) fn bias(&self, layer: usize) -> usize {
        1 + layer * (self.images() + 1)
    }

    /// Where the invariants' weights are. Their bias follows.
    pub(super) fn pooled(&self) -> usize {
        self.first_block(self.hidden.len() + 1)
    }

    pub(super) fn is_residual(&self, layer: usize) -> bool {
        (2..self.hidden.len()).contains(&layer) && self.hidden[layer] == self.hidden[layer - 1]
    }

    /// Xavier-uniform hidden weights. Outputs start at zero: random ones are noise, and the quickest
    /// way to be rid of it is to silence every ReLU.
    pub fn initial_weights(&self, random: &mut impl Rng) -> Weights {
        let mut weights = Weights::default();
        for (index, (name, rows, columns)) in self.tensors().into_iter().enumerate() {
            let is_zero = name.ends_with("bias") || index >= self.first_block(self.hidden.len());
            let matrix = if is_zero {
                Matrix::zeros(rows, columns)
            } else {
                Matrix::xavier(rows, columns, random)
            };
            weights.push(name, matrix);
        }
        weights
    }

    /// Runs a batch. `features` lists the active inputs of each view of each example.
    pub fn forward(
        &self,
        action: &GroupAction,
        weights: &Weights,
        features: &[u16],
        pass: &mut EquivariantPass,
    ) {
        let EquivariantPass { outputs, features: mirrored, sums, spectra, above, pooled, .. } =
            pass;
        let (images, last) = (self.images(), self.hidden.len());
        let examples = features.len() / (self.active * self.views);
        mirrored.clear();
        for image in 0..images {
            let inputs = &action.inputs[image % MIRRORS];
            for view in features.chunks_exact(self.active).skip(image / MIRRORS).step_by(self.views)
            {
                mirrored.extend(view.iter().map(|&input| inputs[usize::from(input)]));
            }
        }
        sums.resize_with(last, Matrix::default);
        spectra.resize_with(last, Matrix::default);
        sums[0].reshape(images * examples, self.hidden[0]);
        kernels::gather(&weights[0], &weights[1], mirrored, self.active, sums[0].values_mut());
        for layer in 1..=last {
            let spectrum = &mut spectra[layer - 1];
            spectrum.reshape(images * examples, self.hidden[layer - 1]);
            kernels::activate(Activation::Relu, sums[layer - 1].values(), spectrum.values_mut());
            kernels::hadamard(spectrum.values_mut(), images, 1.0);
            let (earlier, later) = sums.split_at_mut(layer);
            let next = later.first_mut().unwrap_or(above);
            self.multiply_blocks(
                spectrum,
                |block| weights[self.first_block(layer) + block].view(),
                next,
            );
            kernels::hadamard(next.values_mut(), images, 1.0 / images as f32);
            next.add_to_rows(&weights[self.bias(layer)]);
            if self.is_residual(layer) {
                next.add_scaled(1.0, &earlier[layer - 1]);
            }
        }
        pooled.set_product(self.plane(&spectra[last - 1], 0), weights[self.pooled()].view());
        outputs.reshape(examples, action.choices + self.invariants);
        for example in 0..examples {
            let (logits, invariants) = outputs.row_mut(example).split_at_mut(action.choices);
            logits.fill(0.0);
            for (image, choices) in action.readout.iter().enumerate() {
                let channels = above.row(image * examples + example);
                choices.iter().zip(channels).for_each(|(&choice, value)| logits[choice] += value);
            }
            let terms = pooled.row(example).iter().zip(weights[self.pooled() + 1].values());
            for (invariant, (sum, bias)) in invariants.iter_mut().zip(terms) {
                *invariant = sum / images as f32 + bias;
            }
        }
    }

    /// Adds to `gradient`, given the loss's gradient in `pass.outputs`. The loss also gains
    /// `activity_cost` times the sum of all hidden activations, which keeps them in integer range.
    pub fn backward(
        &self,
        action: &GroupAction,
        weights: &Weights,
        pass: &mut EquivariantPass,
        activity_cost: f32,
        gradient: &mut Weights,
    ) {
        let EquivariantPass { outputs, features, sums, spectra, errors, above, below, pooled } =
            pass;
        let (images, last, examples) = (self.images(), self.hidden.len(), outputs.rows());
        errors.reshape(images * examples, self.orbits);
        for example in 0..examples {
            let (logits, invariants) = outputs.row(example).split_at(action.choices);
            for (image, choices) in action.readout.iter().enumerate() {
                let channels = errors.row_mut(image * examples + example);
                channels
                    .iter_mut()
                    .zip(choices)
                    .for_each(|(error, &choice)| *error = logits[choice]);
            }
            pooled.row_mut(example).copy_from_slice(invariants);
        }
        gradient[self.pooled() + 1].add_rows_of(pooled);
        pooled.values_mut().iter_mut().for_each(|error| *error /= images as f32);
        gradient[self.pooled()]
            .add_product(self.plane(&spectra[last - 1], 0).transposed(), pooled.view());
        for layer in (1..=last).rev() {
            let first = self.first_block(layer);
            gradient[self.bias(layer)].add_rows_of(errors);
            above.reshape(errors.rows(), errors.columns());
            above.values_mut().copy_from_slice(errors.values());
            kernels::hadamard(above.values_mut(), images, 1.0 / images as f32);
            for block in 0..images {
                let input = self.plane(&spectra[layer - 1], block);
                gradient[first + block].add_product(input.transposed(), self.plane(above, block));
            }
            self.multiply_blocks(above, |block| weights[first + block].transposed(), below);
            if layer == last {
                let constant = &mut below.values_mut()[..examples * self.hidden[last - 1]];
                kernels::product(
                    constant,
                    true,
                    pooled.view(),
                    weights[self.pooled()].transposed(),
                );
            }
            kernels::hadamard(below.values_mut(), images, 1.0);
            let inputs = sums[layer - 1].values();
            kernels::deactivate(Activation::Relu, inputs, activity_cost, below.values_mut());
            if self.is_residual(layer) {
                below.add_scaled(1.0, errors);
            }
            std::mem::swap(errors, below);
        }
        gradient[1].add_rows_of(errors);
        kernels::scatter(&mut gradient[0], features, self.active, errors.values());
    }

    /// The rows of one image or frequency.
    fn plane<'a>(&self, matrix: &'a Matrix, index: usize) -> View<'a> {
        let size = matrix.values().len() / self.images();
        View::new(&matrix.values()[index * size..][..size], matrix.columns())
    }

    fn multiply_blocks<'a>(
        &self,
        input: &Matrix,
        block: impl Fn(usize) -> View<'a>,
        out: &mut Matrix,
    ) {
        out.reshape(input.rows(), block(0).columns);
        let size = out.values().len() / self.images();
        for (index, plane) in out.values_mut().chunks_exact_mut(size).enumerate() {
            kernels::product(plane, false, self.plane(input, index), block(index));
        }
    }
}

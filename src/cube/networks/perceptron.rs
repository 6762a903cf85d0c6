//! A perceptron in `f32`, with the encoding through which it sees cubes.

use crate::cube::Cube;
use crate::nn::{Mlp, ModelError, ModelFile, Pass, Weights};

/// Appends a cube's active inputs.
pub type Encoding = fn(&Cube, &mut Vec<u16>);

#[derive(Clone)]
pub(super) struct Perceptron {
    pub shape: Mlp,
    pub weights: Weights,
    encode: Encoding,
}

impl Perceptron {
    /// `shape` gives the family's network for some hidden layers, which the file must hold.
    pub fn new(
        file: ModelFile,
        shape: fn(Vec<usize>) -> Mlp,
        encode: Encoding,
    ) -> Result<Perceptron, ModelError> {
        Ok(Perceptron { shape: Mlp::of(&file, shape)?, weights: file.weights, encode })
    }

    pub fn run(&self, cubes: impl IntoIterator<Item = Cube>, pass: &mut Pass) {
        let mut features = Vec::new();
        cubes.into_iter().for_each(|cube| (self.encode)(&cube, &mut features));
        self.shape.forward(&self.weights, &features, pass);
    }

    /// One cube's outputs, and the activations of each hidden layer.
    pub fn inspect(&self, cube: &Cube) -> (Vec<f32>, Vec<Vec<f32>>) {
        let mut pass = Pass::default();
        self.run([*cube], &mut pass);
        let activity = pass.hidden.iter().map(|layer| layer.values().to_vec()).collect();
        (pass.outputs.values().to_vec(), activity)
    }
}

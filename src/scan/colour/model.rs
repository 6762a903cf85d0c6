//! The colour model's constants, as `cargo bench --bench scan -- fit` prints them.

use glam::{Mat3, Vec3};

use super::Costs;

/// A covariance, as three standard deviations and then the correlations xy, xz and yz.
pub(super) type Spread = [f32; 6];

const MEANS: [[f32; 3]; 6] = [
    [5.47, -0.04, -0.05],
    [4.37, 1.40, -0.22],
    [4.45, -1.40, 0.42],
    [5.03, -0.03, 1.09],
    [4.79, 0.76, 0.53],
    [4.50, -0.69, -0.64],
];
const PLASTIC: [Spread; 6] = [
    [0.194, 0.074, 0.077, -0.056, 0.094, 0.051],
    [0.336, 0.334, 0.385, -0.355, -0.320, -0.587],
    [0.250, 0.373, 0.508, 0.393, -0.268, -0.471],
    [0.242, 0.089, 0.551, -0.007, -0.722, -0.103],
    [0.229, 0.315, 0.359, -0.437, -0.454, -0.188],
    [0.321, 0.337, 0.261, -0.304, 0.600, -0.431],
];
const NOISE: [Spread; 6] = [
    [0.085, 0.035, 0.037, -0.050, -0.011, 0.042],
    [0.119, 0.105, 0.082, -0.565, -0.032, -0.369],
    [0.104, 0.098, 0.064, 0.327, -0.400, -0.293],
    [0.099, 0.034, 0.133, -0.024, -0.478, 0.010],
    [0.096, 0.073, 0.085, -0.464, -0.098, -0.234],
    [0.120, 0.089, 0.063, 0.317, 0.520, 0.157],
];
const ROOM: Spread = [0.229, 0.086, 0.097, -0.145, 0.310, 0.147];
const PHOTOGRAPH: Spread = [0.167, 0.075, 0.085, -0.025, 0.069, 0.078];

/// The noise's degrees of freedom. So few let a reflection or a finger cost little.
const FREEDOM: f32 = 4.0;

/// Each colour's mean shade, and the covariances of what is added to it.
#[derive(Clone, Debug)]
pub struct Model {
    pub(super) means: [Vec3; 6],
    pub(super) plastic: [Mat3; 6],
    pub(super) noise: [Mat3; 6],
    pub(super) room: Mat3,
    pub(super) photograph: Mat3,
}

impl Default for Model {
    fn default() -> Model {
        Model {
            means: MEANS.map(Vec3::from),
            plastic: PLASTIC.map(covariance),
            noise: NOISE.map(covariance),
            room: covariance(ROOM),
            photograph: covariance(PHOTOGRAPH),
        }
    }
}

impl Model {
    /// Costs for stickers of which nothing else is known.
    pub fn costs_in_any_light(&self, shades: &[Vec3]) -> Vec<Costs> {
        self.rough_costs(shades.iter().copied(), self.room + self.photograph)
    }

    /// Costs for all of a cube's stickers. Every colour is as common, so their mean shows the
    /// room's light.
    pub fn costs_in_one_room(&self, shades: &[Vec3]) -> Vec<Costs> {
        let mean = shades.iter().sum::<Vec3>() / shades.len() as f32;
        let room = mean - self.means.iter().sum::<Vec3>() / 6.0;
        self.rough_costs(shades.iter().map(|&shade| shade - room), self.photograph)
    }

    fn rough_costs(&self, shades: impl Iterator<Item = Vec3>, light: Mat3) -> Vec<Costs> {
        let noises: [Noise; 6] =
            std::array::from_fn(|i| Noise::new(self.noise[i] + self.plastic[i] + light));
        shades.map(|shade| std::array::from_fn(|i| noises[i].cost(shade - self.means[i]))).collect()
    }
}

/// A Student-t distribution in three dimensions.
pub(super) struct Noise {
    pub precision: Mat3,
    width: f32,
}

impl Noise {
    pub fn new(scale: Mat3) -> Noise {
        Noise { precision: scale.inverse(), width: scale.determinant().ln() / 2.0 }
    }

    pub fn cost(&self, error: Vec3) -> f32 {
        (FREEDOM + 3.0) / 2.0 * (error.dot(self.precision * error) / FREEDOM).ln_1p() + self.width
    }

    /// How much a sticker with this error should count in a least-squares fit.
    pub fn weight(&self, error: Vec3) -> f32 {
        (FREEDOM + 3.0) / (FREEDOM + error.dot(self.precision * error))
    }
}

fn covariance([x, y, z, xy, xz, yz]: Spread) -> Mat3 {
    let deviations = Mat3::from_diagonal(Vec3::new(x, y, z));
    deviations * Mat3::from_cols_array(&[1.0, xy, xz, xy, 1.0, yz, xz, yz, 1.0]) * deviations
}

//! Layers, kernels, optimisers and the model file. Nothing here knows a puzzle.

#[cfg(test)]
mod check;
mod convolutional;
mod file;
mod kernels;
mod loss;
mod matrix;
mod mlp;
mod optimiser;
mod pool;
mod quantised;
mod recurrent;
mod stencil;
mod ties;
mod trainer;
mod weights;

#[cfg(test)]
pub use check::worst_gradient_error;
pub use convolutional::{Batch, Convolutional, Statistics};
pub use file::{Header, MAX_FILE_BYTES, ModelError, ModelFile, Precision};
pub use kernels::Backend;
pub use loss::{cross_entropy, softmax};
pub use matrix::{Matrix, View};
pub use mlp::{Activation, Mlp, Pass};
pub use optimiser::{Optimiser, Rule};
pub use pool::Groups;
pub use quantised::{ONE, Quantised};
pub use recurrent::{Recurrent, Step};
pub use stencil::Stencil;
pub use ties::{Relabelling, Ties};
pub use trainer::{BatchLoss, Learner, Schedule, StepContext, TrainError, Trainer};
pub use weights::Weights;

#[cfg(test)]
mod tests;

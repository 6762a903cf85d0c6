//! The named ways of training a cube network, and what a user may change in them.

use serde::{Deserialize, Serialize};

use super::distance::rows::Rows;
use super::flagship::training::FlagshipSettings;
use super::policy::training::PolicySettings;
use super::policy::{Domain, FourByFour, ThreeByThree, TwoByTwo};
use super::supervised::LessonSettings;
use super::{Curriculum, Family, classic, distance, flagship};
use crate::cube::{Metric, Size};
use crate::nn::{Equivariant, Mlp, ModelError, Schedule, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Recipe {
    /// A dense network for quarter turns, which learns what the shipped ones do
    Flagship,
    /// The flagship, sized for about a minute
    Quick,
    /// Sigmoid units that name the next of six clockwise turns, after cmatts
    Classic,
    /// A softmax over the moves left, after Philip Kinlen
    Distance,
    /// The shipped network for face turns
    Face,
    /// The face-turn network, sized for about a minute
    QuickFace,
    /// The shipped network for quarter turns
    Quarter,
    /// Reduces a 4×4×4 to a 3×3×3
    Reduction,
    /// The shipped network for the 2×2×2
    Pocket,
}

impl Recipe {
    /// Those that the Train page offers.
    pub const ALL: [Recipe; 5] =
        [Recipe::Quick, Recipe::Flagship, Recipe::Classic, Recipe::Distance, Recipe::Pocket];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn family(self) -> Family {
        match self {
            Recipe::Classic => Family::Classic,
            Recipe::Distance => Family::Distance,
            _ => Family::Flagship,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Recipe::Pocket => Size::TWO,
            Recipe::Reduction => Size::FOUR,
            _ => Size::THREE,
        }
    }

    /// This recipe, or its counterpart, that counts moves as `metric` does.
    pub fn counting(self, metric: Metric) -> Option<Recipe> {
        let counts_faces =
            matches!(self, Recipe::Face | Recipe::QuickFace) || self.size() != Size::THREE;
        match (self, metric) {
            (Recipe::Flagship, Metric::Face) => Some(Recipe::Face),
            (Recipe::Quick, Metric::Face) => Some(Recipe::QuickFace),
            _ => (counts_faces == (metric == Metric::Face)).then_some(self),
        }
    }

    /// The length of a full run. A recipe with none is sized for about a minute.
    pub fn steps(self) -> Option<u64> {
        match self {
            Recipe::Flagship => Some(flagship::training::FULL_STEPS),
            Recipe::Classic => Some(classic::training::SHIPPED_STEPS),
            Recipe::Distance => Some(distance::training::SHIPPED_STEPS),
            Recipe::Pocket => Some(4_000),
            Recipe::Face => Some(44_000),
            Recipe::Reduction => Some(30_000),
            Recipe::Quarter => Some(52_000),
            Recipe::Quick | Recipe::QuickFace => None,
        }
    }

    /// The recipe as it stands.
    pub fn choices(self, seed: u64) -> Choices {
        let (hidden, schedule, curriculum) = match self.settings() {
            AnySettings::Flagship(own) => (own.hidden, own.schedule, own.curriculum),
            AnySettings::Policy(own) => (own.hidden, own.schedule, own.curriculum),
            AnySettings::Supervised(own) => (own.hidden, own.schedule, own.curriculum),
        };
        Choices { recipe: self, hidden, rate: schedule.rate, curriculum, seed }
    }

    fn settings(self) -> AnySettings {
        match self {
            Recipe::Flagship => AnySettings::Flagship(FlagshipSettings::flagship()),
            Recipe::Quick => AnySettings::Flagship(FlagshipSettings::quick()),
            Recipe::Classic => AnySettings::Supervised(classic::training::settings()),
            Recipe::Distance => AnySettings::Supervised(distance::training::settings()),
            Recipe::Face | Recipe::Quarter => {
                AnySettings::Policy(PolicySettings::long(&[96, 32, 32]))
            }
            Recipe::QuickFace => AnySettings::Policy(PolicySettings::short(&[64, 16, 16])),
            Recipe::Pocket => AnySettings::Policy(PolicySettings::short(&[64, 32, 32])),
            Recipe::Reduction => AnySettings::Policy(PolicySettings::long(&[96, 64, 64, 64])),
        }
    }
}

enum AnySettings {
    Flagship(FlagshipSettings),
    Policy(PolicySettings),
    Supervised(LessonSettings),
}

pub enum NetworkShape {
    Dense(Mlp),
    Equivariant(Equivariant),
}

impl NetworkShape {
    pub fn validate(&self) -> Result<(), ModelError> {
        match self {
            NetworkShape::Dense(shape) => shape.validate(),
            NetworkShape::Equivariant(shape) => shape.validate(),
        }
    }

    pub fn inputs(&self) -> usize {
        match self {
            NetworkShape::Dense(shape) => shape.inputs,
            NetworkShape::Equivariant(shape) => shape.inputs,
        }
    }

    pub fn parameters(&self) -> usize {
        match self {
            NetworkShape::Dense(shape) => shape.parameters(),
            NetworkShape::Equivariant(shape) => shape.parameters(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub recipe: Recipe,
    pub hidden: Vec<usize>,
    pub rate: f32,
    pub curriculum: Curriculum,
    pub seed: u64,
}

impl Choices {
    pub fn shape(&self) -> NetworkShape {
        use NetworkShape::{Dense, Equivariant};
        let hidden = self.hidden.clone();
        match self.recipe {
            Recipe::Flagship | Recipe::Quick => Dense(flagship::shape(hidden)),
            Recipe::Classic => Dense(classic::shape(hidden)),
            Recipe::Distance => Dense(distance::shape(hidden)),
            Recipe::Face | Recipe::QuickFace => {
                Equivariant(ThreeByThree(Metric::Face).shape(hidden))
            }
            Recipe::Quarter => Equivariant(ThreeByThree(Metric::Quarter).shape(hidden)),
            Recipe::Pocket => Equivariant(TwoByTwo.shape(hidden)),
            Recipe::Reduction => Equivariant(FourByFour.shape(hidden)),
        }
    }

    /// Given `rows`, the distance recipe learns from those and makes no muddles of its own.
    pub fn trainer(&self, rows: Option<Rows>) -> Result<Trainer, ModelError> {
        let Choices { recipe, hidden, rate, curriculum, seed } = self.clone();
        match recipe.settings() {
            AnySettings::Flagship(usual) => {
                let schedule = Schedule { rate, ..usual.schedule };
                FlagshipSettings { hidden, schedule, curriculum, ..usual }
                    .trainer(recipe.name(), seed)
            }
            AnySettings::Policy(usual) => {
                let schedule = Schedule { rate, ..usual.schedule };
                let settings = PolicySettings { hidden, schedule, curriculum, ..usual };
                let name = recipe.name();
                match recipe {
                    Recipe::Pocket => settings.trainer(TwoByTwo, name, seed),
                    Recipe::Reduction => settings.trainer(FourByFour, name, seed),
                    Recipe::Quarter => settings.trainer(ThreeByThree(Metric::Quarter), name, seed),
                    _ => settings.trainer(ThreeByThree(Metric::Face), name, seed),
                }
            }
            AnySettings::Supervised(usual) => {
                let schedule = Schedule { rate, ..usual.schedule };
                let settings = LessonSettings { hidden, schedule, curriculum, ..usual };
                match recipe {
                    Recipe::Classic => settings.trainer(classic::training::Undoing, seed),
                    _ => distance::training::trainer(settings, seed, rows),
                }
            }
        }
    }
}

/// Reads the widths of hidden layers, as in "128, 64".
pub fn parse_hidden(text: &str) -> Result<Vec<usize>, &'static str> {
    let widths = text.split([',', ' ']).filter(|width| !width.is_empty());
    let widths: Option<Vec<usize>> = widths.map(|width| width.parse().ok()).collect();
    widths
        .filter(|widths| !widths.is_empty())
        .ok_or("hidden layers are whole numbers with commas between, as in 128, 64")
}

pub fn parse_rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.trim().parse().ok().filter(|&rate| rate > 0.0 && rate <= 1e6);
    rate.ok_or("the learning rate is a number above 0 and up to a million, as in 0.005")
}

//! The named ways of training a cube network, and what a user may change in them.

use serde::{Deserialize, Serialize};

use super::distance::rows::Rows;
use super::flagship::training::FlagshipSettings;
use super::supervised::LessonSettings;
use super::{Curriculum, Family, classic, distance, flagship};
use crate::nn::{Mlp, ModelError, Schedule, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Recipe {
    /// The shipped network
    Flagship,
    /// The flagship, sized for about a minute
    Quick,
    /// Sigmoid units that name the next of six clockwise turns, after cmatts
    Classic,
    /// A softmax over the moves left, after Philip Kinlen
    Distance,
}

impl Recipe {
    pub const ALL: [Recipe; 4] =
        [Recipe::Quick, Recipe::Flagship, Recipe::Classic, Recipe::Distance];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn family(self) -> Family {
        match self {
            Recipe::Flagship | Recipe::Quick => Family::Flagship,
            Recipe::Classic => Family::Classic,
            Recipe::Distance => Family::Distance,
        }
    }

    /// The recipe as it stands.
    pub fn choices(self, seed: u64) -> Choices {
        let (hidden, schedule, curriculum) = match self.settings() {
            AnySettings::Flagship(own) => (own.hidden, own.schedule, own.curriculum),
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
        }
    }
}

enum AnySettings {
    Flagship(FlagshipSettings),
    Supervised(LessonSettings),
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
    pub fn shape(&self) -> Mlp {
        let shape = match self.recipe.family() {
            Family::Flagship => flagship::shape,
            Family::Classic => classic::shape,
            Family::Distance => distance::shape,
        };
        shape(self.hidden.clone())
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

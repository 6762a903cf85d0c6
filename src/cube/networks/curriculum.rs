//! The order in which a network meets easy and hard muddles.

use serde::{Deserialize, Serialize};

/// A network learns from every cube on the way through a muddle, so long ones hold easy cubes too.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Curriculum {
    /// Muddles of full length throughout
    #[default]
    Mixed,
    /// Muddles shorten as training goes on, down to one move
    HardToEasy,
    /// Muddles lengthen as training goes on, from one move
    EasyToHard,
}

impl Curriculum {
    pub const ALL: [Curriculum; 3] =
        [Curriculum::Mixed, Curriculum::HardToEasy, Curriculum::EasyToHard];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_mixed(&self) -> bool {
        *self == Curriculum::Mixed
    }

    /// The length of muddles, up to `full`, when a share of the run is over. Each length gets time
    /// in proportion to its square, as there is far more to learn from long muddles.
    pub fn longest(self, full: usize, progress: f32) -> usize {
        let share = match self {
            Curriculum::Mixed => 1.0,
            Curriculum::HardToEasy => 1.0 - progress,
            Curriculum::EasyToHard => progress,
        };
        (1..full).find(|&length| (length as f32 / full as f32).powi(3) >= share).unwrap_or(full)
    }
}

//! How much searching each effort buys.

use serde::{Deserialize, Serialize};

/// How hard to look for a short solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    /// A solution at once
    Fast,
    /// A short solution in under a second
    #[default]
    Normal,
    /// Often the shortest there is, in seconds or a minute
    Best,
}

/// One beam search. Each looks only for solutions shorter than the best so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub width: usize,
    /// The round is skipped once a solution has this many quarter turns or fewer.
    pub content_with: usize,
}

/// The rounds of a search, narrowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rounds: Vec<Round>,
    /// A search with no solution widens by itself, and gives up after this many evaluations.
    pub budget: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a beam of {0} cannot be used: the width must be from 1 to {max}, which takes about 2 GB", max = Plan::MAX_WIDTH)]
pub struct BeamTooWide(pub usize);

impl Plan {
    pub const MAX_WIDTH: usize = 4_000_000;
    /// Memory for each cube of a round's width, rounded up.
    pub const BYTES_PER_WIDTH: usize = 500;
    pub const BUDGET: u64 = 2_000_000;

    /// One round of this width.
    pub fn with_beam(width: usize) -> Result<Plan, BeamTooWide> {
        if !(1..=Plan::MAX_WIDTH).contains(&width) {
            return Err(BeamTooWide(width));
        }
        let budget = Plan::BUDGET.max(30 * width as u64);
        Ok(Plan { rounds: vec![Round { width, content_with: 0 }], budget })
    }
}

impl From<Effort> for Plan {
    fn from(effort: Effort) -> Plan {
        let rounds: &[(usize, usize)] = match effort {
            Effort::Fast => &[(800, 0)],
            Effort::Normal => &[(500, 0), (4_000, 0), (16_000, 0)],
            // Four in five odd cubes need 21 turns, and hardly any cube needs 23.
            Effort::Best => &[(500, 0), (6_000, 0), (80_000, 0), (500_000, 21), (1_000_000, 22)],
        };
        let rounds = rounds.iter().map(|&(width, content_with)| Round { width, content_with });
        Plan { rounds: rounds.collect(), budget: Plan::BUDGET }
    }
}

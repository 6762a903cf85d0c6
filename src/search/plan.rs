//! How much searching to do, and the constants that suit a network.

use serde::{Deserialize, Serialize};

/// How hard to look for a short solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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
    /// The round is skipped once a solution has this many moves or fewer.
    pub content_with: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Narrowest first.
    pub rounds: Vec<Round>,
    /// A search short of solutions widens by itself, and gives up after this many evaluations.
    pub budget: u64,
    /// Without this, a search ends with its last round, whatever it has found.
    pub widens: bool,
    /// How many distinct solutions to keep.
    pub solutions: usize,
    /// A round with no solution to beat stops at this length.
    pub longest: usize,
    /// The fraction of a choice's own cost that its children inherit, which keeps a path of
    /// unlikely moves behind.
    pub carry: (u16, u16),
    /// The price of changing ends. Working at both fills the beam with pairings of a few moves.
    pub change_of_end: u16,
    /// Near the end a network is seldom wrong, so the beam halves at each level with fewer moves
    /// than this to go, down to `narrowest`.
    pub narrows_below: usize,
    pub narrowest: usize,
    /// For a network so quick that the search's own work counts: remember only recent states, and
    /// place each cut-off from a smaller sample.
    pub frugal: bool,
    /// Rounds are narrowed to fit in this many bytes.
    pub memory: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a beam of {0} cannot be used: the width must be from 1 to {max}, which takes about 2 GB", max = Plan::MAX_WIDTH)]
pub struct BeamTooWide(pub usize);

impl Plan {
    pub const MAX_WIDTH: usize = 4_000_000;
    pub const MAX_SOLUTIONS: usize = 100;

    /// From each round's `width` and `content_with`.
    pub fn new(rounds: &[(usize, usize)]) -> Plan {
        let round = |&(width, content_with)| Round { width, content_with };
        Plan {
            rounds: rounds.iter().map(round).collect(),
            budget: 2_000_000,
            widens: true,
            solutions: 1,
            longest: 40,
            carry: (3, 5),
            change_of_end: super::UNIT as u16 / 2,
            narrows_below: 9,
            narrowest: 1000,
            frugal: false,
            memory: usize::MAX,
        }
    }

    /// About the most memory that each state of a round's width takes.
    pub fn bytes_per_width(&self, state_bytes: usize, choices: usize) -> usize {
        let seen = if self.frugal { 32 } else { 6 * self.longest };
        seen + 2 * self.longest + 2 * choices + 4 * state_bytes + 50
    }

    /// One round of this width in place of its own.
    pub fn with_beam(self, width: usize) -> Result<Plan, BeamTooWide> {
        if !(1..=Plan::MAX_WIDTH).contains(&width) {
            return Err(BeamTooWide(width));
        }
        let budget = self.budget.max(30 * width as u64);
        Ok(Plan { rounds: vec![Round { width, content_with: 0 }], budget, ..self })
    }
}

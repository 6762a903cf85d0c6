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

/// One pass through the stages. Each looks only for solutions shorter than the best so far.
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
    /// How many times as wide each added round is. With none, a search ends with its last round,
    /// whatever it has found.
    pub widening: Option<usize>,
    /// How many distinct solutions to keep.
    pub solutions: usize,
    /// Only solutions this short count, and the search ends as soon as it has enough of them.
    pub max_length: Option<usize>,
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
    /// For a network so quick that the search's own work counts: keep the table of visited states
    /// to a bounded size, and place each cut-off from a smaller sample.
    pub bounds_visited: bool,
    /// Whether the last moves are looked up. A measure of the network alone does without.
    pub uses_endgame: bool,
    /// Rounds are narrowed to fit in this many bytes.
    pub memory: usize,
    pub handover: Handover,
}

/// What a stage passes on to the next, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    /// The most solutions that one beam collects for the next stage to choose from.
    pub collected: usize,
    /// They may be this many moves longer than the shortest.
    pub slack: usize,
    /// The next stage's width, as a multiple of the round's.
    pub share: (usize, usize),
    /// The most that the next stage takes up in one round. They share its width.
    pub carried: usize,
    /// It takes up fewer if each would get a narrower beam than this.
    pub least_width: usize,
    /// One that promises a whole solution longer than the best by more than this, in `UNIT`s,
    /// seldom repays its share of the width.
    pub margin: i32,
    /// A goal that is reached in this many moves or fewer suggests a light muddle. The shortest way
    /// there may then leave more work than a longer one, so a second beam collects detours.
    pub light: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a beam of {0} cannot be used: the width must be from 1 to {max}, which takes about 2 GB", max = Plan::MAX_WIDTH)]
pub struct BeamTooWide(pub usize);

impl Plan {
    pub const MAX_WIDTH: usize = 4_000_000;
    pub const MAX_SOLUTIONS: usize = 100;
    /// About how many levels of a round have its full width.
    pub(super) const LEVELS: u64 = 12;

    /// From each round's `width` and `content_with`.
    pub fn new(rounds: &[(usize, usize)]) -> Plan {
        let round = |&(width, content_with)| Round { width, content_with };
        Plan {
            rounds: rounds.iter().map(round).collect(),
            budget: 2_000_000,
            widening: Some(4),
            solutions: 1,
            max_length: None,
            longest: 40,
            carry: (3, 5),
            change_of_end: super::UNIT as u16 / 2,
            narrows_below: 9,
            narrowest: 1000,
            bounds_visited: false,
            uses_endgame: true,
            memory: usize::MAX,
            handover: Handover {
                collected: 100,
                slack: 0,
                share: (2, 3),
                carried: 3,
                least_width: 0,
                margin: super::UNIT / 2,
                light: 0,
            },
        }
    }

    /// About the most memory that each state of a round's width takes.
    pub fn bytes_per_width(&self, state_bytes: usize, choices: usize) -> usize {
        let seen = if self.bounds_visited { 32 } else { 6 * self.longest };
        seen + 2 * self.longest + 2 * choices + 4 * state_bytes + 50
    }

    /// Until it has such a solution a search runs every round, so its budget must allow for that.
    #[must_use]
    pub fn with_max_length(self, length: usize) -> Plan {
        let budget = self.budget.max(Plan::LEVELS * self.widest() as u64);
        Plan { max_length: Some(length), budget, ..self }
    }

    pub fn widest(&self) -> usize {
        self.rounds.iter().map(|round| round.width).max().unwrap_or(1)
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

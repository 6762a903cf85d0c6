//! A layer's turn, and how it unfolds in time.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Quat;

use super::normal;
use crate::cube::{Amount, LayerMove};

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning {
    pub step: LayerMove,
    /// The share of its time that has passed, from 0 to 1.
    pub progress: f32,
}

impl Turning {
    /// However long the queue, a turn lasts long enough to be seen.
    const FASTEST_HURRIED: f32 = 14.0;

    pub fn start(step: LayerMove) -> Turning {
        Turning { step, progress: 0.0 }
    }

    /// Progress is kept, not time, so that a new speed acts at once and without a jump.
    pub fn advance(&mut self, seconds: f32, turns_per_second: f32, turns_waiting: usize) {
        let hurried = turns_per_second * (1 + turns_waiting) as f32;
        let speed = hurried.min(Turning::FASTEST_HURRIED).max(turns_per_second);
        let length = if self.step.amount == Amount::Half { 1.5 } else { 1.0 };
        self.progress = (self.progress + seconds.max(0.0) * speed / length).min(1.0);
    }

    pub fn is_finished(&self) -> bool {
        self.progress >= 1.0
    }

    pub(super) fn rotation(&self) -> Quat {
        let angle = match self.step.amount {
            Amount::Clockwise => -FRAC_PI_2,
            Amount::Half => -PI,
            Amount::Anticlockwise => FRAC_PI_2,
        };
        Quat::from_axis_angle(normal(self.step.face), angle * ease(self.progress))
    }
}

/// Starts and ends at rest.
pub fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

//! The screens that open over the first one, each with its own entry in the browser's history.

use serde::{Deserialize, Serialize};

use super::{CubeState, JobKind};

/// More than any path through the page has.
const MOST_STEPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The ways to enter a real cube.
    Enter,
    Scan,
    Photos,
    Paint,
    /// Finding the wrong stickers of an impossible cube.
    Check,
    Follow,
    /// Finding the slip that took the real cube off the solution.
    Mismatch,
    Help,
}

impl CubeState {
    /// `None` on the first screen.
    pub fn step(&self) -> Option<Step> {
        self.steps.last().copied()
    }

    pub fn is_following(&self) -> bool {
        self.step() == Some(Step::Follow)
    }

    /// Whether the screen shows the cube itself, which can be turned.
    pub fn is_cube_in_hand(&self) -> bool {
        self.steps.is_empty() || self.is_following()
    }

    /// Whether the user's hands are likely to be on a real cube, not on the screen.
    pub fn keeps_screen_awake(&self) -> bool {
        let is_busy = !matches!(self.step(), None | Some(Step::Follow | Step::Enter | Step::Help));
        is_busy || self.current_move().is_some()
    }

    pub(super) fn open(&mut self, step: Step) {
        let mut steps = match step {
            Step::Enter | Step::Follow => Vec::new(),
            _ => self.steps.iter().copied().take_while(|&open| open != step).collect(),
        };
        steps.push(step);
        if step == Step::Follow && self.solution.as_ref().is_some_and(|it| it.is_finished()) {
            self.go_to(0);
        }
        self.show(steps);
    }

    /// Opens as many of the steps as have something to show.
    pub(super) fn show(&mut self, steps: Vec<Step>) {
        let has_work = self.solution.is_some() || self.set_aside.is_some() || self.job.is_some();
        let can_show = |step: &Step| match step {
            Step::Check => self.doubt.is_some(),
            Step::Follow => has_work || !self.is_goal(&self.cube),
            Step::Mismatch => self.solution.is_some(),
            _ => true,
        };
        self.steps = steps.into_iter().take(MOST_STEPS).take_while(can_show).collect();
        if !self.steps.is_empty() {
            self.pause();
            if let Some(JobKind::Solve { plays }) = self.job.as_mut().map(|job| &mut job.kind) {
                *plays = false;
            }
        }
        if !self.is_cube_in_hand() {
            self.drawing.jump_to(self.cube);
        }
        if self.is_following() && !has_work {
            self.start_job(JobKind::Solve { plays: false });
        }
    }
}

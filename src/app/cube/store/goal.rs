//! Solving a 3×3×3 to a pattern, or to a pasted cube.

use super::CubeState;
use crate::cube::input::{Options, read};
use crate::cube::patterns::PATTERNS;
use crate::cube::{Size, Stickers};

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub stickers: Stickers,
    /// Its place in `PATTERNS`, unless it is the user's own.
    pub pattern: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GoalAction {
    Solved,
    Pattern(usize),
    Paste(String),
}

impl Goal {
    pub(super) fn new(stickers: Stickers) -> Goal {
        Goal { stickers, pattern: PATTERNS.iter().position(|it| it.stickers() == stickers) }
    }

    pub fn name(&self) -> &'static str {
        self.pattern.map_or("Your own goal", |at| PATTERNS[at].name)
    }

    /// For someone who has pressed "Solve my cube", and may have forgotten the goal.
    pub(super) fn reminder(&self) -> String {
        let name = self.name();
        format!("The moves lead to “{name}”, not to a solved cube. See “Make a pattern”, below.")
    }
}

impl CubeState {
    /// `None` for the solved cube.
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref().filter(|_| self.size() == Size::THREE)
    }

    /// The stickers that a cube is to end with, unless any solved cube will do.
    pub(super) fn goal_for(&self, cube: &Stickers) -> Option<Stickers> {
        self.goal.as_ref().filter(|_| cube.size() == Size::THREE)?.stickers.held_like(cube)
    }

    pub(super) fn is_goal(&self, cube: &Stickers) -> bool {
        self.goal_for(cube).map_or_else(|| cube.is_solved(), |goal| goal == *cube)
    }

    pub(super) fn choose_goal(&mut self, action: GoalAction) {
        let stickers = match action {
            GoalAction::Solved => Ok(None),
            GoalAction::Pattern(at) => Ok(PATTERNS.get(at).map(|pattern| pattern.stickers())),
            GoalAction::Paste(text) => self.read_goal(&text).map(Some),
        };
        self.goal_refusal = stickers.as_ref().err().cloned();
        let Ok(stickers) = stickers else { return };
        let goal = stickers.filter(|stickers| !stickers.is_solved()).map(Goal::new);
        if goal != self.goal {
            self.remember();
            self.forget_solving();
            self.goal = goal;
            self.show(self.steps.clone());
        }
    }

    fn read_goal(&self, text: &str) -> Result<Stickers, String> {
        let entry = read(text, &Options::default()).map_err(|refusal| refusal.message)?;
        match entry.stickers.size() {
            Size::THREE => Ok(self.in_own_colours(&entry).0),
            size => Err(format!("That is a {size}. A goal must be a 3×3×3.")),
        }
    }
}

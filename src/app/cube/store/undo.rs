//! Taking back whatever replaced the cube or its solution.

use std::rc::Rc;

use super::{CubeState, Goal, Muddle, News, Solution, Step};
use crate::cube::Stickers;

const LONGEST_UNDO: usize = 200;

#[derive(Debug)]
pub(super) struct Snapshot {
    cube: Stickers,
    symbols: Option<[String; 6]>,
    muddle: Option<Muddle>,
    goal: Option<Goal>,
    solution: Option<Solution>,
    set_aside: Option<Solution>,
    news: News,
    was_following: bool,
}

impl CubeState {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Whether Undo would bring back a solution with moves still to make.
    pub fn has_dropped_solution(&self) -> bool {
        let is_unfinished = |solution: &Solution| !solution.is_finished();
        let dropped = self.earlier.last().and_then(|snapshot| snapshot.solution.as_ref());
        self.solution.is_none() && self.job.is_none() && dropped.is_some_and(is_unfinished)
    }

    /// Notes the present for Undo.
    pub(super) fn remember(&mut self) {
        let present = self.snapshot();
        self.earlier.drain(..self.earlier.len().saturating_sub(LONGEST_UNDO - 1));
        self.earlier.push(present);
        self.later.clear();
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            let present = self.snapshot();
            self.later.push(present);
            self.restore(&earlier);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.later.pop() {
            let present = self.snapshot();
            self.earlier.push(present);
            self.restore(&later);
        }
    }

    /// A search is stopped first, so that its best is in the snapshot.
    fn snapshot(&mut self) -> Rc<Snapshot> {
        self.stop();
        Rc::new(Snapshot {
            cube: self.cube,
            symbols: self.symbols.clone(),
            muddle: self.muddle.clone(),
            goal: self.goal.clone(),
            solution: self.solution.clone(),
            set_aside: self.set_aside.clone(),
            news: self.news,
            was_following: self.steps.contains(&Step::Follow),
        })
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.forget_solving();
        self.entry.forget_cube();
        self.notes.clear();
        self.drawing.jump_to(snapshot.cube);
        (self.cube, self.news) = (snapshot.cube, snapshot.news);
        self.symbols.clone_from(&snapshot.symbols);
        self.muddle.clone_from(&snapshot.muddle);
        self.goal.clone_from(&snapshot.goal);
        self.solution.clone_from(&snapshot.solution);
        self.set_aside.clone_from(&snapshot.set_aside);
        self.show(if snapshot.was_following { vec![Step::Follow] } else { Vec::new() });
    }

    /// Makes the cube as it is the first, with nothing before it.
    pub fn forget_undo(&mut self) {
        self.earlier.clear();
    }
}

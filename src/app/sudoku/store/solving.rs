//! Asking the worker for puzzles, solves and hints, and taking its replies.

use super::sheet::{Origin, Pen, Sheet};
use super::{Goal, SPEEDS, State};
use crate::app::sudoku::service::{Frame, Reply, Request, Until};
use crate::sudoku::networks::{Failure, Solved, SudokuMethod};
use crate::sudoku::{Size, symbol};

impl State {
    pub(super) fn generate(&mut self, size: Size, seed: u64) {
        self.reset();
        self.goal = Some(Goal::Generate);
        self.send(Request::Generate { job: self.job, size, difficulty: self.difficulty, seed });
    }

    pub(super) fn pursue(&mut self, goal: Goal) {
        let is_over = self.frame.as_ref().is_some_and(|frame| frame.outcome.is_some());
        if is_over || matches!(self.goal, Some(Goal::Generate | Goal::Hint(_))) {
            self.reset();
        }
        (self.goal, self.notice, self.error) = (Some(goal), None, None);
        self.ask();
    }

    pub(super) fn ask(&mut self) {
        let (method, until) = match self.goal.filter(|_| self.request.is_none()) {
            Some(Goal::Play) if self.speed < SPEEDS.len() => (self.method, Until::Change),
            Some(Goal::Play) => (self.method, Until::End),
            Some(Goal::Step) => (self.method, Until::Cell),
            Some(Goal::Hint(_)) => (SudokuMethod::Search, Until::End),
            Some(Goal::Generate) | None => return,
        };
        let Sheet { clues, hints, .. } = &self.sheet;
        let (puzzle, starts) = (clues.clone(), vec![self.sheet.written(), clues.overlaid(hints)]);
        self.send(Request::Advance { job: self.job, puzzle, starts, method, until });
    }

    fn send(&mut self, request: Request) {
        self.requests += 1;
        self.request = Some(request);
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Generated { job, puzzle } if job == self.job => {
                self.replace(Sheet::new(puzzle, Origin::Generated))
            }
            Reply::Frame { job, frame } if job == self.job => self.show(frame),
            Reply::Refused { job, failure } if job == self.job => self.fail(failure.to_string()),
            Reply::BadModel(cause) => {
                self.fail(format!("The Sudoku network cannot be used: {cause}."))
            }
            _ => {}
        }
    }

    fn show(&mut self, frame: Frame) {
        self.request = None;
        if let Some(Goal::Hint(cell)) = self.goal {
            return match &frame.outcome {
                None => self.ask(),
                Some(Ok(solved)) => self.take_hint(&frame, cell, solved),
                Some(Err(failure)) => self.fail(failure.to_string()),
            };
        }
        let has_stepped = self.goal == Some(Goal::Step) && !self.shown().keeps(&frame.filled);
        if has_stepped || frame.outcome.is_some() {
            self.goal = None;
        }
        self.error = frame
            .outcome
            .as_ref()
            .and_then(|outcome| outcome.as_ref().err())
            .map(Failure::to_string);
        self.frame = Some(frame);
        if self.goal == Some(Goal::Step) {
            self.ask();
        }
    }

    /// Writes down one more cell of a solution, and those of its cells that a paused solve shows.
    fn take_hint(&mut self, frame: &Frame, wanted: Option<usize>, solved: &Solved) {
        let (right, shown, mut sheet) = (solved.grid.digits(), self.shown(), self.sheet.clone());
        let open: Vec<usize> =
            (0..right.len()).filter(|&cell| shown.digits()[cell] != right[cell]).collect();
        let cells = self.cells();
        // A wrong digit has no candidates, so it is put right before any blank is filled.
        let clearest = open.iter().copied().min_by_key(|&cell| cells[cell].candidates.len());
        let Some(hint) = wanted.filter(|cell| open.contains(cell)).or(clearest) else {
            (self.goal, self.frame) = (None, Some(frame.clone()));
            return;
        };
        let instead = match sheet.answers.digits()[hint] {
            0 => String::new(),
            answer => format!(", not {}", symbol(answer)),
        };
        let written = sheet.written();
        for cell in written.blanks().filter(|cell| !open.contains(cell)).chain([hint]) {
            sheet.set_hint(cell, right[cell]);
        }
        let among = match solved.unique {
            Some(true) => {
                sheet.pen = Pen::Answers;
                ""
            }
            Some(false) => " That is in one of the puzzle's several solutions.",
            None => " The puzzle may have other solutions.",
        };
        self.write(sheet);
        let (name, digit) = (shown.size().cell_name(hint), symbol(right[hint]));
        self.notice = Some(format!("Hint: {name} is {digit}{instead}.{among}"));
    }
}

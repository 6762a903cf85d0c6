//! The Sudoku page's state.

pub mod link;
mod view;

use super::service::{Frame, Reply, Request, Until};
use crate::sudoku::generate::Difficulty;
use crate::sudoku::networks::{Failure, SudokuMethod};
use crate::sudoku::{Grid, Size, input};

pub use view::{Cell, Role};

/// Frames a second. The place after the last is "at once".
pub const SPEEDS: [u32; 7] = [1, 2, 4, 8, 15, 30, 60];
const UNDO_LIMIT: usize = 300;

/// What the user has written down or asked for, as opposed to what a solve shows.
#[derive(Clone, Debug, PartialEq)]
struct Sheet {
    grid: Grid,
    /// For each cell that a hint filled, the network's confidence in percent.
    hints: Vec<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Generate,
    Play,
    Step,
    /// For this cell if it is blank, and else for one with the fewest candidates.
    Hint(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    sheet: Sheet,
    earlier: Vec<Sheet>,
    pub method: SudokuMethod,
    pub difficulty: Difficulty,
    /// A place in `SPEEDS`.
    pub speed: usize,
    pub frame: Option<Frame>,
    pub goal: Option<Goal>,
    /// What the worker owes a reply to.
    pub request: Option<Request>,
    /// How many have been made, so that a repeated request shows as a change.
    pub requests: u32,
    job: u32,
    notice: Option<String>,
    error: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// An arrival at the page, with the address's query and a seed in case there is no puzzle yet.
    Visit(String, u64),
    Type {
        cell: usize,
        digit: u8,
    },
    Paste(String),
    Generate(u64),
    Resize(Size, u64),
    Clear,
    Undo,
    /// Takes the network's digits away.
    Reset,
    SetMethod(SudokuMethod),
    SetDifficulty(Difficulty, u64),
    SetSpeed(usize),
    Solve,
    Step,
    Hint(Option<usize>),
    Stop,
    /// It is time for the next frame.
    Tick,
    Reply(Reply),
    Notice(String),
    /// The worker or its model is lost, for this reason.
    Fail(String),
}

impl Sheet {
    fn new(grid: Grid) -> Sheet {
        Sheet { hints: vec![None; grid.size().cells()], grid }
    }
}

impl Default for State {
    fn default() -> State {
        State {
            sheet: Sheet::new(Grid::empty(Size::Nine)),
            earlier: Vec::new(),
            method: SudokuMethod::Stepwise,
            difficulty: Difficulty::Hard,
            speed: 3,
            frame: None,
            goal: None,
            request: None,
            requests: 0,
            job: 0,
            notice: None,
            error: None,
        }
    }
}

impl State {
    pub fn puzzle(&self) -> &Grid {
        &self.sheet.grid
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| matches!(frame.outcome, Some(Ok(_))))
    }

    /// Milliseconds until `Tick` is due, if it is.
    pub fn wait(&self) -> Option<u32> {
        let is_due = self.goal == Some(Goal::Play) && self.request.is_none();
        is_due.then(|| SPEEDS.get(self.speed).map_or(0, |speed| 1000 / speed))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Visit(query, seed) => match link::read(&query) {
                Ok(Some(grid)) if grid != self.sheet.grid => self.write(Sheet::new(grid)),
                Ok(None) if self.job == 0 => self.generate(Size::Nine, seed),
                Ok(_) => {}
                Err(message) => self.error = Some(message.into()),
            },
            Action::Type { cell, digit } => self.type_digit(cell, digit),
            Action::Paste(text) => self.paste(&text),
            Action::Generate(seed) => self.generate(self.puzzle().size(), seed),
            Action::Resize(size, seed) => {
                self.write(Sheet::new(Grid::empty(size)));
                self.generate(size, seed);
            }
            Action::Clear => self.write(Sheet::new(Grid::empty(self.puzzle().size()))),
            Action::Undo => {
                self.reset();
                self.sheet = self.earlier.pop().unwrap_or_else(|| self.sheet.clone());
            }
            Action::Reset => self.reset(),
            Action::SetMethod(method) => {
                self.method = method;
                if self.goal != Some(Goal::Generate) {
                    self.reset();
                }
            }
            Action::SetDifficulty(difficulty, seed) => {
                self.difficulty = difficulty;
                self.generate(self.puzzle().size(), seed);
            }
            Action::SetSpeed(speed) => self.speed = speed.min(SPEEDS.len()),
            Action::Solve => self.pursue(Goal::Play),
            Action::Step => self.pursue(Goal::Step),
            Action::Hint(cell) => {
                self.abandon_job();
                self.goal = Some(Goal::Hint(cell));
                self.ask();
            }
            Action::Stop if matches!(self.goal, Some(Goal::Generate | Goal::Hint(_))) => {
                self.reset()
            }
            Action::Stop => self.goal = None,
            Action::Tick => self.ask(),
            Action::Reply(reply) => self.receive(reply),
            Action::Notice(notice) => self.notice = Some(notice),
            Action::Fail(message) => self.fail(message),
        }
    }

    fn abandon_job(&mut self) {
        (self.goal, self.request, self.notice, self.error) = (None, None, None, None);
        self.job += 1;
    }

    fn reset(&mut self) {
        self.abandon_job();
        self.frame = None;
    }

    fn fail(&mut self, message: String) {
        self.reset();
        self.error = Some(message);
    }

    fn write(&mut self, sheet: Sheet) {
        self.reset();
        let old = std::mem::replace(&mut self.sheet, sheet);
        if old != self.sheet && old.grid.clues().next().is_some() {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_LIMIT - 1));
            self.earlier.push(old);
        }
    }

    fn type_digit(&mut self, cell: usize, digit: u8) {
        let (mut sheet, size) = (self.sheet.clone(), self.puzzle().size());
        if cell < size.cells()
            && usize::from(digit) <= size.side()
            && sheet.grid.digits()[cell] != digit
        {
            sheet.grid.set(cell, digit);
            sheet.hints[cell] = None;
            self.write(sheet);
        }
    }

    fn paste(&mut self, text: &str) {
        let entries = input::read(text, None);
        let Some(first) = entries.first() else { return };
        match &first.puzzle {
            Ok(grid) => {
                self.write(Sheet::new(grid.clone()));
                let count = entries.len();
                self.notice = (count > 1).then(|| format!("Loaded the first of {count} puzzles."));
            }
            Err(error) if text.trim().contains('\n') => {
                self.error = Some(format!("Line {}: {error}", first.line))
            }
            Err(error) => self.error = Some(error.to_string()),
        }
    }

    fn generate(&mut self, size: Size, seed: u64) {
        self.reset();
        self.goal = Some(Goal::Generate);
        self.send(Request::Generate { job: self.job, size, difficulty: self.difficulty, seed });
    }

    fn pursue(&mut self, goal: Goal) {
        let is_over = self.frame.as_ref().is_some_and(|frame| frame.outcome.is_some());
        if is_over || matches!(self.goal, Some(Goal::Generate | Goal::Hint(_))) {
            self.reset();
        }
        (self.goal, self.notice, self.error) = (Some(goal), None, None);
        self.ask();
    }

    fn ask(&mut self) {
        let (method, until) = match self.goal.filter(|_| self.request.is_none()) {
            Some(Goal::Play) if self.speed < SPEEDS.len() => (self.method, Until::Change),
            Some(Goal::Play) => (self.method, Until::End),
            Some(Goal::Step) => (self.method, Until::Cell),
            Some(Goal::Hint(_)) => (SudokuMethod::Search, Until::End),
            Some(Goal::Generate) | None => return,
        };
        self.send(Request::Advance { job: self.job, puzzle: self.puzzle().clone(), method, until });
    }

    fn send(&mut self, request: Request) {
        self.requests += 1;
        self.request = Some(request);
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Generated { job, puzzle } if job == self.job => self.write(Sheet::new(puzzle)),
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
                Some(Ok(solved)) => self.take_hint(&frame, cell, solved.unique),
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

    /// Writes down one more cell of a solution, and those of its cells that are already showing.
    fn take_hint(&mut self, solved: &Frame, wanted: Option<usize>, unique: Option<bool>) {
        let (digits, shown, mut sheet) =
            (solved.filled.digits(), self.shown().clone(), self.sheet.clone());
        let (kept, open): (Vec<_>, Vec<_>) =
            sheet.grid.blanks().partition(|&cell| shown.digits()[cell] == digits[cell]);
        let confidence = |cell: usize| solved.beliefs[cell][0].1;
        let cells = self.cells();
        let clearest = open.iter().copied().min_by_key(|&cell| cells[cell].candidates.len());
        let Some(hint) = wanted.filter(|cell| open.contains(cell)).or(clearest) else {
            (self.goal, self.frame) = (None, Some(solved.clone()));
            return;
        };
        for cell in kept.into_iter().chain([hint]) {
            sheet.grid.set(cell, digits[cell]);
            sheet.hints[cell] = Some(confidence(cell));
        }
        self.write(sheet);
        let among = if unique == Some(true) { "" } else { " The puzzle may have other solutions." };
        let (name, digit) = (shown.size().cell_name(hint), crate::sudoku::symbol(digits[hint]));
        self.notice = Some(format!("Hint: {name} is {digit}.{among}"));
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

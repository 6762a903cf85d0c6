//! Painting a real cube's stickers onto the net.

use std::rc::Rc;

use super::{Held, News, State};
use crate::cube::input::{Entry, InputError, Mend, Painted, read_painted};
use crate::cube::{Face, Stickers};

const LONGEST_UNDO: usize = 200;

#[derive(Clone, Debug)]
pub struct Painting {
    pub painted: Painted,
    pub brush: Face,
    /// The sticker that a typed colour goes on. Its face is the one being read.
    pub cursor: usize,
    pub refusal: Option<Rc<InputError>>,
    earlier: Vec<(Painted, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaintAction {
    Open,
    Close,
    Brush(Face),
    /// Paints a sticker with the brush.
    Dab(usize),
    /// Paints the sticker at the cursor, and moves on to the next.
    Type(Face),
    Erase,
    /// Moves the cursor over the net, by columns and rows.
    MoveBy(i8, i8),
    /// Goes on, or back, by so many faces.
    NextFace(i8),
    Mend(Mend),
    Undo,
    Clear,
    /// Starts from the cube that was on the screen.
    Copy,
    Finish,
}

impl Default for Painting {
    /// Only the centres are painted.
    fn default() -> Painting {
        let painted = std::array::from_fn(|at| is_centre(at).then(|| Stickers::face_of(at)));
        let (brush, cursor) = (Face::U, Painting::ORDER[0] as usize * 9);
        Painting { painted, brush, cursor, refusal: None, earlier: Vec::new() }
    }
}

fn is_centre(sticker: usize) -> bool {
    sticker % 9 == 4
}

impl Painting {
    /// The order of reading, in which each face is one easy motion from the last.
    pub const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

    /// A sticker's column and row on the net, which is 12 by 9.
    pub fn place_of(sticker: usize) -> (i8, i8) {
        let (column, row) = [(3, 0), (6, 3), (3, 3), (3, 6), (0, 3), (9, 3)][sticker / 9];
        (column + (sticker % 3) as i8, row + (sticker % 9 / 3) as i8)
    }

    pub fn face(&self) -> Face {
        Stickers::face_of(self.cursor)
    }

    /// The current face's place in `ORDER`.
    pub fn progress(&self) -> usize {
        Painting::ORDER.iter().take_while(|&&face| face != self.face()).count()
    }

    /// Stickers of this colour that are still to be placed. Negative if there are too many.
    pub fn left(&self, colour: Face) -> i32 {
        9 - self.painted.iter().filter(|&&shown| shown == Some(colour)).count() as i32
    }

    pub fn is_full(&self) -> bool {
        !self.painted.contains(&None)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn replace(&mut self, painted: Painted) {
        if painted != self.painted {
            self.earlier.drain(..self.earlier.len().saturating_sub(LONGEST_UNDO - 1));
            self.earlier.push((self.painted, self.cursor));
            self.painted = painted;
        }
    }

    fn colour_cursor(&mut self, colour: Option<Face>) {
        let mut painted = self.painted;
        painted[self.cursor] = colour;
        self.replace(painted);
    }

    fn dab(&mut self, sticker: usize) {
        self.cursor = sticker;
        let was_blank = self.painted[sticker].is_none();
        self.colour_cursor(Some(self.brush));
        let is_face_done = !self.painted[sticker / 9 * 9..][..9].contains(&None);
        if was_blank && is_face_done {
            let blank = self.onwards().find(|&next| self.painted[next].is_none());
            self.cursor = blank.unwrap_or(sticker);
        }
    }

    /// Every sticker after the cursor in the order of reading, and round to the one before it.
    fn onwards(&self) -> impl Iterator<Item = usize> + use<> {
        let now = self.progress() * 9 + self.cursor % 9;
        (now + 1..now + Stickers::COUNT).map(|at| Painting::ORDER[at / 9 % 6] as usize * 9 + at % 9)
    }

    fn edit(&mut self, action: PaintAction) {
        match action {
            PaintAction::Brush(brush) => self.brush = brush,
            PaintAction::Dab(sticker) => self.dab(sticker % Stickers::COUNT),
            PaintAction::Type(colour) => {
                self.colour_cursor(Some(colour));
                let is_open = |&next: &usize| !is_centre(next) || self.painted[next].is_none();
                self.cursor = self.onwards().find(is_open).unwrap_or(self.cursor);
            }
            PaintAction::Erase => self.colour_cursor(None),
            PaintAction::MoveBy(right, down) => {
                let (column, row) = Painting::place_of(self.cursor);
                let is_there = |&at: &usize| Painting::place_of(at) == (column + right, row + down);
                self.cursor = (0..Stickers::COUNT).find(is_there).unwrap_or(self.cursor);
            }
            PaintAction::NextFace(faces) => {
                let next = (self.progress() as i8 + faces).rem_euclid(6);
                self.cursor = Painting::ORDER[next as usize] as usize * 9;
            }
            PaintAction::Mend(mend) => self.replace(mend.applied_to(&self.painted)),
            PaintAction::Undo => {
                (self.painted, self.cursor) =
                    self.earlier.pop().unwrap_or((self.painted, self.cursor));
            }
            PaintAction::Clear => {
                let blank = Painting::default();
                self.replace(blank.painted);
                self.cursor = blank.cursor;
            }
            PaintAction::Open | PaintAction::Close | PaintAction::Copy | PaintAction::Finish => {}
        }
    }
}

impl State {
    pub(super) fn paint(&mut self, action: PaintAction) {
        let before = self.painting.painted;
        match action {
            PaintAction::Open => {
                self.stop();
                self.drawing.jump_to(self.held);
                self.is_painting = true;
            }
            PaintAction::Close => self.is_painting = false,
            PaintAction::Copy => self.painting.replace(self.held.painted()),
            PaintAction::Finish => match self.read_painting() {
                Ok(entry) => self.replace_cube(Held::from(&entry), News::Entered),
                Err(refusal) => self.painting.refusal = Some(refusal.into()),
            },
            edit => self.painting.edit(edit),
        }
        if action == PaintAction::Open || self.painting.painted != before {
            let refusal = self.painting.is_full().then(|| self.read_painting().err());
            self.painting.refusal = refusal.flatten().map(Rc::new);
        }
    }

    fn read_painting(&self) -> Result<Entry, InputError> {
        let names = self.settings.palette.names();
        read_painted(&self.painting.painted, &names.each_ref().map(String::as_str))
    }

    /// The stickers to draw.
    pub fn picture(&self) -> Painted {
        if self.is_painting { self.painting.painted } else { self.drawing.shown.painted() }
    }
}

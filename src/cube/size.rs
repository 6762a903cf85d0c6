//! A cube's size, and where its stickers lie.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Face;
use super::geometry::Vector;

/// How many blocks lie along each edge of a cube: 2, 3 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Size(u8);

impl Size {
    pub const TWO: Size = Size(2);
    pub const THREE: Size = Size(3);
    pub const FOUR: Size = Size(4);
    pub const ALL: [Size; 3] = [Size::TWO, Size::THREE, Size::FOUR];

    pub fn new(width: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.width() == width)
    }

    /// The size that has this many stickers.
    pub fn of_stickers(count: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.stickers() == count)
    }

    pub const fn width(self) -> usize {
        self.0 as usize
    }

    pub const fn per_face(self) -> usize {
        self.width() * self.width()
    }

    pub const fn stickers(self) -> usize {
        6 * self.per_face()
    }

    #[doc(hidden)]
    pub const fn face_of(self, sticker: usize) -> Face {
        Face::ALL[sticker / self.per_face()]
    }

    /// The outermost blocks' distance from the centre, in half blocks.
    #[doc(hidden)]
    pub const fn reach(self) -> i8 {
        self.0 as i8 - 1
    }

    /// The block that carries a sticker, in half blocks from the cube's centre.
    #[doc(hidden)]
    pub const fn position_of(self, sticker: usize) -> Vector {
        let (place, reach) = (sticker % self.per_face(), self.reach());
        let row = 2 * (place / self.width()) as i8 - reach;
        let column = 2 * (place % self.width()) as i8 - reach;
        match self.face_of(sticker) {
            Face::U => [column, reach, row],
            Face::R => [reach, -row, -column],
            Face::F => [column, -row, reach],
            Face::D => [column, -reach, -row],
            Face::L => [-reach, -row, column],
            Face::B => [-column, -row, -reach],
        }
    }

    /// The sticker on one side of a block, if that side shows.
    #[doc(hidden)]
    pub fn sticker_at(self, position: Vector, face: Face) -> Option<usize> {
        let first = face as usize * self.per_face();
        (first..first + self.per_face()).find(|&sticker| self.position_of(sticker) == position)
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::THREE
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}×{0}", self.0)
    }
}

/// A size other than 2, 3 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size is 2, 3 or 4")]
pub struct UnknownSize;

impl TryFrom<usize> for Size {
    type Error = UnknownSize;

    fn try_from(width: usize) -> Result<Size, UnknownSize> {
        Size::new(width).ok_or(UnknownSize)
    }
}

impl FromStr for Size {
    type Err = UnknownSize;

    fn from_str(text: &str) -> Result<Size, UnknownSize> {
        text.parse().ok().and_then(Size::new).ok_or(UnknownSize)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> usize {
        size.width()
    }
}

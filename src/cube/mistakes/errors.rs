//! How people err when they enter a cube, and how rare each error is taken to be.

use super::Cost;
use super::words::FACE_NAMES;
use crate::cube::{Amount, Face, Size};

/// The most that one misread sticker costs.
const MISREAD: Cost = 60;
pub const NEIGHBOURS_SWAPPED: Cost = 62;
/// An answer is taken to be wrong only when three misread stickers could not explain it.
pub const WRONG_ANSWER: Cost = 160;
pub const UNUSUAL_SCHEME: Cost = 35;
/// On a cube that is nearly solved, for each sticker that is off its face.
pub const OUT_OF_PLACE: Cost = 20;

// Each costs just more than the fewest misread stickers that could mimic it, so that nobody is
// told to take their cube apart until those have been ruled out.
pub const TWISTED_CORNER: Cost = 3 * MISREAD + 5;
pub const FLIPPED_EDGE: Cost = 2 * MISREAD + 5;
pub const SWAPPED_PIECES: Cost = 2 * MISREAD + 5;

/// The cost of entering one colour for another. A blank says nothing.
pub fn misread(entered: Option<Face>, real: Face) -> Cost {
    match entered {
        Some(colour) if colour == real.opposite() => match real {
            Face::R | Face::L => 46,
            Face::U | Face::D => 48,
            Face::F | Face::B => 54,
        },
        Some(colour) if colour != real => MISREAD,
        _ => 0,
    }
}

/// An error that moves a whole face's stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceError {
    Turned(Face, Amount),
    /// Read from right to left.
    Mirrored(Face),
    /// The painter's centres are fixed, so they may have stayed behind.
    Exchanged {
        faces: [Face; 2],
        with_centres: bool,
    },
}

impl FaceError {
    pub(super) fn all(size: Size) -> Vec<FaceError> {
        let mut all = Vec::new();
        for (at, face) in Face::ALL.into_iter().enumerate() {
            all.extend(Amount::ALL.map(|amount| FaceError::Turned(face, amount)));
            all.push(FaceError::Mirrored(face));
            for &other in &Face::ALL[..at] {
                let faces = [other, face];
                all.push(FaceError::Exchanged { faces, with_centres: true });
                if size == Size::THREE {
                    all.push(FaceError::Exchanged { faces, with_centres: false });
                }
            }
        }
        all
    }

    pub(super) fn cost(self) -> Cost {
        match self {
            FaceError::Turned(Face::U | Face::D | Face::B, _) => 55,
            FaceError::Turned(..) => 62,
            FaceError::Exchanged { faces: [a, b], .. } if a == b.opposite() => 62,
            _ => 75,
        }
    }

    /// Where this error makes someone enter a sticker.
    pub(super) fn misplace(self, size: Size, sticker: usize) -> usize {
        let (width, own) = (size.width(), size.face_of(sticker));
        let (row, column) = (sticker % size.per_face() / width, sticker % width);
        let (face, (row, column)) = match self {
            FaceError::Turned(face, amount) if face == own => {
                let quarter = |(row, column), _| (column, width - 1 - row);
                (own, (0..amount as u8).fold((row, column), quarter))
            }
            FaceError::Mirrored(face) if face == own => (own, (row, width - 1 - column)),
            FaceError::Exchanged { faces: [a, b], with_centres }
                if (own == a || own == b)
                    && (with_centres || !size.centres().contains(&sticker)) =>
            {
                (if own == a { b } else { a }, (row, column))
            }
            _ => return sticker,
        };
        face as usize * size.per_face() + row * width + column
    }

    pub fn concerns(self, face: Face) -> bool {
        match self {
            FaceError::Turned(own, _) | FaceError::Mirrored(own) => own == face,
            FaceError::Exchanged { faces, .. } => faces.contains(&face),
        }
    }

    /// "the top face was entered upside down".
    pub fn describe(self) -> String {
        let name = |face: Face| FACE_NAMES[face as usize];
        match self {
            FaceError::Turned(face, Amount::Half) => {
                format!("the {} face was entered upside down", name(face))
            }
            FaceError::Turned(face, _) => format!("the {} face was entered sideways", name(face)),
            FaceError::Mirrored(face) => {
                format!("the {} face was entered from right to left", name(face))
            }
            FaceError::Exchanged { faces: [a, b], .. } => {
                format!("the {} and {} faces were entered in each other's place", name(a), name(b))
            }
        }
    }
}

/// Whether two stickers touch on one face.
pub fn are_neighbours(size: Size, a: usize, b: usize) -> bool {
    let width = size.width();
    let steps = (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width);
    size.face_of(a) == size.face_of(b) && steps == 1
}

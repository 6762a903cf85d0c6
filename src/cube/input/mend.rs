//! The smallest changes that make impossible stickers legal.

use std::sync::LazyLock;

use super::Painted;
use super::diagnosis::{FACE_NAMES, assemble, named_by_centres};
use crate::cube::geometry::SLOTS;
use crate::cube::legality::rotation_in;
use crate::cube::{Face, Stickers};

const PLACES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// Stickers are numbered in URFDLB order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    Recolour { sticker: usize, colour: Face },
    Swap(usize, usize),
}

impl Mend {
    #[must_use]
    pub fn applied_to(self, painted: &Painted) -> Painted {
        let mut mended = *painted;
        match self {
            Mend::Recolour { sticker, colour } => mended[sticker] = Some(colour),
            Mend::Swap(a, b) => mended.swap(a, b),
        }
        mended
    }

    pub fn stickers(self) -> Vec<usize> {
        match self {
            Mend::Recolour { sticker, .. } => vec![sticker],
            Mend::Swap(a, b) => vec![a, b],
        }
    }

    /// "make the front face's top left sticker red".
    pub fn describe(self, names: &[impl AsRef<str>; 6]) -> String {
        let place =
            |at: usize| format!("the {} face's {} sticker", FACE_NAMES[at / 9], PLACES[at % 9]);
        match self {
            Mend::Recolour { sticker, colour } => {
                format!("make {} {}", place(sticker), names[colour as usize].as_ref())
            }
            Mend::Swap(a, b) => format!("swap {} with {}", place(a), place(b)),
        }
    }
}

/// Those that leave the cube looking most solved come first.
pub fn all(painted: &Painted) -> Vec<Mend> {
    let stickers = || 0..Stickers::COUNT;
    let is_short =
        |&colour: &Face| painted.iter().filter(|&&shown| shown == Some(colour)).count() < 9;
    // A swap cannot change how often a colour occurs, and a recolouring must.
    let mut mends: Vec<Mend> = match Face::ALL.into_iter().find(is_short) {
        Some(colour) => stickers().map(|sticker| Mend::Recolour { sticker, colour }).collect(),
        None => stickers()
            .flat_map(|b| {
                (0..b).filter(move |&a| painted[a] != painted[b]).map(move |a| Mend::Swap(a, b))
            })
            .collect(),
    };
    if let Some(named) = named_by_centres(painted) {
        // Assembling every candidate in full would take milliseconds.
        mends.retain(|&mend| !matches!(mend, Mend::Swap(a, b) if spoils_a_piece(named, a, b)));
    }
    mends.retain(|mend| assemble(&mend.applied_to(painted)).is_some());
    mends.sort_by_cached_key(|mend| {
        let mended = mend.applied_to(painted);
        stickers().filter(|&sticker| mended[sticker] != mended[sticker / 9 * 9 + 4]).count()
    });
    mends
}

/// Whether a swap leaves one of its own stickers on a piece that no cube has.
fn spoils_a_piece(mut stickers: Stickers, a: usize, b: usize) -> bool {
    static SLOT_OF: LazyLock<[Option<usize>; Stickers::COUNT]> = LazyLock::new(|| {
        std::array::from_fn(|at| (0..SLOTS).find(|&slot| Stickers::of_slot(slot).contains(&at)))
    });
    // Moving a centre renames every sticker, so nothing can be told so cheaply.
    let (Some(first), Some(second)) = (SLOT_OF[a], SLOT_OF[b]) else { return false };
    stickers.swap(a, b);
    rotation_in(&stickers, first).is_none() || rotation_in(&stickers, second).is_none()
}

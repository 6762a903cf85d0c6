//! Whether stickers make a cube that can be solved.

use super::geometry::{CORNERS, ROTATIONS, SLOTS};
use super::stickers::colour_shown;
use super::{Cube, Face, Size, Stickers};

/// The first check that some stickers fail. The variants are in the order of the checks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Defect {
    #[error("the centres are not U, R, F, D, L and B in that order")]
    Centres,
    /// How many stickers have each colour, in URFDLB order.
    #[error("some colour is not on exactly nine stickers")]
    ColourCount([usize; 6]),
    /// The slots whose piece is on no real cube, or is there twice.
    #[error("some pieces cannot exist")]
    ImpossiblePieces(Vec<usize>),
    #[error("a corner is twisted")]
    TwistedCorner,
    #[error("an edge is flipped")]
    FlippedEdge,
    #[error("two pieces are swapped")]
    Parity,
}

impl TryFrom<Stickers> for Cube {
    type Error = Defect;

    fn try_from(stickers: Stickers) -> Result<Cube, Defect> {
        let is_centred = |face: Face| stickers.face(face)[4] == face;
        if stickers.size() != Size::THREE || !Face::ALL.into_iter().all(is_centred) {
            return Err(Defect::Centres);
        }
        let counts = Face::ALL.map(|face| stickers.iter().filter(|&&s| s == face).count());
        if counts != [9; 6] {
            return Err(Defect::ColourCount(counts));
        }
        let found: [Option<u8>; SLOTS] = std::array::from_fn(|slot| rotation_in(&stickers, slot));
        let pieces = Cube(found.map(|rotation| rotation.unwrap_or(0)));
        let home = |slot: usize| found[slot].map(|_| pieces.home(slot));
        let is_repeated = |slot: usize| (0..SLOTS).any(|s| s != slot && home(s) == home(slot));
        let impossible: Vec<usize> =
            (0..SLOTS).filter(|&slot| found[slot].is_none() || is_repeated(slot)).collect();
        if !impossible.is_empty() {
            return Err(Defect::ImpossiblePieces(impossible));
        }
        check_assembly(pieces)
    }
}

/// The rotation that gives a slot its colours, if a real piece has them.
pub(super) fn rotation_in(stickers: &Stickers, slot: usize) -> Option<u8> {
    (0..ROTATIONS as u8).find(|&rotation| {
        Stickers::of_slot(slot).iter().all(|&i| colour_shown(i, rotation) == stickers[i])
    })
}

/// Of the ways to assemble the 20 real pieces, one in twelve can be solved.
pub(super) fn check_assembly(pieces: Cube) -> Result<Cube, Defect> {
    let orientation = |slot: usize| {
        let leading_colour = Stickers::face_of(Stickers::of_slot(pieces.home(slot))[0]);
        let shows_it = |&sticker: &usize| colour_shown(sticker, pieces.0[slot]) == leading_colour;
        Stickers::of_slot(slot).iter().position(shows_it).unwrap_or(0)
    };
    let inversions: usize = (0..SLOTS)
        .map(|slot| (0..slot).filter(|&earlier| pieces.home(earlier) > pieces.home(slot)).count())
        .sum();
    if !(0..CORNERS).map(orientation).sum::<usize>().is_multiple_of(3) {
        Err(Defect::TwistedCorner)
    } else if !(CORNERS..SLOTS).map(orientation).sum::<usize>().is_multiple_of(2) {
        Err(Defect::FlippedEdge)
    } else if !inversions.is_multiple_of(2) {
        Err(Defect::Parity)
    } else {
        Ok(pieces)
    }
}

//! What scrambles from competitions and timers look like.

use crate::cube::{Amount, Face, LayerMove, Size};

/// Whether so many moves are likelier a scramble of their own than part of one.
pub fn is_whole(moves: usize, size: Size) -> bool {
    moves >= [8, 15, 35][size.width() - 2]
}

/// The most moves in a usual scramble.
pub fn longest(size: Size) -> usize {
    [12, 25, 50][size.width() - 2]
}

/// A note, if the moves look like the scramble of another puzzle than they were read for.
pub fn doubt(moves: &[LayerMove], size: Size) -> Option<String> {
    let uses = |face| moves.iter().any(|step| step.face == face);
    let faces: String =
        Face::ALL.into_iter().filter(|&face| uses(face)).map(Face::letter).collect();
    let wide = || moves.iter().filter(|step| (step.first, step.last) == (0, 1));
    let has_halves = moves.iter().any(|step| step.amount == Amount::Half);
    let has_far_wide = wide().any(|step| step.face > Face::F);
    let is_outer = |step: &LayerMove| step.first == 0 && step.last <= 1;
    let other = match (moves.len(), wide().count()) {
        (9..=11 | 20.., 0) if faces == "URF" && has_halves => Some(Size::TWO),
        (8..=15, 0..=4) if faces == "URLB" && !has_halves => {
            return Some(format!(
                "This was read for a {size}, but looks like a scramble of a Pyraminx or a Skewb, which cannot be solved."
            ));
        }
        (16..=25, 0) if faces.len() >= 5 => Some(Size::THREE),
        (56..=64, 15..) if has_far_wide => {
            return Some(format!(
                "This was read for a {size}, but looks like a scramble of a 5×5×5, which cannot be solved."
            ));
        }
        (35..=55, 8..) => Some(Size::FOUR),
        // The wide turns of a 4×4×4 are Uw, Rw and Fw.
        (20..=70, 4..) if !has_far_wide && moves.iter().all(is_outer) => Some(Size::FOUR),
        _ => None,
    };
    let other = other.filter(|&other| other != size)?;
    Some(format!(
        "This was read for a {size}, but looks like a scramble of a {other}. If it is one, choose that size."
    ))
}

//! Says what is wrong with 54 stickers, where to look, and what to do.

use super::mend::{self, Mend};
use super::{InputError, Kind, Layout};
use crate::cube::geometry::{CORNERS, SLOTS};
use crate::cube::legality::rotation_in;
use crate::cube::{Cube, Defect, Face, Stickers};
use crate::text::listed;

/// The colours of a standard cube, in URFDLB order.
pub const COLOUR_NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];
pub(super) const FACE_NAMES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];
/// With no more pieces than this out of place, those are the ones to look at.
const NEARLY_SOLVED: usize = 4;

/// Each sticker's colour in URFDLB order, or `None` if it has none of the six. Any colour may be
/// at any centre.
pub type Painted = [Option<Face>; Stickers::COUNT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub painted: Painted,
    /// What the entry calls each colour.
    pub names: [String; 6],
    pub layout: Option<Layout>,
    /// The stickers to look at again.
    pub suspects: Vec<usize>,
    /// Every single change or swap that makes the cube legal, the likeliest first.
    pub mends: Vec<Mend>,
}

/// What messages call the colours.
pub(super) struct Palette {
    pub names: [String; 6],
    /// The symbols that were written where `Painted` has `None`.
    pub strays: Vec<String>,
}

/// The cube, and the colours of its centres, if the stickers are legal.
pub(super) fn assemble(painted: &Painted) -> Option<(Cube, [Face; 6])> {
    let centres = centres(painted).filter(|_| !painted.contains(&None))?;
    Some((named_by(centres, painted).try_into().ok()?, centres))
}

fn centre_of(face: Face) -> usize {
    face as usize * 9 + 4
}

fn centres(painted: &Painted) -> Option<[Face; 6]> {
    let centres = Face::ALL.map(|face| painted[centre_of(face)]);
    let all_differ = Face::ALL.iter().all(|&colour| centres.contains(&Some(colour)));
    all_differ.then(|| centres.map(|colour| colour.unwrap_or(Face::U)))
}

pub(super) fn named_by_centres(painted: &Painted) -> Option<Stickers> {
    centres(painted).map(|centres| named_by(centres, painted))
}

/// Names each sticker after the face whose centre has its colour.
fn named_by(centres: [Face; 6], painted: &Painted) -> Stickers {
    let face_with =
        |colour| Face::ALL.into_iter().find(|&face| Some(centres[face as usize]) == colour);
    Stickers::from_fn(crate::cube::Size::THREE, |at| face_with(painted[at]).unwrap_or(Face::U))
}

pub(super) fn first_failure(painted: &Painted) -> Option<Kind> {
    let Some(centres) = centres(painted) else {
        let has_stray = Face::ALL.iter().any(|&face| painted[centre_of(face)].is_none());
        return Some(if has_stray { Kind::ColourCount } else { Kind::Centres });
    };
    if painted.contains(&None) {
        return Some(Kind::ColourCount);
    }
    Some(match Cube::try_from(named_by(centres, painted)).err()? {
        Defect::Centres => Kind::Centres,
        Defect::ColourCount(_) => Kind::ColourCount,
        Defect::ImpossiblePieces(_) => Kind::ImpossiblePiece,
        Defect::TwistedCorner => Kind::TwistedCorner,
        Defect::FlippedEdge => Kind::FlippedEdge,
        Defect::Parity => Kind::Parity,
    })
}

/// For each slot, the colours of its piece as a set, if a real piece has them.
fn pieces(stickers: &Stickers) -> [Option<u8>; SLOTS] {
    std::array::from_fn(|slot| {
        let colours = Stickers::of_slot(slot).iter().map(|&sticker| 1 << stickers[sticker] as u8);
        rotation_in(stickers, slot).map(|_| colours.sum())
    })
}

/// How many different real pieces there are, forgiving one wrong centre.
pub(super) fn real_pieces(painted: &Painted) -> usize {
    let with_centre = |face: Face, colour: Face| {
        let mut painted = *painted;
        painted[centre_of(face)] = Some(colour);
        centres(&painted)
    };
    let mut namings: Vec<[Face; 6]> = Face::ALL
        .iter()
        .flat_map(|&face| Face::ALL.map(|colour| with_centre(face, colour)))
        .flatten()
        .collect();
    namings.dedup();
    let count = |centres| {
        let found = pieces(&named_by(centres, painted)).into_iter().flatten();
        found.collect::<std::collections::BTreeSet<u8>>().len()
    };
    namings.into_iter().map(count).max().unwrap_or(0)
}

/// The refusal of stickers that `assemble` does not accept.
pub(super) fn refuse(painted: &Painted, palette: &Palette, layout: Option<Layout>) -> InputError {
    let blanks = stickers_where(|sticker| painted[sticker].is_none());
    let mends = mend::all(painted);
    let stickers = named_by(centres(painted).unwrap_or(Face::ALL), painted);
    let kind = match first_failure(painted) {
        Some(kind) if blanks.is_empty() || !palette.strays.is_empty() => kind,
        _ => Kind::StickerCount,
    };
    let (mut message, mut suspects) = match kind {
        Kind::StickerCount => (
            format!("Only {} of the 54 stickers have a colour. Paint the rest.", 54 - blanks.len()),
            blanks,
        ),
        Kind::Centres => alike_centres(painted, palette),
        Kind::ColourCount => miscounted_colours(painted, palette, blanks),
        Kind::ImpossiblePiece => impossible_pieces(painted, palette, &stickers),
        _ => misassembled(kind, &stickers),
    };
    if let [only] = mends[..] {
        message += &format!(" One change makes it legal: {}.", only.describe(&palette.names));
    }
    if kind == Kind::ColourCount && !mends.is_empty() {
        suspects = mends.iter().flat_map(|mend| mend.stickers()).collect();
    }
    let diagnosis =
        Diagnosis { painted: *painted, names: palette.names.clone(), layout, suspects, mends };
    InputError { diagnosis: Some(diagnosis.into()), ..InputError::new(kind, message) }
}

type Finding = (String, Vec<usize>);

fn stickers_where(test: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..Stickers::COUNT).filter(|&sticker| test(sticker)).collect()
}

fn stickers_of(slots: impl IntoIterator<Item = usize>) -> Vec<usize> {
    slots.into_iter().flat_map(Stickers::of_slot).copied().collect()
}

fn alike_centres(painted: &Painted, palette: &Palette) -> Finding {
    let faces_with = |colour| {
        Face::ALL.into_iter().filter(move |&face| painted[centre_of(face)] == Some(colour))
    };
    let colour =
        Face::ALL.into_iter().max_by_key(|&colour| faces_with(colour).count()).unwrap_or(Face::U);
    let faces = listed(faces_with(colour).map(|face| FACE_NAMES[face as usize]));
    let message = format!(
        "The centres of the {faces} faces are alike: {}. Each face has a centre of its own colour, so check the middle stickers.",
        palette.names[colour as usize]
    );
    (message, faces_with(colour).map(centre_of).collect())
}

fn miscounted_colours(painted: &Painted, palette: &Palette, strays: Vec<usize>) -> Finding {
    let count = |colour: Face| painted.iter().filter(|&&shown| shown == Some(colour)).count();
    let wrong = Face::ALL.into_iter().filter(|&colour| count(colour) != 9).map(|colour| {
        let (count, name) = (count(colour), &palette.names[colour as usize]);
        format!(
            "{name} is on {count} ({} too {})",
            count.abs_diff(9),
            if count > 9 { "many" } else { "few" }
        )
    });
    let unknown = palette.strays.iter().take(3).map(|stray| format!("{stray} is a seventh colour"));
    let message = format!(
        "Each of six colours belongs on nine stickers, but {}. Check those against the cube.",
        listed(wrong.chain(unknown))
    );
    let is_over = |sticker: usize| painted[sticker].is_some_and(|colour| count(colour) > 9);
    (message, [strays, stickers_where(is_over)].concat())
}

fn impossible_pieces(painted: &Painted, palette: &Palette, stickers: &Stickers) -> Finding {
    const NAMED: usize = 3;
    let slots = match Cube::try_from(*stickers) {
        Err(Defect::ImpossiblePieces(slots)) => slots,
        _ => Vec::new(),
    };
    let real = pieces(stickers);
    let mut worst_first = slots.clone();
    worst_first.sort_by_key(|&slot| real[slot].is_some());
    let complaints = worst_first.iter().take(NAMED).map(|&slot| {
        let own = Stickers::of_slot(slot).iter();
        let place: Vec<&str> = own.clone().map(|&sticker| FACE_NAMES[sticker / 9]).collect();
        let colours = own
            .filter_map(|&sticker| painted[sticker])
            .map(|colour| &*palette.names[colour as usize]);
        let piece = if slot < CORNERS { "corner" } else { "edge" };
        let fault = if real[slot].is_some() { "is there twice" } else { "is on no real cube" };
        format!(
            "the {} {piece} ({}) {fault}",
            place.join("-"),
            colours.collect::<Vec<_>>().join(", ")
        )
    });
    let more = (slots.len() > NAMED).then(|| format!("{} more are wrong", slots.len() - NAMED));
    let advice = if slots.len() > 4 {
        "Check that each face was read the right way up, and in the right order."
    } else {
        "Check those stickers; if they are right, the cube has been restickered wrongly."
    };
    let message = format!("Some pieces cannot exist: {}. {advice}", listed(complaints.chain(more)));
    (message, stickers_of(slots))
}

/// Any piece of the kind could be the culprit, so the stickers seldom say which.
fn misassembled(kind: Kind, stickers: &Stickers) -> Finding {
    let (message, slots) = match kind {
        Kind::TwistedCorner => (
            "A corner is twisted, which no turning can undo. Check the corners' stickers. If they are right, twist any one corner a third of a turn by hand, and if it is still refused, once more.",
            0..CORNERS,
        ),
        Kind::FlippedEdge => (
            "An edge is flipped, which no turning can undo. Check the edges' stickers. If they are right, take any one edge out and put it back the other way round.",
            CORNERS..SLOTS,
        ),
        _ => (
            "Two pieces are swapped, which no turning can undo. Check the stickers. If they are right, take any two edges out and put each in the other's place.",
            0..SLOTS,
        ),
    };
    let unsolved: Vec<usize> =
        slots.clone().filter(|&slot| rotation_in(stickers, slot) != Some(0)).collect();
    let suspects = match kind {
        _ if unsolved.len() <= NEARLY_SOLVED => stickers_of(unsolved),
        Kind::Parity => Vec::new(),
        _ => stickers_of(slots),
    };
    (message.into(), suspects)
}

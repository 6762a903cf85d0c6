//! Reads all of a text as one cube. Each character is the cube's, or a known kind of decoration.

use super::symbols::{FEWEST_STICKERS, Symbols, longest_letter_run};
use super::{COLOUR_NAMES, Entry, InputError, Kind, MAX_BYTES, Options};
use super::{decoration, link, notation, reading, scramble};
use crate::cube::{Face, Size, Stickers};

/// The places of the pieces in Reid's notation, which is also how it writes a solved cube.
const REID: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
/// So many face letters side by side may be stickers with some missing.
const DOUBTFUL_RUN: usize = 20;

/// `size` is what the text's own row says that it is, if it does.
pub fn read(text: &str, options: &Options, size: Option<Size>) -> Result<Entry, InputError> {
    if text.len() > MAX_BYTES {
        let message = format!("The input is longer than the limit of {MAX_BYTES} bytes.");
        return Err(InputError::new(Kind::TooLarge, message));
    }
    let as_stickers = |symbols: &Symbols| reading::read(symbols, options.layout);
    // Any six symbols make stickers, even those that elsewhere start a comment or number a line.
    let as_written = Symbols::of(text);
    let as_written = as_written.is_balanced().then(|| as_stickers(&as_written));
    if let Some(Ok(entry)) = as_written {
        return Ok(entry);
    }
    let bare = decoration::blanked(text);
    if link::is_link(&bare) {
        return link::read(&bare);
    }
    if let Some(stickers) = in_reid_notation(&bare) {
        let summary = "Read the 20 pieces of a 3×3×3, in Reid's notation.".into();
        return Ok(Entry { summary, ..reading::read_stickers(&stickers, &COLOUR_NAMES)? });
    }
    if is_numbered_layers(&bare) {
        let message = "These moves number the layers from 0, as Kaggle's Santa 2023 does, and cannot be read. Write them as in R U' F2.";
        return Err(InputError::new(Kind::Syntax, message));
    }
    let symbols = Symbols::of(&bare);
    if symbols.is_balanced()
        && let Ok(entry) = as_stickers(&symbols)
    {
        return Ok(entry);
    }
    let run = longest_letter_run(&bare);
    if symbols.cannot_be_moves() || run >= FEWEST_STICKERS {
        return as_stickers(&symbols);
    }
    let moves_for = size.or(options.size).unwrap_or_default();
    match (notation::parse(&bare, moves_for), as_written) {
        (Ok(moves), _) => {
            let mut entry = notation::perform(&moves, moves_for);
            entry.notes.extend(scramble::doubt(&moves, moves_for).filter(|_| size.is_none()));
            entry.notes.extend((run >= DOUBTFUL_RUN).then(|| {
                format!("A run of {run} face letters was read as moves. If they are stickers, count again: a 3×3×3 has 54, and a 2×2×2 has 24.")
            }));
            Ok(entry)
        }
        (Err(_), Some(stickers)) => stickers,
        (Err(error), None) if error.kind == Kind::Syntax && symbols.may_be_stickers() => {
            as_stickers(&symbols)
        }
        (Err(error), None) => Err(error.placed_in(text)),
    }
}

/// Twelve edges and eight corners, each spelt by its colours.
pub fn in_reid_notation(text: &str) -> Option<Stickers> {
    let words = text.split(|c: char| c.is_whitespace() || "\",".contains(c));
    let pieces: Vec<&str> = words.filter(|word| !word.is_empty()).take(21).collect();
    if !pieces.iter().map(|piece| piece.len()).eq(REID.split(' ').map(str::len)) {
        return None;
    }
    let faces = |word: &str| -> Option<Vec<Face>> {
        word.chars().map(|letter| Face::from_letter(letter.to_ascii_uppercase())).collect()
    };
    let mut stickers = Stickers::solved(Size::THREE);
    for (place, piece) in REID.split(' ').zip(pieces) {
        let sides = faces(place)?;
        let block = [0, 1, 2].map(|axis| sides.iter().map(|side| 2 * side.normal()[axis]).sum());
        for (&side, colour) in sides.iter().zip(faces(piece)?) {
            stickers[Size::THREE.sticker_at(block, side)?] = colour;
        }
    }
    Some(stickers)
}

/// `r0.-f2.d1`, which would otherwise pass for wide turns and pauses.
fn is_numbered_layers(text: &str) -> bool {
    let text = text.trim().trim_matches('"');
    let is_move = |word: &str| {
        let layer = word.trim_start_matches('-').strip_prefix(['f', 'r', 'd']);
        layer.is_some_and(|layer| layer.parse::<u8>().is_ok())
    };
    text.contains(['.', '0']) && text.split(['.', ' ']).all(is_move)
}

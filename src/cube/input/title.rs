//! Tells titles and headers from cubes, sound or faulty.

use super::symbols::{Symbols, marked_moves};
use super::{Kind, decoration, link, notation};
use crate::cube::Size;
use crate::text::characters::{is_blank, plain};
use crate::text::fields::Fit;

/// Whether a line is words about cubes. One that starts with a move never is.
pub fn is_prose(line: &str) -> bool {
    fit(line) == Fit::No
}

/// How much a line or a cell looks like a cube, sound or damaged.
pub fn fit(line: &str) -> Fit {
    fit_of_body(&line[decoration::body(line)])
}

pub fn fit_of_body(body: &str) -> Fit {
    let words: Vec<&str> =
        body.split(|c| is_blank(c) || ",;|".contains(c)).filter(|word| !word.is_empty()).collect();
    let Some(first) = words.first() else { return Fit::No };
    if link::is_link(body) {
        return if link::is_known(body) { Fit::Yes } else { Fit::Maybe };
    }
    let moves = words.iter().filter(|word| is_move(word)).count();
    if moves > 1 && moves * 2 >= words.len() || is_move(first) && marked_moves(first) > 1 {
        return Fit::Yes;
    }
    let as_stickers = |text: &str| {
        let symbols = Symbols::of(text);
        match symbols.may_be_stickers() && !has_time(text) {
            true if symbols.counts().len() >= 6 && symbols.all.len() >= 22 => Fit::Yes,
            true => Fit::Maybe,
            false => Fit::No,
        }
    };
    let long_texts = words.iter().copied().chain([body]).filter(|text| text.len() >= 18);
    let least = if is_move(first) { Fit::Maybe } else { Fit::No };
    long_texts.map(as_stickers).fold(least, Fit::max)
}

/// Times and dates have so few different symbols that they could pass for stickers.
pub fn has_time(text: &str) -> bool {
    let is_time =
        |text: &[u8]| matches!(text, [b'0'..=b'9', b'.' | b':', b'0'..=b'9', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_time)
}

/// Whether prose has the look of a heading, as it must to be skipped between cubes.
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_matches(|c| is_blank(c) || "\",;".contains(c));
    let mut letters = line.chars();
    let is_capitalised = letters.next().is_some_and(char::is_uppercase)
        && letters.take(2).filter(|c| c.is_alphabetic()).count() == 2;
    is_capitalised || line.ends_with(':') || line.starts_with(['#', '=', '-', '*', '/'])
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    matches!(
        line.trim().strip_prefix("```"),
        Some("" | "text" | "txt" | "csv" | "tsv" | "json" | "python" | "js")
    )
}

/// Whether a word is moves, or is meant to be.
pub fn is_move(word: &str) -> bool {
    let word: String = word.chars().map(plain).collect();
    let word =
        word.trim_start_matches(['"', '\'', '(', '[']).trim_end_matches(['"', ')', ']', ':']);
    let is_face = |c: &u8| b"URFDLB".contains(c);
    let has_amount =
        word.as_bytes().windows(2).any(|pair| is_face(&pair[0]) && b"2'".contains(&pair[1]));
    let is_mostly_faces = word.bytes().take(4).filter(is_face).count() >= 3;
    // "My" and "Full" are words, though they also spell moves.
    let is_word = word.chars().all(char::is_alphabetic)
        && word.chars().skip(1).any(|c| c.is_lowercase() && !"wi".contains(c));
    let parses =
        || notation::parse(word, Size::FOUR).err().is_none_or(|error| error.kind != Kind::Syntax);
    let is_count = word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains('w');
    has_amount || is_mostly_faces || !is_word && !is_count && parses()
}

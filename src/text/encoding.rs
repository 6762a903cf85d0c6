//! Turns the bytes of a file into text.

use encoding_rs::WINDOWS_1252;

use super::MAX_DOCUMENT_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("This file is not text. Save it as plain text, CSV or JSON.")]
    Binary,
    #[error("This file is larger than the limit of {} MB.", MAX_DOCUMENT_BYTES / 1_000_000)]
    TooLarge,
}

/// The byte-order mark of a file in UTF-16, whether or not it starts with one.
pub fn utf16_mark(start: &[u8]) -> Option<[u8; 2]> {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some([0xFF, 0xFE]),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some([0xFE, 0xFF]),
        _ => None,
    }
}

/// UTF-8, or else Windows-1252, in which spreadsheets save curly apostrophes.
pub fn from_eight_bits(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into())
}

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = match utf16_mark(bytes) {
        Some(mark) => {
            let unit = if mark[0] == 0xFF { u16::from_le_bytes } else { u16::from_be_bytes };
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        }
        None => from_eight_bits(bytes.to_vec()),
    };
    let is_code = |c: char| c.is_ascii_control() && !c.is_whitespace();
    // A zero in the first two bytes only suggests UTF-16.
    let is_guess = bytes.iter().take(2).any(|&byte| byte == 0);
    if text.contains('\0') || is_guess && text.contains(is_code) {
        return Err(Unreadable::Binary);
    }
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

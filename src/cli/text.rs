//! Streams the lines of a text file in constant memory, however it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, bail};
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const MAX_LINE_BYTES: usize = 100_000;

/// Next line, line separator and paragraph separator.
const UNICODE_LINE_ENDS: [&str; 3] = ["\u{85}", "\u{2028}", "\u{2029}"];

#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Without its line end. The lines after one that is too long are still read.
    pub text: Result<String, TooLong>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The line is longer than the limit of {MAX_LINE_BYTES} bytes.")]
pub struct TooLong;

/// Yields every line, blank ones included. An error means that no more can be read.
pub struct Lines {
    name: String,
    utf8: Box<dyn BufRead + Send>,
    count: usize,
    after_return: bool,
    failed: bool,
}

/// The lines of a file, or of standard input if the path is `-`.
pub fn lines(path: &Path) -> anyhow::Result<Lines> {
    if path == Path::new("-") {
        return Lines::new("standard input".into(), io::stdin());
    }
    let name = printable(&path.display().to_string());
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    Lines::new(name, file)
}

/// Escapes control characters, so that a user's text cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}

impl Lines {
    fn new(name: String, source: impl Read + Send + 'static) -> anyhow::Result<Lines> {
        let mut source = BufReader::new(source);
        let start = source.fill_buf().with_context(|| format!("cannot read {name}"))?;
        let missing_mark: Option<&[u8]> = match start {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(&[]),
            [1..=255, 0, ..] => Some(&[0xFF, 0xFE]),
            [0, 1..=255, ..] => Some(&[0xFE, 0xFF]),
            _ => None,
        };
        let utf8: Box<dyn BufRead + Send> = match missing_mark {
            Some(mark) => {
                Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(mark.chain(source))))
            }
            None => Box::new(source),
        };
        Ok(Lines { name, utf8, count: 0, after_return: false, failed: false })
    }

    /// The file's name, fit to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn read_line(&mut self) -> anyhow::Result<Option<Result<String, TooLong>>> {
        let mut bytes = Vec::new();
        let mut too_long = false;
        loop {
            let chunk = self.utf8.fill_buf()?;
            if chunk.is_empty() {
                if bytes.is_empty() && !too_long {
                    return Ok(None);
                }
                break;
            }
            // A line has already ended at its CR, so that nobody waits for an LF that may not come.
            if std::mem::take(&mut self.after_return)
                && let Some(rest) = ["\n", "\r\n"].iter().find(|s| chunk.starts_with(s.as_bytes()))
            {
                self.utf8.consume(rest.len());
                continue;
            }
            let may_end = |byte: &u8| matches!(byte, b'\n' | b'\r' | 0 | 0x85 | 0xA8 | 0xA9);
            let taken = chunk.iter().position(may_end).map_or(chunk.len(), |at| at + 1);
            bytes.extend_from_slice(&chunk[..taken]);
            self.utf8.consume(taken);
            if bytes.ends_with(&[0]) {
                bail!("it is not text in UTF-8 or UTF-16; save it as plain text or CSV");
            }
            let mut ends = ["\n", "\r"].into_iter().chain(UNICODE_LINE_ENDS);
            if let Some(end) = ends.find(|end| bytes.ends_with(end.as_bytes())) {
                self.after_return = end == "\r";
                bytes.truncate(bytes.len() - end.len());
                break;
            }
            if bytes.len() > MAX_LINE_BYTES {
                too_long = true;
                bytes.clear();
            }
        }
        Ok(Some(if too_long || bytes.len() > MAX_LINE_BYTES {
            Err(TooLong)
        } else {
            Ok(decode(bytes))
        }))
    }
}

impl Iterator for Lines {
    type Item = anyhow::Result<Line>;

    fn next(&mut self) -> Option<anyhow::Result<Line>> {
        if self.failed {
            return None;
        }
        let text = self.read_line().with_context(|| format!("cannot read {}", self.name));
        self.failed = text.is_err();
        self.count += 1;
        Some(text.transpose()?.map(|text| Line { number: self.count, text }))
    }
}

/// UTF-8, or else Windows-1252, in which spreadsheets save curly apostrophes.
fn decode(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
    });
    // Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
    let trimmed = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if trimmed.len() == text.len() { text } else { trimmed.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(bytes: impl Into<Vec<u8>>) -> Lines {
        Lines::new("sample".into(), io::Cursor::new(bytes.into())).unwrap()
    }

    fn texts(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        open(bytes).map(|line| line.unwrap().text.unwrap()).collect()
    }

    #[test]
    fn every_line_end_gives_the_same_lines() {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "\u{2029}"] {
            let text = ["R é", "", "U’"].join(end);
            assert_eq!(texts(text.clone()), ["R é", "", "U’"], "{end:?}");
            assert_eq!(texts(text + end), ["R é", "", "U’"], "{end:?}");
        }
        assert!(texts("").is_empty());
    }

    #[test]
    fn every_encoding_gives_the_same_lines() {
        let expected = ["R’", "U"];
        for text in ["R’\r\nU", "\u{FEFF}R’\r\nU"] {
            assert_eq!(texts(text), expected);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(
                    texts(text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                    expected
                );
            }
        }
        assert_eq!(texts(*b"R\x92\r\nU\x1A"), expected);
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let text = [0, 1, 300_000].map(|extra| "R".repeat(MAX_LINE_BYTES + extra)).join("\n");
        let lines: Vec<Line> = open(text + "\nU").map(Result::unwrap).collect();
        assert!(lines[0].text.is_ok());
        assert_eq!([&lines[1].text, &lines[2].text], [&Err(TooLong); 2]);
        assert_eq!(lines[3], Line { number: 4, text: Ok("U".into()) });
    }

    #[test]
    fn a_binary_file_is_named_as_one() {
        let mut lines = open(*b"PK\x03\x04\x14\0\0\0\nmore");
        let error = lines.next().unwrap().unwrap_err();
        assert!(format!("{error:#}").starts_with("cannot read sample: it is not text"));
        assert!(lines.next().is_none());
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("R\u{1b}[2J’"), "R\\u{1b}[2J’");
    }
}

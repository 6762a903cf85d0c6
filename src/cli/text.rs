//! Streams the lines of a text file in constant memory, however it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::pipe::Pipe;
use crate::text::lines::{self, Feed, TooLong};
use crate::text::{MAX_LINE_BYTES, encoding};

/// Next line, line separator and paragraph separator.
const UNICODE_LINE_ENDS: [&str; 3] = ["\u{85}", "\u{2028}", "\u{2029}"];

#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Without its line end. The lines after one that is too long are still read.
    pub text: Result<String, TooLong>,
}

/// Yields every line, blank ones included. An error means that no more can be read.
pub struct FileLines {
    name: String,
    utf8: Box<dyn Source>,
    count: usize,
    after_return: bool,
    failed: bool,
}

trait Source: BufRead + Send {
    /// False if the writer has paused.
    fn is_ready(&mut self) -> bool {
        true
    }
}

impl<R: Read + Send> Source for BufReader<R> {}

impl Source for Pipe {
    fn is_ready(&mut self) -> bool {
        Pipe::is_ready(self)
    }
}

/// The lines of a file, or of standard input if the path is `-`.
pub fn lines(path: &Path) -> anyhow::Result<FileLines> {
    let (name, source, path): (_, Box<dyn Read + Send>, _) = if path == Path::new("-") {
        ("standard input".into(), Box::new(io::stdin()), Path::new("/dev/stdin"))
    } else {
        let name = printable(&path.display().to_string());
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        (name, Box::new(file), path)
    };
    match path.is_file() {
        true => FileLines::new(name, BufReader::new(source)),
        false => FileLines::new(name, Pipe::new(source)?),
    }
}

/// Feeds a reader, which takes an error for the end.
struct FileFeed {
    lines: FileLines,
    fail: Sender<anyhow::Error>,
}

impl Feed for FileFeed {
    fn next_line(&mut self) -> Option<Result<String, TooLong>> {
        let line = self.lines.next()?.map_err(|error| self.fail.send(error));
        Some(line.ok()?.text)
    }

    fn is_ready(&mut self) -> bool {
        let FileLines { utf8, after_return, .. } = &mut self.lines;
        // The end of the last line is no sign of another.
        if *after_return && utf8.is_ready() && utf8.fill_buf().is_ok_and(|rest| rest == b"\n") {
            utf8.consume(1);
            *after_return = false;
        }
        utf8.is_ready()
    }
}

/// Escapes control characters, so that a user's text cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// The flag that chooses a column, as it would be typed.
pub fn column_flag(name: &str) -> String {
    match name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        true => format!("--column {name}"),
        false => format!("--column {name:?}"),
    }
}

impl FileLines {
    fn new(name: String, mut source: impl Source + 'static) -> anyhow::Result<FileLines> {
        let start = source.fill_buf().with_context(|| format!("cannot read {name}"))?;
        let utf8: Box<dyn Source> = match encoding::utf16_mark(start) {
            Some(mark) => {
                let marked = io::Cursor::new(mark).chain(source);
                Box::new(BufReader::new(DecodeReaderBytesBuilder::new().build(marked)))
            }
            None => Box::new(source),
        };
        Ok(FileLines { name, utf8, count: 0, after_return: false, failed: false })
    }

    /// The lines for a reader of puzzles, and where the error goes if one cuts them short.
    pub fn for_reader(self) -> (lines::Lines<'static>, Receiver<anyhow::Error>) {
        let (fail, failure) = mpsc::channel();
        (lines::Lines::new(FileFeed { lines: self, fail }), failure)
    }

    /// The file's name, fit to print.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn read_line(&mut self) -> anyhow::Result<Option<Result<String, TooLong>>> {
        let mut bytes = Vec::new();
        let (mut limit, mut too_long) = (MAX_LINE_BYTES, false);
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
            if bytes.len() > limit && !too_long {
                limit = lines::limit_for(&String::from_utf8_lossy(&bytes[..1000]));
            }
            let mut ends = ["\n", "\r"].into_iter().chain(UNICODE_LINE_ENDS);
            if let Some(end) = ends.find(|end| bytes.ends_with(end.as_bytes())) {
                self.after_return = end == "\r";
                bytes.truncate(bytes.len() - end.len());
                break;
            }
            if bytes.len() > limit {
                too_long = true;
                bytes.clear();
            }
        }
        Ok(Some(if too_long || bytes.len() > limit {
            Err(TooLong(limit))
        } else {
            Ok(decode(bytes))
        }))
    }
}

impl Iterator for FileLines {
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

fn decode(bytes: Vec<u8>) -> String {
    let text = encoding::from_eight_bits(bytes);
    let trimmed = lines::trimmed(&text);
    if trimmed.len() == text.len() { text } else { trimmed.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(bytes: impl Into<Vec<u8>>) -> FileLines {
        FileLines::new("sample".into(), BufReader::new(io::Cursor::new(bytes.into()))).unwrap()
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
        assert_eq!([&lines[1].text, &lines[2].text], [&Err(TooLong(MAX_LINE_BYTES)); 2]);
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

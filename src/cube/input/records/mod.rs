//! Tells the shape of each part of a file, and gives its cubes one at a time.

mod list;
mod table;
mod value;

use std::collections::VecDeque;

use super::event::Event;
use super::subject::Written;
use super::{Entry, InputError, Kind, Options, block, field, notation, scramble, title};
use crate::cube::Size;
use crate::text::characters::is_blank;
use crate::text::value::Parsed;
use crate::text::{Lines, Skipped};

/// What divides the scrambles of a multi-blind attempt, which share one field.
const SCRAMBLE_ENDS: [char; 2] = ['|', '\n'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Cube(Box<Found>),
    /// A title, a header or a comment.
    Title(Skipped),
    /// A solution, or another puzzle's scramble.
    Unwanted(Skipped),
    Blank,
}

/// A cube in a file or a list, or something that was meant to be one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// Its line, block or cell, to which an error's span refers.
    pub text: String,
    pub entry: Result<Entry, InputError>,
    /// How the reader came by the text, if it chose: "from the column “Scramble”".
    pub source: Option<String>,
    /// Whether it is marked off as a whole cube, as a bare line of moves is not.
    pub(super) is_complete: bool,
}

/// What has been found and not yet given. A large export's cubes are read only as they are wanted.
enum Queued {
    Ready(Record),
    Field { line: usize, written: Written, event: Option<Event>, source: Option<String> },
}

/// The records in some lines. A line that could not be had becomes a refused cube.
pub struct Records<'a> {
    lines: Lines<'a>,
    options: Options,
    queue: VecDeque<Queued>,
    table: Option<table::Table>,
    list: list::List,
    /// At the top of the file and after a gap, any words are a title.
    expects_title: bool,
}

impl<'a> Records<'a> {
    pub fn new(lines: Lines<'a>, options: Options) -> Records<'a> {
        let (queue, list) = Default::default();
        Records { lines, options, queue, table: None, list, expects_title: true }
    }

    /// For a text in which a bare scramble may be followed by its solve.
    pub(super) fn of_paste(lines: Lines<'a>, options: Options) -> Records<'a> {
        Records { list: list::List::of_paste(), ..Records::new(lines, options) }
    }

    /// Uses up at least one line, if there is one, and queues what it held.
    fn advance(&mut self) {
        let line = self.lines.number();
        let value = self.peek_value();
        let is_in_table = self.table.as_ref().is_some_and(|table| table.is_sure);
        let may_be_block = !is_in_table && value.as_ref().is_none_or(may_be_face);
        if may_be_block && let Some(length) = block::length(&mut self.lines) {
            let text = self.lines.take_joined(length);
            let entry = field::read(&text, &self.options, None);
            return self.add_listed(Found { line, text, entry, source: None, is_complete: true });
        }
        if value.is_some_and(|value| self.add_value(value)) || is_in_table && self.add_row() {
            return;
        }
        match self.lines.take() {
            Some(Ok(text)) if text.chars().all(|c| is_blank(c) || ",;\"".contains(c)) => {
                self.list.pass_gap();
                self.add(Record::Blank);
            }
            Some(Ok(text)) if title::is_fence(&text) => self.add_title(line, &text),
            Some(Ok(text)) => self.add_line(line, &text),
            Some(Err(too_long)) => {
                self.refuse(line, "", InputError::new(Kind::TooLarge, too_long.to_string()));
            }
            None => {}
        }
    }

    fn add(&mut self, record: Record) {
        self.queue.push_back(Queued::Ready(record));
    }

    fn add_title(&mut self, line: usize, text: &str) {
        self.add(Record::Title(Skipped::new(line, "it is not a cube", text)));
    }

    fn add_unwanted(&mut self, line: usize, reason: &str, text: &str) {
        self.add(Record::Unwanted(Skipped::new(line, reason, text)));
    }

    fn refuse(&mut self, line: usize, text: &str, error: InputError) {
        let source = Some(String::new()).filter(|_| !error.columns.is_empty());
        let found = Found { line, text: text.into(), entry: Err(error), source, is_complete: true };
        self.add(Record::Cube(found.into()));
    }

    /// Queues a field that was chosen, unless its row is for another puzzle.
    fn add_field(
        &mut self,
        line: usize,
        written: Written,
        event: Option<Event>,
        source: Option<String>,
    ) {
        match (event, &written) {
            (event @ Some(Event::Cube(Size::THREE)), Written::Any(text))
                if is_multi_blind(text) =>
            {
                for scramble in text.split(SCRAMBLE_ENDS) {
                    let (written, source) = (Written::Any(scramble.into()), source.clone());
                    self.add_field(line, written, event.clone(), source);
                }
            }
            (Some(Event::Other(name)), _) => {
                self.add_unwanted(line, &format!("it is for a {name}"), &written.into_text());
            }
            (event, _) => self.queue.push_back(Queued::Field { line, written, event, source }),
        }
    }
}

/// Whether a value may be just one face, in a block of six.
fn may_be_face(parsed: &Parsed) -> bool {
    let items = parsed.value.as_ref().ok().and_then(|value| value.flattened(Size::FOUR.per_face()));
    let is_sticker = |text: &str| text.chars().count() == 1;
    !parsed.is_document
        || items.is_some_and(|items| items.iter().filter_map(|item| item.as_str()).all(is_sticker))
}

fn is_multi_blind(text: &str) -> bool {
    let is_scramble = |part: &str| {
        notation::parse(part, Size::THREE)
            .is_ok_and(|moves| scramble::is_whole(moves.len(), Size::THREE))
    };
    text.contains(SCRAMBLE_ENDS) && text.split(SCRAMBLE_ENDS).all(is_scramble)
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        while self.queue.is_empty() {
            let before = self.lines.number();
            self.advance();
            if self.lines.number() == before {
                break;
            }
        }
        let record = match self.queue.pop_front()? {
            Queued::Ready(record) => record,
            Queued::Field { line, written, event, source } => {
                let entry = written.read(&self.options, event.as_ref());
                let entry =
                    entry.map(|entry| source.iter().fold(entry, |entry, from| entry.coming(from)));
                Record::Cube(
                    Found { line, text: written.into_text(), entry, source, is_complete: true }
                        .into(),
                )
            }
        };
        self.expects_title = !matches!(record, Record::Cube(_));
        Some(record)
    }
}

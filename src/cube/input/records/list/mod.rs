//! The cubes in lines of plain text: lists, wrapped items, and scrambles with their solves.

mod solves;
mod wrapping;

use super::table::Table;
use super::{Found, Record, Records};
use crate::cube::input::event::Event;
use crate::cube::input::{Entry, InputError, Kind, decoration, field, notation, scramble, title};
use crate::cube::{LayerMove, Size, Stickers};
use crate::text::characters::is_blank;
use crate::text::fields;
use solves::SOLVE;

/// The most lines in a solve, or in one wrapped scramble.
const MOST_LINES: usize = 40;
/// What the headings within one puzzle's part of a list are called.
const SUBHEADINGS: [&str; 7] = ["round", "final", "group", "set", "extra", "scramble", "time"];

/// What the lines so far say of those to come.
#[derive(Default)]
pub struct List {
    is_paste: bool,
    last: Last,
    /// The letter and the number of the last item, if it was `E1` or the like.
    code: Option<(char, u32)>,
    /// The puzzle that the last title named, if it is no cube that can be solved.
    other_puzzle: Option<String>,
    /// The last cube, if it was whole, against which a solve can be checked.
    cube: Option<Stickers>,
    is_after_gap: bool,
    /// The indent of the last item, if its writer paused before it was known to have ended.
    open_item: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    #[default]
    Other,
    /// "Scramble:", with nothing after it.
    ScrambleHeading,
    /// A cube that was called a scramble, so that moves called otherwise are not one.
    NamedScramble,
    WholeScramble,
    SolveHeading,
    /// A line of a solve. If that had a heading, even numbered lines belong to it.
    Solve {
        has_heading: bool,
    },
}

impl List {
    pub fn of_paste() -> List {
        List { is_paste: true, ..List::default() }
    }

    pub fn pass_gap(&mut self) {
        (self.is_after_gap, self.open_item) = (true, None);
        if matches!(self.last, Last::Solve { .. }) {
            self.last = Last::NamedScramble;
        }
    }

    /// After `E1`, `E2` is a number too, although it is also a move. Marks it as one.
    fn with_code_marked(&mut self, text: &str) -> String {
        let word = text.split(|c| is_blank(c) || ".):".contains(c)).next().unwrap_or_default();
        let mut letters = word.chars();
        let code = letters
            .next()
            .filter(char::is_ascii_uppercase)
            .zip(letters.as_str().parse::<u32>().ok());
        let is_next = code.is_some()
            && code == self.code.map(|(letter, number)| (letter, number.saturating_add(1)));
        let text = match text[word.len()..].strip_prefix('.').unwrap_or(&text[word.len()..]) {
            rest if is_next && rest.starts_with(is_blank) && !decoration::is_list_item(text) => {
                format!("{word}){rest}")
            }
            _ => text.to_owned(),
        };
        self.code = code.filter(|_| decoration::is_list_item(&text));
        text
    }
}

impl Records<'_> {
    pub(super) fn add_line(&mut self, line: usize, text: &str) {
        let open_item = self.list.open_item.take();
        if open_item.is_some_and(|indent| wrapping::is_under(indent, text, Size::FOUR)) {
            self.list.open_item = open_item;
            let message = "This line goes on from the item above, which was answered without it. Send an item's lines together.";
            return self.refuse(line, text, InputError::new(Kind::Syntax, message));
        }
        if self.add_number(line, text) {
            return;
        }
        let text = self.list.with_code_marked(text);
        let label = decoration::label(&text);
        let is_empty = decoration::body(&text).is_empty() || text.trim_end().ends_with(':');
        if label.is_some_and(fields::is_goal) && !is_empty {
            self.add_unwanted(line, SOLVE, &text);
            self.list.last = Last::NamedScramble;
            let rest = self.indented_lines(&text, Size::FOUR);
            return self.skip_solve(rest);
        }
        let event = label.and_then(Event::named);
        if let Some(Event::Other(name)) = event.as_ref().filter(|_| !is_empty) {
            return self.add_unwanted(line, &format!("it is for a {name}"), &text);
        }
        let entry = field::read(&text, &self.options, event.and_then(|event| event.size()));
        if self.add_loose_row(line, &text, entry.as_ref().ok()) {
            return;
        }
        if entry.is_err() && self.add_heading(line, &text) {
            return;
        }
        let is_complete = decoration::is_list_item(&text)
            || self.list.last == Last::ScrambleHeading
            || decoration::has_bullet(&text) && self.indented_lines(&text, Size::FOUR) > 0
            || entry
                .as_ref()
                .map_or_else(|error| error.diagnosis.is_some(), |entry| entry.moves.is_none());
        self.add_listed(Found { line, text, entry, source: None, is_complete });
    }

    /// Skips an item's number, if it has a line of its own above the scramble.
    fn add_number(&mut self, line: usize, text: &str) -> bool {
        let is_scramble = |moves: Vec<LayerMove>| scramble::is_whole(moves.len(), Size::TWO);
        if !decoration::is_number_alone(text)
            || !self.bare_moves(0, Size::FOUR, false).is_some_and(is_scramble)
        {
            return false;
        }
        // A number with no mark may count all the lines below.
        let is_count = text.trim().parse::<u32>().is_ok();
        self.list.last = if is_count { Last::Other } else { Last::ScrambleHeading };
        self.add_title(line, text);
        true
    }

    /// Skips a line that is no cube, if it is a title or a header rather than a cube gone wrong.
    fn add_heading(&mut self, line: usize, text: &str) -> bool {
        let table = Table::headed(text, &self.options);
        let is_header = table.as_ref().is_some_and(|table| table.is_sure);
        if !(is_header || title::is_prose(text) && self.is_title(text)) {
            return false;
        }
        if is_header || table.is_some() && !self.table.as_ref().is_some_and(|table| table.is_sure) {
            self.table = table;
        }
        let name = text.trim_matches(|c: char| !c.is_alphanumeric());
        let is_comment = text.trim_start().starts_with("//");
        let words = fields::words(name);
        // In a file, one bare word heads a column.
        let is_column =
            !self.list.is_paste && text.trim().trim_matches('"').chars().all(char::is_alphabetic);
        self.list.last = match self.list.last {
            _ if is_header => Last::Other,
            _ if fields::is_goal_heading(name) => Last::SolveHeading,
            _ if words == ["scramble"] && is_column => Last::Other,
            _ if words == ["scramble"] => Last::ScrambleHeading,
            Last::Solve { .. } | Last::SolveHeading if !is_comment => Last::NamedScramble,
            last @ (Last::Solve { .. } | Last::SolveHeading) => last,
            last if is_comment
                || decoration::label(text).is_some() && !text.trim_end().ends_with(':') =>
            {
                last
            }
            _ => Last::Other,
        };
        let is_subheading = SUBHEADINGS.iter().any(|known| fields::has_word(&words, known))
            && !name.split_whitespace().any(|word| Event::named(word).is_some());
        self.list.other_puzzle = match Event::named(name) {
            Some(Event::Other(puzzle)) if words.len() <= 4 => Some(puzzle),
            _ if is_subheading => self.list.other_puzzle.take(),
            _ => None,
        };
        self.add_title(line, text);
        true
    }

    fn is_title(&self, text: &str) -> bool {
        if !decoration::is_list_item(text) {
            return self.expects_title || title::is_heading(text);
        }
        // "3. hello" is an item, but "5 scrambles", "Scramble 1:" and "3. 17.38" are headings.
        text.trim_end().ends_with(':')
            || solves::is_statistics(text)
            || self.expects_title && !text.contains(['.', ')', ':'])
            || decoration::body(text).is_empty() && title::has_time(text)
            || self.expects_title && decoration::without_day(text).is_some()
    }

    /// Adds a cube of a list, with the lines that belong to it, unless it is part of a solve.
    pub(super) fn add_listed(&mut self, mut found: Found) {
        if let Some(puzzle) = &self.list.other_puzzle {
            return self.add_unwanted(
                found.line,
                &format!("it is listed for a {puzzle}"),
                &found.text,
            );
        }
        let comment = decoration::comment(&found.text).map(fields::words);
        let is_named = decoration::label(&found.text).is_some_and(decoration::is_sure_label)
            || self.list.last == Last::ScrambleHeading
            || comment.as_ref().is_some_and(|words| words == &["scramble"]);
        let is_in_solve = !is_named && self.is_in_solve(&found);
        (self.list.is_after_gap, self.list.open_item) = (false, None);
        if is_in_solve {
            let has_heading =
                matches!(self.list.last, Last::SolveHeading | Last::Solve { has_heading: true });
            self.list.last = Last::Solve { has_heading };
            return self.add_unwanted(found.line, SOLVE, &found.text);
        }
        found.is_complete |= is_named;
        let is_whole =
            found.entry.as_ref().is_ok_and(Entry::is_whole_scramble) && comment.is_none();
        self.list.last = match (is_named, is_whole) {
            (true, _) => Last::NamedScramble,
            (_, true) => Last::WholeScramble,
            _ => Last::Other,
        };
        let solve = match &found.entry {
            Ok(entry) if entry.moves.is_none() && self.list.is_paste => {
                self.solve_length(entry.stickers)
            }
            Ok(entry) if entry.moves.is_none() => 0,
            _ if found.is_complete => self.complete(&mut found),
            Ok(entry) if is_whole && self.list.is_paste => self.solve_length(entry.stickers),
            _ => 0,
        };
        let whole = found.entry.as_ref().ok().filter(|entry| entry.is_whole_scramble());
        self.list.cube = whole.map(|entry| entry.stickers);
        self.add(Record::Cube(found.into()));
        self.skip_solve(solve);
    }

    /// The moves of a line to come, if it has no number and no label.
    fn bare_moves(
        &mut self,
        index: usize,
        size: Size,
        allows_comment: bool,
    ) -> Option<Vec<LayerMove>> {
        let line = self.lines.peek_ready(index)?;
        let is_bare = !decoration::is_list_item(&line)
            && !decoration::is_number_alone(&line)
            && (allows_comment || decoration::comment(&line).is_none());
        let is_code = self.list.code.is_some_and(|(letter, number)| {
            line.starts_with(&format!("{letter}{}", number.saturating_add(1)))
        });
        let is_stickers = || {
            line.split_whitespace()
                .any(|word| word.len() >= 9 && word.chars().all(char::is_alphabetic))
        };
        if !is_bare || is_code || is_stickers() {
            return None;
        }
        notation::parse(&decoration::blanked(&line), size).ok()
    }
}

//! The cubes in lines of plain text: lists, wrapped items, and scrambles with their solves.

use super::table::Table;
use super::{Found, Record, Records};
use crate::cube::input::event::Event;
use crate::cube::input::{Entry, decoration, field, notation, scramble, title};
use crate::cube::{LayerMove, Size};
use crate::text::characters::is_blank;
use crate::text::fields;
use crate::text::lines::indent;

/// The most lines in a solve, or in one wrapped scramble.
const MOST_LINES: usize = 40;
/// What comments in a reconstruction call its stages.
const STAGES: [&str; 16] = [
    "inspection",
    "cross",
    "xcross",
    "pair",
    "oll",
    "pll",
    "zbll",
    "coll",
    "auf",
    "block",
    "fb",
    "sb",
    "cmll",
    "lse",
    "eo",
    "eoline",
];
const SOLVE: &str = "it is a solution, or part of one";

/// What the lines so far say of those to come.
#[derive(Default)]
pub struct List {
    is_paste: bool,
    last: Last,
    /// The letter and the number of the last item, if it was `E1` or the like.
    code: Option<(char, u32)>,
    /// The puzzle that the last title named, if it is no cube that can be solved.
    other_puzzle: Option<String>,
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
            rest if is_next && rest.starts_with(is_blank) => format!("{word}){rest}"),
            _ => text.to_owned(),
        };
        self.code = code.filter(|_| decoration::is_list_item(&text));
        text
    }
}

impl Records<'_> {
    pub(super) fn add_line(&mut self, line: usize, text: &str) {
        let text = self.list.with_code_marked(text);
        let label = decoration::label(&text);
        let is_empty = decoration::body(&text).is_empty() || text.trim_end().ends_with(':');
        if label.is_some_and(fields::is_goal) && !is_empty {
            self.add_unwanted(line, SOLVE, &text);
            self.list.last = Last::NamedScramble;
            let rest = self.wrapped_lines(&text, Size::FOUR);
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
            || entry
                .as_ref()
                .map_or_else(|error| error.diagnosis.is_some(), |entry| entry.moves.is_none());
        self.add_listed(Found { line, text, entry, source: None, is_complete });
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
        self.list.last = match self.list.last {
            _ if is_header => Last::Other,
            _ if fields::is_goal_heading(name) => Last::SolveHeading,
            _ if fields::words(name) == ["scramble"] => Last::ScrambleHeading,
            Last::Solve { .. } | Last::SolveHeading if !is_comment => Last::NamedScramble,
            last @ (Last::Solve { .. } | Last::SolveHeading) => last,
            last if is_comment
                || decoration::label(text).is_some() && !text.trim_end().ends_with(':') =>
            {
                last
            }
            _ => Last::Other,
        };
        self.list.other_puzzle = match Event::named(name) {
            Some(Event::Other(puzzle)) if fields::words(name).len() <= 4 => Some(puzzle),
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
        if !is_named && self.is_in_solve(&found, comment.as_deref()) {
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
            _ if found.is_complete => self.complete(&mut found),
            Ok(entry) if is_whole && self.list.is_paste => self.solve_length(entry),
            _ => 0,
        };
        self.add(Record::Cube(found.into()));
        self.skip_solve(solve);
    }

    fn is_in_solve(&self, found: &Found, comment: Option<&[String]>) -> bool {
        let has_label = decoration::label(&found.text).is_some();
        let is_bare =
            !found.is_complete && !found.entry.as_ref().is_ok_and(Entry::is_whole_scramble);
        let is_moves = !found.entry.as_ref().is_ok_and(|entry| entry.moves.is_none());
        let names_stage = |text: &str| {
            let words = fields::words(text);
            STAGES.iter().any(|stage| fields::has_word(&words, stage))
                || text.to_lowercase().contains("f2l")
        };
        let is_stage = decoration::comment(&found.text)
            .or(decoration::label(&found.text))
            .is_some_and(names_stage);
        match self.list.last {
            Last::SolveHeading | Last::Solve { has_heading: true } => true,
            Last::Solve { .. } => is_moves && (is_bare || is_stage || has_label),
            Last::NamedScramble => {
                is_moves && (is_stage || has_label || is_bare && comment.is_some())
            }
            Last::WholeScramble => is_stage && (is_bare || has_label),
            Last::Other | Last::ScrambleHeading => false,
        }
    }

    /// Joins to an item the lines over which it is wrapped. Gives the length of a solve after them.
    fn complete(&mut self, found: &mut Found) -> usize {
        let size = match &found.entry {
            Ok(entry) if entry.moves.is_none() => return 0,
            Ok(entry) => entry.stickers.size(),
            Err(_) => self.options.size.unwrap_or_default(),
        };
        if found.text.contains('\n') {
            return 0;
        }
        let solve = found.entry.as_ref().map_or(0, |entry| self.solve_length(entry));
        let mut wrapped = self.wrapped_lines(&found.text, size);
        if solve > 0 && (wrapped == 0 || wrapped >= solve) {
            return solve;
        }
        // Without an indent, only the count of moves tells a wrapped line from a new scramble.
        let mut total =
            found.entry.as_ref().ok().and_then(|entry| entry.moves).unwrap_or(usize::MAX);
        let is_indented = wrapped > 0;
        while !is_indented && let Some(moves) = self.bare_moves(wrapped, size, false) {
            total = total.saturating_add(moves.len());
            if total > scramble::longest(size) || wrapped == MOST_LINES {
                break;
            }
            wrapped += 1;
        }
        if wrapped == 0 {
            return 0;
        }
        found.text = format!("{}\n{}", found.text, self.lines.take_joined(wrapped));
        let source = format!("joined from {} lines", wrapped + 1);
        let own_size =
            decoration::label(&found.text).and_then(Event::named).and_then(|event| event.size());
        found.entry =
            field::read(&found.text, &self.options, own_size).map(|entry| entry.coming(&source));
        found.source = Some(source);
        found.entry.as_ref().map_or(0, |entry| self.solve_length(entry))
    }

    /// How many of the lines to come are indented under this one, and are no items or stages.
    fn wrapped_lines(&mut self, first: &str, size: Size) -> usize {
        let is_wrapped = |line: &str| {
            let is_own_line = decoration::is_list_item(line)
                || decoration::label(line).is_some()
                || decoration::comment(line).is_some();
            indent(line) > indent(first)
                && !is_own_line
                && (!title::is_prose(line) || notation::parse(line, size).is_ok())
        };
        (0..MOST_LINES)
            .take_while(|&index| self.lines.peek_ready(index).is_some_and(|line| is_wrapped(&line)))
            .count()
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

    /// How many of the lines to come solve the cube; 0 if they do not.
    fn solve_length(&mut self, entry: &Entry) -> usize {
        let mut stickers = entry.stickers;
        for index in 0..MOST_LINES {
            let Some(line) = self.lines.peek_ready(index) else { break };
            if line.trim().is_empty() || line.trim_start().starts_with("//") {
                continue;
            }
            let Some(moves) = self.bare_moves(index, stickers.size(), true) else { break };
            stickers = stickers.after(&moves);
            if stickers.is_solved() {
                return index + 1;
            }
        }
        0
    }

    fn skip_solve(&mut self, length: usize) {
        for _ in 0..length {
            let line = self.lines.number();
            match self.lines.take_joined(1) {
                text if text.trim().is_empty() => self.add(Record::Blank),
                text => self.add_unwanted(line, SOLVE, &text),
            }
        }
    }
}

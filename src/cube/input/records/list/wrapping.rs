//! Joins to an item of a list the lines over which it is wrapped.

use super::MOST_LINES;
use crate::cube::Size;
use crate::cube::input::event::Event;
use crate::cube::input::records::{Found, Records};
use crate::cube::input::{Kind, decoration, field, notation, scramble, title};
use crate::text::fields::Fit;
use crate::text::lines::indent;

/// How many more moves than the first a wrapped line may have, as moves differ in width.
const RAGGEDNESS: usize = 3;

/// Whether a line is indented under an item that has this indent, and is no item or stage itself.
pub(super) fn is_under(item_indent: usize, line: &str, size: Size) -> bool {
    indent(line) > item_indent
        && !is_own_line(line)
        && (!title::is_prose(line) || notation::parse(line, size).is_ok())
}

fn is_own_line(line: &str) -> bool {
    decoration::is_list_item(line)
        || decoration::label(line).is_some()
        || decoration::comment(line).is_some()
}

impl Records<'_> {
    /// Adds its wrapped lines to an item in moves. Gives the length of a solve after them.
    pub(super) fn complete(&mut self, found: &mut Found) -> usize {
        let size = match &found.entry {
            Ok(entry) => entry.stickers.size(),
            Err(_) => self.options.size.unwrap_or_default(),
        };
        if found.text.contains('\n') {
            return 0;
        }
        let solve = found.entry.as_ref().map_or(0, |entry| self.solve_length(entry.stickers));
        let indented = self.indented_lines(&found.text, size);
        if solve > 0 && (indented == 0 || indented >= solve) {
            return solve;
        }
        let wrapped = if indented > 0 { indented } else { self.flush_lines(found, size) };
        self.list.open_item = (!self.lines.is_ready(wrapped)).then(|| indent(&found.text));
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
        found.entry.as_ref().map_or(0, |entry| self.solve_length(entry.stickers))
    }

    /// How many of the lines to come are indented under this one.
    pub(super) fn indented_lines(&mut self, first: &str, size: Size) -> usize {
        let is_wrapped = |&index: &usize| {
            self.lines.peek_ready(index).is_some_and(|line| is_under(indent(first), &line, size))
        };
        (0..MOST_LINES).take_while(is_wrapped).count()
    }

    /// Without an indent, only the count of moves tells a wrapped line from a new scramble.
    fn flush_lines(&mut self, item: &Found, size: Size) -> usize {
        let first = match &item.entry {
            Ok(entry) => entry.moves.unwrap_or(0),
            Err(error) if error.kind == Kind::Syntax && title::fit(&item.text) == Fit::Yes => {
                item.text[decoration::body(&item.text)].split_whitespace().count()
            }
            Err(_) => return 0,
        };
        let is_fragment = !scramble::is_whole(first.saturating_sub(1), size);
        let mut total = first;
        for index in 0..MOST_LINES {
            let Some(moves) = self.bare_moves(index, size, false) else {
                // Left out, a damaged line would leave its item looking sound.
                let is_lacking = !scramble::is_whole(total, size);
                return index + usize::from(is_lacking && self.is_damaged_moves(index));
            };
            total += moves.len();
            let is_as_wide = is_fragment && moves.len() <= first + RAGGEDNESS;
            if total > scramble::longest(size) && !is_as_wide {
                return index;
            }
        }
        MOST_LINES
    }

    fn is_damaged_moves(&mut self, index: usize) -> bool {
        self.lines.peek_ready(index).is_some_and(|line| {
            line.split_whitespace().next().is_some_and(title::is_move)
                && !is_own_line(&line)
                && field::read(&line, &self.options, None).is_err_and(|error| error.span.is_some())
        })
    }
}

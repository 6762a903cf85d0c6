//! The lines of a text or a stream, with a look at those to come.

use std::collections::VecDeque;
use std::sync::Arc;

use super::characters::is_line_end;
use super::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The line is longer than the limit of {0} bytes.")]
pub struct TooLong(pub usize);

/// The most bytes in a line that starts so. A timer's export is one long line of JSON.
pub fn limit_for(start: &str) -> usize {
    if value::opens(trimmed(start)) { MAX_DOCUMENT_BYTES } else { MAX_LINE_BYTES }
}

/// Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
pub fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}')
}

/// Where lines come from.
pub trait Feed {
    /// Without its line end.
    fn next_line(&mut self) -> Option<Result<String, TooLong>>;

    /// False if the writer has paused, perhaps until it gets an answer.
    fn is_ready(&mut self) -> bool {
        true
    }
}

impl Feed for &str {
    fn next_line(&mut self) -> Option<Result<String, TooLong>> {
        if self.is_empty() {
            return None;
        }
        let (line, end) = self.split_at(self.find(is_line_end).unwrap_or(self.len()));
        let rest = end.strip_prefix("\r\n").or_else(|| end.strip_prefix("\r\r\n"));
        *self = rest.or_else(|| end.strip_prefix(is_line_end)).unwrap_or(end);
        Some(Ok(trimmed(line).to_owned()))
    }
}

pub struct Lines<'a> {
    /// `None` once it has ended.
    feed: Option<Box<dyn Feed + Send + 'a>>,
    ahead: VecDeque<Result<Arc<str>, TooLong>>,
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(feed: impl Feed + Send + 'a) -> Lines<'a> {
        Lines { feed: Some(Box::new(feed)), ahead: VecDeque::new(), taken: 0 }
    }

    /// The next line's number, counted from 1.
    pub fn number(&self) -> usize {
        self.taken + 1
    }

    /// A line to come, however long it takes. Only a value's parser wants those over the usual limit.
    pub(super) fn peek_long(&mut self, index: usize) -> Option<Result<Arc<str>, TooLong>> {
        while self.ahead.len() <= index {
            let Some(line) = self.feed.as_mut()?.next_line() else {
                self.feed = None;
                return None;
            };
            self.ahead.push_back(line.map(Arc::from));
        }
        Some(self.ahead[index].clone())
    }

    /// A line to come, however long it takes; `None` at the end, or if it is too long.
    pub fn peek(&mut self, index: usize) -> Option<Arc<str>> {
        self.peek_long(index)?.ok().filter(|line| line.len() <= MAX_LINE_BYTES)
    }

    /// As `peek`, but without waiting for a writer that has paused.
    pub fn peek_ready(&mut self, index: usize) -> Option<Arc<str>> {
        if self.is_ready(index) { self.peek(index) } else { None }
    }

    /// Whether a line to come, or the end, can be had without waiting.
    pub fn is_ready(&mut self, index: usize) -> bool {
        index < self.ahead.len() || self.feed.as_mut().is_none_or(|feed| feed.is_ready())
    }

    pub fn take(&mut self) -> Option<Result<Arc<str>, TooLong>> {
        let line = self.peek_long(0)?;
        self.skip(1);
        Some(line.and_then(|line| {
            if line.len() <= MAX_LINE_BYTES { Ok(line) } else { Err(TooLong(MAX_LINE_BYTES)) }
        }))
    }

    /// Uses up lines that have been peeked at, and joins them.
    pub fn take_joined(&mut self, count: usize) -> String {
        self.taken += count;
        self.ahead.drain(..count).flatten().collect::<Vec<_>>().join("\n")
    }

    /// Uses up lines that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        self.taken += count;
        self.ahead.drain(..count);
    }
}

/// How many characters of space a line starts with.
pub fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

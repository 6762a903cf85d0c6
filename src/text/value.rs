//! JSON, and the literals of Python and other languages, on one line or many.
//!
//! No JSON crate will do: people paste `None`, tuples, `np.array(…)` and C's braces, errors need
//! each value's line, and a stream must not be read past the closing bracket.

use std::sync::Arc;

use super::lines::{Lines, TooLong, indent};
use super::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, quoted};

const MAX_DEPTH: usize = 50;
const LONGEST_NAME: usize = 80;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A string, or a table's cell.
    Text(String),
    /// A number, `None` or any other word without quotes.
    Word(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub fn text(line: usize, text: impl Into<String>) -> Value {
        Value { line, content: Content::Text(text.into()) }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) | Content::Word(text) => Some(text),
            _ => None,
        }
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Value] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> &[(String, Value)] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.entries().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The strings and words of nested lists, in order; `None` for a map, or more than `most`.
    pub fn flattened(&self, most: usize) -> Option<Vec<&Value>> {
        let (mut scalars, mut open) = (Vec::new(), vec![self]);
        while let Some(value) = open.pop() {
            match &value.content {
                Content::List(items) if items.len() <= most => open.extend(items.iter().rev()),
                Content::Text(_) | Content::Word(_) if scalars.len() < most => scalars.push(value),
                _ => return None,
            }
        }
        Some(scalars)
    }
}

/// Why some lines that start as a value are not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub message: String,
    pub is_too_large: bool,
}

/// The value at the start of some lines.
pub struct Parsed {
    /// What stands before its `=`, if anything does.
    pub name: String,
    pub value: Result<Value, Fault>,
    /// How many lines it has.
    pub length: usize,
    /// Whether it is more than brackets on a line, which other notations have too.
    pub is_document: bool,
    pub has_keys: bool,
}

/// A line's `name =` or `name:`, and the rest.
pub fn split_name(line: &str) -> Option<(&str, &str)> {
    let start = &line[..line.floor_char_boundary(LONGEST_NAME)];
    let is_declaration = |name: &&str| {
        name.trim_start().starts_with(|c: char| c.is_alphabetic() || "_$".contains(c))
            && name.chars().all(|c| c.is_alphanumeric() || " \t_$[]<>;:.*&#-".contains(c))
    };
    let mut names = ['=', ':'].into_iter().filter_map(|mark| Some(start.split_once(mark)?.0));
    let name = names.find(is_declaration)?;
    Some((name.trim(), &line[name.len() + 1..]))
}

/// The name, and the line from where the value starts.
fn opening(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = split_name(line).unwrap_or(("", line));
    let mut rest = rest.trim_start();
    if rest.starts_with("new ") {
        rest = &rest[rest.find('{')?..];
    }
    let bracket = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "_.!".contains(c));
    // Times, numbers and moves stand in round brackets too.
    let is_aside = bracket.strip_prefix('(').is_some_and(|inside| {
        name.is_empty() && !inside.trim_start().starts_with(['[', '(', '"', '\''])
    });
    (bracket.starts_with(OPENERS) && !is_aside).then_some((name, rest))
}

pub(super) fn opens(line: &str) -> bool {
    opening(line).is_some()
}

/// The value that the next line starts, if it does. Uses up no line.
pub fn peek(lines: &mut Lines) -> Option<Parsed> {
    let first = lines.peek_long(0)?.ok()?;
    let (name, rest) = opening(&first)?;
    let mut parser = Parser {
        lines,
        first: first.clone(),
        text: first.clone(),
        index: 0,
        at: first.len() - rest.len(),
        bytes: first.len(),
        is_sure: false,
        has_keys: false,
    };
    let value = parser.value(0).and_then(|value| parser.end().map(|()| value));
    if !parser.is_sure {
        return None;
    }
    let length = if value.is_ok() { parser.index + 1 } else { parser.damaged_length() };
    let has_keys = parser.has_keys;
    let is_document = has_keys || length > 1 || first.len() > MAX_LINE_BYTES;
    Some(Parsed { name: name.to_owned(), value, length, is_document, has_keys })
}

/// The value that a string holds, as when JSON is kept inside JSON.
pub fn parse(text: &str) -> Option<Value> {
    peek(&mut Lines::new(text))?.value.ok()
}

struct Parser<'a, 'b> {
    lines: &'a mut Lines<'b>,
    first: Arc<str>,
    /// The line in hand, its index among those to come, and the offset reached in it.
    text: Arc<str>,
    index: usize,
    at: usize,
    bytes: usize,
    /// Whether a string, a number or a key has been seen. `[R, U]` is no value.
    is_sure: bool,
    has_keys: bool,
}

impl Parser<'_, '_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn line(&self) -> usize {
        self.lines.number() + self.index
    }

    fn fault(&self, complaint: &str) -> Fault {
        let message = format!("This JSON or list cannot be read: {complaint}.");
        Fault { line: self.line(), message, is_too_large: false }
    }

    fn too_large(&self, limit: String) -> Fault {
        Fault { is_too_large: true, ..self.fault(&format!("it is over the limit of {limit}")) }
    }

    fn unexpected(&self) -> Fault {
        self.fault(&format!("{} is out of place", quoted(self.rest())))
    }

    /// Passes spaces and comments, and gives the character after them if the line has one.
    fn on_line(&mut self) -> Option<char> {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            let comment = self.rest().strip_prefix("/*").and_then(|rest| rest.find("*/"));
            match comment {
                Some(length) => self.at += length + 4,
                None if self.rest().starts_with('#') || self.rest().starts_with("//") => {
                    return None;
                }
                None => return self.rest().chars().next(),
            }
        }
    }

    /// As `on_line`, going on to later lines as long as they can belong to this value.
    fn upcoming(&mut self) -> Result<char, Fault> {
        let before = self.text[..self.at].trim_end();
        let expects_more = before.ends_with(OPENERS) || before.ends_with([',', ':', ';']);
        loop {
            if let Some(c) = self.on_line() {
                return Ok(c);
            }
            let next = match self.lines.peek_long(self.index + 1) {
                Some(Ok(next)) if self.bytes + next.len() <= MAX_DOCUMENT_BYTES => next,
                Some(Ok(_)) => return Err(self.too_large(format!("{MAX_DOCUMENT_BYTES} bytes"))),
                Some(Err(TooLong(limit))) => {
                    return Err(self.too_large(format!("{limit} bytes in a line")));
                }
                None => return Err(self.fault("it is cut short")),
            };
            let is_next_record = ["{\"", "{'", "[\""]
                .iter()
                .any(|s| self.first.starts_with(s) && next.starts_with(s));
            let is_inside = next.is_empty()
                || indent(&next) > 0
                || next.starts_with(OPENERS)
                || next.starts_with(CLOSERS)
                || next.starts_with(',');
            if is_next_record || !(expects_more || is_inside) {
                return Err(self.fault("a bracket is never closed"));
            }
            self.bytes += next.len() + 1;
            (self.text, self.index, self.at) = (next, self.index + 1, 0);
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        let first = self.upcoming()?;
        let line = self.line();
        let content = match first {
            '"' | '\'' => Content::Text(self.string(first)?),
            _ if OPENERS.contains(&first) => self.bracketed(first, depth)?,
            _ => {
                let word = self.word()?;
                match self.rest().chars().next().filter(|c| OPENERS.contains(c)) {
                    // `array([1, 2], dtype=int)` and `vec![1, 2]` stand for what they hold.
                    Some(opener) => match (opener, self.bracketed(opener, depth)?) {
                        ('(', Content::List(mut items)) if items.len() == 1 => {
                            items.remove(0).content
                        }
                        ('(', Content::Map(mut entries)) if entries[0].0.is_empty() => {
                            entries.remove(0).1.content
                        }
                        (_, content) => content,
                    },
                    None => Content::Word(word),
                }
            }
        };
        Ok(Value { line, content })
    }

    fn word(&mut self) -> Result<String, Fault> {
        let ends = |c: char| c.is_whitespace() || "[]{}(),;:=\"".contains(c);
        let word = self.rest().split(ends).next().unwrap_or_default().to_owned();
        if word.is_empty() {
            return Err(self.unexpected());
        }
        self.at += word.len();
        self.is_sure |= word.parse::<f64>().is_ok() || ["None", "null"].contains(&word.as_str());
        Ok(word)
    }

    fn string(&mut self, quote: char) -> Result<String, Fault> {
        self.is_sure = true;
        let line = self.text.clone();
        let (mut text, mut rest) = (String::new(), &line[self.at + 1..]);
        while let Some(at) = rest.find([quote, '\\']) {
            text += &rest[..at];
            let is_escape = rest[at..].starts_with('\\');
            rest = &rest[at + 1..];
            // Between single quotes, people leave primes unescaped.
            let may_close = || {
                let next = rest.trim_start();
                next.chars().next().is_none_or(|c| ",:]})#".contains(c)) || rest.starts_with(" '")
            };
            if is_escape {
                rest = unescape(rest, &mut text);
            } else if quote == '"' || may_close() {
                self.at = line.len() - rest.len();
                return Ok(text);
            } else {
                text.push(quote);
            }
        }
        Err(self.fault("a quotation mark is never closed"))
    }

    fn bracketed(&mut self, opener: char, depth: usize) -> Result<Content, Fault> {
        if depth == MAX_DEPTH {
            return Err(self.too_large(format!("{MAX_DEPTH} nested brackets")));
        }
        let closer = CLOSERS[OPENERS.iter().position(|&c| c == opener).unwrap_or(0)];
        self.at += 1;
        let mut entries: Vec<(String, Value)> = Vec::new();
        let (mut is_map, mut after_comma) = (false, true);
        loop {
            match self.upcoming()? {
                c if c == closer => break,
                ',' | ';' => {
                    if after_comma && !is_map {
                        entries.push((String::new(), Value::text(self.line(), "")));
                    }
                    (self.at, after_comma) = (self.at + 1, true);
                }
                c if is_map && OPENERS.contains(&c) => return Err(self.unexpected()),
                _ => {
                    let (key, value) = self.entry(opener, depth)?;
                    let is_mixed = !entries.is_empty() && is_map != key.is_some();
                    if is_mixed && opener == '{' {
                        return Err(self.fault("a name and its value must have a colon between"));
                    }
                    match (entries.last_mut().map(|(_, last)| &mut last.content), &value.content) {
                        // Python joins the strings of ("abc" "def").
                        (Some(Content::Text(start)), Content::Text(more))
                            if opener == '(' && !after_comma && key.is_none() =>
                        {
                            start.push_str(more);
                        }
                        _ => {
                            (is_map, after_comma) = (is_map || key.is_some(), false);
                            entries.push((key.unwrap_or_default(), value));
                        }
                    }
                }
            }
        }
        self.at += 1;
        if is_map {
            entries.shrink_to_fit();
            return Ok(Content::Map(entries));
        }
        let mut items: Vec<Value> = entries.into_iter().map(|(_, value)| value).collect();
        items.shrink_to_fit();
        Ok(Content::List(items))
    }

    /// A value, and its key if it has one.
    fn entry(&mut self, opener: char, depth: usize) -> Result<(Option<String>, Value), Fault> {
        let value = self.value(depth + 1)?;
        let is_key = matches!((opener, self.on_line()), ('{', Some(':')) | ('(', Some('=')));
        match value.as_str() {
            Some(key) if is_key => {
                (self.at, self.is_sure) = (self.at + 1, true);
                self.has_keys |= opener == '{';
                Ok((Some(key.to_owned()), self.value(depth + 1)?))
            }
            Some(_) if !self.is_sure => Err(self.unexpected()),
            _ => Ok((None, value)),
        }
    }

    /// Checks that nothing but the end of a statement follows the value.
    fn end(&mut self) -> Result<(), Fault> {
        while matches!(self.on_line(), Some(',' | ';')) {
            self.at += 1;
        }
        if self.on_line().is_some() { Err(self.unexpected()) } else { Ok(()) }
    }

    /// The lines up to a fault, and those after it that are plainly the rest of the same value.
    fn damaged_length(&mut self) -> usize {
        let mut length = self.index + 1;
        let is_rest = |line: Arc<str>| indent(&line) > 0 || line.starts_with(CLOSERS);
        if length > 1 || self.first.trim_end().ends_with([',', '[', '{']) {
            while self.lines.peek_ready(length).is_some_and(is_rest) {
                length += 1;
            }
        }
        length
    }
}

/// Adds what an escape stands for, given the text after its backslash, and gives the rest.
fn unescape<'a>(rest: &'a str, text: &mut String) -> &'a str {
    let (mut units, mut after) = (Vec::new(), rest);
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix('u')?.get(..4)?, 16).ok();
    while let Some(next) = unit(after) {
        units.push(next);
        after = &after[5..];
        match after.strip_prefix('\\').filter(|more| unit(more).is_some()) {
            Some(more) => after = more,
            None => {
                *text += &String::from_utf16_lossy(&units);
                return after;
            }
        }
    }
    let mut chars = rest.chars();
    match chars.next() {
        Some('n') => text.push('\n'),
        Some('r') => text.push('\r'),
        Some('t') => text.push('\t'),
        Some(c @ ('"' | '\'' | '\\' | '/')) => text.push(c),
        other => text.extend(['\\'].into_iter().chain(other)),
    }
    chars.as_str()
}

//! What the shared search for a puzzle's field needs to know of cubes.

use super::event::Event;
use super::symbols::{Symbols, face_named, marked_moves};
use super::{COLOUR_NAMES, Entry, InputError, Options, field, reading, title};
use crate::cube::Stickers;
use crate::text::fields::{Field, Fit, Subject};
use crate::text::value::{Content, Value};

/// More than the stickers of a 7×7×7.
const MOST_STICKERS: usize = 300;

pub struct Cubes<'a>(pub &'a Options);

/// A value as the text of one cube.
pub enum Written {
    Any(String),
    /// Faces or rows, which must not pass for moves.
    Stickers(String),
}

impl Written {
    pub fn of(value: &Value) -> Option<Written> {
        match &value.content {
            Content::Text(text) | Content::Word(text) => Some(Written::Any(text.clone())),
            Content::Map(entries) => {
                let face = |(key, value): &(String, Value)| {
                    Some(format!("{}: {}\n", face_named(key)?.letter(), texts(value)?.join(" ")))
                };
                let faces: Vec<String> = entries.iter().filter_map(face).collect();
                (faces.len() >= 4).then(|| Written::Stickers(faces.concat()))
            }
            Content::List(items) if items.iter().all(|item| item.as_str().is_some()) => {
                let texts: Vec<&str> = items.iter().filter_map(Value::as_str).collect();
                // A solver's list of moves may hold a short damaged one, but never a phrase.
                let is_token = |text: &&str| {
                    text.len() <= 6 && !text.trim().contains(' ') && marked_moves(text) <= 1
                };
                let is_run = |text: &&str| {
                    text.chars().count() <= 16 && !text.contains(' ') && marked_moves(text) == 0
                };
                let long_runs = texts.iter().filter(|text| text.chars().count() >= 3).count();
                if texts.len() >= 5 && texts.iter().all(is_run) && 2 * long_runs > texts.len() {
                    return Some(Written::Stickers(texts.join("\n")));
                }
                (!texts.is_empty() && texts.iter().all(is_token))
                    .then(|| Written::Any(texts.join(" ")))
            }
            Content::List(items) => {
                let is_sticker = |text: &&str| {
                    text.chars().count() <= 4 && marked_moves(text) == 0
                        || COLOUR_NAMES.iter().any(|name| name.eq_ignore_ascii_case(text))
                };
                let rows: Vec<Vec<&str>> = items.iter().map(texts).collect::<Option<_>>()?;
                let is_face = |row: &Vec<&str>| !row.is_empty() && row.iter().all(is_sticker);
                let are_cubes = rows.len() != 6 && rows[0].len() >= 22 || rows[0].len() >= 50;
                (rows.iter().all(is_face) && !are_cubes).then(|| {
                    Written::Stickers(rows.iter().map(|row| row.join(" ") + "\n").collect())
                })
            }
        }
    }

    pub fn read(&self, options: &Options, event: Option<&Event>) -> Result<Entry, InputError> {
        match self {
            Written::Any(text) => field::read(text, options, event.and_then(Event::size)),
            Written::Stickers(text) => reading::read(&Symbols::of(text), options.layout),
        }
    }

    pub fn into_text(self) -> String {
        let (Written::Any(text) | Written::Stickers(text)) = self;
        text
    }
}

fn texts(value: &Value) -> Option<Vec<&str>> {
    Some(value.flattened(MOST_STICKERS)?.into_iter().filter_map(Value::as_str).collect())
}

impl Subject for Cubes<'_> {
    const SURE_NAMES: &'static [&'static str] =
        &["scramble", "state", "facelet", "sticker", "setup", "muddle", "scrambled", "cubestring"];
    const LIKELY_NAMES: &'static [&'static str] = &["cube", "move", "alg", "algorithm", "sequence"];
    type Puzzle = Stickers;
    type Kind = Event;

    fn is_whole(&self, value: &Value) -> bool {
        Written::of(value).is_some()
    }

    fn fit(&self, value: &Value) -> Fit {
        match Written::of(value) {
            Some(Written::Any(text)) if text.len() > super::MAX_BYTES => Fit::No,
            Some(Written::Any(text)) => title::fit(&text),
            Some(Written::Stickers(text))
                if Symbols::of(&text).strays() <= 4 && text.len() >= 22 =>
            {
                Fit::Yes
            }
            _ => Fit::No,
        }
    }

    fn puzzle(&self, value: &Value, event: Option<&Event>) -> Option<Stickers> {
        Some(Written::of(value)?.read(self.0, event).ok()?.stickers)
    }

    fn kind(&self, fields: &[Field]) -> Option<Event> {
        Event::of(fields)
    }

    fn kind_named(&self, key: &str) -> Option<Event> {
        Event::named(key)
    }
}

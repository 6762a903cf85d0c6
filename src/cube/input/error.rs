//! Why an input was refused.

use std::ops::Range;

use super::{Diagnosis, Layout};
use crate::text::characters::is_line_end;
use crate::text::fields::Unsettled;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    Syntax,
    TooLarge,
    Ambiguous,
    // From here on, in the order in which stickers are checked.
    StickerCount,
    Centres,
    ColourCount,
    ImpossiblePiece,
    TwistedCorner,
    FlippedEdge,
    Parity,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InputError {
    pub kind: Kind,
    /// Whole sentences: the cause, and what to do. Holds no control character.
    pub message: String,
    /// The bytes of the input that are at fault.
    pub span: Option<Range<usize>>,
    /// Present when there were stickers that make no legal cube.
    pub diagnosis: Option<Box<Diagnosis>>,
    /// The layouts to choose from, when several give legal cubes.
    pub layouts: Vec<Layout>,
    /// The columns or fields to choose from, when several could be the cube.
    pub columns: Vec<String>,
}

impl InputError {
    pub fn new(kind: Kind, message: impl Into<String>) -> InputError {
        let (layouts, columns) = Default::default();
        InputError { kind, message: message.into(), span: None, diagnosis: None, layouts, columns }
    }

    /// Starts the message with where in `text` the span lies.
    pub(super) fn placed_in(mut self, text: &str) -> InputError {
        if let Some(before) = self.span.as_ref().and_then(|span| text.get(..span.start)) {
            let before = before.replace("\r\n", "\n");
            let line = before.matches(is_line_end).count() + 1;
            let column = before.chars().rev().take_while(|&c| !is_line_end(c)).count() + 1;
            let place =
                if line > 1 { format!("Line {line}, character") } else { "Character".into() };
            self.message = format!("{place} {column}: {}", self.message);
        }
        self
    }
}

impl From<Unsettled> for InputError {
    fn from(unsettled: Unsettled) -> InputError {
        let error = InputError::new(Kind::Ambiguous, unsettled.message("cube"));
        InputError { columns: unsettled.columns, ..error }
    }
}

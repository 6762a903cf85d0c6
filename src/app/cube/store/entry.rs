//! The paste box.

use std::rc::Rc;

use super::{Held, News, PaintAction, State};
use crate::cube::Face;
use crate::cube::input::{
    COLOUR_NAMES, Entry, Found, InputError, Layout, Mend, Painted, Pasted, read_painted,
    read_pasted,
};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct EntryBox {
    /// Only the user changes it.
    pub text: Rc<str>,
    pub refusal: Option<Rc<InputError>>,
    /// What the reader said of the cube that it accepted.
    pub notes: Vec<String>,
    /// Other ways in which the same stickers can be read.
    pub layouts: Vec<Layout>,
    /// A pasted list, and which of it was last picked.
    pub choices: Rc<[Found]>,
    pub picked: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryAction {
    Type(String),
    Load,
    ReadAs(Layout),
    Pick(usize),
    Mend(Mend),
    /// Opens the refused stickers on the net.
    Repaint,
}

/// The text around a fault.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt<'a> {
    pub before: &'a str,
    pub fault: &'a str,
    pub after: &'a str,
}

impl EntryBox {
    pub fn excerpt(&self) -> Option<Excerpt<'_>> {
        let (text, span) = (self.source(), self.refusal.as_ref()?.span.clone()?);
        let (before, after) = (text.get(..span.start)?, text.get(span.end..)?);
        let (before, after) = (before.rsplit('\n').next()?, after.split('\n').next()?);
        let start = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        let fault = beginning(text.get(span)?);
        Some(Excerpt { before: &before[start..], fault, after: beginning(after) })
    }

    /// The text that was last read.
    fn source(&self) -> &str {
        self.picked.and_then(|at| self.choices.get(at)).map_or(&self.text, |found| &found.text)
    }

    fn refused_stickers(&self) -> Option<Painted> {
        Some(self.refusal.as_ref()?.diagnosis.as_ref()?.painted)
    }

    pub(super) fn forget_cube(&mut self) {
        (self.refusal, self.notes, self.layouts, self.picked) = Default::default();
    }
}

fn beginning(text: &str) -> &str {
    &text[..text.char_indices().nth(CONTEXT).map_or(text.len(), |(at, _)| at)]
}

impl State {
    pub(super) fn enter(&mut self, action: EntryAction) {
        match action {
            EntryAction::Type(text) => {
                self.entry = EntryBox { text: text.into(), ..EntryBox::default() };
            }
            EntryAction::Load => {
                self.entry = EntryBox { text: self.entry.text.clone(), ..EntryBox::default() };
                self.read(None);
            }
            EntryAction::ReadAs(layout) => {
                let layouts = self.entry.layouts.clone();
                self.read(Some(layout));
                self.entry.layouts = layouts;
            }
            EntryAction::Pick(at) => {
                if let Some(found) = self.entry.choices.get(at) {
                    self.take_reading(found.entry.clone());
                    self.entry.picked = Some(at);
                }
            }
            EntryAction::Mend(mend) => {
                if let Some(painted) = self.entry.refused_stickers() {
                    self.take_reading(read_painted(&mend.applied_to(&painted), &COLOUR_NAMES));
                    self.entry.notes.push("One correction was made to the stickers above.".into());
                }
            }
            EntryAction::Repaint => {
                if let Some(painted) = self.entry.refused_stickers() {
                    self.painting.replace(painted);
                    self.paint(PaintAction::Open);
                }
            }
        }
    }

    fn read(&mut self, layout: Option<Layout>) {
        match read_pasted(self.entry.source(), layout) {
            Ok(Pasted::Several(choices)) => self.entry.choices = choices.into(),
            Ok(Pasted::One(entry)) => self.take_reading(Ok(*entry)),
            Err(refusal) => self.take_reading(Err(refusal)),
        }
    }

    fn take_reading(&mut self, reading: Result<Entry, InputError>) {
        let picked = self.entry.picked;
        self.entry.forget_cube();
        match reading {
            Ok(entry) => {
                self.replace_cube(Held::from(&entry), News::Entered);
                self.symbols = symbols(&entry);
                if !entry.other_layouts.is_empty() {
                    self.entry.layouts =
                        entry.layout.into_iter().chain(entry.other_layouts).collect();
                }
                self.entry.notes = entry.notes;
            }
            Err(refusal) => {
                self.entry.layouts.clone_from(&refusal.layouts);
                self.entry.refusal = Some(refusal.into());
            }
        }
        self.entry.picked = picked;
    }
}

/// The entry's name for each colour, unless those are the standard ones.
fn symbols(entry: &Entry) -> Option<[String; 6]> {
    let mut names: [String; 6] = Default::default();
    for face in Face::ALL.map(|face| face as usize) {
        names[entry.colours[face] as usize].clone_from(&entry.centre_names[face]);
    }
    (names != COLOUR_NAMES).then_some(names)
}

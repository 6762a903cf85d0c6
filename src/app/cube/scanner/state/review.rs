//! A reading while the user looks it over and corrects it.

use crate::cube::{Face, Stickers};
use crate::scan::{Doubt, Reading};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub stickers: Stickers,
    pub doubt: Option<Doubt>,
    /// The doubtful stickers that the user has not yet given a colour.
    pub ringed: Vec<usize>,
    /// The sticker that a colour goes to.
    pub selected: Option<usize>,
    pub is_edited: bool,
    /// Other cubes that the faces may make, in the order in which they are offered.
    pub rivals: Vec<Stickers>,
    /// The slot that each face's view is in.
    slots: [Face; 6],
}

impl Review {
    pub fn new(reading: &Reading) -> Review {
        Review {
            stickers: reading.stickers,
            doubt: reading.doubt,
            ringed: reading.doubtful.clone(),
            selected: None,
            is_edited: false,
            rivals: reading.rivals.clone(),
            slots: reading.views.map(|view| Face::ALL[view]),
        }
    }

    /// The slot to empty, to take the selected sticker's face again.
    pub fn selected_slot(&self) -> Option<Face> {
        Some(self.slots[self.stickers.size().face_of(self.selected?) as usize])
    }

    /// The cube that is shown goes to the back of the queue.
    pub(super) fn guess_again(&mut self) {
        self.rivals.push(self.stickers);
        self.stickers = self.rivals.remove(0);
    }

    pub(super) fn select(&mut self, sticker: usize) {
        self.selected = Some(sticker).filter(|&sticker| sticker < self.stickers.len());
    }

    pub(super) fn recolour(&mut self, colour: Face) {
        if let Some(sticker) = self.selected {
            self.is_edited |= self.stickers[sticker] != colour;
            self.stickers[sticker] = colour;
            self.ringed.retain(|&ringed| ringed != sticker);
        }
    }
}

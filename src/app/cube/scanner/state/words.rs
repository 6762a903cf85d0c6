//! What the scanner says.

use super::{Review, Scan, Way};
use crate::app::shared::stickers::FACE_NAMES;
use crate::cube::Face;
use crate::cube::input::COLOUR_NAMES;
use crate::scan::live::Advice;
use crate::text::listed;

/// How the cube is rolled to bring the next face to the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    /// The face underneath comes to the front.
    Up,
    /// The face on the camera's right comes to the front.
    Left,
}

pub fn advice(advice: Advice) -> &'static str {
    match advice {
        Advice::NoFace => "Hold one face up to the camera",
        Advice::TooDark => "Too dark: find more light",
        Advice::TooFar => "Too far away: come closer",
        Advice::Glare => "Glare: tilt the cube a little",
        Advice::HoldStill => "Hold still",
    }
}

impl Scan {
    pub fn roll(&self) -> Option<Roll> {
        let is_touring = self.way == Way::Camera && self.faces.is_guided();
        match self
            .faces
            .next_on_tour()
            .filter(|&next| is_touring && !self.faces.was_dropped(next))?
        {
            Face::U => None,
            Face::F | Face::D => Some(Roll::Up),
            _ => Some(Roll::Left),
        }
    }

    /// What to do next. In a mirrored preview, the camera's right is the picture's left.
    pub fn instruction(&self, is_mirrored: bool) -> String {
        let missing = self.faces.missing();
        let named = |names: [&str; 6]| listed(missing.iter().map(|&slot| names[slot as usize]));
        match (self.way, self.faces.is_guided(), missing.len()) {
            _ if self.waiting > 0 => format!("Reading the photos: {} to go…", self.waiting),
            _ if self.to_assemble().is_some() => "Putting the faces together…".into(),
            (_, _, 0) => "These faces do not fit together yet. Show them again.".into(),
            (Way::Camera, false, 6) => {
                format!(
                    "Show each face of your {}, in any order and any way up.",
                    self.faces.size()
                )
            }
            (Way::Photos, false, 6) => "Add a photo of each face, in any order.".into(),
            (_, false, 1) => format!("Still missing: the {} centre.", named(COLOUR_NAMES)),
            (_, false, _) => format!("Still missing: the {} centres.", named(COLOUR_NAMES)),
            (Way::Photos, true, 1) => format!("Add the {} face.", named(FACE_NAMES)),
            (Way::Photos, true, _) => format!("Add the faces in order: {}.", named(FACE_NAMES)),
            (Way::Camera, true, _) => self.tour_step(is_mirrored),
        }
    }

    /// What to say of a face that is being held steady.
    pub fn praise(&self) -> &'static str {
        match (self.is_repeating, self.faces.is_guided()) {
            (true, true) => "Seen before. If it only looks alike, take it by hand",
            _ => "Got it. Show another face",
        }
    }

    pub fn photo_help(&self) -> &'static str {
        if self.faces.is_guided() {
            "Keep the same face on top for the four sides. The top’s photo has the front at its \
             lower edge, and the bottom’s has it at its upper edge."
        } else {
            "One face to a photo, square to the camera and any way up."
        }
    }

    fn tour_step(&self, is_mirrored: bool) -> String {
        let side = if is_mirrored { "left" } else { "right" };
        match (self.roll(), self.faces.next_on_tour()) {
            (Some(Roll::Up), _) => "Roll the cube up, to show the face underneath.".into(),
            (Some(Roll::Left), _) => format!("Turn the cube to show the face on the {side}."),
            (None, Some(slot)) if self.faces.was_dropped(slot) => {
                format!("Show the {} face again, any way up.", FACE_NAMES[slot as usize])
            }
            (None, _) => {
                format!("Show any face of your {}, then follow the arrows.", self.faces.size())
            }
        }
    }
}

impl Review {
    /// How far to trust a cube that can be solved.
    pub fn verdict(&self) -> String {
        match self.doubt {
            _ if self.is_edited && self.ringed.is_empty() => {
                "This is a cube that can be solved.".into()
            }
            None => "All six faces fit together.".into(),
            Some(doubt) if self.ringed.is_empty() => format!("This is a guess. {doubt}"),
            Some(doubt) => format!("This is a guess: check the ringed stickers. {doubt}"),
        }
    }

    /// The same for one that cannot, given the cause.
    pub fn refusal(&self, cause: &str) -> String {
        match self.doubt {
            Some(doubt) if !self.is_edited => format!("This is a guess. {doubt} As read: {cause}"),
            _ => cause.to_owned(),
        }
    }
}

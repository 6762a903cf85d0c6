//! The choices that outlive a reload.

use serde::{Deserialize, Serialize};

use super::{Palette, State};
use crate::app::cube::service::Method;
use crate::cube::Face;
use crate::cube::networks::Family;
use crate::search::Effort;

const VERSION: u32 = 1;
const DAMAGED: &str = "Your saved settings are damaged, so the usual ones are in use.";
const NEWER: &str = "Your saved settings are from a newer Unmuddle, so the usual ones are in use.";

/// A field that is missing from storage takes its default, so adding one needs no new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub difficulty: u32,
    /// A place in `SPEEDS`, from 1.
    pub speed: u32,
    pub network: String,
    pub method: Method,
    pub effort: Effort,
    pub palette: Palette,
    pub plays_at_once: bool,
    pub shows_thinking: bool,
    pub shows_net: bool,
    pub shows_marks: bool,
    pub drags_layers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    PlayAtOnce,
    Thinking,
    Net,
    Marks,
    DragLayers,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Difficulty(u32),
    Speed(u32),
    Method(Method),
    Effort(Effort),
    Colour(Face, [u8; 3]),
    StandardColours,
    Switch(Switch, bool),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            difficulty: Settings::FULLY_RANDOM,
            speed: 7,
            network: Family::Flagship.name().into(),
            method: Method::Search,
            effort: Effort::default(),
            palette: Palette::default(),
            plays_at_once: true,
            shows_thinking: true,
            shows_net: false,
            shows_marks: false,
            drags_layers: false,
        }
    }
}

impl Settings {
    /// The highest difficulty. Those below it count quarter turns.
    pub const FULLY_RANDOM: u32 = 26;
    /// In turns a second.
    pub const SPEEDS: [f32; 10] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 14.0];

    pub fn muddle_length(&self) -> Option<usize> {
        (self.difficulty < Settings::FULLY_RANDOM).then_some(self.difficulty as usize)
    }

    pub fn turns_per_second(&self) -> f32 {
        Settings::SPEEDS[self.speed as usize - 1]
    }

    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(super) fn from_stored(text: &str) -> Result<Settings, &'static str> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if serde_json::from_str::<Versioned>(text).map_err(|_| DAMAGED)?.version > VERSION {
            return Err(NEWER);
        }
        let settings: Settings = serde_json::from_str(text).map_err(|_| DAMAGED)?;
        if settings.clone().in_range() == settings { Ok(settings) } else { Err(DAMAGED) }
    }

    fn in_range(self) -> Settings {
        let difficulty = self.difficulty.clamp(1, Settings::FULLY_RANDOM);
        Settings { difficulty, speed: self.speed.clamp(1, Settings::SPEEDS.len() as u32), ..self }
    }
}

impl State {
    pub(super) fn set(&mut self, setting: Setting) {
        let mut settings = self.settings.clone();
        match setting {
            Setting::Difficulty(difficulty) => settings.difficulty = difficulty,
            Setting::Speed(speed) => settings.speed = speed,
            Setting::Method(method) => {
                settings.method = method;
                (self.network.awaits_method, self.hint) = (false, None);
            }
            Setting::Effort(effort) => settings.effort = effort,
            Setting::Colour(colour, rgb) => settings.palette.0[colour as usize] = rgb,
            Setting::StandardColours => settings.palette = Palette::default(),
            Setting::Switch(Switch::PlayAtOnce, is_on) => settings.plays_at_once = is_on,
            Setting::Switch(Switch::Thinking, is_on) => settings.shows_thinking = is_on,
            Setting::Switch(Switch::Net, is_on) => settings.shows_net = is_on,
            Setting::Switch(Switch::Marks, is_on) => settings.shows_marks = is_on,
            Setting::Switch(Switch::DragLayers, is_on) => settings.drags_layers = is_on,
        }
        self.settings = settings.in_range();
    }
}

//! How much of a device one search may take.

use serde::{Deserialize, Serialize};

/// What the browser says of the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub cores: usize,
    /// Or a tablet. Their browsers kill a tab instead of refusing it memory.
    pub is_phone: bool,
    /// Only some browsers say, and they round it down.
    pub megabytes: Option<usize>,
}

impl Device {
    /// Beyond this many, the search's own thread cannot keep them busy; and each takes memory.
    pub fn helpers(self) -> usize {
        self.cores.clamp(1, if self.is_phone { 4 } else { 8 }) - 1
    }

    /// One level can overshoot its width by more than half. With that, the tables, the helpers and
    /// the page itself, a phone's tab should stay under 200 MB.
    pub fn beam_bytes(self) -> usize {
        let most = if self.is_phone { 44 } else { 2000 };
        self.megabytes.map_or(most, |megabytes| (megabytes / 4).clamp(16, most)) << 20
    }
}

//! The cube page's state.
//!
//! The reducer starts no work itself. The page reads from the state what the worker, the address
//! and the drawing should be doing, and reports back with actions.

mod drawing;
mod entry;
mod held;
mod link;
mod painting;
mod reducer;
mod settings;
mod solution;
mod solver;
mod words;

use std::rc::Rc;

pub use crate::app::shared::stickers::Palette;
pub use drawing::{Cause, Drawing, Queued};
pub use entry::{EntryAction, EntryBox, Excerpt};
pub use held::Held;
pub use painting::{PaintAction, Painting};
pub use settings::{Setting, Settings, Switch};
pub use solution::{Cost, Hint, Solution};
pub use solver::{Job, Load, Network, Purpose, WorkerEvent};
pub use words::{FACE_NAMES, Instruction, News};

use crate::cube::LayerMove;
use crate::search::{Prediction, Progress};

#[derive(Clone, Debug, Default)]
pub struct State {
    /// The cube after every turn so far, including those still waiting to be drawn.
    pub held: Held,
    /// The user's own symbol for each colour, if the cube was entered in symbols.
    pub symbols: Option<[String; 6]>,
    pub drawing: Drawing,
    pub settings: Settings,

    pub network: Network,
    pub job: Option<Job>,
    jobs_started: u32,
    pub solution: Option<Solution>,
    pub hint: Option<Hint>,
    /// Each level of the latest search.
    pub trail: Rc<Vec<Progress>>,
    /// Of the cube that is drawn, or of the one just before while the next is on its way.
    pub prediction: Option<Rc<Prediction>>,

    pub entry: EntryBox,
    /// Kept while the net is closed, so that a mistake can be put right later.
    pub painting: Painting,
    pub is_painting: bool,
    /// Rises when a real cube is entered, which is best followed from the usual view.
    pub cubes_entered: u32,

    pub news: News,
    /// Trouble with the link or with storage.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Muddle {
        seed: u64,
    },
    Reset,
    Turn(LayerMove),

    Solve,
    Hint,
    /// Ends a search, keeping its best so far, or pauses a solution.
    Stop,
    /// Ends a search and goes on with its best so far.
    TakeBest,
    Play,
    Forward,
    Back,
    /// To the cube after this many moves of the solution.
    GoTo(usize),
    /// The turns up to the one with this id have been drawn.
    Drawn(u64),

    Set(Setting),
    ChooseNetwork(String),
    RetryNetwork,
    /// From the worker that was started for this attempt at loading a network.
    Worker {
        attempt: u32,
        event: WorkerEvent,
    },

    Entry(EntryAction),
    Paint(PaintAction),
    /// The query of the address.
    OpenLink(String),
    Warn(Option<String>),
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

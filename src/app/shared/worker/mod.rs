//! Work that is too slow for the page's own thread.
//!
//! A [`Service`] is plain Rust with no DOM and no clock. In a browser, `host` runs it inside a web
//! worker and `client` talks to it from the page.

#[cfg(feature = "web")]
pub mod client;
#[cfg(feature = "web")]
mod envelope;
#[cfg(feature = "web")]
pub mod host;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Why a worker is of no use, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("The background worker could not be loaded. Check your connection.")]
    NotLoaded,
    #[error("The background worker stopped, perhaps for lack of memory.")]
    Crashed,
    #[error("Unmuddle has been updated. Reload the page to use the new version.")]
    OtherRelease,
    /// Holds a whole sentence.
    #[error("{0}")]
    NoModel(String),
    #[error("The background worker failed: {0}.")]
    Other(String),
}

impl Failure {
    /// From the message of an error that a running worker did not catch.
    pub fn of_error(message: &str) -> Failure {
        // WebAssembly that is refused memory traps, and says no more than "unreachable".
        let lower = message.to_lowercase();
        let may_be_memory = ["out of memory", "allocat", "unreachable"];
        if message.is_empty() || may_be_memory.iter().any(|words| lower.contains(words)) {
            return Failure::Crashed;
        }
        Failure::Other(message.trim_start_matches("Uncaught ").trim_end_matches('.').into())
    }
}

/// The worker's end of a conversation.
pub trait Service: Default + 'static {
    const NAME: &'static str;
    /// How long it works before the worker looks for new messages.
    const SLICE_MILLIS: f64 = 25.0;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Takes a request and the bytes sent with it, if any. Requests arrive between steps.
    fn handle(&mut self, request: Self::Request, bytes: Vec<u8>, outbox: &mut Outbox<Self::Reply>);

    /// Does a few milliseconds of work, and says whether more remains. `now` is in milliseconds.
    fn step(&mut self, now: f64, outbox: &mut Outbox<Self::Reply>) -> bool;
}

/// Replies on their way to the page, each with the bytes that go with it.
#[derive(Debug)]
pub struct Outbox<Reply>(pub Vec<(Reply, Vec<u8>)>);

impl<Reply> Default for Outbox<Reply> {
    fn default() -> Self {
        Outbox(Vec::new())
    }
}

impl<Reply> Outbox<Reply> {
    pub fn send(&mut self, reply: Reply) {
        self.send_with(reply, Vec::new());
    }

    pub fn send_with(&mut self, reply: Reply, bytes: Vec<u8>) {
        self.0.push((reply, bytes));
    }
}

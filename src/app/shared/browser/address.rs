//! Addresses have the form `#/page?query`, which any static host can serve.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use yew::AttrValue;

use super::{now, window};

thread_local! {
    /// The address's hash when it was last visited or rewritten.
    static KNOWN_HASH: RefCell<String> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Cube,
    Train,
    Sudoku,
}

impl Route {
    pub const ALL: [Route; 3] = [Route::Cube, Route::Train, Route::Sudoku];

    pub fn title(self) -> &'static str {
        ["Cube", "Train", "Sudoku"][self as usize]
    }

    pub fn href(self) -> &'static str {
        ["#/cube", "#/train", "#/sudoku"][self as usize]
    }

    pub fn open(self) {
        drop(window().location().set_hash(self.href()));
    }

    /// Rewrites this page's query, if it is showing. That adds no history and makes no new visit.
    pub fn replace_query(self, query: &str) {
        // A new link is in the address a moment before its event arrives, and must not be lost.
        if KNOWN_HASH.with_borrow(|known| *known != hash()) {
            return;
        }
        let visit = Visit::now();
        if visit.route == self && visit.query != query {
            let address =
                format!("{}{}{query}", self.href(), if query.is_empty() { "" } else { "?" });
            let replace = |history: web_sys::History| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&address))
            };
            // Safari refuses too many changes in a short time; the next one catches up.
            drop(window().history().and_then(replace));
            KNOWN_HASH.set(hash());
        }
    }
}

/// One arrival at an address: by a link, by typing it, or through the history.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub route: Route,
    /// Still percent-encoded. It is empty after a click on the header's links.
    pub query: AttrValue,
    /// Tells apart two visits to one address.
    time: f64,
}

impl Visit {
    pub fn now() -> Visit {
        let hash = hash();
        KNOWN_HASH.set(hash.clone());
        let (page, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let route = Route::ALL.into_iter().find(|route| route.href() == page.trim_end_matches('/'));
        Visit { route: route.unwrap_or(Route::Cube), query: query.to_owned().into(), time: now() }
    }
}

/// The whole address, for sharing.
pub fn current() -> String {
    window().location().href().unwrap_or_default()
}

//! The steps by which a real cube gets onto the page.

mod files;
mod painter;
mod paste;
mod ways;

pub use files::drop_handlers;

use web_sys::File;
use yew::prelude::*;

use super::frame::StepFrame;
use super::store::Store;
use crate::app::cube::store::Step;

pub fn screen(store: &Store, step: Step, photos: &[File], on_photos: Callback<Vec<File>>) -> Html {
    let (title, body) = match step {
        Step::Paint => return html! { <painter::Painter {store} /> },
        Step::Scan | Step::Photos => ("Scan your cube", scanner(store, step, photos)),
        Step::Check => ("Check a few stickers", check(store)),
        Step::Mismatch => ("Find the slip", mismatch(store)),
        _ => return html! { <ways::Ways {store} {on_photos} /> },
    };
    html! { <StepFrame {store} {title}>{body}</StepFrame> }
}

fn scanner(_store: &Store, _step: Step, _photos: &[File]) -> Html {
    Html::default()
}

fn check(_store: &Store) -> Html {
    Html::default()
}

fn mismatch(_store: &Store) -> Html {
    Html::default()
}

//! Copying to the clipboard.

use gloo_timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::app::shared::browser::copy_text;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub text: AttrValue,
}

#[component]
pub fn CopyButton(CopyProps { label, text }: &CopyProps) -> Html {
    let outcome = use_state(|| None);
    let onclick = {
        let (text, outcome) = (text.clone(), outcome.setter());
        move |_| {
            let (text, outcome) = (text.clone(), outcome.clone());
            wasm_bindgen_futures::spawn_local(async move {
                outcome.set(Some(if copy_text(&text).await { "Copied" } else { "Not allowed" }));
                TimeoutFuture::new(1800).await;
                outcome.set(None);
            });
        }
    };
    html! { <button type="button" class="quiet" aria-live="polite" {onclick}>{outcome.unwrap_or(label)}</button> }
}

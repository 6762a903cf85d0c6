//! The list of the user's networks, and their way in and out of the browser.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};
use yew::prelude::*;

use super::alert_in;
use super::page::Message;
use crate::app::shared::browser::{document, window};
use crate::app::shared::networks::{Kept, database};
use crate::app::train::store::{Part, State, free_name, summary};
use crate::cube::networks::Model;
use crate::nn::{MAX_FILE_BYTES, ModelError};

/// How long a download's address stays valid.
const DOWNLOAD_MILLIS: u32 = 60_000;

pub fn view(state: &State, send: &Callback<Message>) -> Html {
    let onchange = send.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Else choosing the same file again would do nothing.
        input.set_value("");
        Some(Message::Upload(file))
    });
    html! {
        <section class="card stack train-shelf" aria-labelledby="train-shelf">
            <div class="row train-heading">
                <h2 id="train-shelf">{"Your networks"}</h2>
                <label class="button">
                    {"Upload a network"}
                    <input type="file" class="visually-hidden" onchange={move |event| { onchange.emit(event); }} />
                </label>
            </div>
            {alert_in(state, Part::Shelf)}
            if state.shelf.is_empty() {
                <p class="muted">
                    {"What you train is kept in this browser. Its file also works on the command line, and the other way round."}
                </p>
            } else {
                <ul aria-labelledby="train-shelf">
                    for kept in &state.shelf { {item(state, kept, send)} }
                </ul>
            }
        </section>
    }
}

fn item(state: &State, kept: &Kept, send: &Callback<Message>) -> Html {
    let button = |verb: &'static str, message: fn(String) -> Option<Message>, disabled: bool| {
        let (name, send) = (kept.name.clone(), send.clone());
        let onclick = move |_| message(name.clone()).into_iter().for_each(|m| send.emit(m));
        html! {
            <button class="quiet" aria-label={format!("{verb} {}", kept.name)} {onclick} {disabled}>{verb}</button>
        }
    };
    let confirm_deletion = |name: String| {
        let answer = window().confirm_with_message(&format!("Delete {name} for good?"));
        answer.unwrap_or(false).then_some(Message::Delete(name))
    };
    let is_in_training = state.active_run().is_some_and(|run| run.name == kept.name);
    html! {
        <li key={kept.name.as_str()}>
            <div>
                <h3>{&kept.name}</h3>
                <p class="help">{&kept.summary}</p>
                if !kept.is_stored { <p class="help train-unstored">{"Not stored: download it to keep it."}</p> }
            </div>
            <div class="row">
                {button("Use", |name| Some(Message::Use(name)), false)}
                {button("Download", |name| Some(Message::Download(name)), false)}
                {button("Delete", confirm_deletion, is_in_training)}
            </div>
        </li>
    }
}

/// Checks a file and adds it under a new name. The inner future stores it.
pub async fn upload(
    file: File,
    in_training: Option<String>,
) -> Result<impl Future<Output = Result<(), String>>, String> {
    let refuse = |cause: String| format!("{} was not added: {cause}.", file.name());
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(refuse(ModelError::TooLarge.to_string()));
    }
    let contents = JsFuture::from(file.array_buffer()).await;
    let bytes =
        Uint8Array::new(&contents.map_err(|_| refuse("it cannot be read".into()))?).to_vec();
    let model = Model::from_bytes(&bytes).map_err(|error| refuse(error.to_string()))?;
    let mut taken = database::list().await;
    taken.extend(in_training.map(|name| Kept { name, ..Kept::default() }));
    Ok(database::save(free_name(&file.name(), &taken), &summary(model.header()), &bytes))
}

pub async fn download(name: String) -> Result<(), String> {
    let bytes = database::load(&name).await?;
    let offer = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])))?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&address);
        link.set_download(&format!("{name}.safetensors"));
        link.click();
        Timeout::new(DOWNLOAD_MILLIS, move || drop(Url::revoke_object_url(&address))).forget();
        Ok(())
    };
    offer().map_err(|_| format!("This browser would not download {name}."))
}

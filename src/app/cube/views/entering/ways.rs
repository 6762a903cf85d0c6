//! The ways in, quickest first.

use web_sys::File;
use yew::prelude::*;

use super::files::take_chosen;
use super::paste::PasteBox;
use crate::app::cube::store::{Action, Step};
use crate::app::cube::views::controls::SizeSwitch;
use crate::app::cube::views::frame::StepFrame;
use crate::app::cube::views::store::Store;
use crate::app::shared::icons::{self, icon};

#[derive(PartialEq, Properties)]
pub struct WaysProps {
    pub store: Store,
    pub on_photos: Callback<Vec<File>>,
}

#[component]
pub fn Ways(WaysProps { store, on_photos }: &WaysProps) -> Html {
    let on_photos = on_photos.clone();
    let onchange = move |change: Event| {
        let files = take_chosen(&change);
        if !files.is_empty() {
            on_photos.emit(files);
        }
    };
    let way = |class: &'static str,
               path,
               name: &'static str,
               id: &'static str,
               detail: String,
               step| {
        html! {
            <button
                type="button" class={classes!("way", class)} aria-label={name} aria-describedby={id}
                onclick={store.on(Action::Open(step))}
            >{icon(path)}<span><b>{name}</b><small {id}>{detail}</small></span></button>
        }
    };
    let painting = store.painting();
    let taps = match (painting.can_undo(), painting.blanks()) {
        (true, 0) => "Your last painting is kept".into(),
        (true, blanks) => format!("Carry on: {blanks} to go"),
        (false, blanks) => format!("One face at a time, in {blanks} taps"),
    };
    html! {
        <StepFrame {store} title="Show me your cube">
            <div class="step-body ways">
                <SizeSwitch {store} />
                {way("primary", icons::CAMERA, "Scan with the camera", "scan-detail", "Nothing leaves your device".into(), Step::Scan)}
                {way("", icons::GRID, "Paint the stickers", "paint-detail", taps, Step::Paint)}
                <label class="button way file">
                    {icon(icons::PHOTO)}
                    <span><b>{"Photos"}</b><small id="photos-detail">{"A picture of each of the six faces"}</small></span>
                    <input type="file" accept="image/*" multiple=true aria-label="Photos" aria-describedby="photos-detail" {onchange} />
                </label>
                <PasteBox {store} />
            </div>
        </StepFrame>
    }
}

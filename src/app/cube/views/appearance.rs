//! The user's own colours, and marks for those who cannot tell them apart.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::store::StoreProps;
use crate::app::cube::store::{Action, Palette, Setting, Switch};
use crate::cube::Face;
use crate::cube::input::COLOUR_NAMES;

#[component]
pub fn Appearance(StoreProps { store }: &StoreProps) -> Html {
    let (palette, names) = (store.settings.palette, store.settings.palette.names());
    let picker = |colour: Face| {
        let oninput = store.maybe(move |event: InputEvent| {
            let rgb =
                Palette::from_hex(&event.target_unchecked_into::<HtmlInputElement>().value())?;
            Some(Action::Set(Setting::Colour(colour, rgb)))
        });
        let label = format!("Colour in place of {}", COLOUR_NAMES[colour as usize]);
        html! {
            <label>
                <input type="color" aria-label={label} value={palette.fill(colour)} {oninput} />
                {&names[colour as usize]}
            </label>
        }
    };
    html! {
        <section class="card stack appearance" aria-label="Appearance">
            <div class="solution-head">
                <h2>{"Colours"}</h2>
                if palette != Palette::default() {
                    {store.button("quiet", "Use the standard six", Action::Set(Setting::StandardColours))}
                }
            </div>
            <div class="pickers">{for Face::ALL.into_iter().map(picker)}</div>
            {store.checkbox("Colour-blind mode: a mark on each sticker", Switch::Marks, store.settings.shows_marks)}
        </section>
    }
}

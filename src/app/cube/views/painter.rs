//! The net to paint, by pointer or by keyboard.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::entry::mends;
use super::keys::has_modifier;
use super::net::mark_icon;
use super::store::{Store, StoreProps};
use crate::app::cube::store::{Action, FACE_NAMES, PaintAction, Painting};
use crate::app::shared::browser::{document, window};
use crate::app::shared::icons::{self, icon_button};
use crate::app::shared::widgets::Alert;
use crate::cube::Face;

#[component]
pub fn Painter(StoreProps { store }: &StoreProps) -> Html {
    let (painting, names) = (&store.painting, store.settings.palette.names());
    let on = |action| store.on(Action::Paint(action));
    use_focus_on(painting.cursor);
    let onkeydown = store.maybe({
        let names = names.clone();
        move |event: KeyboardEvent| {
            let action = action_for(&event, &names)?;
            event.prevent_default();
            Some(Action::Paint(action))
        }
    });
    let diagnosis = painting.refusal.as_ref().and_then(|refusal| refusal.diagnosis.as_deref());
    let suspects = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.suspects);
    let face = painting.face();
    html! {
        <section class="card stack painter" aria-label="Painting" {onkeydown}>
            <div class="reading">
                {icon_button("Previous face", icons::LEFT, true, on(PaintAction::NextFace(-1)))}
                <div aria-live="polite">
                    <h2>{format!("Face {} of 6: the {}", painting.progress() + 1, FACE_NAMES[face as usize])}</h2>
                    <p>{store.reading_advice()}</p>
                </div>
                {icon_button("Next face", icons::RIGHT, true, on(PaintAction::NextFace(1)))}
            </div>
            <div class="brushes" role="group" aria-label="Colours">
                for colour in Face::ALL { {brush(store, colour, &names[colour as usize])} }
            </div>
            <div class="paint-net">
                for side in Painting::ORDER {
                    <div
                        class={classes!("paint-face", (side == face).then_some("is-read"))} role="group"
                        aria-label={format!("{} face", FACE_NAMES[side as usize])}
                        style={format!("grid-area:{}", side.letter())}
                    >
                        for at in side as usize * 9..side as usize * 9 + 9 {
                            {sticker(store, at, &names, suspects.contains(&at))}
                        }
                    </div>
                }
                <button
                    type="button" class="quiet undo" onclick={on(PaintAction::Undo)}
                    aria-disabled={(!painting.can_undo()).then_some("true")}
                >{"Undo"}</button>
            </div>
            if let Some(refusal) = &painting.refusal {
                <Alert message={refusal.message.clone()} />
                if let Some(diagnosis) = diagnosis {
                    {mends(store, &diagnosis.mends, |mend| Action::Paint(PaintAction::Mend(mend)))}
                }
            } else if painting.is_full() {
                <p class="note good">{"That is a real cube."}</p>
            }
            <div class="pair">
                {store.button("large", "Cancel", Action::Paint(PaintAction::Close))}
                {store.button("large primary", "Use this cube", Action::Paint(PaintAction::Finish))}
            </div>
            <div class="row sharing">
                {store.button("quiet", "Clear", Action::Paint(PaintAction::Clear))}
                {store.button("quiet", "Start from the last cube", Action::Paint(PaintAction::Copy))}
            </div>
            <p class="help">
                {"Choose a colour, then tap its stickers. Or type each sticker in turn: a colour's initial, or 1 to 6. \
                  Arrows move, Delete rubs out and Backspace undoes. If your centres differ, paint those too."}
            </p>
        </section>
    }
}

/// Keeps the keyboard's focus on the cursor, and hands it back when the net closes.
#[hook]
fn use_focus_on(cursor: usize) {
    let focus = |selector: &str| {
        let found = document().query_selector(selector).ok().flatten();
        found.and_then(|found| found.dyn_into::<HtmlElement>().ok()?.focus().ok());
    };
    use_effect_with(cursor, move |_| {
        let is_stepping = |active: Element| active.matches(".reading button").unwrap_or(false);
        if !document().active_element().is_some_and(is_stepping) {
            focus(".paint-net [tabindex='0']");
        }
    });
    use_effect_with((), move |()| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        move || wasm_bindgen_futures::spawn_local(async move { focus(".controls .primary") })
    });
}

fn action_for(event: &KeyboardEvent, names: &[String; 6]) -> Option<PaintAction> {
    let key = event.key().to_lowercase();
    if has_modifier(event) {
        return (key == "z").then_some(PaintAction::Undo);
    }
    Some(match key.as_str() {
        "arrowleft" => PaintAction::MoveBy(-1, 0),
        "arrowright" => PaintAction::MoveBy(1, 0),
        "arrowup" => PaintAction::MoveBy(0, -1),
        "arrowdown" => PaintAction::MoveBy(0, 1),
        "backspace" => PaintAction::Undo,
        "delete" => PaintAction::Erase,
        "escape" => PaintAction::Close,
        _ => PaintAction::Type(Face::ALL.into_iter().find(|&colour| {
            key == (colour as usize + 1).to_string() || key == names[colour as usize][..1]
        })?),
    })
}

fn brush(store: &Store, colour: Face, name: &str) -> Html {
    let (left, palette) = (store.painting.left(colour), &store.settings.palette);
    let count = if left < 0 { format!("{} over", -left) } else { format!("{left} left") };
    html! {
        <button
            type="button" class={classes!("brush", (left < 0).then_some("is-over"))} aria-label={format!("{name}, {count}")}
            aria-pressed={(store.painting.brush == colour).to_string()}
            onclick={store.on(Action::Paint(PaintAction::Brush(colour)))}
        >
            <span class="swatch" style={format!("background:{}", palette.fill(colour))}>
                if store.settings.shows_marks { {mark_icon(palette, colour)} }
            </span>
            {count}
        </button>
    }
}

fn sticker(store: &Store, at: usize, names: &[String; 6], is_suspect: bool) -> Html {
    let (colour, palette) = (store.painting.painted[at], &store.settings.palette);
    let label = format!(
        "{} row {} column {}: {}{}",
        FACE_NAMES[at / 9],
        at % 9 / 3 + 1,
        at % 3 + 1,
        colour.map_or("blank", |colour| &names[colour as usize]),
        if is_suspect { ", suspect" } else { "" },
    );
    html! {
        <button
            type="button" class={is_suspect.then_some("suspect")} aria-label={label}
            tabindex={if at == store.painting.cursor { "0" } else { "-1" }}
            style={colour.map(|colour| format!("background:{}", palette.fill(colour)))}
            onclick={store.on(Action::Paint(PaintAction::Dab(at)))}
        >
            if let Some(colour) = colour.filter(|_| store.settings.shows_marks) { {mark_icon(palette, colour)} }
        </button>
    }
}

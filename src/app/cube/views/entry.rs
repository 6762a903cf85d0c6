//! The paste box, and what the reader made of it.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::net::Net;
use super::stage::skin_for;
use super::store::{Store, StoreProps};
use crate::app::cube::store::{Action, EntryAction, PaintAction};
use crate::app::shared::widgets::Alert;
use crate::cube::input::{InputError, Mend};

/// Mends beyond these are folded away.
const LIKELIEST_MENDS: usize = 2;

#[component]
pub fn EntryPanel(StoreProps { store }: &StoreProps) -> Html {
    let entry = &store.entry;
    let oninput = store.send.reform(|event: InputEvent| {
        Action::Entry(EntryAction::Type(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let onkeydown = store.maybe(|event: KeyboardEvent| {
        (event.key() == "Enter" && !event.shift_key() && !event.is_composing()).then(|| {
            event.prevent_default();
            Action::Entry(EntryAction::Load)
        })
    });
    html! {
        <section class="card stack entry" aria-label="Your own">
            <div class="field">
                <label for="entry">{"Scramble or stickers"}</label>
                <textarea
                    id="entry" rows={entry.text.lines().count().clamp(2, 9).to_string()}
                    placeholder="Moves such as R U R' F2, 54 stickers, or a Twizzle link" value={AttrValue::from(entry.text.clone())}
                    spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                    aria-invalid={entry.refusal.is_some().to_string()} {oninput} {onkeydown}
                />
            </div>
            <div class="pair">
                {store.button("", "Load", Action::Entry(EntryAction::Load))}
                {store.button("", "Paint the stickers", Action::Paint(PaintAction::Open))}
            </div>
            if !entry.choices.is_empty() { {choices(store)} }
            if let Some(refusal) = &entry.refusal { {refused(store, refusal)} }
            for note in &entry.notes { <p class="note">{note}</p> }
            if !entry.layouts.is_empty() {
                <div class="offers">
                    for &layout in &entry.layouts {
                        {store.button("", format!("Read {layout}"), Action::Entry(EntryAction::ReadAs(layout)))}
                    }
                </div>
            }
        </section>
    }
}

fn choices(store: &Store) -> Html {
    let entry = &store.entry;
    html! {
        <div class="field">
            <p id="choices">{format!("There are {} cubes here. Choose one:", entry.choices.len())}</p>
            <ul class="choices" aria-labelledby="choices">
                for (at, found) in entry.choices.iter().enumerate() {
                    <li>
                        <button
                            type="button" aria-pressed={(entry.picked == Some(at)).to_string()}
                            onclick={store.on(Action::Entry(EntryAction::Pick(at)))}
                        >{found.text.chars().take(120).collect::<String>()}</button>
                    </li>
                }
            </ul>
        </div>
    }
}

fn refused(store: &Store, refusal: &InputError) -> Html {
    html! {
        <>
            <Alert message={refusal.message.clone()}>
                if let Some(excerpt) = store.entry.excerpt() {
                    <code class="excerpt">{excerpt.before}<mark>{excerpt.fault}</mark>{excerpt.after}</code>
                }
            </Alert>
            if let Some(diagnosis) = &refusal.diagnosis {
                <Net
                    skin={skin_for(store, diagnosis.painted, diagnosis.suspects.clone())}
                    label="The refused entry, with the suspects ringed"
                />
                {mends(store, &diagnosis.mends, |mend| Action::Entry(EntryAction::Mend(mend)))}
                {store.button("", "Correct it on the net", Action::Entry(EntryAction::Repaint))}
            }
        </>
    }
}

/// A button for each change that would make some stickers legal.
pub fn mends(store: &Store, mends: &[Mend], action: fn(Mend) -> Action) -> Html {
    let names = store.settings.palette.names();
    let button = |&mend: &Mend| {
        let mut words = mend.describe(&names);
        words[..1].make_ascii_uppercase();
        store.button("", words, action(mend))
    };
    let (likeliest, others) = mends.split_at(mends.len().min(LIKELIEST_MENDS));
    html! {
        if !mends.is_empty() {
            <div class="offers" role="group" aria-label="Corrections">
                if mends.len() > 1 {
                    <p class="help">{"Each of these makes it legal, but pick one only if it matches your cube."}</p>
                }
                {for likeliest.iter().map(button)}
                if !others.is_empty() {
                    <details>
                        <summary>{format!("{} more", others.len())}</summary>
                        <div class="offers">{for others.iter().map(button)}</div>
                    </details>
                }
            </div>
        }
    }
}

//! The cube, and the words that go with it.

use yew::prelude::*;

use super::net::Net;
use super::picture::Skin;
use super::store::{Store, StoreProps};
use super::view::CubeView;
use crate::app::cube::store::{Action, Cause, News, Setting, Switch};
use crate::app::shared::icons::{self, icon};

/// Above this many turns a second, arrows would only flicker.
const FASTEST_WITH_ARROWS: f32 = 3.0;

#[component]
pub fn Stage(StoreProps { store }: &StoreProps) -> Html {
    let (settings, queue) = (&store.settings, &store.drawing.queue);
    let refusal = store.painting.refusal.as_ref().filter(|_| store.is_painting);
    let suspects = refusal.and_then(|refusal| Some(refusal.diagnosis.as_ref()?.suspects.clone()));
    let skin = skin_for(store, store.picture(), suspects.unwrap_or_default());
    let instruction = store.instruction();
    let is_too_quick = store.is_playing() && settings.turns_per_second() > FASTEST_WITH_ARROWS;
    let arrow = instruction.as_ref().filter(|_| !is_too_quick).map(|now| now.step.into());
    // Only a solution keeps to a slow speed: nobody wants to wait for a muddle or their own turn.
    let turns_per_second = match queue.front().map(|turn| turn.cause) {
        Some(Cause::Muddle | Cause::Hand) => settings.turns_per_second().max(5.0),
        _ => settings.turns_per_second(),
    };
    let toggle_net = store.on(Action::Set(Setting::Switch(Switch::Net, !settings.shows_net)));
    let shows_net = settings.shows_net && !store.is_painting;
    let is_fresh = store.news == News::Ready && store.solution.is_none() && store.job.is_none();
    html! {
        <section class={classes!("stage", shows_net.then_some("has-net"))} aria-label="Stage">
            <CubeView
                skin={skin.clone()} turn={queue.front().copied()} turns_waiting={queue.len().saturating_sub(1)}
                {turns_per_second} is_playing={store.is_playing()} {arrow}
                facing={store.is_painting.then(|| store.painting.face())} pose={store.cubes_entered}
                drags_layers={settings.drags_layers && !store.is_painting} send={&store.send}
            />
            if !store.is_painting {
                <button
                    type="button" class="icon-button net-toggle" aria-label="Flat view" title="Flat view"
                    aria-pressed={settings.shows_net.to_string()} onclick={toggle_net}
                >{icon(icons::NET)}</button>
            }
            if shows_net { <Net {skin} label="All six faces, unfolded" /> }
            <div class="caption">
                <p role="status">{store.status()}</p>
                <p class="instruction" aria-live={if store.is_playing() { "off" } else { "polite" }}>
                    if let Some(instruction) = instruction {
                        <b>{instruction.step.to_string()}</b>{" "}{instruction.words}
                    } else if is_fresh && !store.is_painting {
                        <span class="muted">{"A neural network will find the way back."}</span>
                    }
                </p>
                if !store.is_painting {
                    <p class="help">{format!("Hold it with {}.", store.holding())}</p>
                }
            </div>
        </section>
    }
}

pub fn skin_for(store: &Store, painted: crate::cube::input::Painted, suspects: Vec<usize>) -> Skin {
    Skin {
        painted,
        palette: store.settings.palette,
        shows_marks: store.settings.shows_marks,
        suspects,
    }
}

//! Muddling, solving, and the choice of who solves.

use std::rc::Rc;

use yew::prelude::*;

use super::store::{Store, StoreProps};
use crate::app::cube::service::Method;
use crate::app::cube::store::{Action, Load, Setting, Settings, Switch};
use crate::app::shared::browser::fresh_seed;
use crate::app::shared::widgets::{Alert, Select, Slider};
use crate::cube::networks::Family;
use crate::search::Effort;

const METHODS: [(Method, &str, &str); 2] =
    [(Method::Search, "search", "Search"), (Method::Greedy, "greedy", "Greedy")];
const EFFORTS: [(Effort, &str, &str); 3] = [
    (Effort::Fast, "fast", "Fast"),
    (Effort::Normal, "normal", "Normal"),
    (Effort::Best, "best", "Best"),
];

#[component]
pub fn Warnings(StoreProps { store }: &StoreProps) -> Html {
    html! {
        <>
            if let Some(warning) = &store.warning {
                <Alert message={warning.clone()}>{store.button("", "Dismiss", Action::Warn(None))}</Alert>
            }
            if let Load::Failed(cause) = &store.network.load {
                <Alert message={cause.clone()}>{store.button("", "Retry", Action::RetryNetwork)}</Alert>
            }
        </>
    }
}

#[component]
pub fn ControlPanel(StoreProps { store }: &StoreProps) -> Html {
    let settings = &store.settings;
    let difficulty = match settings.muddle_length() {
        None => "Fully random".into(),
        Some(1) => "1 move".into(),
        Some(length) => format!("{length} moves"),
    };
    let muddle = store.send.reform(|_| Action::Muddle { seed: fresh_seed() });
    let is_busy = store.job.is_some() || store.is_playing();
    let (solve_text, solve) =
        if is_busy { ("Stop", Action::Stop) } else { ("Solve", Action::Solve) };
    html! {
        <section class="card stack controls" aria-label="Controls">
            <div class="main-buttons">
                <button type="button" class="large" onclick={muddle}>{"Muddle"}</button>
                {store.button("large primary", solve_text, solve)}
                {store.button("quiet", "Reset", Action::Reset)}
            </div>
            <div class="pair">
                <Slider
                    id="difficulty" label="Difficulty" min=1 max={Settings::FULLY_RANDOM}
                    value={settings.difficulty} text={difficulty}
                    on_change={store.send.reform(|value| Action::Set(Setting::Difficulty(value)))}
                />
                <Slider
                    id="speed" label="Speed" min=1 max={Settings::SPEEDS.len() as u32}
                    value={settings.speed} text={format!("{} turns/s", settings.turns_per_second())}
                    on_change={store.send.reform(|value| Action::Set(Setting::Speed(value)))}
                />
            </div>
            if let Some(note) = store.family().muddles().note() {
                <p class="help">
                    {note}
                    if settings.muddle_length().is_none() { {" Lower the difficulty to get one."} }
                </p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct SolverProps {
    pub store: Store,
    pub own_networks: Rc<[String]>,
}

#[component]
pub fn SolverPanel(SolverProps { store, own_networks }: &SolverProps) -> Html {
    let settings = &store.settings;
    let mut names: Vec<AttrValue> = Family::ALL.map(|family| family.name().into()).into();
    for name in own_networks.iter().chain([&settings.network]) {
        if !names.iter().any(|listed| listed == name) {
            names.push(name.clone().into());
        }
    }
    let help = match (settings.method, settings.effort) {
        (Method::Greedy, _) => {
            "Takes the network's first choice at every move, with no search. Only lightly mixed cubes come out this way, so lower the difficulty."
        }
        (_, Effort::Fast) => {
            "Follows the network's likeliest moves, and takes one of the first ways found."
        }
        (_, Effort::Normal) => {
            "Follows thousands of the network's likeliest moves at once, to find a short way."
        }
        (_, Effort::Best) => {
            "Searches far wider and for longer, for the shortest way that it can find."
        }
    };
    html! {
        <section class="card stack solver" aria-label="Solving">
            <div class="triple">
                <Select
                    id="network" label="Network" value={settings.network.clone()}
                    options={names.into_iter().map(|name| (name.clone(), name)).collect::<Vec<_>>()}
                    on_change={store.send.reform(Action::ChooseNetwork)}
                />
                {choice(store, "Method", &METHODS, settings.method, Setting::Method, false)}
                {choice(store, "Effort", &EFFORTS, settings.effort, Setting::Effort, settings.method == Method::Greedy)}
            </div>
            <p class="help">{help}</p>
            {store.checkbox("Play a solution as soon as it is found", Switch::PlayAtOnce, settings.plays_at_once)}
        </section>
    }
}

/// A select over each option's setting, value and text.
fn choice<T: Copy + PartialEq>(
    store: &Store,
    label: &'static str,
    options: &'static [(T, &'static str, &'static str)],
    chosen: T,
    setting: fn(T) -> Setting,
    disabled: bool,
) -> Html {
    let value = options.iter().find(|option| option.0 == chosen).map_or("", |option| option.1);
    let on_change = store.send.reform(move |value: String| {
        Action::Set(setting(
            options.iter().find(|option| option.1 == value).map_or(chosen, |o| o.0),
        ))
    });
    let options: Vec<_> =
        options.iter().map(|&(_, value, text)| (value.into(), text.into())).collect();
    html! { <Select id={label.to_lowercase()} {label} {options} {value} {on_change} {disabled} /> }
}

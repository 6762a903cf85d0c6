//! The search under way, and then its solution.

use gloo_timers::future::TimeoutFuture;
use yew::prelude::*;

use super::store::{Store, StoreProps};
use crate::app::cube::store::{Action, Cost, Job, Purpose, Solution};
use crate::app::shared::browser::{address, copy_text};
use crate::app::shared::icons::{self, icon_button};
use crate::app::shared::widgets::with_commas;
use crate::cube::input::twizzle_link;
use crate::cube::{Move, quarter_turns, spell};

#[component]
pub fn SolutionPanel(StoreProps { store }: &StoreProps) -> Html {
    match (&store.job, &store.solution) {
        (Some(job), _) if job.purpose == Purpose::Solve => searching(store, job),
        (_, Some(solution)) => found(store, solution),
        _ => Html::default(),
    }
}

fn searching(store: &Store, job: &Job) -> Html {
    let level = store.trail.last();
    let place =
        level.map(|at| format!("Round {} of {}, depth {}", at.round + 1, at.rounds, at.depth));
    html! {
        <section class="card stack solution" aria-label="Search">
            <div class="field-head"><h2>{"Best so far"}</h2><span>{place}</span></div>
            <div class="working" />
            <p class="best-so-far">{job.best.as_deref().map_or("Nothing yet".into(), spell)}</p>
            {figures(job.best.as_deref(), Some(job.cost))}
            <button type="button" disabled={job.best.is_none()} onclick={store.on(Action::TakeBest)}>
                {"Take this one"}
            </button>
        </section>
    }
}

fn found(store: &Store, solution: &Solution) -> Html {
    let (current, count) = (store.current_move(), solution.moves.len());
    let title = if solution.failure.is_some() { "Attempt" } else { "Solution" };
    let (is_started, is_left) = (solution.step > 0, solution.step < count);
    let (play_text, play_icon, play) = match solution.is_playing {
        true => ("Pause", icons::PAUSE, Action::Stop),
        false => ("Play", icons::PLAY, Action::Play),
    };
    html! {
        <section class="card stack solution" aria-label="Moves">
            <div class="solution-head">
                <h2>{title}</h2>
                <div class="transport">
                    {icon_button("To the start", icons::START, is_started, store.on(Action::GoTo(0)))}
                    {icon_button("Step back", icons::LEFT, is_started, store.on(Action::Back))}
                    {icon_button(play_text, play_icon, true, store.on(play))}
                    {icon_button("Step forward", icons::RIGHT, is_left, store.on(Action::Forward))}
                    {icon_button("To the end", icons::END, is_left, store.on(Action::GoTo(count)))}
                </div>
            </div>
            <ol class="moves" role="list" aria-label={title}>
                for (at, step) in solution.moves.iter().enumerate() {
                    <li
                        class={(at < current.unwrap_or(count)).then_some("is-made")}
                        aria-current={(current == Some(at)).then_some("step")}
                    >{store.button("", step.to_string(), Action::GoTo(at))}</li>
                }
            </ol>
            {figures(Some(&solution.moves), solution.cost)}
            if solution.cost.is_some_and(|cost| cost.nodes == 0) {
                <p class="help">{"This cube was near enough to the end to be looked up. Choose Greedy to see the network do it."}</p>
            }
            if solution.ran_out_of_memory {
                <p class="note">{"There was no memory for a wider search, so this is the best that was found."}</p>
            }
            if solution.failure.is_some() {
                <p class="note">{"These moves do not finish the cube. Choose Search as the method, or a lower difficulty."}</p>
            } else {
                <div class="row sharing">
                    <CopyButton label="Copy moves" text={spell(&solution.moves)} />
                    <CopyButton label="Copy link" />
                    <a class="button quiet" href={twizzle_link(&solution.moves)} target="_blank" rel="noopener noreferrer">
                        {"Open in Twizzle"}
                    </a>
                </div>
            }
        </section>
    }
}

fn figures(moves: Option<&[Move]>, cost: Option<Cost>) -> Html {
    let length =
        |measure: fn(&[Move]) -> usize| moves.map_or("–".into(), |m| measure(m).to_string());
    let mut figures =
        vec![("face turns", length(<[Move]>::len)), ("quarter turns", length(quarter_turns))];
    if let Some(Cost { nodes, millis }) = cost {
        let time = match millis.ceil() as u64 {
            millis @ ..1000 => format!("{millis} ms"),
            millis => format!("{}.{} s", millis / 1000, millis % 1000 / 100),
        };
        figures.extend([("positions", with_commas(nodes)), ("taken", time)]);
    }
    html! {
        <dl class="figures">
            for (name, value) in figures { <div><dt>{name}</dt><dd>{value}</dd></div> }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
struct CopyProps {
    label: &'static str,
    /// Without one, the page's address is copied.
    #[prop_or_default]
    text: Option<AttrValue>,
}

#[component]
fn CopyButton(CopyProps { label, text }: &CopyProps) -> Html {
    let outcome = use_state(|| None);
    let onclick = {
        let (text, outcome) = (text.clone(), outcome.setter());
        move |_| {
            let text = text.clone().unwrap_or_else(|| address::current().into());
            let outcome = outcome.clone();
            wasm_bindgen_futures::spawn_local(async move {
                outcome.set(Some(if copy_text(&text).await { "Copied" } else { "Not allowed" }));
                TimeoutFuture::new(1800).await;
                outcome.set(None);
            });
        }
    };
    html! { <button type="button" class="quiet" aria-live="polite" {onclick}>{outcome.unwrap_or(label)}</button> }
}

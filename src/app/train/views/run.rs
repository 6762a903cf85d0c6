//! The run's buttons, figures and live charts.

use yew::prelude::*;

use super::page::Message;
use super::{alert_in, drawn};
use crate::app::shared::widgets::with_commas;
use crate::app::train::service::{HARDEST, LIVE_CUBES};
use crate::app::train::store::{Action, Part, Phase, Run, State};
use crate::chart::{Axis, Chart, Scale, Series};
use crate::cube::networks::evaluation::{Curve, Score};

const CHART_WIDTH: f64 = 350.0;
const PLOT_HEIGHT: f64 = 150.0;

pub fn view(state: &State, send: &Callback<Message>) -> Html {
    let run = state.run.as_ref();
    let curve = run.and_then(|run| run.curve.as_ref());
    let (share, seconds) = match run {
        Some(run) if run.phase == Phase::Finished => (1.0, run.seconds.into()),
        Some(run) => (run.progress.seconds / f64::from(run.seconds), run.progress.seconds),
        None => (0.0, 0.0),
    };
    let planned = run.map_or(60 * state.form.minutes, |run| run.seconds);
    let progress = run.map(|run| run.progress).filter(|progress| progress.seconds > 0.0);
    let figures = [
        ("Time", Some(format!("{} of {}", clock(seconds as u32), clock(planned)))),
        ("Loss", progress.map(|progress| format!("{:.3}", progress.loss))),
        ("Examples", progress.map(|progress| with_commas(progress.examples))),
        (
            "Examples a second",
            progress.map(|p| with_commas((p.examples as f64 / p.seconds) as u64)),
        ),
    ];
    html! {
        <section class="card stack train-run" aria-label="Training">
            {buttons(state, send)}
            {alert_in(state, Part::Run)}
            <div class="field">
                <p role="status">{status(state)}</p>
                <progress value={share.to_string()} aria-label="Training time spent" />
            </div>
            <dl class="train-figures">
                for (name, figure) in figures {
                    <div><dt>{name}</dt><dd>{figure.unwrap_or_else(|| "–".into())}</dd></div>
                }
            </dl>
            <div class="train-charts">
                <figure>
                    {drawn(&loss_chart(run, planned), CHART_WIDTH, PLOT_HEIGHT)}
                    <figcaption class="help">
                        {"How wrong the network is on examples that it has never seen. Lower is better."}
                    </figcaption>
                </figure>
                <figure>
                    {drawn(&rate_chart(run), CHART_WIDTH, PLOT_HEIGHT)}
                    <figcaption class="help">
                        {format!("{LIVE_CUBES} fresh cubes at each difficulty, solved greedily: the first choice every time, with no search. ")}
                        {curve.and_then(|curve| curve.muddles.note())}
                    </figcaption>
                </figure>
            </div>
            if run.is_some_and(|run| run.is_stalled) {
                <p class="note">
                    {"This network is not learning, even cubes one move from solved. The learning rate may be far too high or too low, or the layers too narrow or too many."}
                </p>
            } else if let Some(score) = run.and_then(|run| run.random) {
                <p class="note">{random_cubes(score)}</p>
            }
        </section>
    }
}

/// A button changes its job rather than vanish, so that the keyboard's focus stays on it.
fn buttons(state: &State, send: &Callback<Message>) -> Html {
    let phase = state.active_run().map(|run| run.phase);
    let (label, action) = match phase {
        None => ("Start training", None),
        Some(Phase::Paused) => ("Resume", Some(Action::Resume)),
        Some(_) => ("Pause", Some(Action::Pause)),
    };
    let on_main = send.reform(move |_| action.clone().map_or(Message::Start, Message::Act));
    let on_stop = send.reform(|_| Message::Act(Action::Stop));
    let name = state.current_network().map(String::from);
    let on_use = name.map(|name| send.reform(move |_| Message::Use(name.clone())));
    html! {
        <div class="row train-buttons">
            <button class="primary large" onclick={on_main} disabled={phase == Some(Phase::Stopping)}>{label}</button>
            <button class="large" onclick={on_stop} disabled={matches!(phase, None | Some(Phase::Stopping))}>{"Stop"}</button>
            <button class="large" disabled={on_use.is_none()} onclick={on_use}>{"Use this network"}</button>
        </div>
    }
}

fn status(state: &State) -> String {
    let Some(Run { name, phase, .. }) = &state.run else {
        return match state.current_network() {
            Some(name) => format!("Your newest network: {name}"),
            None => "Ready to train.".into(),
        };
    };
    match phase {
        Phase::Training => format!("Training {name}. You can use it at any moment."),
        Phase::Paused => format!("Paused {name}."),
        Phase::Stopping => format!("Stopping {name}…"),
        Phase::Stopped => format!("Stopped {name}."),
        Phase::Finished => format!("Finished training {name}."),
        Phase::Failed => format!("Could not finish {name}."),
    }
}

fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn random_cubes(score: Score) -> String {
    let Score { solved, count, .. } = score;
    match score.mean_length() {
        Some(length) => format!(
            "With a short search it has just solved {solved} of {count} fully random cubes, in {length:.1} quarter turns on average."
        ),
        None => {
            format!("With a short search it solved none of {count} fully random cubes, so far.")
        }
    }
}

fn loss_chart(run: Option<&Run>, planned: u32) -> Chart {
    let points = run.map(|run| run.losses.clone()).unwrap_or_default();
    let losses = || points.iter().map(|&(_, loss)| loss);
    let lowest = losses().reduce(f64::min).map_or(0.0, f64::floor);
    let highest = losses().fold(lowest + 1.0, f64::max).ceil();
    let end = points.last().map_or(planned.into(), |&(seconds, _)| seconds.max(10.0));
    Chart {
        title: "Loss over time".into(),
        x: Axis { label: "Seconds of training", range: (0.0, end), scale: Scale::Continuous },
        y: Axis { label: "Loss", range: (lowest, highest), scale: Scale::Continuous },
        series: vec![Series { name: String::new(), points }],
    }
}

fn rate_chart(run: Option<&Run>) -> Chart {
    let curves = run.map_or(&[][..], |run| run.curve.as_slice());
    let mut chart = Chart::solve_rates(
        "Solve rate by difficulty".into(),
        curves.iter().map(Curve::line),
        (1, HARDEST),
    );
    chart.series.iter_mut().for_each(|series| series.name.clear());
    if curves.iter().any(|curve| curve.muddles.note().is_some()) {
        chart.x.label = "Quarter turns in the one-way muddle";
    }
    chart
}

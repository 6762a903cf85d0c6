//! One chart of the shipped networks and the user's own, measured on the spot.

use yew::prelude::*;

use super::page::{MOST_COMPARED, Message};
use super::{alert_in, drawn};
use crate::app::train::service::{COMPARED_CUBES, HARDEST};
use crate::app::train::store::{Comparison, Part, State};
use crate::chart::Chart;
use crate::cube::networks::Family;
use crate::cube::networks::evaluation::Curve;

pub const SHIPPED: [Family; 3] = [Family::Flagship, Family::Classic, Family::Distance];

pub fn view(state: &State, send: &Callback<Message>) -> Html {
    let Comparison { curves, awaited } = &state.comparison;
    let named = |curve: &Curve| Curve { name: state.name_of(&curve.name), ..curve.clone() };
    let curves: &Vec<Curve> = &curves.iter().map(named).collect();
    let chart = Chart::solve_rates(
        "Solve rates compared".into(),
        curves.iter().map(Curve::line),
        (1, HARDEST),
    );
    let onclick = send.reform(|_| Message::Compare);
    html! {
        <section class="card stack train-comparison" aria-labelledby="train-comparison">
            <div class="row train-heading">
                <h2 id="train-comparison">{"How they compare"}</h2>
                <button {onclick} disabled={!awaited.is_empty()}>
                    {if awaited.is_empty() { "Compare networks" } else { "Measuring…" }}
                </button>
            </div>
            <p class="muted">
                {format!("Tries three shipped networks, and up to {MOST_COMPARED} of your newest for the 3×3×3, on {COMPARED_CUBES} cubes at each difficulty: greedily, with no search. ")}
                {curves.iter().find_map(|curve| curve.muddles.note())}
            </p>
            {alert_in(state, Part::Comparison)}
            if !curves.is_empty() {
                <div>{drawn(&chart, 740.0, 220.0)}</div>
                <details><summary>{"The figures"}</summary>{table(curves)}</details>
            }
        </section>
    }
}

fn table(curves: &[Curve]) -> Html {
    html! {
        <div class="train-table" role="region" aria-label="Solve rates" tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{"Solved (%) at difficulty"}</th>
                        for difficulty in 1..=HARDEST { <th scope="col">{difficulty}</th> }
                    </tr>
                </thead>
                <tbody>
                    for curve in curves {
                        <tr>
                            <th scope="row">{curve.label()}</th>
                            for score in &curve.scores { <td>{format!("{:.0}", score.percent())}</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

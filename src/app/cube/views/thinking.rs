//! What the network makes of the cube on the screen, and how the search closed in.

use std::fmt::Write;

use yew::prelude::*;

use super::store::StoreProps;
use crate::app::cube::service::Method;
use crate::app::cube::store::{Action, Setting, Switch};
use crate::app::shared::widgets::with_commas;
use crate::cube::{Move, Turn};
use crate::search::Progress;

/// Hidden units are drawn in this many strengths, one path to each.
const SHADES: usize = 8;
/// A wider layer is shown by its first so many units.
const MOST_UNITS: usize = 1024;

#[component]
pub fn Thinking(StoreProps { store }: &StoreProps) -> Html {
    let is_open = store.settings.shows_thinking;
    let toggle = store.on(Action::Set(Setting::Switch(Switch::Thinking, !is_open)));
    // The costliest chart, and most changes to the store leave it as it is.
    let hidden = use_memo(store.prediction.clone(), |prediction| {
        prediction.as_ref().map(|prediction| activity(&prediction.activity)).unwrap_or_default()
    });
    let next = store.instruction().and_then(|now| now.step.as_face_turn()?.turns().next());
    html! {
        <section class="card stack thinking" aria-label="Thinking">
            <div class="solution-head">
                <h2>{"See it think"}</h2>
                <button type="button" class="quiet" aria-expanded={is_open.to_string()} onclick={toggle}>
                    {if is_open { "Hide" } else { "Show" }}
                </button>
            </div>
            if let Some(prediction) = store.prediction.as_ref().filter(|_| is_open) {
                <div class={classes!("thoughts", store.drawing.is_muddling().then_some("is-stale"))}>
                    {turns(&prediction.turns, next)}
                    {moves_left(&prediction.moves_left)}
                    {(*hidden).clone()}
                    {search(&store.trail, store.method())}
                </div>
            } else if is_open {
                <p class="help">{"The network's view of the cube will appear here."}</p>
            }
        </section>
    }
}

fn figure(title: &'static str, summary: String, body: Html) -> Html {
    html! {
        <figure>
            <figcaption class="field-head"><h3>{title}</h3><span>{summary}</span></figcaption>
            {body}
        </figure>
    }
}

fn percent(share: f32) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

fn likeliest(shares: &[f32]) -> usize {
    (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b])).unwrap_or(0)
}

/// Bars on a scale of 0 to 1, or stretched while all are low.
fn bars(
    name: &'static str,
    shares: &[f32],
    marked: Option<usize>,
    label: impl Fn(usize) -> String,
    label_every: usize,
) -> Html {
    let top = shares.iter().fold(0.25, |top: f32, &share| top.max(share));
    let spoken = shares.iter().enumerate().filter(|(_, share)| **share >= 0.005);
    let spoken: Vec<String> =
        spoken.map(|(at, &share)| format!("{} {}", label(at), percent(share))).collect();
    html! {
        <div class="bars" role="img" aria-label={format!("{name}: {}", spoken.join(", "))}>
            for (at, &share) in shares.iter().enumerate() {
                <div class={(marked == Some(at)).then_some("is-marked")} title={format!("{}: {}", label(at), percent(share))}>
                    <i style={format!("height:{}", percent(share / top))} />
                    <span>{at.is_multiple_of(label_every).then(|| label(at))}</span>
                </div>
            }
        </div>
    }
}

fn turns(shares: &[f32], next: Option<Turn>) -> Html {
    let name = |at: usize| Move::from(Turn::ALL[at]).to_string();
    let best = likeliest(shares);
    let mut summary = format!("{} {}", name(best), percent(shares[best]));
    if let Some(next) = next.map(Turn::index).filter(|&next| next != best) {
        summary += &format!(", plays {} {}", name(next), percent(shares[next]));
    }
    let marked = Some(next.map_or(best, Turn::index));
    figure("Next turn", summary, bars("Chance of each turn", shares, marked, name, 1))
}

fn moves_left(shares: &[f32]) -> Html {
    if shares.is_empty() {
        let body = html! { <p class="empty">{"This network does not judge distance."}</p> };
        return figure("Moves left", String::new(), body);
    }
    let mean: f32 = shares.iter().enumerate().map(|(at, share)| at as f32 * share).sum();
    let body =
        bars("Chance of each distance", shares, Some(likeliest(shares)), |at| at.to_string(), 5);
    figure("Moves left", format!("about {}", mean.round() as u32), body)
}

fn activity(layers: &[Vec<f32>]) -> Html {
    let widest = layers.iter().map(Vec::len).max().unwrap_or(0).min(MOST_UNITS);
    let drawn: usize = layers.iter().map(|layer| layer.len().min(MOST_UNITS)).sum();
    let columns =
        ((drawn as f32 * 4.0).sqrt() as usize).next_power_of_two().clamp(1, widest.max(1));
    let (mut shades, mut top) = (vec![String::new(); SHADES], 0);
    let (mut units, mut active) = (0, 0);
    for layer in layers {
        let strongest = layer.iter().fold(f32::MIN_POSITIVE, |most, &value| most.max(value));
        for (unit, &value) in layer.iter().enumerate() {
            let shade =
                ((value / strongest).max(0.0).sqrt() * (SHADES - 1) as f32).round() as usize;
            (units, active) = (units + 1, active + u64::from(shade > 0));
            if unit < MOST_UNITS {
                let _ = write!(
                    shades[shade],
                    "M{} {}h4v4h-4z",
                    unit % columns * 5,
                    (top + unit / columns) * 5
                );
            }
        }
        top += layer.len().min(MOST_UNITS).div_ceil(columns) + 1;
    }
    let summary = format!("{} of {} units lit", with_commas(active), with_commas(units));
    let body = html! {
        <svg
            class="activity" role="img" aria-label={format!("Hidden activity, a block to a layer: {summary}")}
            viewBox={format!("0 0 {} {}", columns * 5, top.saturating_sub(1) * 5)}
        >
            for (shade, d) in shades.into_iter().enumerate() {
                <path {d} opacity={percent(0.08 + 0.92 * shade as f32 / (SHADES - 1) as f32)} />
            }
        </svg>
    };
    figure(if layers.len() == 1 { "Hidden layer" } else { "Hidden layers" }, summary, body)
}

/// A line for each round: how near the best position at each depth seemed. A network that does not
/// judge distance gets the number of positions instead.
fn search(trail: &[Progress], method: Method) -> Html {
    let Some(last) = trail.last() else {
        let words = match method {
            Method::Search => "A search shows here, depth by depth.",
            Method::Greedy => "A greedy solve makes no search.",
        };
        return figure("Search", String::new(), html! { <p class="empty">{words}</p> });
    };
    let has_distance = trail.iter().any(|level| level.moves_left > 0.0);
    let height =
        |level: &Progress| if has_distance { level.moves_left } else { level.width as f32 };
    let deepest = trail.iter().map(|level| level.depth).max().unwrap_or(0).max(5);
    let highest = trail.iter().map(height).fold(1.0, f32::max).ceil();
    let spot = |level: &Progress| {
        format!(
            "{} {} ",
            24 + 270 * level.depth / deepest,
            72 - (64.0 * height(level) / highest) as u32
        )
    };
    let measure = if has_distance { "moves left" } else { "positions" };
    let widest = trail.iter().map(|level| level.width).max().unwrap_or(0);
    let body = html! {
        <svg
            class="trail" viewBox="0 0 300 90" role="img"
            aria-label={format!("The search, in {measure} by depth: {} at depth {}", height(last) as u32, last.depth)}
        >
            <path class="axes" d="M24 4v68h272" />
            <text x="20" y="12" text-anchor="end">{has_distance.then_some(highest as u32)}</text>
            <text x="30" y="66">{measure}</text>
            <text x="20" y="86" text-anchor="end">{"0"}</text>
            <text x="296" y="86" text-anchor="end">{format!("depth {deepest}")}</text>
            for round in trail.chunk_by(|a, b| a.round == b.round) {
                <polyline class={(round[0].round == last.round).then_some("is-latest")} points={round.iter().map(spot).collect::<String>()} />
            }
            <path class="tip" d={format!("M{}h0", spot(last))} />
        </svg>
    };
    figure(
        "Search",
        format!("round {}, up to {} wide", last.round + 1, with_commas(widest as u64)),
        body,
    )
}

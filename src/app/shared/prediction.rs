//! Pictures of a network at work: its answer as bars, and its layers lit by one cube.

use std::fmt::Write;

use yew::prelude::*;

use super::with_commas;

/// Nodes are drawn in this many strengths, one path to each.
const SHADES: usize = 8;
/// A wider layer is shown by its first so many nodes.
const MOST_NODES: usize = 1024;
/// Of the picture of layers, and of the blocks in it.
const WIDTH: f32 = 340.0;
const BLOCK_HEIGHT: f32 = 84.0;

pub fn percent(share: f32) -> String {
    match (share * 100.0).round() as u32 {
        0 if share > 0.0 => "under 1%".into(),
        whole => format!("{whole}%"),
    }
}

pub fn likeliest(shares: &[f32]) -> usize {
    (0..shares.len()).rev().max_by(|&a, &b| shares[a].total_cmp(&shares[b])).unwrap_or(0)
}

/// The mean of a distribution over 0, 1, 2…
pub fn expected(shares: &[f32]) -> f32 {
    shares.iter().enumerate().map(|(at, share)| at as f32 * share).sum()
}

/// Bars on a scale of 0 to 1, or stretched while all are low.
pub fn bars(
    name: &str,
    shares: &[f32],
    marked: Option<usize>,
    label: impl Fn(usize) -> String,
    label_every: usize,
) -> Html {
    let top = shares.iter().fold(0.25, |top: f32, &share| top.max(share));
    let described = |at: usize| format!("{} {}", label(at), percent(shares[at]));
    let spoken: Vec<String> =
        (0..shares.len()).filter(|&at| shares[at] >= 0.005).map(described).collect();
    let is_crowded = shares.len() / label_every > 12;
    html! {
        <div class={classes!("bars", is_crowded.then_some("is-crowded"))} role="img" aria-label={format!("{name}: {}", spoken.join(", "))}>
            for (at, &share) in shares.iter().enumerate() {
                <div class={(marked == Some(at)).then_some("is-marked")} title={described(at)}>
                    <i style={format!("height:{:.0}%", 100.0 * share / top)} />
                    <span>{at.is_multiple_of(label_every).then(|| label(at))}</span>
                </div>
            }
        </div>
    }
}

/// A block of dots for each layer, from left to right, with its name and size beneath.
pub fn layers(layers: &[(String, &[f32])]) -> Html {
    let pitch = WIDTH / layers.len().max(1) as f32;
    let (mut shades, mut links) = (vec![String::new(); SHADES], String::new());
    let mut last_edge = None;
    let mut spoken = Vec::new();
    for (index, (name, values)) in layers.iter().enumerate() {
        let count = values.len().clamp(1, MOST_NODES);
        let room = (0.7 * pitch).min(90.0);
        let rows = ((count as f32 * BLOCK_HEIGHT / room).sqrt().ceil() as usize).max(count.min(6));
        let rows = rows.min(count);
        let columns = count.div_ceil(rows);
        let cell = (room / columns as f32).min(BLOCK_HEIGHT / rows as f32).min(14.0);
        let (width, height) = (cell * columns as f32, cell * rows as f32);
        let (left, top) =
            (pitch * (index as f32 + 0.5) - width / 2.0, (BLOCK_HEIGHT - height) / 2.0);
        let strongest = values.iter().fold(f32::MIN_POSITIVE, |most, &value| most.max(value));
        let (mut lit, dot) = (0, format!("h{0}v{0}h-{0}z", tenths(0.8 * cell)));
        for (node, &value) in values.iter().take(count).enumerate() {
            let shade =
                ((value / strongest).max(0.0).sqrt() * (SHADES - 1) as f32).round() as usize;
            let (x, y) = (left + cell * (node / rows) as f32, top + cell * (node % rows) as f32);
            let _ = write!(shades[shade], "M{} {}{dot}", tenths(x), tenths(y));
            lit += usize::from(shade > 0);
        }
        let ends = |top: f32, height: f32| [0.1, 0.5, 0.9].map(|share| top + share * height);
        if let Some((right, starts)) = last_edge.replace((left + width, ends(top, height))) {
            for (from, to) in
                starts.into_iter().flat_map(|from| ends(top, height).map(|to| (from, to)))
            {
                let _ = write!(links, "M{right:.1} {from:.1}L{:.1} {to:.1}", left - 1.0);
            }
        }
        spoken.push(format!("{name}, {lit} of {count} lit"));
    }
    html! {
        <svg class="layers" role="img" aria-label={format!("Layers: {}", spoken.join("; "))} viewBox={format!("0 0 {WIDTH} {}", BLOCK_HEIGHT + 32.0)}>
            <path class="links" d={links} />
            for (shade, d) in shades.into_iter().enumerate() {
                <path {d} transform="scale(.1)" opacity={format!("{:.2}", 0.1 + 0.9 * shade as f32 / (SHADES - 1) as f32)} />
            }
            for (index, (name, values)) in layers.iter().enumerate() {
                <text transform={format!("translate({:.1} {})", pitch * (index as f32 + 0.5), BLOCK_HEIGHT + 14.0)} font-size={format!("{:.0}", (pitch / 4.2).min(13.0))}>
                    {name}<tspan x="0" dy="15">{with_commas(values.len() as u64)}</tspan>
                </text>
            }
        </svg>
    }
}

/// Thousands of coordinates change with each move, and whole numbers are far quicker to write.
fn tenths(length: f32) -> i32 {
    (10.0 * length).round() as i32
}

/// Each hidden layer's activity under its name, for `layers`.
pub fn hidden(activity: &[Vec<f32>]) -> Vec<(String, &[f32])> {
    (1..).zip(activity).map(|(number, values)| (format!("Layer {number}"), &values[..])).collect()
}

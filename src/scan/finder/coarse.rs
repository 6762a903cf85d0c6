//! Proposes lattices: tries every place, at many pitches and angles, on a few pixels a cell.

use std::f32::consts::{FRAC_PI_2, LN_2};
use std::ops::Range;

use glam::{Vec2, Vec3A, vec2};

use super::plane::Plane;
use crate::scan::Lattice;

/// Pixels along a cell's side, once resampled.
const CELL: usize = 8;
const ANGLES: usize = 8;
const PITCH_STEP: f32 = 1.14;
const PROPOSALS: usize = 60;
/// The most that one pitch and angle may propose.
const PEAKS: usize = 12;
/// What a side out of the frame counts for: a face may fill the picture.
const UNSEEN_EDGE: f32 = 1.2;
const NO_CELL: f32 = -9.0;

/// The likeliest distinct lattices with a pitch in the range, the best first.
pub fn propose(plane: &Plane, width: usize, pitches: Range<f32>) -> Vec<Lattice> {
    let mut peaks = Vec::new();
    let (mut halved, mut shrinkage) = (None, 1.0);
    let pitches = std::iter::successors(Some(pitches.start), |pitch| Some(pitch * PITCH_STEP))
        .take_while(|&pitch| pitch < pitches.end);
    for pitch in pitches {
        // Samples more than two pixels apart would miss thin lines.
        while pitch / shrinkage > 2.0 * CELL as f32 {
            halved = Some(halved.as_ref().unwrap_or(plane).halved());
            shrinkage *= 2.0;
        }
        for turn in 0..ANGLES {
            let angle = (turn as f32 / ANGLES as f32 - 0.5) * FRAC_PI_2;
            let found = search(halved.as_ref().unwrap_or(plane), width, pitch / shrinkage, angle);
            peaks.extend(found.map(|(score, lattice)| (score, lattice.scaled(shrinkage))));
        }
    }
    peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut distinct: Vec<Lattice> = Vec::new();
    for (_, lattice) in peaks {
        if distinct.len() < PROPOSALS && distinct.iter().all(|kept| kept.distance(&lattice) > 0.3) {
            distinct.push(lattice);
        }
    }
    distinct
}

/// The best few places for a lattice of one pitch and angle, with their scores.
fn search(
    plane: &Plane,
    width: usize,
    pitch: f32,
    angle: f32,
) -> impl Iterator<Item = (f32, Lattice)> + use<> {
    let spacing = pitch / CELL as f32;
    let (across, size) = (Vec2::from_angle(angle), plane.size());
    let extent = vec2(size.dot(across.abs()), size.dot(across.perp().abs()));
    let grid = (extent / spacing).ceil() + CELL as f32;
    let place = move |at: Vec2| size / 2.0 + across.rotate(at - grid / 2.0) * spacing;
    let (columns, rows) = (grid.x as usize, grid.y as usize);
    let mut tones = Vec::with_capacity(columns * rows);
    for row in 0..rows {
        let start = place(vec2(0.0, row as f32));
        let step = across * spacing;
        tones.extend((0..columns).map(|x| plane.at(start + step * x as f32).unwrap_or(Vec3A::NAN)));
    }
    let faces = face_scores(&cell_scores(&tones, columns), columns, width);

    let is_peak = |&i: &usize| {
        let around = || [i - columns, i, i + columns].into_iter().flat_map(|i| i - 1..=i + 1);
        faces[i] > 0.0 && around().all(|j| faces[j] < faces[i] || faces[j] == faces[i] && j >= i)
    };
    let mut peaks: Vec<usize> =
        (columns + 1..faces.len().saturating_sub(columns + 1)).filter(is_peak).collect();
    peaks.retain(|i| i % columns + width * CELL + 2 < columns);
    peaks.sort_by(|&a, &b| faces[b].total_cmp(&faces[a]));
    peaks.into_iter().take(PEAKS).map(move |i| {
        // Each of the two rounds of slack moved the map by a pixel.
        let corner = vec2((i % columns) as f32, (i / columns) as f32) + 2.5;
        let centre = place(corner + (width * CELL) as f32 / 2.0);
        (faces[i], Lattice::square(width, centre, pitch, angle))
    })
}

// The maps below are flat rows of `columns` values. A window that runs off a row's end gives
// nonsense there, which `search` leaves out, and so the loops are plain enough to vectorise.

/// How much each place looks like a cell's top left corner: edges round it, and none inside.
fn cell_scores(tones: &[Vec3A], columns: usize) -> Vec<f32> {
    let edges = |stride: usize| -> Vec<f32> {
        let pairs = tones.iter().zip(&tones[stride..]);
        pairs.map(|(&a, &b)| strength((a - b).abs().element_sum())).collect()
    };
    let (upright, level) = (edges(1), edges(columns));
    let sides = |edges: &[f32], across: usize, along: usize| {
        let seen: Vec<f32> =
            edges.iter().map(|&edge| if edge.is_nan() { UNSEEN_EDGE } else { edge }).collect();
        window(&window(&seen, across, 3, larger), along, 4, |a, b| a + b)
    };
    let (left, top) = (sides(&upright, 1, columns), sides(&level, columns, 1));
    let both: Vec<f32> = upright.iter().zip(&level).map(|(a, b)| a + b).collect();
    let inside = window(&window(&both, 1, 3, |a, b| a + b), columns, 3, |a, b| a + b);

    let parts = [
        (&left, 3 * columns),
        (&left, 3 * columns + CELL),
        (&top, 3),
        (&top, 3 + CELL * columns),
        (&inside, 4 * columns + 4),
    ];
    let [left, right, top, bottom, inside] =
        parts.map(|(map, offset)| map.get(offset..).unwrap_or_default());
    let sides = left.iter().zip(right).zip(top.iter().zip(bottom));
    type Opposite<'a> = (&'a f32, &'a f32);
    let score = |(((&a, &b), (&c, &d)), &inside): ((Opposite, Opposite), &f32)| {
        let weakest = smaller(smaller(a, b), smaller(c, d));
        let score = (0.6 * (a + b + c + d) / 4.0 + 0.4 * weakest) / 4.0 - inside / 18.0;
        if score.is_nan() { NO_CELL } else { score }
    };
    sides.zip(inside).map(score).collect()
}

/// How much each place looks like a face's top left corner.
fn face_scores(cells: &[f32], columns: usize, width: usize) -> Vec<f32> {
    let slack = window(&window(cells, 1, 3, larger), columns, 3, larger);
    let count = slack.len().saturating_sub((width - 1) * CELL * (columns + 1));
    let (mut sums, mut worsts) = (vec![0.0; count], vec![f32::MAX; count]);
    // A centre may bear a logo.
    let plain = (0..width * width).filter(|&cell| 2 * cell + 1 != width * width);
    for cell in plain.clone() {
        let scores = slack.iter().skip(CELL * (cell / width * columns + cell % width));
        for ((sum, worst), &score) in sums.iter_mut().zip(&mut worsts).zip(scores) {
            *sum += score;
            *worst = smaller(*worst, score);
        }
    }
    let share = 0.7 / plain.count() as f32;
    sums.iter().zip(worsts).map(|(sum, worst)| share * sum + 0.3 * worst).collect()
}

/// Folds each value with those that follow it, `stride` apart.
fn window(map: &[f32], stride: usize, length: usize, fold: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    let mut folded = map[..map.len().saturating_sub(stride * (length - 1))].to_vec();
    for step in 1..length {
        let later = map.get(stride * step..).unwrap_or_default();
        folded.iter_mut().zip(later).for_each(|(value, &next)| *value = fold(*value, next));
    }
    folded
}

/// About ln(1 + difference ÷ 0.03), read from the float's own exponent. NaN stays NaN.
fn strength(difference: f32) -> f32 {
    let bits = (1.0 + difference * (1.0 / 0.03)).to_bits() as i32;
    let log2 = bits as f32 / (1 << 23) as f32 - 127.0;
    if difference.is_nan() { difference } else { log2 * LN_2 }
}

// `f32::max` and `min` must look for NaN, which makes them several instructions.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

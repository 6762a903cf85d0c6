//! Scores one lattice closely, and moves it until it fits.

use glam::{Vec2, Vec3A, vec2};

use super::plane::Plane;
use crate::scan::lattice::{Freedom, Lattice};

/// Where a cell's own tone is sampled, in pitches from its centre.
#[rustfmt::skip]
const INSIDE: [Vec2; 13] = [
    vec2(0.0, 0.0),
    vec2(0.13, 0.13), vec2(-0.13, 0.13), vec2(0.13, -0.13), vec2(-0.13, -0.13),
    vec2(0.26, 0.0), vec2(-0.26, 0.0), vec2(0.0, 0.26), vec2(0.0, -0.26),
    vec2(0.23, 0.23), vec2(-0.23, 0.23), vec2(0.23, -0.23), vec2(-0.23, -0.23),
];
const SIDES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// Differences of tone below this are noise.
const NOISE: f32 = 0.015;
const DISTORTION_PRICE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub lattice: Lattice,
    pub score: f32,
    /// The cells' mean score, and the worst.
    cells: f32,
    worst: f32,
    /// How much darker the junctions of cells are than the cells, as a log ratio.
    darkness: f32,
}

struct Cell {
    tone: Vec3A,
    roughness: f32,
    /// How clearly each of `SIDES` stands out from the cell's own roughness.
    sides: [f32; 4],
}

impl Cell {
    /// `None` if most of it is out of the frame.
    fn measure(plane: &Plane, lattice: &Lattice, centre: Vec2, has_logo: bool) -> Option<Cell> {
        let at = |offset: Vec2| plane.at(lattice.project(centre + offset));
        let samples = INSIDE.map(at);
        let count = samples.iter().flatten().count() as f32;
        if count < 8.0 {
            return None;
        }
        let tone = samples.iter().flatten().sum::<Vec3A>() / count;
        let spread = samples.iter().flatten().map(|sample| sample.distance(tone)).sum::<f32>();
        let roughness = if has_logo { (spread / count).min(0.04) } else { spread / count };
        let side = |outwards: Vec2| {
            let (mut weakest, mut is_cut_off) = (f32::MAX, false);
            for along in [-0.2, 0.0, 0.2] {
                let mut contrast = 0.0f32;
                for depth in [0.42, 0.5, 0.58] {
                    match at(outwards * depth + outwards.perp() * along) {
                        Some(sample) => contrast = contrast.max(sample.distance_squared(tone)),
                        None => is_cut_off = true,
                    }
                }
                weakest = weakest.min(contrast);
            }
            let score = clarity(weakest.sqrt(), roughness);
            if is_cut_off { score.max(1.0) } else { score }
        };
        Some(Cell { tone, roughness, sides: SIDES.map(side) })
    }

    fn score(&self) -> f32 {
        self.sides.iter().sum::<f32>() / 4.0
    }
}

/// A log ratio that flattens, so that a few stark edges cannot outweigh many missing ones.
fn clarity(contrast: f32, roughness: f32) -> f32 {
    let ratio = ((contrast + NOISE) / (roughness + NOISE)).ln();
    ratio.min(1.8 + 0.3 * (ratio - 1.8))
}

impl Fit {
    /// `None` if a cell is out of the frame.
    pub fn new(plane: &Plane, lattice: Lattice) -> Option<Fit> {
        let width = lattice.width();
        let rim = width as f32 / 2.0;
        let (mut inner, mut outer, mut worst) = (0.0, 0.0, f32::MAX);
        let mut cells = Vec::with_capacity(width * width);
        for centre in lattice.cells() {
            let has_logo = centre == Vec2::ZERO;
            let cell = Cell::measure(plane, &lattice, centre, has_logo)?;
            for (side, score) in SIDES.into_iter().zip(cell.sides) {
                *(if (centre + side).dot(side) > rim { &mut outer } else { &mut inner }) += score;
            }
            worst = if has_logo { worst } else { worst.min(cell.score()) };
            cells.push(cell);
        }

        let (mut junctions, mut darkness) = (0.0, 0.0);
        for (i, centre) in lattice.cells().enumerate().filter(|(_, c)| c.max_element() < rim - 1.0)
        {
            let tone = plane.at(lattice.project(centre + 0.5))?;
            let around = [i, i + 1, i + width, i + width + 1].map(|i| &cells[i]);
            let each = around.map(|cell| clarity(cell.tone.distance(tone), cell.roughness));
            junctions += each.iter().sum::<f32>() / 4.0;
            let lightness = around.iter().map(|cell| cell.tone.element_sum()).sum::<f32>() / 4.0;
            darkness += (lightness / tone.element_sum()).ln();
        }

        let n = width as f32;
        let junction_count = (n - 1.0) * (n - 1.0);
        let score = inner / (4.0 * n * (n - 1.0))
            + 0.6 * outer / (4.0 * n)
            + 0.6 * worst
            + 0.3 * junctions / junction_count
            - DISTORTION_PRICE * lattice.distortion();
        let cells = (inner + outer) / (4.0 * n * n);
        let fit = Fit { lattice, score, cells, worst, darkness: darkness / junction_count };
        score.is_finite().then_some(fit)
    }

    /// One pass of coordinate descent, by steps of `step` pitches.
    #[must_use]
    pub fn improved(mut self, plane: &Plane, freedoms: &[Freedom], step: f32) -> Fit {
        for &freedom in freedoms {
            for step in [step, -step] {
                let better = |fit: &Fit| {
                    let tried = Fit::new(plane, fit.lattice.nudged(freedom, step));
                    tried.filter(|tried| tried.score > fit.score)
                };
                if let Some(moved) = better(&self) {
                    self = better(&moved).unwrap_or(moved);
                    break;
                }
            }
        }
        self
    }

    /// Four passes over everything that perspective can change, by ever smaller steps.
    #[must_use]
    pub fn polished(self, plane: &Plane) -> Fit {
        let steps = [0.08, 0.056, 0.04, 0.027];
        steps.into_iter().fold(self, |fit, step| fit.improved(plane, &Freedom::ALL, step))
    }

    /// The score, and credit for the dark holes that even a white or stickerless cube has.
    pub fn evidence(&self) -> f32 {
        self.score + 1.5 * self.darkness.clamp(-0.4, 0.4)
    }

    /// Whether chance could have made it: a cell is all but missing, or the fit is weak and has no
    /// dark junctions to speak for it.
    pub fn may_be_clutter(&self) -> bool {
        self.worst < 0.45 || self.score < 3.8 && self.darkness < 0.15
    }

    /// How well the best row just outside the face scores, as a share of the face's own cells.
    /// A wall, a printed grid and a larger cube all carry on.
    pub fn continuation(&self, plane: &Plane) -> f32 {
        let width = self.lattice.width() as f32;
        let row = |outwards: Vec2| {
            let scores = (0..self.lattice.width()).map(|i| {
                let along = i as f32 - (width - 1.0) / 2.0;
                let centre = outwards * (width + 1.0) / 2.0 + outwards.perp() * along;
                let cell = Cell::measure(plane, &self.lattice, centre, false);
                // The side that it shares with the face says nothing about it.
                let own = |cell: Cell| {
                    let sides = SIDES.into_iter().zip(cell.sides);
                    sides.filter(|&(side, _)| side != -outwards).map(|(_, s)| s).sum::<f32>() / 3.0
                };
                cell.map_or(0.0, own)
            });
            scores.sum::<f32>() / width
        };
        SIDES.into_iter().map(row).fold(0.0, f32::max) / self.cells
    }
}

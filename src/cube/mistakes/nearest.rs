//! Ranks the cubes that someone may have been holding when they entered some stickers.

use std::sync::LazyLock;

use super::Cost;
use super::errors::{self, FaceError, are_neighbours, misread};
use super::orbit::{Costs, Orbit, Priced, Scheme};
use crate::cube::geometry::ROTATIONS;
use crate::cube::{Face, Size, Stickers};

/// Cubes that cost this much more than the likeliest are left out: they are 8,000 times rarer.
const MARGIN: Cost = 90;
/// From about ten wrong stickers, a reading's runners-up are not worth listing.
const FAR: Cost = 550;
/// Some face error brings even random stickers about this much nearer to a cube.
const GAIN_BY_CHANCE: Cost = 120;
const KEPT: usize = 256;
/// All that an even size has, or a 3×3×3's that best fit its centres.
const LIKELY_SCHEMES: usize = 30;
const MOST_FACE_ERRORS: usize = 6;
/// Bounds the time taken on stickers that are nowhere near a cube.
const MOST_SCHEMES_TRIED: usize = 12;

/// A cube of real pieces, which may have been put together wrongly.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub stickers: Stickers,
    pub face_errors: Vec<FaceError>,
    /// The stickers that differ from the entry even after the face errors are undone.
    pub misread: Vec<usize>,
    /// The candidates' chances sum to one.
    pub chance: f32,
    cost: Cost,
}

/// The entry with some face errors undone.
struct Reading {
    face_errors: Vec<FaceError>,
    entered: Vec<Option<Face>>,
    costs: Vec<[Cost; 6]>,
}

struct Ranking<'a> {
    size: Size,
    painted: &'a [Option<Face>],
    /// What each colour costs at each sticker, however the entry is read.
    priors: Vec<[Cost; 6]>,
    orbits: Vec<Orbit>,
    limit: Cost,
    found: Vec<Candidate>,
}

/// The likeliest first. `seen` holds the colours that were given at a second look.
pub fn candidates(size: Size, painted: &[Option<Face>], seen: &[Option<Face>]) -> Vec<Candidate> {
    let priors = priors(size, painted, seen);
    let (orbits, limit) = (Orbit::all(size), Cost::MAX / 2);
    let mut ranking = Ranking { size, painted, priors, orbits, limit, found: Vec::new() };
    ranking.consider(vec![vec![]]);
    // Face errors are added one at a time, for as long as each makes the best cube likelier.
    let mut last_cost = Cost::MAX;
    for count in 0..MOST_FACE_ERRORS {
        let best = ranking.found.iter().min_by_key(|candidate| candidate.cost);
        let Some(best) = best.filter(|best| best.face_errors.len() == count) else { break };
        if best.cost > FAR && last_cost - best.cost < GAIN_BY_CHANCE {
            break;
        }
        last_cost = best.cost;
        let with = |error| [&best.face_errors[..], &[error]].concat();
        ranking.consider(FaceError::all(size).into_iter().map(with).collect());
    }
    merged(ranking.found)
}

fn priors(size: Size, painted: &[Option<Face>], seen: &[Option<Face>]) -> Vec<[Cost; 6]> {
    let commonest = |face: &[Option<Face>]| {
        Face::ALL
            .into_iter()
            .max_by_key(|&colour| face.iter().filter(|&&c| c == Some(colour)).count())
    };
    let homes: Vec<Option<Face>> = painted.chunks(size.per_face()).map(commonest).collect();
    let home = |sticker: usize| homes[size.face_of(sticker) as usize];
    let at_home = (0..painted.len()).filter(|&sticker| painted[sticker] == home(sticker)).count();
    let is_nearly_solved = 5 * at_home >= 4 * painted.len();
    let prior = |sticker: usize, colour: Face| {
        let is_denied = seen[sticker].is_some_and(|seen| seen != colour);
        let is_astray = is_nearly_solved && home(sticker) != Some(colour);
        Cost::from(is_denied) * errors::WRONG_ANSWER + Cost::from(is_astray) * errors::OUT_OF_PLACE
    };
    (0..painted.len()).map(|sticker| Face::ALL.map(|colour| prior(sticker, colour))).collect()
}

/// Each way to colour a solved cube, and its cost. Without centres, all ways of holding are one.
fn schemes(size: Size) -> impl Iterator<Item = &'static (Scheme, Cost)> {
    static ALL: LazyLock<Vec<(Scheme, Cost)>> = LazyLock::new(|| {
        let usual: Vec<Scheme> =
            (0..ROTATIONS as u8).map(|turn| Face::ALL.map(|face| face.rotated(turn))).collect();
        let mut all = vec![Face::ALL];
        for last in 1..6 {
            let swapped = |mut scheme: Scheme, other: usize| {
                scheme.swap(other, last);
                scheme
            };
            all = all.iter().flat_map(|&one| (0..=last).map(move |at| swapped(one, at))).collect();
        }
        let cost = |scheme| if usual.contains(&scheme) { 0 } else { errors::UNUSUAL_SCHEME };
        all.into_iter().map(|scheme| (scheme, cost(scheme))).collect()
    });
    ALL.iter().filter(move |([top, right, front, _, left, back], _)| {
        size == Size::THREE || *top == Face::U && right < front.min(left).min(back)
    })
}

fn fixed_centres(size: Size) -> &'static [usize] {
    if size == Size::THREE { size.centres() } else { &[] }
}

impl Ranking<'_> {
    fn reading(&self, face_errors: Vec<FaceError>) -> Reading {
        let place =
            |sticker| face_errors.iter().rfold(sticker, |at, error| error.misplace(self.size, at));
        let entered: Vec<_> = (0..self.painted.len()).map(|at| self.painted[place(at)]).collect();
        let costs = entered.iter().zip(&self.priors).map(|(&entered, prior)| {
            Face::ALL.map(|colour| misread(entered, colour) + prior[colour as usize])
        });
        Reading { face_errors, costs: costs.collect(), entered }
    }

    /// Lists the cubes of each reading and scheme that may come within the limit, best first.
    fn consider(&mut self, face_errors: Vec<Vec<FaceError>>) {
        let readings: Vec<Reading> = face_errors.into_iter().map(|one| self.reading(one)).collect();
        let mut hopes = Vec::new();
        for reading in &readings {
            let errors: Cost = reading.face_errors.iter().map(|error| error.cost()).sum();
            for (scheme, cost) in self.likely_schemes(&reading.costs) {
                let bound = self.orbits.iter().try_fold(errors + cost, |sum, orbit| {
                    orbit.bound(scheme, &reading.costs, sum, self.limit)
                });
                hopes.extend(bound.map(|bound| (bound, reading, scheme, errors + cost)));
            }
        }
        hopes.sort_by_key(|&(bound, ..)| bound);
        for (bound, reading, scheme, cost) in hopes.into_iter().take(MOST_SCHEMES_TRIED) {
            if bound <= self.limit {
                let cubes = self.cubes(reading, scheme, cost);
                self.limit =
                    cubes.iter().fold(self.limit, |limit, cube| limit.min(cube.0 + MARGIN));
                let size = self.size;
                self.found.extend(cubes.into_iter().map(|cube| reading.candidate(size, cube)));
            }
        }
    }

    /// With the cost of their centres.
    fn likely_schemes(&self, costs: &Costs) -> Vec<(&'static Scheme, Cost)> {
        let centres = fixed_centres(self.size);
        let priced = schemes(self.size).map(|(scheme, cost)| {
            let each = centres.iter().zip(scheme).map(|(&at, &colour)| costs[at][colour as usize]);
            (scheme, cost + each.sum::<Cost>())
        });
        let mut priced: Vec<_> = priced.collect();
        if priced.len() > LIKELY_SCHEMES {
            priced.select_nth_unstable_by_key(LIKELY_SCHEMES, |&(_, cost)| cost);
            priced.truncate(LIKELY_SCHEMES);
        }
        priced
    }

    fn cubes(&self, reading: &Reading, scheme: &Scheme, cost: Cost) -> Vec<(Cost, Stickers)> {
        let priced: Vec<Priced> =
            self.orbits.iter().map(|orbit| orbit.priced(scheme, &reading.costs)).collect();
        let least = cost + priced.iter().map(|orbit| orbit.least_cost).sum::<Cost>();
        let is_far = least > FAR;
        if least > self.limit || is_far && least > self.limit - MARGIN {
            return Vec::new();
        }
        // Only a 3×3×3 needs its two orbits to be both even or both odd.
        let parity_cost = if self.size == Size::THREE { errors::SWAPPED_PIECES } else { 0 };
        let margin = if is_far { 0 } else { MARGIN + parity_cost };
        let solved = Stickers::solved(self.size).recoloured(|face| scheme[face as usize]);
        let mut cubes = vec![(least, None, solved)];
        for (orbit, priced) in self.orbits.iter().zip(&priced) {
            let arrangements = priced.arrangements(self.limit - least, margin);
            let mut pairs = Vec::new();
            for arrangement in &arrangements {
                let is_odd = arrangement.is_odd();
                for (cost, was_odd, stickers) in &cubes {
                    let clash = Cost::from(*was_odd == Some(!is_odd)) * parity_cost;
                    pairs.push((
                        cost + arrangement.extra_cost + clash,
                        is_odd,
                        stickers,
                        arrangement,
                    ));
                }
            }
            if pairs.len() > KEPT {
                pairs.select_nth_unstable_by_key(KEPT, |&(cost, ..)| cost);
                pairs.truncate(KEPT);
            }
            let painted = pairs.into_iter().map(|(cost, is_odd, &stickers, arrangement)| {
                let mut stickers = stickers;
                orbit.paint(arrangement, scheme, &mut stickers);
                (cost, Some(is_odd), stickers)
            });
            cubes = painted.collect();
        }
        cubes.into_iter().map(|(cost, _, stickers)| (cost, stickers)).collect()
    }
}

impl Reading {
    /// Swapped neighbours lie on two pieces, so they are found as two errors, and repriced here.
    fn candidate(&self, size: Size, (mut cost, stickers): (Cost, Stickers)) -> Candidate {
        let shows = |entered_at: usize, at: usize| self.entered[entered_at] == Some(stickers[at]);
        let wrong: Vec<usize> = (0..stickers.len()).filter(|&at| !shows(at, at)).collect();
        let mut unpaired = wrong.clone();
        while let Some(a) = unpaired.pop() {
            let is_partner = |&b: &usize| are_neighbours(size, a, b) && shows(a, b) && shows(b, a);
            if let Some(partner) = unpaired.iter().position(is_partner) {
                unpaired.remove(partner);
                cost += errors::NEIGHBOURS_SWAPPED - 2 * misread(self.entered[a], stickers[a]);
            }
        }
        Candidate {
            stickers,
            face_errors: self.face_errors.clone(),
            misread: wrong,
            chance: 0.0,
            cost,
        }
    }
}

/// Keeps each cube's cheapest explanation, and turns costs into chances.
fn merged(mut found: Vec<Candidate>) -> Vec<Candidate> {
    found.sort_by(|a, b| a.stickers[..].cmp(&b.stickers[..]).then(a.cost.cmp(&b.cost)));
    found.dedup_by_key(|candidate| candidate.stickers);
    found.sort_by_key(|candidate| candidate.cost);
    let least = found.first().map_or(0, |best| best.cost);
    found.retain(|candidate| candidate.cost <= least + MARGIN);
    let weight = |cost: Cost| ((least - cost) as f32 / 10.0).exp();
    let total: f32 = found.iter().map(|candidate| weight(candidate.cost)).sum();
    found.iter_mut().for_each(|candidate| candidate.chance = weight(candidate.cost) / total);
    found
}

//! Which view lies on which face, and which way up.

use super::pieces::Orbit;
use super::scheme::{self, Scheme};
use crate::cube::{Face, Size};
use crate::scan::colour::{Costs, cheapest};
use crate::scan::view::cell_before_turns;

/// How many placements are kept, to be solved exactly.
const KEPT: usize = 40;
const NAMINGS: usize = 12;
/// A placement that costs this much more than the best cannot catch up.
const HOPELESS: f32 = 20.0;
/// What it costs to suppose that a cube has other colours than nearly every cube,
const UNUSUAL_SCHEME: f32 = 6.0;
/// and that a face was not held the way that was asked for.
const TURNED_FACE: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub scheme: Scheme,
    /// The view on each face.
    pub views: [usize; 6],
    /// The quarter turns clockwise that make each face's view upright.
    pub turns: [usize; 6],
}

impl Placement {
    /// Where a sticker of the cube is among the views' stickers.
    pub fn source(&self, size: Size, sticker: usize) -> usize {
        let (face, cell) = (sticker / size.per_face(), sticker % size.per_face());
        self.views[face] * size.per_face() + cell_before_turns(size, cell, self.turns[face])
    }

    /// How unlikely this is before any colour is looked at.
    pub fn prior(&self, size: Size) -> f32 {
        let scheme = if self.scheme == Face::ALL { 0.0 } else { UNUSUAL_SCHEME };
        scheme + self.turns.iter().map(|&turns| turn_cost(size, turns)).sum::<f32>()
    }
}

/// The cell of a face's fixed centre. Without one, faces must come in order and upright.
pub fn fixed_centre(size: Size) -> Option<usize> {
    (size.width() % 2 == 1).then_some(size.per_face() / 2)
}

fn turn_cost(size: Size, turns: usize) -> f32 {
    match (turns, fixed_centre(size)) {
        (0, _) => 0.0,
        // Only breaks ties, in favour of someone who did hold the faces upright.
        (_, Some(_)) => 0.02,
        (_, None) => TURNED_FACE,
    }
}

/// The most promising placements, each with a lower bound on its cost, the least first. The
/// bound lets each slot have its cheapest piece. No sticker may have a cost below 0.
pub fn rank(size: Size, costs: &[Costs]) -> Vec<(f32, Placement)> {
    let ways_up = costs.chunks(size.per_face()).map(|view| ways_up(size, view)).collect();
    let mut ranking = Ranking { size, costs, ways_up, kept: Vec::new() };
    let namings = fixed_centre(size).map(|centre| namings(size, centre, costs));
    for scheme in scheme::all() {
        let orbits = Orbit::all(size, scheme);
        let mut start = |cost: f32, views| {
            let placement = Placement { scheme, views, turns: [0; 6] };
            ranking.extend(
                &mut Slot::all(size, &orbits),
                placement,
                0,
                cost + placement.prior(size),
            );
        };
        match &namings {
            Some(namings) => {
                for &(cost, view_of) in namings {
                    start(cost, scheme.map(|colour| view_of[colour as usize]));
                }
            }
            None => start(0.0, [0, 1, 2, 3, 4, 5]),
        }
    }
    ranking.kept
}

/// The cheapest ways to say which view has each colour at its centre.
fn namings(size: Size, centre: usize, costs: &[Costs]) -> Vec<(f32, [usize; 6])> {
    let priced = scheme::orders().into_iter().map(|order| {
        let views = order.map(|view| view as usize);
        let cost = |colour: usize| costs[views[colour] * size.per_face() + centre][colour];
        ((0..6).map(cost).sum(), views)
    });
    let mut namings: Vec<(f32, [usize; 6])> = priced.collect();
    namings.sort_by(|a, b| a.0.total_cmp(&b.0));
    namings.truncate(NAMINGS);
    namings
}

/// How many turns of a view differ: 1, 2 or 4. Those of a plain face would crowd out real rivals.
fn ways_up(size: Size, view: &[Costs]) -> usize {
    let is_clear = |costs: &Costs| costs.iter().filter(|&&cost| cost < 4.0).count() == 1;
    let repeats_after = |turns: &usize| {
        let before = |cell| &view[cell_before_turns(size, cell, *turns)];
        (0..view.len()).all(|i| is_clear(&view[i]) && cheapest(&view[i]) == cheapest(before(i)))
    };
    [1, 2].into_iter().find(repeats_after).unwrap_or(4)
}

/// A slot, and what its cheapest piece costs for each way that its faces have been turned so far.
struct Slot<'a> {
    orbit: &'a Orbit,
    stickers: &'a [usize],
    faces: Vec<usize>,
    least: [Option<f32>; 64],
}

impl Slot<'_> {
    fn all(size: Size, orbits: &[Orbit]) -> Vec<Slot<'_>> {
        let slots = orbits.iter().flat_map(|orbit| orbit.slots.iter().map(move |&s| (orbit, s)));
        let slots = slots.map(|(orbit, stickers)| {
            let faces = stickers.iter().map(|&sticker| size.face_of(sticker) as usize).collect();
            Slot { orbit, stickers, faces, least: [None; 64] }
        });
        slots.collect()
    }

    fn least(&mut self, size: Size, placement: &Placement, costs: &[Costs]) -> f32 {
        let turns = self.faces.iter().fold(0, |key, &face| 4 * key + placement.turns[face]);
        *self.least[turns].get_or_insert_with(|| {
            let prices = self.orbit.prices(self.stickers, |i| &costs[placement.source(size, i)]);
            prices.into_iter().fold(f32::MAX, f32::min)
        })
    }
}

struct Ranking<'a> {
    size: Size,
    costs: &'a [Costs],
    ways_up: Vec<usize>,
    kept: Vec<(f32, Placement)>,
}

impl Ranking<'_> {
    /// Branch and bound over the turns of `face` and of the faces after it.
    fn extend(&mut self, slots: &mut [Slot], mut placement: Placement, face: usize, cost: f32) {
        let best = self.kept.first().map_or(f32::MAX, |best| best.0);
        let worst = self.kept.get(KEPT - 1).map_or(f32::MAX, |worst| worst.0);
        if cost >= worst.min(best + HOPELESS) {
            return;
        }
        if face == 6 {
            let place = self.kept.partition_point(|kept| kept.0 <= cost);
            self.kept.insert(place, (cost, placement));
            self.kept.truncate(KEPT);
            return;
        }
        for turns in 0..self.ways_up[placement.views[face]] {
            placement.turns[face] = turns;
            let completed = slots.iter_mut().filter(|slot| slot.faces.iter().max() == Some(&face));
            let added: f32 =
                completed.map(|slot| slot.least(self.size, &placement, self.costs)).sum();
            self.extend(slots, placement, face + 1, cost + added + turn_cost(self.size, turns));
        }
    }
}

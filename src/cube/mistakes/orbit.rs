//! The cheapest ways to seat one kind of piece, each piece once, given what each colour costs.

use std::collections::BinaryHeap;

use super::assignment::Assignment;
use super::{Cost, errors};
use crate::cube::legality::is_odd;
use crate::cube::{Face, Size, Stickers};

/// How many arrangements of an orbit are listed.
const KEPT: usize = 128;
/// Bounds the time taken on stickers that are nowhere near a cube.
const MOST_NODES: usize = 10_000;
const WIDENING: usize = 32;

/// For each sticker, the cost of its really having each colour.
pub type Costs = [[Cost; 6]];
/// The colour of each face when solved, in URFDLB order.
pub type Scheme = [Face; 6];

/// Slots whose pieces can take each other's places.
pub struct Orbit {
    size: Size,
    slots: Vec<&'static [usize]>,
    /// How many ways a piece can sit in a slot, and the cost of their not summing to zero.
    orientations: usize,
    twist_cost: Cost,
}

/// A piece in a slot. Pieces are numbered by their home slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    piece: u8,
    orientation: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrangement {
    /// Above the orbit's least.
    pub extra_cost: Cost,
    seats: Vec<Seat>,
}

/// One way to fill a slot.
#[derive(Clone, Copy)]
struct Choice {
    extra_cost: Cost,
    /// Any of these pieces, as bits: a 4×4×4's centres come in fours.
    pieces: u32,
    orientation: u8,
}

/// An orbit with its assignment problem solved.
pub struct Priced<'a> {
    orbit: &'a Orbit,
    pub least_cost: Cost,
    /// For each slot, the cheapest first.
    choices: Vec<Vec<Choice>>,
}

impl Orbit {
    /// The corners come first. A 3×3×3's centres never move, and are in none.
    pub fn all(size: Size) -> Vec<Orbit> {
        let orbit =
            |slots, orientations, twist_cost| Orbit { size, slots, orientations, twist_cost };
        let corners = size.corners().iter().map(|slot| &slot[..]).collect();
        let edges = size.edges().iter().map(|slot| &slot[..]).collect();
        let mut all = vec![orbit(corners, 3, errors::TWISTED_CORNER)];
        if size == Size::THREE {
            all.push(orbit(edges, 2, errors::FLIPPED_EDGE));
        } else if size == Size::FOUR {
            all.push(orbit(edges, 1, 0));
            all.push(orbit(size.centres().chunks(1).collect(), 1, 0));
        }
        all
    }

    /// A piece's colours twice over, so that each orientation is a slice.
    fn colours(&self, piece: usize, scheme: &Scheme) -> [Face; 6] {
        let home = self.slots[piece];
        std::array::from_fn(|side| scheme[self.size.face_of(home[side % home.len()]) as usize])
    }

    fn pieces(&self, scheme: &Scheme) -> Vec<[Face; 6]> {
        (0..self.slots.len()).map(|piece| self.colours(piece, scheme)).collect()
    }

    fn cheapest_orientation(&self, slot: &[usize], piece: &[Face; 6], costs: &Costs) -> Cost {
        (0..self.orientations).map(|turn| cost_of(slot, &piece[turn..], costs)).min().unwrap_or(0)
    }

    /// Adds to `cost` what the slots would cost if a piece could be used twice, up to `limit`.
    pub fn bound(&self, scheme: &Scheme, costs: &Costs, cost: Cost, limit: Cost) -> Option<Cost> {
        let pieces = self.pieces(scheme);
        self.slots.iter().try_fold(cost, |sum, slot| {
            let each = pieces.iter().map(|piece| self.cheapest_orientation(slot, piece, costs));
            Some(sum + each.min()?).filter(|&sum| sum <= limit)
        })
    }

    pub fn priced(&self, scheme: &Scheme, costs: &Costs) -> Priced<'_> {
        let pieces = self.pieces(scheme);
        let row =
            |slot| pieces.iter().map(move |piece| self.cheapest_orientation(slot, piece, costs));
        let table: Vec<Vec<Cost>> = self.slots.iter().map(|slot| row(slot).collect()).collect();
        let best = Assignment::cheapest(&table);
        let twins = |piece| {
            (0..pieces.len()).filter(|&other| pieces[other] == piece).map(|other| 1 << other).sum()
        };
        let twins: Vec<u32> = pieces.iter().copied().map(twins).collect();
        let choices = self.slots.iter().enumerate().map(|(at, slot)| {
            let mut choices = Vec::new();
            for piece in
                (0..pieces.len()).filter(|&piece| twins[piece].trailing_zeros() == piece as u32)
            {
                let potential = best.row_potentials[at] + best.column_potentials[piece];
                choices.extend((0..self.orientations).map(|turn| Choice {
                    extra_cost: cost_of(slot, &pieces[piece][turn..], costs) - potential,
                    pieces: twins[piece],
                    orientation: turn as u8,
                }));
            }
            // The optimum comes first, so that even a search that is cut short has it.
            choices.sort_by_key(|one| (one.extra_cost, one.pieces != twins[best.column_of[at]]));
            choices
        });
        Priced { orbit: self, least_cost: best.cost(), choices: choices.collect() }
    }

    pub fn paint(&self, arrangement: &Arrangement, scheme: &Scheme, stickers: &mut Stickers) {
        for (slot, seat) in self.slots.iter().zip(&arrangement.seats) {
            let colours = self.colours(seat.piece.into(), scheme);
            for (&sticker, &colour) in slot.iter().zip(&colours[seat.orientation.into()..]) {
                stickers[sticker] = colour;
            }
        }
    }
}

fn cost_of(slot: &[usize], colours: &[Face], costs: &Costs) -> Cost {
    slot.iter().zip(colours).map(|(&sticker, &colour)| costs[sticker][colour as usize]).sum()
}

impl Arrangement {
    pub fn is_odd(&self) -> bool {
        is_odd(self.seats.iter().map(|seat| seat.piece.into()))
    }
}

impl Priced<'_> {
    /// The cheapest arrangements in order: within `limit` of the least cost, and `margin` of the first.
    pub fn arrangements(&self, limit: Cost, margin: Cost) -> Vec<Arrangement> {
        let all = (1 << self.choices.len()) - 1;
        let (mut limit, mut found) = (limit.min(margin + self.orbit.twist_cost), Vec::new());
        // Widening by steps means that running out of time loses only the dearest.
        for reach in (0..).step_by(WIDENING) {
            let seats = vec![Seat::default(); self.choices.len()];
            let mut listing = Listing {
                priced: self,
                seats,
                limit: limit.min(reach),
                nodes: 0,
                found: BinaryHeap::new(),
            };
            listing.fill(all, all, 0);
            let is_cut_short = listing.nodes > MOST_NODES;
            if !is_cut_short || found.is_empty() {
                found = listing.found.into_sorted_vec();
            }
            limit = found.first().map_or(limit, |first| limit.min(first.extra_cost + margin));
            if is_cut_short || found.len() == KEPT || reach >= limit {
                break;
            }
        }
        let least = found.first().map_or(0, |first| first.extra_cost);
        found.retain(|arrangement| arrangement.extra_cost <= least + margin);
        found
    }
}

/// Branch and bound over the slots.
struct Listing<'a> {
    priced: &'a Priced<'a>,
    seats: Vec<Seat>,
    limit: Cost,
    nodes: usize,
    found: BinaryHeap<Arrangement>,
}

impl Listing<'_> {
    fn fill(&mut self, empty_slots: u32, free_pieces: u32, cost: Cost) {
        self.nodes += 1;
        let choices = &self.priced.choices;
        let open = |slot: usize| choices[slot].iter().filter(|one| one.pieces & free_pieces != 0);
        // The dearest slot is the one that has just lost its piece: filling it next finds dead ends soon.
        let (mut bound, mut dearest) = (cost, None);
        for slot in (0..choices.len()).filter(|slot| empty_slots >> slot & 1 == 1) {
            let least = open(slot).next().map_or(0, |choice| choice.extra_cost);
            bound += least;
            dearest = dearest.max(Some((least, slot)));
        }
        let Some((least, slot)) = dearest else { return self.keep(cost) };
        for choice in open(slot) {
            if bound - least + choice.extra_cost > self.limit || self.nodes > MOST_NODES {
                break;
            }
            let piece = (choice.pieces & free_pieces).trailing_zeros() as u8;
            self.seats[slot] = Seat { piece, orientation: choice.orientation };
            self.fill(empty_slots ^ 1 << slot, free_pieces ^ 1 << piece, cost + choice.extra_cost);
        }
    }

    fn keep(&mut self, cost: Cost) {
        let orbit = self.priced.orbit;
        let twist: usize = self.seats.iter().map(|seat| usize::from(seat.orientation)).sum();
        let extra_cost =
            cost + if twist.is_multiple_of(orbit.orientations) { 0 } else { orbit.twist_cost };
        if extra_cost > self.limit {
            return;
        }
        self.found.push(Arrangement { extra_cost, seats: self.seats.clone() });
        if self.found.len() > KEPT
            && let Some(dearest) = self.found.pop()
        {
            self.limit = self.limit.min(dearest.extra_cost - 1);
        }
    }
}

//! What the reduction network is told about a cube.
//!
//! No fact names a colour, so every way of holding the cube looks alike, and a symmetry of the
//! cube only relabels the inputs.

use std::sync::LazyLock;

use super::state::{EDGES, PLACES, Reduction, places_under};
use crate::cube::geometry::{CORNERS, cross, dot, table};
use crate::cube::legality::is_odd;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size};

const PAIRS: usize = PLACES * (PLACES - 1) / 2;

// Where each kind of input starts.
/// Two centre pieces have the same colour: 36 are active.
const SAME: usize = 0;
/// Two centre pieces have opposite colours: 48.
const OPPOSITE: usize = SAME + PAIRS;
/// Two wings belong together: 12.
const PARTNERS: usize = OPPOSITE + PAIRS;
/// The three centre pieces beside a corner are left-handed, neither or right-handed: 8.
const HANDS: usize = PARTNERS + PAIRS;
/// Whether the wings' permutation is odd.
const WING_PARITY: usize = HANDS + 3 * CORNERS;
/// The length of the longest of the `Cycles`.
const LONGEST_CYCLE: usize = WING_PARITY + 2;
/// How many `Cycles` there are, with whether two edges would end up swapped: no, yes or open.
const CYCLES: usize = LONGEST_CYCLE + EDGES;

pub const INPUTS: usize = CYCLES + 3 * EDGES;
pub const ACTIVE: usize = 36 + 48 + EDGES + CORNERS + 3;

/// A number for each two different places, in either order.
static PAIR: [[u16; PLACES]; PLACES] = table!([0; PLACES]; PLACES, |a| {
    table!(0; PLACES, |b| {
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        (high * high.saturating_sub(1) / 2 + low) as u16
    })
});

/// The centre pieces beside each corner, clockwise.
static BESIDE: LazyLock<[[usize; 3]; CORNERS]> = LazyLock::new(|| {
    let size = Size::FOUR;
    let octant =
        |sticker: usize| (size.face_of(sticker), size.position_of(sticker).map(i8::signum));
    let beside = |sticker| size.centres().iter().position(|&at| octant(at) == octant(sticker));
    size.corners().map(|corner| corner.map(|sticker| beside(sticker).unwrap_or(0)))
});

/// 0, 1 or 2 as three colours are left-handed, neither or right-handed.
static HAND: [[[u8; 6]; 6]; 6] = table!([[0; 6]; 6]; 6, |a| table!([0; 6]; 6, |b| table!(0; 6, |c| {
    (1 + dot(cross(Face::ALL[a].normal(), Face::ALL[b].normal()), Face::ALL[c].normal())) as u8
})));

/// Appends the `ACTIVE` inputs that are 1.
pub fn encode(state: &Reduction, inputs: &mut Vec<u16>) {
    let pair = |kind: usize, a: u8, b: u8| kind as u16 + PAIR[usize::from(a)][usize::from(b)];
    let colours: [[u8; 4]; 6] = places_by_value(&state.centres);
    for [a, b, c, d] in colours {
        inputs.extend(
            [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(a, b)| pair(SAME, a, b)),
        );
    }
    for (near, far) in colours[..3].iter().zip(&colours[3..]) {
        for &a in near {
            inputs.extend(far.map(|b| pair(OPPOSITE, a, b)));
        }
    }
    let edges: [[u8; 2]; EDGES] = places_by_value(&state.wings);
    inputs.extend(edges.map(|[a, b]| pair(PARTNERS, a, b)));
    inputs.extend(BESIDE.iter().enumerate().map(|(corner, beside)| {
        let [a, b, c] = beside.map(|place| usize::from(state.centres[place]));
        (HANDS + 3 * corner) as u16 + u16::from(HAND[a][b][c])
    }));
    let cycles = Cycles::new(state, &edges);
    let swapped = match (cycles.odd_edges, odd_axes(state)) {
        (Some(edges), Some(axes)) => usize::from(edges ^ axes ^ (state.odd_corners == 1)),
        _ => 2,
    };
    let wholes = [
        WING_PARITY + usize::from(state.odd_wings),
        LONGEST_CYCLE + cycles.longest - 1,
        CYCLES + 3 * (cycles.count - 1) + swapped,
    ];
    inputs.extend(wholes.map(|input| input as u16));
}

/// Where a symmetry sends each input.
pub fn inputs_under(symmetry: Symmetry) -> Vec<usize> {
    let centres = places_under(symmetry, 1, Size::FOUR.centres());
    let wings = places_under(symmetry, 2, Size::FOUR.edges().as_flattened());
    let corners = places_under(symmetry, 3, Size::FOUR.corners().as_flattened());
    let mut images: Vec<usize> = (0..INPUTS).collect();
    for (kind, places) in [(SAME, &centres), (OPPOSITE, &centres), (PARTNERS, &wings)] {
        for (a, b) in (0..PLACES).flat_map(|a| (0..a).map(move |b| (a, b))) {
            images[kind + usize::from(PAIR[a][b])] = kind + usize::from(PAIR[places[a]][places[b]]);
        }
    }
    // A mirror reflects the colour scheme too, so a hand stays as it is.
    for input in 0..3 * CORNERS {
        images[HANDS + input] = HANDS + 3 * corners[input / 3] + input % 3;
    }
    images
}

/// The `EACH` places that hold each value.
fn places_by_value<const EACH: usize, const VALUES: usize>(
    values: &[u8; PLACES],
) -> [[u8; EACH]; VALUES] {
    let (mut places, mut counts) = ([[0; EACH]; VALUES], [0; VALUES]);
    for (place, &value) in values.iter().enumerate() {
        let value = usize::from(value);
        places[value][counts[value] % EACH] = place as u8;
        counts[value] += 1;
    }
    places
}

/// Going from a wing to its partner, then to that one's neighbour and so on, leads round a cycle of
/// edges. A paired edge is a cycle of one. Only wide turns change the cycles.
struct Cycles {
    count: usize,
    longest: usize,
    /// The edges' parity once each cycle has been closed. One of even length can close either way.
    odd_edges: Option<bool>,
}

impl Cycles {
    fn new(state: &Reduction, edges: &[[u8; 2]; EDGES]) -> Cycles {
        let (mut count, mut longest, mut is_open) = (0, 0, false);
        let mut closed = [None; EDGES];
        for first in 0..EDGES {
            let (mut place, mut length) = (2 * first, 0usize);
            while closed[place / 2].is_none() {
                let edge = usize::from(state.wings[place]);
                closed[place / 2] = Some(edge);
                let partner = usize::from(edges[edge][0] ^ edges[edge][1]) ^ place;
                (place, length) = (partner ^ 1, length + 1);
            }
            count += usize::from(length > 0);
            longest = longest.max(length);
            is_open |= length > 0 && length.is_multiple_of(2);
        }
        Cycles {
            count,
            longest,
            odd_edges: (!is_open).then(|| is_odd(closed.into_iter().flatten())),
        }
    }
}

/// Whether the centres lean towards an odd permutation of the three axes, if they lean at all.
fn odd_axes(state: &Reduction) -> Option<bool> {
    let mut counts = [[0i32; 3]; 3];
    for (place, &colour) in state.centres.iter().enumerate() {
        counts[place / 4 % 3][usize::from(colour) % 3] += 1;
    }
    let [a, b, c] = counts.map(glam::IVec3::from);
    let determinant = a.cross(b).dot(c);
    (determinant != 0).then_some(determinant < 0)
}

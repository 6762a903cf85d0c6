//! Which stickers make each corner, edge and centre.

use std::sync::LazyLock;

use super::geometry::{CORNERS, SLOT_POSITIONS, Vector, cross, dot};
use super::{Face, Size};

struct Pieces {
    corners: [[usize; 3]; CORNERS],
    edges: Vec<[usize; 2]>,
    centres: Vec<usize>,
}

static PIECES: LazyLock<[Pieces; 3]> = LazyLock::new(|| Size::ALL.map(Pieces::new));

impl Pieces {
    fn new(size: Size) -> Pieces {
        let normal = |sticker: usize| size.face_of(sticker).normal();
        let on_block = |block: Vector| {
            let sides = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
            sides.into_iter().filter_map(|side| size.sticker_at(block, side)).collect::<Vec<_>>()
        };
        let clockwise = |block: Vector| {
            let mut stickers = on_block(block);
            if dot(cross(normal(stickers[0]), normal(stickers[1])), block) > 0 {
                let last = stickers.len() - 1;
                stickers.swap(last - 1, last);
            }
            stickers
        };
        let corners = std::array::from_fn(|slot| {
            let stickers = clockwise(SLOT_POSITIONS[slot].map(|part| part * size.reach()));
            [stickers[0], stickers[1], stickers[2]]
        });
        let mut edges = Vec::new();
        for edge in &SLOT_POSITIONS[CORNERS..] {
            for along in (2 - size.reach()..size.reach()).step_by(2) {
                let block = edge.map(|part| if part == 0 { along } else { part * size.reach() });
                let stickers = clockwise(block);
                edges.push([stickers[0], stickers[1]]);
            }
        }
        let is_alone = |&sticker: &usize| on_block(size.position_of(sticker)).len() == 1;
        Pieces { corners, edges, centres: (0..size.stickers()).filter(is_alone).collect() }
    }
}

#[doc(hidden)]
impl Size {
    /// Each corner's stickers, clockwise from the one on U or D.
    pub fn corners(self) -> &'static [[usize; 3]; CORNERS] {
        &PIECES[self.width() - 2].corners
    }

    /// Each edge piece's stickers. On a 3×3×3 the first is on U or D, or failing that on F or B.
    ///
    /// A 4×4×4's edge has two pieces, called wings, which are listed together. A wing cannot be
    /// flipped in place, and shows its colours in the same order wherever it goes.
    pub fn edges(self) -> &'static [[usize; 2]] {
        &PIECES[self.width() - 2].edges
    }

    /// The stickers that are alone on their piece, face by face.
    pub fn centres(self) -> &'static [usize] {
        &PIECES[self.width() - 2].centres
    }

    /// The corners, then the edge pieces.
    pub fn slots(self) -> impl Iterator<Item = &'static [usize]> + Clone {
        let corners = self.corners().iter().map(|corner| &corner[..]);
        corners.chain(self.edges().iter().map(|edge| &edge[..]))
    }

    /// All the stickers of the piece that carries this one.
    pub fn piece_of(self, sticker: usize) -> &'static [usize] {
        let mut pieces = self.slots().chain(self.centres().chunks(1));
        pieces.find(|piece| piece.contains(&sticker)).unwrap_or_default()
    }
}

//! The sides of the 27 blocks that can be seen, from the back to the front.

use glam::{Quat, Vec2, Vec3};

use super::camera::{EYE, project};
use super::{Camera, Turning, face_axes, normal, point};
use crate::cube::geometry::Vector;
use crate::cube::{Face, Stickers};

/// In view space: above, a little to the left, and near enough to shade a face unevenly.
const LAMP: Vec3 = Vec3::new(-3.0, 7.0, 7.5);

/// One side of one block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// `None` for the black inner sides, which a turn uncovers.
    pub sticker: Option<usize>,
    /// In view space, as are the unit vectors along its edges.
    pub(super) centre: Vec3,
    pub(super) right: Vec3,
    pub(super) down: Vec3,
}

impl Tile {
    fn new(block: Vector, side: Face, to_view: Quat) -> Tile {
        let (right, down) = face_axes(side);
        Tile {
            sticker: Stickers::index_at(block, side),
            centre: to_view * (point(block) + normal(side) / 2.0),
            right: to_view * right,
            down: to_view * down,
        }
    }

    pub(super) fn normal(&self) -> Vec3 {
        self.down.cross(self.right)
    }

    /// The screen position of a point on the tile, whose edges are at -0.5 and 0.5.
    pub(super) fn at(&self, spot: Vec2) -> Vec2 {
        project(self.centre + self.right * spot.x + self.down * spot.y)
    }

    /// A colour as this tile's lighting shows it. Shade stays mild so that colours stay distinct.
    pub fn lit(&self, colour: [u8; 3]) -> [u8; 3] {
        let to_lamp = (LAMP - self.centre).normalize();
        let halfway = (to_lamp + (EYE - self.centre).normalize()).normalize();
        let diffuse = (0.85 + 0.24 * self.normal().dot(to_lamp)).clamp(0.75, 1.0);
        let sheen = 0.16 * self.normal().dot(halfway).max(0.0).powi(10);
        colour.map(|part| (f32::from(part) * diffuse * (1.0 - sheen) + 255.0 * sheen) as u8)
    }
}

/// Every tile that may show, in an order in which none is drawn over a nearer one.
///
/// Sorting tiles by their centres fails during a turn. But the three layers along the turning axis
/// are slabs with planes between them, and so are the rows and blocks within a layer; what lies on
/// the eye's side of a plane cannot be hidden by what lies on the other.
pub fn tiles(camera: Camera, turning: Option<Turning>) -> Vec<Tile> {
    let axis = normal(turning.map_or(Face::U, |turning| turning.face()));
    let level_of = |block: Vector| point(block).dot(axis);
    let turning_at = |block: Vector| turning.filter(|turning| turning.level() == level_of(block));

    let mut blocks: Vec<_> = (0..27)
        .map(|index| {
            let block = [index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1];
            let turn = turning_at(block).map_or(Quat::IDENTITY, |turning| turning.rotation());
            let to_view = camera.orientation * turn;
            let to_eye = to_view.inverse() * EYE - point(block);
            let slab = (camera.orientation * axis).dot(EYE) - level_of(block);
            (slab.abs(), level_of(block), to_eye.abs().element_sum(), block, to_view)
        })
        .collect();
    blocks.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.total_cmp(&a.1)).then(b.2.total_cmp(&a.2)));

    let mut tiles = Vec::new();
    for (.., block, to_view) in blocks {
        for side in Face::ALL {
            let neighbour: Vector = std::array::from_fn(|i| block[i] + side.normal()[i]);
            let is_covered = neighbour.iter().all(|part| part.abs() <= 1)
                && turning_at(neighbour).is_some() == turning_at(block).is_some();
            if !is_covered {
                tiles.push(Tile::new(block, side, to_view));
            }
        }
    }
    tiles.retain(|tile| tile.normal().dot(EYE - tile.centre) > 0.0);
    tiles
}

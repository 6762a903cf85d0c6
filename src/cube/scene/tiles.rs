//! The sides of the blocks that can be seen, from the back to the front.

use glam::{Quat, Vec2, Vec3};

use super::camera::{EYE, project};
use super::{Camera, Turning, block_width, blocks, face_axes, normal, point};
use crate::cube::geometry::{Vector, dot};
use crate::cube::{Face, Size};

/// In view space: above, a little to the left, and near enough to shade a face unevenly.
const LAMP: Vec3 = Vec3::new(-3.0, 7.0, 7.5);

/// How much red, green and blue add to lightness.
const LUMA: Vec3 = Vec3::new(0.3, 0.59, 0.11);

/// One side of one block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// `None` for the black inner sides, which a turn uncovers.
    pub sticker: Option<usize>,
    pub(super) size: Size,
    /// In view space, as are its edges.
    pub(super) centre: Vec3,
    pub(super) right: Vec3,
    pub(super) down: Vec3,
}

impl Tile {
    fn new(size: Size, block: Vector, side: Face, to_view: Quat) -> Tile {
        let ((right, down), width) = (face_axes(side), block_width(size));
        Tile {
            sticker: size.sticker_at(block, side),
            size,
            centre: to_view * (point(block) + normal(side)) * width / 2.0,
            right: to_view * right * width,
            down: to_view * down * width,
        }
    }

    pub(super) fn normal(&self) -> Vec3 {
        self.down.cross(self.right).normalize()
    }

    /// The screen position of a point on the tile, whose edges are at -0.5 and 0.5.
    pub(super) fn at(&self, spot: Vec2) -> Vec2 {
        project(self.centre + self.right * spot.x + self.down * spot.y)
    }

    /// A colour as this tile's lighting shows it. Light colours take little shade, which would make
    /// white grey and yellow olive.
    pub fn lit(&self, colour: [u8; 3]) -> [u8; 3] {
        let to_lamp = (LAMP - self.centre).normalize();
        let halfway = (to_lamp + (EYE - self.centre).normalize()).normalize();
        let lightness = Vec3::from(colour.map(f32::from)).dot(LUMA) / 255.0;
        let shade = (0.15 - 0.24 * self.normal().dot(to_lamp)).clamp(0.0, 0.2);
        let diffuse = 1.0 - shade * (1.0 - lightness).clamp(0.25, 0.8);
        let sheen = 0.14 * self.normal().dot(halfway).max(0.0).powi(10);
        colour.map(|part| (f32::from(part) * diffuse * (1.0 - sheen) + 255.0 * sheen) as u8)
    }
}

/// Every tile that may show, in an order in which none is drawn over a nearer one.
///
/// Sorting tiles by their centres fails during a turn. But the layers along the turning axis
/// are slabs with planes between them, and so are the rows and blocks within a layer; what lies on
/// the eye's side of a plane cannot be hidden by what lies on the other.
pub fn tiles(size: Size, camera: Camera, turning: Option<Turning>) -> Vec<Tile> {
    let axis = turning.map_or(Face::U, |turning| turning.step.face).normal();
    let turning_at = |block: Vector| turning.filter(|turning| turning.step.carries(size, block));

    let mut blocks: Vec<_> = blocks(size)
        .map(|block| {
            let turn = turning_at(block).map_or(Quat::IDENTITY, |turning| turning.rotation());
            let (to_view, centre) =
                (camera.orientation * turn, point(block) * block_width(size) / 2.0);
            let to_eye = to_view.inverse() * EYE - centre;
            let slab = (camera.eye() - centre).dot(point(axis));
            (slab.abs(), dot(block, axis), to_eye.abs().element_sum(), block, to_view)
        })
        .collect();
    blocks.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)).then(b.2.total_cmp(&a.2)));

    let mut tiles = Vec::new();
    for (.., block, to_view) in blocks {
        for side in Face::ALL {
            let neighbour: Vector = std::array::from_fn(|i| block[i] + 2 * side.normal()[i]);
            let is_covered = neighbour.iter().all(|part| part.abs() <= size.reach())
                && turning_at(neighbour).is_some() == turning_at(block).is_some();
            if !is_covered {
                tiles.push(Tile::new(size, block, side, to_view));
            }
        }
    }
    tiles.retain(|tile| tile.normal().dot(EYE - tile.centre) > 0.0);
    tiles
}

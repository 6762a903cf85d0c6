//! The cube in three dimensions, from 27 blocks to flat outlines in the order they are drawn.
//!
//! Blocks are one unit wide. On the screen X points right and Y down, and the cube stays within
//! -1 to 1 at every angle.

mod arrow;
mod camera;
mod gesture;
mod outline;
mod tiles;
mod twist;

pub use arrow::arrows;
pub use camera::{Axis, Camera};
pub use gesture::Grip;
pub use outline::{PATH_UNITS, mark};
pub use tiles::{Tile, tiles};
pub use twist::{Turning, ease};

use glam::Vec3;

use crate::cube::Face;
use crate::cube::geometry::Vector;

fn point(vector: Vector) -> Vec3 {
    Vec3::from_array(vector.map(f32::from))
}

fn normal(face: Face) -> Vec3 {
    point(face.normal())
}

/// The face that points most nearly in a direction.
fn face_towards(direction: Vec3) -> Face {
    let alignment = |face: Face| normal(face).dot(direction);
    let nearer = |best, face| if alignment(face) > alignment(best) { face } else { best };
    Face::ALL.into_iter().fold(Face::U, nearer)
}

/// The directions that are right and down on a face of the unfolded cube.
fn face_axes(face: Face) -> (Vec3, Vec3) {
    let down = match face {
        Face::U => Vec3::Z,
        Face::D => Vec3::NEG_Z,
        _ => Vec3::NEG_Y,
    };
    (normal(face).cross(down), down)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

//! Arrows that show which way a layer is to go.

use glam::{Vec2, Vec3, vec2};

use super::camera::project;
use super::outline::polygon;
use super::{Camera, HALF_WIDTH, Turning, block_width, level, normal};
use crate::cube::{Amount, Face, Size};

/// The cosine below which a face is too foreshortened to carry an arrow.
const READABLE: f32 = 0.15;
/// The radius of the arrow that goes round a face.
const RING: f32 = 1.02;

/// Path data for a move's arrows, which lie on the blocks that turn and on no others.
///
/// A face that shows gets an arrow round it. Where that is hidden or does not tell which layers
/// turn, each of them gets one along its side. A move that cannot be seen gets none: see
/// `Camera::showing`. A half turn's arrows have two heads.
pub fn arrows(size: Size, camera: Camera, turning: Turning) -> Vec<String> {
    let to_view = camera.orientation * turning.rotation();
    let on_screen =
        |outline: Vec<Vec3>| polygon(outline.into_iter().map(|at| project(to_view * at)));
    outlines(size, camera, turning).into_iter().map(on_screen).collect()
}

/// The arrows in the cube's space, before the turn.
pub(super) fn outlines(size: Size, camera: Camera, turning: Turning) -> Vec<Vec<Vec3>> {
    let step = turning.step;
    let axis = normal(step.face);
    let spin = if step.amount == Amount::Anticlockwise { axis } else { -axis };
    let mut outlines = Vec::new();

    if step.first == 0 && camera.squareness(step.face) > READABLE {
        // Over the top of the face, where clockwise is to the right.
        let top = (camera.orientation.inverse() * Vec3::Y).reject_from(axis).normalize();
        let bent = |spot: Vec2| {
            let around = Vec2::from_angle(spot.x / RING) * (RING + spot.y);
            axis * HALF_WIDTH + top * around.x + spin.cross(top) * around.y
        };
        let length = if step.amount == Amount::Half { 4.9 } else { 3.7 };
        outlines.push(shape(step.amount, length).map(bent).collect());
        if step.last == 0 {
            return outlines;
        }
    }

    let turned = Camera { orientation: camera.orientation * turning.rotation() };
    let sides = Face::ALL.into_iter().filter(|&side| normal(side).dot(axis) == 0.0);
    let best = sides.max_by(|&a, &b| turned.squareness(a).total_cmp(&turned.squareness(b)));
    let readable = best.filter(|&side| turned.squareness(side) > READABLE);
    if let Some(side) = readable.filter(|_| !may_be_hidden(size, camera, turning)).map(normal) {
        let scale = block_width(size).min(1.0);
        for layer in step.first..=step.last.min(size.reach() as u8) {
            let middle = side * HALF_WIDTH + axis * level(size, layer);
            let laid = |spot: Vec2| middle + (spin.cross(side) * spot.x + axis * spot.y) * scale;
            outlines.push(shape(step.amount, 2.5 / scale).map(laid).collect());
        }
    }
    outlines
}

/// Once a turn has begun, the corners of any still layers on the eye's side stand in the way.
fn may_be_hidden(size: Size, camera: Camera, Turning { step, progress }: Turning) -> bool {
    let (eye, half) = (camera.eye().dot(normal(step.face)), block_width(size) / 2.0);
    let from_the_face = step.first > 0 && eye > level(size, step.first) + half;
    let from_behind = step.last < size.reach() as u8 && eye < level(size, step.last) - half;
    progress > 0.0 && (from_the_face || from_behind)
}

/// An arrow that points along X, with its middle at the origin. Its shaft can be bent.
fn shape(amount: Amount, length: f32) -> impl Iterator<Item = Vec2> {
    const SHAFT: f32 = 0.135;
    const BARB: f32 = 0.4;
    let (tail, tip) = (-length / 2.0, length / 2.0);
    let heads: &[f32] =
        if amount == Amount::Half { &[tip - 1.15, tip - 0.62] } else { &[tip - 0.62] };
    let shaft = (0..20).map(|step| vec2(tail + (heads[0] - tail) * step as f32 / 20.0, SHAFT));
    let barbs = heads.iter().flat_map(|&base| [vec2(base, SHAFT), vec2(base, BARB)]);
    let edge: Vec<Vec2> = shaft.chain(barbs).collect();
    let other_edge: Vec<Vec2> = edge.iter().rev().map(|spot| vec2(spot.x, -spot.y)).collect();
    edge.into_iter().chain([vec2(tip, 0.0)]).chain(other_edge)
}

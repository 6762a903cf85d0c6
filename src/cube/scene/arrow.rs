//! Arrows that show which way a layer is to go.

use glam::{Vec2, Vec3, vec2};

use super::camera::{EYE, project};
use super::outline::polygon;
use super::{Camera, Turning, normal};
use crate::cube::{Amount, Face};

/// The cosine below which a side is too foreshortened to carry an arrow.
const READABLE: f32 = 0.15;

/// Path data for an arrow along each side of the layer that shows, or, when it is seen end on, for
/// one around the nearer face. A half turn's arrows have two heads.
pub fn arrows(camera: Camera, turning: Turning) -> Vec<String> {
    let to_view = camera.orientation * turning.rotation();
    let (axis, amount) = (normal(turning.face()), turning.step.amount);
    let spin = if amount == Amount::Anticlockwise { axis } else { -axis };
    let draw = |place: &dyn Fn(Vec2) -> Vec3| {
        polygon(shape(amount).into_iter().map(|spot| project(to_view * place(spot))))
    };

    let eye = to_view.inverse() * EYE;
    let along_sides: Vec<String> = Face::ALL
        .into_iter()
        .map(normal)
        .filter(|side| side.dot(axis) == 0.0)
        .map(|side| (side, side * 1.5 + axis * turning.level()))
        .filter(|(side, middle)| side.dot((eye - *middle).normalize()) > READABLE)
        .map(|(side, middle)| draw(&|spot| middle + spin.cross(side) * spot.x + axis * spot.y))
        .collect();
    if !along_sides.is_empty() {
        return along_sides;
    }
    let (middle, spoke) = (axis * 1.5 * axis.dot(eye).signum(), axis.any_orthonormal_vector());
    vec![draw(&|spot| {
        let around = Vec2::from_angle(spot.x * 1.3) * (1.0 + spot.y);
        middle + spoke * around.x + spin.cross(spoke) * around.y
    })]
}

/// An arrow that points along X. Its shaft has enough points to be bent.
fn shape(amount: Amount) -> Vec<Vec2> {
    let heads: &[f32] = if amount == Amount::Half { &[0.3, 0.7] } else { &[0.7] };
    let shaft = (0..12).map(|step| vec2(-1.2 + (heads[0] + 1.2) * step as f32 / 12.0, 0.11));
    let barbs = heads.iter().flat_map(|&base| [vec2(base, 0.11), vec2(base, 0.35)]);
    let edge: Vec<Vec2> = shaft.chain(barbs).collect();
    let other_edge = edge.iter().rev().map(|spot| vec2(spot.x, -spot.y));
    edge.iter().copied().chain([vec2(1.27, 0.0)]).chain(other_edge).collect()
}

//! Turning a layer by dragging one of its stickers.

use glam::{Vec2, Vec3};

use super::camera::{EYE, project, sight_line};
use super::{Camera, face_towards, normal};
use crate::cube::{Amount, Face, LayerMove};

/// How far across the screen a finger goes before its direction counts.
const LEAST_DRAG: f32 = 0.07;

/// A finger on a sticker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    camera: Camera,
    face: Face,
    /// In the cube's space.
    spot: Vec3,
}

impl Grip {
    /// `None` if this point of the screen is off the cube.
    pub fn at(camera: Camera, point: Vec2) -> Option<Grip> {
        let to_cube = camera.orientation.inverse();
        let (eye, sight) = (to_cube * EYE, to_cube * sight_line(point));
        Face::ALL.into_iter().find_map(|face| {
            let height = normal(face).dot(eye) - 1.5;
            let spot = eye - sight * height / normal(face).dot(sight);
            let is_hit = height > 0.0 && spot.abs().cmple(Vec3::splat(1.501)).all();
            is_hit.then_some(Grip { camera, face, spot })
        })
    }

    /// The twist that carries the sticker towards a point, once that is far enough away to tell.
    pub fn move_towards(&self, point: Vec2) -> Option<LayerMove> {
        let on_screen = |spot: Vec3| project(self.camera.orientation * spot);
        let drag = point - on_screen(self.spot);
        let agreement = |way: &Vec3| {
            (on_screen(self.spot + *way * 0.1) - on_screen(self.spot)).normalize_or_zero().dot(drag)
        };
        let way = Face::ALL
            .map(normal)
            .into_iter()
            .filter(|way| way.dot(normal(self.face)) == 0.0)
            .max_by(|a, b| agreement(a).total_cmp(&agreement(b)))
            .filter(|_| drag.length() >= LEAST_DRAG)?;

        let clockwise_for = face_towards(way.cross(normal(self.face)));
        let level = self.spot.dot(normal(clockwise_for));
        Some(match level < -0.5 {
            true => LayerMove::slice(clockwise_for.opposite(), 0, Amount::Anticlockwise),
            false => LayerMove::slice(clockwise_for, u8::from(level <= 0.5), Amount::Clockwise),
        })
    }
}

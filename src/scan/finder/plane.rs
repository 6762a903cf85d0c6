//! A picture as the finder sees it: evenly exposed, with the shadows opened up.

use glam::{Vec2, Vec3A, vec2};

use crate::scan::Picture;

pub struct Plane {
    width: usize,
    height: usize,
    tones: Vec<Vec3A>,
}

impl Plane {
    pub fn new(picture: &Picture) -> Plane {
        // The floor keeps a black frame's noise from being stretched into edges.
        let white = f32::from(picture.highlight().max(32));
        let curve: [f32; 256] = std::array::from_fn(|value| (value as f32 / white + 0.03).sqrt());
        let tone = |pixel: &[u8; 3]| Vec3A::from(pixel.map(|value| curve[usize::from(value)]));
        let tones = picture.pixels().iter().map(tone).collect();
        Plane { width: picture.width(), height: picture.height(), tones }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// The tone at a point, blended from the four pixels round it. `None` outside the frame.
    #[inline]
    pub fn at(&self, point: Vec2) -> Option<Vec3A> {
        let Vec2 { x, y } = point - 0.5;
        let last = self.size() - 1.0;
        if !(x >= 0.0 && y >= 0.0 && x < last.x && y < last.y) {
            return None;
        }
        let (column, row) = (x as u32, y as u32);
        let (right, down) = (x - column as f32, y - row as f32);
        let first = row as usize * self.width + column as usize;
        let blend = |at: usize| self.tones[at].lerp(self.tones[at + 1], right);
        Some(blend(first).lerp(blend(first + self.width), down))
    }

    /// Half as wide and high.
    pub fn halved(&self) -> Plane {
        let (width, height) = (self.width / 2, self.height / 2);
        let mean = |i: usize| {
            let first = i / width * 2 * self.width + i % width * 2;
            let pair = |at: usize| self.tones[at] + self.tones[at + 1];
            (pair(first) + pair(first + self.width)) / 4.0
        };
        Plane { width, height, tones: (0..width * height).map(mean).collect() }
    }
}

//! One frame of the cube as SVG.

use yew::prelude::*;

use crate::app::cube::store::Palette;
use crate::cube::input::Painted;
use crate::cube::scene::{Camera, Tile, Turning, arrows, tiles};
use crate::cube::{Face, Size};

const PLASTIC: [u8; 3] = [24, 25, 29];
const UNPAINTED: [u8; 3] = [112, 116, 126];

/// The stickers and how they look.
#[derive(Clone, PartialEq)]
pub struct Skin {
    pub painted: Painted,
    pub palette: Palette,
    pub shows_marks: bool,
    /// Stickers to ring.
    pub suspects: Vec<usize>,
}

impl Skin {
    /// Each sticker named after the face whose centre has its colour, or `-`.
    pub fn state(&self) -> String {
        let name = |colour: &Option<Face>| {
            let has_it =
                |&face: &Face| colour.is_some() && self.painted[face as usize * 9 + 4] == *colour;
            Face::ALL.into_iter().find(has_it).map_or('-', Face::letter)
        };
        self.painted.iter().map(name).collect()
    }

    pub fn draw(&self, camera: Camera, turning: Option<Turning>, arrow: Option<Turning>) -> Html {
        // Unkeyed, so that a new depth order rewrites attributes and moves no node.
        let mut paths = Vec::with_capacity(200);
        for tile in tiles(Size::THREE, camera, turning) {
            self.draw_tile(&tile, &mut paths);
        }
        let arrows = arrow.map(|arrow| arrows(Size::THREE, camera, arrow)).unwrap_or_default();
        html! {
            <>
                <g>{for paths}</g>
                <g class="arrows">for d in arrows { <path {d} /> }</g>
            </>
        }
    }

    fn draw_tile(&self, tile: &Tile, paths: &mut Vec<Html>) {
        let mut draw = |class: Option<&'static str>, d: String, fill: Option<AttrValue>| {
            paths.push(html! { <path {class} {d} {fill} /> });
        };
        let lit = |colour| Some(Palette::to_hex(tile.lit(colour)).into());
        draw(Some("block"), tile.square(), lit(PLASTIC));
        let Some(sticker) = tile.sticker else { return };
        let colour = self.painted[sticker];
        let rgb = colour.map_or(UNPAINTED, |colour| self.palette.0[colour as usize]);
        draw(
            self.suspects.contains(&sticker).then_some("suspect"),
            tile.sticker_outline(),
            lit(rgb),
        );
        if let Some(colour) = colour.filter(|_| self.shows_marks) {
            draw(Some("mark"), tile.mark(colour), Some(self.palette.ink(colour).into()));
        }
    }
}

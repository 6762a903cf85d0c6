//! All six faces, unfolded.

use yew::prelude::*;

use super::picture::Skin;
use crate::app::cube::store::{Painting, Palette};
use crate::cube::scene::{PATH_UNITS, mark};
use crate::cube::{Face, Stickers};

/// A sticker's pitch and the gap between faces, in the picture's units.
const PITCH: i32 = 20;
const GAP: i32 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub skin: Skin,
    pub label: &'static str,
}

#[component]
pub fn Net(Props { skin, label }: &Props) -> Html {
    let corner = |sticker: usize| {
        let (column, row) = Painting::place_of(sticker);
        [column, row].map(|at| i32::from(at) * PITCH + i32::from(at / 3) * GAP)
    };
    let square = |[x, y]: [i32; 2],
                  inset: i32,
                  size: i32,
                  class: Option<&'static str>,
                  fill: Option<String>| {
        let side = (size - 2 * inset).to_string();
        html! {
            <rect
                x={(x + inset).to_string()} y={(y + inset).to_string()} width={side.clone()} height={side}
                rx={(3 - inset / 2).to_string()} {class} {fill}
            />
        }
    };
    let sticker = |at: usize| {
        let (colour, [x, y]) = (skin.painted[at], corner(at));
        let fill = colour.map_or("#70747e".into(), |colour| skin.palette.fill(colour));
        let scale = PITCH as f32 / PATH_UNITS;
        html! {
            <>
                {square([x, y], 1, PITCH, None, Some(fill))}
                if let Some(colour) = colour.filter(|_| skin.shows_marks) {
                    <path
                        class="mark" d={mark(colour)} fill={skin.palette.ink(colour)}
                        transform={format!("translate({} {}) scale({scale})", x + PITCH / 2, y + PITCH / 2)}
                    />
                }
            </>
        }
    };
    html! {
        <svg class="net" role="img" aria-label={*label} viewBox="-4 -4 266 200">
            for face in Face::ALL { {square(corner(face as usize * 9), -1, 3 * PITCH, Some("plastic"), None)} }
            {for (0..Stickers::COUNT).map(sticker)}
            for &at in &skin.suspects {
                <g class="suspect">
                    {square(corner(at), 2, PITCH, Some("outer"), None)}
                    {square(corner(at), 2, PITCH, None, None)}
                </g>
            }
        </svg>
    }
}

/// A colour's mark, to fill a square button.
pub fn mark_icon(palette: &Palette, colour: Face) -> Html {
    let half = PATH_UNITS / 2.0;
    html! {
        <svg viewBox={format!("-{half} -{half} {PATH_UNITS} {PATH_UNITS}")} aria-hidden="true">
            <path class="mark" d={mark(colour)} fill={palette.ink(colour)} />
        </svg>
    }
}

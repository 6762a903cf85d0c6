//! The grid, its keypad, and the details of the cell under the pointer or in focus.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement};
use yew::prelude::*;

use super::{Store, send};
use crate::app::shared::browser::document;
use crate::app::sudoku::store::{Action, Cell, Role};
use crate::sudoku::{Size, symbol};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub selected: Option<usize>,
    pub on_select: Callback<usize>,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let Props { store, selected, on_select } = props;
    let (size, cells, selected) = (store.puzzle().size(), store.cells(), *selected);
    let side = size.side();
    let hovered = use_state_eq(|| None);
    let inspected = hovered.filter(|&cell| cell < cells.len()).or(selected);

    let onkeydown = {
        let (dispatcher, hovered) = (store.dispatcher(), hovered.setter());
        move |event: KeyboardEvent| {
            let Some(cell) = cell_of(&event) else { return };
            let (key, is_command) =
                (event.key(), event.ctrl_key() || event.meta_key() || event.alt_key());
            match (is_command, moved(size, cell, &key), typed(&key)) {
                (true, ..) if key == "z" => dispatcher.dispatch(Action::Undo),
                (false, Some(next), _) => focus(next),
                (false, _, Some(digit)) => dispatcher.dispatch(Action::Type { cell, digit }),
                _ => return,
            }
            hovered.set(None);
            event.prevent_default();
        }
    };
    let onpaste = send(store, |event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        Action::Paste(data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default())
    });
    let onfocusin = {
        let on_select = on_select.clone();
        move |event: FocusEvent| cell_of(&event).into_iter().for_each(|cell| on_select.emit(cell))
    };
    let hover = hovered.setter();
    let onpointerover = move |event: PointerEvent| {
        hover.set(cell_of(&event).filter(|_| event.pointer_type() == "mouse"))
    };
    let onpointerleave = move |_| hovered.set(None);

    let draw = |at: usize| {
        let (cell, width) = (&cells[at], size.box_side());
        let class = classes!(
            format!("{:?}", cell.role).to_lowercase(),
            cell.clashes.then_some("clashes"),
            inspected
                .is_some_and(|other| other != at && size.shared_unit(at, other).is_some())
                .then_some("neighbour"),
            (at % side).is_multiple_of(width).then_some("box-left"),
            (at / side).is_multiple_of(width).then_some("box-top"),
        );
        html! {
            <div
                role="gridcell" id={format!("{ID}{at}")} {class} aria-label={described(size, at, cell)}
                aria-selected={(selected == Some(at)).to_string()} aria-invalid={cell.clashes.then_some("true")}
                tabindex={if selected.unwrap_or(0) == at { "0" } else { "-1" }}
                style={cell.confidence.map(|percent| format!("--confidence:{}", f32::from(percent) / 100.0))}
            >
                if inspected == Some(at) && cell.role == Role::Blank && size != Size::Sixteen {
                    <small>{cell.candidates.iter().map(|&(digit, _)| symbol(digit)).collect::<String>()}</small>
                } else if cell.digit != 0 {
                    {symbol(cell.digit)}
                }
            </div>
        }
    };
    let key = |digit: u8| {
        let cell = selected.unwrap_or(0);
        let (text, label) = if digit == 0 {
            ('⌫', "Erase".into())
        } else {
            (symbol(digit), format!("Write {}", symbol(digit)))
        };
        let onclick = send(store, move |_| Action::Type { cell, digit });
        html! { <button aria-label={label} disabled={selected.is_none()} tabindex="-1" {onclick}>{text}</button> }
    };
    html! {
        <div class="sudoku-board" style={format!("--side:{side}")}>
            <div
                role="grid" aria-label="Sudoku" aria-describedby="sudoku-keys" data-grid={store.shown().to_string()}
                {onkeydown} {onpaste} {onfocusin} {onpointerover} {onpointerleave}
            >
                for row in 0..side {
                    <div role="row" key={side * side + row}>{for (row * side..(row + 1) * side).map(draw)}</div>
                }
            </div>
            <p id="sudoku-keys" class="visually-hidden">{"Arrow keys move. A digit fills the cell, and Delete clears it."}</p>
            // A key leaves the focus in the grid, so that typing can go on.
            <div class="keypad" role="group" aria-label="Digits" onmousedown={|event: MouseEvent| event.prevent_default()}>
                {for (1..=side as u8).chain([0]).map(key)}
            </div>
            <div class="inspector" role="group" aria-label="Cell">
                if let Some(at) = inspected {
                    {details(size, at, &cells[at])}
                } else {
                    <span class="muted">{"Choose a cell to type in it, or to see its candidates and neighbours."}</span>
                }
            </div>
        </div>
    }
}

const ID: &str = "sudoku-cell-";

fn cell_of(event: &Event) -> Option<usize> {
    event.target()?.dyn_ref::<HtmlElement>()?.id().strip_prefix(ID)?.parse().ok()
}

fn focus(cell: usize) {
    if let Some(element) = document().get_element_by_id(&format!("{ID}{cell}")) {
        drop(element.unchecked_ref::<HtmlElement>().focus());
    }
}

/// Left and right run on into the next row, so that a puzzle can be typed in reading order.
fn moved(size: Size, cell: usize, key: &str) -> Option<usize> {
    let (side, column) = (size.side(), cell % size.side());
    let next = match key {
        "ArrowLeft" => cell.wrapping_sub(1),
        "ArrowRight" => cell + 1,
        "ArrowUp" => cell.wrapping_sub(side),
        "ArrowDown" => cell + side,
        "Home" => cell - column,
        "End" => cell - column + side - 1,
        _ => return None,
    };
    Some(if next < size.cells() { next } else { cell })
}

fn typed(key: &str) -> Option<u8> {
    match key {
        "Backspace" | "Delete" | " " | "." => Some(0),
        _ => key.parse::<char>().ok()?.to_digit(17).map(|digit| digit as u8),
    }
}

fn contents(cell: &Cell) -> String {
    let (digit, percent) = (symbol(cell.digit), cell.confidence.unwrap_or_default());
    match cell.role {
        Role::Clue => digit.into(),
        Role::Hint => format!("{digit}, from a hint"),
        Role::Filled => format!("{digit}, filled with {percent}% confidence"),
        Role::Blank | Role::Leaning if cell.candidates.is_empty() => {
            "blank, with no candidates".into()
        }
        Role::Blank | Role::Leaning => "blank".into(),
    }
}

fn described(size: Size, at: usize, cell: &Cell) -> String {
    let candidates: Vec<String> =
        cell.candidates.iter().map(|&(digit, _)| symbol(digit).into()).collect();
    let lead = if candidates.is_empty() { "" } else { ", candidates " };
    format!("{}: {}{lead}{}", size.cell_name(at), contents(cell), candidates.join(" "))
}

fn details(size: Size, at: usize, cell: &Cell) -> Html {
    html! {
        <>
            <strong>{size.cell_name(at)}</strong>
            if cell.candidates.is_empty() { <span>{contents(cell)}</span> } else { <span>{"could be"}</span> }
            for &(digit, percent) in cell.candidates.iter() {
                <span class="candidate">
                    <b>{symbol(digit)}</b>
                    if let Some(percent) = percent { {format!(" {percent}%")} }
                </span>
            }
            <span class="neighbours">{format!("{} neighbours", size.peers(at).count())}</span>
        </>
    }
}

//! The cube that was read, for a look before it is used.

use yew::prelude::*;

use crate::app::cube::scanner::state::{Review, ScanAction};
use crate::app::shared::browser::focus::focus_first;
use crate::app::shared::stickers::{ColourKeys, FACE_NAMES, FaceGrid, Look, painted, place_on_net};
use crate::app::shared::widgets::Alert;
use crate::cube::input::read_stickers;
use crate::cube::{Face, Size, Stickers};
use crate::scan::Doubt;

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub look: Look,
    pub review: Review,
    /// Why any photographs were left out.
    pub problems: AttrValue,
    pub send: Callback<ScanAction>,
    pub on_cube: Callback<Stickers>,
}

#[component]
pub fn ReviewScreen(ReviewProps { look, review, problems, send, on_cube }: &ReviewProps) -> Html {
    let Review { stickers, selected, .. } = *review;
    use_effect_with(selected, |selected| {
        selected.inspect(|_| _ = focus_first(".scanned-net .is-cursor"));
    });
    let names = look.names();
    let entry = read_stickers(&stickers, &names.each_ref().map(String::as_str));
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        let next = neighbour(stickers.size(), selected?, &event.key())?;
        event.prevent_default();
        Some(ScanAction::Select(next))
    });
    let onkeydown = move |event| _ = onkeydown.emit(event);
    let is_sure = review.doubt.is_none() || review.is_edited && review.ringed.is_empty();
    html! {
        <div class="step-body scan-review">
            <div class="scanned-net" {onkeydown}>
                for face in Face::ALL {
                    <FaceGrid
                        look={look.clone()} {face} painted={painted(&stickers)} cursor={selected}
                        ringed={review.ringed.clone()} on_pick={send.reform(ScanAction::Select)}
                    />
                }
            </div>
            if let Some((sticker, slot)) = selected.zip(review.selected_slot()) {
                <ColourKeys look={look.clone()} on_pick={send.reform(ScanAction::Recolour)} />
                <button type="button" class="quiet" onclick={send.reform(move |_| ScanAction::Retake(slot))}>
                    {format!("Take the {} face again", FACE_NAMES[stickers.size().face_of(sticker) as usize])}
                </button>
            } else {
                <p class="help">{"Tap a sticker to change its colour, or to take its face again."}</p>
            }
            {match &entry {
                Ok(entry) => html! {
                    <p class={classes!("note", is_sure.then_some("good"))} aria-live="polite">
                        {review.verdict()}{" "}<b>{format!("Hold it with {}.", entry.holding())}</b>
                    </p>
                },
                Err(error) => html! { <Alert message={review.refusal(&error.message)} /> },
            }}
            if !problems.is_empty() { <p class="help">{problems}</p> }
            if !review.rivals.is_empty() && !review.is_edited {
                <button type="button" onclick={send.reform(|_| ScanAction::GuessAgain)}>{"Show the next guess"}</button>
            }
            if review.doubt == Some(Doubt::Mirrored) {
                <button type="button" onclick={send.reform(|_| ScanAction::Mirror)}>
                    {"They are mirrored: flip them"}
                </button>
            }
            <div class="step-actions">
                <button type="button" class="large" onclick={send.reform(|_| ScanAction::Restart)}>{"Start again"}</button>
                <button type="button" class="primary large" onclick={on_cube.reform(move |_| stickers)}>
                    {"Use this cube"}
                </button>
            </div>
        </div>
    }
}

/// The sticker that an arrow key leads to on the net.
fn neighbour(size: Size, sticker: usize, key: &str) -> Option<usize> {
    let (column, row) = place_on_net(size, sticker);
    let place = match key {
        "ArrowLeft" => (column.checked_sub(1)?, row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.checked_sub(1)?),
        "ArrowDown" => (column, row + 1),
        _ => return None,
    };
    (0..size.stickers()).find(|&other| place_on_net(size, other) == place)
}

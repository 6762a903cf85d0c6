//! Line icons, 24 units square.

use yew::prelude::*;

pub const LEFT: &str = "M14.5 6l-6 6 6 6";
pub const RIGHT: &str = "M9.5 6l6 6-6 6";
pub const UP: &str = "M6 14.5l6-6 6 6";
pub const DOWN: &str = "M6 9.5l6 6 6-6";
pub const ROLL: &str = "M19 12a7 7 0 1 1-2.6-5.4L19 9m0-4.5V9h-4.5";
pub const HOME: &str = "M4 11.5 12 4.5l8 7M6.5 10v9h11v-9";
pub const NET: &str = "M8 4.5h5v15H8zM3 9.5h19v5H3zm14.5 0v5";
pub const PLAY: &str = "M8 5.5v13l10.5-6.5z";
pub const PAUSE: &str = "M8.5 6v12m7-12v12";
pub const START: &str = "M7 6v12m10-12-6 6 6 6";
pub const END: &str = "M17 6v12M7 6l6 6-6 6";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// A button that is out of use keeps the keyboard's focus, as a disabled one would not.
pub fn icon_button(
    label: &'static str,
    path: &'static str,
    is_enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button
            type="button" class="icon-button" aria-label={label} title={label}
            aria-disabled={(!is_enabled).then_some("true")} {onclick}
        >{icon(path)}</button>
    }
}

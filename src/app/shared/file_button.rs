//! A button that opens a file.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_file: Callback<File>,
}

#[component]
pub fn FileButton(Props { label, on_file }: &Props) -> Html {
    let on_file = on_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // Else choosing the same file again would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button file">{label}<input type="file" {onchange} /></label>
    }
}

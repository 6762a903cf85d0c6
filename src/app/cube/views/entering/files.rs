//! Files that are chosen or dropped.

use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use crate::app::cube::store::{Action, EntryAction, Step};
use crate::app::cube::views::store::Store;
use crate::app::shared::browser::files::read_text;

fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect()
}

/// The input is emptied, so that choosing the same file again counts as a change.
pub fn take_chosen(change: &Event) -> Vec<File> {
    let input: HtmlInputElement = change.target_unchecked_into();
    let files = listed(input.files());
    input.set_value("");
    files
}

pub fn open(send: Callback<Action>, file: File) {
    wasm_bindgen_futures::spawn_local(async move {
        send.emit(Action::Entry(EntryAction::OpenFile(file.name(), read_text(&file).await)));
    });
}

/// Handlers for `dragover` and `drop`. Pictures go to the scanner, and anything else is read as text.
pub fn drop_handlers(
    store: &Store,
    on_photos: Callback<Vec<File>>,
) -> (Callback<DragEvent>, Callback<DragEvent>) {
    let over = Callback::from(|event: DragEvent| {
        if event.data_transfer().is_some_and(|it| it.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    // The scanner takes further pictures itself.
    let is_scanning = matches!(store.step(), Some(Step::Scan | Step::Photos));
    let send = store.send.clone();
    let drop = Callback::from(move |event: DragEvent| {
        let files = listed(event.data_transfer().and_then(|transfer| transfer.files()));
        let Some(first) = files.first().cloned() else { return };
        event.prevent_default();
        match first.type_().starts_with("image/") {
            _ if is_scanning => {}
            true => on_photos.emit(files),
            false => open(send.clone(), first),
        }
    });
    (over, drop)
}

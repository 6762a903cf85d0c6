//! The Yew components.

pub mod browser;
mod cube;
mod lab;
mod shell;
mod sudoku;
pub mod widgets;

use browser::address::Visit;
use yew::Properties;

/// What the shell tells each page. A page stays mounted once it has been opened, so that its
/// state and its worker outlive a look at another page.
#[derive(Clone, PartialEq, Properties)]
pub struct PageProps {
    /// The address by which the user came. `None` while another page shows: draw nothing then.
    pub visit: Option<Visit>,
}

pub fn start() {
    console_error_panic_hook::set_once();
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<shell::Shell>::with_root(root).render();
    }
}

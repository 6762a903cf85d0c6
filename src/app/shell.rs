//! The header, and the page that the address names.

use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use super::cube::views::CubePage;
use super::shared::browser::address::{Route, Visit};
use super::shared::browser::{document, window};
use super::sudoku::views::SudokuPage;
use super::train::views::TrainPage;

#[component]
pub fn Shell() -> Html {
    let visit = use_state(Visit::first);
    let opened = use_mut_ref(|| [false; Route::ALL.len()]);
    let chosen_network = use_state(|| None);

    use_effect_with(visit.setter(), |visit| {
        let visit = visit.clone();
        // Unlike `hashchange`, this also comes between two entries with one address.
        let listener = EventListener::new(&window(), "popstate", move |_| visit.set(Visit::now()));
        move || drop(listener)
    });
    use_effect_with(visit.route, |route| {
        document().set_title(&format!("{} · Unmuddle", route.title()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let on_use = use_callback(chosen_network.setter(), |name: String, chosen_network| {
        chosen_network.set(Some(Rc::from(name)));
        Route::Cube.open();
    });

    opened.borrow_mut()[visit.route as usize] = true;
    let is_opened = |route: Route| opened.borrow()[route as usize];
    let visit_to = |route: Route| (visit.route == route).then(|| (*visit).clone());
    html! {
        <>
            <header class="masthead">
                <span class="brand">
                    <img src="icons/icon.svg" alt="" width="30" height="30" />{"Unmuddle"}
                </span>
                <nav aria-label="Pages">
                    for route in Route::ALL {
                        <a href={route.href()} aria-current={(route == visit.route).then_some("page")}>
                            {route.title()}
                        </a>
                    }
                </nav>
            </header>
            <main>
                if is_opened(Route::Cube) {
                    <CubePage visit={visit_to(Route::Cube)} chosen_network={(*chosen_network).clone()} />
                }
                if is_opened(Route::Train) {
                    <TrainPage visit={visit_to(Route::Train)} {on_use} />
                }
                if is_opened(Route::Sudoku) {
                    <SudokuPage visit={visit_to(Route::Sudoku)} />
                }
            </main>
        </>
    }
}

//! The Sudoku page.

mod board;
mod controls;
mod worker;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::store::{Action, State, link};
use crate::app::shared::PageProps;
use crate::app::shared::browser::address::Route;
use crate::app::shared::browser::fresh_seed;
use board::Board;
use controls::{PuzzleCard, SolveCard};

type Store = UseReducerHandle<State>;

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<State>, action: Action) -> Rc<State> {
        // The handle still holds the old state, so this is a copy and Yew sees the change.
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

#[component]
pub fn SudokuPage(props: &PageProps) -> Html {
    let store = use_reducer(State::default);
    let selected = use_state(|| None);
    worker::use_worker(&store);

    let dispatcher = store.dispatcher();
    use_effect_with(props.visit.clone(), move |visit| {
        if let Some(visit) = visit {
            dispatcher.dispatch(Action::Visit(visit.query.to_string(), fresh_seed()));
        }
    });
    // A link that could not be read stays in the address until there is a puzzle to replace it.
    let has_link = props.visit.as_ref().map(|visit| !visit.query.is_empty());
    let written = use_mut_ref(|| store.puzzle().clone());
    use_effect_with((store.puzzle().clone(), has_link), move |(puzzle, has_link)| {
        if written.replace(puzzle.clone()) != *puzzle || *has_link == Some(false) {
            Route::Sudoku.replace_query(&link::write(puzzle));
        }
    });
    let dispatcher = store.dispatcher();
    let wait = store.wait().filter(|_| props.visit.is_some());
    use_effect_with((wait, store.requests), move |(wait, _)| {
        let timer =
            wait.map(|millis| Timeout::new(millis, move || dispatcher.dispatch(Action::Tick)));
        move || drop(timer)
    });

    if props.visit.is_none() {
        return Html::default();
    }
    let cell = selected.filter(|&cell| cell < store.puzzle().size().cells());
    let on_select = Callback::from(move |cell| selected.set(Some(cell)));
    html! {
        <div class="split sudoku">
            <h1 class="visually-hidden">{"Sudoku"}</h1>
            <Board store={store.clone()} selected={cell} {on_select} />
            <div class="stack">
                <SolveCard store={store.clone()} selected={cell} />
                <PuzzleCard {store} />
            </div>
        </div>
    }
}

/// A callback that sends the action made from its argument.
fn send<T>(store: &Store, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
    let dispatcher = store.dispatcher();
    Callback::from(move |value| dispatcher.dispatch(action(value)))
}

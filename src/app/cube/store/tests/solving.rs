use super::*;
use crate::app::cube::service::Method;
use crate::cube::networks::Ending;
use crate::search::Effort;

fn muddled(difficulty: u32, seed: u64) -> State {
    let mut state = State::ready();
    state.all([Action::Set(Setting::Difficulty(difficulty)), Action::Muddle { seed }]);
    state
}

#[test]
fn a_muddle_has_the_chosen_length_and_is_announced_once_drawn() {
    for (length, status) in [(1, "Muddled by 1 move"), (25, "Muddled by 25 moves")] {
        let mut state = muddled(length, 3);
        assert_eq!((state.status().as_str(), state.cube_to_consider()), ("Muddling…", None));
        let drawn = state.settle();
        assert_eq!((moves(&drawn).len(), cube(&drawn)), (length as usize, state.held.cube));
        assert_eq!(state.status(), status);
        assert_eq!(state.cube_to_consider(), Some(state.held.cube));
    }
}

#[test]
fn the_highest_difficulty_gives_cubes_of_both_parities() {
    let is_odd = |seed| {
        let mut state = muddled(u32::MAX, seed);
        state.settle();
        assert_eq!(state.status(), "Muddled: a fully random cube");
        let home = |slot| {
            let turned = crate::cube::geometry::UNDO[state.held.cube.rotations()[slot] as usize];
            crate::cube::geometry::CARRY[turned as usize][slot]
        };
        (0..8).flat_map(|b| (0..b).filter(move |&a| home(a) > home(b))).count() % 2
    };
    assert!((30..70).contains(&(0..100).map(is_odd).sum::<usize>()));
}

#[test]
fn a_search_improves_and_then_plays_to_the_end() {
    let mut state = State::new(None);
    assert_eq!(state.status(), "Mix it up, or enter your own cube");
    state.load(SCRAMBLE);
    state.reduce(Action::Solve);
    assert_eq!(
        (state.task(), state.status().as_str()),
        (None, "Waiting for the network to arrive…")
    );
    state.reply(loaded_as(Family::Flagship));
    let task = state.task();
    state.reduce(Action::Solve);
    assert_eq!((state.task(), state.status().as_str()), (task, "Searching…"));
    state.report(&format!("U U' {WAY_BACK}"), None);
    assert_eq!(state.status(), "Searching for a shorter way…");
    state.report(WAY_BACK, Some(End::Complete));
    assert_eq!(state.status(), "Playing the solution…");
    assert_eq!(state.settle(), WAY_BACK);
    assert_eq!(state.status(), "Solved in 6 moves");
    assert_eq!(state.solution.unwrap().cost.unwrap().nodes, 7);
}

#[test]
fn a_solved_cube_needs_no_search() {
    let mut state = State::ready();
    state.reduce(Action::Solve);
    assert_eq!((state.task(), state.status().as_str()), (None, "Solved already"));
}

#[test]
fn stopping_keeps_the_best_and_taking_it_plays_it() {
    for (action, drawn) in [(Action::Stop, ""), (Action::TakeBest, WAY_BACK)] {
        let mut state = State::entered(SCRAMBLE);
        state.reduce(Action::Solve);
        state.report(WAY_BACK, None);
        state.reduce(action);
        assert_eq!((state.task(), state.settle().as_str()), (None, drawn));
        assert_eq!(state.solution.unwrap().moves, moves(WAY_BACK));
    }
}

#[test]
fn a_search_without_a_true_solution_says_why() {
    let ends =
        [(None, "Stopped"), (Some(End::GaveUp), "Gave up"), (Some(End::OutOfMemory), "memory")];
    for (end, words) in ends {
        let mut state = State::entered(SCRAMBLE);
        state.reduce(Action::Solve);
        state.report("R U", end);
        state.reduce(Action::Stop);
        assert!(state.solution.is_none() && state.status().contains(words), "{}", state.status());
    }
}

#[test]
fn a_late_reply_for_an_earlier_job_or_worker_is_ignored() {
    let mut state = State::entered(SCRAMBLE);
    state.reduce(Action::Solve);
    let task = state.task().unwrap().id;
    state.all([Action::Stop, Action::Solve]);
    let late = Report {
        task,
        moves: Some(moves(WAY_BACK).into_iter().map(Into::into).collect()),
        end: Some(End::Complete),
        ..Report::default()
    };
    state.reply(Reply::Report(late));
    state.reduce(Action::Worker {
        attempt: 9,
        event: WorkerEvent::Failed(Failure::NoModel("late".into())),
    });
    assert_eq!(state.status(), "Searching…");
}

#[test]
fn the_best_answer_survives_running_out_of_memory() {
    for crashes in [false, true] {
        let mut state = State::entered(SCRAMBLE);
        state.all([Action::Set(Setting::Effort(Effort::Best)), Action::Solve]);
        state.report(WAY_BACK, (!crashes).then_some(End::OutOfMemory));
        if crashes {
            state.event(WorkerEvent::Failed(Failure::NoModel("stopped".into())));
        }
        assert_eq!(state.settle(), WAY_BACK);
        assert!(state.solution.unwrap().ran_out_of_memory);
        assert_eq!((state.network.attempt, state.network.revision), (1, 0));
    }
}

#[test]
fn a_failed_network_is_tried_again_on_request() {
    for retry in [Action::RetryNetwork, Action::Solve] {
        let mut state = State::entered(SCRAMBLE);
        state.reduce(Action::Solve);
        state.reply(Reply::Refused("damaged".into()));
        assert_eq!((&state.network.load, &state.job), (&Load::Failed("damaged".into()), &None));
        state.reduce(retry);
        assert_eq!((state.network.load, state.network.revision), (Load::Loading, 1));
    }
}

#[test]
fn a_network_brings_its_own_method_and_muddles() {
    let mut state = State::ready();
    state.all([Action::ChooseNetwork("classic".into()), Action::Muddle { seed: 1 }]);
    assert_eq!(state.settings.method, Method::Greedy);
    assert!(state.settle().split(' ').all(|word| word.ends_with('\'')));

    state.reduce(Action::ChooseNetwork("mine".into()));
    state.reply(loaded_as(Family::Distance));
    assert_eq!(state.settings.method, Method::Greedy);
    state.all([Action::ChooseNetwork("mine".into()), Action::Set(Setting::Method(Method::Search))]);
    state.reply(loaded_as(Family::Distance));
    assert_eq!(state.settings.method, Method::Search);
}

#[test]
fn a_failed_greedy_attempt_is_played_and_named() {
    for ending in [Ending::Repeated, Ending::MoveLimit] {
        let mut state = State::entered(SCRAMBLE);
        state.reduce(Action::Solve);
        state.report("U U'", Some(End::Greedy(ending)));
        assert_eq!(state.status(), "Playing the network's choices…");
        assert_eq!(state.settle(), "U U'");
        assert_eq!(state.status(), ending.to_string());
        assert!(!state.link().contains("moves"));
    }
}

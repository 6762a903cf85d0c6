use super::*;
use crate::cube::Face;

#[test]
fn stepping_marks_the_move_being_drawn_and_then_the_next() {
    let mut state = State::paused();
    assert_eq!(state.words().unwrap(), "Turn the back face (blue) half a turn");
    state.reduce(Action::Forward);
    assert_eq!(state.status(), "Move 1 of 6");
    assert_eq!(state.settle(), "B2");
    assert_eq!(state.status(), "Move 2 of 6");
    assert_eq!(state.words().unwrap(), "Turn the bottom face (yellow) anticlockwise");
    state.all([Action::Forward, Action::Back, Action::Back, Action::Back]);
    assert_eq!(state.settle(), "D' D B2");
    assert_eq!(state.held.cube, cube(SCRAMBLE));
    assert!(state.keeps_screen_awake());
}

#[test]
fn a_near_move_is_turned_to_and_a_far_one_jumped_to() {
    let mut state = State::paused();
    state.reduce(Action::GoTo(3));
    assert_eq!(state.settle(), "B2 D' L'");
    assert_eq!(state.words().unwrap(), "Turn the front face (green) clockwise");
    state.all([Action::GoTo(0), Action::GoTo(99)]);
    assert_eq!((state.settle().as_str(), state.status().as_str()), ("", "Solved in 6 moves"));
    assert!(!state.keeps_screen_awake());
}

#[test]
fn a_pause_finishes_one_turn_and_play_at_the_end_starts_again() {
    let mut state = State::paused();
    state.all([Action::Play, Action::Stop]);
    assert_eq!(state.settle(), "B2");
    state.all([Action::GoTo(6), Action::Play]);
    assert_eq!(state.settle(), WAY_BACK);
}

#[test]
fn only_the_right_turn_by_hand_keeps_the_solution() {
    let mut state = State::paused();
    state.all([turn("B2"), Action::Hint]);
    assert_eq!((state.solution.as_ref().unwrap().step, state.task()), (1, None));
    state.reduce(turn("D"));
    assert_eq!((state.status().as_str(), &state.solution), ("Your turn", &None));
}

#[test]
fn hints_lead_to_the_end_from_one_search() {
    let mut state = State::entered("R U2");
    state.all([Action::Hint, Action::Hint]);
    assert_eq!(state.status(), "Thinking…");
    state.report("U2 R'", Some(End::Complete));
    assert_eq!(state.status(), "The network's next move");
    for (hinted, made) in [("U2", "U'"), ("U'", "U'"), ("R'", "R'")] {
        state.reduce(Action::Hint);
        assert_eq!(state.instruction().unwrap().step.to_string(), hinted);
        state.reduce(turn(made));
        assert_eq!(state.instruction(), None);
    }
    state.settle();
    assert_eq!(state.status(), "Solved by hand");
}

#[test]
fn a_slice_changes_the_way_of_holding() {
    let mut state = State::ready();
    state.reduce(Action::Turn("2L".parse().unwrap()));
    assert_eq!(state.held, State::entered("M").held);
    assert_eq!(state.holding(), "blue on top, white facing you");
    state.reduce(Action::Reset);
    assert_eq!((state.held.colours, state.drawing.shown), (Face::ALL, Held::default()));
}

#[test]
fn a_flood_of_turns_is_not_all_drawn() {
    let mut state = State::ready();
    state.all(std::iter::repeat_n([turn("R"), turn("U")], 50).flatten());
    assert_eq!(moves(&state.settle()).len(), 32);
    assert_eq!(state.drawing.shown.cube, cube(&"R U ".repeat(50)));
}

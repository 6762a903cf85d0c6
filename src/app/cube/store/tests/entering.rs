use super::*;
use crate::cube::input::{Kind, Layout};
use crate::cube::{Face, Stickers};

impl State {
    fn paints(&mut self, actions: impl IntoIterator<Item = PaintAction>) {
        self.all(actions.into_iter().map(Action::Paint));
    }

    fn painting_refusal(&self) -> Option<Kind> {
        self.painting.refusal.as_ref().map(|refusal| refusal.kind)
    }
}

/// The scramble's stickers, with the first one wrong.
fn misread() -> String {
    let mut stickers = cube(SCRAMBLE).stickers();
    stickers[0] = stickers[0].opposite();
    stickers.to_string()
}

#[test]
fn a_refusal_keeps_the_text_and_the_cube_and_points_at_the_fault() {
    let mut state = State::entered(SCRAMBLE);
    let text = format!("U\n{}Q {}\nD", "R’ ".repeat(9), "F ".repeat(20));
    state.load(&text);
    assert_eq!((&*state.entry.text, state.held.cube), (&*text, cube(SCRAMBLE)));
    let expected =
        Excerpt { before: " R’ R’ R’ R’ R’ ", fault: "Q", after: " F F F F F F F F" };
    assert_eq!(state.entry.excerpt(), Some(expected));
    state.load("R");
    assert_eq!((state.entry.excerpt(), state.status().as_str()), (None, "Your cube is ready"));
}

#[test]
fn a_pasted_sticker_is_mended_or_repainted() {
    let mut state = State::entered(&misread());
    let diagnosis = state.entry.refusal.clone().unwrap().diagnosis.clone().unwrap();
    let mut repainted = state.clone();
    state.reduce(Action::Entry(EntryAction::Mend(diagnosis.mends[0])));
    assert_eq!((state.held.cube, &state.entry.refusal), (cube(SCRAMBLE), &None));

    repainted.reduce(Action::Entry(EntryAction::Repaint));
    assert_eq!(repainted.picture(), diagnosis.painted);
    assert_eq!(repainted.painting_refusal(), Some(Kind::ColourCount));
    repainted.paints([PaintAction::Mend(diagnosis.mends[0]), PaintAction::Finish]);
    assert_eq!(repainted.held, state.held);
}

#[test]
fn a_list_is_chosen_from() {
    let mut state = State::entered("1. R U\n2. F Q\n3. L2");
    assert_eq!((state.entry.choices.len(), state.held), (3, Held::default()));
    state.all([2, 1, 9].map(|at| Action::Entry(EntryAction::Pick(at))));
    assert_eq!((state.held.cube, state.entry.picked), (cube("L2"), Some(1)));
    assert_eq!(state.entry.excerpt().unwrap().fault, "Q");
}

#[test]
fn stickers_with_two_readings_offer_both() {
    let solved_net = (0..Stickers::COUNT).map(|place| Layout::Net.sticker_at(place) / 9);
    let mut state = State::entered(&String::from_iter(solved_net.map(|at| &"OGWRYB"[at..=at])));
    assert_eq!(state.entry.refusal.as_ref().unwrap().kind, Kind::Ambiguous);
    for layout in [Layout::Ulfrbd, Layout::Net] {
        assert_eq!(state.entry.layouts, [Layout::Ulfrbd, Layout::Net]);
        state.reduce(Action::Entry(EntryAction::ReadAs(layout)));
        assert_eq!(state.entry.refusal, None);
        assert_eq!(state.held.cube.is_solved(), layout == Layout::Net);
    }
}

#[test]
fn the_users_symbols_name_the_centres() {
    let digit = |face: &Face| char::from(b'1' + *face as u8);
    let state =
        State::entered(&cube(SCRAMBLE).stickers().array().iter().map(digit).collect::<String>());
    assert!(state.holding().contains('1') && state.holding().contains('3'), "{}", state.holding());
    let mut reopened = State::ready();
    reopened.reduce(Action::OpenLink(state.link()));
    assert_eq!(reopened.holding(), state.holding());
}

#[test]
fn a_cube_is_typed_face_by_face() {
    let (mut state, stickers) = (State::ready(), cube(SCRAMBLE).stickers());
    state.paints([PaintAction::Open, PaintAction::Finish]);
    assert_eq!(state.painting_refusal(), Some(Kind::StickerCount));
    assert_eq!((state.status().as_str(), state.painting.left(Face::R)), ("Painting your cube", 8));
    let mut advice = Vec::new();
    for face in Painting::ORDER {
        advice.push(state.reading_advice());
        let places = [0, 1, 2, 3, 5, 6, 7, 8].map(|place| face as usize * 9 + place);
        state.paints(places.map(|at| PaintAction::Type(stickers[at])));
    }
    assert_eq!(
        advice[0],
        "Hold the cube: the green centre faces you, with the white centre on top."
    );
    assert!(advice[1].ends_with("left: the red centre faces you, with the white centre on top."));
    assert!(
        advice[4]
            .ends_with("towards you: the white centre faces you, with the blue centre on top.")
    );
    assert!(
        advice[5].ends_with("from you: the yellow centre faces you, with the green centre on top.")
    );
    state.all([turn("R"), Action::Paint(PaintAction::Finish)]);
    assert_eq!((state.held.cube, state.is_painting), (cube(SCRAMBLE), false));
}

#[test]
fn finishing_a_face_moves_on_and_undo_comes_back() {
    let mut state = State::ready();
    state.paints([PaintAction::Open, PaintAction::Brush(Face::F)]);
    state.paints((18..27).map(PaintAction::Dab));
    assert_eq!((state.painting.face(), state.painting.left(Face::F)), (Face::R, 0));
    state.paints([PaintAction::Clear, PaintAction::Undo, PaintAction::Undo]);
    assert_eq!((state.painting.cursor, state.painting.left(Face::F)), (26, 1));
    state.paints([PaintAction::Undo; 9]);
    assert!(!state.painting.can_undo());
    state.paints([PaintAction::Copy, PaintAction::Close]);
    assert_eq!(
        (state.painting.painted, state.is_painting),
        (Stickers::SOLVED.array().map(Some), false)
    );
}

#[test]
fn the_cursor_crosses_faces_and_stays_on_the_net() {
    let mut state = State::ready();
    state.paints([PaintAction::MoveBy(-1, 0), PaintAction::MoveBy(0, -1)]);
    assert_eq!(state.painting.cursor, Face::L as usize * 9 + 2);
    state.paints([PaintAction::NextFace(-4), PaintAction::MoveBy(1, 1), PaintAction::Erase]);
    assert!(state.reading_advice().contains("the bottom face faces you"));
}

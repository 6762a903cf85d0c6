use crate::cube::input::diagnosis::{Palette, refuse};
use crate::cube::input::{COLOUR_NAMES, InputError, Kind};
use crate::cube::mistakes::sticker_name;
use crate::cube::muddle::random_stickers;
use crate::cube::{Face, Size, Stickers};
use crate::random::{Purpose, stream};

fn refused(size: Size, change: impl Fn(&mut [Face])) -> InputError {
    let mut stickers = random_stickers(size, &mut stream(Purpose::Evaluation, 3, 0));
    change(&mut stickers);
    refusal(&stickers)
}

fn refusal(stickers: &[Face]) -> InputError {
    let palette = Palette { names: COLOUR_NAMES.map(String::from), strays: vec![] };
    refuse(&stickers.iter().copied().map(Some).collect::<Vec<_>>(), &palette, None)
}

#[test]
fn one_wrong_sticker_is_among_a_few_suspects_at_every_size() {
    for size in Size::ALL {
        for at in (0..size.stickers()).step_by(3).chain([4]) {
            let error = refused(size, |stickers| stickers[at] = stickers[at].opposite());
            assert!(error.message.contains(&sticker_name(size, at)), "{}", error.message);
            let suspects = error.diagnosis.unwrap().suspects;
            assert!(suspects.contains(&at) && suspects.len() <= 6, "{size} {at}: {suspects:?}");
        }
    }
}

#[test]
fn a_message_gives_the_cause_and_puts_a_guess_as_a_guess() {
    let mut stickers = Stickers::solved(Size::THREE);
    stickers[18] = Face::R;
    assert_eq!(
        refusal(&stickers).message,
        "Each of six colours belongs on 9 stickers, but red is on 10 (1 too many) and green is on 8 (1 too few). On the cube, look again at the front face's top left sticker (perhaps green)."
    );
    for size in Size::ALL {
        let error = refused(size, |stickers| stickers[..size.per_face()].reverse());
        assert_eq!(error.kind, Kind::ImpossiblePiece);
        assert!(error.message.contains("Perhaps the top face was entered upside down."), "{error}");
    }
}

#[test]
fn a_misassembled_piece_is_blamed_only_where_it_stands_out() {
    let flip = |stickers: &mut [Face]| stickers.swap(7, 19);
    let error = refused(Size::THREE, flip);
    assert_eq!((error.kind, error.diagnosis.unwrap().suspects), (Kind::FlippedEdge, vec![]));
    let mut nearly_solved = Stickers::solved(Size::THREE);
    flip(&mut nearly_solved);
    assert_eq!(refusal(&nearly_solved).diagnosis.unwrap().suspects, [7, 19]);
}

use std::collections::HashSet;

use super::muddle::{muddle_layers, random_stickers};
use super::*;
use crate::random::{Purpose, Random, stream};

const EVEN: [Size; 2] = [Size::TWO, Size::FOUR];

fn random() -> Random {
    stream(Purpose::Puzzles, 8, 0)
}

fn moves(text: &str) -> Vec<LayerMove> {
    parse_layer_moves(text).unwrap()
}

#[test]
fn layer_moves_are_read_as_they_are_written() {
    let text = "R U2 B' Rw Dw2 3Fw' 2L 3U2 2-3Rw' x y2 z'";
    assert_eq!(spell(&moves(text)), text);
    assert_eq!(LayerMove::rotation(Face::L, Amount::Clockwise).to_string(), "x'");
    assert_eq!(serde_json::to_string(&moves("Rw2")).unwrap(), r#"["Rw2"]"#);
    for word in ["", "w", "Rww", "R3", "0R", "5R", "3-2Rw", "r"] {
        assert!(word.parse::<LayerMove>().is_err(), "{word}");
    }
}

#[test]
fn the_two_has_the_known_counts_at_each_distance() {
    let mut frontier = vec![Stickers::solved(Size::TWO)];
    let mut seen = HashSet::from([frontier[0]]);
    for expected in [9, 54, 321, 1_847, 9_992] {
        let children = |cube: Stickers| Size::TWO.moves().into_iter().map(move |m| cube.moved(m));
        frontier = frontier.into_iter().flat_map(children).filter(|&c| seen.insert(c)).collect();
        assert_eq!(frontier.len(), expected);
    }
}

#[test]
fn simplifying_and_muddling_agree() {
    for (long, short) in [("R L Rw R", "R2 L Rw"), ("Rw U U' Rw", "Rw2"), ("2R 3L F", "F")] {
        assert_eq!(spell(&simplify_layers(Size::FOUR, moves(long))), short);
    }
    for size in Size::ALL {
        let muddle = muddle_layers(size, 200, &mut random());
        assert_eq!(simplify_layers(size, muddle.clone()), muddle);
        assert_eq!(HashSet::<&LayerMove>::from_iter(&muddle).len(), 9 * (size.width() - 1));
    }
}

#[test]
fn any_cube_is_legal_in_any_colours_and_held_any_way() {
    let mut random = random();
    let other_colours =
        |face: Face| [Face::F, Face::U, Face::B, Face::L, Face::R, Face::D][face as usize];
    for size in Size::ALL {
        let held = Stickers::solved(size).after(&moves("x y")).recoloured(other_colours);
        assert!(held.is_solved() && !held.moved(size.moves()[0]).is_solved());
        assert_eq!(held.check(), Ok(Face::ALL.map(|face| held.face(face)[0])));
        assert_eq!(
            held.holding_corner(),
            [Face::U, Face::F, Face::R].map(|face| held.face(face)[0])
        );
        for _ in 0..20 {
            assert!(held.after(&muddle_layers(size, 31, &mut random)).check().is_ok());
            assert!(random_stickers(size, &mut random).recoloured(other_colours).check().is_ok());
        }
    }
}

#[test]
fn random_cubes_put_each_colour_everywhere() {
    let mut random = random();
    for size in EVEN {
        let mut counts = vec![[0; 6]; size.stickers()];
        for _ in 0..1_200 {
            let stickers = random_stickers(size, &mut random);
            stickers.iter().zip(&mut counts).for_each(|(&face, count)| count[face as usize] += 1);
        }
        assert!(counts.as_flattened().iter().all(|count| (145..255).contains(count)));
    }
}

#[test]
fn one_wrong_sticker_is_among_a_few_suspects() {
    let mut random = random();
    for size in EVEN {
        for sticker in 0..size.stickers() {
            let mut cube = random_stickers(size, &mut random);
            cube[sticker] = Face::ALL[(cube[sticker] as usize + 1 + sticker % 5) % 6];
            let Flaw { defect, suspects } = cube.check().unwrap_err();
            assert!(matches!(defect, Defect::ColourCount(_)));
            assert!(suspects.contains(&sticker) && suspects.len() <= 5, "{cube} {sticker}");
        }
    }
}

#[test]
fn an_even_size_takes_swapped_pieces_but_no_twisted_one() {
    let cube = random_stickers(Size::FOUR, &mut random());
    let swapped = |pairs: &[(usize, usize)]| {
        let mut stickers = cube;
        pairs.iter().for_each(|&(a, b)| stickers.swap(a, b));
        stickers.check()
    };
    let ([a, b, c], [d, e, f]) = (Size::FOUR.corners()[0], Size::FOUR.corners()[1]);
    let ([g, h], [i, j]) = (Size::FOUR.edges()[0], Size::FOUR.edges()[5]);
    assert!(swapped(&[(a, d), (b, e), (c, f)]).is_ok() && swapped(&[(g, i), (h, j)]).is_ok());
    assert_eq!(swapped(&[(a, b), (b, c)]).unwrap_err().defect, Defect::TwistedCorner);
    assert_eq!(swapped(&[(a, b)]).unwrap_err().suspects.len(), 3);
    let flipped = swapped(&[(g, h)]).unwrap_err();
    assert!(flipped.suspects.len() == 4 && flipped.suspects.contains(&g));
}

#[test]
fn turns_agree_with_the_cubing_package() {
    let recorded = std::fs::read_to_string("tests/cubing/turns.txt").unwrap();
    let mut sizes = HashSet::new();
    for (state, text) in recorded.lines().filter_map(|line| line.split_once(' ')) {
        let expected: Stickers = state.parse().unwrap();
        assert_eq!(Stickers::solved(expected.size()).after(&moves(text)), expected, "{text}");
        sizes.insert(expected.size());
    }
    assert_eq!(sizes, HashSet::from(Size::ALL));
}

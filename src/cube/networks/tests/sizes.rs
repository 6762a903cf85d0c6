use std::collections::HashMap;

use super::super::model::Unfit;
use super::super::policy::{Domain, FourByFour, ThreeByThree, TwoByTwo};
use super::*;
use crate::cube::muddle::{muddle_layers, random_stickers};
use crate::cube::parse_layer_moves;
use crate::cube::reduction::{MOVES, Reduction};
use crate::cube::symmetry::Symmetry;
use crate::nn::ModelFile;
use crate::random::Random;
use crate::search::{Pool, Search};

const FOUR: Stickers = Stickers::solved(Size::FOUR);

fn random() -> Random {
    stream(Purpose::Puzzles, 24, 0)
}

fn untrained(recipe: Recipe) -> Vec<u8> {
    recipe.choices(1).trainer(None).unwrap().model().to_bytes(Precision::Half)
}

/// Stands in for a reduction network: it knows the way back along one muddle, and nothing else.
fn trail(muddle: &[LayerMove]) -> SharedStage<Stickers> {
    let undo = |step: LayerMove| Size::FOUR.moves().iter().position(|&m| m == step.reversed());
    let (mut state, mut trail) = (Reduction::new(&FOUR.after(muddle)).unwrap(), HashMap::new());
    for choice in muddle.iter().rev().map(|&step| undo(step).unwrap()) {
        trail.insert(state.own_fingerprint(), choice);
        state = state.moved(choice);
    }
    let network = Fake(move |state: &Reduction, costs: &mut [u16]| {
        costs.fill(1_000);
        trail.get(&state.own_fingerprint()).into_iter().for_each(|&undo| costs[undo] = 0);
    });
    stage(FourByFour.problem(), network)
}

/// The finished search, and the stages that its progress named.
fn two_stages(cube: Stickers, known: &[LayerMove], width: usize) -> (Search<Stickers>, Vec<usize>) {
    let face = ModelFile::from_bytes(shipped::bytes("face").unwrap()).unwrap();
    let stages = [trail(known), ThreeByThree(Metric::Face).stage(face).unwrap()];
    let plan = FourByFour.plan(Effort::Fast).with_beam(width).unwrap();
    let (mut search, mut named) = (Search::new(&stages, cube, plan).unwrap(), Vec::new());
    while search.step(&mut Pool::default()).is_none() {
        named.push(search.progress().stage);
    }
    named.dedup();
    assert!(cube.after(&search.solutions()[0]).is_solved());
    (search, named)
}

#[test]
fn a_four_is_reduced_and_then_finished() {
    let mut muddle = muddle_layers(Size::THREE, 9, &mut random());
    muddle.extend(muddle_layers(Size::FOUR, 30, &mut random()));
    let (search, stages) = two_stages(FOUR.after(&muddle), &muddle, 300);
    assert_eq!(stages, [0, 1]);
    assert!(search.solutions()[0].len() <= muddle.len() && search.nodes() > 5_000);
}

#[test]
fn a_light_muddle_of_a_four_needs_no_more_moves_than_it_took() {
    // The shortest reductions of these leave a 3×3×3 that is far from solved.
    for text in ["R Rw U2 D2 Rw2 F Uw2 B", "U Fw2 R2 L2 Fw2 Rw D Uw'", "F Rw2 U2 Rw2 U2 Rw2 Fw"] {
        let muddle = parse_layer_moves(text).unwrap();
        let (search, _) = two_stages(FOUR.after(&muddle), &muddle, 50);
        assert!(search.solutions()[0].len() <= muddle.len(), "{text}");
    }
    let held_anew = FOUR.after(&parse_layer_moves("x y Rw Lw'").unwrap());
    let (search, _) = two_stages(held_anew, &[], 50);
    assert_eq!((search.solutions(), search.nodes()), (&[vec![]][..], 0));
}

#[test]
fn the_shipped_networks_undo_the_edge_flipping_algorithm_in_nine_moves_however_it_is_held() {
    let model = shipped::model(Size::FOUR, Metric::Face);
    for text in [
        "Uw' R U R' F R' F' R Uw",
        "Uw R U R' F R' F' R Uw'",
        "Dw' R U R' F R' F' R Dw",
        "Uw' F U F' L F' L' F Uw",
        "Fw' R F R' D R' D' R Fw",
    ] {
        let cube = FOUR.after(&parse_layer_moves(text).unwrap());
        assert_eq!(solve(&model, &cube, model.plan(Effort::Normal)).0.len(), 9, "{text}");
    }
}

#[test]
fn the_shipped_networks_solve_random_fours_briefly_even_with_a_narrow_beam() {
    let (model, mut random) = (shipped::model(Size::FOUR, Metric::Face), random());
    let plan = model.plan(Effort::Fast).with_beam(400).unwrap();
    let length = |_| solve(&model, &random_stickers(Size::FOUR, &mut random), plan.clone()).0.len();
    let total: usize = (0..10).map(length).sum();
    // A network that has learnt from random walks alone needs about 52 each.
    assert!(total <= 10 * 48, "{total} moves for 10 cubes");
}

#[test]
fn a_four_is_tried_ever_wider_and_held_other_ways_until_it_is_solved() {
    let cube = FOUR.after(&parse_layer_moves("Rw U Fw' L2 Uw B").unwrap());
    let (search, _) = two_stages(cube, &[], 1);
    assert!(search.progress().round > 0);
}

#[test]
fn a_reduction_network_comes_with_a_finisher() {
    let file = untrained(Recipe::Reduction);
    assert!(Model::from_bytes(&file).err().unwrap().to_string().contains("face-turn network"));
    let model = shipped::completed(&file).unwrap();
    let cube = FOUR.after(&parse_layer_moves("R U Rw").unwrap());
    assert_eq!(solve(&model, &cube, model.plan(Effort::Fast)).0.len(), 3);
    let too_short = model.plan(Effort::Fast).with_beam(9).unwrap().with_max_length(2);
    let too_short = Plan { budget: 10_000, ..too_short };
    assert_eq!(model.search(&cube, too_short).unwrap().finish(), End::GaveUp);

    let likeliest = |cube: Stickers| {
        let turns = model.predict(&cube).unwrap().turns;
        model.moves()[(0..MOVES).max_by(|&a, &b| turns[a].total_cmp(&turns[b])).unwrap()]
    };
    let step: LayerMove = "L'".parse().unwrap();
    assert_eq!(likeliest(FOUR.moved(step)), step.reversed());
    assert_eq!(model.attempt(&FOUR.moved(step), 9).unwrap().moves, [step.reversed()]);
    let unfit = model.attempt(&Stickers::solved(Size::TWO), 9).err();
    assert_eq!(unfit, Some(Unfit::OtherSize { cube: Size::TWO, network: Size::FOUR }));
}

#[test]
fn a_two_looks_alike_in_a_mirror_and_held_any_way() {
    let model = shipped::model(Size::TWO, Metric::Face);
    let muddle = muddle_layers(Size::TWO, 6, &mut random());
    let turns = |muddle: &[LayerMove]| {
        model.predict(&Stickers::solved(Size::TWO).after(muddle)).unwrap().turns
    };
    let own = turns(&muddle);
    for mirror in (0..8).map(Symmetry::mirror) {
        let mirrored = turns(&muddle.iter().map(|&step| mirror.step(step)).collect::<Vec<_>>());
        for (choice, share) in own.iter().enumerate() {
            assert!((share - mirrored[mirror.choice(Size::TWO, choice)]).abs() < 1e-3);
        }
    }
    assert!(own.iter().any(|&share| share > 0.5));
}

#[test]
fn the_shipped_network_solves_twos_as_an_exhaustive_search_does() {
    let (model, mut random) = (shipped::model(Size::TWO, Metric::Face), random());
    let blind = Model::from_bytes(&untrained(Recipe::Pocket)).unwrap();
    for _ in 0..5 {
        let cube = random_stickers(Size::TWO, &mut random).recoloured(|face| face.opposite());
        let (ours, nodes) = solve(&model, &cube, model.plan(Effort::Normal));
        let everything = TwoByTwo.plan(Effort::Fast).with_beam(1_000_000).unwrap();
        assert!(ours.len() == solve(&blind, &cube, everything).0.len() && nodes < 10_000);
    }
}

use std::collections::HashMap;

use crate::cube::muddle::{muddle_layers, random_stickers};
use crate::cube::networks::policy::{Domain, FourByFour, TwoByTwo};
use crate::cube::networks::recipe::Recipe;
use crate::cube::networks::{CubeSolver, End, Model, Unfit, shipped};
use crate::cube::reduction::{MOVES, Reduction, TwoStageSearch};
use crate::cube::symmetry::Symmetry;
use crate::cube::{LayerMove, Metric, Size, Stickers, parse_layer_moves};
use crate::nn::Precision;
use crate::random::{Purpose, Random, stream};
use crate::search::{Effort, Estimate, Heuristic, Plan, Pool, Status};

const FOUR: Stickers = Stickers::solved(Size::FOUR);

fn random() -> Random {
    stream(Purpose::Puzzles, 24, 0)
}

fn solve(model: &Model, cube: &Stickers, plan: Option<Plan>) -> CubeSolver {
    CubeSolver::new(model, cube, plan).unwrap().finish(model)
}

fn untrained(recipe: Recipe) -> Vec<u8> {
    recipe.choices(1).trainer(None).unwrap().model().to_bytes(Precision::Half)
}

/// Stands in for a reduction network: it knows the way back along one muddle, and nothing else.
#[derive(Default)]
struct Trail(HashMap<u64, usize>);

impl Trail {
    fn new(muddle: &[LayerMove]) -> Trail {
        let undo = |step: LayerMove| Size::FOUR.moves().iter().position(|&m| m == step.reversed());
        let mut state = Reduction::new(&FOUR.after(muddle)).unwrap();
        let mut trail = Trail::default();
        for choice in muddle.iter().rev().map(|&step| undo(step).unwrap()) {
            trail.0.insert(state.own_fingerprint(), choice);
            state = state.moved(choice);
        }
        trail
    }
}

impl Heuristic<Reduction> for Trail {
    fn rank(&self, states: &[Reduction], costs: &mut [u16], _: &mut [Estimate]) -> u64 {
        for (state, costs) in states.iter().zip(costs.chunks_mut(MOVES)) {
            costs.fill(1_000);
            self.0.get(&state.own_fingerprint()).into_iter().for_each(|&undo| costs[undo] = 0);
        }
        states.len() as u64
    }
}

/// The finished search, and the stages that its progress named.
fn two_stages(
    cube: Stickers,
    trail: &Trail,
    plan: Plan,
    finisher: &Model,
) -> (TwoStageSearch, Vec<usize>) {
    let mut search = TwoStageSearch::new(cube, plan, finisher.plan(Effort::Fast));
    let mut stages = Vec::new();
    while search.step(trail, finisher, &mut Pool::default()) == Status::Running {
        stages.push(search.progress().stage);
    }
    stages.dedup();
    assert!(cube.after(&search.solutions()[0]).is_solved());
    (search, stages)
}

fn beam(width: usize) -> Plan {
    FourByFour.plan(Effort::Fast).with_beam(width).unwrap()
}

fn face_model() -> Model {
    shipped::model(Size::THREE, Metric::Face).unwrap()
}

#[test]
fn a_four_is_reduced_and_then_finished() {
    let mut muddle = muddle_layers(Size::THREE, 9, &mut random());
    muddle.extend(muddle_layers(Size::FOUR, 30, &mut random()));
    let (search, stages) =
        two_stages(FOUR.after(&muddle), &Trail::new(&muddle), beam(300), &face_model());
    assert_eq!(stages, [0, 1]);
    assert!(search.solutions()[0].len() <= muddle.len() && search.nodes() > 5_000);
}

#[test]
fn a_light_muddle_of_a_four_needs_no_more_moves_than_it_took() {
    let finisher = face_model();
    // The shortest reductions of these leave a 3×3×3 that is far from solved.
    for text in ["R Rw U2 D2 Rw2 F Uw2 B", "U Fw2 R2 L2 Fw2 Rw D Uw'", "F Rw2 U2 Rw2 U2 Rw2 Fw"] {
        let muddle = parse_layer_moves(text).unwrap();
        let (search, _) =
            two_stages(FOUR.after(&muddle), &Trail::new(&muddle), beam(50), &finisher);
        assert!(search.solutions()[0].len() <= muddle.len(), "{text}");
    }
    let held_anew = FOUR.after(&parse_layer_moves("x y Rw Lw'").unwrap());
    let (search, _) = two_stages(held_anew, &Trail::default(), beam(50), &finisher);
    assert_eq!((search.solutions(), search.nodes()), (&[vec![]][..], 0));
}

#[test]
fn a_four_is_tried_ever_wider_and_held_other_ways_until_it_is_solved() {
    let cube = FOUR.after(&parse_layer_moves("Rw U Fw' L2 Uw B").unwrap());
    let (search, _) = two_stages(cube, &Trail::default(), beam(1), &face_model());
    assert!(search.progress().round > 0);
}

#[test]
fn a_reduction_network_comes_with_a_finisher() {
    let file = untrained(Recipe::Reduction);
    assert!(Model::from_bytes(&file).err().unwrap().to_string().contains("face-turn network"));
    let model = shipped::completed(&file).unwrap();
    let cube = FOUR.after(&parse_layer_moves("R U Rw").unwrap());
    let solver = solve(&model, &cube, Some(model.plan(Effort::Fast)));
    assert_eq!((solver.end, solver.best().unwrap().len()), (Some(End::Complete), 3));

    let likeliest = |cube: Stickers| {
        let turns = model.predict_for(&cube).unwrap().turns;
        model.moves()[(0..MOVES).max_by(|&a, &b| turns[a].total_cmp(&turns[b])).unwrap()]
    };
    let step: LayerMove = "L'".parse().unwrap();
    assert_eq!(likeliest(FOUR.moved(step)), step.reversed());
    assert_eq!(solve(&model, &FOUR.moved(step), None).best(), Some(&[step.reversed()][..]));
    let unfit = CubeSolver::new(&model, &Stickers::solved(Size::TWO), None).err();
    assert_eq!(unfit, Some(Unfit::OtherSize { cube: Size::TWO, network: Size::FOUR }));
}

#[test]
fn a_two_looks_alike_in_a_mirror_and_held_any_way() {
    let model = shipped::model(Size::TWO, Metric::Face).unwrap();
    let muddle = muddle_layers(Size::TWO, 6, &mut random());
    let turns = |muddle: &[LayerMove]| {
        model.predict_for(&Stickers::solved(Size::TWO).after(muddle)).unwrap().turns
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
    let (model, mut random) = (shipped::model(Size::TWO, Metric::Face).unwrap(), random());
    let blind = Model::from_bytes(&untrained(Recipe::Pocket)).unwrap();
    let length = |model: &Model, cube: &Stickers, plan: Plan| {
        let solver = solve(model, cube, Some(plan));
        assert!(cube.after(solver.best().unwrap()).is_solved());
        (solver.best().unwrap().len(), solver.nodes)
    };
    for _ in 0..5 {
        let cube = random_stickers(Size::TWO, &mut random).recoloured(|face| face.opposite());
        let (ours, nodes) = length(&model, &cube, model.plan(Effort::Normal));
        let everything = TwoByTwo.plan(Effort::Fast).with_beam(1_000_000).unwrap();
        assert!(ours == length(&blind, &cube, everything).0 && nodes < 10_000);
    }
}

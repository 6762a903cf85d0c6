use std::sync::LazyLock;

use super::super::policy::{Domain, Policy, ThreeByThree};
use super::*;
use crate::cube::muddle::muddle;
use crate::cube::{parse_layer_moves, simplify_layers, spell};
use crate::nn::{Backend, ModelFile, softmax};
use crate::random::Random;
use crate::search::{Pool, Position, Search, UNIT};

const QUARTER: ThreeByThree = ThreeByThree(Metric::Quarter);

/// A dense network after a full training.
static DENSE_FILE: LazyLock<ModelFile> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/shipped.safetensors");
    ModelFile::from_bytes(&std::fs::read(path).unwrap()).unwrap()
});
static DENSE: LazyLock<Model> = LazyLock::new(|| Model::from_file(DENSE_FILE.clone()).unwrap());
static SHIPPED: LazyLock<Model> = LazyLock::new(|| shipped::model(Size::THREE, Metric::Quarter));

fn random() -> Random {
    stream(Purpose::Evaluation, 7, 0)
}

fn widths(widths: &[usize]) -> Plan {
    Plan::new(&widths.iter().map(|&width| (width, 0)).collect::<Vec<_>>())
}

/// A search whose network thinks the same of every choice.
fn clueless(muddle: &str, metric: Metric, plan: Plan) -> Search<Stickers> {
    let network = Fake(|_: &Cube, costs: &mut [u16]| costs.fill(0));
    let stages = [stage(CubeProblem::new(Cube::SOLVED, metric), network)];
    Search::new(&stages, after(muddle).stickers(), plan).unwrap()
}

fn quarter_turns(model: &Model, cube: Cube, effort: Effort) -> usize {
    let moves = solve(model, &cube.stickers(), model.plan(effort)).0;
    assert_eq!(simplify_layers(Size::THREE, moves.clone()), moves);
    Metric::Quarter.length(&moves)
}

#[test]
fn near_cubes_need_no_network() {
    for (muddle, solution, metric) in [
        ("", "", Metric::Quarter),
        ("R R", "R2", Metric::Quarter),
        ("F U2 R'", "R U2 F'", Metric::Quarter),
        ("F2 U2 R' D2 B2", "B2 D2 R U2 F2", Metric::Face),
    ] {
        let mut search = clueless(muddle, metric, widths(&[100, 1000]));
        assert_eq!(search.finish(), End::Complete);
        assert_eq!((spell(&search.solutions()[0]).as_str(), search.nodes()), (solution, 0));
    }
}

#[test]
fn each_move_has_its_number_and_works_at_either_end() {
    let turns = muddle(20, &mut random());
    let cube = Cube::SOLVED.after(&turns);
    for (index, step) in Move::ALL.into_iter().enumerate() {
        assert_eq!(step.index(), index);
        assert_eq!(cube.turned_by(index).stickers(), cube.stickers().moved(step));
        assert_eq!(cube.prefixed_by(index), Cube::SOLVED.turned(step).after(&turns));
    }
}

#[test]
fn a_dense_network_gives_random_cubes_short_solutions() {
    let mut random = random();
    let lengths = (0..3).map(|_| quarter_turns(&DENSE, random_cube(&mut random), Effort::Fast));
    assert!(lengths.sum::<usize>() <= 3 * 27);
}

#[test]
fn light_muddles_are_matched_or_beaten() {
    let mut random = random();
    for length in 1..=12 {
        let cube = Cube::SOLVED.after(&muddle(length, &mut random));
        assert!(quarter_turns(&SHIPPED, cube, Effort::Normal) <= length);
    }
}

#[test]
fn a_beam_that_drops_nothing_proves_its_solution_shortest() {
    // The cube, and then its children at both ends.
    for (muddle, metric, nodes) in
        [("R U F D L B R", Metric::Quarter, 25), ("R2 U F2 D L B2 R", Metric::Face, 37)]
    {
        let mut search = clueless(muddle, metric, widths(&[2000, 2000]));
        assert_eq!((search.finish(), search.solutions()[0].len()), (End::Complete, 7));
        assert_eq!((search.nodes(), search.progress().round), (nodes, 0));
    }
}

#[test]
fn reorderings_of_opposite_faces_are_one_solution() {
    let moves = |text| parse_layer_moves(text).unwrap();
    assert!(Stickers::is_same(&moves("F R L2 U D'"), &moves("F L2 R D' U")));
    assert!(!Stickers::is_same(&moves("F R L2"), &moves("R F L2")));
    // Within the table, and beyond it.
    for muddle in ["R L", "R L U D F B R L'"] {
        let plan = Plan { solutions: 3, ..widths(&[600]) };
        let mut search = SHIPPED.search(&after(muddle).stickers(), plan).unwrap();
        assert_eq!(search.finish(), End::Complete);
        let [a, b, c] = search.solutions() else { panic!("{:?}", search.solutions()) };
        let lengths = [a, b, c].map(|moves| Metric::Quarter.length(moves));
        assert!(lengths[0] == muddle.split(' ').count() && lengths.is_sorted());
        assert!([(a, b), (b, c), (a, c)].iter().all(|(a, b)| !Stickers::is_same(a, b)));
    }
}

#[test]
fn later_rounds_only_shorten() {
    let (mut random, mut improvements) = (random(), 0);
    for _ in 0..4 {
        let cube = random_cube(&mut random).stickers();
        let mut search = SHIPPED.search(&cube, widths(&[150, 1500])).unwrap();
        let mut lengths = Vec::new();
        while search.step(&mut Pool::default()).is_none() {
            lengths.extend(search.solutions().first().map(|it| Metric::Quarter.length(it)));
        }
        lengths.dedup();
        assert!(lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
        assert_eq!(search.step(&mut Pool::default()), Some(End::Complete));
        improvements += lengths.len() - 1;
    }
    assert!(improvements > 0);
}

#[test]
fn answers_depend_on_neither_threads_nor_instructions() {
    let cube = random_cube(&mut random()).stickers();
    let file = ModelFile::from_bytes(shipped::bytes("quarter").unwrap()).unwrap();
    let answer = |threads, backend, width| {
        let network = Policy::new(QUARTER, file.clone(), backend).unwrap();
        let stages = [stage(QUARTER.problem(), network)];
        let mut search = Search::new(&stages, cube, widths(&[width])).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| search.finish());
        (search.solutions()[0].clone(), search.nodes())
    };
    assert_eq!(answer(1, Backend::fastest(), 5000), answer(3, Backend::fastest(), 5000));
    assert_eq!(answer(1, Backend::fastest(), 200), answer(1, Backend::all()[0], 200));
}

#[test]
fn a_symmetric_cube_keeps_one_child_of_each_kind() {
    let checkerboard = "U2 D2 R2 L2 F2 B2";
    let mut search = clueless(checkerboard, Metric::Quarter, widths(&[100]));
    while search.progress().depth == 0 {
        search.step(&mut Pool::default());
    }
    assert_eq!(search.progress().width, 1);
    assert_eq!(quarter_turns(&SHIPPED, after(checkerboard), Effort::Normal), 12);
    assert_eq!(after("R U2 F'").mirrored(), after("L' D2 B"));
}

#[test]
fn integer_rankings_follow_the_float_formula() {
    use rand::RngExt;
    let mut random = random();
    for _ in 0..200 {
        let outputs: [i16; 45] = std::array::from_fn(|_| random.random_range(-900..900));
        let mut shares = outputs.map(|output| f32::from(output) / UNIT as f32);
        [0..12, 12..24, 24..45].into_iter().for_each(|head| softmax(&mut shares[head]));
        let distance: f32 = shares[24..].iter().zip(0..).map(|(p, k)| p * k as f32).sum();
        let mut costs = [0; 24];
        let estimate = QUARTER.ranking().rank(&outputs, 12, &mut costs);
        assert!((f32::from(estimate.distance) / UNIT as f32 - distance).abs() < 0.05);
        let entropy =
            |end: usize| shares[12 * end..][..12].iter().map(|p| -p * p.ln()).sum::<f32>();
        let shared = distance.max(6.0) - (entropy(0) + entropy(1)) / 2.0;
        for (choice, cost) in costs.into_iter().enumerate() {
            let own = 0.75 * entropy(choice / 12) - shares[choice].ln();
            assert!((f32::from(cost) / UNIT as f32 - (shared + own)).abs() < 0.1);
        }
    }
}

#[test]
fn both_designs_know_a_light_muddle() {
    for model in [&DENSE, &SHIPPED] {
        let prediction = model.predict(&after("R U F' L D B").stickers()).unwrap();
        let likeliest =
            |shares: &[f32]| (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        assert_eq!(model.moves()[likeliest(&prediction.turns).unwrap()].to_string(), "B'");
        assert!((5..=7).contains(&likeliest(&prediction.moves_left).unwrap()));
        assert!(prediction.activity.iter().all(|layer| layer.iter().any(|&value| value > 0.0)));
    }
}

#[test]
fn a_file_with_other_outputs_is_no_dense_network() {
    let shape = crate::nn::Mlp { outputs: 3, ..dense::shape(vec![8]) };
    let mut file = DENSE_FILE.clone();
    file.header.network = serde_json::json!(shape);
    file.weights = shape.initial_weights(&mut random());
    assert!(Model::from_file(file).err().unwrap().to_string().contains("not a flagship"));
}

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Flagship, LENGTH, OUTPUTS, UNDO_FIRST, UNDO_LAST};
use crate::cube::muddle::{muddle, muddled_by, random_cube};
use crate::cube::networks::Model;
use crate::cube::networks::flagship;
use crate::cube::{Cube, Turn, parse_moves, quarter_turns, simplify, spell};
use crate::nn::{Backend, ModelFile, softmax};
use crate::random::{Purpose, Random, stream};
use crate::search::heuristic::{CHOICES, Ranking, UNIT};
use crate::search::*;

static FILE: LazyLock<ModelFile> = LazyLock::new(|| {
    ModelFile::from_bytes(include_bytes!("../../../../static/models/flagship.safetensors")).unwrap()
});
static MODEL: LazyLock<Model> = LazyLock::new(|| Model::from_file(FILE.clone()).unwrap());

fn random() -> Random {
    stream(Purpose::Evaluation, 7, 0)
}

fn cube_after(moves: &str) -> Cube {
    Cube::SOLVED.after(&parse_moves(moves).unwrap())
}

fn plan(widths: &[usize], budget: u64) -> Plan {
    Plan { rounds: widths.iter().map(|&width| Round { width, content_with: 0 }).collect(), budget }
}

/// Thinks the same of every choice.
struct Clueless;

impl Heuristic for Clueless {
    fn rank(&self, cubes: &[Cube], rankings: &mut [Ranking]) -> u64 {
        rankings.fill(Ranking { costs: [0; CHOICES], ..Ranking::BLANK });
        cubes.len() as u64
    }
}

#[test]
fn near_cubes_need_no_network() {
    for (muddle, solution) in [("", ""), ("R R", "R2"), ("F U2 R'", "R U2 F'")] {
        let mut search = Search::new(cube_after(muddle), Effort::Best.into());
        assert_eq!(search.step(&Clueless), Status::Solved);
        assert_eq!((spell(search.best().unwrap()).as_str(), search.nodes()), (solution, 0));
    }
}

#[test]
fn random_cubes_get_short_simplified_solutions() {
    let mut random = random();
    let lengths = (0..6).map(|_| {
        let cube = random_cube(&mut random);
        let moves = solve(cube, &*MODEL, Effort::Fast).unwrap();
        assert!(cube.after(&moves).is_solved());
        assert_eq!(simplify(moves.clone()), moves);
        quarter_turns(&moves)
    });
    assert!(lengths.sum::<usize>() <= 6 * 27);
}

#[test]
fn light_muddles_are_matched_or_beaten() {
    let mut random = random();
    for length in 1..=12 {
        let moves = solve(muddled_by(&muddle(length, &mut random)), &*MODEL, Effort::Normal);
        assert!(quarter_turns(&moves.unwrap()) <= length);
    }
}

#[test]
fn a_beam_that_drops_nothing_proves_its_solution_shortest() {
    let mut search = Search::new(cube_after("R U F D L B R"), plan(&[1000, 1000], 10_000));
    assert_eq!(search.finish(&Clueless), Status::Solved);
    assert_eq!(quarter_turns(search.best().unwrap()), 7);
    // The cube, and then its 24 children.
    assert_eq!((search.nodes(), search.progress().round), (25, 0));
}

#[test]
fn later_rounds_only_shorten() {
    let (mut random, mut improvements) = (random(), 0);
    for _ in 0..4 {
        let mut search = Search::new(random_cube(&mut random), plan(&[150, 1500], Plan::BUDGET));
        let mut lengths = Vec::new();
        while search.step(&*MODEL) == Status::Running {
            lengths.extend(search.best().map(quarter_turns));
        }
        lengths.dedup();
        assert!(lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");
        assert_eq!(search.step(&*MODEL), Status::Solved);
        improvements += lengths.len() - 1;
    }
    assert!(improvements > 0);
}

#[test]
fn a_round_is_skipped_once_the_search_is_content() {
    let cube = muddled_by(&muddle(11, &mut random()));
    let nodes = |plan: Plan| {
        let mut search = Search::new(cube, plan);
        search.finish(&*MODEL);
        search.nodes()
    };
    let mut content = plan(&[300, 5000], Plan::BUDGET);
    assert!(nodes(content.clone()) > nodes(plan(&[300], Plan::BUDGET)));
    content.rounds[1].content_with = 11;
    assert_eq!(nodes(content), nodes(plan(&[300], Plan::BUDGET)));
}

#[test]
fn a_failed_beam_widens_by_itself() {
    let cube = random_cube(&mut random());
    let mut search = Search::new(cube, Plan::with_beam(1).unwrap());
    assert_eq!(search.finish(&*MODEL), Status::Solved);
    assert!(search.progress().round > 0 && cube.after(search.best().unwrap()).is_solved());
}

#[test]
fn a_search_gives_up_at_its_budget() {
    let mut search = Search::new(random_cube(&mut random()), plan(&[100], 30_000));
    assert_eq!(search.finish(&Clueless), Status::GaveUp);
    assert!(search.best().is_none() && (30_000..33_000).contains(&search.nodes()));
}

#[test]
fn a_beam_too_wide_for_memory_keeps_the_best_so_far() {
    let cube = muddled_by(&muddle(11, &mut random()));
    let mut search = Search::new(cube, plan(&[300, usize::MAX], Plan::BUDGET));
    assert_eq!(search.finish(&*MODEL), Status::OutOfMemory);
    assert!(cube.after(search.best().unwrap()).is_solved());
    for width in [0, Plan::MAX_WIDTH + 1] {
        assert!(Plan::with_beam(width).unwrap_err().to_string().contains("from 1 to"));
    }
}

#[test]
fn answers_depend_on_neither_threads_nor_instructions() {
    let cube = random_cube(&mut random());
    let answer = |threads, backend, width| {
        let network = Flagship::new(FILE.clone(), backend).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut search = Search::new(cube, plan(&[width], Plan::BUDGET));
        pool.install(|| search.finish(&network));
        (spell(search.best().unwrap()), search.nodes())
    };
    assert_eq!(answer(1, Backend::fastest(), 5000), answer(3, Backend::fastest(), 5000));
    assert_eq!(answer(1, Backend::fastest(), 200), answer(1, Backend::PORTABLE, 200));
}

#[test]
fn a_beam_keeps_to_its_width_and_never_revisits() {
    struct Watcher(std::sync::Mutex<HashSet<Cube>>);
    impl Heuristic for Watcher {
        fn rank(&self, cubes: &[Cube], rankings: &mut [Ranking]) -> u64 {
            assert!(cubes.iter().all(|&cube| self.0.lock().unwrap().insert(cube)));
            Clueless.rank(cubes, rankings)
        }
    }
    let (watcher, mut beam) =
        (Watcher(Default::default()), crate::search::beam::Beam::new(random_cube(&mut random())));
    for _ in 0..8 {
        beam.rank(&watcher, usize::MAX / 2);
        assert_eq!(beam.advance(2000), None);
    }
    assert!((1700..2300).contains(&beam.width()), "{}", beam.width());
}

#[test]
fn a_symmetric_cube_keeps_one_child_of_each_kind() {
    let checkerboard = cube_after("U2 D2 R2 L2 F2 B2");
    let mut beam = crate::search::beam::Beam::new(checkerboard);
    beam.rank(&Clueless, 1);
    assert_eq!((beam.advance(100), beam.width()), (None, 1));
    assert_eq!(quarter_turns(&solve(checkerboard, &*MODEL, Effort::Normal).unwrap()), 12);
    assert_eq!(cube_after("R U2 F'").mirrored(), cube_after("L' D2 B"));
}

#[test]
fn integer_rankings_follow_the_float_formula() {
    use rand::RngExt;
    let mut random = random();
    for _ in 0..200 {
        let outputs: [i16; OUTPUTS] = std::array::from_fn(|_| random.random_range(-900..900));
        let mut shares = outputs.map(|output| f32::from(output) / UNIT as f32);
        [UNDO_LAST, UNDO_FIRST, LENGTH].into_iter().for_each(|head| softmax(&mut shares[head]));
        let distance: f32 = shares[LENGTH].iter().zip(0..).map(|(p, k)| p * k as f32).sum();
        let ranking = flagship::ranking(&outputs);
        assert!((f32::from(ranking.distance) / UNIT as f32 - distance).abs() < 0.05);
        let entropy: f32 = shares[..CHOICES].iter().map(|share| -share * share.ln()).sum();
        let shared = (12.0 * distance.max(8.0) - 7.0 * entropy) / 16.0;
        for (cost, share) in ranking.costs.into_iter().zip(shares) {
            assert!((f32::from(cost) / UNIT as f32 - (shared - share.ln())).abs() < 0.1);
        }
    }
}

#[test]
fn the_network_knows_a_light_muddle() {
    let prediction = MODEL.predict(&cube_after("R U F' L D B"));
    let likeliest =
        |shares: &[f32]| (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
    assert_eq!(spell(&[Turn::ALL[likeliest(&prediction.turns).unwrap()].into()]), "B'");
    assert!((5..=7).contains(&likeliest(&prediction.moves_left).unwrap()));
    assert!(prediction.activity.iter().all(|layer| layer.iter().any(|&value| value > 0.0)));
}

#[test]
fn a_file_with_other_outputs_is_no_flagship() {
    let shape = crate::nn::Mlp { outputs: 3, ..flagship::shape(vec![8]) };
    let mut file = FILE.clone();
    file.header.network = serde_json::json!(shape);
    file.weights = shape.initial_weights(&mut random());
    assert!(Model::from_file(file).err().unwrap().to_string().contains("not a flagship"));
}

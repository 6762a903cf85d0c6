use super::article::{self, Collection};
use super::evaluation::score;
use super::recurrent::{Episode, RecurrentRecipe};
use crate::nn::Trainer;
use crate::nn::{Precision, Recurrent, Step, Weights, worst_gradient_error};
use crate::random::{Purpose, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::networks::article::{Layers, Shape};
use crate::sudoku::networks::{Failure, SudokuMethod, SudokuModel, solve};
use crate::sudoku::{Grid, KINDS, Size};

fn samples(size: Size, difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
    let mut random = stream(Purpose::Puzzles, 1, 0);
    (0..count).map(|_| puzzle(size, difficulty, &mut random)).collect()
}

fn losses(trainer: &mut Trainer, steps: usize) -> Vec<f32> {
    (0..steps).map(|step| trainer.step(step as f32 / steps as f32).unwrap().loss).collect()
}

fn saved(trainer: &Trainer) -> SudokuModel {
    SudokuModel::from_bytes(&trainer.model().to_bytes(Precision::Half)).unwrap()
}

#[test]
fn the_gradient_through_several_steps_matches_finite_differences() {
    let shape = Recurrent { degree: KINDS, state: 8, hidden: 6 };
    let mut random = stream(Purpose::Weights, 1, 0);
    let mut weights = shape.initial_weights(&mut random);
    // Units held well on or well off keep the differences clear of ReLU's kink.
    weights[3].values_mut().copy_from_slice(&[3.0, -9.0, 3.0, 3.0, -9.0, 3.0]);
    weights[1].values_mut().iter_mut().for_each(|value| *value *= 0.3);
    let Puzzle { clues, solution } = &samples(Size::Four, Difficulty::Hard, 1)[0];
    let episode = Episode::new(&shape, clues, solution);
    let unroll = |weights: &Weights| {
        let (mut steps, mut gradient) = (vec![Step::default(); 3], weights.zeros_like());
        (episode.unroll(&shape, weights, &mut steps, &mut gradient).0, gradient)
    };
    let gradient = unroll(&weights).1;
    for (name, matrix) in gradient.iter() {
        assert!(
            matrix.values().iter().any(|slope| slope.abs() > 2e-3),
            "{name} is too flat to test"
        );
    }
    let error = worst_gradient_error(&weights, &gradient, |weights| unroll(weights).0);
    assert!(error < 1e-4, "{error}");
}

#[test]
fn a_little_training_helps_on_a_size_that_it_never_saw() {
    let shape = Recurrent { degree: KINDS, state: 8, hidden: 16 };
    let settings =
        RecurrentRecipe { shape, shards: 2, unroll: 4, patience: 8, ..RecurrentRecipe::default() };
    let (mut trainer, mut twin) = (settings.trainer(1), settings.trainer(1));
    assert_eq!(losses(&mut trainer, 3), losses(&mut twin, 3));
    losses(&mut trainer, 150);
    let puzzles = samples(Size::Four, Difficulty::Hard, 10);
    let [before, after] = [&twin, &trainer].map(|trainer| score(&saved(trainer), &puzzles));
    assert!(after.blanks_right > before.blanks_right, "{before:?} {after:?}");
}

#[test]
fn the_shipped_network_scores_in_full_on_easy_puzzles() {
    let score = score(
        &SudokuModel::from_bytes(SudokuModel::SHIPPED).unwrap(),
        &samples(Size::Nine, Difficulty::Easy, 5),
    );
    assert_eq!((score.one_pass, score.stepwise, score.cells_right), (5, 5, 5 * 81));
}

#[test]
fn the_articles_networks_have_its_shapes() {
    let parameters = |layers| -> usize {
        let outline =
            Shape { layers, channels: article::CHANNELS, nearly_full: false }.network().outline();
        outline.iter().map(|(_, rows, columns)| rows * columns).sum()
    };
    let shared = 2 * (64 + 128) + 128 + (81 * 128 + 1) * 729;
    assert_eq!(parameters(Layers::Cnn), 9 * 64 + 9 * 64 * 64 + 64 * 128 + shared);
    assert_eq!(parameters(Layers::Sage), 2 * (64 + 64 * 64 + 64 * 128) + shared);
}

#[test]
fn the_articles_networks_learn_the_training_part_and_not_the_rest() {
    let puzzles = samples(Size::Nine, Difficulty::Easy, 5);
    let collection = Collection::Given(puzzles.iter().map(|puzzle| puzzle.clues.clone()).collect());
    assert_eq!(collection.held_out(), 4..5);
    for (layers, nearly_full) in [(Layers::Cnn, false), (Layers::Sage, true)] {
        let mut trainer =
            article::trainer(Shape { layers, channels: 4, nearly_full }, collection.clone(), 1);
        let losses = losses(&mut trainer, 20);
        assert!(losses[19] < 0.7 * losses[0], "{losses:?}");
        let model = saved(&trainer);
        let (seen, unseen) = (score(&model, &puzzles[..4]), score(&model, &puzzles[4..]));
        assert!(seen.cells_right > 4 * 40 && unseen.cells_right < 30, "{seen:?} {unseen:?}");
        assert!(unseen.stepwise == 0 && unseen.blanks_at_mistakes > 30);
        assert_eq!(
            solve(&model, &Grid::empty(Size::Four), SudokuMethod::Search),
            Err(Failure::OtherSize(Size::Four))
        );
        let hard = &samples(Size::Nine, Difficulty::Hard, 1)[0];
        assert_eq!(solve(&model, &hard.clues, SudokuMethod::Search).unwrap().grid, hard.solution);
    }
}

#[test]
fn nearly_full_examples_reach_from_the_puzzle_to_one_blank() {
    let puzzle = Collection::Generated.puzzle(0);
    let mut random = stream(Purpose::Training, 1, 0);
    let mut example = |nearly_full| {
        Shape { layers: Layers::Sage, channels: 1, nearly_full }.example(&puzzle, &mut random)
    };
    assert_eq!(example(false), puzzle.clues);
    let grids: Vec<_> = (0..400).map(|_| example(true)).collect();
    assert!(grids.iter().all(|grid| grid.keeps(&puzzle.clues) && puzzle.solution.keeps(grid)));
    assert!(grids.contains(&puzzle.clues) && grids.iter().any(|grid| grid.blanks().count() == 1));
}

#[test]
fn a_resumed_run_ends_in_the_weights_of_an_unbroken_one() {
    let shape = Recurrent { degree: KINDS, state: 8, hidden: 8 };
    let recipe = RecurrentRecipe { shape, shards: 3, unroll: 2, patience: 6, ..Default::default() };
    let (mut unbroken, mut resumed) = (recipe.trainer(1), recipe.trainer(1));
    losses(&mut unbroken, 4);
    resumed.restore(&unbroken.checkpoint(1.0)).unwrap();
    assert_eq!(losses(&mut unbroken, 8), losses(&mut resumed, 8));
    assert!(unbroken.model() == resumed.model());
}

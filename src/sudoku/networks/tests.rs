use super::*;
use crate::nn::{ModelError, ModelFile};
use crate::random::{Purpose, stream};
use crate::sudoku::generate::{Difficulty, Puzzle, puzzle};
use crate::sudoku::training::recurrent::RecurrentRecipe;
use crate::sudoku::{Grid, Size};

fn shipped() -> SudokuModel {
    SudokuModel::from_bytes(SudokuModel::SHIPPED).unwrap()
}

fn untrained_file() -> ModelFile {
    let mut settings = RecurrentRecipe::default();
    (settings.shape.state, settings.shape.hidden) = (8, 8);
    settings.trainer(1).model().clone()
}

fn sample(size: Size, difficulty: Difficulty, seed: u64) -> Puzzle {
    puzzle(size, difficulty, &mut stream(Purpose::Puzzles, seed, 0))
}

#[test]
fn every_method_solves_every_size() {
    let model = shipped();
    for (size, difficulty) in
        Size::ALL.into_iter().zip([Difficulty::Hard, Difficulty::Hard, Difficulty::Easy])
    {
        let Puzzle { clues, solution } = sample(size, difficulty, 1);
        for method in SudokuMethod::ALL {
            let solved = solve(&model, &clues, method).unwrap();
            assert_eq!((&solved.grid, solved.unique), (&solution, Some(true)), "{size} {method:?}");
            assert_eq!(solved.guesses > 0, method == SudokuMethod::Search && size == Size::Nine);
        }
    }
}

#[test]
fn only_search_can_do_without_a_trained_network() {
    let untrained = SudokuModel::from_file(untrained_file()).unwrap();
    let Puzzle { clues, solution } = sample(Size::Nine, Difficulty::Expert, 2);
    for method in [SudokuMethod::OnePass, SudokuMethod::Stepwise] {
        assert_eq!(solve(&untrained, &clues, method), Err(Failure::NotFound(method)));
    }
    assert_eq!(solve(&untrained, &clues, SudokuMethod::Search).unwrap().grid, solution);
}

#[test]
fn the_trained_network_steers_the_search_clear_of_wrong_guesses() {
    let strays = |model: &SudokuModel, seed| {
        let Puzzle { clues, solution } = sample(Size::Nine, Difficulty::Hard, seed);
        let mut solver = SudokuSolver::unchecked(&clues, SudokuMethod::Search);
        let mut strayed = false;
        while solver.step(model).is_none() {
            strayed |= !solution.keeps(solver.filled());
        }
        strayed
    };
    let [trained, untrained] = [shipped(), SudokuModel::from_file(untrained_file()).unwrap()]
        .map(|model| (0..20).filter(|&seed| strays(&model, seed)).count());
    assert!(trained + 3 <= untrained, "{trained} and {untrained}");
}

#[test]
fn stepwise_fills_one_cell_at_a_time_and_never_goes_back() {
    let (model, clues) = (shipped(), sample(Size::Nine, Difficulty::Medium, 3).clues);
    let mut solver = SudokuSolver::new(&model, &clues, SudokuMethod::Stepwise).unwrap();
    let mut before = clues.clone();
    while solver.step(&model).is_none() {
        assert!(solver.filled().keeps(&before));
        assert!(solver.filled().clues().count() <= before.clues().count() + 1);
        before = solver.filled().clone();
        let total: f32 = solver.beliefs().iter().map(|belief| belief.probability).sum();
        assert!((total - before.blanks().count() as f32).abs() < 1e-3);
    }
    assert!(before.solves(&clues));
    assert!(solver.network_steps() >= clues.blanks().count(), "it runs again for each cell");
    assert!(clues.blanks().any(|cell| solver.confidence()[cell] < 1.0));
}

#[test]
fn an_empty_grid_has_several_solutions() {
    for size in Size::ALL {
        let solved = solve(&shipped(), &Grid::empty(size), SudokuMethod::Search).unwrap();
        assert!(solved.grid.solves(&Grid::empty(size)));
        assert!(solved.uniqueness().contains("more than one"));
    }
}

#[test]
fn clashes_and_dead_ends_are_told_apart() {
    let model = shipped();
    let message =
        |text: &str, method| solve(&model, &text.parse().unwrap(), method).unwrap_err().to_string();
    for method in SudokuMethod::ALL {
        assert_eq!(
            message("1100000000000000", method),
            "The clues clash: r1c1 and r1c2 share a row and both hold 1."
        );
        assert!(message("1111000000000000", method).ends_with("; and 2 more."));
        assert_eq!(message("1230000400000000", method), "This puzzle has no solution.");
    }
    let dead_end = "1230000400000000".parse().unwrap();
    assert_eq!(
        SudokuSolver::unchecked(&dead_end, SudokuMethod::Search).finish(&model),
        Err(Failure::NoSolution)
    );
}

#[test]
fn a_model_of_another_kind_or_shape_is_refused() {
    let refusal = |change: fn(&mut ModelFile)| {
        let mut file = untrained_file();
        change(&mut file);
        SudokuModel::from_file(file).err().unwrap()
    };
    assert!(matches!(
        refusal(|file| file.header.kind = "flagship".into()),
        ModelError::WrongKind { .. }
    ));
    assert!(matches!(
        refusal(|file| file.header.checkpoint_seconds = Some(1.0)),
        ModelError::WrongKind { .. }
    ));
    assert!(matches!(
        refusal(|file| file.header.network["state"] = 0.into()),
        ModelError::Shape(_)
    ));
    assert!(matches!(
        refusal(|file| file.header.network["seats"] = 3.into()),
        ModelError::Shape(_)
    ));
    assert!(matches!(
        refusal(|file| file.header.network["hidden"] = 9.into()),
        ModelError::Shape(_)
    ));
    let as_article = |file: &mut ModelFile| {
        file.header.kind = article::ARTICLE_KIND.into();
        file.header.network =
            serde_json::json!({ "layers": "cnn", "channels": 2, "nearly_full": false });
    };
    assert!(matches!(refusal(as_article), ModelError::Shape(_)));
}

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
            let mut solver = SudokuSolver::new(&model, &clues, method).unwrap();
            let solved = solver.finish(&model).unwrap();
            assert_eq!((&solved.grid, solved.unique), (&solution, Some(true)), "{size} {method:?}");
            assert_eq!(
                solver.work().guesses > Some(0),
                method == SudokuMethod::Search && size == Size::Nine
            );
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
    assert!(solver.work().steps >= clues.blanks().count(), "it runs again for each cell");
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

fn work_of(
    model: &SudokuModel,
    clues: &Grid,
    method: SudokuMethod,
    limits: StepLimits,
) -> (bool, Work) {
    let mut solver = SudokuSolver::unchecked(clues, method).limited(limits);
    (solver.finish(model).is_ok_and(|solved| solved.grid.solves(clues)), solver.work())
}

#[test]
fn steps_and_restarts_are_counted_and_can_be_limited() {
    let untrained = SudokuModel::from_file(untrained_file()).unwrap();
    let clues = sample(Size::Nine, Difficulty::Expert, 2).clues;
    let work = |method, steps, is_clean| {
        work_of(&untrained, &clues, method, StepLimits { steps: Some(steps), is_clean })
    };
    for method in [SudokuMethod::OnePass, SudokuMethod::Stepwise] {
        assert_eq!(
            work(method, 200, false),
            (false, Work { steps: 200, restarts: 2, guesses: None })
        );
        assert_eq!(
            work(method, 200, true),
            (false, Work { steps: 200, restarts: 0, guesses: None })
        );
    }
    for method in [SudokuMethod::Auto, SudokuMethod::Search] {
        let (is_solved, work) = work(method, 10, false);
        assert!(is_solved && work.steps == 10 && work.guesses > Some(0), "{work:?}");
    }
}

#[test]
fn auto_searches_only_when_the_network_alone_fails() {
    let clues = sample(Size::Nine, Difficulty::Hard, 1).clues;
    for (model, has_searched) in
        [(shipped(), false), (SudokuModel::from_file(untrained_file()).unwrap(), true)]
    {
        let (is_solved, work) = work_of(&model, &clues, SudokuMethod::Auto, StepLimits::default());
        assert_eq!((is_solved, work.guesses.is_some()), (true, has_searched));
    }
}

#[test]
fn stepwise_does_not_brood_over_an_empty_grid() {
    let mut solver = SudokuSolver::unchecked(&Grid::empty(Size::Sixteen), SudokuMethod::Stepwise);
    let model = shipped();
    while solver.filled().clues().count() < 10 {
        assert_eq!(solver.step(&model), None);
        assert!(solver.work().steps < 40);
    }
}

#[test]
fn a_digit_forced_by_a_guess_is_no_surer_than_the_guess() {
    let untrained = SudokuModel::from_file(untrained_file()).unwrap();
    let Puzzle { clues, solution } = sample(Size::Nine, Difficulty::Expert, 2);
    let mut solver = SudokuSolver::unchecked(&clues, SudokuMethod::Search);
    let mut wrong = 0;
    while solver.step(&untrained).is_none() {
        let filled = solver.filled();
        for cell in filled.clues().filter(|&at| filled.digits()[at] != solution.digits()[at]) {
            assert!(solver.confidence()[cell] < 1.0);
            wrong += 1;
        }
    }
    assert!(wrong > 0);
}

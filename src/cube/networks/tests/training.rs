use super::super::policy::replay::Replay;
use super::super::policy::{Domain, FourByFour, ThreeByThree, TwoByTwo};
use super::*;
use crate::nn::{ModelFile, Schedule, TrainError, Trainer};
use crate::search::Problem;

fn trained(training: &Training, steps: usize) -> Trainer {
    let mut trainer = ThreeByThree(Metric::Face).trainer(training.clone()).unwrap();
    (0..steps).for_each(|_| _ = trainer.step(0.1).unwrap());
    trainer
}

#[test]
fn weights_do_not_depend_on_the_thread_count() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| trained(&tiny(), 4).model().clone())
    });
    assert_eq!(one, three);
}

#[test]
fn a_resumed_run_ends_as_an_unbroken_one_does() {
    let mut resumed = trained(&tiny(), 0);
    assert_eq!(resumed.restore(&trained(&tiny(), 3).checkpoint(1.5)), Ok(1.5));
    resumed.step(0.1).unwrap();
    assert_eq!(resumed.model(), trained(&tiny(), 4).model());
}

#[test]
fn only_a_checkpoint_of_the_same_run_resumes() {
    let own = trained(&tiny(), 0);
    let refusal = |training: Training| trained(&training, 0).restore(&own.checkpoint(0.0));
    assert_eq!(refusal(Training { seed: 6, ..tiny() }), Err(TrainError::OtherRun("seed")));
    assert_eq!(
        refusal(Training { recipe: "other", ..tiny() }),
        Err(TrainError::OtherRun("recipe"))
    );
    assert_eq!(
        refusal(Training { hidden: vec![8], ..tiny() }),
        Err(TrainError::OtherRun("network"))
    );
    let (beam, schedule) = (Some(5), Schedule { rate: 0.5, ..tiny().schedule });
    assert_eq!(refusal(Training { beam, ..tiny() }), Err(TrainError::OtherRun("beam width")));
    assert_eq!(
        refusal(Training { schedule, ..tiny() }),
        Err(TrainError::OtherRun("learning rate"))
    );
    let finished = own.model().to_bytes(Precision::Half);
    assert_eq!(trained(&tiny(), 0).restore(&finished), Err(TrainError::NotCheckpoint));
}

#[test]
fn divergence_is_reported() {
    let mut settings = tiny();
    settings.schedule.rate = 1e4;
    let mut trainer = trained(&settings, 0);
    assert_eq!((0..50).find_map(|_| trainer.step(0.0).err()), Some(TrainError::Diverged));
}

#[test]
fn a_checkpoint_holds_the_model_as_it_stood() {
    let trainer = trained(&tiny(), 2);
    let finished = ModelFile::from_bytes(&trainer.checkpoint(9.0)).unwrap().finished();
    assert_eq!(finished.weights, trainer.model().weights);
    assert!(Model::from_file(finished).is_ok());
}

/// Takes a solution of some muddle, and checks that each example's labels lead on to the next.
fn replays_lead_to_the_goal<D: Domain>(domain: D, solution: &str) {
    let (mut replay, problem) = (Replay::new(domain), domain.problem());
    let mut random = stream(Purpose::Training, 1, 0);
    replay.keep(&crate::cube::parse_layer_moves(solution).unwrap(), &mut random);
    let mut starts = std::collections::HashSet::new();
    for _ in 0..20 {
        let mut examples = Vec::new();
        replay.examples(&mut random, |&state, label| examples.push((state, label)));
        assert!(examples.iter().map(|it| it.1.length).eq((6..=8).rev()), "{solution}");
        for pair in examples.windows(2) {
            let [first, last] = pair[0].1.undo.unwrap();
            let child = |choice| problem.fingerprint(&problem.child(&pair[0].0, choice));
            let mut children = [first, domain.moves() + last].into_iter().take(D::ENDS).map(child);
            assert!(children.any(|child| child == problem.fingerprint(&pair[1].0)));
        }
        let (state, label) = examples[2];
        let next = problem.child(&state, label.undo.unwrap()[0]);
        let near =
            |state| problem.endgame().unwrap().distance(problem.fingerprint(&state)).is_some();
        assert!(near(next) || (0..domain.moves()).any(|choice| near(problem.child(&next, choice))));
        starts.insert(problem.fingerprint(&examples[0].0));
    }
    assert!(starts.len() > 2, "it is held in several ways");
}

#[test]
fn a_solution_is_replayed_as_a_muddle_of_any_puzzle() {
    replays_lead_to_the_goal(ThreeByThree(Metric::Face), "R U2 F' L D B2 R' U");
    replays_lead_to_the_goal(ThreeByThree(Metric::Quarter), "R U2 F' L D B2");
    replays_lead_to_the_goal(TwoByTwo, "R U2 F' R U F2 R' U");
    replays_lead_to_the_goal(FourByFour, "Rw U2 Fw' L Uw B2 R' Uw");
}

#[test]
fn a_run_on_its_own_solutions_resumes_exactly_and_only_from_the_same_model() {
    let pocket = ModelFile::from_bytes(shipped::bytes("pocket").unwrap()).unwrap();
    let training = Training { shards: 1, shard_size: 50, ..Recipe::Pocket.choices(2).training() };
    let run = |earlier: &ModelFile, beam, steps| {
        let mut trainer = TwoByTwo.trainer(Training { beam, ..training.clone() }).unwrap();
        trainer.start_from(earlier.clone()).unwrap();
        (0..steps).for_each(|_| _ = trainer.step(0.1).unwrap());
        trainer
    };
    let (halfway, whole) = (run(&pocket, Some(8), 3), run(&pocket, Some(8), 5));
    let mut resumed = run(&pocket, Some(8), 0);
    resumed.restore(&halfway.checkpoint(0.0)).unwrap();
    (0..2).for_each(|_| _ = resumed.step(0.1).unwrap());
    assert_eq!(resumed.model(), whole.model());
    let saved = ModelFile::from_bytes(&whole.checkpoint(0.0)).unwrap();
    assert!((30..=40).contains(&saved.weights.get("learner0.solutions").unwrap().rows()));

    let mut again = pocket.clone();
    again.header.earlier_runs = whole.model().header.earlier_runs.clone();
    assert_ne!(run(&again, Some(8), 3).model().weights, halfway.model().weights, "other cubes");

    let mut next = run(whole.model(), Some(8), 0);
    let chain = &next.model().header.earlier_runs;
    assert!(chain.iter().map(|run| (run.seed, run.steps)).eq([(1, 4000), (2, 5)]));
    assert_eq!(
        next.restore(&halfway.checkpoint(0.0)),
        Err(TrainError::OtherRun("model to start from"))
    );
    assert!(trained(&tiny(), 0).start_from(pocket).is_err());
}

#[test]
fn a_run_from_a_trained_model_stops_if_it_diverges() {
    let pocket = ModelFile::from_bytes(shipped::bytes("pocket").unwrap()).unwrap();
    let training = recipe::Choices { rate: 50.0, ..Recipe::Pocket.choices(1) }.training();
    let mut trainer = TwoByTwo.trainer(training).unwrap();
    trainer.start_from(pocket).unwrap();
    let failure = (0..30).find_map(|step| trainer.step(step as f32 / 30.0).err());
    assert_eq!(failure, Some(TrainError::Diverged));
}

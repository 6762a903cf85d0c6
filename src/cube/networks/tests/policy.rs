use super::super::policy::{Domain, FourByFour, Policy, ThreeByThree};
use super::*;
use crate::cube::symmetry::Symmetry;
use crate::nn::{Backend, EquivariantPass, ModelFile};
use crate::search::{NEVER, Pool, UNIT};

const FACE: ThreeByThree = ThreeByThree(Metric::Face);

/// A briefly trained network, and the loss of each step.
fn trained(domain: impl Domain, steps: usize) -> (ModelFile, Vec<f32>) {
    let mut trainer = domain.trainer(tiny()).unwrap();
    let losses = (0..steps).map(|_| trainer.step(0.0).unwrap().loss).collect();
    (trainer.model().clone(), losses)
}

fn states<D: Domain>(domain: D) -> Vec<D::State> {
    let (mut random, mut states) = (stream(Purpose::Evaluation, 4, 0), Vec::new());
    domain.examples(domain.longest(), &mut random, |state, _| states.push(*state));
    states
}

fn learns_and_ranks_as_its_floats_do<D: Domain>(domain: D) {
    let (file, losses) = trained(domain, 80);
    assert!(losses[70..].iter().sum::<f32>() / 10.0 < losses[0] - 0.4, "{losses:?}");
    let (states, choices) = (states(domain), D::ENDS * domain.moves());
    let rank = |backend| {
        let mut costs = vec![NEVER; states.len() * choices];
        let mut estimates = vec![Estimate::default(); states.len()];
        Policy::new(domain, file.clone(), backend).unwrap().rank(
            &states,
            &mut costs,
            &mut estimates,
        );
        (costs, estimates)
    };
    let (costs, estimates) = rank(Backend::fastest());
    assert!(Backend::all().into_iter().all(|backend| rank(backend).0 == costs));
    let network = Policy::new(domain, file.clone(), Backend::fastest()).unwrap();
    for ((state, costs), estimate) in states.iter().zip(costs.chunks(choices)).zip(estimates) {
        let prediction = network.predict(state);
        let entropy: f32 = prediction.turns.iter().map(|p| -p * p.ln()).sum();
        let doubt = entropy * domain.ranking().own_entropy as f32 / 16.0;
        for (&cost, probability) in costs.iter().zip(prediction.turns) {
            let surprise = f32::from(cost - estimate.shared) / UNIT as f32 - doubt;
            assert!((surprise + probability.ln()).abs() < 0.15, "{surprise} for {probability}");
        }
        let mean: f32 = prediction.moves_left.iter().zip(0..).map(|(p, n)| p * n as f32).sum();
        assert!((f32::from(estimate.distance) / UNIT as f32 - mean).abs() < 0.3);
    }
}

#[test]
fn each_puzzle_is_learnt_and_ranked_in_integers_as_in_floats() {
    learns_and_ranks_as_its_floats_do(FACE);
    learns_and_ranks_as_its_floats_do(ThreeByThree(Metric::Quarter));
    learns_and_ranks_as_its_floats_do(FourByFour);
}

#[test]
fn mirrored_and_inverted_cubes_get_mirrored_and_inverted_answers() {
    let network = Policy::new(FACE, trained(FACE, 30).0, Backend::fastest()).unwrap();
    let cube = after("R U2 F' L D B2 R'");
    for mirror in (1..8).map(Symmetry::mirror) {
        let mut pass = EquivariantPass::default();
        network.run_floats(&[cube, mirror.cube(&cube), cube.inverse()], &mut pass);
        let [own, mirrored, inverse] = [0, 1, 2].map(|row| pass.outputs.row(row));
        assert!(own[..18].iter().any(|logit| (logit - own[0]).abs() > 0.05));
        for step in Move::ALL {
            let image = mirror.step(step.into()).as_face_turn().unwrap();
            assert!((own[step.index()] - mirrored[image.index()]).abs() < 1e-3);
            assert!((own[step.index()] - inverse[18 + step.reversed().index()]).abs() < 1e-3);
        }
    }
}

#[test]
fn face_labels_lead_home_and_some_muddles_are_mostly_half_turns() {
    let (mut random, mut rich) = (stream(Purpose::Training, 1, 0), 0);
    for _ in 0..400 {
        let (mut previous, mut halves) = (None::<(Cube, [usize; 2], usize)>, 0);
        FACE.examples(18, &mut random, |&cube, label| {
            if let Some((before, [last, first], length)) = previous
                && length == label.length + 1
            {
                assert!(cube == before.turned_by(last) || cube == before.prefixed_by(first));
                let undone = if cube == before.turned_by(last) { last } else { first };
                halves += usize::from(Move::ALL[undone].amount == Amount::Half && length > 7);
            }
            assert_eq!(label.length == 0, label.undo.is_none());
            previous = label.undo.map(|undo| (cube, undo, label.length));
        });
        rich += usize::from(halves >= 9);
    }
    assert!((10..60).contains(&rich), "{rich}");
}

#[test]
fn a_policy_file_brings_its_metric_and_must_fit_it() {
    let mut file = trained(FACE, 0).0;
    assert_eq!(Model::from_file(file.clone()).unwrap().metric(), Metric::Face);
    file.header.metric = Some("quarter".into());
    assert!(matches!(Model::from_file(file), Err(ModelError::Shape(_))));
}

#[test]
fn the_shipped_networks_solve_random_cubes_briefly_in_their_own_metrics() {
    for (metric, mean) in [(Metric::Face, 21), (Metric::Quarter, 24)] {
        let model = shipped::model(Size::THREE, metric);
        assert_eq!(model.metric(), metric);
        let mut random = stream(Purpose::Evaluation, 8, 0);
        let lengths = (0..20).map(|_| {
            let cube = random_cube(&mut random).stickers();
            metric.length(&solve(&model, &cube, model.plan(Effort::Fast)).0)
        });
        let total: usize = lengths.sum();
        assert!(total <= 20 * mean, "{total} {metric} turns for 20 cubes");
    }
}

#[test]
fn a_pattern_within_the_networks_sight_takes_no_more_moves_than_made_it() {
    let model = shipped::model(Size::THREE, Metric::Face);
    for pattern in crate::cube::patterns::PATTERNS.iter().filter(|it| it.name != "Superflip") {
        let solution = solve(&model, &pattern.stickers(), model.plan(Effort::Normal)).0;
        assert!(solution.len() <= pattern.moves.split(' ').count(), "{}", pattern.name);
    }
}

#[test]
fn each_shipped_network_is_its_recipes_whole_run() {
    use recipe::Choices;
    for (file, name, metric) in [
        ("face", "flagship", None),
        ("face", "face", None),
        ("quarter", "flagship", Some(Metric::Quarter)),
        ("quarter", "quarter", None),
        ("pocket", "pocket", None),
        ("reduction", "reduction", None),
        ("goals", "goals", None),
        ("classic", "classic", None),
        ("distance", "distance", None),
    ] {
        let mut shipped = ModelFile::from_bytes(shipped::bytes(file).unwrap()).unwrap().header;
        if let Some(first) = std::mem::take(&mut shipped.earlier_runs).into_iter().next() {
            // A chain's later runs count towards the recipe's length, unless they tune it.
            let is_tuned = shipped.settings.get("beam").is_some();
            shipped.steps = first.steps + if is_tuned { 0 } else { shipped.steps };
            (shipped.settings, shipped.seed) = (first.settings, first.seed);
        }
        let choices = Choices::named(name, metric, 1).unwrap();
        let own = choices.trainer(None).unwrap().model().to_bytes(Precision::Half);
        let mut own = ModelFile::from_bytes(&own).unwrap().header;
        (own.steps, own.examples) = (choices.steps().unwrap(), shipped.examples);
        assert_eq!(own, shipped, "{file}");
    }
    assert_eq!(Choices::named("quarter", Some(Metric::Face), 1), None);
}

#[test]
fn a_normal_search_that_is_stopped_early_has_a_short_solution() {
    let model = shipped::model(Size::THREE, Metric::Face);
    let mut random = stream(Purpose::Evaluation, 9, 0);
    let length = |_| {
        let cube = random_cube(&mut random).stickers();
        let mut search = model.search(&cube, model.plan(Effort::Normal)).unwrap();
        while search.nodes() < 65_000 && search.step(&mut Pool::default()).is_none() {}
        search.solutions()[0].len()
    };
    let total: usize = (0..12).map(length).sum();
    // The first round alone gives about 20.4 each.
    assert!(total <= 235, "{total} moves for 12 cubes");
}

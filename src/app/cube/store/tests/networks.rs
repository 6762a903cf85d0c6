use super::*;
use crate::app::cube::service::Method;
use crate::app::shared::worker::Failure;
use crate::cube::networks::shipped;

fn kept(saved: f64) -> Action {
    let (id, name) = ("id".into(), "mine".into());
    Action::KeptNetworks([Kept { id, name, saved, ..Kept::default() }].into())
}

fn no_model() -> WorkerEvent {
    WorkerEvent::Failed(Failure::NoModel("It could not be downloaded.".into()))
}

#[test]
fn only_the_network_for_the_size_and_the_metric_is_wanted() {
    let mut state = CubeState::ready();
    assert_eq!(state.models(), shipped::names(Size::THREE, Metric::Face));
    state.reduce(Action::Set(Setting::Metric(Metric::Quarter)));
    assert_eq!((state.models(), &state.network.load), (vec!["flagship".into()], &Load::Loading));
    state.all([Action::ChooseNetwork("classic".into()), Action::Resize(Size::TWO)]);
    assert_eq!(state.models(), shipped::names(Size::TWO, Metric::Face));
    assert_eq!((state.method(), state.metric()), (Method::Search, Metric::Face));
    state.reduce(Action::Undo);
    assert_eq!((state.models(), state.method()), (vec!["classic".into()], Method::Greedy));
}

#[test]
fn a_network_brings_its_own_method_and_muddles() {
    let mut state = CubeState::ready();
    state.all([Action::ChooseNetwork("classic".into()), Action::Muddle { seed: 1 }]);
    assert_eq!(state.method(), Method::Greedy);
    assert!(state.settle().split(' ').all(|word| word.ends_with('\'')));

    state.reduce(Action::ChooseNetwork("id".into()));
    state.loads(Family::Distance);
    assert_eq!(state.method(), Method::Greedy);
    state.all([Action::ChooseNetwork("id".into()), Action::Set(Setting::Method(Method::Search))]);
    state.loads(Family::Distance);
    assert_eq!(state.method(), Method::Search);
}

#[test]
fn a_failed_network_is_tried_again_and_the_search_comes_back() {
    for retry in [Action::RetryNetwork, Action::Solve] {
        let mut state = CubeState::new(None);
        state.load(SCRAMBLE);
        state.event(no_model());
        assert!(matches!(state.network.load, Load::Failed(_)) && state.job.is_none());
        let revision = state.network.revision;
        state.reduce(retry);
        state.loads(Family::Flagship);
        assert_eq!(
            (state.task().unwrap().cube, state.network.revision),
            (cube(SCRAMBLE), revision + 1)
        );
    }
}

#[test]
fn a_network_that_cannot_be_had_gives_way_to_the_shipped_one_with_a_note() {
    for event in [no_model(), WorkerEvent::Reply(Reply::Refused("Damaged.".into()))] {
        let mut state = CubeState::ready();
        state.reduce(Action::ChooseNetwork("classic".into()));
        state.load(SCRAMBLE);
        state.event(event);
        assert_eq!(state.models(), CubeState::ready().models());
        state.loads(Family::Flagship);
        assert_eq!(state.task().unwrap().method, Method::Search);
        assert!(state.network.note.unwrap().ends_with("The shipped network is in use instead."));
    }
}

#[test]
fn a_kept_network_is_read_again_when_its_weights_change_and_given_up_when_it_goes() {
    let mut state = CubeState::ready();
    state.all([kept(1.0), Action::ChooseNetwork("id".into())]);
    state.loads(Family::Distance);
    state.reduce(kept(1.0));
    assert!(matches!(state.network.load, Load::Ready(_)) && state.network_name() == "mine");
    state.reduce(kept(2.0));
    assert_eq!((&state.network.load, state.models()), (&Load::Loading, vec!["id".into()]));
    state.reduce(Action::KeptNetworks([].into()));
    assert_eq!(state.network_name(), "flagship");
    assert!(state.network.note.unwrap().contains("“mine” is no longer"));
}

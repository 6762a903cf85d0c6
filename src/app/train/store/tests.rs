use super::*;
use crate::cube::networks::Curriculum;
use crate::cube::networks::recipe::Recipe;

fn after(actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::default();
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn start(name: &str) -> Action {
    Action::Start { name: name.into(), seconds: 600 }
}

fn shelf(names: &[&str]) -> Vec<Kept> {
    let kept = |name: &&str| Kept {
        id: name.to_string(),
        name: name.to_string(),
        summary: String::new(),
        saved: 0.0,
        is_stored: true,
    };
    names.iter().map(kept).collect()
}

fn edit(field: Field, text: &str) -> Action {
    Action::Edit(field, text.into())
}

#[test]
fn each_recipe_fills_in_its_own_settings() {
    for recipe in Recipe::ALL {
        let edits = [(Field::Hidden, "x"), (Field::Seed, " 7"), (Field::Recipe, recipe.name())];
        let state = after(edits.map(|(field, text)| edit(field, text)));
        assert_eq!(state.form.choices(), Ok(recipe.choices(7)));
    }
    let form = after([edit(Field::Curriculum, "easy-to-hard"), edit(Field::Minutes, "10")]).form;
    assert_eq!((form.choices().unwrap().curriculum, form.minutes), (Curriculum::EasyToHard, 10));
}

#[test]
fn a_bad_setting_is_named_with_its_field() {
    for (field, text, words) in [
        (Field::Hidden, "wide", "whole numbers"),
        (Field::Hidden, "64, 0", "1 to 4096 nodes"),
        (Field::Hidden, "4000, 4000", "memory"),
        (Field::Hidden, "4000000000, 4000000000", "memory"),
        (Field::Rate, "-1", "above 0"),
        (Field::Seed, "1.5", "whole number"),
    ] {
        let (faulty, message) = after([edit(field, text)]).form.choices().unwrap_err();
        assert!(faulty == field && message.contains(words), "{message}");
    }
}

#[test]
fn a_run_moves_only_between_phases_that_follow_each_other() {
    use Action::{Pause, Resume, Stop};
    let ended = || Action::Hear(Reply::Ended(None));
    let failed = || Action::Hear(Reply::Ended(Some("it diverged".into())));
    for (actions, phase) in [
        (vec![Resume, start("second")], Phase::Training),
        (vec![Pause, Pause], Phase::Paused),
        (vec![Pause, Resume], Phase::Training),
        (vec![Pause, Stop, Resume], Phase::Stopping),
        (vec![Stop, ended(), Pause], Phase::Stopped),
        (vec![Pause, ended(), Resume], Phase::Finished),
        (vec![failed(), Stop, ended()], Phase::Failed),
    ] {
        let run = after([vec![start("first")], actions].concat()).run.unwrap();
        assert_eq!((run.phase, &*run.name), (phase, "first"));
    }
    assert_eq!(after([start("a"), failed()]).alert, Some((Part::Run, "It diverged.".into())));
    assert_eq!(after([start("a"), failed(), start("b")]).alert, None);
}

#[test]
fn this_network_is_the_runs_or_else_the_newest() {
    let current = |actions: &[Action]| after(actions.to_vec()).current_network().map(String::from);
    let kept = || Action::Shelve(shelf(&["new", "old"]));
    let failed = || Action::Fail(Part::Run, String::new());
    assert_eq!(current(&[]), None);
    assert_eq!(current(&[kept()]).unwrap(), "new");
    assert_eq!(current(&[kept(), start("run"), Action::Upload]).unwrap(), "run");
    assert_eq!(current(&[kept(), start("old"), failed()]).unwrap(), "old");
    assert_eq!(current(&[kept(), start("run"), failed()]), None);
    assert_eq!(current(&[kept(), start("run"), failed(), Action::Upload]).unwrap(), "new");
}

#[test]
fn a_long_run_keeps_few_points_and_the_latest_check() {
    let report = |tick: u32| {
        let progress = LossReport { seconds: f64::from(tick) / 4.0, examples: 999_999, loss: 2.0 };
        Action::Hear(Reply::Progress(progress))
    };
    let checked = Reply::Checked { curve: curve("a", 2), random: Some(Score::default()) };
    let reports = (0..2400).map(report).chain([Action::Hear(checked)]);
    let run = after([start("a")].into_iter().chain(reports)).run.unwrap();
    assert_eq!((run.losses.len(), run.progress.seconds), (300, 599.75));
    assert!(run.is_stalled);
    assert_eq!((run.curve, run.random.is_some()), (Some(curve("a", 2)), true));
}

fn curve(name: &str, difficulties: usize) -> Curve {
    let scores = vec![Score::default(); difficulties];
    Curve { name: name.into(), muddles: Default::default(), scores }
}

#[test]
fn a_comparison_waits_for_every_network() {
    let mut state = after([
        Action::Compare(["a", "b", "c"].map(String::from).into()),
        Action::Hear(Reply::Compared(curve("a", 1))),
        Action::Hear(Reply::Unusable { name: "b".into(), cause: "it is damaged".into() }),
        Action::Hear(Reply::Compared(curve("a", HARDEST))),
        Action::Hear(Reply::Compared(curve("c", 1))),
    ]);
    assert_eq!(state.comparison.curves, [curve("a", HARDEST), curve("c", 1)]);
    assert_eq!(state.comparison.awaited, ["c"]);
    assert_eq!(state.alert.clone().unwrap().1, "b was left out. It is damaged.");
    state.apply(Action::Fail(Part::Comparison, "No worker.".into()));
    assert!(state.comparison.awaited.is_empty());
}

#[test]
fn a_new_name_is_plain_and_takes_no_other_networks() {
    let taken = shelf(&["mine", "mine-2"]);
    for (wanted, name) in [
        ("mine.safetensors", "mine-3"),
        ("classic.safetensors", "classic-2"),
        ("<b>réseau (1)</b>", "b-réseau-1-b"),
        ("…", "network"),
    ] {
        assert_eq!(free_name(wanted, &taken), name);
    }
    let mut header = Recipe::Classic.choices(5).trainer(None).unwrap().model().header.clone();
    assert_eq!(summary(&header), "classic, hidden layers 82, seed 5, 0 examples");
    header.examples = 3_840_000;
    assert!(summary(&header).ends_with("3.8M examples"));
}

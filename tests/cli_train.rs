//! `unmuddle train`, `rows`, `relabel` and `eval`.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use support::{Folder, Outcome};

const TINY: &str = "train --recipe classic --hidden 4 --threads 1";

fn header(folder: &Folder, name: &str) -> Value {
    support::header(&folder.read(name))
}

/// Starts a run, and waits until it has written a checkpoint with at least this many steps.
fn checkpointed(folder: &Folder, arguments: &str, steps: u64) -> Child {
    let mut child = folder.start(arguments);
    while !folder.path("model.checkpoint").exists()
        || header(folder, "model.checkpoint")["steps"].as_u64() < Some(steps)
    {
        assert_eq!(child.try_wait().unwrap(), None, "the run ended first");
        std::thread::sleep(Duration::from_millis(2));
    }
    child
}

#[test]
fn a_model_records_its_making_and_does_not_depend_on_the_threads() {
    let folder = Folder::default();
    for recipe in ["quick-face", "classic", "distance"] {
        let train = |flags: &str| {
            let choices =
                "--hidden 8,8 --rate 0.01 --curriculum easy-to-hard --steps 3 --out model --force";
            folder.run(&format!("train --recipe {recipe} {choices} {flags}")).ends(0, "3 steps");
            folder.read("model")
        };
        assert_ne!(train("--seed 6 --threads 1"), train("--seed 5 --threads 1"));
        assert_eq!(folder.read("model"), train("--seed 5 --threads 3"));
        let header = header(&folder, "model");
        assert_eq!(
            json!([header["recipe"], header["seed"], header["network"]["hidden"]]),
            json!([recipe, 5, [8, 8]])
        );
        assert_eq!(header["settings"]["curriculum"], "easy-to-hard");
        assert!(!folder.path("model.checkpoint").exists());
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_resumes_to_the_very_same_model() {
    let folder = Folder::default();
    let command = format!("{TINY} --steps 6000 --out model");
    let child = checkpointed(&folder, &command, 0);
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    Outcome::of(child).ends(130, "--resume");
    assert!(!folder.path("model").exists());

    folder.run(&command).ends(1, "holds an unfinished run");
    folder.run(&format!("{command} --resume --seed 2")).ends(1, "another seed");
    folder.run("solve R --model model.checkpoint").ends(1, "a finished model");
    folder.run(&format!("{command} --resume")).succeeds();
    folder.run(&format!("{TINY} --steps 6000 --out whole")).succeeds();
    assert_eq!(folder.read("model"), folder.read("whole"));
}

#[test]
fn a_killed_run_resumes_from_its_last_checkpoint() {
    let folder = Folder::default();
    folder.write("model", "an earlier model");
    let mut child = checkpointed(&folder, &format!("{TINY} --seconds 600 --out model"), 1);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.read("model"), b"an earlier model");

    let steps = header(&folder, "model.checkpoint")["steps"].as_u64().unwrap();
    folder.run(&format!("{TINY} --seconds 1 --out model --resume")).succeeds();
    assert_eq!(header(&folder, "model")["steps"], steps);
}

#[test]
fn training_stops_at_once_where_it_could_not_finish() {
    let folder = Folder::default();
    folder.run(&format!("{TINY} --out missing/model")).ends(1, "cannot write");
    folder.run(&format!("{TINY} --out model --resume")).ends(1, "cannot resume");
    folder.run("train --recipe distance --rate 1000000 --out model").ends(1, "diverged");
    assert!(!folder.path("model").exists());
}

#[test]
fn training_reads_a_file_of_rows_and_names_a_bad_line() {
    let folder = Folder::default();
    folder.run("rows --count 40 --difficulty 3 --out rows.csv").succeeds();
    let rows = folder.run("rows --count 40 --difficulty 3").out;
    assert_eq!((rows.as_bytes(), rows.lines().count()), (&*folder.read("rows.csv"), 2 + 40));
    let solutions = folder.run("solve --file rows.csv --metric quarter --json").succeeds().json();
    let labels = rows.lines().skip(2).map(|row| row[..1].parse::<u64>().ok());
    assert!(solutions.iter().zip(labels).all(|(reply, label)| reply["qtm"].as_u64() <= label));

    let train = "train --recipe distance --hidden 8 --steps 2 --rows rows.csv --out model --force";
    folder.run(train).succeeds();
    assert!(header(&folder, "model")["settings"]["rows"].is_u64());
    folder.write("rows.csv", rows.replacen("\n2,", "\ntwo,", 1));
    folder.run(train).ends(1, "rows.csv, line 5: \"two\" is not a number of moves");
}

#[test]
fn relabelling_reports_each_round_and_writes_the_lowered_rows() {
    let folder = Folder::default();
    folder.run("rows --count 1000 --difficulty 4 --out rows").succeeds();
    let command = "relabel --rows rows --rows-out lowered --out model --rounds 1 --steps 5 --json";
    let rounds = folder.run(command).succeeds().json();
    let [before, after] =
        ["rows", "lowered"].map(|name| String::from_utf8(folder.read(name)).unwrap());
    let changed = before.lines().zip(after.lines()).filter(|(old, new)| old != new).count();
    assert!(changed > 0);
    assert!(rounds.iter().map(|round| &round["lowered"]).eq(&[json!(0), json!(changed)]));
    assert!(rounds[1]["mean_label"].as_f64() < rounds[0]["mean_label"].as_f64());
    assert_eq!(
        (&rounds[1]["scores"][2]["difficulty"], header(&folder, "model")["steps"].take()),
        (&json!(8), json!(5))
    );
}

#[test]
fn the_shipped_models_reach_their_solve_rates() {
    let solved = |model: &str, difficulties: &str| {
        let command = format!("eval --greedy --json --model {model} --difficulties {difficulties}");
        let solved = |line: &Value| line["solved"].as_u64().unwrap();
        Folder::default().run(&command).succeeds().json().iter().map(solved).collect::<Vec<_>>()
    };
    let classic = solved("classic", "1-14");
    assert!(classic[7] >= 900 && classic[9] >= 500, "{classic:?}");
    assert!(classic.iter().sum::<u64>() > 7000, "{classic:?}");
    assert!(solved("distance", "6")[0] >= 950 && solved("distance", "8")[0] >= 800);
}

#[test]
fn eval_gives_a_table_json_and_a_chart() {
    let folder = Folder::default();
    let command = "eval --metric quarter --model flagship --model classic --beam 8 --difficulties 3-4 --count 7";
    let table = folder.run(&format!("{command} --chart rates.svg")).succeeds().out;
    assert!(table.contains("classic (one-way muddles). Cubes solved with a beam of 8"), "{table}");
    assert!(table.contains("       all        14   100.0%"), "{table}");
    let chart = String::from_utf8(folder.read("rates.svg")).unwrap();
    assert!(chart.starts_with("<svg") && chart.contains("classic (one-way muddles)"));
    assert_eq!(chart.matches("<circle").count(), 4);

    let lines = folder.run(&format!("{command} --json")).json();
    let expected = json!({
        "difficulty": 3, "count": 7, "solved": 7, "mean_qtm": 3.0,
        "model": "flagship", "muddles": "ordinary",
    });
    assert_eq!((lines.len(), &lines[0], &lines[3]["muddles"]), (4, &expected, &json!("one-way")));
    folder.run("eval --chart missing/rates.svg").ends(1, "no folder");
}

#[test]
fn a_run_starts_from_a_model_and_records_the_chain() {
    let folder = Folder::default();
    folder.run("train --from flagship --metric quarter --steps 0 --out copy").succeeds();
    assert_eq!(header(&folder, "copy")["earlier_runs"][0]["recipe"], "quarter");
    folder
        .run("train --from pocket --beam 4 --steps 2 --seed 7 --out tuned")
        .ends(0, "Its beam solved 64 of the last 64 cubes.");
    folder
        .run("train --from copy --beam 1 --steps 1 --out weak")
        .ends(0, "Its beam solved 0 of the last 32 cubes.\nIt learns nothing");
    let tuned = header(&folder, "tuned");
    let chain =
        json!([tuned["earlier_runs"][0]["steps"], tuned["steps"], tuned["settings"]["beam"]]);
    assert_eq!(chain, json!([4000, 2, 4]));
    let greedy = folder.run("solve --size 2 --model tuned --greedy R U F").succeeds();
    assert_eq!(greedy.out, "F' U' R'\n");
    folder
        .run("train --from tuned --steps 1 --out tuned --force")
        .ends(2, "the same file as --from");
    folder.run("train --from tuned --hidden 8 --out x").ends(2, "cannot be used with");
    folder.run("train --beam 4 --out x").ends(2, "--from");
}

//! Random cubes in every shape of document, whole and with one corruption.

use rand::{Rng, RngExt};
use serde_json::json;

use super::*;

struct Sample {
    scramble: String,
    solution: String,
    stickers: Stickers,
}

fn samples(count: usize, random: &mut impl Rng) -> Vec<Sample> {
    let sample = |_| {
        let moves = muddle::muddle_layers(Size::THREE, random.random_range(17..=21), random);
        let (scramble, solution) = (spell(&moves), spell(&notation::inverse(&moves)));
        Sample { scramble, solution, stickers: Stickers::SOLVED.after(&moves) }
    };
    (0..count).map(sample).collect()
}

/// A header, a row for each cube, what joins the rows, and a footer.
type Shape = (&'static str, fn(usize, &Sample) -> String, &'static str, &'static str);

fn halves(sample: &Sample) -> (String, String) {
    let moves: Vec<&str> = sample.scramble.split(' ').collect();
    (moves[..10].join(" "), moves[10..].join(" "))
}

const SHAPES: [Shape; 22] = [
    ("", |_, s| s.scramble.clone(), "\n", ""),
    ("", |_, s| s.stickers.to_string(), "\n", ""),
    (
        "Time List:\n",
        |n, s| format!("{n}. (1{n}.20)   {}   @2024-01-31 09:00:00", s.scramble),
        "\n",
        "",
    ),
    ("", |n, s| format!("E{n}. {}", s.scramble), "\n", ""),
    ("", |n, s| format!("Day {n}: {} (2{n}.31)", s.scramble), "\n", ""),
    ("", |n, s| format!("{n}) {}\n   {}", halves(s).0, halves(s).1), "\n", ""),
    (
        "",
        |n, s| format!("{n}. 17.38\nScramble: {}\nSolution: {}", s.scramble, s.solution),
        "\n\n",
        "",
    ),
    ("", |n, s| format!("cube_{n} = '{}'", s.stickers), "\n", ""),
    ("scramble,solution\n", |_, s| format!("{},{}", s.scramble, s.solution), "\n", ""),
    (
        "id,solution,scramble,time\n",
        |n, s| format!("{n},{},\"{}\",9.5", s.solution, s.scramble),
        "\n",
        "\nTotal,,,19.0",
    ),
    (
        "id\tgoal_state\tinitial_state\n",
        |n, s| format!("{n}\t{}\t{}", Stickers::SOLVED, s.stickers),
        "\n",
        "",
    ),
    ("| n | Scramble |\n|---|---|\n", |n, s| format!("| {n} | {} |", s.scramble), "\n", ""),
    (
        "",
        |n, s| format!("\"3{n}.07\";\"{}\";\"2021-04-01T18:20:05.120+02:00\"", s.scramble),
        "\n",
        "",
    ),
    ("", |n, s| format!("{n}\t04-Mar-2019 19:10:08\t20.45\t\t{}", s.scramble), "\n", ""),
    (
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n",
        |_, s| {
            format!("\"333\";\"Home\";\"23410\";\"1600000000000\";\"{}\";\"0\";\"\"", s.scramble)
        },
        "\n",
        "",
    ),
    (
        "scrambleId\tcompetitionId\teventId\tgroupId\tisExtra\tscrambleNum\tscramble\n",
        |n, s| format!("7{n}\tOpen2024\t333\tB\t0\t{n}\t{}", s.scramble),
        "\n",
        "",
    ),
    (
        "",
        |_, s| json!({"state": s.stickers, "solution": s.solution, "qtm": 30}).to_string(),
        "\n",
        "",
    ),
    (
        "{\n  \"id\": 1,\n  \"scrambles\": [\n",
        |_, s| format!("    \"{}\"", s.scramble),
        ",\n",
        "\n  ]\n}",
    ),
    (
        "{\"session1\":[",
        |n, s| json!([[0, 15120], s.scramble, "", n]).to_string(),
        ",",
        "],\"properties\":{}}",
    ),
    ("", |_, s| format!("{:?}", s.scramble.split(' ').collect::<Vec<_>>()), "\n", ""),
    (
        "",
        |_, s| {
            format!(
                "https://alg.cubing.net/?setup={}",
                s.scramble.replace(' ', "_").replace('\'', "-")
            )
        },
        "\n",
        "",
    ),
    (
        "",
        |_, s| {
            in_rows(
                &written(s.stickers.to_cube().unwrap(), Layout::Net, "WRGYOB"),
                &symbols::net_rows(3),
                " ",
            )
        },
        "\n",
        "",
    ),
];

fn document(shape: &Shape, samples: &[Sample], random: &mut impl Rng) -> String {
    let (header, row, joint, footer) = shape;
    let rows: Vec<String> = samples.iter().zip(1..).map(|(sample, n)| row(n, sample)).collect();
    let title =
        ["", "My practice\n\n", "\u{FEFF}", "// Saved on Monday\n"][random.random_range(0..4)];
    let text = format!(
        "{title}{header}{}{footer}{}",
        rows.join(joint),
        ["", "\n", "\n\n"][random.random_range(0..3)]
    );
    text.replace('\n', ["\n", "\r\n"][random.random_range(0..2)])
}

/// Whether the cube is what some stretch of the text spells, and that is near to a true scramble.
fn is_spelt(found: &Found, text: &str, samples: &[Sample]) -> bool {
    let bare =
        |text: &str| -> Vec<char> { text.chars().filter(|c| "URFDLB".contains(*c)).collect() };
    let own = bare(&decoration::blanked(&found.text));
    let is_near = |sample: &Sample| {
        let right = bare(&sample.scramble);
        let same_start = own.iter().zip(&right).take_while(|(a, b)| a == b).count();
        let same_end = own.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
        same_start + same_end + 1 >= own.len()
    };
    let is_in_text = found.text.split_whitespace().skip(1).all(|word| text.contains(word));
    is_in_text && samples.iter().any(is_near)
}

#[test]
fn every_shape_gives_its_cubes_and_one_corruption_spoils_only_its_own() {
    for (seed, shape) in (0..30 * SHAPES.len() as u64).zip(SHAPES.iter().cycle()) {
        let random = &mut stream(Purpose::Puzzles, seed, 0);
        let samples = samples(4, random);
        let text = document(shape, &samples, random);
        let expected: Vec<_> = samples.iter().map(|sample| Ok(sample.stickers)).collect();
        assert_eq!(states(&text), expected, "{text}");

        let mut chars: Vec<char> = text.chars().collect();
        let at = random.random_range(0..chars.len());
        let noise = char::from(b"Q7\"',;:[]{}( x/R"[random.random_range(0..16)]);
        match random.random_range(0..3) {
            0 => chars.insert(at, noise),
            1 => chars[at] = noise,
            _ => drop(chars.remove(at)),
        }
        let text = String::from_iter(chars);
        let found = found_in(&text, &Options::default());
        let (mut kept, mut others) = (0, 0);
        for found in &found {
            match &found.entry {
                Ok(entry) if expected.contains(&Ok(entry.stickers)) => kept += 1,
                Ok(_) => {
                    assert!(
                        is_spelt(found, &text, &samples),
                        "misread {:?} in\n{text}",
                        found.text
                    );
                    others += 1;
                }
                Err(_) => others += 1,
            }
        }
        // A header or a whole JSON value is shared by every row, and a lost line end joins two.
        let is_shared = !shape.0.is_empty() && others > 0;
        assert!(kept == 4 || kept >= 2 && others > 0 || is_shared, "{kept} kept of\n{text}");
    }
}

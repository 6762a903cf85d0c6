//! The networks that the user has trained or uploaded.

#[cfg(feature = "web")]
pub mod database;

use super::with_commas;
use crate::cube::Size;
use crate::cube::networks::shipped;
use crate::nn::Header;

const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    /// Never changed, and never used again. For the first release's networks it is their first name.
    pub id: String,
    pub name: String,
    pub summary: String,
    /// The cube that it solves.
    pub size: Size,
    /// Milliseconds since 1970. It changes whenever the weights do.
    pub saved: f64,
    /// The Train page's record of the run that made it. Empty for an upload.
    pub history: String,
    /// False if the browser would not store it, so that it lasts only as long as the tab.
    pub is_stored: bool,
}

/// A name like `wanted` that is safe in a file name or a link.
pub fn plain_name(wanted: &str) -> String {
    let stem = wanted.strip_suffix(".safetensors").unwrap_or(wanted);
    let words: Vec<&str> =
        stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => "network".into(),
        _ => words.join("-").chars().take(LONGEST_NAME).collect(),
    }
}

/// `stem`, with a number if a shipped network or one of `others` has that name.
pub fn free_name(stem: &str, others: &[Kept]) -> String {
    let mut name = stem.to_owned();
    for number in 2.. {
        if !shipped::is_name(&name) && others.iter().all(|kept| kept.name != name) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}

/// Every setting that a model's file records.
pub fn summary(header: &Header) -> String {
    let short = |text: &str| text.chars().take(LONGEST_NAME).collect::<String>();
    let settings = &header.settings;
    let hidden = settings["hidden"].as_array().or(header.network["hidden"].as_array());
    let widths = hidden.into_iter().flatten().filter_map(|width| width.as_u64());
    let widths: Vec<String> = widths.map(|width| width.to_string()).collect();
    // The first release's recipes store their schedule as "pace".
    let rate = ["schedule", "pace"].into_iter().find_map(|key| settings[key]["rate"].as_f64());
    let rate = rate.map(|rate| format!("rate {}, ", rate as f32));
    format!(
        "{}, hidden layers {}, {}{} curriculum, seed {}, {} examples",
        short(&header.recipe),
        widths.join("-"),
        rate.unwrap_or_default(),
        short(settings["curriculum"].as_str().unwrap_or("mixed")),
        header.seed,
        with_commas(header.examples),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::networks::recipe::Recipe;

    #[test]
    fn a_new_name_is_plain_and_takes_no_other_networks() {
        let taken = ["mine", "mine-2"].map(|name| Kept { name: name.into(), ..Kept::default() });
        for (wanted, name) in [
            ("mine.safetensors", "mine-3"),
            ("classic.safetensors", "classic-2"),
            ("pocket.safetensors", "pocket-2"),
            ("<b>réseau (1)</b>", "b-réseau-1-b"),
            ("…", "network"),
        ] {
            assert_eq!(free_name(&plain_name(wanted), &taken), name);
        }
    }

    #[test]
    fn a_summary_has_every_setting() {
        let of = |recipe: Recipe| summary(&recipe.choices(5).trainer(None).unwrap().model().header);
        assert_eq!(
            of(Recipe::Classic),
            "classic, hidden layers 82, rate 8, hard-to-easy curriculum, seed 5, 0 examples"
        );
        assert!(Recipe::ALL.into_iter().map(of).all(|words| words.contains(", rate ")));
    }
}

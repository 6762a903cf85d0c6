//! The user's own networks: their names, and what is said about them.

use crate::app::shared::networks::Kept;
use crate::cube::networks::Family;
use crate::nn::{Header, Mlp};

const LONGEST_NAME: usize = 32;

/// A name like `wanted` that is safe in a file name or a link, and that no other network has.
pub fn free_name(wanted: &str, shelf: &[Kept]) -> String {
    let stem = wanted.strip_suffix(".safetensors").unwrap_or(wanted);
    let words: Vec<&str> =
        stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = match words[..] {
        [] => "network".into(),
        _ => words.join("-").chars().take(LONGEST_NAME).collect(),
    };
    let mut name = stem.clone();
    for number in 2.. {
        if Family::named(&name).is_none() && shelf.iter().all(|kept| kept.name != name) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}

/// "classic, hidden layers 82, seed 1, 3.8M examples".
pub fn summary(header: &Header) -> String {
    let hidden = header.network::<Mlp>().map(|shape| shape.hidden).unwrap_or_default();
    let hidden: Vec<String> = hidden.iter().map(usize::to_string).collect();
    let examples = match header.examples {
        few @ ..100_000 => few.to_string(),
        many => format!("{:.1}M", many as f64 / 1e6),
    };
    let recipe: String = header.recipe.chars().take(LONGEST_NAME).collect();
    format!(
        "{recipe}, hidden layers {}, seed {}, {examples} examples",
        hidden.join("-"),
        header.seed
    )
}

//! The parts of messages about a user's text.

use super::characters::is_invisible;

/// A user's text in quotation marks: cut short, and with what cannot be seen spelt out.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let show = |c: char| match c {
        '\t' | '\n' => " ".into(),
        _ if c.is_control() || is_invisible(c) => format!("U+{:04X}", c as u32),
        _ => c.to_string(),
    };
    let shown: String = text.chars().take(LONGEST).map(show).collect();
    format!("“{shown}{}”", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 move", "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

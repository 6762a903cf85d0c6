//! Links to alg.cubing.net and Twizzle, which hold their moves in the address. None is fetched.

use super::characters::is_blank;
use super::error::quoted;
use super::notation;
use super::{Entry, InputError, Kind};
use crate::cube::LayerMove;
use crate::cube::{Move, spell};

/// A link that plays a solution, starting from the cube that it solves.
pub fn twizzle_link(solution: &[Move]) -> String {
    let setup: Vec<Move> = solution.iter().rev().map(|step| step.reversed()).collect();
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("setup-alg", &spell(&setup))
        .append_pair("alg", &spell(solution))
        .finish();
    format!("https://alpha.twizzle.net/edit/?{query}")
}

fn address(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || "\"<>".contains(c))
}

fn host(address: &str) -> String {
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    after_scheme.split(['/', '?']).next().unwrap_or("").to_ascii_lowercase()
}

fn is_twizzle(host: &str) -> bool {
    host == "twizzle.net" || host.ends_with(".twizzle.net")
}

pub fn is_link(text: &str) -> bool {
    let address = address(text);
    let scheme = address.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    let host = host(address);
    matches!(scheme.as_deref(), Some("http" | "https"))
        || host == "alg.cubing.net"
        || is_twizzle(&host)
}

pub fn read(text: &str) -> Result<Entry, InputError> {
    let refuse = |message: String| Err(InputError::new(Kind::Syntax, message));
    let address = address(text);
    let host = host(address);
    if host != "alg.cubing.net" && !is_twizzle(&host) {
        return refuse(format!(
            "Links to {} cannot be read, only those to alg.cubing.net and Twizzle. Paste the scramble itself.",
            quoted(&host)
        ));
    }
    let query = address.split_once('?').map_or("", |(_, query)| query).replace("&amp;", "&");
    let query = query.split('#').next().unwrap_or("");
    let field = |names: &[&str]| {
        let mut fields = form_urlencoded::parse(query.as_bytes());
        let found =
            fields.find(|(name, value)| names.contains(&&**name) && !value.trim().is_empty());
        found.map(|(_, value)| value.into_owned())
    };
    if let Some(puzzle) = field(&["puzzle", "puzzle-description"]).filter(|name| name != "3x3x3") {
        return refuse(format!("The link is for the puzzle {}, not the 3×3×3.", quoted(&puzzle)));
    }
    let moves =
        |names: &[&str]| field(names).map(|moves| parse(&moves, is_twizzle(&host))).transpose();
    let setup = moves(&["setup", "setup-alg", "experimental-setup-alg"])?;
    let ends_on_setup = field(&["setup-anchor", "experimental-setup-anchor", "type"])
        .is_some_and(|anchor| ["end", "alg", "reconstruction-end-with-setup"].contains(&&*anchor));
    let (moves, note) = match setup {
        Some(setup) if !ends_on_setup || field(&["alg"]).is_none() => {
            let note = "The cube is the link's setup, before the moves that the link plays.";
            (setup, field(&["alg"]).map(|_| note))
        }
        _ => match moves(&["alg"])? {
            None => return refuse("The link holds no moves.".into()),
            Some(alg) if ends_on_setup => (
                [setup.unwrap_or_default(), notation::inverse(&alg)].concat(),
                Some("The cube is the one that the link's moves start from."),
            ),
            Some(alg) => (alg, None),
        },
    };
    Ok(Entry { notes: note.map(String::from).into_iter().collect(), ..notation::perform(&moves) })
}

fn parse(field: &str, is_twizzle: bool) -> Result<Vec<LayerMove>, InputError> {
    let text =
        if is_twizzle { field.to_owned() } else { field.replace('_', " ").replace('-', "'") };
    notation::parse(&super::decoration::blanked(&text)).map_err(|error| {
        let error = error.placed_in(&text);
        let message = format!("The link's moves cannot be read. {}", error.message);
        InputError::new(error.kind, message)
    })
}

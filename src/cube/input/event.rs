//! The names that timers, competitions and links give to puzzles.

use crate::cube::Size;
use crate::text::fields::{self, Field};
use crate::text::quoted;

/// Each puzzle that is no cube, and its codes.
const OTHERS: [(&str, &[&str]); 8] = [
    (
        "Pyraminx",
        &["pyraminx", "pyra", "pyram", "pyr", "pyrso", "pyro", "pyrm", "pyrnb", "mpyr", "mpyrso"],
    ),
    ("Skewb", &["skewb", "skb", "skbso", "skbo", "skbnb"]),
    ("Megaminx", &["megaminx", "mega", "minx", "mgm", "mgmp", "mgmc", "mgmo", "mgmso"]),
    ("Kilominx", &["kilominx", "kilo", "klmso", "klmp"]),
    ("Clock", &["clock", "clk", "clkwca", "clko", "clkc", "clke"]),
    ("Square-1", &["square", "squan", "sq", "sqrs", "sqrcsp"]),
    ("face-turning octahedron", &["fto", "ftoso"]),
    (
        "puzzle that is no cube",
        &["globe", "wreath", "redi", "redim", "gear", "gearso", "ivy", "ivyso"],
    ),
];
/// What a column or a field that names the puzzle may be called.
const FIELD_WORDS: [&str; 6] = ["puzzle", "event", "size", "type", "cube", "discipline"];
/// What a column may be called whose groups of solves are often named after their puzzle.
const GROUP_WORDS: [&str; 4] = ["category", "session", "mode", "scrambler"];
/// csTimer's scramble types that practise a stage or a subset of the 3×3×3.
const DRILLS: &str = "edges corners ll pll oll lsll lsll2 zbll zzll zbls lse lsemu cmll cll ell coll \
    2gll ttll eols wvls vls f2l eoline eocross easyc easyxc sbrx mt3qb mteole mttdr mt6cp mtcdrll \
    mtl5ep 2gen 2genl 3gen_F 3gen_L RrU roux half";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Cube(Size),
    /// Its name: "Pyraminx" or "5×5×5".
    Other(String),
}

impl Event {
    /// `333`, `222so`, `4x4`, `3×3×3 One-Handed`, `cube_3/3/3` or `pyram`.
    pub fn named(name: &str) -> Option<Event> {
        let name = name.trim().to_lowercase();
        let name = name.strip_prefix("cube_").or(name.strip_prefix("rubik's ")).unwrap_or(&name);
        let end = name.find(|c: char| !c.is_ascii_digit() && !"x×/".contains(c));
        let figures = &name[..end.unwrap_or(name.len())];
        let sides: Vec<usize> = match figures.contains(['x', '×', '/']) {
            true => figures.split(['x', '×', '/']).map_while(|side| side.parse().ok()).collect(),
            false => figures.bytes().map(|digit| usize::from(digit - b'0')).collect(),
        };
        let is_spelt = figures.contains(['x', '×']);
        match sides[..] {
            [a, b] if a == b && is_spelt => Event::of_width(a),
            [a, b, c] if a == b && b == c => Event::of_width(a),
            [a, b, c] if is_spelt => Some(Event::Other(format!("{a}×{b}×{c}"))),
            _ => {
                let words = fields::words(name);
                let first = words.iter().find(|word| *word != "master")?;
                let other = OTHERS.iter().find(|(_, codes)| codes.contains(&first.as_str()));
                other.map(|(name, _)| Event::Other((*name).into()))
            }
        }
    }

    /// The puzzle of one of csTimer's scramble types. Dozens of other puzzles have the cube's
    /// letters for their moves, so a type that is not known is not taken for a cube's.
    pub fn of_scramble_type(code: &str) -> Option<Event> {
        if code == "input" || code.starts_with("remote") {
            return None;
        }
        let has_figures = |size: &Size| code.contains(&size.width().to_string().repeat(3));
        let drill = DRILLS.split(' ').any(|drill| drill == code).then_some(Size::THREE);
        let size = drill.or(Size::ALL.into_iter().find(has_figures));
        let unknown = || Event::Other(format!("scramble type that is not known, {}", quoted(code)));
        Some(Event::named(code).or(size.map(Event::Cube)).unwrap_or_else(unknown))
    }

    pub fn of_width(width: usize) -> Option<Event> {
        let larger = (width > 4).then(|| Event::Other(format!("{width}×{width}×{width}")));
        Size::new(width).map(Event::Cube).or(larger)
    }

    /// What a row or a record says of itself.
    pub fn of(row: &[Field]) -> Option<Event> {
        let of_group = |field: &Field| {
            let words = fields::words(field.name);
            let is_group = GROUP_WORDS.iter().any(|known| fields::has_word(&words, known));
            let is_name = is_group && field.text().parse::<u32>().is_err();
            is_name.then(|| Event::named(field.text()))?
        };
        Event::stated_in(row).or_else(|| row.iter().find_map(of_group))
    }

    fn stated_in(row: &[Field]) -> Option<Event> {
        // In the WCA's JSON, an event is an "id" with "rounds".
        let has_rounds = row.iter().any(|field| field.name == "rounds");
        row.iter().find_map(|field| {
            let (words, text) = (fields::words(field.name), field.text());
            let has = |known: &&str| fields::has_word(&words, known);
            // Without a name, a number could be a row's own, and a sentence a comment.
            if field.name.is_empty() {
                let is_name = text.len() <= 12
                    && !text.contains([' ', '/', '.'])
                    && text.parse::<u32>().is_err();
                return Event::named(text).filter(|_| is_name);
            }
            let is_serial = ["id", "no", "number"].iter().any(has) && !has(&"event");
            if let Some(width) = text.parse().ok().filter(|&width| width < 22 && has(&"size")) {
                return Event::of_width(width);
            }
            let says =
                FIELD_WORDS.iter().any(has) && !is_serial || has_rounds && field.name == "id";
            Event::named(text).filter(|_| says && text.len() <= 40)
        })
    }

    pub fn size(&self) -> Option<Size> {
        if let Event::Cube(size) = self { Some(*size) } else { None }
    }
}

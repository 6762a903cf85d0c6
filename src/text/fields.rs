//! Chooses, among the labelled fields of a row or a record, the one that holds the puzzle.

use super::value::Value;
use super::{listed, quoted};

/// What is wanted at the end, or how to get there, in the languages of timers and data sets.
const GOALS: [&str; 23] = [
    "solution",
    "solved",
    "goal",
    "target",
    "answer",
    "expected",
    "inverse",
    "reconstruction",
    "soln",
    "solución",
    "solucion",
    "soluciones",
    "solução",
    "solucao",
    "soluzione",
    "lösung",
    "loesung",
    "oplossing",
    "rozwiązanie",
    "решение",
    "解法",
    "答案",
    "解答",
];
const REMARKS: [&str; 4] = ["comment", "note", "remark", "message"];
/// "scramble_id" and "cube type" are about puzzles, but hold none.
const ABOUT: [&str; 9] = ["id", "no", "num", "number", "type", "length", "count", "size", "name"];

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// Empty if it has none.
    pub name: &'a str,
    /// Its place in its row, counted from 1.
    pub number: usize,
    pub value: &'a Value,
}

impl<'a> Field<'a> {
    /// A row's fields. There may be fewer names than values.
    pub fn row(names: &'a [String], values: &'a [Value]) -> Vec<Field<'a>> {
        let name = |index: usize| names.get(index).map_or("", String::as_str);
        let field = |(index, value)| Field { name: name(index), number: index + 1, value };
        values.iter().enumerate().map(field).collect()
    }

    /// What a user calls it in order to choose it.
    pub fn label(&self) -> String {
        if self.name.is_empty() { self.number.to_string() } else { self.name.to_owned() }
    }

    pub fn text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default()
    }
}

/// How much a field looks like a puzzle, sound or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It could be read as one, but is likelier something else.
    Maybe,
    Yes,
}

/// What a reader knows of its own kind of puzzle.
pub trait Subject {
    /// Names of fields that hold a puzzle and nothing else, the surest first.
    const SURE_NAMES: &[&str];
    /// Names of fields that often hold something else.
    const LIKELY_NAMES: &[&str];
    type Puzzle: PartialEq;
    /// What a record may say of the puzzles in it.
    type Kind: Clone;

    /// Whether a list or a map spells out one puzzle, rather than holding some.
    fn is_whole(&self, value: &Value) -> bool;
    fn fit(&self, value: &Value) -> Fit;
    fn puzzle(&self, value: &Value, kind: Option<&Self::Kind>) -> Option<Self::Puzzle>;
    fn kind(&self, fields: &[Field]) -> Option<Self::Kind>;
    /// What a key says of the puzzles under it.
    fn kind_named(&self, _key: &str) -> Option<Self::Kind> {
        None
    }
}

/// The words of `extraScrambles` or `solution_state`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in name.chars() {
        if !c.is_alphabetic() || c.is_uppercase() && after_lower {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase().filter(|c| c.is_alphabetic()));
        after_lower = c.is_lowercase();
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Whether one of the words is `known`, or its plural.
pub fn has_word(words: &[String], known: &str) -> bool {
    words.iter().any(|word| matches!(word.strip_prefix(known), Some("" | "s" | "zes")))
}

/// Whether a field of this name holds a goal or a solution.
pub fn is_goal(name: &str) -> bool {
    let words = words(name);
    let has = |known: &&str| has_word(&words, known);
    let is_last_state = has(&"state") && ["final", "end"].iter().any(has);
    let is_alone = ["solve", "output"].iter().any(|goal| goal.eq_ignore_ascii_case(name.trim()));
    words.len() <= 3 && (GOALS.iter().any(has) || is_last_state || is_alone)
}

/// Whether a heading says that what follows is a solution, as "Puzzles and solutions" does not.
pub fn is_goal_heading(heading: &str) -> bool {
    let name = heading.trim_matches(|c: char| !c.is_alphanumeric());
    words(name).len() <= 2 && is_goal(name) && !name.eq_ignore_ascii_case("output")
}

/// How surely a name is that of a puzzle's field. Lower is surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub is_doubtful: bool,
    words: usize,
    /// Which of the subject's names it has.
    pub(super) name: usize,
}

pub fn rank<S: Subject>(name: &str) -> Option<Rank> {
    let words = words(name);
    let has = |known: &&str| has_word(&words, known);
    let position = S::SURE_NAMES.iter().chain(S::LIKELY_NAMES).position(has)?;
    let holds_none = words.len() > 3 || ABOUT.iter().any(has) || is_goal(name);
    let is_doubtful = position >= S::SURE_NAMES.len();
    (!holds_none).then_some(Rank { is_doubtful, words: words.len(), name: position })
}

/// Whether a field of this name may hold a puzzle that was not asked for by name.
pub(super) fn is_open(name: &str) -> bool {
    let words = words(name);
    !is_goal(name) && !REMARKS.iter().any(|remark| has_word(&words, remark))
}

/// The field that a user asked for, by its name or its number.
pub fn named<'a>(fields: &[Field<'a>], wanted: &str) -> Option<Field<'a>> {
    let wanted = wanted.trim();
    let by_name = fields.iter().find(|field| field.name.to_lowercase() == wanted.to_lowercase());
    by_name.or_else(|| fields.iter().find(|field| Ok(field.number) == wanted.parse())).copied()
}

/// Why no field was chosen, although the user can settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsettled {
    /// The labels to choose from.
    pub columns: Vec<String>,
    /// What was asked for, if that is not among them.
    pub missing: Option<String>,
}

impl Unsettled {
    pub fn between(fields: &[Field]) -> Unsettled {
        let is_shared = |name| fields.iter().filter(|field| field.name == name).count() > 1;
        let label = |field: &Field<'_>| match is_shared(field.name.to_owned()) {
            true => field.number.to_string(),
            false => field.label(),
        };
        Unsettled { columns: fields.iter().take(12).map(label).collect(), missing: None }
    }

    pub fn message(&self, puzzle: &str) -> String {
        let columns = listed(self.columns.iter().map(|column| quoted(column)));
        match &self.missing {
            Some(wanted) => format!("There is no column {}, only {columns}.", quoted(wanted)),
            None => format!(
                "The columns {columns} could each be the {puzzle}, and they differ. Choose the one that you meant."
            ),
        }
    }
}

/// The puzzle's field: the one asked for, else the one so named, else the only one that fits.
/// A field that is surely named is chosen whatever it holds, so that a bad row is refused.
pub fn choose<'a, S: Subject>(
    subject: &S,
    fields: &[Field<'a>],
    kind: Option<&S::Kind>,
    wanted: Option<&str>,
) -> Result<Option<Field<'a>>, Unsettled> {
    if let Some(wanted) = wanted {
        let missing = || Unsettled { missing: Some(wanted.into()), ..Unsettled::between(fields) };
        return named(fields, wanted).map(Some).ok_or_else(missing);
    }
    let mut ranked: Vec<(Rank, Field)> =
        fields.iter().filter_map(|&field| Some((rank::<S>(field.name)?, field))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    for is_doubtful in [false, true] {
        let tier = ranked.iter().filter(|(rank, _)| rank.is_doubtful == is_doubtful);
        let tier: Vec<Field> = tier.map(|&(_, field)| field).collect();
        if let [first, others @ ..] = &fittest(subject, &tier)[..] {
            let puzzle = |field: &Field| subject.puzzle(field.value, kind);
            let own = if others.is_empty() { None } else { puzzle(first) };
            let differs =
                |other: &&Field| own.is_some() && puzzle(other).is_some_and(|p| Some(p) != own);
            let rivals: Vec<Field> =
                [first].into_iter().chain(others.iter().filter(differs)).copied().collect();
            return if rivals.len() > 1 {
                Err(Unsettled::between(&rivals))
            } else {
                Ok(Some(*first))
            };
        }
        // A number under "Scramble" counts the rows.
        let is_bad = |field: &&Field| match is_doubtful {
            false => field.text().parse::<u32>().is_err(),
            true => field.text().is_empty(),
        };
        if let Some(field) = tier.iter().find(is_bad) {
            return Ok(Some(*field));
        }
    }
    let open: Vec<Field> = fields.iter().copied().filter(|field| is_open(field.name)).collect();
    let fitting = fittest(subject, &open);
    let [first, others @ ..] = &fitting[..] else {
        return Ok(ranked.first().map(|&(_, field)| field));
    };
    let puzzle = |field: &Field| subject.puzzle(field.value, kind);
    let agree = others.iter().all(|other| puzzle(other).is_some_and(|p| Some(p) == puzzle(first)));
    if agree { Ok(Some(*first)) } else { Err(Unsettled::between(&fitting)) }
}

/// Those that fit best, if any fits at all.
fn fittest<'a>(subject: &impl Subject, fields: &[Field<'a>]) -> Vec<Field<'a>> {
    let fits: Vec<Fit> = fields.iter().map(|field| subject.fit(field.value)).collect();
    let best = fits.iter().copied().fold(Fit::Maybe, Fit::max);
    fields.iter().zip(fits).filter(|&(_, fit)| fit == best).map(|(&field, _)| field).collect()
}

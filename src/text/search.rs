//! Finds the puzzles in a JSON or Python value, however deep they lie.

use super::fields::{self, Field, Fit, Subject, Unsettled};
use super::value::{Content, Value};

/// A place where a puzzle should be.
pub struct Find<'a, Kind> {
    pub line: usize,
    /// The nearest name above it; empty if there is none.
    pub name: &'a str,
    pub value: Result<&'a Value, Unsettled>,
    /// What the nearest record around it says that it is.
    pub kind: Option<Kind>,
}

/// In the order of the text. `name` is the value's own, and `wanted` the field asked for.
pub fn find_all<'a, S: Subject>(
    subject: &S,
    name: &'a str,
    value: &'a Value,
    wanted: Option<&str>,
) -> Vec<Find<'a, S::Kind>> {
    let mut search = Search { subject, finds: Vec::new() };
    let place = Place { name, wanted, is_named: false, is_in_list: false, kind: None };
    if search.is_leaf(value) && subject.fit(value) > Fit::No {
        search.add(value.line, Ok(value), &place);
    } else {
        search.within(value, &place);
    }
    search.finds
}

#[derive(Clone)]
struct Place<'a, 'w, Kind> {
    name: &'a str,
    /// The field that is still to be found.
    wanted: Option<&'w str>,
    /// Whether all that stands here is meant to be puzzles.
    is_named: bool,
    is_in_list: bool,
    kind: Option<Kind>,
}

struct Search<'a, 's, S: Subject> {
    subject: &'s S,
    finds: Vec<Find<'a, S::Kind>>,
}

impl<'a, S: Subject> Search<'a, '_, S> {
    fn is_leaf(&self, value: &Value) -> bool {
        value.as_str().is_some() || self.subject.is_whole(value)
    }

    fn add(
        &mut self,
        line: usize,
        value: Result<&'a Value, Unsettled>,
        place: &Place<'a, '_, S::Kind>,
    ) {
        self.finds.push(Find { line, name: place.name, value, kind: place.kind.clone() });
    }

    fn within(&mut self, value: &'a Value, place: &Place<'a, '_, S::Kind>) {
        match &value.content {
            Content::List(items) => self.list(items.iter().collect(), place),
            // Data frames save a column as a map from row numbers.
            Content::Map(entries) if entries.iter().all(|(key, _)| key.parse::<u32>().is_ok()) => {
                let place = Place { is_in_list: false, ..place.clone() };
                self.list(entries.iter().map(|(_, value)| value).collect(), &place);
            }
            Content::Map(entries) => {
                let field = |((name, value), number): (&'a (String, Value), usize)| Field {
                    name,
                    number,
                    value,
                };
                self.record(entries.iter().zip(1..).map(field).collect(), place);
            }
            _ => {}
        }
    }

    fn list(&mut self, items: Vec<&'a Value>, place: &Place<'a, '_, S::Kind>) {
        let are_leaves: Vec<bool> = items.iter().map(|item| self.is_leaf(item)).collect();
        let leaves = || items.iter().zip(&are_leaves).filter(|(_, is_leaf)| **is_leaf);
        let fitting =
            leaves().filter(|(item, _)| self.subject.fit(item) == Fit::Yes).take(3).count();
        let has_number = items.iter().any(|item| matches!(item.content, Content::Word(_)));
        if matches!(fitting, 1 | 2) && (place.is_in_list || has_number) {
            let field = |(value, number)| Field { name: "", number, value };
            return self.record(items.into_iter().zip(1..).map(field).collect(), place);
        }
        let inner = Place { is_in_list: true, ..place.clone() };
        for (item, is_leaf) in items.into_iter().zip(are_leaves) {
            if !is_leaf {
                self.within(item, &inner);
            } else if fitting > 0 || place.is_named && !place.is_in_list {
                self.add(item.line, Ok(item), place);
            }
        }
    }

    fn record(&mut self, all: Vec<Field<'a>>, outer: &Place<'a, '_, S::Kind>) {
        let subject = self.subject;
        let kind = subject.kind(&all).or(outer.kind.clone());
        let place_of = |field: &Field<'a>, is_named| Place {
            name: if field.name.is_empty() { outer.name } else { field.name },
            wanted: outer.wanted,
            is_named,
            is_in_list: false,
            kind: subject.kind_named(field.name).or(kind.clone()),
        };
        if let Some(field) = outer.wanted.and_then(|wanted| fields::named(&all, wanted)) {
            let place = Place { wanted: None, ..place_of(&field, true) };
            return match self.is_leaf(field.value) {
                true => self.add(field.value.line, Ok(field.value), &place),
                false => self.within(field.value, &place),
            };
        }
        let (leaves, mut branches): (Vec<Field>, Vec<Field>) =
            all.iter().partition(|field| self.is_leaf(field.value));
        branches.retain(|field| fields::is_open(field.name));
        let choice = fields::choose(self.subject, &leaves, kind.as_ref(), None);
        let leaf = choice.as_ref().ok().copied().flatten();
        let (leaf_rank, fit) = leaf.map_or((None, Fit::No), |leaf| {
            (fields::rank::<S>(leaf.name), self.subject.fit(leaf.value))
        });
        let is_sure = leaf_rank.is_some_and(|rank| !rank.is_doubtful);
        let has_own =
            choice.is_err() || fit == Fit::Yes || fit == Fit::Maybe && leaf_rank.is_some();

        // A list called "scrambles" comes before any field but one called "scramble".
        let before = self.finds.len();
        let ranks: Vec<_> = branches.iter().map(|field| fields::rank::<S>(field.name)).collect();
        let best =
            ranks.iter().flatten().min().filter(|rank| !(has_own && (is_sure || rank.is_doubtful)));
        let is_best = |rank: &Option<fields::Rank>| {
            best.is_some_and(|best| rank.is_some_and(|rank| rank.name == best.name))
        };
        for (field, rank) in branches.iter().zip(&ranks).filter(|(_, rank)| is_best(rank)) {
            self.within(field.value, &place_of(field, rank.is_some_and(|rank| !rank.is_doubtful)));
        }
        if self.finds.len() == before && (!has_own || outer.wanted.is_some()) {
            for (field, _) in branches.iter().zip(&ranks).filter(|(_, rank)| !is_best(rank)) {
                self.within(field.value, &place_of(field, false));
            }
        }
        if self.finds.len() > before || !(has_own || is_sure) {
            return;
        }
        let first = leaf.unwrap_or(leaves[0]);
        let value = match outer.wanted {
            Some(wanted) => {
                Err(Unsettled { missing: Some(wanted.into()), ..Unsettled::between(&all) })
            }
            None => choice.map(|_| first.value),
        };
        self.add(first.value.line, value, &place_of(&first, true));
    }
}

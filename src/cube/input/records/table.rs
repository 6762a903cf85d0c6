//! The cubes in CSV and TSV rows, with a header or without.

use super::Records;
use crate::cube::input::event::Event;
use crate::cube::input::subject::{Cubes, Written};
use crate::cube::input::symbols::FEWEST_STICKERS;
use crate::cube::input::{Entry, InputError, Kind, Options, decoration, field, link, title};
use crate::text::fields::{self, Field, Fit, Subject, Unsettled};
use crate::text::quoted;
use crate::text::table::{self, DELIMITERS, Header};
use crate::text::value::{self, Value};

/// With this many moves, a cell is not a piece of its neighbour's scramble.
const OWN_SCRAMBLE: usize = 8;

pub struct Table {
    header: Header,
    /// Whether the header names a cube or a solution. Otherwise it may be a title with a comma.
    pub is_sure: bool,
}

impl Table {
    pub fn headed(line: &str, options: &Options) -> Option<Table> {
        let header = Header::of(line)?;
        let is_known = |name: &String| {
            let is_wanted =
                options.column.as_ref().is_some_and(|wanted| wanted.eq_ignore_ascii_case(name));
            is_wanted || fields::rank::<Cubes>(name).is_some() || fields::is_goal(name)
        };
        let is_sure = header.names.iter().any(is_known);
        let has_cube = header.names.iter().any(|name| title::fit(name) == Fit::Yes);
        (!has_cube).then_some(Table { header, is_sure })
    }
}

fn values(line: usize, cells: &[String]) -> Vec<Value> {
    cells.iter().map(|cell| Value::text(line, cell)).collect()
}

impl Records<'_> {
    /// Reads the next row of a table whose header is sure. False, with no line used, if it is none.
    pub(super) fn add_row(&mut self) -> bool {
        let (Some(table), Some(first)) = (&self.table, self.lines.peek(0)) else { return false };
        let (line, header) = (self.lines.number(), table.header.clone());
        let delimiter = header.delimiter_of(&first);
        let cells = table::cells(&first, delimiter);
        let is_moves = || {
            cells.iter().all(|cell| !cell.contains(' '))
                && field::read(&first, &self.options, None).is_ok()
        };
        if !first.contains(delimiter) && !table::ends_in_quotes(&first, delimiter)
            || cells.iter().all(String::is_empty)
            || cells.len() > header.width() && is_moves()
        {
            return false;
        }
        let length = header.row_length(&mut self.lines);
        let row = self.lines.take_joined(length);
        let mut cells = table::cells(&row, delimiter);
        // Copied from a competition's page, only a group's first row has the group's cell.
        let is_group_implied = header.names[0].eq_ignore_ascii_case("group")
            && cells.len() + 1 == header.width()
            && cells.last().is_some_and(|cell| title::fit(cell) == Fit::Yes);
        if is_group_implied {
            cells.insert(0, String::new());
        }
        let given = cells.len();
        cells.resize(given.max(header.width()), String::new());
        let values = values(line, &cells);
        let row_fields = Field::row(&header.names, &values[..header.width()]);
        let event = Event::of(&row_fields);
        let choice = fields::choose(
            &Cubes(&self.options),
            &row_fields,
            event.as_ref(),
            self.options.column.as_deref(),
        );
        let chosen = choice.as_ref().ok().copied().flatten();

        let is_other_puzzle = matches!(event, Some(Event::Other(_)));
        if chosen.is_none_or(|field| title::is_prose(field.text())) && !is_other_puzzle {
            let new_table = Table::headed(&row, &self.options)
                .filter(|table| table.is_sure && !title::has_time(&row));
            if new_table.is_some() || is_aside(&cells) {
                self.table = new_table.or(self.table.take());
                self.add_title(line, &row);
                return true;
            }
        }
        let is_cube = |cell: &String| title::fit(cell) == Fit::Yes;
        let complaint = match chosen {
            _ if is_other_puzzle => None,
            Some(field) if field.number >= given && table::ends_in_quotes(&row, delimiter) => {
                Some("has a quotation mark that is never closed.")
            }
            // With a separator too many or too few, the cell may be cut short, or be its neighbour.
            Some(field)
                if given < header.width() && cells[..field.number - 1].iter().any(is_cube) =>
            {
                Some("has fewer cells than the header.")
            }
            _ if cells[header.width()..].iter().any(|cell| !cell.is_empty()) => Some(
                "does not fit the header's columns. Put quotes around any cell with a separator in it.",
            ),
            _ => None,
        };
        match complaint {
            Some(complaint) => {
                let message = format!("The row {} {complaint}", quoted(&row));
                self.refuse(line, &row, InputError::new(Kind::Syntax, message));
            }
            None => self.add_choice(line, &row, choice, event),
        }
        true
    }

    fn add_choice(
        &mut self,
        line: usize,
        row: &str,
        choice: Result<Option<Field>, Unsettled>,
        event: Option<Event>,
    ) {
        let is_other_puzzle = matches!(event, Some(Event::Other(_)));
        match choice {
            Ok(Some(field)) => {
                let column = if field.name.is_empty() {
                    format!("column {}", field.number)
                } else {
                    format!("the column {}", quoted(field.name))
                };
                // Data frames save a list as Python writes it.
                let list = Some(field.text()).filter(|text| text.starts_with('['));
                let list = list.and_then(value::parse).as_ref().and_then(Written::of);
                let written = list.unwrap_or_else(|| Written::Any(field.text().into()));
                self.add_field(line, written, event, Some(format!("from {column}")));
            }
            _ if is_other_puzzle => self.add_field(line, Written::Any(row.into()), event, None),
            Ok(None) => {
                let message =
                    format!("The row {} holds no cube, unless as a solution.", quoted(row));
                self.refuse(line, row, InputError::new(Kind::Syntax, message));
            }
            Err(unsettled) => self.refuse(line, row, unsettled.into()),
        }
    }

    /// Reads a line as a row with no sure header, if that is what it is. `whole` is its reading as
    /// one cube, since commas and tabs also stand between moves and between stickers.
    pub(super) fn add_loose_row(&mut self, line: usize, row: &str, whole: Option<&Entry>) -> bool {
        if whole.is_some_and(|entry| entry.moves.is_none()) {
            return false;
        }
        let delimiters = DELIMITERS.into_iter().filter(|&delimiter| row.contains(delimiter));
        let divisions = delimiters.map(|delimiter| (delimiter, table::cells(row, delimiter)));
        let by_spaces = whole.is_none().then(|| around_cube(row, &self.options)).flatten();
        for (delimiter, cells) in divisions.chain(by_spaces.map(|cells| (' ', cells))) {
            let header = self.table.as_ref().map(|table| &table.header);
            let names = header
                .filter(|header| header.width() == cells.len())
                .map(|header| header.names.clone())
                .unwrap_or_default();
            let values = values(line, &cells);
            let all = Field::row(&names, &values);
            let event = Event::of(&all);
            let loose = LooseRow {
                cells: &cells,
                is_tight: delimiter != ',' || !row.contains(", "),
                has_header: !names.is_empty(),
                delimiter,
                options: &self.options,
            };
            let wanted = self.options.column.as_deref();
            let choice = match (whole, wanted) {
                _ if cells.len() < 2 => continue,
                (Some(entry), _) if !loose.is_divided(entry.stickers.is_solved()) => continue,
                (Some(entry), None) => {
                    let is_label =
                        |field: &Field| field.number == 1 && decoration::is_extra(field.text());
                    let is_filled = |field: &Field| !field.text().is_empty() && !is_label(field);
                    let filled: Vec<Field> = all.iter().copied().filter(is_filled).collect();
                    let cube =
                        |field: &Field| Cubes(&self.options).puzzle(field.value, event.as_ref());
                    // The other cells are then an item's number and time.
                    if filled.iter().filter_map(cube).eq([entry.stickers]) {
                        return false;
                    }
                    let agree = filled.iter().all(|field| cube(field) == cube(&filled[0]));
                    if agree { Ok(Some(filled[0])) } else { Err(Unsettled::between(&filled)) }
                }
                _ => fields::choose(&Cubes(&self.options), &all, event.as_ref(), wanted),
            };
            let is_row = match &choice {
                _ if whole.is_some() => true,
                _ if wanted.is_some() => cells.iter().any(|cell| title::fit(cell) == Fit::Yes),
                Ok(Some(field)) => {
                    let is_cut_short =
                        field.number == cells.len() && table::ends_in_quotes(row, delimiter);
                    !is_cut_short && loose.stands_apart(field.number - 1)
                }
                Ok(None) => false,
                Err(_) => loose.is_divided(false),
            };
            if is_row {
                self.add_choice(line, row, choice, event);
                return true;
            }
        }
        false
    }
}

/// A row divided around a word that is a whole cube: stickers, or a link at its end.
fn around_cube(row: &str, options: &Options) -> Option<Vec<String>> {
    let is_cube = |word: &&str| match link::is_known(word) {
        true => row.trim_end().ends_with(word),
        false => field::read(word, options, None).is_ok_and(|entry| entry.layout.is_some()),
    };
    let word = row.split_whitespace().filter(|word| word.len() >= FEWEST_STICKERS).find(is_cube)?;
    let (before, after) = row.split_once(word)?;
    let cells = [before.trim(), word, after.trim()].into_iter().filter(|cell| !cell.is_empty());
    Some(cells.map(String::from).collect())
}

/// A rule, a title padded with empty cells, or a row of totals.
fn is_aside(cells: &[String]) -> bool {
    let filled: Vec<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let has_cube = filled.iter().any(|cell| title::fit(cell) == Fit::Yes);
    !has_cube
        && (filled.iter().all(|cell| cell.chars().all(|c| "-:".contains(c)))
            || table::is_summary(cells)
            || matches!(filled[..], [only] if title::is_heading(only)))
}

struct LooseRow<'a> {
    cells: &'a [String],
    delimiter: char,
    /// Whether its separators lack the space that people put after a comma.
    is_tight: bool,
    /// Whether a line above has as many cells, which may name its columns.
    has_header: bool,
    options: &'a Options,
}

impl LooseRow<'_> {
    /// How many moves a cell has. Stickers and links count as a whole scramble.
    fn weight(&self, cell: &str) -> usize {
        match field::read(cell, self.options, None) {
            Ok(entry) if entry.moves.is_none() => OWN_SCRAMBLE,
            _ if title::fit(cell) < Fit::Yes => 0,
            Ok(entry) => entry.moves.unwrap_or(0),
            Err(error) if error.diagnosis.is_some() => OWN_SCRAMBLE,
            // A comma in a commutator divides nothing.
            Err(_) if cell.contains(['[', ']', '(', ')']) => 0,
            Err(_) => cell.split_whitespace().count(),
        }
    }

    /// Whether the cells are fields, rather than groups of moves in one scramble.
    fn is_divided(&self, is_solved: bool) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty());
        let weights: Vec<usize> = filled.map(|cell| self.weight(cell)).collect();
        let with = |least: usize| weights.iter().filter(|&&weight| weight >= least).count();
        let is_pair = weights.len() == 2 && with(2) == 2;
        let is_pair_of_fields = is_pair && (is_solved || self.is_tight && self.delimiter != '\t');
        is_pair_of_fields
            || self.has_header && with(2) >= 2
            || weights.len() > 1
                && with(if self.is_tight { OWN_SCRAMBLE } else { 2 * OWN_SCRAMBLE - 1 })
                    >= if self.is_tight { 1 } else { 2 }
    }

    /// Whether the other cells are numbers, dates, names or its stickers, and no part of this cube.
    fn stands_apart(&self, index: usize) -> bool {
        let is_long = self.weight(&self.cells[index]) >= OWN_SCRAMBLE;
        let read = |cell: &str| field::read(cell, self.options, None).ok();
        let is_same_cube = |cell: &str| {
            read(cell).zip(read(&self.cells[index])).is_some_and(|(other, own)| {
                other.stickers == own.stickers && (other.moves.is_none() || own.moves.is_none())
            })
        };
        let is_other = |(at, cell): (usize, &String)| {
            let is_figure = cell.chars().all(|c| c.is_ascii_digit() || " .,:/+-()TZ".contains(c));
            let is_name = cell.len() >= 3 && cell.starts_with(char::is_alphanumeric);
            let is_group = self.is_tight && at < index && cell.len() <= 2 && self.cells.len() > 2;
            at == index
                || is_figure && cell.len() < 40
                || (is_name || is_long) && title::is_prose(cell)
                || is_long && (at.abs_diff(index) > 1 || is_group)
                || is_same_cube(cell)
        };
        !title::is_prose(&self.cells[index]) && self.cells.iter().enumerate().all(is_other)
    }
}

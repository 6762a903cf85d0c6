//! What one line holds, judged without its neighbours.

use super::ReadError;
use crate::text::table::{DELIMITERS, cells};

/// The cells in a row of each size, or in a whole puzzle.
const WIDTHS: [usize; 5] = [4, 9, 16, 81, 256];
/// A run of this many cells is meant as a whole puzzle, whatever stands beside it.
const LONG_RUN: usize = 40;

pub enum Line {
    Comment,
    /// A title or a header. It ends a grid.
    Prose,
    /// An empty line, or a rule between bands.
    Gap,
    Row(Row),
}

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Digit(u8),
    Dot,
    Dash,
    /// A table's cell with nothing in it.
    Empty,
}

impl Mark {
    pub fn digit(self) -> u8 {
        if let Mark::Digit(digit) = self { digit } else { 0 }
    }

    fn of_char(c: char) -> Option<Mark> {
        match c {
            '.' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' => Some(Mark::Dot),
            '-' => Some(Mark::Dash),
            _ => c.to_digit(17).map(|digit| Mark::Digit(digit as u8)),
        }
    }

    fn of_field(field: &str) -> Option<Mark> {
        // Data frames save the numbers of a column with gaps as 5.0.
        let field = field.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(field);
        let mut chars = field.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Mark::Empty),
            (Some(c), None, _) => Mark::of_char(c),
            (Some('0' | '1'), Some(_), None) => {
                field.parse().ok().filter(|&n| n <= 16).map(Mark::Digit)
            }
            (Some('.'), Some('.'), None) => Some(Mark::Dot),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub marks: Vec<Mark>,
    /// Why the row cannot be used. It still takes its place, so that one slip spoils one puzzle.
    pub fault: Option<ReadError>,
    /// Whether spare cells were cut from its end.
    pub trimmed: bool,
}

impl Row {
    fn new(marks: Vec<Mark>) -> Row {
        Row { marks, ..Row::default() }
    }

    /// The likeliest width that the writer meant.
    pub fn width(&self) -> usize {
        match self.marks.len() {
            0..=6 => 4,
            7..=12 => 9,
            13..=24 => 16,
            25..=170 => 81,
            _ => 256,
        }
    }

    pub fn is_all(&self, mark: Mark) -> bool {
        self.marks.iter().all(|&own| own == mark)
    }

    fn is_sound(&self) -> bool {
        self.fault.is_none()
    }
}

pub fn read(text: &str) -> Line {
    let text: String = text.chars().filter_map(plain).collect();
    let code = text.split('#').next().and_then(|code| code.split("//").next()).unwrap_or_default();
    if code.trim().is_empty() {
        // A spreadsheet copies a row of blanks as tabs alone.
        let blanks = tabled(code).filter(Row::is_sound).map_or(Line::Gap, Line::Row);
        return if code.len() < text.len() { Line::Comment } else { blanks };
    }
    if !code.chars().any(char::is_alphanumeric) && (code.contains("--") || code.contains("==")) {
        // Only the rest of the grid can tell a rule from a row of blanks written as dashes.
        let row = Some(spelled(code)).filter(|row| row.is_sound() && row.is_all(Mark::Dash));
        return row
            .filter(|row| row.width() <= 16 && !code.contains('+'))
            .map_or(Line::Gap, Line::Row);
    }
    let words: Vec<&str> = code.split(is_separator).filter(|word| !word.is_empty()).collect();
    if let Some(row) = among_columns(&words, |length| length >= LONG_RUN) {
        return Line::Row(row);
    }
    let count = |test: fn(&char) -> bool| code.chars().filter(test).count();
    let (letters, figures) =
        (count(|c| c.is_alphabetic()), count(|c| matches!(c, '0'..='9' | '.' | '_')));
    if letters > 0 && figures == 0 && !code.contains(",,") && !code.contains("xx") && letters < 16 {
        return Line::Prose;
    }
    let whole = spelled(code);
    let readings = tabled(code)
        .or_else(|| numbered(&words))
        .or_else(|| Some(whole.clone()).filter(Row::is_sound))
        .or_else(|| among_columns(&words, |length| length == 16))
        .or_else(|| before_remark(&words));
    match readings {
        Some(row) => Line::Row(row),
        None if 2 * letters >= figures && letters > 0 => Line::Prose,
        None if whole.marks.is_empty() => Line::Gap,
        // A puzzle's number, or a count.
        None if whole.marks.len() < 4 => Line::Prose,
        None => Line::Row(whole),
    }
}

/// Undoes what word processors and East Asian keyboards do, and drops quotes and brackets.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '[' | ']' | '{' | '}' | '(' | ')' => {
            Some(' ')
        }
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(c as u32 - 0xFEE0),
        '‐'..='―' | '−' | '─' | '━' | '═' => Some('-'),
        '│' | '┃' | '║' | '¦' | '!' => Some('|'),
        '\u{2500}'..='\u{257F}' => Some('+'),
        _ => Some(c),
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '+' | '/' | '=')
}

/// One character a cell. Dashes are blanks if that makes the count right, and ornament otherwise.
fn spelled(text: &str) -> Row {
    let text = text.replace('…', "...");
    let chars = || text.chars().filter(|&c| !is_separator(c));
    let mut marks: Vec<_> = chars().map(|c| Mark::of_char(c).unwrap_or(Mark::Dot)).collect();
    let undashed = marks.iter().filter(|&&mark| mark != Mark::Dash).count();
    if !WIDTHS.contains(&marks.len()) && (WIDTHS.contains(&undashed) || undashed == 0) {
        marks.retain(|&mark| mark != Mark::Dash);
    }
    let stranger = chars().find(|&c| Mark::of_char(c).is_none()).map(ReadError::Symbol);
    let miscount = (!WIDTHS.contains(&marks.len())).then_some(ReadError::Cells(marks.len()));
    Row { fault: stranger.or(miscount), ..Row::new(marks) }
}

/// A puzzle in one column of several. A column without blanks is likelier the solution.
fn among_columns(words: &[&str], fits: fn(usize) -> bool) -> Option<Row> {
    let is_cells = |word: &&&str| {
        let length = word.chars().count() + 2 * word.matches('…').count();
        fits(length)
            && word.chars().filter(|&c| Mark::of_char(c).is_none() && c != '…').count() * 8 < length
    };
    let rows = words.iter().filter(is_cells).map(|word| spelled(word));
    // A hash in hexadecimal is long too, but has neither the right length nor only figures.
    let is_hash = |row: &Row| {
        row.width() == 81
            && !row.is_sound()
            && row.marks.iter().filter(|m| m.digit() > 9).count() > 8
    };
    rows.filter(|row| !is_hash(row))
        .min_by_key(|row| row.marks.iter().all(|mark| mark.digit() != 0))
}

/// One field a cell, perhaps after a label or before a remark.
fn tabled(text: &str) -> Option<Row> {
    let delimiter = DELIMITERS.into_iter().max_by_key(|&c| text.matches(c).count())?;
    let text =
        if delimiter == '|' { text.trim().strip_prefix('|')?.strip_suffix('|')? } else { text };
    let fields: Vec<_> = cells(text, delimiter).iter().map(|cell| Mark::of_field(cell)).collect();
    let labels = usize::from(fields[0].is_none());
    let mut marks: Vec<Mark> = fields[labels..].iter().map_while(|&mark| mark).collect();
    let rest = &fields[labels + marks.len()..];
    let width = WIDTHS.into_iter().rfind(|&width| width <= marks.len())?;
    // A title that a spreadsheet padded to the table's width, or groups such as "12 | 34".
    let is_title = labels > 0 && marks.iter().all(|&mark| mark == Mark::Empty);
    if is_title || rest.iter().flatten().any(|&mark| mark != Mark::Empty) {
        return None;
    }
    let is_solution = width > 16 && marks.len() == 2 * width;
    if !is_solution && marks[width..].iter().any(|&mark| mark != Mark::Empty) {
        return Some(Row { fault: Some(ReadError::Cells(marks.len())), ..Row::new(marks) });
    }
    if marks.len() >= 2 * width - 1 && width < 16 {
        // Too far from any width to be padding: a short row of a larger grid.
        return Some(Row { fault: Some(ReadError::Cells(marks.len())), ..Row::new(marks) });
    }
    let trimmed = marks.len() > width;
    marks.truncate(width);
    Some(Row { trimmed, ..Row::new(marks) })
}

/// A 16×16 written with the numbers 10 to 16.
fn numbered(words: &[&str]) -> Option<Row> {
    let marks: Vec<Mark> = words.iter().map(|word| Mark::of_field(word)).collect::<Option<_>>()?;
    matches!(marks.len(), 16 | 256).then(|| Row::new(marks))
}

fn before_remark(words: &[&str]) -> Option<Row> {
    let is_remark = |word: &&str| {
        word.chars().filter(|c| c.is_alphabetic()).count() > 1
            && word.chars().any(|c| Mark::of_char(c).is_none())
    };
    let row = spelled(&words[..words.iter().position(is_remark)?].concat());
    (row.is_sound() && row.width() >= 9).then_some(row)
}

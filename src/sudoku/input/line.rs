//! What one line holds, judged without its neighbours.

use super::row::{Mark, NOTHINGS, Row, WIDTHS};
use super::{ReadError, drawn};
use crate::text::link::Link;
use crate::text::table::{DELIMITERS, cells};
use crate::text::{quoted, value};

/// A run of this many cells is meant as a whole puzzle, whatever stands beside it.
pub const LONG_RUN: usize = 40;
/// How many slashes and hashes of a line are tried as the start of a comment.
const MOST_MARKERS: usize = 64;
/// What a spreadsheet shows for a formula that fails. They start no comment.
const SHEET_ERRORS: [&str; 8] =
    ["#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];

pub enum Line {
    Comment,
    /// A title or a header. It ends a grid.
    Prose,
    /// A rule between bands, which weighs 1, or an empty line, which weighs 2.
    Gap(u8),
    Row(Row),
}

/// A line without its comment.
pub fn uncommented(line: &str) -> &str {
    // Hashes among digits are somebody's blanks, and must be refused rather than passed over.
    let hashes = line.matches('#').count();
    let digits = line.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    if hashes > 1 && digits > 0 && hashes + digits == line.len() && [9, 81].contains(&line.len()) {
        return line;
    }
    let starts_comment = |&(at, _): &(usize, &str)| {
        let word = line[..at]
            .rsplit(|c: char| c.is_whitespace() || ",;\"".contains(c))
            .next()
            .unwrap_or_default();
        let is_in_link =
            word.ends_with("http:") || word.ends_with("https:") || Link::of(word).has_scheme;
        let is_marker = line[at..].starts_with('#') || line[at..].starts_with("//");
        is_marker && !is_in_link && !SHEET_ERRORS.iter().any(|error| line[at..].starts_with(error))
    };
    let mut markers = line.match_indices(['#', '/']).take(MOST_MARKERS);
    markers.find(starts_comment).map_or(line, |(at, _)| &line[..at])
}

/// The name in `grid = [[…` or `Row 1: …`, and the rest.
pub fn name(line: &str) -> Option<(&str, &str)> {
    let is_word =
        |name: &str| name.chars().any(|c| c.is_alphabetic() && Mark::of_char(c).is_none());
    value::split_name(line).filter(|(name, rest)| is_word(name) && !rest.starts_with("//"))
}

/// A line's words. A link is one, and so is HoDoKu's puzzle, with a plus before each digit placed.
pub fn words(line: &str) -> Vec<String> {
    if line.starts_with(':')
        && let Some(puzzle) = line.split(':').nth(3)
        && puzzle.len() >= LONG_RUN
    {
        return vec![puzzle.replace('+', "")];
    }
    let mut words = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || ",;\"<>()".contains(c)) {
        if Link::of(word).has_scheme {
            words.push(word.to_owned());
        } else {
            let word: String = word.chars().filter_map(plain).collect();
            words
                .extend(word.split(is_separator).filter(|part| !part.is_empty()).map(String::from));
        }
    }
    words
}

pub fn read(text: &str) -> Line {
    let code = uncommented(text);
    if code.trim().is_empty() {
        // A spreadsheet copies a row of blanks as tabs alone.
        let blanks = tabled(code).filter(Row::is_sound).map_or(Line::Gap(2), Line::Row);
        return if code.len() < text.len() { Line::Comment } else { blanks };
    }
    if let Some(row) = with_spaces_for_blanks(code) {
        return Line::Row(row);
    }
    let named = name(code).map(|(_, rest)| rest.trim_start_matches(' '));
    let cells = named.unwrap_or(code);
    // What makes a list, as in `np.array([[5, 3`.
    let call = cells.find(['(', '[']).filter(|&at| {
        cells[..at].trim().chars().all(|c| c.is_alphabetic() || "._!".contains(c))
            && cells[..at].contains(['r', 'v', 'm'])
    });
    // Elsewhere an exclamation mark is a bar.
    let is_kept = |c: char| c == '!' && code.contains('#');
    let cells = cells[call.unwrap_or(0)..].chars();
    let cells: String = cells.filter_map(|c| if is_kept(c) { Some(c) } else { plain(c) }).collect();
    let cells = without_side_text(&cells);
    match (read_cells(cells), labelled(cells)) {
        (Line::Row(row), _) if named.is_some() && !row.is_sound() && row.marks.len() < 7 => {
            Line::Prose
        }
        (Line::Row(row), _)
            if named.is_some() && row.marks.len() == 4 && !cells.contains([',', ' ', '0', '.']) =>
        {
            Line::Prose
        }
        (Line::Row(row), None) => Line::Row(row),
        (Line::Row(row), Some((_, marks))) if row.is_sound() && marks.len() < row.marks.len() => {
            Line::Row(row)
        }
        (Line::Row(row), labelled)
            if row.marks.len() == labelled.as_ref().map_or(0, |(_, marks)| marks.len()) =>
        {
            Line::Row(Row { labelled, ..row })
        }
        (_, Some((number, marks))) => {
            let fault = ReadError::Cells(marks.len() + 1);
            Line::Row(Row { labelled: Some((number, marks.clone())), ..Row::faulty(marks, fault) })
        }
        (Line::Gap(_), _) if named.is_some() => Line::Prose,
        (line, None) => line,
    }
}

/// A whole 9×9 on one line, as digits and spaces.
pub fn with_spaces_for_blanks(text: &str) -> Option<Row> {
    let text = text.trim_matches('"');
    let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    let is_puzzle =
        text.len() == 81 && (17..81).contains(&digits) && text.matches(' ').count() == 81 - digits;
    is_puzzle.then(|| Row::of_fields(text.split_inclusive(|_| true)))
}

/// A drawn grid's line without what a program printed to the right of the frame.
fn without_side_text(line: &str) -> &str {
    let end = line.rfind(['|', '+']).map_or(0, |at| at + 1);
    let is_text = line[end..].chars().any(|c| c.is_alphabetic() && Mark::of_char(c).is_none());
    let is_framed =
        line.trim_start().starts_with(['|', '+']) && line[..end].matches(['|', '+']).count() > 1;
    if is_framed && is_text && line[end..].starts_with("  ") { &line[..end] } else { line }
}

fn read_cells(code: &str) -> Line {
    let stroke = code.trim();
    if stroke.len() > 16 && !WIDTHS.contains(&stroke.len()) && stroke.chars().all(|c| c == '_') {
        return Line::Gap(1);
    }
    if !code.chars().any(char::is_alphanumeric) && (code.contains("--") || code.contains("==")) {
        // Only the rest of the grid can tell a rule from a row of blanks written as dashes.
        let row = Some(spelled(code)).filter(|row| row.is_sound() && row.is_all(Mark::Dash));
        return row
            .filter(|row| row.width() <= 16 && !code.contains('+'))
            .map_or(Line::Gap(1), Line::Row);
    }
    let words: Vec<&str> = code.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_nothing =
        |word: &&str| NOTHINGS.iter().any(|nothing| nothing.eq_ignore_ascii_case(word));
    if words.len() >= 3
        && words.iter().any(is_nothing)
        && 2 * words.iter().filter(|word| Mark::of_field(word).is_some()).count() > words.len()
    {
        return Line::Row(
            tabled(code).filter(Row::is_sound).unwrap_or_else(|| Row::of_fields(words.into_iter())),
        );
    }
    let count = |test: fn(&char) -> bool| code.chars().filter(test).count();
    let (letters, figures) =
        (count(|c| c.is_alphabetic()), count(|c| matches!(c, '0'..='9' | '.' | '_')));
    // One letter, over and over, is somebody's blank and no word.
    let first_letter = code.chars().find(|c| c.is_alphabetic());
    let has_one_letter =
        code.chars().filter(|c| c.is_alphabetic()).all(|c| Some(c) == first_letter);
    let is_blank_letter = has_one_letter && letters + figures >= 4;
    if letters > 0 && figures == 0 && !code.contains(",,") && !is_blank_letter && letters < 16
        || is_date(code)
    {
        return Line::Prose;
    }
    let whole = spelled(code);
    let readings = drawn::boxed(code)
        .or_else(|| drawn::barred(code))
        .or_else(|| tabled(code))
        .or_else(|| numbered(&words))
        .or_else(|| Some(whole.clone()).filter(Row::is_sound))
        .or_else(|| before_remark(&words));
    match readings {
        Some(row) => Line::Row(row),
        None if 2 * letters >= figures && letters > 0 && !is_blank_letter => Line::Prose,
        None if matches!(words[..], ["No." | "Nr." | "No" | "Nr", _]) && figures < 9 => Line::Prose,
        None if whole.marks.is_empty() => Line::Gap(1),
        // A puzzle's number, or a count.
        None if whole.marks.len() < 4 => Line::Prose,
        None => Line::Row(whole),
    }
}

/// `2024-01-31`, `31/01/2024` and the like, perhaps among words or before a time.
fn is_date(line: &str) -> bool {
    let is_day = |word: &str| {
        let lengths: Vec<usize> = word
            .split(['-', '/'])
            .map(|part| if part.parse::<u16>().is_ok_and(|n| n > 0) { part.len() } else { 0 })
            .collect();
        matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4]) && word.contains("20")
    };
    line.split([' ', ',', ';', '\t', 'T']).any(is_day)
}

/// A row's reading as a label, such as `3`, `C`, `r3` or `Row 3`, and then a whole row of cells.
fn labelled(line: &str) -> Option<(u8, Vec<Mark>)> {
    let is_in_table = line.trim_start().starts_with('|');
    let line = line.trim_start_matches([' ', '|']);
    let line = ["Row", "row"]
        .iter()
        .find_map(|word| line.strip_prefix(word))
        .unwrap_or(line)
        .trim_start_matches(' ');
    let (label, rest) = line.split_at(line.find(is_separator)?);
    let number = match label.trim_end_matches('.').as_bytes() {
        [letter @ (b'A'..=b'P' | b'a'..=b'p')] => letter.to_ascii_uppercase() - b'A' + 1,
        _ => label
            .trim_start_matches(['r', 'R'])
            .trim_end_matches('.')
            .parse()
            .ok()
            .filter(|&number| number <= 16)?,
    };
    let rest = rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(' ');
    let row = match rest.chars().next()? {
        delimiter @ (',' | ';' | '\t') => {
            Row::of_fields(cells(rest, delimiter).iter().skip(1).map(String::as_str))
        }
        _ => {
            let words: Vec<&str> =
                rest.split(is_separator).filter(|word| !word.is_empty()).collect();
            // The label may be repeated on the right.
            let rest = rest
                .trim_end()
                .strip_suffix(label)
                .filter(|rest| rest.trim_end().ends_with('|') && rest.starts_with('|'))
                .unwrap_or(rest);
            drawn::boxed(rest)
                .filter(|_| !is_in_table)
                .or_else(|| tabled(rest))
                .or_else(|| numbered(&words))
                .unwrap_or_else(|| spelled(rest))
        }
    };
    (row.is_sound() && row.width() <= 16).then_some((number, row.marks))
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

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '+' | '/' | '=')
}

/// One character a cell. Dashes are blanks if that makes the count right, and ornament otherwise.
pub fn spelled(text: &str) -> Row {
    let text = text.replace('…', "...");
    let chars = || text.chars().filter(|&c| !is_separator(c));
    let mut marks: Vec<_> = chars().map(|c| Mark::of_char(c).unwrap_or(Mark::Dot)).collect();
    let undashed = marks.iter().filter(|&&mark| mark != Mark::Dash).count();
    let is_negative = |word: &str| matches!(word.as_bytes(), [b'-', b'1'..=b'9']);
    if !WIDTHS.contains(&marks.len())
        && (WIDTHS.contains(&undashed) || undashed == 0)
        && !text.split(is_separator).any(is_negative)
    {
        marks.retain(|&mark| mark != Mark::Dash);
    }
    let stranger = chars().find(|&c| Mark::of_char(c).is_none()).map(ReadError::Symbol);
    let miscount = (!WIDTHS.contains(&marks.len())).then_some(ReadError::Cells(marks.len()));
    Row { fault: stranger.or(miscount), ..Row::new(marks) }
}

/// One field a cell, perhaps after a label or before a remark.
fn tabled(text: &str) -> Option<Row> {
    let delimiter = DELIMITERS.into_iter().max_by_key(|&c| text.matches(c).count())?;
    let text =
        if delimiter == '|' { text.trim().strip_prefix('|')?.strip_suffix('|')? } else { text };
    let cells = cells(text, delimiter);
    let fields: Vec<_> = cells.iter().map(|cell| Mark::of_field(cell)).collect();
    // A whole row with one bad cell. Read by its characters, it could pass for another row.
    let others = fields.iter().filter(|mark| mark.is_none()).count();
    let has_clue = fields.iter().flatten().any(|&mark| mark != Mark::Empty);
    if others == 1 && has_clue && fields.len() > 4 && WIDTHS.contains(&fields.len()) {
        return Some(Row::of_fields(cells.iter().map(String::as_str)));
    }
    let labels = usize::from(fields[0].is_none());
    let mut marks: Vec<Mark> = fields[labels..].iter().map_while(|&mark| mark).collect();
    let rest = &fields[labels + marks.len()..];
    let width = WIDTHS.into_iter().rfind(|&width| width <= marks.len())?;
    // A title that a spreadsheet padded to the table's width, or groups such as "12 | 34".
    let is_title = labels > 0 && marks.iter().all(|&mark| mark == Mark::Empty);
    if is_title || rest.iter().flatten().any(|&mark| mark != Mark::Empty) {
        return None;
    }
    // A damaged first cell and a comma at the end would pass for a label and a last blank.
    let first_empty = marks.iter().position(|&mark| mark == Mark::Empty);
    let has_other_blank = marks.iter().any(|mark| matches!(mark, Mark::Dot | Mark::Digit(0)));
    if labels > 0 && marks.len() == width && first_empty == Some(width - 1) && has_other_blank {
        return Some(Row::faulty(marks, ReadError::Cell(quoted(&cells[0]))));
    }
    let is_solution = width > 16
        && marks.len() == 2 * width
        && marks[width..].iter().all(|mark| mark.digit() > 0);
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
    let (cells, remark) = words.split_at(words.iter().position(is_remark)?);
    let (row, more) =
        (spelled(&cells.concat()), remark.iter().filter(|word| Mark::of_field(word).is_some()));
    (row.is_sound() && row.width() >= 9 && more.count() < row.width()).then_some(row)
}

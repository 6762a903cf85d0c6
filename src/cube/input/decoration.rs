//! What lists, timers and people write around a cube: numbers, times, dates and comments.

use std::ops::Range;

use super::event::Event;
use super::subject::Cubes;
use super::{notation, symbols, title};
use crate::cube::Size;
use crate::text::characters::{is_blank, is_line_end, plain};
use crate::text::fields::{self, Fit};
use crate::text::value;

const LONGEST_LABEL: usize = 60;
const DASHES: [char; 3] = ['-', '–', '—'];

/// The text with its decoration turned into spaces, so that every byte keeps its offset.
pub fn blanked(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for line in text.split_inclusive(is_line_end) {
        let content = line.trim_end_matches(is_line_end);
        let kept = body(content);
        bare.extend(std::iter::repeat_n(' ', kept.start));
        bare.push_str(&content[kept.clone()]);
        bare.extend(std::iter::repeat_n(' ', content.len() - kept.end));
        bare.push_str(&line[content.len()..]);
    }
    let statement = bare.trim_end().strip_suffix(';').filter(|rest| rest.ends_with(['"', '\'']));
    if let Some(end) = statement.map(str::len) {
        bare.replace_range(end..=end, " ");
    }
    for quote in single_quotes(&bare) {
        bare.replace_range(quote.clone(), &" ".repeat(quote.len()));
    }
    bare
}

/// Whether the line starts with a number, a time or a label, as the items of a list do.
pub fn is_list_item(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    let after_bullet = without_bullet(line).unwrap_or(line).trim_start_matches(is_blank);
    after_heading(line).len() < after_bullet.len()
}

/// The part of a line that is not decoration.
pub fn body(line: &str) -> Range<usize> {
    let rest = after_heading(line);
    let start = line.len() - rest.len();
    let endings = [without_date, without_length, without_result];
    let rest =
        endings.into_iter().fold(uncommented(rest).trim_end_matches(is_blank), |rest, without| {
            without(rest).unwrap_or(rest).trim_end_matches(is_blank)
        });
    start..start + rest.len()
}

/// A line's comment with its mark: from `//` on, or words after `#`.
fn marked_comment(line: &str) -> Option<&str> {
    let is_remark = |&at: &usize| {
        let remark = line[at + 2..].trim_start();
        remark.starts_with(char::is_alphabetic)
            && !line[..at].trim().is_empty()
            && title::fit_of_body(remark) == Fit::No
    };
    let start = [slashes(line), line.find(" #").filter(is_remark)].into_iter().flatten().min()?;
    Some(&line[start..])
}

/// Where `//` first stands outside links and `/* */`.
fn slashes(line: &str) -> Option<usize> {
    let is_in_link = |before: &str| {
        let word = before.rsplit(is_blank).next().unwrap_or_default().to_ascii_lowercase();
        ["http:", "https:", "file:"].iter().any(|scheme| word.ends_with(scheme))
            || word.contains('?')
    };
    let mut at = 0;
    loop {
        at += line[at..].find('/')?;
        let rest = &line[at..];
        at += match rest.as_bytes().get(1) {
            Some(b'*') => rest[2..].find("*/")? + 4,
            Some(b'/') if is_in_link(&line[..at]) => rest.find(is_blank)?,
            Some(b'/') => return Some(at),
            _ => 1,
        };
    }
}

pub fn comment(line: &str) -> Option<&str> {
    marked_comment(line).map(|comment| &comment[2..])
}

fn uncommented(line: &str) -> &str {
    &line[..line.len() - marked_comment(line).map_or(0, str::len)]
}

/// A competition sheet's `E1`, which is also a move.
pub fn is_extra(word: &str) -> bool {
    word.strip_prefix('E').and_then(without_digits) == Some("")
}

/// `3`, `#3`, `3.` or `E1:`, with nothing after it.
pub fn is_number_alone(line: &str) -> bool {
    let number = line.trim().trim_start_matches('#').trim_end_matches(['.', ')', ':']);
    is_extra(number) || without_digits(number) == Some("")
}

pub fn has_bullet(line: &str) -> bool {
    without_bullet(line.trim_start_matches(is_blank)).is_some()
}

/// The name in `3. Monday: R U` or `state = …`, whatever follows it.
pub fn label(line: &str) -> Option<&str> {
    split_label(after_numbering(line)).map(|(label, _)| label)
}

/// Whether a label says that a cube follows.
pub fn is_sure_label(label: &str) -> bool {
    fields::rank::<Cubes>(label).is_some_and(|rank| !rank.is_doubtful)
        || fields::words(label) == ["extra"]
}

/// Gives a text without one kind of decoration, if it starts with that.
type Strip = fn(&str) -> Option<&str>;

fn strip_all<'a>(text: &'a str, parts: &[Strip]) -> &'a str {
    parts.iter().fold(text.trim_start_matches(is_blank), |rest, without| {
        without(rest).unwrap_or(rest).trim_start_matches(is_blank)
    })
}

fn after_numbering(line: &str) -> &str {
    strip_all(
        line,
        &[
            without_bullet,
            without_day,
            without_time,
            without_group,
            without_number,
            without_code,
            without_time,
        ],
    )
}

fn after_heading(line: &str) -> &str {
    strip_all(
        after_numbering(line),
        &[without_declaration, without_label, without_counter, without_time],
    )
}

fn without_bullet(text: &str) -> Option<&str> {
    text.strip_prefix(DASHES)
        .or(text.strip_prefix(['*', '•', '>']))
        .filter(|rest| rest.starts_with(is_blank))
}

fn without_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (1..=7).contains(&(text.len() - rest.len())).then_some(rest)
}

/// `12.`, `12)`, `(12)`, `[12]`, `12:`, `12 -`, `#12`, or `12` before a letter.
fn without_number(text: &str) -> Option<&str> {
    let rest = without_digits(text.strip_prefix(['#', '(', '[']).unwrap_or(text))?;
    if text.starts_with(['(', '[']) {
        return rest.strip_prefix([')', ']']);
    }
    let next = rest.trim_start_matches(is_blank);
    let stands_apart = next.len() < rest.len()
        && (text.starts_with('#')
            || next.starts_with(|c: char| c.is_alphabetic() || "([".contains(c)));
    let marked =
        rest.strip_prefix(".)").or(rest.strip_prefix(|c| matches!(plain(c), '.' | ')' | ':')));
    marked
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        .or_else(|| without_bullet(next))
        .or(stands_apart.then_some(rest))
}

/// A competition sheet's `E1.`, `E2)`, `A3:` or `Extra 1`.
fn without_code(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = &text[..text.len() - rest.len()];
    let is_extra = ["extra", "ex"].iter().any(|known| known.eq_ignore_ascii_case(letters));
    let rest = if is_extra { rest.trim_start_matches([' ', '#']) } else { rest };
    let after = without_digits(rest).filter(|_| is_extra || letters.len() == 1)?;
    let number = &rest[..rest.len() - after.len()];
    let marked = after.strip_prefix(['.', ')', ':']).or_else(|| without_bullet(after.trim_start()));
    let body = marked.unwrap_or(after);
    // The same characters can be a move: "R2. U" has a pause, and "E1 R3" counts quarter turns.
    let is_move = !is_extra && title::is_move(&text[..text.len() - after.len()]);
    let is_odd_amount = number == "1" && !uncommented(body).contains(['1', '3']);
    let is_code = match (is_move, marked.is_some()) {
        (false, has_mark) => has_mark || is_extra,
        (true, true) => {
            !after.starts_with('.') || (letters == "E" || is_odd_amount) && !body.contains(". ")
        }
        (true, false) => letters == "E" && (is_odd_amount || body.rfind('\t') == Some(0)),
    };
    (is_code && body.starts_with(is_blank) && !body.trim().is_empty()).then_some(body)
}

/// The `A` of `A 1 R U`, which starts a competition's group.
fn without_group(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| ('A'..='H').contains(&c))?.strip_prefix(" 1 ")
}

/// `Scramble 3` or `No. 3`, where no colon makes it a label.
fn without_counter(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once(is_blank)?;
    let counters = ["scramble", "solve", "attempt", "no."];
    let is_counter = counters.iter().any(|known| known.eq_ignore_ascii_case(word));
    is_counter.then(|| without_number(rest))?.filter(|rest| title::fit_of_body(rest) == Fit::Yes)
}

/// What stands before a cube in quotes in a program, such as `char *s =`.
fn without_declaration(text: &str) -> Option<&str> {
    let (name, rest) = value::split_name(text)?;
    let is_cube = rest.trim_start().starts_with(['"', '\''])
        && text[..text.len() - rest.len()].ends_with('=')
        && !fields::is_goal(name)
        && symbols::face_named(name).is_none()
        && title::fit_of_body(uncommented(rest)) == Fit::Yes;
    is_cube.then_some(rest)
}

/// A name before a colon, an equals sign, or a dash that has a cube after it.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let start = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let split = |is_mark: &dyn Fn(usize, char) -> bool| {
        let (at, mark) = start.char_indices().find(|&(at, c)| is_mark(at, c))?;
        let (label, rest) =
            (text[..at].trim_end().trim_matches('"'), &text[at + mark.len_utf8()..]);
        let is_time = label.ends_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(|c: char| c.is_ascii_digit());
        (!is_time && !rest.starts_with("//") && is_name(label)).then_some((label, rest))
    };
    let is_dash = |at: usize, c: char| {
        DASHES.contains(&c)
            && text[..at].ends_with(is_blank)
            && without_bullet(&text[at..]).is_some()
    };
    split(&|_, c| matches!(plain(c), ':' | '='))
        .or_else(|| split(&is_dash).filter(|(_, rest)| title::fit_of_body(rest) == Fit::Yes))
}

/// Whether some words are neither moves nor the name of a face.
fn is_name(label: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " _#-./'’×()&".contains(c);
    if !label.chars().all(is_plain) || label.contains("//") || symbols::face_named(label).is_some()
    {
        return false;
    }
    let words = fields::words(label);
    let is_no_move = |word: &String| word.len() >= 2 && notation::parse(word, Size::FOUR).is_err();
    match title::fit_of_body(label) {
        Fit::No if Event::named(label).is_some() => true,
        Fit::No => words.iter().any(|word| word.len() >= 3 || is_no_move(word)),
        // "Y perm" starts with a move.
        Fit::Maybe => words.len() == 2 && words[1].len() >= 3 && is_no_move(&words[1]),
        Fit::Yes => false,
    }
}

/// `Scramble #3:`, or any other name if a cube follows. A solution's label is no decoration.
fn without_label(text: &str) -> Option<&str> {
    let (label, rest) = split_label(text)?;
    let least = match fields::rank::<Cubes>(label) {
        _ if is_sure_label(label) => return Some(rest),
        Some(_) => Fit::Maybe,
        None => Fit::Yes,
    };
    (!fields::is_goal(label) && title::fit_of_body(uncommented(rest)) >= least).then_some(rest)
}

/// `2025-03-02`.
pub fn without_day(text: &str) -> Option<&str> {
    let (day, rest) = text.split_once(is_blank)?;
    let parts: Vec<&str> = day.trim_end_matches(':').splitn(4, ['-', '/']).collect();
    let is_day = parts.len() == 3
        && parts.iter().all(|part| without_digits(part) == Some(""))
        && parts.iter().any(|part| part.len() == 4);
    is_day.then_some(rest)
}

/// A time after the cube: `(34.26)` or `- 34.26s`.
fn without_result(text: &str) -> Option<&str> {
    let (rest, last) = text.rsplit_once(is_blank)?;
    let rest = rest.trim_end_matches(is_blank);
    let mut before_marks =
        ["-", "–", "—", "=", "→", "Time:"].iter().filter_map(|mark| rest.strip_suffix(mark));
    let rest = before_marks.find(|rest| rest.ends_with(is_blank)).unwrap_or(rest);
    (without_time(last) == Some("") && last.len() <= 16).then_some(rest)
}

/// `17.42`, `(1:02.33+)`, `DNF(9.80)`, `12.34=5.00+7.34`, `9.8s -` or `8.10[lucky skip]`.
fn without_time(text: &str) -> Option<&str> {
    let opened = text.trim_start_matches(['(', '[']);
    let unfinished = opened.strip_prefix("DNF").or(opened.strip_prefix("DNS"));
    let figures = unfinished.unwrap_or(opened);
    let in_time = |c: char| c.is_ascii_digit() || ".:+=()]".contains(c);
    let mut rest = figures.trim_start_matches(in_time);
    let time = &figures.as_bytes()[..figures.len() - rest.len()];
    let has_point = time
        .windows(3)
        .any(|w| w[0].is_ascii_digit() && b".:".contains(&w[1]) && w[2].is_ascii_digit());
    if unfinished.is_none() && !has_point {
        return None;
    }
    for word in ["seconds", "sec", "+2", "(+2)"] {
        let after = rest.trim_start_matches(is_blank).strip_prefix(word);
        rest = after.filter(|after| after.starts_with(is_blank)).unwrap_or(rest);
    }
    rest = rest.strip_prefix('s').map_or(rest, |rest| rest.trim_start_matches([')', ':']));
    if rest.starts_with('[') {
        rest = rest.split_once(']')?.1.trim_start_matches(')');
    }
    let after_dash = without_bullet(rest.trim_start_matches(is_blank)).unwrap_or(rest);
    (rest.is_empty() || rest.starts_with(is_blank)).then_some(after_dash)
}

/// csTimer's `@2025-03-02 10:15:00`, `@04-Mar-2019`, or `@N/A`.
fn without_date(text: &str) -> Option<&str> {
    let (rest, date) = text.rsplit_once('@')?;
    let is_part = |part: &str| {
        let is_month = part.len() == 3 && part.chars().all(char::is_alphabetic);
        is_month || part.chars().all(|c| c.is_ascii_digit() || " /.:TZ+".contains(c))
    };
    let is_date =
        date.trim().starts_with(|c: char| c.is_ascii_digit()) && date.split('-').all(is_part);
    (is_date || date == "N/A").then_some(rest)
}

/// A solver's count of its moves: `(20f)`, `(21q*)` or `(24q, 18f)`.
fn without_length(text: &str) -> Option<&str> {
    let (rest, counts) = text.strip_suffix(')')?.rsplit_once('(')?;
    let is_count = |count: &str| {
        let unit = without_digits(count.trim()).map(|unit| unit.trim_matches([' ', '*']));
        unit.is_some_and(|unit| {
            ["f", "q", "h", "s", "htm", "qtm", "moves"]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(unit))
        })
    };
    counts.split(',').all(is_count).then_some(rest)
}

/// Apostrophes or backticks around the whole text. No move starts with one, so they are quotes.
fn single_quotes(text: &str) -> Vec<Range<usize>> {
    let marks = || text.char_indices().filter(|&(_, c)| !is_blank(c));
    let is_quote = |&(_, c): &(usize, char)| plain(c) == '\'';
    let depth = marks().take_while(is_quote).count();
    if depth > 3 || marks().rev().take_while(is_quote).count() < depth {
        return Vec::new();
    }
    let quotes = marks().take(depth).chain(marks().rev().take(depth));
    quotes.map(|(at, c)| at..at + c.len_utf8()).collect()
}

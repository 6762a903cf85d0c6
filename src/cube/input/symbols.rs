//! Picks sticker symbols out of a text, and judges whether that is what they are.

use std::collections::BTreeMap;

use super::{COLOUR_NAMES, Layout};
use crate::cube::{Face, Size};
use crate::text::characters::{is_blank, is_line_end, plain};

/// This many bare face letters are stickers, not moves.
pub const FEWEST_STICKERS: usize = 45;
/// How many slips of the finger a text may have and still be known for stickers.
pub const SLIPS: usize = 2;

/// The lengths of the rows of a net, for a cube of this width.
pub fn net_rows(width: usize) -> Vec<usize> {
    [width, 4 * width, width].into_iter().flat_map(|length| vec![length; width]).collect()
}

#[derive(Debug, Default)]
pub struct Symbols {
    pub all: Vec<char>,
    /// Each face label, and how many symbols came before it.
    pub labels: Vec<(Face, usize)>,
    /// How many symbols each line has that has any.
    pub rows: Vec<usize>,
    /// The most symbols that stand side by side with nothing between them.
    pub longest_run: usize,
    pub marked_moves: usize,
}

impl Symbols {
    pub fn of(text: &str) -> Symbols {
        let mut symbols = Symbols::without(text, is_separator);
        if symbols.counts().len() < 6
            && text.chars().filter(|&c| !is_blank(c)).count() >= FEWEST_STICKERS
        {
            // Punctuation that occurs about nine times may be a colour.
            let mut counts = BTreeMap::new();
            text.chars().for_each(|c| *counts.entry(c).or_insert(0usize) += 1);
            let is_colour = |c: char| counts[&c].abs_diff(9) <= 1 && !is_blank(c);
            symbols = Symbols::without(text, |c| is_separator(c) && !is_colour(c));
        }
        if symbols.counts().len() > 6 {
            let capitals = symbols.all.iter().map(char::to_ascii_uppercase).collect();
            let capitals = Symbols { all: capitals, ..Symbols::default() };
            if capitals.strays() < symbols.strays()
                && capitals.counts()[0].1 <= symbols.size().per_face() + SLIPS
            {
                symbols.all = capitals.all;
            }
        }
        symbols
    }

    fn without(text: &str, is_skipped: impl Fn(char) -> bool) -> Symbols {
        let mut symbols = Symbols { marked_moves: marked_moves(text), ..Symbols::default() };
        for line in text.split(is_line_end) {
            let before = symbols.all.len();
            let mut rest = line.trim_start_matches(&is_skipped);
            while !rest.is_empty() {
                let (word, after) = rest
                    .split_at(rest.find(|c| is_skipped(c) && !is_joiner(c)).unwrap_or(rest.len()));
                symbols.add_word(word, after, rest.len() == line.trim_start().len());
                rest = after.trim_start_matches(&is_skipped);
            }
            symbols.rows.extend(Some(symbols.all.len() - before).filter(|&count| count > 0));
        }
        symbols
    }

    fn add_word(&mut self, word: &str, after: &str, starts_line: bool) {
        if let Some(face) = label(word, after, starts_line) {
            self.labels.push((face, self.all.len()));
        } else if COLOUR_NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)) {
            self.all.extend(word.chars().next().map(|initial| initial.to_ascii_uppercase()));
        } else if self.labels.is_empty() || !word.eq_ignore_ascii_case("face") {
            let before = self.all.len();
            self.all.extend(word.chars().filter(|&c| !is_joiner(c)));
            self.longest_run = self.longest_run.max(self.all.len() - before);
        }
    }

    /// Each symbol and how often it occurs, the commonest first.
    pub fn counts(&self) -> Vec<(char, usize)> {
        let mut counts = BTreeMap::new();
        self.all.iter().for_each(|&symbol| *counts.entry(symbol).or_insert(0) += 1);
        let mut counts: Vec<(char, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// How many symbols are not among the six commonest.
    pub fn strays(&self) -> usize {
        self.counts().iter().skip(6).map(|(_, count)| count).sum()
    }

    /// The size whose number of stickers is nearest.
    pub fn size(&self) -> Size {
        let sizes = [Size::THREE, Size::TWO, Size::FOUR].into_iter();
        sizes.min_by_key(|size| size.stickers().abs_diff(self.all.len())).unwrap_or_default()
    }

    /// Whether there are six symbols, each as often as on a cube of some size.
    pub fn is_balanced(&self) -> bool {
        let size = self.size();
        self.all.len() == size.stickers()
            && self.counts().iter().all(|&(_, count)| count == size.per_face())
    }

    /// Whether a slip or two would make it balanced. Short texts are so by chance, and get one.
    pub fn is_nearly_balanced(&self) -> bool {
        let size = self.size();
        let slips = if size == Size::TWO { 1 } else { SLIPS };
        let is_near = |&&(_, count): &&(char, usize)| count.abs_diff(size.per_face()) <= slips;
        self.all.len().abs_diff(size.stickers()) <= SLIPS
            && self.counts().iter().take(6).filter(is_near).count() == 6
            && (size == Size::THREE || self.marked_moves <= 1 && self.strays() <= slips)
    }

    /// Face letters that are stickers although they also read as moves.
    pub fn cannot_be_moves(&self) -> bool {
        let letters = self.all.iter().filter(|&&c| is_face_letter(c)).count();
        let is_one_run =
            self.all.len() == self.longest_run && self.all.len() <= self.size().stickers() + SLIPS;
        let is_bare = letters == self.all.len() && self.marked_moves == 0;
        let has_slips = self.all.len() - letters <= SLIPS
            && self.marked_moves <= 1
            && (is_one_run
                || self.all.len().abs_diff(self.size().stickers()) <= SLIPS
                    && self.longest_run >= 9);
        // "R U R U …" is plainly moves, however long it goes on.
        let is_spaced_moves = self.longest_run == 1 && self.counts().len() < 5;
        if self.size() == Size::TWO {
            let is_one_word =
                is_one_run && letters == Size::TWO.stickers() && self.counts().len() == 6;
            let is_drawn = self.longest_run >= 4 || self.drawn_layout().is_some();
            return self.all.len() - letters <= 1
                && (is_one_word || is_drawn && self.is_nearly_balanced());
        }
        letters >= FEWEST_STICKERS && (is_bare || has_slips) && !is_spaced_moves
    }

    /// For a text that is not moves: whether it is better explained as faulty stickers.
    pub fn may_be_stickers(&self) -> bool {
        let total = self.all.len();
        let is_plain = self.marked_moves == 0 && self.strays() <= SLIPS + total / 20;
        let are_spaced_moves = self.longest_run < 3
            && self.all.iter().filter(|&&c| is_face_letter(c)).count() + SLIPS >= total;
        let per_label = if self.labels.len() >= 5 { 3 } else { 9 };
        let is_labelled = self.labels.len() > 1
            && self.labels[0].1 == 0
            && total >= per_label * (self.labels.len() - 1);
        self.is_nearly_balanced() || is_labelled || (total >= 18 && is_plain && !are_spaced_moves)
    }

    /// The layout that the lengths of the lines give away.
    pub fn drawn_layout(&self) -> Option<Layout> {
        (self.rows == net_rows(self.size().width())).then_some(Layout::Net)
    }
}

/// Marks that style the symbol before them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}')
}

/// Spaces, punctuation, and the lines with which nets are drawn.
fn is_separator(c: char) -> bool {
    is_blank(c) || ",;:=|/\\-–—_+.*'\"()[]{}".contains(plain(c)) || ('─'..='╿').contains(&c)
}

/// `U:`, `"U" =`, `Front`, or a line that is a letter and then one face's stickers.
fn label(word: &str, after: &str, starts_line: bool) -> Option<Face> {
    const NAMES: [&[&str]; 6] = [
        &["up", "top", "upper"],
        &["right"],
        &["front"],
        &["down", "bottom"],
        &["left"],
        &["back"],
    ];
    let is_marked = after.trim_start_matches([' ', '"', '\'']).starts_with([':', '=']);
    let named = Face::ALL
        .into_iter()
        .find(|&face| NAMES[face as usize].iter().any(|name| name.eq_ignore_ascii_case(word)));
    let is_before_face = || {
        starts_line
            && Size::of_stickers(6 * after.trim().len()).is_some()
            && after.trim().chars().all(char::is_alphanumeric)
    };
    let letter = word.parse::<char>().ok().filter(|_| is_marked || is_before_face());
    named.or(letter.and_then(|letter| Face::from_letter(letter.to_ascii_uppercase())))
}

/// The face that a key or a label names, as `U` and `Front face` do.
pub fn face_named(name: &str) -> Option<Face> {
    match &crate::text::fields::words(name)[..] {
        [word] => label(word, ":", true),
        [word, face] if face == "face" => label(word, ":", true),
        _ => None,
    }
}

pub fn is_face_letter(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'U' | 'R' | 'F' | 'D' | 'L' | 'B')
}

/// How many moves have an amount, such as `R'` or `U2`. Among stickers, one may be a slip.
pub fn marked_moves(text: &str) -> usize {
    let is_quoted = text.trim_start_matches([' ', '[', '(', '{']).starts_with('\'');
    let mut recent = [' '; 3];
    let ends_move = |&c: &char| {
        let [before, quote, letter] = recent;
        recent = [quote, letter, c];
        let is_in_quotes = is_quoted || quote == '\'' && !before.is_alphanumeric();
        is_face_letter(letter) && (c == '2' || c == '\'' && !is_in_quotes)
    };
    text.chars().map(plain).filter(ends_move).count()
}

/// The most face letters that stand side by side.
pub fn longest_letter_run(text: &str) -> usize {
    text.split(|c| !is_face_letter(c)).map(str::len).max().unwrap_or(0)
}

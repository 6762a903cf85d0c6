//! WCA and SiGN move notation.

use super::characters::{is_invisible, plain};
use super::error::quoted;
use super::{COLOUR_NAMES, Entry, InputError, Kind, MAX_MOVES, MAX_NESTING};
use crate::cube::{Amount, Cube, Face, LayerMove};

/// The cube that the moves make, as it is held after them.
pub fn perform(moves: &[LayerMove]) -> Entry {
    let (cube, colours) = moves
        .iter()
        .fold((Cube::SOLVED, Face::ALL), |(cube, colours), step| step.applied(cube, colours));
    Entry::new(cube, colours, &COLOUR_NAMES)
}

pub fn inverse(moves: &[LayerMove]) -> Vec<LayerMove> {
    moves.iter().rev().map(|step| step.reversed()).collect()
}

pub fn parse(text: &str) -> Result<Vec<LayerMove>, InputError> {
    let visible = text.char_indices().filter(|&(_, c)| !is_invisible(c));
    let characters = visible.map(|(offset, c)| (offset, plain(c))).collect();
    let mut parser = Parser { text, characters, at: 0, written: 0, in_quotes: false };
    let moves = parser.sequence(0, false)?;
    match parser.peek() {
        Some(')' | ']') => Err(parser.fault(parser.at, "closes a bracket that was never opened.")),
        Some(_) => Err(parser.fault(parser.at, "belongs in a conjugate, such as [R: U].")),
        None if parser.written == 0 => Err(InputError::new(
            Kind::Syntax,
            "There is no cube here. Give moves, such as R U R' U', or 54 stickers.",
        )),
        None => Ok(moves),
    }
}

struct Parser<'a> {
    text: &'a str,
    /// Each visible character in its plain form, with its offset in `text`.
    characters: Vec<(usize, char)>,
    at: usize,
    /// Moves made so far. It never falls, so it bounds the work as well as the result.
    written: usize,
    in_quotes: bool,
}

impl Parser<'_> {
    fn character(&self, at: usize) -> Option<char> {
        self.characters.get(at).map(|&(_, c)| c)
    }

    fn peek(&self) -> Option<char> {
        self.character(self.at)
    }

    fn previous(&self) -> char {
        self.at.checked_sub(1).and_then(|at| self.character(at)).unwrap_or(' ')
    }

    fn eat(&mut self, expected: char) -> bool {
        let found = self.peek() == Some(expected);
        self.at += usize::from(found);
        found
    }

    fn fault(&self, at: usize, complaint: &str) -> InputError {
        let start = self.characters[at].0;
        let span = start..self.text.ceil_char_boundary(start + 1);
        let message = format!("{} {complaint}", quoted(&self.text[span.clone()]));
        InputError { span: Some(span), ..InputError::new(Kind::Syntax, message) }
    }

    fn count_moves(&mut self, more: usize) -> Result<(), InputError> {
        self.written = self.written.saturating_add(more);
        if self.written > MAX_MOVES {
            let message = format!("Written out, this is more than the limit of {MAX_MOVES} moves.");
            return Err(InputError::new(Kind::TooLarge, message));
        }
        Ok(())
    }

    /// Reads up to the end, a closing bracket, a colon or a commutator's comma.
    fn sequence(&mut self, depth: usize, in_square: bool) -> Result<Vec<LayerMove>, InputError> {
        let mut moves = Vec::new();
        while let Some(c) = self.peek() {
            match c {
                ')' | ']' | ':' => break,
                ',' if in_square => break,
                ' ' | ',' | '.' => self.at += 1,
                '"' if self.in_quotes || " ,(".contains(self.previous()) => {
                    self.in_quotes = !self.in_quotes;
                    self.at += 1;
                }
                '(' | '[' => moves.extend(self.group(depth + 1)?),
                _ => moves.extend(self.single()?),
            }
        }
        Ok(moves)
    }

    /// `None` for a whole number of revolutions.
    fn single(&mut self) -> Result<Option<LayerMove>, InputError> {
        let letter = self.peek().unwrap_or(' ');
        let capital = letter.to_ascii_uppercase();
        let (face, mut layers) = match (Face::from_letter(capital), capital) {
            (Some(face), _) if letter == capital => (face, (0, 0)),
            (Some(face), _) => (face, (0, 1)),
            // Else words such as "Rules" would be moves.
            (_, 'M' | 'E' | 'S') if letter != capital && self.previous().is_alphabetic() => {
                return Err(self.not_a_move());
            }
            (_, 'M') => (Face::L, (1, 1)),
            (_, 'E') => (Face::D, (1, 1)),
            (_, 'S') => (Face::F, (1, 1)),
            (_, 'X') => (Face::R, (0, 2)),
            (_, 'Y') => (Face::U, (0, 2)),
            (_, 'Z') => (Face::F, (0, 2)),
            _ => return Err(self.not_a_move()),
        };
        self.at += 1;
        if layers == (0, 0) && self.eat('w') {
            layers = (0, 1);
        }
        let (digits, reversed) = self.amount();
        let quarters =
            digits.map_or(1, |digits| digits.iter().fold(0, |sum, d| (sum * 10 + d) % 4));
        self.count_moves(1)?;
        let amount = Amount::from_quarters(i64::from(quarters) * if reversed { -1 } else { 1 });
        Ok(amount.map(|amount| LayerMove { face, amount, first: layers.0, last: layers.1 }))
    }

    fn not_a_move(&self) -> InputError {
        let after_digits = self.characters[self.at..].iter().find(|(_, c)| !c.is_ascii_digit());
        let complaint = match (self.peek(), after_digits) {
            (Some('0'..='9'), Some((_, 'A'..='Z' | 'a'..='z' | '-'))) => {
                "before a letter counts layers of a bigger cube. On a 3×3×3, write Rw or M."
            }
            (Some('0'..='9' | '\''), _) => "has no move of its own. Write it as in R2 or R'.",
            (Some('"'), _) => "is not an amount. Write a half turn as R2.",
            _ => "is not a move. Moves are U, R, F, D, L, B, Rw or r, M, E, S, x, y and z.",
        };
        self.fault(self.at, complaint)
    }

    /// The digits, and whether there is a prime, in either order.
    fn amount(&mut self) -> (Option<Vec<u8>>, bool) {
        let reversed = self.eat('\'') || self.eat('i');
        let mut digits = Vec::new();
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            digits.push(digit as u8);
            self.at += 1;
        }
        ((!digits.is_empty()).then_some(digits), reversed || self.eat('\'') || self.eat('i'))
    }

    fn group(&mut self, depth: usize) -> Result<Vec<LayerMove>, InputError> {
        if depth > MAX_NESTING {
            let message = format!("Brackets are nested deeper than the limit of {MAX_NESTING}.");
            return Err(InputError::new(Kind::TooLarge, message));
        }
        let opening = self.at;
        let is_square = self.peek() == Some('[');
        self.at += 1;
        let mut moves = self.sequence(depth, is_square)?;
        if is_square {
            if self.peek() == Some(']') {
                return Err(self.fault(opening, "needs a comma, as in [R, U], or a colon, as in [R: U]. For a plain group use ( )."));
            }
            moves = self.combined(moves, depth)?;
        }
        if !self.eat(if is_square { ']' } else { ')' }) {
            return Err(match self.peek() {
                None => self.fault(opening, "is never closed."),
                Some(_) => self.fault(self.at, "does not fit the bracket that is open."),
            });
        }
        self.repeated(moves)
    }

    /// `[A, B]`, `[A: B]`, or `[A: B, C]`, which is short for `[A: [B, C]]`.
    fn combined(
        &mut self,
        mut a: Vec<LayerMove>,
        depth: usize,
    ) -> Result<Vec<LayerMove>, InputError> {
        if self.eat(':') {
            let mut b = self.sequence(depth, true)?;
            if self.peek() == Some(',') {
                b = self.combined(b, depth)?;
            }
            self.count_moves(a.len())?;
            a.extend([b, inverse(&a)].concat());
        } else if self.eat(',') {
            let b = self.sequence(depth, true)?;
            self.count_moves(a.len() + b.len())?;
            a.extend([b.as_slice(), &inverse(&a), &inverse(&b)].concat());
        }
        Ok(a)
    }

    fn repeated(&mut self, moves: Vec<LayerMove>) -> Result<Vec<LayerMove>, InputError> {
        if self.character(self.at + 1).is_some_and(|c| c.is_ascii_digit()) {
            if matches!(self.peek(), Some('x' | 'X')) {
                let complaint = "could be a repeat or a rotation. Write (R U)2 for one and (R U) x2 for the other.";
                return Err(InputError { kind: Kind::Ambiguous, ..self.fault(self.at, complaint) });
            }
            self.eat('*');
        }
        let (digits, reversed) = self.amount();
        let add_digit =
            |sum: usize, &digit: &u8| sum.saturating_mul(10).saturating_add(digit.into());
        let times = digits.map_or(1, |digits| digits.iter().fold(0, add_digit));
        self.count_moves(moves.len().saturating_mul(times.saturating_sub(1)))?;
        Ok(if reversed { inverse(&moves) } else { moves }.repeat(times.min(MAX_MOVES)))
    }
}

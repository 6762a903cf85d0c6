//! Grids in which a blank is a space, so that a cell is known by its place in the line.

use super::line::{Mark, Row};
use crate::text::Lines;

/// The cells at every `pitch`th character from `offset`, if there is nothing between them.
fn at_pitch(text: &[char], offset: usize, pitch: usize, count: usize) -> Option<Vec<Mark>> {
    let is_cell = |at: usize| {
        at >= offset && (at - offset).is_multiple_of(pitch) && (at - offset) / pitch < count
    };
    if text.iter().enumerate().any(|(at, &c)| c != ' ' && !is_cell(at)) {
        return None;
    }
    let mark = |cell: usize| match text.get(offset + cell * pitch) {
        None | Some(' ') => Some(Mark::Dot),
        Some(&c) => Mark::of_char(c),
    };
    (0..count).map(mark).collect()
}

/// A row with bars between its boxes, such as `|   1   |       | 2 4   |`.
pub fn boxed(line: &str) -> Option<Row> {
    let framed = line.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    let framed = framed.filter(|inner| inner.contains('|'));
    let mut boxes: Vec<Vec<char>> =
        framed.unwrap_or(line).split('|').map(|part| part.chars().collect()).collect();
    let (count, width) = (boxes.len(), boxes.get(1)?.len());
    if framed.is_none() {
        // With no frame, the first box lacks its margin, and the last may have lost its spaces.
        let first = boxes[0].iter().rev().copied().chain(std::iter::repeat(' ')).take(width);
        let is_indented = boxes[0].iter().rev().skip(width).all(|&c| c == ' ');
        if count != 3 || !is_indented || boxes[0].len() + 1 < width {
            return None;
        }
        boxes[0] = first.collect();
        boxes[0].reverse();
    } else if count > 4 || boxes.iter().any(|part| part.len() != width) {
        return None;
    }
    // As "53 ", " 5 3   ", " 5  3    " and " 53  ".
    let layouts = [(count, 0, 1), (2 * count + 1, 1, 2), (3 * count, 1, 3), (count + 2, 1, 1)];
    let (_, offset, pitch) = layouts.into_iter().find(|layout| layout.0 == width)?;
    if count == 4 && pitch == 1 {
        // Those are the four cells of a table's row.
        return None;
    }
    let marks: Vec<Vec<Mark>> =
        boxes.iter().map(|part| at_pitch(part, offset, pitch, count)).collect::<Option<_>>()?;
    Some(Row::new(marks.concat()))
}

/// The next nine lines, if they are equally long, and digits and spaces alone.
pub fn spaced_grid(lines: &mut Lines) -> Option<Vec<Row>> {
    let first = lines.peek(0)?;
    let (offset, pitch) = match first.len() {
        9 => (0, 1),
        17 => (0, 2),
        18 => (usize::from(first.starts_with(' ') && !first.ends_with(' ')), 2),
        _ => return None,
    };
    let mut rows = Vec::new();
    for index in 0..9 {
        let line = lines.peek_ready(index).filter(|line| line.len() == first.len())?;
        let text: Vec<char> = line.chars().collect();
        if !text.iter().all(|c| matches!(c, '1'..='9' | ' ')) {
            return None;
        }
        rows.push(Row::new(at_pitch(&text, offset, pitch, 9)?));
    }
    let clues = rows.iter().flat_map(|row| &row.marks).filter(|mark| mark.digit() > 4).count();
    (clues > 0).then_some(rows)
}

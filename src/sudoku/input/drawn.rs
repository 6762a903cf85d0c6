//! Grids in which a blank is a space, so that a cell is known by its place in the line.

use std::sync::Arc;

use super::row::{Mark, Row};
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
    // As "53 ", " 5 3   ", " 5  3    " and " 53  ", and then as "5 3  " and "5 3   ".
    let layouts = [(count, 0, 1), (2 * count + 1, 1, 2), (3 * count, 1, 3), (count + 2, 1, 1)];
    let tight = [(5, 0, 2), (6, 0, 2)].into_iter().filter(|_| count == 3);
    // Four boxes with no spacing are the four cells of a table's row.
    let fits = |&(own, _, pitch): &(usize, usize, usize)| own == width && (count, pitch) != (4, 1);
    let marks = layouts.into_iter().chain(tight).filter(fits).find_map(|(_, offset, pitch)| {
        boxes.iter().map(|part| at_pitch(part, offset, pitch, count)).collect::<Option<Vec<_>>>()
    })?;
    // Where blanks are written out, a space is a cell that was lost.
    let written: Vec<Mark> = line.chars().filter_map(Mark::of_char).collect();
    let has_lost_cell =
        written.len() < count * count && written.iter().any(|mark| mark.digit() == 0);
    (!has_lost_cell).then(|| Row::new(marks.concat()))
}

/// A row with bars between its nine cells, such as `5|3| | |7| | | | `. They may be doubled.
pub fn barred(line: &str) -> Option<Row> {
    let cells: Vec<&str> = line.split('|').filter(|cell| !cell.is_empty()).collect();
    let is_cell = |cell: &&str| cell.len() == cells[0].len() && cell.trim().len() <= 1;
    (cells.len() == 9 && cells.iter().all(is_cell)).then(|| Row::of_fields(cells.iter().copied()))
}

/// The next nine lines, if they are digits and spaces alone, and each digit's column is plain.
pub fn spaced_grid(lines: &mut Lines) -> Option<Vec<Row>> {
    let is_row =
        |line: &Arc<str>| line.len() <= 18 && line.chars().all(|c| matches!(c, '1'..='9' | ' '));
    let mut rows = vec![lines.peek(0).filter(|line| !line.is_empty() && is_row(line))?];
    for index in 1..9 {
        rows.push(lines.peek_ready(index).filter(is_row)?);
    }
    let longest = rows.iter().map(|row| row.len()).max()?;
    if rows.iter().any(|row| row.len() < longest) {
        // An editor has cut the spaces from their ends, so the digits must show the grid's edges.
        let has_tenth = lines.peek_ready(9).is_some_and(|line| !line.is_empty() && is_row(&line));
        let has_run = |row: &Arc<str>| row.split(' ').any(|run| run.len() > 1);
        let is_plain = !has_tenth
            && !rows[8].is_empty()
            && rows.iter().any(|row| row.starts_with(|c| c != ' '))
            && rows.iter().any(|row| row.contains("  "))
            && (longest > 9 || rows.iter().any(has_run));
        if !is_plain {
            return None;
        }
    }
    let places: &[(usize, usize)] = match longest {
        9 => &[(0, 1)],
        17 => &[(0, 2)],
        18 => &[(0, 2), (1, 2)],
        _ => return None,
    };
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let grid: Vec<Row> = places.iter().find_map(|&(offset, pitch)| {
        rows.iter().map(|row| at_pitch(row, offset, pitch, 9).map(Row::new)).collect()
    })?;
    let has_large_digit = grid.iter().flat_map(|row| &row.marks).any(|mark| mark.digit() > 4);
    has_large_digit.then_some(grid)
}

//! Recognises stickers that are drawn over several lines: a net, or faces one after another.

use super::symbols::{FEWEST_STICKERS, SLIPS, Symbols, net_rows};
use super::{decoration, field, notation, reading, title};
use crate::cube::Size;
use crate::text::lines::{Lines, indent};

/// Enough for labelled faces of four rows with rules between, or a net drawn in boxes.
const MOST_LINES: usize = 48;
const LONGEST_ROW: usize = 36 + SLIPS;

/// How many lines, from the next, make one block. Looks at no more lines than it must.
pub fn length(lines: &mut Lines) -> Option<usize> {
    if is_edges_then_corners(lines) {
        return Some(2);
    }
    let (mut block, mut symbols, mut length) = (String::new(), Symbols::default(), 0);
    let (mut may_have_gaps, mut first_is_moves, mut all_are_moves) = (false, false, true);
    let mut waits = true;
    for index in 0..MOST_LINES {
        let Some(written) = (if waits { lines.peek(index) } else { lines.peek_ready(index) })
        else {
            break;
        };
        let is_figures = !written.contains(char::is_alphabetic) && !written.contains("//");
        let line = if is_figures { written.to_string() } else { decoration::blanked(&written) };
        let row = Symbols::of(&line);
        if row.all.is_empty() && row.labels.is_empty() {
            // A gap ends a block, unless it has had gaps from its first face on.
            may_have_gaps |= symbols.rows.len() <= width_of(&symbols).max(3);
            if index == 0 || !may_have_gaps && line.trim().is_empty() {
                break;
            }
            continue;
        }
        let is_pocket_cube = row.all.len().abs_diff(Size::TWO.stickers()) <= 1;
        if is_pocket_cube
            || row.all.len() > LONGEST_ROW
            || row.marked_moves > 1
            || title::has_time(&line)
        {
            break;
        }
        let is_moves = notation::parse(&line, Size::THREE).is_ok();
        let joined = format!("{block}{line}\n");
        let longer = Symbols::of(&joined);
        if longer.strays() > SLIPS || is_moves && (row.marked_moves > 0 || row.all.len() < 2) {
            break;
        }
        (block, symbols, length) = (joined, longer, index + 1);
        if index == 0 {
            first_is_moves = is_moves;
            waits = indent(&written) >= 3 || is_plainly_a_row(&row, is_moves);
        }
        all_are_moves &= is_moves;
        if is_full(&symbols) {
            break;
        }
    }
    let shapes = shapes(width_of(&symbols));
    let has_any_shape = shapes.iter().any(|shape| has_shape(&symbols, shape));
    let is_block = match (first_is_moves, all_are_moves) {
        _ if length < 2 => false,
        (true, true) => has_any_shape && is_stickers_not_moves(&symbols, &shapes[0]),
        (true, false) => {
            has_any_shape && (symbols.all.len() >= FEWEST_STICKERS || symbols.is_nearly_balanced())
        }
        (false, _) => symbols.may_be_stickers(),
    };
    is_block.then_some(length)
}

/// Reid's notation on two lines, each of which would pass for moves.
fn is_edges_then_corners(lines: &mut Lines) -> bool {
    let is_edges = |line: &str| line.split_whitespace().map(str::len).eq([2; 12]);
    let Some(edges) = lines.peek(0).filter(|line| is_edges(line)) else { return false };
    let corners = lines.peek_ready(1);
    corners.is_some_and(|corners| field::in_reid_notation(&format!("{edges} {corners}")).is_some())
}

/// Whether more rows are worth waiting for, as they are not after `R U F` or `R U Q`.
fn is_plainly_a_row(row: &Symbols, is_moves: bool) -> bool {
    let is_colour = |c: &char| "WRGYOBwrgyob".contains(*c) || !c.is_ascii();
    let is_colours = !is_moves && row.all.len() > 1 && row.all.iter().all(is_colour);
    is_colours || !row.labels.is_empty() || row.all.len() == 9 && row.longest_run == 9 && is_moves
}

/// The width of cube that the lengths of the rows suggest. Rows of four may be a 2×2×2's faces.
fn width_of(symbols: &Symbols) -> usize {
    let matches = |width: &usize| {
        symbols.rows.iter().filter(|row| [*width, 4 * width, width * width].contains(row)).count()
    };
    let is_pocket = symbols.all.len() <= Size::TWO.stickers() + SLIPS && symbols.rows.len() >= 5;
    let likeliest_last = if is_pocket { [6, 5, 4, 2, 3] } else { [6, 5, 2, 4, 3] };
    let best = likeliest_last.into_iter().max_by_key(matches).unwrap_or(3);
    if 2 * matches(&best) > symbols.rows.len() { best } else { 3 }
}

fn is_full(symbols: &Symbols) -> bool {
    let (width, total) = (width_of(symbols), symbols.all.len());
    // Six rows of four are a 2×2×2, or else the start of a 4×4×4.
    let may_go_on = width == 2
        && symbols.rows.iter().all(|&row| row > 2 && row < 6)
        && symbols.labels.len() < 6;
    match width {
        _ if may_go_on => reading::read(symbols, None).is_ok(),
        2 => total + 1 >= Size::TWO.stickers(),
        // A spare symbol must not leave the last row out.
        _ if total < 6 * width * width
            && symbols.rows.last() == Some(&width)
            && shapes(width).iter().any(|shape| shape.len() == symbols.rows.len() + 1) =>
        {
            false
        }
        _ => total + SLIPS >= 6 * width * width,
    }
}

/// A net, a face to a line, and a face's row to a line.
fn shapes(width: usize) -> [Vec<usize>; 3] {
    [net_rows(width), vec![width * width; 6], vec![width; 6 * width]]
}

/// Allows one row that is wrong or missing.
fn has_shape(symbols: &Symbols, shape: &[usize]) -> bool {
    let misfits = symbols.rows.iter().zip(shape).filter(|(row, length)| row != length).count();
    misfits + symbols.rows.len().abs_diff(shape.len()) <= 1
}

/// Lines of bare face letters in the shape of a block may still be scrambles.
fn is_stickers_not_moves(symbols: &Symbols, net: &[usize]) -> bool {
    let counts = symbols.counts();
    let per_face = symbols.size().per_face();
    let is_balanced =
        counts.len() == 6 && counts.iter().all(|(_, count)| count.abs_diff(per_face) <= 1);
    let is_drawn = has_shape(symbols, net) || symbols.longest_run >= 3;
    match symbols.all.len() >= FEWEST_STICKERS {
        true => is_drawn || is_balanced,
        false => is_drawn && counts.len() >= 5 || reading::read(symbols, None).is_ok(),
    }
}

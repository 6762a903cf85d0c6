//! A puzzle in an address: `v=1&puzzle=0043…`.

use crate::sudoku::Grid;

const VERSION: &str = "1";

pub fn write(puzzle: &Grid) -> String {
    format!("v={VERSION}&puzzle={puzzle}")
}

/// The puzzle, if the query has one. An error is a sentence for the user.
pub fn read(query: &str) -> Result<Option<Grid>, &'static str> {
    let field = |name| {
        form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|(_, value)| value)
    };
    if field("v").is_some_and(|version| version != VERSION) {
        return Err(
            "This link was made by a newer version of Unmuddle. Reload the page to update it.",
        );
    }
    let puzzle = field("puzzle").map(|text| text.replace('.', "0").parse());
    puzzle.transpose().map_err(|_| "The puzzle in this link is cut short or damaged.")
}

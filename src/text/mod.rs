//! Text as people save it. Knows no puzzle.

pub mod table;

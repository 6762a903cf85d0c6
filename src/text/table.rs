//! The rows of CSV and TSV files.

use csv_core::{ReadFieldResult, ReaderBuilder};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// A row's cells, without the quotes and spaces around them.
pub fn cells(row: &str, delimiter: char) -> Vec<String> {
    let row = row.trim_start_matches('\u{FEFF}');
    if !row.contains(delimiter) || !row.contains('"') {
        return row.split(delimiter).map(|cell| cell.trim().to_owned()).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut rest, mut buffer) = (row.as_bytes(), vec![0; row.len() + 1]);
    let (mut cells, mut filled) = (Vec::new(), 0);
    loop {
        let (outcome, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match outcome {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&buffer[..filled]).trim().to_owned());
                filled = 0;
            }
            _ => return cells,
        }
    }
}

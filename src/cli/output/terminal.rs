//! Standard output and standard error, either of which may be closed or full.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line on standard error. Where `eprintln!` would panic, the line is lost and no more.
macro_rules! note {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        drop(writeln!(std::io::stderr(), $($argument)*))
    }};
}
pub(in crate::cli) use note;

/// Prints the results of a command that may also have files to write.
pub struct Printer {
    has_files: bool,
    failure: Option<io::Error>,
}

impl Printer {
    pub fn new(has_files: bool) -> Printer {
        Printer { has_files, failure: None }
    }

    /// With files still to write, a failure waits for `finish`, and the work goes on.
    pub fn line(&mut self, line: impl Display) -> io::Result<()> {
        if self.failure.is_none() {
            match writeln!(io::stdout(), "{line}") {
                Err(error) if self.has_files => self.failure = Some(error),
                outcome => outcome?,
            }
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }
}

//! Solves the cube given as an argument, showing each shorter solution as it is found.
//!
//! ```sh
//! cargo run --release --example solve -- "D2 F2 U' B2 R2 D F2 U2 L2 B2 U R2 F2"
//! ```

use unmuddle::{Effort, Error, Metric, RubiksCube, Solver};

fn main() -> Result<(), Error> {
    let text = std::env::args().nth(1).unwrap_or("R U F' L2 D B' R2 U' F D2 L B".into());
    let cube: RubiksCube = text.parse()?;
    let solver = Solver::new(Metric::Face);
    let mut solving = solver.start(&cube, Effort::Normal)?;
    let mut shown = None;
    loop {
        let has_more = solving.step();
        if solving.best() != shown {
            shown = solving.best();
            let moves: Vec<String> = shown.iter().flatten().map(ToString::to_string).collect();
            println!("After {} positions: {}", solving.nodes(), moves.join(" "));
        }
        if !has_more {
            return Ok(());
        }
    }
}

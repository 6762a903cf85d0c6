//! The cube solver's benchmarks. docs/performance.md says what each one showed.

mod avx2;
mod inference;
mod mistakes;
mod muddles;
mod scaling;
mod strength;
mod support;
mod tutor;

use clap::{Parser, Subcommand};
use unmuddle::internals::cube::Metric;
use unmuddle::internals::search::Effort;

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
    /// Cargo adds this flag
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Benchmark {
    /// The time of a search on AVX2, for each line of stickers on standard input
    Avx2 {
        effort: Effort,
        #[arg(required = true)]
        networks: Vec<String>,
    },
    /// Integer inference beside f32: states a second, and solution length
    Inference {
        #[arg(long, default_value_t = 100)]
        count: usize,
    },
    /// Two threads beside one: a single `best` solve, a batch, and training
    Threads,
    /// Time and memory at ten times the beam's width, and the memory of `best`
    Beam,
    /// How often `normal` matches or beats a light muddle
    Muddles {
        metric: Metric,
        #[arg(long, default_value_t = 1)]
        shortest: usize,
        #[arg(long, default_value_t = 200)]
        count: usize,
    },
    /// Simulated people who enter wrong stickers, or slip while following a solution
    Mistakes {
        #[arg(long, default_value_t = 1000)]
        count: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// The time and length of the tutor's lessons
    Tutor {
        #[arg(long, default_value_t = 200)]
        count: usize,
    },
    /// Length against time at every size and effort, beside min2phase
    Strength(strength::Args),
}

fn main() -> anyhow::Result<()> {
    match Args::parse().benchmark {
        Some(Benchmark::Avx2 { effort, networks }) => avx2::run(effort, &networks),
        Some(Benchmark::Inference { count }) => inference::run(count),
        Some(Benchmark::Threads) => scaling::threads(),
        Some(Benchmark::Beam) => scaling::beam(),
        Some(Benchmark::Mistakes { count, seed }) => {
            mistakes::run(count, seed);
            Ok(())
        }
        Some(Benchmark::Muddles { metric, shortest, count }) => {
            muddles::run(metric, shortest, count)
        }
        Some(Benchmark::Tutor { count }) => tutor::run(count),
        Some(Benchmark::Strength(args)) => strength::run(&args),
        None => {
            println!("Name a benchmark: cargo bench --features internals --bench cube -- --help");
            Ok(())
        }
    }
}

//! The cube networks inside the binary, and those in files.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::WrongUsage;
use super::session::read_model;
use crate::Solver;
use crate::cube::networks::{Family, shipped};
use crate::cube::{Metric, Size};

/// The bytes of a shipped model or of a file. A family's name wins over a file's, which can be given
/// as `./classic`. A file wins over any other shipped model, so that shipping one more never changes
/// what a command means.
pub fn read(name_or_file: &Path, metric: Option<Metric>) -> Result<Vec<u8>> {
    let name = name_or_file.to_str().unwrap_or_default();
    let shipped = match Family::named(name) {
        Some(family) => shipped::bytes(shipped::of_family(family, metric.unwrap_or_default())),
        None => shipped::bytes(name).filter(|_| !name_or_file.is_file()),
    };
    ensure!(
        shipped.is_some() || name_or_file.exists(),
        "{name_or_file:?} is neither a file nor a shipped model, such as flagship, classic, distance, pocket or reduction"
    );
    shipped.map_or_else(|| read_model(name_or_file), |bytes| Ok(bytes.into()))
}

/// `flagship` is the shipped network for each size. Any other model brings its own size and metric.
pub fn load(name_or_file: &Path, size: Option<Size>, metric: Option<Metric>) -> Result<Solver> {
    let solver = match name_or_file.to_str().filter(|name| Family::named(name).is_some()) {
        Some(name) => Solver::named(name, metric.unwrap_or_default()),
        None => Solver::from_bytes(&read(name_or_file, metric)?),
    };
    let solver = solver.with_context(|| format!("cannot use {name_or_file:?}"))?;
    match solver.mismatch(size, metric, "--metric") {
        Some(words) => Err(WrongUsage(format!("{name_or_file:?} {words}")).into()),
        None => Ok(solver),
    }
}

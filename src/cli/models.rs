//! The cube networks inside the binary, and those in files.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::session::read_model;
use crate::cube::networks::{Family, Model};

/// A shipped model's name wins over a file's, which can be given as `./classic`.
pub fn load(name_or_file: &Path) -> Result<Model> {
    let model = match name_or_file.to_str().and_then(Family::named) {
        Some(family) => Model::from_bytes(family.shipped()),
        None => {
            ensure!(
                name_or_file.exists(),
                "{name_or_file:?} is neither a file nor a shipped model (flagship, classic or distance)"
            );
            Model::from_bytes(&read_model(name_or_file)?)
        }
    };
    model.with_context(|| format!("cannot use {name_or_file:?}"))
}

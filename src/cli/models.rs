//! The cube networks inside the binary, and those in files.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::session::read_model;
use crate::cube::networks::{Family, Model};

fn shipped(family: Family) -> &'static [u8] {
    match family {
        Family::Flagship => include_bytes!("../../static/models/flagship.safetensors"),
        Family::Classic => include_bytes!("../../static/models/classic.safetensors"),
        Family::Distance => include_bytes!("../../static/models/distance.safetensors"),
    }
}

/// A shipped model's name wins over a file's, which can be given as `./classic`.
pub fn load(name_or_file: &Path) -> Result<Model> {
    let model = match name_or_file.to_str().and_then(Family::named) {
        Some(family) => Model::from_bytes(shipped(family)),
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

//! Any trained cube network, whatever its family.

use serde::{Deserialize, Serialize};

use super::Muddles;
use super::classic::{self, Classic};
use super::distance::{self, Distance};
use super::flagship::{self, Flagship};
use crate::cube::Cube;
use crate::nn::{Backend, Header, ModelError, ModelFile};
use crate::search::heuristic::{Heuristic, Prediction, Ranking};

/// The three ways of learning the cube. One model of each ships, under the family's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Flagship,
    Classic,
    Distance,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::Flagship, Family::Classic, Family::Distance];

    pub fn name(self) -> &'static str {
        [flagship::KIND, classic::KIND, distance::KIND][self as usize]
    }

    pub fn named(name: &str) -> Option<Family> {
        Family::ALL.into_iter().find(|family| family.name() == name)
    }

    /// The kind of muddle that its networks are meant for.
    pub fn muddles(self) -> Muddles {
        if self == Family::Classic { Muddles::OneWay } else { Muddles::Ordinary }
    }
}

/// A trained cube network.
#[derive(Clone)]
pub struct Model {
    header: Header,
    network: Network,
}

#[derive(Clone)]
enum Network {
    Flagship(Flagship),
    Classic(Classic),
    Distance(Distance),
}

impl Model {
    /// Reads a model file, as `unmuddle train` and the Train page write them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model, ModelError> {
        Model::from_file(ModelFile::from_bytes(bytes)?)
    }

    #[doc(hidden)]
    pub fn from_file(file: ModelFile) -> Result<Model, ModelError> {
        let header = file.header.clone();
        let wrong_kind =
            |found: &str, wanted| ModelError::WrongKind { found: found.into(), wanted };
        if header.checkpoint_seconds.is_some() {
            return Err(wrong_kind("checkpoint", "a finished model"));
        }
        let network = match Family::named(&header.kind) {
            Some(Family::Flagship) => Network::Flagship(Flagship::new(file, Backend::fastest())?),
            Some(Family::Classic) => Network::Classic(Classic::new(file)?),
            Some(Family::Distance) => Network::Distance(Distance::new(file)?),
            None => return Err(wrong_kind(&header.kind, "a cube network")),
        };
        Ok(Model { header, network })
    }

    #[doc(hidden)]
    pub fn header(&self) -> &Header {
        &self.header
    }

    #[doc(hidden)]
    pub fn family(&self) -> Family {
        match self.network {
            Network::Flagship(_) => Family::Flagship,
            Network::Classic(_) => Family::Classic,
            Network::Distance(_) => Family::Distance,
        }
    }

    #[doc(hidden)]
    pub fn predict(&self, cube: &Cube) -> Prediction {
        match &self.network {
            Network::Flagship(network) => network.predict(cube),
            Network::Classic(network) => network.predict(cube),
            Network::Distance(network) => network.predict(cube),
        }
    }
}

impl Heuristic for Model {
    fn rank(&self, cubes: &[Cube], rankings: &mut [Ranking]) -> u64 {
        match &self.network {
            Network::Flagship(network) => network.rank(cubes, rankings),
            Network::Classic(network) => network.rank(cubes, rankings),
            Network::Distance(network) => network.rank(cubes, rankings),
        }
    }
}

//! Any trained cube network, whatever its family.

use serde::{Deserialize, Serialize};

use super::Muddles;
use super::classic::Classic;
use super::distance::Distance;
use super::flagship::Flagship;
use super::policy::{self, Domain, FourByFour, Policy, ThreeByThree, TwoByTwo};
use crate::cube::corners::Corners;
use crate::cube::{Cube, Metric, Size};
use crate::nn::{Backend, Header, ModelError, ModelFile};
use crate::search::{Effort, Estimate, Heuristic, Plan, Prediction};

/// The three ways of learning the cube. One model of each ships, under the family's name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    Flagship,
    Classic,
    Distance,
}

impl Family {
    pub const ALL: [Family; 3] = [Family::Flagship, Family::Classic, Family::Distance];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Family> {
        name.parse().ok()
    }

    /// The model file that ships, which the page downloads instead.
    pub fn shipped(self) -> &'static [u8] {
        match self {
            Family::Flagship => include_bytes!("../../../static/models/flagship.safetensors"),
            Family::Classic => include_bytes!("../../../static/models/classic.safetensors"),
            Family::Distance => include_bytes!("../../../static/models/distance.safetensors"),
        }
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
    metric: Metric,
    pub(super) network: Network,
}

#[derive(Clone)]
pub(super) enum Network {
    Two(Policy<TwoByTwo>),
    /// With the face-turn model that finishes its work.
    Four(Policy<FourByFour>, Box<Model>),
    Policy(Policy<ThreeByThree>),
    Flagship(Flagship),
    Classic(Classic),
    Distance(Distance),
}

impl Model {
    /// Reads a model file, as `unmuddle train` and the Train page write them.
    pub fn from_bytes(bytes: &[u8]) -> Result<Model, ModelError> {
        Model::from_file(ModelFile::from_bytes(bytes)?)
    }

    /// A network, and then any that finishes its work.
    pub fn from_files(files: &[impl AsRef<[u8]>]) -> Result<Model, ModelError> {
        let file = ModelFile::from_bytes(files.first().ok_or(ModelError::Foreign)?.as_ref())?;
        Model::new(file, files.get(1).map(AsRef::as_ref))
    }

    pub fn from_file(file: ModelFile) -> Result<Model, ModelError> {
        Model::new(file, None)
    }

    fn new(file: ModelFile, finisher: Option<&[u8]>) -> Result<Model, ModelError> {
        let header = file.header.clone();
        let kind = header.finished_kind()?;
        let puzzle = header.puzzle.as_deref().unwrap_or("3x3x3");
        let metric = header.metric.as_deref().unwrap_or("quarter");
        let counted = metric.parse().ok();
        let network = match (Family::named(kind), puzzle, counted) {
            (None, ..) if kind != policy::KIND => {
                return Err(ModelError::wrong_kind(kind, "a cube network"));
            }
            (None, TwoByTwo::PUZZLE, Some(Metric::Face)) => {
                Network::Two(Policy::new(TwoByTwo, file, Backend::fastest())?)
            }
            (None, FourByFour::PUZZLE, Some(Metric::Face)) => {
                let reducer = Policy::new(FourByFour, file, Backend::fastest())?;
                Network::Four(reducer, Model::finisher(finisher)?.into())
            }
            (None, ThreeByThree::PUZZLE, Some(metric)) => {
                Network::Policy(Policy::new(ThreeByThree(metric), file, Backend::fastest())?)
            }
            (Some(family), ThreeByThree::PUZZLE, Some(Metric::Quarter)) => match family {
                Family::Flagship => Network::Flagship(Flagship::new(file, Backend::fastest())?),
                Family::Classic => Network::Classic(Classic::new(file)?),
                Family::Distance => Network::Distance(Distance::new(file)?),
            },
            _ => {
                let problem = format!("no {kind} network solves {puzzle:?} in {metric:?} turns");
                return Err(ModelError::Shape(problem));
            }
        };
        Ok(Model { header, metric: counted.unwrap_or_default(), network })
    }

    fn finisher(bytes: Option<&[u8]>) -> Result<Model, ModelError> {
        let fits = |model: &Model| (model.size(), model.metric) == (Size::THREE, Metric::Face);
        let problem = "it only reduces a 4×4×4, and needs a face-turn network to finish";
        bytes
            .map(Model::from_bytes)
            .transpose()?
            .filter(fits)
            .ok_or(ModelError::Shape(problem.into()))
    }

    pub fn size(&self) -> Size {
        match self.network {
            Network::Two(_) => Size::TWO,
            Network::Four(..) => Size::FOUR,
            _ => Size::THREE,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The rounds and constants that suit this network.
    pub fn plan(&self, effort: Effort) -> Plan {
        match &self.network {
            Network::Two(network) => return network.domain.plan(effort),
            Network::Four(network, _) => return network.domain.plan(effort),
            Network::Policy(network) => return network.domain.plan(effort),
            _ => {}
        }
        Plan::new(match effort {
            Effort::Fast => &[(800, 0)],
            Effort::Normal => &[(500, 0), (4_000, 0), (16_000, 0)],
            // Four in five odd cubes need 21 turns, and hardly any cube needs 23.
            Effort::Best => &[(500, 0), (6_000, 0), (80_000, 0), (500_000, 21), (1_000_000, 22)],
        })
    }

    pub fn family(&self) -> Family {
        match self.network {
            Network::Classic(_) => Family::Classic,
            Network::Distance(_) => Family::Distance,
            _ => Family::Flagship,
        }
    }

    /// A 2×2×2's network sees the corners alone. `predict_for` takes a cube of any size.
    pub fn predict(&self, cube: &Cube) -> Prediction {
        match &self.network {
            Network::Two(network) => {
                network.predict(&Corners(std::array::from_fn(|slot| cube.rotations()[slot])))
            }
            Network::Four(_, finisher) => finisher.predict(cube),
            Network::Policy(network) => network.predict(cube),
            Network::Flagship(network) => network.predict(cube),
            Network::Classic(network) => network.predict(cube),
            Network::Distance(network) => network.predict(cube),
        }
    }
}

impl Heuristic<Cube> for Model {
    fn rank(&self, cubes: &[Cube], costs: &mut [u16], estimates: &mut [Estimate]) -> u64 {
        match &self.network {
            // It has no move to offer a 3×3×3.
            Network::Two(_) => 0,
            Network::Four(_, finisher) => finisher.rank(cubes, costs, estimates),
            Network::Policy(network) => network.rank(cubes, costs, estimates),
            Network::Flagship(network) => network.rank(cubes, costs, estimates),
            Network::Classic(network) => network.rank(cubes, costs, estimates),
            Network::Distance(network) => network.rank(cubes, costs, estimates),
        }
    }
}

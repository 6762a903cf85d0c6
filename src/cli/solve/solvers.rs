//! Which network takes each cube, and how hard it searches.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::Args;
use crate::cli::models;
use crate::cube::networks::Model;
use crate::cube::reduction::Reduction;
use crate::cube::{Cube, Metric, Size};
use crate::search::{Effort, Plan};

pub struct Solvers {
    /// The one that the flags ask for.
    model: Model,
    /// Unless the user chose a network, the shipped ones take any cubes of other sizes.
    others: Option<[OnceLock<Result<Model>>; Size::ALL.len()]>,
    metric: Metric,
    /// `None` solves greedily.
    effort: Option<Effort>,
    beam: Option<usize>,
    pub solutions: usize,
}

impl Solvers {
    pub fn new(args: &Args) -> Result<Solvers> {
        Ok(Solvers {
            model: models::load(&args.model, args.size, args.metric)?,
            others: models::is_usual(&args.model).then(Default::default),
            metric: args.metric.unwrap_or_default(),
            effort: (!args.greedy).then_some(args.effort),
            beam: args.beam,
            solutions: args.solutions.map_or(1, usize::from),
        })
    }

    pub fn model(&self, size: Size) -> Result<&Model> {
        let Some(others) = self.others.as_ref().filter(|_| size != self.model.size()) else {
            return Ok(&self.model);
        };
        let place = &others[size.width() - Size::ALL[0].width()];
        let model = place.get_or_init(|| models::usual(size, self.metric));
        model.as_ref().map_err(|error| anyhow!("{error}"))
    }

    pub fn plan(&self, model: &Model) -> Option<Plan> {
        let plan = Plan { solutions: self.solutions, ..model.plan(self.effort?) };
        Some(self.beam.and_then(|width| plan.clone().with_beam(width).ok()).unwrap_or(plan))
    }

    /// About the most memory that one cube takes.
    pub fn bytes(&self) -> usize {
        let is_four = self.model.size() == Size::FOUR;
        let state = if is_four { size_of::<Reduction>() } else { size_of::<Cube>() };
        self.plan(&self.model).map_or(1, |plan| {
            let widest = plan.rounds.iter().map(|round| round.width).max().unwrap_or(1);
            widest * plan.bytes_per_width(state, 2 * self.model.moves().len())
        })
    }
}

//! `unmuddle train`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::Files;
use super::session::{self, Budget};
use super::{WrongUsage, rows};
use crate::cube::Metric;
use crate::cube::networks::Curriculum;
use crate::cube::networks::recipe::{Choices, Recipe, parse_hidden, parse_rate};

/// An alias, because clap takes a field written as `Vec` for a repeated flag.
type Widths = Vec<usize>;

#[derive(clap::Args)]
pub struct Args {
    /// What to train
    #[arg(long, value_name = "NAME", default_value = "flagship")]
    recipe: Recipe,
    /// What counts as one move. With face, flagship and quick stand for face and quick-face
    #[arg(long, value_name = "NAME")]
    metric: Option<Metric>,
    #[command(flatten)]
    session: session::Options,
    /// The hidden layers' widths, as in 128,64 [default: the recipe's]
    #[arg(long, value_name = "N,N…", value_parser = parse_hidden)]
    hidden: Option<Widths>,
    /// The learning rate at its highest [default: the recipe's]
    #[arg(long, value_name = "X", value_parser = parse_rate)]
    rate: Option<f32>,
    /// The order of easy and hard muddles [default: the recipe's]
    #[arg(long, value_name = "NAME")]
    curriculum: Option<Curriculum>,
    /// Learn from this file, as `unmuddle rows` writes it. For the distance recipe
    #[arg(long, value_name = "PATH", conflicts_with = "curriculum")]
    rows: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.rows.is_some() && args.recipe != Recipe::Distance {
        return Err(WrongUsage("--rows needs --recipe distance".into()).into());
    }
    let recipe = args.metric.map_or(Ok(args.recipe), |metric| {
        let name = args.recipe.name();
        let problem = || WrongUsage(format!("the {name} recipe cannot count {metric} turns"));
        args.recipe.counting(metric).ok_or_else(problem)
    })?;
    let usual = recipe.choices(args.session.seed);
    let choices = Choices {
        hidden: args.hidden.unwrap_or(usual.hidden),
        rate: args.rate.unwrap_or(usual.rate),
        curriculum: args.curriculum.unwrap_or(usual.curriculum),
        ..usual
    };
    choices.shape().validate().map_err(|error| WrongUsage(error.to_string()))?;
    let session = args.session.open(Files::reading("--rows", &args.rows))?;
    let rows = args.rows.as_deref().map(rows::read).transpose()?;
    let budget = recipe.steps().map_or(Budget::Seconds(60), Budget::Steps);
    session::run(&mut choices.trainer(rows.map(Into::into))?, &session, budget)
}

//! `unmuddle train`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::output::Files;
use super::session::{self, Budget};
use super::{WrongUsage, rows};
use crate::cube::networks::Curriculum;
use crate::cube::networks::classic::training as classic;
use crate::cube::networks::distance::training as distance;
use crate::cube::networks::flagship::training as flagship;
use crate::cube::networks::recipe::{Choices, Recipe, parse_hidden, parse_rate};

/// An alias, because clap takes a field written as `Vec` for a repeated flag.
type Widths = Vec<usize>;

#[derive(clap::Args)]
pub struct Args {
    /// What to train
    #[arg(long, value_name = "NAME", default_value = "flagship")]
    recipe: Recipe,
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
    let usual = args.recipe.choices(args.session.seed);
    let choices = Choices {
        hidden: args.hidden.unwrap_or(usual.hidden),
        rate: args.rate.unwrap_or(usual.rate),
        curriculum: args.curriculum.unwrap_or(usual.curriculum),
        ..usual
    };
    choices.shape().validate().map_err(|error| WrongUsage(error.to_string()))?;
    let session = args.session.open(Files::reading("--rows", &args.rows))?;
    let rows = args.rows.as_deref().map(rows::read).transpose()?;
    let budget = match args.recipe {
        Recipe::Flagship => Budget::Steps(flagship::SHIPPED_STEPS),
        Recipe::Quick => Budget::Seconds(60),
        Recipe::Classic => Budget::Steps(classic::SHIPPED_STEPS),
        Recipe::Distance => Budget::Steps(distance::SHIPPED_STEPS),
    };
    session::run(&mut choices.trainer(rows.map(Into::into))?, &session, budget)
}

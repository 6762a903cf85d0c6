//! `unmuddle train`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::output::{Files, note};
use super::session::{self, Budget};
use super::solve::parse_beam;
use super::{WrongUsage, models, rows};
use crate::cube::Metric;
use crate::cube::networks::recipe::{
    Choices, Recipe, TUNING_RATE, TUNING_STEPS, parse_hidden, parse_rate,
};
use crate::cube::networks::{Curriculum, Family, dense};
use crate::nn::ModelFile;

/// An alias, because clap takes a field written as `Vec` for a repeated flag.
type Widths = Vec<usize>;

#[derive(clap::Args)]
pub struct Args {
    /// What to train: flagship is the shipped network, and quick is the same sized for a minute
    /// [default: flagship]
    #[arg(long, value_name = "NAME", value_parser = Choices::names())]
    recipe: Option<String>,
    /// What counts as one move, for flagship and quick [default: face]
    #[arg(long, value_name = "NAME")]
    metric: Option<Metric>,
    /// Start from the weights of a model file, or of a shipped model such as flagship, with its recipe and layers
    #[arg(long, value_name = "MODEL", conflicts_with_all = ["recipe", "hidden"])]
    from: Option<PathBuf>,
    /// Learn mostly from the solutions that the network itself finds with a beam of this width
    #[arg(long, value_name = "N", value_parser = parse_beam, requires = "from")]
    beam: Option<usize>,
    #[command(flatten)]
    session: session::Options,
    /// The hidden layers' nodes or channels, as in 128,64 [default: the recipe's]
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

pub fn run(args: Args) -> Result<ExitCode> {
    let inputs = Files::reading("--rows", &args.rows).and_reading("--from", &args.from);
    let earlier = args.from.as_deref().map(|name| read_earlier(name, args.metric)).transpose()?;
    let choices = choose(&args, earlier.as_ref())?;
    let session = args.session.open(inputs)?;
    let is_dense = |checkpoint: &ModelFile| dense::signature().fits(&checkpoint.header);
    if let Some(checkpoint) = session.checkpoint_to_resume()?.filter(is_dense) {
        session.write_model(&checkpoint.finished())?;
        note!(
            "The checkpoint holds a dense network, which can no longer be trained. Its weights are now the finished model, and the checkpoint is as it was."
        );
        return Ok(ExitCode::SUCCESS);
    }
    // Only now, since a dense network's layers may be wider than any that can be trained.
    choices.shape().validate().map_err(|error| WrongUsage(error.to_string()))?;
    let rows = args.rows.as_deref().map(rows::read).transpose()?;
    let (mut trainer, steps) = match args.beam {
        Some(width) => (choices.tuner(width)?, Some(TUNING_STEPS)),
        None => (choices.trainer(rows.map(Into::into))?, choices.steps()),
    };
    if let Some(earlier) = earlier {
        trainer.start_from(earlier).context("--from")?;
    }
    session::run(&mut trainer, &session, steps.map_or(Budget::Seconds(60), Budget::Steps))
}

fn read_earlier(name: &Path, metric: Option<Metric>) -> Result<ModelFile> {
    let context = || format!("cannot start from {name:?}");
    let file = ModelFile::from_bytes(&models::read(name, metric)?).with_context(context)?;
    ensure!(
        !dense::signature().fits(&file.header),
        "{}: dense networks can no longer be trained",
        context()
    );
    Ok(file)
}

fn choose(args: &Args, earlier: Option<&ModelFile>) -> Result<Choices> {
    let (name, seed) = (args.recipe.as_deref().unwrap_or("flagship"), args.session.seed);
    let usual = match earlier {
        Some(ModelFile { header, .. }) => Choices::of_model(header, seed)
            .with_context(|| format!("--from: no recipe trains a {:?} network", header.kind))?,
        None => Choices::named(name, args.metric, seed).ok_or_else(|| {
            let metric = args.metric.unwrap_or_default();
            WrongUsage(format!("the {name} recipe cannot count {metric} turns"))
        })?,
    };
    ensure!(
        args.metric.is_none_or(|metric| metric == usual.metric),
        WrongUsage(format!("the model counts {} turns, so leave out --metric", usual.metric))
    );
    let is_policy = usual.recipe.family() == Family::Flagship;
    ensure!(
        args.rows.is_none() || usual.recipe == Recipe::Distance,
        WrongUsage("--rows needs --recipe distance".into())
    );
    ensure!(
        args.beam.is_none() || is_policy,
        WrongUsage("a classic or distance network cannot learn from a --beam".into())
    );
    ensure!(
        args.beam.is_none() || usual.recipe != Recipe::Goals,
        WrongUsage("the goal network cannot learn from a --beam".into())
    );
    Ok(Choices {
        hidden: args.hidden.clone().unwrap_or(usual.hidden),
        rate: args.rate.or(args.beam.map(|_| TUNING_RATE)).unwrap_or(usual.rate),
        curriculum: args.curriculum.unwrap_or(usual.curriculum),
        ..usual
    })
}

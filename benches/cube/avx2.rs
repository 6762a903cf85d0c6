//! Searches on the AVX2 kernel, whatever else the processor has. The browser is measured against it.

use anyhow::{Context, Result, bail};
use serde_json::json;
use unmuddle::internals::cube::networks::policy::{Domain, FourByFour, Policy, ThreeByThree};
use unmuddle::internals::cube::networks::shipped;
use unmuddle::internals::cube::{Metric, Stickers};
use unmuddle::internals::nn::{Backend, ModelFile};
use unmuddle::internals::search::{Effort, Search, SharedStage, stage};

use crate::support::{solved, timed};

fn on_avx2(domain: impl Domain, name: &str) -> Result<SharedStage<Stickers>> {
    let file = ModelFile::from_bytes(shipped::bytes(name).context("no such network ships")?)?;
    let backend = Backend::avx2().context("this processor has no AVX2")?;
    Ok(stage(domain.problem(), Policy::new(domain, file, backend)?))
}

/// Prints a line of JSON for each line of stickers on standard input.
pub fn run(effort: Effort, networks: &[String]) -> Result<()> {
    let stage = |name: &String| match name.as_str() {
        "face" => on_avx2(ThreeByThree(Metric::Face), name),
        "quarter" => on_avx2(ThreeByThree(Metric::Quarter), name),
        "reduction" => on_avx2(FourByFour, name),
        _ => bail!("the networks are face, quarter and reduction"),
    };
    let stages = networks.iter().map(stage).collect::<Result<Vec<_>>>()?;
    stages.iter().for_each(|stage| stage.prepare());
    for line in std::io::stdin().lines() {
        let search = Search::new(&stages, line?.parse()?, stages[0].plan(effort));
        let search = search.context("a cube does not fit the first network")?;
        let (outcome, seconds) = timed(1, || solved(search))?;
        println!("{}", json!({ "nodes": outcome?.1, "millis": 1e3 * seconds }));
    }
    Ok(())
}

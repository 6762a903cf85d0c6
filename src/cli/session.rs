//! Runs any trainer on a terminal: the budget, a progress bar, checkpoints and interrupts.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{HumanCount, HumanDuration, ProgressBar};

use super::output::{Files, Force, Output, note};
use super::{Threads, progress_bar};
use crate::nn::{BatchLoss, MAX_FILE_BYTES, ModelError, ModelFile, Precision, Trainer};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(10);
/// How often a line is logged where there is no terminal to hold a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(30);
/// What shells report for a program stopped by Ctrl-C.
const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The flags that every training command shares.
#[derive(clap::Args, Clone)]
pub struct Options {
    /// Where to write the model. Checkpoints go beside it, as FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Train for this long; 0 writes the model as it starts [default: the recipe's own budget]
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    pub seconds: Option<u32>,
    /// Train for this many batches, which gives the same model every time
    #[arg(long, value_name = "N")]
    pub steps: Option<u64>,
    /// Fixes the first weights and every example
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
    /// Carry on from FILE.checkpoint
    #[arg(long)]
    pub resume: bool,
    #[command(flatten)]
    force: Force,
}

impl Options {
    /// Checks and claims the files to be written. `inputs` are those that the training will read.
    pub fn open(self, inputs: Files) -> Result<Session> {
        let mut inputs = inputs.forced(self.force);
        let model = inputs.output("--out", &self.out)?;
        let checkpoint = if model.is_stream() {
            ensure!(!self.resume, "{:?} is a pipe or a device, and has no checkpoint", self.out);
            None
        } else {
            let mut path = self.out.clone().into_os_string();
            path.push(".checkpoint");
            Some(inputs.forced(Force { force: true }).output("the checkpoint", path.as_ref())?)
        };
        Ok(Session { options: self, model, checkpoint })
    }
}

pub struct Session {
    options: Options,
    model: Output,
    checkpoint: Option<Output>,
}

impl Session {
    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    /// The checkpoint, if the run is to be resumed.
    pub fn checkpoint_to_resume(&self) -> Result<Option<ModelFile>> {
        let path = self.checkpoint.as_ref().filter(|_| self.options.resume).map(Output::path);
        let read = |path: &Path| {
            let file = read_model(path).and_then(|bytes| Ok(ModelFile::from_bytes(&bytes)?));
            file.with_context(|| format!("cannot resume from {path:?}"))
        };
        path.map(read).transpose()
    }

    pub fn write_model(&self, model: &ModelFile) -> Result<()> {
        self.model.write(&model.to_bytes(Precision::Half))
    }

    /// Restores the trainer if that was asked for, and returns the seconds already spent.
    fn resume(&self, trainer: &mut Trainer) -> Result<f64> {
        let Some(path) = self.checkpoint.as_ref().map(Output::path) else { return Ok(0.0) };
        if self.options.resume {
            let restored = read_model(path).and_then(|bytes| Ok(trainer.restore(&bytes)?));
            restored.with_context(|| format!("cannot resume from {path:?}"))
        } else if path.exists() {
            bail!("{path:?} holds an unfinished run: add --resume, or delete it to start again");
        } else {
            Ok(0.0)
        }
    }

    fn save_checkpoint(&self, trainer: &Trainer, seconds: f64) -> Result<()> {
        self.checkpoint.iter().try_for_each(|file| file.write(&trainer.checkpoint(seconds)))
    }

    fn remove_checkpoint(&self) -> Result<()> {
        self.checkpoint.iter().try_for_each(Output::remove)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Seconds(u32),
    Steps(u64),
}

impl Budget {
    fn share_spent(self, seconds: f64, steps: u64) -> f64 {
        let (spent, whole) = match self {
            Budget::Seconds(whole) => (seconds, f64::from(whole)),
            Budget::Steps(whole) => (steps as f64, whole as f64),
        };
        if spent >= whole { 1.0 } else { spent / whole }
    }
}

/// Trains until the budget is spent and writes the model. `default` applies if no flag gives one.
pub fn run(trainer: &mut Trainer, session: &Session, default: Budget) -> Result<ExitCode> {
    let options = &session.options;
    let budget = options.seconds.map(Budget::Seconds).or(options.steps.map(Budget::Steps));
    let pool = options.threads.pool()?;
    // A second session in one process finds the handler already set.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    pool.install(|| train(trainer, session, budget.unwrap_or(default)))
}

fn train(trainer: &mut Trainer, session: &Session, budget: Budget) -> Result<ExitCode> {
    let options = &session.options;
    let earlier_seconds = session.resume(trainer)?;
    // A disk that is too full is better found now than at the end.
    session.save_checkpoint(trainer, earlier_seconds)?;

    let (started, mut saved) = (Instant::now(), Instant::now());
    let mut report =
        Report::new(budget.share_spent(earlier_seconds, trainer.model().header.steps))?;
    loop {
        let seconds = earlier_seconds + started.elapsed().as_secs_f64();
        let progress = budget.share_spent(seconds, trainer.model().header.steps);
        if progress >= 1.0 {
            break;
        }
        let interrupted = INTERRUPTED.load(Ordering::Relaxed);
        if interrupted || saved.elapsed() >= CHECKPOINT_INTERVAL {
            session.save_checkpoint(trainer, seconds)?;
            saved = Instant::now();
        }
        if interrupted {
            report.bar.finish_and_clear();
            match session.checkpoint.as_ref().map(Output::path) {
                Some(path) => note!(
                    "Interrupted. Run the same command with --resume to carry on from {path:?}."
                ),
                None => note!("Interrupted. Nothing was written to {:?}.", options.out),
            }
            return Ok(ExitCode::from(INTERRUPTED_STATUS));
        }
        let batch = trainer.step(progress as f32).inspect_err(|_| {
            // These settings lead nowhere, and their checkpoint would stand in the way of others.
            if !options.resume {
                drop(session.remove_checkpoint());
            }
        })?;
        report.update(progress, batch, trainer.model().header.examples);
    }
    report.bar.finish_and_clear();
    session.write_model(trainer.model())?;
    session.remove_checkpoint()?;
    let header = &trainer.model().header;
    let loss = report.loss.map(|loss| format!(", loss {loss:.4}")).unwrap_or_default();
    let (steps, examples) = (HumanCount(header.steps), HumanCount(header.examples));
    let plural = if header.steps == 1 { "" } else { "s" };
    note!("Wrote {:?}: {steps} step{plural}, {examples} examples{loss}.", options.out);
    if report.searched > 0 {
        let (solved, searched) = (HumanCount(report.solved), HumanCount(report.searched));
        note!("Its beam solved {solved} of the last {searched} cubes.");
        if report.solved < report.searched / 2 {
            note!("It learns nothing from the cubes that it fails on, so try a wider --beam.");
        }
    }
    Ok(ExitCode::SUCCESS)
}

struct Report {
    bar: ProgressBar,
    started: Instant,
    logged: Instant,
    first_progress: f64,
    loss: Option<f32>,
    steps: u32,
    searched: u64,
    solved: u64,
}

impl Report {
    const TICKS: u64 = 1000;

    fn new(first_progress: f64) -> Result<Report> {
        let (bar, now) = (progress_bar(Report::TICKS)?, Instant::now());
        Ok(Report {
            bar,
            started: now,
            logged: now,
            first_progress,
            loss: None,
            steps: 0,
            searched: 0,
            solved: 0,
        })
    }

    fn update(&mut self, progress: f64, batch: BatchLoss, examples: u64) {
        let loss = batch.loss;
        self.searched += batch.searched;
        self.solved += batch.solved;
        self.steps = self.steps.saturating_add(1);
        let smoothed = self.loss.get_or_insert(loss);
        *smoothed += (loss - *smoothed) * (8.0 / self.steps as f32).clamp(0.005, 1.0);
        let left = self.started.elapsed().as_secs_f64() * (1.0 - progress)
            / (progress - self.first_progress);
        let left =
            Duration::try_from_secs_f64(left).map(|left| format!(", {} left", HumanDuration(left)));
        let solved = (100 * self.solved).checked_div(self.searched);
        let message = format!(
            "loss {smoothed:.4}, {} examples{}{}",
            HumanCount(examples),
            solved.map(|share| format!(", {share}% of cubes solved")).unwrap_or_default(),
            left.unwrap_or_default()
        );
        if self.bar.is_hidden() && self.logged.elapsed() >= LOG_INTERVAL {
            note!("{:3.0}% {message}", progress * 100.0);
            self.logged = Instant::now();
        }
        self.bar.set_position((progress * Report::TICKS as f64) as u64);
        self.bar.set_message(message);
    }
}

/// Reads a model or a checkpoint, refusing one that is over the size limit before it fills memory.
pub fn read_model(path: &Path) -> Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).with_context(|| format!("cannot open {path:?}"))?;
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {path:?}"))?;
    ensure!(bytes.len() <= MAX_FILE_BYTES, ModelError::TooLarge);
    Ok(bytes)
}

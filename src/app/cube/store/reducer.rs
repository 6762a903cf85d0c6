//! The one way in which the state changes.

use super::{Action, Cause, Held, News, Settings, State};
use crate::cube::muddle::random_cube;
use crate::cube::{Cube, Move};
use crate::random::{Purpose, stream};

/// A uniformly random cube has no known muddle, so only this many turns are shown leading to it.
const TURNS_FOR_SHOW: usize = 14;

impl State {
    /// Starts from what the browser had stored, if anything.
    pub fn new(stored_settings: Option<&str>) -> State {
        match stored_settings.map(Settings::from_stored).transpose() {
            Ok(settings) => State { settings: settings.unwrap_or_default(), ..State::default() },
            Err(warning) => State { warning: Some(warning.into()), ..State::default() },
        }
    }

    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Muddle { seed } => self.muddle(seed),
            Action::Reset => self.replace_cube(Held::default(), News::Ready),
            Action::Turn(twist) if !self.is_painting => self.turn_by_hand(twist),
            Action::Turn(_) => {}

            Action::Solve => self.solve(),
            Action::Hint => self.show_hint(),
            Action::Stop => self.stop(),
            Action::TakeBest => self.end_job(None),
            Action::Play => self.play(),
            Action::Forward => self.go_by(1),
            Action::Back => self.go_by(-1),
            Action::GoTo(step) => self.go_to(step),
            Action::Drawn(id) => self.drawing.finish_through(id),

            Action::Set(setting) => self.set(setting),
            Action::ChooseNetwork(name) => self.choose_network(name),
            Action::RetryNetwork => {
                self.job = None;
                self.reload_network();
            }
            Action::Worker { attempt, event } if attempt == self.network.attempt => {
                self.hear(event)
            }
            Action::Worker { .. } => {}

            Action::Entry(action) => self.enter(action),
            Action::Paint(action) => self.paint(action),
            Action::OpenLink(query) => self.open_link(&query),
            Action::Warn(warning) => self.warning = warning,
        }
        self.keep_playing();
    }

    pub(super) fn stop(&mut self) {
        self.end_job(None);
        self.pause();
    }

    /// Drops all that was known or being worked out about the cube.
    pub(super) fn forget_solving(&mut self) {
        self.end_job(None);
        (self.solution, self.hint, self.trail, self.news) = Default::default();
    }

    pub(super) fn replace_cube(&mut self, held: Held, news: News) {
        self.forget_solving();
        self.drawing.jump_to(held);
        (self.held, self.news) = (held, news);
        (self.symbols, self.warning, self.is_painting) = Default::default();
        self.entry.forget_cube();
        self.cubes_entered += u32::from(news == News::Entered);
    }

    fn muddle(&mut self, seed: u64) {
        let random = &mut stream(Purpose::Puzzles, seed, 0);
        let length = self.settings.muddle_length();
        let turns = self.family().muddles().make(length.unwrap_or(TURNS_FOR_SHOW), random);
        // Any turns take a uniformly random cube to another that is just as random.
        let cube = if length.is_some() { Cube::SOLVED } else { random_cube(random) };
        self.replace_cube(Held { cube, ..Held::default() }, News::Muddled(length));
        for turn in turns {
            self.turn(Move::from(turn).into(), Cause::Muddle);
        }
    }
}

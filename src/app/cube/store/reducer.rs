//! The one way in which the state changes.

use super::{Action, CubeSettings, CubeState, Doubt, JobKind, News, Step};
use crate::cube::{Size, Stickers};

impl CubeState {
    /// Starts from what the browser had stored, if anything.
    pub fn new(stored_settings: Option<&str>) -> CubeState {
        let mut state = CubeState::default();
        match stored_settings.map(CubeSettings::from_stored).transpose() {
            Ok(settings) => state.settings = settings.unwrap_or_default(),
            Err(warning) => state.warning = Some(warning.into()),
        }
        state.want_network();
        state
    }

    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Muddle { seed } => self.muddle(seed),
            Action::Demonstrate { seed } => {
                self.muddle(seed);
                self.start_job(JobKind::Solve { plays: true });
            }
            Action::FindScramble => self.find_scramble(),
            Action::FollowScramble => self.follow_scramble(),
            Action::Reset => {
                self.replace_cube(Stickers::solved(self.size()), News::Ready);
                self.steps.clear();
            }
            Action::Resize(size) => self.resize(size),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Turn(step) if self.is_cube_in_hand() => self.turn_by_hand(step),
            Action::KeyTurn(step) if self.steps.is_empty() => self.turn_by_hand(step),
            Action::Turn(_) | Action::KeyTurn(_) => {}

            Action::Solve => self.solve(),
            Action::SearchAgain => self.search_again(),
            Action::SearchAsUsual => {
                self.choose_network(CubeSettings::default().network);
                self.search_again();
            }
            Action::Hint => self.show_hint(),
            Action::Stop => self.stop(),
            Action::TakeBest => self.end_job(None),
            Action::PickSolution(at) => self.pick_solution(at),
            Action::Play => self.play(),
            Action::Forward => self.step_forward(),
            Action::Back => self.step_back(),
            Action::GoTo(step) => self.go_to(step),
            Action::Drawn(id) => self.drawing.finish_through(id),

            Action::Open(step) => self.open(step),
            Action::Leave => drop(self.steps.pop()),
            Action::Show(steps) => self.show(steps),

            Action::Set(setting) => self.set(setting),
            Action::SettingsStored(stored) => self.adopt_settings(&stored),
            Action::Goal(action) => self.choose_goal(action),
            Action::ChooseNetwork(key) => self.choose_network(key),
            Action::KeptNetworks(kept) => self.list_networks(kept),
            Action::RetryNetwork => self.retry_network(),
            Action::Worker { attempt, event } if attempt == self.network.attempt => {
                self.hear(event)
            }
            Action::Worker { .. } => {}

            Action::Entry(action) => self.enter(action),
            Action::Paint(action) => self.paint(action),
            Action::UseScanned(cube) => self.use_scanned(cube),
            Action::UseChecked(cube) => self.use_checked(cube),
            Action::Repaint(painted) => {
                let symbols = self.doubt.take().and_then(|doubt| doubt.symbols);
                self.repaint(Doubt { painted, symbols });
            }
            Action::Correct(cube, words) => self.correct(cube, words),

            Action::OpenLink(query) => self.open_link(&query),
            Action::Warn(warning) => self.warning = warning,
            Action::DismissNotes => (self.notes, self.network.note) = Default::default(),
        }
        self.want_network();
        self.keep_playing();
        self.note_following();
    }

    pub(super) fn stop(&mut self) {
        self.end_job(None);
        self.pause();
    }

    /// Drops all that was known or being worked out about the cube.
    pub(super) fn forget_solving(&mut self) {
        self.end_job(None);
        (self.solution, self.set_aside, self.hint, self.trail, self.news) = Default::default();
    }

    /// Undo brings back what this replaces.
    pub(super) fn replace_cube(&mut self, cube: Stickers, news: News) {
        self.remember();
        self.forget_solving();
        self.drawing.jump_to(cube);
        (self.cube, self.news) = (cube, news);
        (self.symbols, self.muddle, self.notes, self.warning) = Default::default();
        self.entry.forget_cube();
        self.cubes_entered += u32::from(news == News::Entered);
    }

    pub(super) fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.replace_cube(Stickers::solved(size), News::Ready);
            self.steps.retain(|&step| step == Step::Enter);
        }
    }
}

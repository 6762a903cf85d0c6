//! Keeps the worker doing what the state asks for.

use std::cell::RefCell;
use std::rc::Rc;

use super::store::Store;
use crate::app::cube::service::{CubeService, Request};
use crate::app::cube::store::{Action, WorkerEvent};
use crate::app::shared::browser::fetch_model;
use crate::app::shared::networks::database;
use crate::app::shared::worker::client::{Client, Event};
use crate::cube::Cube;
use crate::cube::networks::Family;

/// A model's file, and the revision that it was read for.
type Fetched = Option<(u32, Vec<u8>)>;

#[derive(Default)]
pub struct WorkerLink {
    client: Option<Client<CubeService>>,
    attempt: Option<u32>,
    task: Option<u32>,
    considered: Option<Cube>,
    file: Rc<RefCell<Fetched>>,
}

impl WorkerLink {
    pub fn follow(&mut self, store: &Store) {
        if self.attempt != Some(store.network.attempt) {
            self.restart(store);
        }
        let Some(client) = &self.client else { return };
        let task = store.task();
        if self.task != task.map(|task| task.id) {
            self.task = task.map(|task| task.id);
            client.send(&task.map_or(Request::Cancel, Request::Solve));
        }
        if let Some(cube) = store.cube_to_consider()
            && self.considered.replace(cube) != Some(cube)
        {
            client.send(&Request::Consider(cube.stickers()));
        }
    }

    fn restart(&mut self, store: &Store) {
        let (attempt, revision) = (store.network.attempt, store.network.revision);
        *self =
            WorkerLink { attempt: Some(attempt), file: self.file.clone(), ..WorkerLink::default() };
        let report = store.send.reform(move |event| Action::Worker { attempt, event });
        let client = self.client.insert(Client::start(move |event| {
            report.emit(match event {
                Event::Reply(reply, _) => WorkerEvent::Reply(reply),
                Event::Failed(failure) => WorkerEvent::Failed(failure.to_string()),
            });
        }));
        let (name, file) = (store.settings.network.clone(), self.file.clone());
        let files = async move {
            let bytes = match file.take().filter(|kept| kept.0 == revision) {
                Some((_, bytes)) => bytes,
                None if Family::named(&name).is_some() => fetch_model(&name).await?,
                None => database::load(&name).await?,
            };
            file.replace(Some((revision, bytes.clone())));
            Ok(vec![bytes])
        };
        client.send_after_model(Request::Load, files, Some(Request::Ready));
    }
}

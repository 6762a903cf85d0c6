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
type Kept = Option<(u32, Rc<[u8]>)>;

#[derive(Default)]
pub struct Solver {
    client: Option<Rc<Client<CubeService>>>,
    attempt: Option<u32>,
    task: Option<u32>,
    considered: Option<Cube>,
    file: Rc<RefCell<Kept>>,
}

impl Solver {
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
        *self = Solver { attempt: Some(attempt), file: self.file.clone(), ..Solver::default() };
        let report = store.send.reform(move |event| Action::Worker { attempt, event });
        let on_event = report.reform(|event| match event {
            Event::Reply(reply, _) => WorkerEvent::Reply(reply),
            Event::Failed(cause) => WorkerEvent::Failed(cause),
        });
        let client = match Client::start(move |event| on_event.emit(event)) {
            Ok(client) => Rc::downgrade(self.client.insert(client.into())),
            Err(cause) => return report.emit(WorkerEvent::Failed(cause)),
        };

        let (name, file) = (store.settings.network.clone(), self.file.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let kept = file.take().filter(|kept| kept.0 == revision);
            let bytes = match kept {
                Some((_, bytes)) => Ok(bytes),
                None if Family::named(&name).is_some() => fetch_model(&name).await.map(Rc::from),
                None => database::load(&name).await.map(Rc::from),
            };
            match (bytes, client.upgrade()) {
                (Ok(bytes), Some(client)) => {
                    client.send_with(&Request::Load, &bytes);
                    file.replace(Some((revision, bytes)));
                }
                (Ok(_), None) => {}
                (Err(cause), _) => report.emit(WorkerEvent::Failed(cause)),
            }
        });
    }
}

//! Gives the cube's service its helpers: workers of its own, so that the page carries no messages.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{CubeService, Reply, Request};
use crate::app::shared::worker::client::{Client, Event};
use crate::app::shared::worker::{Outbox, Service};
use crate::search::Order;

/// An order, and the costs that a helper worked out for it.
type Answer = (Order, Vec<u8>);

#[derive(Default)]
pub struct PooledService {
    service: CubeService,
    files: Vec<Vec<u8>>,
    /// Each is started by its first order, so a quick search starts none.
    helpers: HashMap<usize, Client<CubeService>>,
    answers: Rc<RefCell<Vec<Answer>>>,
}

impl Service for PooledService {
    const NAME: &'static str = CubeService::NAME;
    /// Helpers run out of work unless their answers are read often.
    const SLICE_MILLIS: f64 = 1.0;
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request, bytes: Vec<u8>, outbox: &mut Outbox<Reply>) {
        if request == Request::Load {
            self.files.push(bytes.clone());
        }
        self.service.handle(request, bytes, outbox);
    }

    fn step(&mut self, now: f64, outbox: &mut Outbox<Reply>) -> bool {
        for (order, bytes) in self.answers.take() {
            self.service.pool.receive(order, bytes);
        }
        let has_more = self.service.step(now, outbox);
        for (order, bytes) in std::mem::take(&mut self.service.pool.orders) {
            self.helper(order.helper).send_with(&Request::Rank(order), &bytes);
        }
        has_more
    }
}

impl PooledService {
    fn helper(&mut self, number: usize) -> &Client<CubeService> {
        self.helpers.entry(number).or_insert_with(|| {
            let answers = self.answers.clone();
            // A failure needs no handling: a helper that does not answer is given no more.
            let helper = Client::start(move |event| {
                if let Event::Reply(Reply::Ranked(order), bytes) = event {
                    answers.borrow_mut().push((order, bytes));
                }
            });
            self.files.iter().for_each(|file| helper.send_with(&Request::Load, file));
            helper
        })
    }
}

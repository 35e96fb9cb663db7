//! Searches in a Web Worker.
//!
//! A busy worker hears no message, so the only way to stop a search is to end the worker. That also
//! loses what it has proved, so a search that is no longer wanted first gets a moment to finish.

use std::cell::RefCell;
use std::rc::Rc;

use dots_engine::questions::AnyQuestion;
use futures_channel::oneshot;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{Pending, Refused};

const GRACE_MS: u32 = 50;

#[derive(Clone, Default)]
pub struct SearchWorker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    worker: Option<(Worker, [EventListener; 2])>,
    /// The search that the worker has, and who waits for it.
    running: Option<(u32, oneshot::Sender<Value>)>,
    waiting: Option<(u32, oneshot::Sender<Value>, String)>,
}

impl SearchWorker {
    /// Loads the engine ahead of its first search.
    pub fn warm_up(&self) {
        let mut state = self.0.borrow_mut();
        state.worker = state.worker.take().or_else(|| self.spawn());
    }

    pub fn think(&self, number: u32, question: &AnyQuestion) -> Pending<Result<Value, Refused>> {
        let (sender, answer) = oneshot::channel();
        self.cancel(number.saturating_sub(1));
        self.0.borrow_mut().waiting =
            serde_json::to_string(question).ok().map(|question| (number, sender, question));
        self.start_next();
        Box::pin(async { answer.await.map_err(|_| Refused) })
    }

    /// Cancels the search of this number, and any before it.
    pub fn cancel(&self, number: u32) {
        self.0.borrow_mut().waiting.take_if(|(waiting, ..)| *waiting <= number);
        let this = self.clone();
        let is_running = move |this: &Self| {
            this.0.borrow().running.as_ref().is_some_and(|(running, _)| *running <= number)
        };
        if is_running(self) {
            let stop = move || {
                if is_running(&this) {
                    this.finish(None);
                }
            };
            Timeout::new(GRACE_MS, stop).forget();
        }
    }

    fn start_next(&self) {
        if self.0.borrow().running.is_some() {
            return;
        }
        let Some((number, sender, question)) = self.0.borrow_mut().waiting.take() else { return };
        self.warm_up();
        let mut state = self.0.borrow_mut();
        if state.worker.as_ref().is_some_and(|(worker, _)| worker.post_message(&question.into()).is_ok()) {
            state.running = Some((number, sender));
        }
    }

    /// Ends the running search. Without an answer, the worker has failed or must be stopped.
    fn finish(&self, answer: Option<Value>) {
        let running = self.0.borrow_mut().running.take();
        match (answer, running) {
            // Nobody listens if the search was cancelled.
            (Some(answer), Some((_, sender))) => drop(sender.send(answer)),
            _ => self.0.borrow_mut().worker.take().iter().for_each(|(worker, _)| worker.terminate()),
        }
        self.start_next();
    }

    fn spawn(&self) -> Option<(Worker, [EventListener; 2])> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("./search.js", &options).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let this = self.clone();
            EventListener::new(&worker, kind, move |event| {
                let json = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
                this.finish(json.and_then(|json| serde_json::from_str(&json).ok()));
            })
        });
        Some((worker, listeners))
    }
}

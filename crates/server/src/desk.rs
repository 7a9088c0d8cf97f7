//! One page's queries to the coach, and their answers.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use folkplay_table::messages::{Query, Reply};
use folkplay_table::query::Inquiry;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::chance;
use crate::pool::Thinkers;
use crate::util::encode;

pub struct Desk {
    /// One of each kind at most, so answers cannot pile up without end.
    running: HashMap<Discriminant<Query>, Running>,
    /// As text, since even an idle channel keeps room for many items, and a `Reply` is large.
    sender: mpsc::UnboundedSender<Utf8Bytes>,
    answers: mpsc::UnboundedReceiver<Utf8Bytes>,
}

struct Running(JoinHandle<()>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Desk {
    pub fn new() -> Self {
        let (sender, answers) = mpsc::unbounded_channel();
        Self { running: HashMap::new(), sender, answers }
    }

    pub fn ask(&mut self, number: u32, query: Query, thinkers: Arc<Thinkers>) {
        let (kind, sender) = (discriminant(&query), self.sender.clone());
        let tell = move |answer| _ = sender.send(encode(&Reply::Answer { number, answer }));
        let inquiry = Inquiry::new(query, chance::fresh());
        let task = tokio::spawn(async move { thinkers.inquire(inquiry, tell).await });
        self.running.insert(kind, Running(task));
    }

    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.answers.recv().await
    }
}

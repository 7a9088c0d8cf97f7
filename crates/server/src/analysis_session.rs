//! One page's running analysis queries, and their answers.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use folkplay_table::messages::{Answer, Query, Reply};
use folkplay_table::query::QueryJob;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::pool::WorkerPools;
use crate::util::encode;
use crate::{log, random};

pub struct AnalysisSession {
    /// One of each kind at most, so answers cannot pile up without end.
    running: HashMap<Discriminant<Query>, AbortOnDrop>,
    /// As text, since even an idle channel keeps room for many items, and a `Reply` is large.
    sender: mpsc::UnboundedSender<Utf8Bytes>,
    answers: mpsc::UnboundedReceiver<Utf8Bytes>,
}

struct AbortOnDrop(JoinHandle<()>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl AnalysisSession {
    pub fn new() -> Self {
        let (sender, answers) = mpsc::unbounded_channel();
        Self { running: HashMap::new(), sender, answers }
    }

    pub fn ask(&mut self, number: u32, query: Query, pools: Arc<WorkerPools>) {
        let (kind, sender) = (discriminant(&query), self.sender.clone());
        let report = move |answer| {
            if let Answer::Refused { error } = &answer {
                log::refused(error.cause(), None);
            }
            _ = sender.send(encode(&Reply::Answer { number, answer }));
        };
        let job = QueryJob::new(query, pools.capacity, random::rng());
        let task = tokio::spawn(async move { pools.run_query(job, report).await });
        self.running.insert(kind, AbortOnDrop(task));
    }

    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.answers.recv().await
    }
}

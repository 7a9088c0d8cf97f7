//! What a page follows, and the next news of it.

use std::future::pending;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{oneshot, watch};

use crate::analysis_session::AnalysisSession;
use crate::room::{Subscription, Update};

#[derive(Default)]
pub enum Following {
    #[default]
    Nothing,
    Analysis(AnalysisSession),
    Lobby(watch::Receiver<Utf8Bytes>),
    Table(Subscription),
    Tournament(String, watch::Receiver<()>),
    Seek(oneshot::Receiver<String>),
}

pub enum News {
    Answer(Utf8Bytes),
    Lobby(Utf8Bytes),
    Table(Arc<Update>),
    /// The one with this id has changed.
    Tournament(String),
    /// The id of the table that was sought.
    Paired(String),
    /// Something has changed about the page's person.
    Person,
}

impl Following {
    /// Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> News {
        let news = match self {
            Self::Nothing => None,
            Self::Analysis(analysis) => analysis.next().await.map(News::Answer),
            Self::Lobby(lobby) => {
                lobby.changed().await.ok().map(|()| News::Lobby(lobby.borrow().clone()))
            }
            Self::Table(subscription) => subscription.next().await.map(News::Table),
            Self::Tournament(id, changes) => {
                changes.changed().await.ok().map(|()| News::Tournament(id.clone()))
            }
            Self::Seek(table) => {
                let table = table.await;
                *self = Self::Nothing;
                table.ok().map(News::Paired)
            }
        };
        let Some(news) = news else { return pending().await };
        news
    }

    pub fn table_id(&self) -> Option<&str> {
        match self {
            Self::Table(subscription) => Some(&subscription.room.address.id),
            _ => None,
        }
    }
}

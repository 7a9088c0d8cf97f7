//! One page's WebSocket.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use folkplay_core::{Error, Result};
use folkplay_table::messages::{Reply, Request};
use folkplay_table::{Event, catalog};
use tokio::sync::watch;

use crate::Shared;
use crate::room::Room;

const MAX_MESSAGE_BYTES: usize = 64 << 10;

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_own_page(&headers, shared.is_local) {
        return (StatusCode::FORBIDDEN, "Only Folkplay's own page may connect.\n").into_response();
    }
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(|socket| Connection { shared, seated: None }.run(socket))
}

/// Keeps other sites out, including one whose name has been pointed at this machine.
fn is_own_page(headers: &HeaderMap, is_local: bool) -> bool {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Some(host) = header(HOST).and_then(|host| host.parse::<Authority>().ok()) else {
        return false;
    };
    let name = host.host().trim_matches(['[', ']']);
    let is_plain_host = name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok();
    let is_same_origin =
        |origin: &str| origin.split_once("://").is_some_and(|(_, from)| host == from);
    (is_plain_host || !is_local) && header(ORIGIN).is_none_or(is_same_origin)
}

struct Connection {
    shared: Arc<Shared>,
    seated: Option<(Arc<Room>, watch::Receiver<Reply>)>,
}

impl Connection {
    async fn run(mut self, mut socket: WebSocket) {
        let mut reply = Some(Reply::Catalog { games: catalog() });
        loop {
            if let Some(text) = reply.and_then(|reply| serde_json::to_string(&reply).ok())
                && socket.send(Message::text(text)).await.is_err()
            {
                return;
            }
            reply = tokio::select! {
                message = socket.recv() => match message {
                    Some(Ok(Message::Text(text))) => self
                        .obey(&text)
                        .unwrap_or_else(|error| Some(Reply::Error { message: error.to_string() })),
                    Some(Ok(_)) => None,
                    Some(Err(_)) | None => return,
                },
                Some(snapshot) = self.next_snapshot() => Some(snapshot),
            };
        }
    }

    /// A slow page skips to the latest snapshot, so it holds nothing up.
    async fn next_snapshot(&mut self) -> Option<Reply> {
        let (_, replies) = self.seated.as_mut()?;
        replies.changed().await.ok()?;
        Some(replies.borrow_and_update().clone())
    }

    fn obey(&mut self, text: &str) -> Result<Option<Reply>> {
        let request = serde_json::from_str(text)
            .map_err(|error| Error::syntax(format!("not a request ({error}); reload the page")))?;
        let room = match request {
            Request::Create { setup } => Some(self.shared.rooms.create(setup)?),
            Request::Join { table } => self.shared.rooms.find(&table),
            Request::Act { action } => {
                let (room, _) =
                    self.seated.as_ref().ok_or_else(|| Error::usage("join a table first"))?;
                return room.handle(Event::Act(action)).map(|()| None);
            }
        };
        self.seated = room.map(|room| (Arc::clone(&room), room.watch()));
        Ok(self.seated.is_none().then_some(Reply::Gone))
    }
}

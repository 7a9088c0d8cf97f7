//! One page's WebSocket: frames, and signs of life.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use folkplay_table::messages::Reply;
use tokio::time::{Instant, interval_at, timeout};

use crate::gate::{Pass, Rate};
use crate::rooms::Rooms;
use crate::tabs::TabConnection;
use crate::util::encode;
use crate::visitor::Visitor;

const BEAT: Duration = Duration::from_secs(10);
/// While a request is being carried out, so that its page does not take the wait for a cut.
const BUSY_BEAT: Duration = Duration::from_secs(1);
/// For a page to answer a ping, or to take a message.
const PATIENCE: Duration = Duration::from_secs(25);

/// A page's script cannot send or see the WebSocket protocol's own. Only a page that is waiting for
/// something sends these, so the other connections cost one beat in ten seconds.
const PING: &str = r#"{"type":"ping"}"#;
const PONG: &str = r#"{"type":"pong"}"#;

pub async fn attend(
    mut socket: WebSocket,
    catalog: Utf8Bytes,
    rooms: Arc<Rooms>,
    pass: Pass,
    tab: Option<TabConnection>,
) {
    let (mut visitor, mut rate) = (Visitor::new(rooms, pass), Rate::of_messages());
    let (mut heard, mut beats) = (Instant::now(), interval_at(Instant::now() + BEAT, BEAT));
    let mut text = Some(catalog);
    loop {
        if let Some(text) = text
            && !send(&mut socket, Message::Text(text)).await
        {
            return;
        }
        text = tokio::select! {
            biased;
            news = visitor.news() => Some(news),
            message = socket.recv() => {
                let Some(Ok(message)) = message else { return };
                rate.wait().await;
                let reply = match message {
                    Message::Text(text) if text == PING => Some(Utf8Bytes::from_static(PONG)),
                    Message::Text(_) if tab.as_ref().is_some_and(|tab| !tab.claim()) => return,
                    // Most connections idle most of the time, and should not keep room for this.
                    Message::Text(text) => Box::pin(answer(&mut socket, &mut visitor, &text)).await,
                    _ => None,
                };
                heard = Instant::now();
                reply
            }
            _ = beats.tick() => {
                if heard.elapsed() > PATIENCE || !send(&mut socket, Message::Ping(Default::default())).await {
                    return;
                }
                visitor.tidy();
                // A page is not told of pings.
                Some(encode(&Reply::Beat))
            }
        };
    }
}

async fn answer(socket: &mut WebSocket, visitor: &mut Visitor, request: &str) -> Option<Utf8Bytes> {
    let mut hearing = pin!(visitor.hear(request));
    loop {
        match timeout(BUSY_BEAT, &mut hearing).await {
            Ok(reply) => return reply.as_ref().map(encode),
            // If this fails, so does the next read.
            Err(_) => _ = send(socket, Message::Text(encode(&Reply::Beat))).await,
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

//! One page's WebSocket: frames, and signs of life.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use folkplay_table::messages::Reply;
use tokio::time::{Instant, interval_at, timeout};

use crate::gate::{Pass, Rate};
use crate::rooms::Rooms;
use crate::visitor::Visitor;

const BEAT: Duration = Duration::from_secs(10);
/// For a page to answer a ping, or to take a message.
const PATIENCE: Duration = Duration::from_secs(25);

pub fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply has only strings for keys").into()
}

pub async fn attend(mut socket: WebSocket, catalog: Utf8Bytes, rooms: Arc<Rooms>, pass: Pass) {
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
                // Most connections idle most of the time, and should not keep room for this.
                let reply = match message {
                    Message::Text(text) => Box::pin(visitor.hear(&text)).await,
                    _ => None,
                };
                heard = Instant::now();
                reply.as_ref().map(encode)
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

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}

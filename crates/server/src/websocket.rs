//! One page's WebSocket: frames and heartbeats.

use std::ops::ControlFlow;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use folkplay_table::messages::Reply;
use tokio::time::{Instant, interval_at, timeout};

use crate::club::Club;
use crate::limits::Permit;
use crate::page_session::PageSession;
use crate::random;
use crate::rate::RateLimiter;
use crate::tabs::TabConnection;
use crate::util::encode;

const HEARTBEAT: Duration = Duration::from_secs(10);
/// While a request is being carried out, so that its page does not think that the link is down.
const BUSY_HEARTBEAT: Duration = Duration::from_secs(1);
/// For a page to answer a ping, or to take a message.
const TIMEOUT: Duration = Duration::from_secs(25);

/// A page's script cannot send or see the WebSocket protocol's own. Only a page that is waiting for
/// something sends these, so the other connections cost one beat in ten seconds.
const PING: &str = r#"{"type":"ping"}"#;
const PONG: &str = r#"{"type":"pong"}"#;

pub async fn serve(
    mut socket: WebSocket,
    catalog: Utf8Bytes,
    club: Arc<Club>,
    permit: Permit,
    tab: Option<TabConnection>,
) {
    let (mut session, mut rate) = (PageSession::new(club, permit), RateLimiter::of_messages());
    // At random, or a crowd that has connected together would hold up moves at every beat.
    let first_beat = Instant::now() + HEARTBEAT.mul_f64(random::rng().fraction());
    let (mut heard, mut beats) = (Instant::now(), interval_at(first_beat, HEARTBEAT));
    let mut next = Some(Message::Text(catalog));
    loop {
        if let Some(message) = next
            && !send(&mut socket, message).await
        {
            return;
        }
        next = tokio::select! {
            biased;
            news = session.next_news() => match session.tell(news).await {
                ControlFlow::Continue(message) => message,
                ControlFlow::Break(()) => return,
            },
            message = socket.recv() => {
                let Some(Ok(message)) = message else { return };
                rate.wait().await;
                let reply = match message {
                    Message::Text(text) if text == PING => Some(Utf8Bytes::from_static(PONG)),
                    Message::Text(_) if tab.as_ref().is_some_and(|tab| !tab.claim()) => return,
                    // Most connections idle most of the time, and should not keep room for this.
                    Message::Text(text) => Box::pin(answer(&mut socket, &mut session, &text)).await,
                    _ => None,
                };
                heard = Instant::now();
                reply.map(Message::Text)
            }
            _ = beats.tick() => {
                session.tidy();
                if heard.elapsed() < HEARTBEAT / 2 {
                    // Both ends know that the link is up.
                    None
                } else if heard.elapsed() > TIMEOUT || !send(&mut socket, Message::Ping(Default::default())).await {
                    return;
                } else {
                    // A page is not told of pings.
                    Some(Message::Text(encode(&Reply::Beat)))
                }
            }
        };
    }
}

async fn answer(
    socket: &mut WebSocket,
    session: &mut PageSession,
    text: &str,
) -> Option<Utf8Bytes> {
    let mut handling = pin!(session.handle(text));
    loop {
        match timeout(BUSY_HEARTBEAT, &mut handling).await {
            Ok(reply) => return reply.as_ref().map(encode),
            // If this fails, so does the next read.
            Err(_) => _ = send(socket, Message::Text(encode(&Reply::Beat))).await,
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(TIMEOUT, socket.send(message)).await, Ok(Ok(())))
}

//! The web server: the page, `/health`, and a WebSocket to the tables.
//!
//! Internal to Folkplay: this API may change in any release.

mod page;
mod room;
mod rooms;
mod socket;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;

use crate::rooms::Rooms;

/// What every request can reach.
struct Shared {
    rooms: Rooms,
    /// Whether only this machine can connect.
    is_local: bool,
}

/// Serves on a bound socket until the process ends.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let is_local = listener.local_addr()?.ip().is_loopback();
    let routes = Router::new()
        .route("/health", get("ok\n"))
        .route("/socket", get(socket::upgrade))
        .fallback(get(page::file))
        .with_state(Arc::new(Shared { rooms: Rooms::new(), is_local }));
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // Moves are small, and should not wait to be batched.
            let _ = stream.set_nodelay(true);
        });
        axum::serve(listener, routes).await
    })
}

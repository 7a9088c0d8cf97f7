//! miniTruco's clients, as people at the same tables as everyone else.
//!
//! `socket` reads and writes lines, `lobby` finds seats, and `seated` is a client at a table.
//! `today` and `of_2011` are the two dialects. Truco's `Narrator` turns moves into lines.

mod lobby;
mod names;
mod of_2011;
mod seated;
mod socket;
mod today;

use std::sync::Arc;

use folkplay_truco::minitruco::Dialect;
use tokio::net::TcpStream;

pub use self::lobby::Lobby;
use self::socket::LineSocket;
use crate::limits::Permit;

pub async fn serve(lobby: Arc<Lobby>, dialect: Dialect, stream: TcpStream, permit: Option<Permit>) {
    let mut socket = LineSocket::new(stream, dialect);
    match (permit, dialect) {
        (None, _) => socket.close_with("! T Servidor lotado. Tente mais tarde.").await,
        (Some(permit), Dialect::Today) => today::serve(lobby, socket, permit).await,
        (Some(permit), Dialect::Of2011) => of_2011::serve(lobby, socket, permit).await,
    }
}

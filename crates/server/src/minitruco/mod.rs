//! miniTruco's clients, as people at the same tables as everyone else.
//!
//! [`line`] is the socket, [`guest`] a client's place at a table, and [`today`] and [`old`] are the
//! rooms of the two dialects. The match itself is told by Truco's own narrator.

mod guest;
mod hall;
mod line;
mod names;
mod old;
mod today;

use std::sync::Arc;

use folkplay_truco::minitruco::Dialect;
use tokio::net::TcpStream;

pub use self::hall::Hall;
use self::line::Line;
use crate::gate::Pass;

pub async fn attend(hall: Arc<Hall>, dialect: Dialect, stream: TcpStream, pass: Option<Pass>) {
    let mut line = Line::new(stream, dialect);
    match (pass, dialect) {
        (None, _) => line.close_with("! T Servidor lotado. Tente mais tarde.").await,
        (Some(pass), Dialect::Today) => today::attend(hall, line, pass).await,
        (Some(pass), Dialect::Of2011) => old::attend(hall, line, pass).await,
    }
}

//! The server: the page, its WebSocket, miniTruco's sockets, and the tables behind them all.
//!
//! Internal to Folkplay: this API may change in any release.

mod chance;
mod desk;
mod gate;
mod hosts;
mod http;
mod minitruco;
mod page;
mod parts;
mod pool;
mod records;
mod room;
mod rooms;
mod store;
mod tabs;
#[cfg(test)]
mod tests;
mod util;
mod visitor;
mod websocket;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;

use folkplay_core::Result;
use folkplay_table::House;
pub use folkplay_truco::minitruco::Dialect;

use crate::gate::Gate;
pub use crate::hosts::Hosts;
pub use crate::records::{Dated, read_trials};
use crate::rooms::Rooms;
pub use crate::store::FILE as DATABASE;
use crate::store::Store;

/// A server that has its database, and has yet to serve.
pub struct Server {
    rooms: Arc<Rooms>,
    gate: Arc<Gate>,
}

impl Server {
    /// Opens the database in this folder, or makes one. One that it cannot use is left as it is.
    pub fn open(data: &Path, house: House) -> Result<Self> {
        let rooms = Arc::new(Rooms::new(Store::open(data)?, Arc::new(house)));
        Ok(Self { rooms, gate: Arc::new(Gate::new(folkplay_arena::allow_more_files())) })
    }

    /// Serves the page and miniTruco's clients on bound sockets, until the process ends.
    pub fn serve(
        self,
        page: TcpListener,
        hosts: Hosts,
        minitruco: Vec<(Dialect, TcpListener)>,
    ) -> io::Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.run(page, hosts, minitruco))
    }

    async fn run(
        self,
        page: TcpListener,
        hosts: Hosts,
        minitruco: Vec<(Dialect, TcpListener)>,
    ) -> io::Result<()> {
        let Self { rooms, gate } = self;
        tokio::spawn(Arc::clone(&rooms).keep_tidy());
        let hall = Arc::new(minitruco::Hall::new(Arc::clone(&rooms)));
        for (dialect, listener) in minitruco {
            let hall = Arc::clone(&hall);
            let attend =
                move |stream, pass| minitruco::attend(Arc::clone(&hall), dialect, stream, pass);
            tokio::spawn(Arc::clone(&gate).keep(gate::listen(listener)?, attend));
        }
        let routes = http::routes(rooms, hosts);
        let attend = move |stream, pass| http::attend(routes.clone(), stream, pass);
        gate.keep(gate::listen(page)?, attend).await;
        Ok(())
    }
}

/// Tells whoever runs the server.
fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

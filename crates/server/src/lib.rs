//! The server: the page, its WebSocket, miniTruco's sockets, and the tables behind them all.
//!
//! A page's request goes from `websocket` to its `page_session`, and on to a `room`: an actor that
//! owns one table. The room saves to the `store`, runs searches in the `pool`, and sends each
//! subscriber a snapshot. `rooms` finds them by id, and loads them from the database.
//!
//! Internal to Folkplay: this API may change in any release.

mod analysis_session;
mod host_names;
mod http;
mod limits;
mod log;
mod minitruco;
mod multipart;
mod page;
mod page_session;
mod pool;
mod random;
mod rate;
mod room;
mod rooms;
mod store;
mod store_reader;
mod tabs;
#[cfg(test)]
mod tests;
mod util;
mod websocket;

use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;

use folkplay_core::Result;
use folkplay_table::ServerSettings;
pub use folkplay_truco::minitruco::Dialect;

pub use crate::host_names::HostNames;
use crate::limits::ConnectionLimiter;
pub use crate::log::log_to_stderr;
use crate::rooms::Rooms;
pub use crate::store::FILE as DATABASE;
use crate::store::Store;
pub use crate::store_reader::{Dated, read_trials};

/// miniTruco's listeners.
type Sockets = Vec<(Dialect, TcpListener)>;

/// A server that has its database, and has yet to serve.
pub struct Server {
    rooms: Arc<Rooms>,
    limiter: Arc<ConnectionLimiter>,
}

impl Server {
    /// Opens the database in this folder, or makes one. One that it cannot use is left as it is.
    pub fn open(data: &Path, settings: ServerSettings) -> Result<Self> {
        let rooms = Arc::new(Rooms::new(Store::open(data)?, Arc::new(settings)));
        let limiter = Arc::new(ConnectionLimiter::new(folkplay_arena::allow_more_files()));
        Ok(Self { rooms, limiter })
    }

    /// Serves the page and miniTruco's clients on bound sockets, until the process ends.
    pub fn serve(self, page: TcpListener, hosts: HostNames, sockets: Sockets) -> io::Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.run(page, hosts, sockets))
    }

    async fn run(self, page: TcpListener, hosts: HostNames, sockets: Sockets) -> io::Result<()> {
        let Self { rooms, limiter } = self;
        tokio::spawn(Arc::clone(&rooms).housekeeping());
        let lobby = Arc::new(minitruco::Lobby::new(Arc::clone(&rooms)));
        for (dialect, listener) in sockets {
            let lobby = Arc::clone(&lobby);
            let serve =
                move |stream, permit| minitruco::serve(Arc::clone(&lobby), dialect, stream, permit);
            tokio::spawn(Arc::clone(&limiter).accept(limits::listen(listener)?, serve));
        }
        let routes = http::routes(rooms, hosts);
        let serve = move |stream, permit| http::serve(routes.clone(), stream, permit);
        limiter.accept(limits::listen(page)?, serve).await;
        Ok(())
    }
}

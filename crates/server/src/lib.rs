//! The server: the page, its WebSocket, miniTruco's sockets, and the tables behind them all.
//!
//! A page's request goes from `websocket` to its `page_session`, and on to a `room`: an actor that
//! owns one table. The room saves to the `store`, runs searches in the `pool`, and sends each
//! subscriber a snapshot. `rooms` finds them by id, and loads them from the database. `club` has
//! accounts, quick pairing and tournaments, and `admin` is the host's way into the database.
//!
//! Internal to Folkplay: this API may change in any release.

mod admin;
mod analysis_session;
mod club;
mod delta;
mod following;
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
mod sheet;
mod store;
mod tabs;
#[cfg(test)]
mod tests;
mod util;
mod watchers;
mod websocket;

use std::io;
use std::net::{IpAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use folkplay_core::Result;
use folkplay_table::ServerSettings;
pub use folkplay_truco::minitruco::Dialect;

pub use crate::admin::Admin;
use crate::club::Club;
pub use crate::delta::DeltaBase;
pub use crate::host_names::HostNames;
use crate::limits::ConnectionLimiter;
pub use crate::log::log_to_stderr;
use crate::rooms::Rooms;
pub use crate::sheet::Sheet;
pub use crate::store::FILE as DATABASE;
use crate::store::Store;
pub use crate::store::lists::Dated;

/// miniTruco's listeners.
type Sockets = Vec<(Dialect, TcpListener)>;

/// Who is let in.
#[derive(Default)]
pub struct Admission {
    /// What a guest must give first, if the club is closed.
    pub join_code: Option<String>,
    /// Those that may name their clients' addresses, as one on this machine always may.
    pub proxies: Vec<IpAddr>,
}

/// A server that has its database, and has yet to serve.
pub struct Server {
    club: Arc<Club>,
    limiter: Arc<ConnectionLimiter>,
}

impl Server {
    /// Opens the database in this folder, or makes one. One that it cannot use is left as it is.
    pub fn open(data: &Path, settings: ServerSettings, admission: Admission) -> Result<Self> {
        let rooms = Arc::new(Rooms::new(Store::open(data)?, Arc::new(settings)));
        let limiter =
            Arc::new(ConnectionLimiter::new(folkplay_arena::allow_more_files(), admission.proxies));
        Ok(Self { club: Arc::new(Club::new(rooms, admission.join_code)), limiter })
    }

    /// Serves the page and miniTruco's clients on bound sockets, until the process ends.
    pub fn serve(self, page: TcpListener, hosts: HostNames, sockets: Sockets) -> io::Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.run(page, hosts, sockets))
    }

    async fn run(self, page: TcpListener, hosts: HostNames, sockets: Sockets) -> io::Result<()> {
        let Self { club, limiter } = self;
        tokio::spawn(Arc::clone(&club.rooms).housekeeping());
        tokio::spawn(Arc::clone(&club).keep_pairing());
        let lobby = Arc::new(minitruco::Lobby::new(Arc::clone(&club.rooms)));
        for (dialect, listener) in sockets {
            let lobby = Arc::clone(&lobby);
            let serve =
                move |stream, permit| minitruco::serve(Arc::clone(&lobby), dialect, stream, permit);
            tokio::spawn(Arc::clone(&limiter).accept(limits::listen(listener)?, serve));
        }
        let routes = http::routes(club, Arc::clone(&limiter), hosts);
        let serve = move |stream, permit| http::serve(routes.clone(), stream, permit);
        limiter.accept(limits::listen(page)?, serve).await;
        Ok(())
    }
}

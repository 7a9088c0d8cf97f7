//! The server, over real sockets on the loopback interface.

mod club;
mod log;
mod migration;
mod minitruco;
mod pages;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use folkplay_table::ServerSettings;
use folkplay_table::messages::{Me, Reply, Snapshot};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Handle, Runtime};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::rooms::Rooms;
use crate::{Admission, DeltaBase, Dialect, HostNames, Server};

struct Running {
    page: SocketAddr,
    today: SocketAddr,
    old: SocketAddr,
    rooms: Arc<Rooms>,
    runtime: Handle,
    data: TempDir,
}

fn start() -> Running {
    start_with(ServerSettings::default())
}

fn start_with(settings: ServerSettings) -> Running {
    start_on(Runtime::new().unwrap(), settings, Admission::default(), tempfile::tempdir().unwrap())
}

/// A server whose time can be [skipped](Running::skip).
fn start_on_one_thread() -> Running {
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    start_on(runtime, ServerSettings::default(), Admission::default(), tempfile::tempdir().unwrap())
}

fn start_on(
    runtime: Runtime,
    settings: ServerSettings,
    admission: Admission,
    data: TempDir,
) -> Running {
    let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [page, today, old] = listeners.each_ref().map(|it| it.local_addr().unwrap());
    let [web, first, second] = listeners;
    let server = Server::open(data.path(), settings, admission).unwrap();
    let (rooms, hosts) = (Arc::clone(&server.club.rooms), HostNames::new(page, None).unwrap());
    let sockets = vec![(Dialect::Today, first), (Dialect::Of2011, second)];
    let handle = runtime.handle().clone();
    let log = tracing::dispatcher::get_default(Clone::clone);
    let serve = move || runtime.block_on(server.run(web, hosts, sockets));
    std::thread::spawn(move || tracing::dispatcher::with_default(&log, serve));
    Running { page, today, old, rooms, runtime: handle, data }
}

fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

fn get(address: SocketAddr, path: &str, host: &str) -> String {
    let (mut stream, mut response) = (dial(address), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

struct Page(WebSocket<TcpStream>, DeltaBase);

impl Running {
    fn skip(&self, time: Duration) {
        let skipping = self.runtime.spawn(async move {
            tokio::time::pause();
            tokio::time::advance(time).await;
            tokio::time::resume();
        });
        self.runtime.block_on(skipping).unwrap();
    }

    /// All the bytes of its database, as text.
    fn files(&self) -> String {
        let read = |name| std::fs::read(self.data.path().join(name)).unwrap();
        String::from_utf8_lossy(&["folkplay.db", "folkplay.db-wal"].map(read).concat()).into()
    }

    fn connect(&self, headers: &[(&'static str, &str)]) -> Option<Page> {
        let mut request = format!("ws://{}/socket", self.page).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let mut page =
            Page(tungstenite::client(request, dial(self.page)).ok()?.0, DeltaBase::default());
        assert!(matches!(page.next(), Reply::Catalog { .. }));
        Some(page)
    }

    /// A page of the person with this number.
    fn page(&self, person: u8) -> Page {
        self.hello(&format!("{person:032}")).0
    }

    fn hello(&self, token: &str) -> (Page, Me) {
        let mut page = self.connect(&[]).unwrap();
        let Reply::Me { me } = page.send(json!({ "type": "hello", "token": token })).next() else {
            panic!()
        };
        (page, me)
    }
}

impl Page {
    fn send(&mut self, request: Value) -> &mut Self {
        self.0.send(Message::text(request.to_string())).unwrap();
        self
    }

    fn act(&mut self, action: Value) -> &mut Self {
        self.send(json!({ "type": "act", "action": action }))
    }

    fn play(&mut self, mv: &str) -> &mut Self {
        self.act(json!({ "type": "move", "move": mv }))
    }

    fn join(&mut self, id: &str) -> &mut Self {
        self.send(json!({ "type": "join", "table": id }))
    }

    /// Takes the first seat of a new table. A null among the others is an open seat. Gives its id and code.
    fn create(&mut self, game: &str, others: &[Option<&str>], think_ms: u32) -> (String, String) {
        let bots =
            others.iter().map(|it| it.map(|player| json!({ "name": "Bot", "player": player })));
        let seats: Vec<_> = [Some(json!({ "name": "Ana" }))].into_iter().chain(bots).collect();
        let setup = json!({ "game": game, "seats": seats, "think_ms": think_ms, "pace": "instant", "access": "public" });
        match self.send(json!({ "type": "create", "setup": setup })).next() {
            Reply::Table { id, code, .. } => (id, code.unwrap()),
            other => panic!("{other:?}"),
        }
    }

    fn next(&mut self) -> Reply {
        loop {
            let reply = match self.0.read().unwrap() {
                Message::Text(text) => serde_json::from_str(&text),
                Message::Binary(delta) => serde_json::from_slice(self.1.decode(&delta).unwrap()),
                _ => continue,
            };
            match reply.unwrap() {
                Reply::Beat => {}
                reply => return reply,
            }
        }
    }

    /// The next reply that is no snapshot.
    fn answer(&mut self) -> Reply {
        std::iter::repeat_with(|| self.next())
            .find(|it| !matches!(it, Reply::Table { .. }))
            .unwrap()
    }

    fn refusal(&mut self) -> String {
        let Reply::Error { error } = self.answer() else { panic!("it was not refused") };
        error.code
    }

    fn until(&mut self, holds: impl Fn(&Snapshot) -> bool) -> Snapshot {
        loop {
            match self.next() {
                Reply::Table { table, .. } if holds(&table) => return *table,
                Reply::Table { .. } => {}
                other => panic!("{other:?}"),
            }
        }
    }
}

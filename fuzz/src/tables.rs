//! What people at a table can send.

use std::io::Write;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use folkplay_core::data::AssetStore;
use folkplay_server::{Dialect, HostNames, Server};
use folkplay_table::ServerSettings;
use folkplay_table::messages::worker::WorkerOutput;
use folkplay_wasm::{Browser, WorkerHost};

/// A client of each dialect, at a server of this process's own on the loopback interface.
pub fn minitruco(bytes: &[u8]) {
    static SERVER: LazyLock<[SocketAddr; 2]> = LazyLock::new(|| {
        let [page, today, old] = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let addresses = [&today, &old].map(|it| it.local_addr().unwrap());
        std::thread::spawn(move || {
            let data = tempfile::tempdir().unwrap();
            let hosts = HostNames::new(page.local_addr().unwrap(), None).unwrap();
            let sockets = vec![(Dialect::Today, today), (Dialect::Of2011, old)];
            Server::open(data.path(), ServerSettings::default(), Default::default())
                .unwrap()
                .serve(page, hosts, sockets)
        });
        addresses
    });
    // More lines would only wait for the rate limit.
    let lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').take(20).collect();
    for address in *SERVER {
        let mut client = TcpStream::connect(address).unwrap();
        let _ = client.write_all(&lines.concat()).and_then(|()| client.shutdown(Shutdown::Write));
        let _ = std::io::copy(&mut client, &mut std::io::sink());
    }
}

/// The page's set-ups, actions and queries, and stored tables, as one worker command a line.
pub fn messages(bytes: &[u8]) {
    let (mut host, script) = (WorkerHost::default(), Script::default());
    // Only a table makes a job, and one may ask for a search of any length.
    let is_job = |line: &&[u8]| line.windows(7).any(|word| word == br#""think""#);
    for line in bytes.split(|&byte| byte == b'\n').filter(|line| !is_job(line)) {
        host.handle_json(line, &script);
    }
}

/// It has no files, and each look at its clock takes a minute, so that every search ends at once.
#[derive(Default)]
struct Script {
    minutes: AtomicU64,
}

impl AssetStore for Script {
    fn get(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn put(&self, _: &str, _: &[u8]) {}
}

impl Browser for Script {
    fn now(&self) -> Duration {
        Duration::from_secs(60 * self.minutes.fetch_add(1, Ordering::Relaxed))
    }

    fn random(&self) -> [u8; 32] {
        [7; 32]
    }

    fn report(&self, _: &WorkerOutput) {}
}

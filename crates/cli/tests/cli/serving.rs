//! The server as a process: being killed, its database, and the study.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use folkplay_core::Rng;
use folkplay_server::DeltaBase;
use serde_json::json;
use tungstenite::{Message, WebSocket};

use super::*;

pub struct Server {
    process: Child,
    pub said: Value,
    pub address: String,
}

impl Server {
    pub fn start(data: &Path) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--no-open", "--json", "--port", "0", "--data"]).arg(data);
        let (mut process, mut line) =
            (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let said: Value = serde_json::from_str(&line).unwrap();
        let address = said["url"].as_str().unwrap().trim_start_matches("http://");
        Self { process, address: address.trim_end_matches('/').into(), said }
    }

    pub fn page(&self) -> Page {
        self.page_of(&"7".repeat(32))
    }

    pub fn page_of(&self, token: &str) -> Page {
        Page::open(&self.address, token).unwrap()
    }
}

/// Kills it outright.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Page(WebSocket<TcpStream>, DeltaBase);

impl Page {
    /// `None` if the server has gone.
    pub fn open(address: &str, token: &str) -> Option<Self> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut page = Page(
            tungstenite::client(format!("ws://{address}/socket"), stream).ok()?.0,
            DeltaBase::default(),
        );
        page.send(json!({ "type": "hello", "token": token }));
        Some(page)
    }

    pub fn send(&mut self, request: Value) -> &mut Self {
        let _ = self.0.send(Message::text(request.to_string()));
        self
    }

    pub fn act(&mut self, action: Value) -> &mut Self {
        self.send(json!({ "type": "act", "action": action }))
    }

    /// The next message about its table, unless the server has gone.
    pub fn next(&mut self) -> Option<Value> {
        self.next_of("table")
    }

    pub fn next_of(&mut self, kind: &str) -> Option<Value> {
        loop {
            let reply: Value = match self.0.read().ok()? {
                Message::Text(text) => serde_json::from_str(&text).unwrap(),
                Message::Binary(delta) => {
                    serde_json::from_slice(self.1.decode(&delta).unwrap()).unwrap()
                }
                _ => continue,
            };
            assert!(reply["type"] != "error" && reply["type"] != "gone", "{reply}");
            if reply["type"] == kind {
                return Some(reply);
            }
        }
    }
}

/// A table, and the last that its page was told of it.
struct Followed {
    id: Value,
    told: Value,
    rng: Rng,
}

impl Followed {
    fn moves(&self) -> &[Value] {
        self.told["moves"].as_array().unwrap()
    }

    /// Checks that nothing is lost, and that a bot or a deal that was due still comes.
    fn resume(&mut self, server: &Server) -> Page {
        let mut page = server.page();
        let found =
            page.send(json!({ "type": "join", "table": self.id })).next().unwrap()["table"].take();
        match found["round"].as_u64().cmp(&self.told["round"].as_u64()) {
            std::cmp::Ordering::Equal => {
                assert!(found["moves"].as_array().unwrap().starts_with(self.moves()))
            }
            order => assert!(order.is_gt() && !self.told["result"].is_null()),
        }
        self.told = found;
        while self.told["result"].is_null() && self.told["legal"] == json!([]) {
            self.told = page.next().unwrap()["table"].take();
        }
        page
    }

    /// Plays as fast as it can, until the server is gone.
    fn play(&mut self, mut page: Page) -> Option<()> {
        loop {
            let legal = self.told["legal"].as_array().unwrap();
            if !legal.is_empty() {
                let mv = &legal[self.rng.below(legal.len())];
                page.act(json!({ "type": "move", "move": mv, "plies": self.moves().len() }));
            } else if !self.told["result"].is_null() {
                page.act(json!({ "type": "rematch" }));
            }
            self.told = page.next()?["table"].take();
        }
    }
}

#[test]
fn killed_fifty_times_in_play_it_loses_no_acknowledged_move_and_every_game_resumes() {
    let (data, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1));
    let server = Server::start(data.path());
    let mut tables = [("caro", 1), ("damas", 1), ("kropki:size=9", 1), ("truco:seats=4", 3)].map(|(game, bots)| {
        let mut seats = vec![json!({ "name": "Ana" })];
        seats.extend(vec![json!({ "name": "Bot", "player": "random" }); bots]);
        let setup = json!({ "game": game, "seats": seats, "think_ms": 10, "pace": "instant", "access": "private" });
        let mut reply = server.page().send(json!({ "type": "create", "setup": setup })).next().unwrap();
        Followed { id: reply["id"].take(), told: reply["table"].take(), rng: rng.fork() }
    });
    drop(server);
    for _ in 0..50 {
        let server = Server::start(data.path());
        let pages = tables.each_mut().map(|table| table.resume(&server));
        std::thread::scope(|scope| {
            for (table, page) in tables.iter_mut().zip(pages) {
                scope.spawn(|| table.play(page));
            }
            std::thread::sleep(Duration::from_micros(rng.below(80_000) as u64));
            drop(server);
        });
    }
    let server = Server::start(data.path());
    for table in &mut tables {
        table.resume(&server);
        assert!(
            table.told["round"] != 0 || table.moves().len() > 4,
            "hardly played: {}",
            table.told
        );
    }
}

#[test]
fn a_database_that_is_in_use_or_damaged_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let serve = || run_in(folder.path(), "serve --no-open --port 0 --data .", "");
    let server = Server::start(folder.path());
    assert!(serve().err.contains("another Folkplay server"));
    drop(server);

    std::fs::remove_file(folder.path().join("folkplay.db-wal")).unwrap();
    std::fs::write(folder.path().join("folkplay.db"), "not a database").unwrap();
    for refused in [serve(), run_in(folder.path(), "study --data .", "")] {
        assert!(
            refused.status == 1 && refused.err.contains("folkplay.db: the database is damaged"),
            "{}",
            refused.err
        );
    }
    assert_eq!(std::fs::read(folder.path().join("folkplay.db")).unwrap(), b"not a database");
}

#[test]
fn the_study_starts_empty_and_exports_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let study = |flags: &str| run_in(folder.path(), &format!("study --data . {flags}"), "");
    assert!(study("").out.starts_with("No matches"));

    let server = Server::start(folder.path());
    let enrolment =
        json!({ "game": "caro", "player": "random", "name": "=1+1,\"é\"", "level": "advanced" });
    let mut page = server.page();
    page.send(json!({ "type": "volunteer", "enrolment": enrolment }))
        .act(json!({ "type": "resign" }));
    while page.next().unwrap()["table"]["result"].is_null() {}

    assert!(study("").out.contains("1 = 100% (21 to 100)"));
    assert_eq!(study("--json").objects()[0]["levels"][2]["losses"], 1);
    let rows = study("--csv").out;
    assert!(
        rows.trim_end()
            .ends_with("Z,caro,random,1,\"'=1+1,\"\"é\"\"\",advanced,1,lost,resignation,0"),
        "{rows}"
    );
}

//! Times a page of history, a profile and a leaderboard in a large database. It starts a server of
//! its own on the loopback interface, plays one rated game, and has SQLite make many of it.
//!
//!     cargo run --release --example history -- --games 1000000

use std::error::Error;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use clap::Parser;
use folkplay_server::{Admission, DATABASE, DeltaBase, HostNames, Server};
use folkplay_table::ServerSettings;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TRIES: usize = 50;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 1_000_000)]
    games: u32,
    /// The person who is timed has a twentieth of the games, and these share the rest
    #[arg(long, default_value_t = 50_000)]
    members: u32,
}

struct Page(WebSocket<TcpStream>, DeltaBase);

impl Page {
    fn open(address: SocketAddr, token: &Value) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let mut page = Self(
            tungstenite::client(format!("ws://{address}/socket"), stream)?.0,
            DeltaBase::default(),
        );
        page.ask(&json!({ "type": "hello", "token": token }), |it| it["type"] == "me")?;
        Ok(page)
    }

    fn ask(&mut self, request: &Value, is_answer: impl Fn(&Value) -> bool) -> Result<Value> {
        self.0.send(Message::text(request.to_string()))?;
        loop {
            let reply: Value = match self.0.read()? {
                Message::Text(text) => serde_json::from_str(&text)?,
                Message::Binary(delta) => {
                    serde_json::from_slice(self.1.decode(&delta).ok_or("a damaged delta")?)?
                }
                _ => continue,
            };
            if reply["type"] == "error" || reply["answer"]["type"] == "refused" {
                return Err(reply.to_string().into());
            } else if is_answer(&reply) {
                return Ok(reply);
            }
        }
    }
}

fn club(request: Value) -> Value {
    json!({ "type": "club", "number": 1, "request": request })
}

fn play_a_game(page: &mut Page) -> Result<()> {
    let seats = json!([{ "name": "Ana" }, { "name": "Bot", "player": "level1" }]);
    let setup = json!({ "game": "damas", "seats": seats, "think_ms": 10, "pace": "instant", "access": "private", "rated": true });
    let is_due =
        |it: &Value| it["table"]["legal"][0].is_string() || it["table"]["result"].is_object();
    let mut reply = page.ask(&json!({ "type": "create", "setup": setup }), is_due)?;
    while let Some(mv) = reply["table"]["legal"][0].as_str() {
        reply =
            page.ask(&json!({ "type": "act", "action": { "type": "move", "move": mv } }), is_due)?;
    }
    Ok(())
}

fn copy_it(database: &rusqlite::Connection, Args { games, members }: &Args) -> Result<()> {
    Ok(database.execute_batch(&format!(
        "PRAGMA cache_size = -1000000; BEGIN;
         CREATE TEMP TABLE copies AS WITH RECURSIVE it(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM it WHERE n < {games})
         SELECT n, iif(n % 20 = 0, (SELECT id FROM people), format('%032x', abs(random()) % {members})) AS who FROM it;
         INSERT INTO games SELECT n, hex(randomblob(8)), 0, NULL, 0, 0, started, updated, state, summary FROM games, copies;
         INSERT INTO members SELECT who, n, 0 FROM copies;
         INSERT INTO rating_history SELECT who, 'damas', n, n, n, 1500, 0 FROM copies;
         INSERT OR IGNORE INTO people SELECT who, who, who, 'none', 0, 0, NULL, 0 FROM copies;
         INSERT OR IGNORE INTO ratings SELECT id, 'damas', abs(random()) % 2500, 60, 0.06, unixepoch(), 10, 0, 10, 0, 1 FROM people;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    ))?)
}

fn main() -> Result<()> {
    let (args, data, listener) =
        (Args::parse(), tempfile::tempdir()?, TcpListener::bind("127.0.0.1:0")?);
    let address = listener.local_addr()?;
    let (server, hosts) = (
        Server::open(data.path(), ServerSettings::default(), Admission::default())?,
        HostNames::new(address, None)?,
    );
    std::thread::spawn(move || server.serve(listener, hosts, Vec::new()));

    let is_answer = |it: &Value| it["type"] == "club" || it["type"] == "history";
    let claim = club(json!({ "type": "claim", "name": "Ana", "password": "a long one" }));
    let session =
        Page::open(address, &json!("7".repeat(32)))?.ask(&claim, is_answer)?["answer"]["token"]
            .take();
    play_a_game(&mut Page::open(address, &session)?)?;
    copy_it(&rusqlite::Connection::open(data.path().join(DATABASE))?, &args)?;
    println!("The database has {} MB.", data.path().join(DATABASE).metadata()?.len() / 1_000_000);

    for (name, request) in [
        ("The first page of history", json!({ "type": "history", "skip": 0 })),
        (
            "Its last page",
            json!({ "type": "history", "skip": (args.games / 20).saturating_sub(30) }),
        ),
        ("A profile", club(json!({ "type": "profile", "name": "Ana" }))),
        ("A leaderboard", club(json!({ "type": "leaderboard" }))),
    ] {
        let (mut page, mut times) = (Page::open(address, &session)?, Vec::<Duration>::new());
        for _ in 0..TRIES {
            let asked = Instant::now();
            page.ask(&request, is_answer)?;
            times.push(asked.elapsed());
        }
        times.sort();
        println!("{name}: median {:.1?}, slowest {:.1?}", times[TRIES / 2], times[TRIES - 1]);
    }
    Ok(())
}

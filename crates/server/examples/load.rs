//! A load benchmark. It starts a server of its own on the loopback interface, and stops by itself.
//!
//!     cargo build --release
//!     cargo run --release --example load -- target/release/folkplay --tables 1000

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use clap::Parser;
use folkplay_core::Rng;
use folkplay_server::DeltaBase;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PERIOD: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Parser)]
struct Args {
    /// The folkplay binary
    binary: PathBuf,
    /// Each has two connections, or one with --against, and moves once a second
    #[arg(long, default_value_t = 1000)]
    tables: u32,
    #[arg(long, default_value_t = 30)]
    seconds: u32,
    /// A game for two
    #[arg(long, default_value = "caro")]
    game: String,
    /// Have this player in the second seat. All tables then start in the same instant
    #[arg(long)]
    against: Option<String>,
    /// Instead, play one game to its end with no waits, and count what each page is sent
    #[arg(long)]
    traffic: bool,
}

/// The parts of a reply that matter here.
#[derive(Deserialize)]
struct Reply {
    id: Option<String>,
    table: Option<Snapshot>,
    error: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct Snapshot {
    round: u32,
    moves: Vec<IgnoredAny>,
    legal: Vec<smol_str::SmolStr>,
    result: Option<IgnoredAny>,
}

impl Snapshot {
    fn progress(&self) -> (u32, usize) {
        (self.round, self.moves.len())
    }

    fn wants_a_person(&self) -> bool {
        !self.legal.is_empty() || self.result.is_some()
    }
}

struct Page {
    socket: WebSocketStream<TcpStream>,
    base: DeltaBase,
    /// The bytes of the messages that it has been sent.
    received: usize,
}

impl Page {
    async fn open(address: SocketAddr, rng: &mut Rng) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let (url, config) = (format!("ws://{address}/socket"), WebSocketConfig::default());
        let socket = client_async_with_config(url, stream, Some(config.read_buffer_size(4096)));
        let mut page = Self { socket: socket.await?.0, base: DeltaBase::default(), received: 0 };
        page.send(json!({ "type": "hello", "token": format!("{:032x}", rng.bits()) })).await?;
        Ok(page)
    }

    async fn send(&mut self, request: Value) -> Result<()> {
        Ok(self.socket.send(Message::text(request.to_string())).await?)
    }

    async fn act(&mut self, action: Value) -> Result<()> {
        self.send(json!({ "type": "act", "action": action })).await
    }

    async fn until(&mut self, holds: impl Fn(&Snapshot) -> bool) -> Result<(String, Snapshot)> {
        loop {
            let message =
                timeout(TIMEOUT, self.socket.next()).await?.ok_or("the server hung up")??;
            self.received += message.len();
            let text = match &message {
                Message::Text(text) => text.as_bytes(),
                Message::Binary(delta) => self.base.decode(delta).ok_or("a damaged delta")?,
                _ => continue,
            };
            match serde_json::from_slice(text)? {
                Reply { error: Some(refusal), .. } => return Err(refusal.to_string().into()),
                Reply { id: Some(id), table: Some(table), .. } if holds(&table) => {
                    return Ok((id, table));
                }
                _ => {}
            }
        }
    }
}

/// Everyone's table at a point past `after`, once it is a person's turn or the game is over.
async fn catch_up(pages: &mut [Page], after: Option<(u32, usize)>) -> Result<Vec<Snapshot>> {
    let mut tables = Vec::<Snapshot>::new();
    while !tables.iter().any(Snapshot::wants_a_person)
        || tables.iter().any(|it| it.progress() != tables[0].progress())
    {
        let newest = tables.iter().map(Snapshot::progress).max();
        let is_level = tables.iter().all(|it| Some(it.progress()) == newest);
        for (index, page) in pages.iter_mut().enumerate() {
            if is_level || Some(tables[index].progress()) < newest {
                let table = page.until(|it| Some(it.progress()) > after).await?.1;
                tables.splice(index..tables.len().min(index + 1), [table]);
            }
        }
    }
    Ok(tables)
}

/// The pages at one table, and what each last saw.
type Seated = (Vec<Page>, Vec<Snapshot>);

async fn sit_down(address: SocketAddr, args: &Args, rng: &mut Rng) -> Result<Seated> {
    let mut pages = vec![Page::open(address, rng).await?];
    let rival = args.against.as_ref().map(|player| json!({ "name": "Bot", "player": player }));
    let seats = json!([{ "name": "Ana" }, rival]);
    let setup = json!({ "game": args.game, "seats": seats, "think_ms": 1000, "pace": "instant", "access": "public" });
    pages[0].send(json!({ "type": "create", "setup": setup })).await?;
    if args.against.is_some() {
        let table = pages[0].until(Snapshot::wants_a_person).await?.1;
        return Ok((pages, vec![table]));
    }
    let id = pages[0].until(|_| true).await?.0;
    pages.push(Page::open(address, rng).await?);
    pages[1].send(json!({ "type": "join", "table": id })).await?;
    pages[1].act(json!({ "type": "sit", "seat": 2, "name": "Rui" })).await?;
    let first = pages[0].until(Snapshot::wants_a_person).await?.1;
    let second = pages[1].until(|it| it.progress() == first.progress()).await?.1;
    Ok((pages, vec![first, second]))
}

/// Plays at random. Times each move until every page has it, and has any bot's answer. The pages
/// are given back, so that none hangs up while others still move.
async fn play(
    (mut pages, mut tables): Seated,
    (mut due, end): (Instant, Instant),
    mut rng: Rng,
) -> Result<(Vec<Duration>, Vec<Page>)> {
    let mut waits = Vec::new();
    while due < end {
        sleep_until(due).await;
        let before = tables[0].progress();
        let Some(mover) = tables.iter().position(|it| !it.legal.is_empty()) else {
            for page in &mut pages {
                page.act(json!({ "type": "rematch" })).await?;
            }
            tables = catch_up(&mut pages, Some(before)).await?;
            due = due.max(Instant::now());
            continue;
        };
        let legal = &tables[mover].legal;
        pages[mover].act(json!({ "type": "move", "move": legal[rng.below(legal.len())] })).await?;
        tables = catch_up(&mut pages, Some(before)).await?;
        // From when it was due, so that a stall is not hidden by the moves that it put off.
        waits.push(due.elapsed());
        due = if pages.len() == 1 { (due + PERIOD).max(Instant::now()) } else { due + PERIOD };
    }
    Ok((waits, pages))
}

/// It plays only dots, so that a game of Dots fills its board.
async fn count_traffic((mut pages, mut tables): Seated, mut rng: Rng) -> Result<()> {
    while let Some(mover) = tables.iter().position(|it| !it.legal.is_empty()) {
        let mut legal: Vec<_> = tables[mover].legal.iter().collect();
        legal.retain(|mv| mv.starts_with(char::is_numeric));
        let mv = rng.pick(&legal).copied().unwrap_or(&tables[mover].legal[0]);
        pages[mover].act(json!({ "type": "move", "move": mv })).await?;
        tables = catch_up(&mut pages, Some(tables[0].progress())).await?;
    }
    let received: Vec<_> = pages.iter().map(|page| page.received).collect();
    println!("Plies: {}; bytes to each page: {received:?}", tables[0].moves.len());
    Ok(())
}

async fn fetch_pages(address: SocketAddr, end: Instant) -> Result<Vec<Duration>> {
    let mut waits = Vec::new();
    while Instant::now() < end {
        let (asked, mut stream) = (Instant::now(), TcpStream::connect(address).await?);
        stream.write_all(b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n").await?;
        stream.read_to_end(&mut Vec::new()).await?;
        waits.push(asked.elapsed());
        sleep(PERIOD / 10).await;
    }
    Ok(waits)
}

fn summary(mut waits: Vec<Duration>) -> String {
    waits.sort();
    let at = |percent: usize| {
        waits.get(waits.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    let (count, [median, p99, slowest]) = (waits.len(), [50, 99, 100].map(at));
    format!("{count}; median {median:.1?}, 99th percentile {p99:.1?}, slowest {slowest:.1?}")
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (args, data, mut rng) = (Args::parse(), tempfile::tempdir()?, Rng::new(1));
    folkplay_arena::allow_more_files();
    let mut command = Command::new(&args.binary);
    command.args(["serve", "--no-open", "--json", "--port", "0", "--data"]).arg(data.path());
    let (mut server, mut line) = (Server(command.stdout(Stdio::piped()).spawn()?), String::new());
    BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
    let url = serde_json::from_str::<Value>(&line)?["url"].as_str().ok_or("no URL")?.to_owned();
    let address = url.trim_start_matches("http://").trim_end_matches('/').parse()?;

    if args.traffic {
        return count_traffic(sit_down(address, &args, &mut rng).await?, rng).await;
    }
    let mut seated = Vec::new();
    while seated.len() < args.tables as usize {
        let mut rngs: Vec<_> =
            (seated.len()..args.tables as usize).take(50).map(|_| rng.fork()).collect();
        let batch = rngs.iter_mut().map(|rng| sit_down(address, &args, rng));
        seated.extend(futures_util::future::try_join_all(batch).await?);
    }
    let start = Instant::now() + PERIOD;
    let end = start + PERIOD * args.seconds;
    let gap = if args.against.is_some() { Duration::ZERO } else { PERIOD / args.tables };
    let spawn = |(table, index)| tokio::spawn(play(table, (start + gap * index, end), rng.fork()));
    let games: Vec<_> = seated.into_iter().zip(0..).map(spawn).collect();
    let fetches = fetch_pages(address, end).await?;
    let games = futures_util::future::try_join_all(games).await?;
    let (waits, _pages): (Vec<_>, Vec<_>) = games.into_iter().collect::<Result<_>>()?;
    let waits = waits.concat();

    println!("Moves: {}\nPages fetched meanwhile: {}", summary(waits), summary(fetches));
    // Only Linux tells.
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    for peak in status.lines().filter_map(|line| line.strip_prefix("VmHWM:")) {
        println!("The server's peak memory: {}", peak.trim());
    }
    Ok(())
}

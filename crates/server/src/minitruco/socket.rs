//! A client's socket: lines of a limited length, at a limited rate.

use std::time::Duration;

use folkplay_truco::minitruco::Dialect;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::rate::RateLimiter;

const MAX_LENGTH: usize = 1024;
/// For a client to take what is sent.
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct LineSocket {
    stream: BufReader<TcpStream>,
    ending: &'static str,
    partial: Vec<u8>,
    unsent: String,
    rate: RateLimiter,
}

impl LineSocket {
    pub fn new(stream: TcpStream, dialect: Dialect) -> Self {
        let ending = if dialect == Dialect::Today { "\n" } else { "\r\n" };
        let stream = BufReader::with_capacity(MAX_LENGTH, stream);
        let (partial, unsent) = Default::default();
        Self { stream, ending, partial, unsent, rate: RateLimiter::of_messages() }
    }

    /// The next line; `None` at the end, or after one that is too long. Cancelling this loses nothing.
    pub async fn read(&mut self) -> Option<String> {
        if !self.partial.ends_with(b"\n") {
            let room = (MAX_LENGTH - self.partial.len()) as u64;
            (&mut self.stream).take(room).read_until(b'\n', &mut self.partial).await.ok()?;
        }
        self.partial.ends_with(b"\n").then_some(())?;
        self.rate.wait().await;
        // Old clients write Latin-1.
        let text = String::from_utf8(std::mem::take(&mut self.partial))
            .unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
        Some(text.trim_end_matches(['\r', '\n']).into())
    }

    pub fn say(&mut self, line: impl AsRef<str>) {
        self.unsent.extend([line.as_ref(), self.ending]);
    }

    /// Sends what has been said; `None` if the client has gone or does not read.
    pub async fn flush(&mut self) -> Option<()> {
        let text = std::mem::take(&mut self.unsent);
        timeout(TIMEOUT, self.stream.write_all(text.as_bytes())).await.ok()?.ok()
    }

    pub async fn close_with(&mut self, last: &str) {
        self.say(last);
        self.close().await;
    }

    /// Closing with input unread would reset the connection, and might take the last lines with it.
    pub async fn close(&mut self) {
        self.flush().await;
        let _ = self.stream.shutdown().await;
        let (mut rest, mut nowhere) = ((&mut self.stream).take(1 << 16), tokio::io::sink());
        let _ = timeout(Duration::from_millis(200), tokio::io::copy(&mut rest, &mut nowhere)).await;
    }
}

/// A line's command letter, in upper case, and its arguments.
pub fn split(line: &str) -> Option<(char, Vec<&str>)> {
    let mut words = line.split(' ').filter(|word| !word.is_empty());
    let letter: char = words.next()?.parse().ok()?;
    Some((letter.to_ascii_uppercase(), words.collect()))
}

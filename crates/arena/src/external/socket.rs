//! Talking over TCP to a program that is already running.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use folkplay_text::quote;

use super::lines::{MAX_BYTES_PER_MOVE, POLL_INTERVAL, take_lines};
use crate::{Cause, Conditions, Forfeit};

pub struct Socket<'a> {
    /// What the log calls it.
    pub label: String,
    conditions: &'a Conditions,
    stream: TcpStream,
    /// Its messages as lines.
    unread: Vec<u8>,
}

impl<'a> Socket<'a> {
    /// The address is `HOST:PORT`, or a host with the `usual` port.
    pub fn connect(address: &str, usual: u16, conditions: &'a Conditions) -> Result<Self, Forfeit> {
        let connect = || -> io::Result<TcpStream> {
            let found =
                address.to_socket_addrs().or_else(|_| (address, usual).to_socket_addrs())?;
            let attempts = found.map(|it| TcpStream::connect_timeout(&it, conditions.startup));
            let stream = attempts.reduce(Result::or).unwrap_or(Err(ErrorKind::NotFound.into()))?;
            stream.set_nodelay(true)?;
            stream.set_read_timeout(Some(POLL_INTERVAL))?;
            stream.set_write_timeout(Some(conditions.hang_after))?;
            Ok(stream)
        };
        let failed =
            |it| Cause::Start.because(format!("cannot connect to {}: {it}", quote(address)));
        let stream = connect().map_err(failed)?;
        Ok(Self { label: String::new(), conditions, stream, unread: Vec::new() })
    }

    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.conditions.log.iter().for_each(|log| log.write(&self.label, '>', text));
        self.stream.write_all(text.replace('\n', "\0").as_bytes())
    }

    /// As [`Process::exchange`](super::process::Process::exchange).
    pub fn exchange<T>(
        &mut self,
        text: &str,
        started: Instant,
        time_limit: Duration,
        mut read_reply: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let lost = |error| Cause::Crash.because(format!("the connection was lost: {error}"));
        self.send(text).map_err(lost)?;
        let (mut buffer, mut received) = ([0; 1 << 12], 0);
        loop {
            let heard = take_lines(&mut self.unread, |line| {
                self.conditions.log.iter().for_each(|log| log.write(&self.label, '<', line));
                read_reply(line)
            });
            if let Some(heard) = heard {
                return Ok(heard);
            }
            if received > MAX_BYTES_PER_MOVE {
                return Err(Cause::Flood.because("it sent too much for one move"));
            }
            if started.elapsed() > time_limit || self.conditions.is_stopped() {
                return Err(Cause::Hang.because(format!("no answer came in {time_limit:.0?}")));
            }
            match self.stream.read(&mut buffer) {
                Ok(0) => return Err(Cause::Crash.because("it closed the connection")),
                Ok(read) => {
                    received += read;
                    self.unread.extend(buffer[..read].iter().map(|&it| message_byte_in_a_line(it)));
                }
                Err(error) if is_a_pause(&error) => {}
                Err(error) => return Err(lost(error)),
            }
        }
    }
}

fn is_a_pause(error: &io::Error) -> bool {
    [ErrorKind::WouldBlock, ErrorKind::TimedOut, ErrorKind::Interrupted].contains(&error.kind())
}

/// Turns messages that end in NUL into lines, byte by byte.
pub fn message_byte_in_a_line(byte: u8) -> u8 {
    match byte {
        0 => b'\n',
        b'\r' | b'\n' => b' ',
        _ => byte,
    }
}

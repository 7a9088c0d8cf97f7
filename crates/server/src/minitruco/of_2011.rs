//! The ten fixed rooms of the 2011 dialect.

use std::sync::Arc;
use std::time::Duration;

use folkplay_core::{Error, ErrorKind, Result};
use folkplay_table::SocketAction;
use folkplay_table::messages::{Access, Action};
use folkplay_truco::minitruco::{Dialect, flag, game_of};
use tokio::time::{Instant, sleep};

use super::lobby::{Lobby, ROOMS};
use super::names;
use super::seated::{SeatedClient, next_update};
use super::socket::{LineSocket, split};
use crate::limits::Permit;
use crate::log;
use crate::util::lock;

const GREETING: &str = "> Folkplay. Salas 1 a 5: um contra um. Salas 6 a 10: em duplas.";
/// That of the last server to speak this dialect.
const VERSION: &str = "3.20.07";
const KEEPALIVE: Duration = Duration::from_secs(60);
/// Nothing answers this dialect's keepalive, so a client is taken to be gone after so long a silence.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30 * 60);

struct Client {
    lobby: Arc<Lobby>,
    socket: LineSocket,
    permit: Permit,
    name: Option<String>,
    seated: Option<SeatedClient>,
    room: usize,
    /// The last `I`, unless a match has come since.
    listed: Option<String>,
}

pub async fn serve(lobby: Arc<Lobby>, socket: LineSocket, permit: Permit) {
    let mut client =
        Client { lobby, socket, permit, name: None, seated: None, room: 0, listed: None };
    client.socket.say(GREETING);
    client.run().await;
    if let Some(seated) = client.seated {
        seated.leave(false, &mut client.socket).await;
    }
    client.name.iter().for_each(|name| _ = lock(&client.lobby.names).remove(&name.to_lowercase()));
    client.socket.close().await;
}

impl Client {
    async fn run(&mut self) -> Option<()> {
        let mut heard = Instant::now();
        while heard.elapsed() < IDLE_TIMEOUT {
            self.socket.flush().await?;
            tokio::select! {
                biased;
                Some(_) = next_update(&mut self.seated) => {
                    self.seated.as_ref().filter(|seated| !seated.is_unseated())?;
                    self.follow().await;
                }
                text = self.socket.read() => {
                    // A web page can send a request here, and its body must not pass for commands.
                    self.handle(&text.filter(|it| !it.ends_with(" HTTP/1.1"))?).await;
                    heard = Instant::now();
                }
                () = sleep(KEEPALIVE) => self.socket.say(""),
            }
        }
        None
    }

    async fn handle(&mut self, text: &str) {
        let Some((letter, arguments)) = split(text) else { return };
        match (letter, arguments.as_slice(), &self.seated) {
            ('W', ..) => self.socket.say(format!("W {VERSION}")),
            ('N', words, None) => {
                let reply = self.rename(words.first().unwrap_or(&"")).await;
                self.socket.say(reply);
            }
            ('N' | 'E', _, Some(_)) => self.socket.say(format!("X JE {}", self.room)),
            ('L', ..) => self.socket.say(format!("L {}", self.head_counts().join("|"))),
            ('E', words, None) => self.enter(words.first().and_then(|it| it.parse().ok())).await,
            ('S' | 'Q' | 'I', _, None) => self.socket.say("X FS"),
            ('I', _, Some(seated)) => self.socket.say(room_line(self.room, seated)),
            ('S', _, Some(_)) => {
                if let Some(seated) = self.seated.take() {
                    seated.leave(true, &mut self.socket).await;
                }
                self.socket.say("S");
            }
            ('Q', _, Some(seated)) if seated.is_waiting() || !seated.has_page_company() => {
                _ = seated.send(SocketAction::Ready(names::bots())).await
            }
            ('Q', _, Some(seated)) => _ = seated.act(Action::Rematch).await,
            ('J' | 'T' | 'D' | 'C' | 'H', _, Some(seated)) => {
                seated.play(letter, &arguments, &mut self.socket).await
            }
            ('J' | 'T' | 'D' | 'C' | 'H', _, None) => {}
            _ => self.socket.say("X CI"),
        }
    }

    /// Any second word is a password, which is not used.
    async fn rename(&mut self, typed: &str) -> String {
        let is_fit = (3..=50).contains(&typed.chars().count());
        let Some(name) = names::clean(typed).filter(|_| is_fit) else { return "X NI".into() };
        if self.lobby.is_claimed(&name).await {
            return "X NE".into();
        }
        let (mut taken, own) =
            (lock(&self.lobby.names), self.name.as_ref().map(|it| it.to_lowercase()));
        if own != Some(name.to_lowercase()) {
            if !taken.insert(name.to_lowercase()) {
                return "X NE".into();
            }
            own.into_iter().for_each(|own| _ = taken.remove(&own));
        }
        format!("N {}", self.name.insert(name))
    }

    fn head_counts(&self) -> Vec<String> {
        let (ids, listings) = (lock(&self.lobby.numbered).clone(), self.lobby.rooms.listings());
        let count = |id: &String| {
            let listing = listings.iter().find(|listing| listing.id == *id);
            listing.map_or(0, |it| it.names.iter().flatten().count()).to_string()
        };
        ids.iter().map(count).collect()
    }

    async fn enter(&mut self, room: Option<usize>) {
        let Some(name) = &self.name else { return self.socket.say("X NO") };
        let Some(room) = room.filter(|it| (1..=ROOMS).contains(it)) else {
            return self.socket.say("X SI");
        };
        match self.find_seat(room, name).await.inspect_err(|_| log::refused("no-seat", None)) {
            Ok(seated) => {
                self.socket.say(format!("E {room}"));
                self.socket.say(self.listed.insert(room_line(room, &seated)));
                (self.seated, self.room) = (Some(seated), room);
                self.follow().await;
            }
            Err(error) if error.kind() == ErrorKind::Unavailable => self.socket.say("X SI"),
            Err(_) => self.socket.say("X CH"),
        }
    }

    async fn find_seat(&self, room: usize, name: &str) -> Result<SeatedClient> {
        self.permit.take_costly()?;
        let (lobby, seats) = (&self.lobby, if room <= ROOMS / 2 { 2 } else { 4 });
        let _guard = lobby.seating_lock.lock().await;
        let id = lock(&lobby.numbered)[room - 1].clone();
        if let Some(table) = lobby.rooms.find(&id).await?.filter(|table| table.listing().is_some())
        {
            return lobby.join(&table, seats, name, Dialect::Of2011).await;
        }
        let game = game_of("P", seats).ok_or_else(|| Error::illegal("there is no such mode"))?;
        let seated = lobby.open_table(game, seats, Access::Public, name, Dialect::Of2011).await?;
        lock(&lobby.numbered)[room - 1].clone_from(&seated.room().address.id);
        Ok(seated)
    }

    async fn follow(&mut self) {
        let Some(seated) = &mut self.seated else { return };
        seated.narrate(&mut self.socket);
        let line = seated.is_waiting().then(|| room_line(self.room, seated));
        line.iter().filter(|_| line != self.listed).for_each(|line| self.socket.say(line));
        self.listed = line;
        // After a match the bots get up, and the room is open again.
        let is_manager = seated.seat() == seated.manager();
        if seated.table().result.is_some() && is_manager && !seated.has_page_company() {
            let _ = seated.send(SocketAction::Reopen).await;
        }
        // The only client that was not ready may have left.
        if seated.is_waiting() && seated.table().seats.iter().all(|it| it.ready != Some(false)) {
            let _ = seated.send(SocketAction::Ready(names::bots())).await;
        }
    }
}

/// Bots and empty seats count as ready. The last two flags say that the rules are the usual ones.
fn room_line(room: usize, seated: &SeatedClient) -> String {
    let seats = &seated.table().seats;
    let name = |name: &str| if name.is_empty() { String::new() } else { names::listed(name) };
    let names: Vec<_> = seats.iter().map(|seat| name(&seat.name)).collect();
    let ready: String = seats.iter().map(|seat| flag(seat.ready != Some(false))).collect();
    format!("I {room} {} {ready} {} FF", names.join("|"), seated.manager())
}

//! The ten fixed rooms of the 2011 dialect.

use std::sync::Arc;
use std::time::Duration;

use folkplay_core::{Error, ErrorKind, Result};
use folkplay_table::Order;
use folkplay_table::messages::{Access, Action};
use folkplay_truco::minitruco::{Dialect, flag, game_of};
use tokio::time::{Instant, sleep};

use super::guest::{Guest, news};
use super::hall::{Hall, ROOMS};
use super::line::{Line, split};
use super::names;
use crate::gate::Pass;
use crate::util::lock;

const GREETING: &str = "> Folkplay. Salas 1 a 5: um contra um. Salas 6 a 10: em duplas.";
/// That of the last server to speak this dialect.
const VERSION: &str = "3.20.07";
const KEEPALIVE: Duration = Duration::from_secs(60);
/// Nothing answers this dialect's keepalive, so a client is taken to be gone after so long a silence.
const LONGEST_SILENCE: Duration = Duration::from_secs(30 * 60);

struct Client {
    hall: Arc<Hall>,
    line: Line,
    pass: Pass,
    name: Option<String>,
    guest: Option<Guest>,
    room: usize,
    /// The last `I`, unless a match has come since.
    listed: Option<String>,
}

pub async fn attend(hall: Arc<Hall>, line: Line, pass: Pass) {
    let mut client = Client { hall, line, pass, name: None, guest: None, room: 0, listed: None };
    client.line.say(GREETING);
    client.converse().await;
    if let Some(guest) = client.guest {
        guest.leave(false, &mut client.line).await;
    }
    client.name.iter().for_each(|name| _ = lock(&client.hall.names).remove(&name.to_lowercase()));
    client.line.close().await;
}

impl Client {
    async fn converse(&mut self) -> Option<()> {
        let mut heard = Instant::now();
        while heard.elapsed() < LONGEST_SILENCE {
            self.line.flush().await?;
            tokio::select! {
                biased;
                Some(_) = news(&mut self.guest) => {
                    self.guest.as_ref().filter(|guest| !guest.is_unseated())?;
                    self.follow().await;
                }
                text = self.line.read() => {
                    // A web page can send a request here, and its body must not pass for commands.
                    self.hear(&text.filter(|it| !it.ends_with(" HTTP/1.1"))?).await;
                    heard = Instant::now();
                }
                () = sleep(KEEPALIVE) => self.line.say(""),
            }
        }
        None
    }

    async fn hear(&mut self, text: &str) {
        let Some((letter, arguments)) = split(text) else { return };
        match (letter, arguments.as_slice(), &self.guest) {
            ('W', ..) => self.line.say(format!("W {VERSION}")),
            ('N', words, None) => {
                let reply = self.rename(words.first().unwrap_or(&""));
                self.line.say(reply);
            }
            ('N' | 'E', _, Some(_)) => self.line.say(format!("X JE {}", self.room)),
            ('L', ..) => {
                let counts = self.head_counts();
                self.line.say(format!("L {}", counts.join("|")));
            }
            ('E', words, None) => self.enter(words.first().and_then(|it| it.parse().ok())).await,
            ('S' | 'Q' | 'I', _, None) => self.line.say("X FS"),
            ('I', _, Some(guest)) => self.line.say(room_line(self.room, guest)),
            ('S', _, Some(_)) => {
                if let Some(guest) = self.guest.take() {
                    guest.leave(true, &mut self.line).await;
                }
                self.line.say("S");
            }
            ('Q', _, Some(guest)) if guest.is_waiting() || !guest.has_page_company() => {
                _ = guest.order(Order::Ready(names::bots())).await
            }
            ('Q', _, Some(guest)) => _ = guest.act(Action::Rematch).await,
            ('J' | 'T' | 'D' | 'C' | 'H', _, Some(guest)) => {
                guest.play(letter, &arguments, &mut self.line).await
            }
            ('J' | 'T' | 'D' | 'C' | 'H', _, None) => {}
            _ => self.line.say("X CI"),
        }
    }

    /// Any second word is a password, and there are no accounts.
    fn rename(&mut self, typed: &str) -> String {
        let is_fit = (3..=50).contains(&typed.chars().count());
        let Some(name) = names::clean(typed).filter(|_| is_fit) else { return "X NI".into() };
        let (mut taken, own) =
            (lock(&self.hall.names), self.name.as_ref().map(|it| it.to_lowercase()));
        if own != Some(name.to_lowercase()) {
            if !taken.insert(name.to_lowercase()) {
                return "X NE".into();
            }
            own.into_iter().for_each(|own| _ = taken.remove(&own));
        }
        format!("N {}", self.name.insert(name))
    }

    fn head_counts(&self) -> Vec<String> {
        let (ids, listings) = (lock(&self.hall.numbered).clone(), self.hall.rooms.listings());
        let count = |id: &String| {
            let listing = listings.iter().find(|listing| listing.id == *id);
            listing.map_or(0, |it| it.names.iter().flatten().count()).to_string()
        };
        ids.iter().map(count).collect()
    }

    async fn enter(&mut self, room: Option<usize>) {
        let Some(name) = &self.name else { return self.line.say("X NO") };
        let Some(room) = room.filter(|it| (1..=ROOMS).contains(it)) else {
            return self.line.say("X SI");
        };
        match self.find_seat(room, name).await {
            Ok(guest) => {
                self.line.say(format!("E {room}"));
                self.line.say(self.listed.insert(room_line(room, &guest)));
                (self.guest, self.room) = (Some(guest), room);
                self.follow().await;
            }
            Err(error) if error.kind() == ErrorKind::Unavailable => self.line.say("X SI"),
            Err(_) => self.line.say("X CH"),
        }
    }

    async fn find_seat(&self, room: usize, name: &str) -> Result<Guest> {
        self.pass.take_errand()?;
        let (hall, seats) = (&self.hall, if room <= ROOMS / 2 { 2 } else { 4 });
        let _turn = hall.door.lock().await;
        let id = lock(&hall.numbered)[room - 1].clone();
        if let Some(table) = hall.rooms.find(&id).await?.filter(|table| table.listing().is_some()) {
            return hall.join(&table, seats, name, Dialect::Of2011).await;
        }
        let game = game_of("P", seats).ok_or_else(|| Error::illegal("there is no such mode"))?;
        let guest = hall.lay(game, seats, Access::Public, name, Dialect::Of2011).await?;
        lock(&hall.numbered)[room - 1].clone_from(&guest.room().sign.id);
        Ok(guest)
    }

    async fn follow(&mut self) {
        let Some(guest) = &mut self.guest else { return };
        guest.narrate(&mut self.line);
        let line = guest.is_waiting().then(|| room_line(self.room, guest));
        line.iter().filter(|_| line != self.listed).for_each(|line| self.line.say(line));
        self.listed = line;
        // After a match the bots get up, and the room is open again.
        if guest.table().result.is_some()
            && guest.seat() == guest.manager()
            && !guest.has_page_company()
        {
            let _ = guest.order(Order::Recall).await;
        }
        // The only client that was not ready may have left.
        if guest.is_waiting() && guest.table().seats.iter().all(|it| it.ready != Some(false)) {
            let _ = guest.order(Order::Ready(names::bots())).await;
        }
    }
}

/// Bots and empty seats count as ready. The last two flags say that the rules are the usual ones.
fn room_line(room: usize, guest: &Guest) -> String {
    let seats = &guest.table().seats;
    let name = |name: &str| if name.is_empty() { String::new() } else { names::listed(name) };
    let names: Vec<_> = seats.iter().map(|seat| name(&seat.name)).collect();
    let ready: String = seats.iter().map(|seat| flag(seat.ready != Some(false))).collect();
    format!("I {room} {} {ready} {} FF", names.join("|"), guest.manager())
}

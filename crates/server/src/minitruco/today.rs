//! The rooms of today's dialect, which the Android app speaks.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use folkplay_core::{Error, ErrorKind, Result};
use folkplay_table::SocketAction;
use folkplay_table::messages::{Access, Action, Snapshot};
use folkplay_truco::minitruco::{Dialect, game_of};
use tokio::time::{Instant, interval_at, sleep, sleep_until};

use super::lobby::{Lobby, mode_of};
use super::names;
use super::seated::{SeatedClient, is_person, next_update};
use super::socket::{LineSocket, split};
use crate::limits::Permit;
use crate::log;
use crate::room::Update;

const SEATS: usize = 4;
const OLDEST_BUILD: u32 = 30_001;
const FIRST_KEEPALIVE: Duration = Duration::from_secs(2);
const KEEPALIVE: Duration = Duration::from_secs(10);
/// How long a room lists its empty seats as such. The app will not start a match with those, so
/// then they are listed under the names of the bots that would take them.
const WAIT_FOR_PEOPLE: Duration = Duration::from_secs(10);
/// The app starts a match only from the first seat. In a public room, it waits for a page there only
/// this much longer.
const WAIT_FOR_A_PAGE: Duration = Duration::from_secs(20);
/// Lets the others see that a match was called off, before their table screen is closed.
const TIME_TO_READ: Duration = Duration::from_secs(2);
const METHODS: [&str; 9] =
    ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS", "PATCH", "TRACE", "CONNECT"];

struct Client {
    lobby: Arc<Lobby>,
    socket: LineSocket,
    permit: Permit,
    name: String,
    seated: Option<SeatedClient>,
    /// The last `I`, unless a match has come since.
    listed: Option<String>,
    bots_named_at: Option<Instant>,
    /// The keepalive that has yet to come back.
    ping: Option<String>,
}

pub async fn serve(lobby: Arc<Lobby>, socket: LineSocket, permit: Permit) {
    let _counted = Arc::clone(&lobby.online);
    let name = names::anonymous();
    let (seated, listed, bots_named_at, ping) = Default::default();
    let mut client = Client { lobby, socket, permit, name, seated, listed, bots_named_at, ping };
    client.run().await;
    let Client { mut socket, seated, .. } = client;
    if let Some(seated) = seated {
        let aborts = seated.is_playing() && !seated.is_public() && !seated.has_page_company();
        if aborts && seated.send(SocketAction::Reopen).await.is_ok() {
            sleep(TIME_TO_READ).await;
        }
        seated.leave(false, &mut socket).await;
    }
    socket.close().await;
}

impl Client {
    async fn run(&mut self) -> Option<()> {
        let mut keepalives = interval_at(Instant::now() + FIRST_KEEPALIVE, KEEPALIVE);
        loop {
            self.socket.flush().await?;
            let naming = self.bots_named_at.filter(|&time| time > Instant::now());
            let is_kept_waiting = |it: &SeatedClient| it.is_public() && it.is_managed_from_a_page();
            let starting =
                self.bots_named_at.filter(|_| self.seated.as_ref().is_some_and(is_kept_waiting));
            tokio::select! {
                biased;
                Some(before) = next_update(&mut self.seated) => {
                    self.seated.as_ref().filter(|seated| !seated.is_unseated())?;
                    self.follow(Some(&before));
                }
                _ = keepalives.tick() => {
                    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
                    self.ping.replace(now.to_string()).is_none().then_some(())?;
                    self.socket.say(format!("K {now}"));
                }
                () = sleep_until(naming.unwrap_or_else(Instant::now)), if naming.is_some() => self.list_room(),
                () = sleep_until(starting.unwrap_or_else(Instant::now) + WAIT_FOR_A_PAGE), if starting.is_some() => {
                    self.bots_named_at = Some(Instant::now());
                    _ = self.seated.as_ref()?.act(Action::Start { bots: names::bots() }).await;
                }
                text = self.socket.read() => self.handle(&text?).await.continue_value()?,
            }
        }
    }

    async fn handle(&mut self, text: &str) -> ControlFlow<()> {
        if let Some((method, target)) = text.split_once(' ').filter(|(it, _)| METHODS.contains(it))
        {
            self.socket.say(self.http(method, target));
            return Break(());
        }
        let Some((letter, arguments)) = split(text) else { return Continue(()) };
        // What a table refuses gets silence, and what it cannot store gets a toast with the update.
        match (letter, arguments.as_slice(), &self.seated) {
            ('B', [build], _)
                if build.len() == 5 && build.parse().is_ok_and(|it: u32| it < OLDEST_BUILD) =>
            {
                self.socket.say("! T Esta versão do jogo é antiga. Atualize para jogar aqui.");
                return Break(());
            }
            ('K', [number], _) if self.ping.as_deref() == Some(number) => self.ping = None,
            ('N', words, None) => {
                self.name = match names::clean(&words.join(" ")) {
                    Some(name) if !self.lobby.is_claimed(&name).await => name,
                    _ => names::anonymous(),
                };
                self.socket.say(format!("N {}", self.name));
            }
            ('E', place, _) => self.enter(place).await,
            ('S' | 'Q', _, None) => self.socket.say("X FS"),
            ('S', _, Some(_)) => self.leave().await,
            ('Q', _, Some(seated)) if seated.seat() == seated.manager() && !seated.is_playing() => {
                let start = Action::Start { bots: names::bots() };
                _ = seated.act(if seated.is_waiting() { start } else { Action::Rematch }).await;
            }
            ('R', [way @ ("T" | "I")], Some(seated))
                if seated.seat() == seated.manager() && !seated.is_playing() =>
            {
                if !seated.is_waiting() {
                    _ = seated.send(SocketAction::Reopen).await;
                }
                let order = if *way == "T" { [0, 2, 3, 1] } else { [0, 3, 2, 1] };
                _ = seated.send(SocketAction::Arrange(order)).await;
            }
            ('A', _, Some(seated))
                if seated.is_playing() && (seated.is_public() || seated.has_page_company()) =>
            {
                return Break(());
            }
            // People at pages may still be reading the result.
            ('A', _, Some(seated)) if !seated.is_waiting() && seated.has_page_company() => {
                self.room_line().into_iter().for_each(|line| self.socket.say(line));
            }
            ('A', _, Some(seated)) => _ = seated.send(SocketAction::Reopen).await,
            ('J' | 'T' | 'D' | 'C' | 'H', _, Some(seated)) => {
                seated.play(letter, &arguments, &mut self.socket).await
            }
            ('B' | 'N' | 'Q' | 'R' | 'A' | 'J' | 'T' | 'D' | 'C' | 'H', ..) => {}
            _ => self.socket.say("X CI"),
        }
        Continue(())
    }

    fn http(&self, method: &str, target: &str) -> String {
        let head =
            |status| format!("HTTP/1.1 {status}\nContent-Type: text/plain\nConnection: close\n");
        let waiting = self.lobby.waiting();
        let is_waited_for = |&letter: &char| waiting.iter().any(|it| it.0.starts_with(letter));
        let modes: String = "MPVL".chars().filter(is_waited_for).collect();
        // Neither the lobby's own count nor this connection's is another client.
        let others = Arc::strong_count(&self.lobby.online) - 2;
        match (method, target.split([' ', '?']).next()) {
            ("GET", Some("/status")) => {
                format!("{}\nOK\nONLINE {others}\nAGUARDANDO {modes}", head("200 OK"))
            }
            ("HEAD", Some("/status")) => head("200 OK"),
            _ => head("404 Not Found"),
        }
    }

    async fn leave(&mut self) {
        if let Some(seated) = self.seated.take() {
            seated.leave(true, &mut self.socket).await;
            (self.listed, self.bots_named_at) = (None, None);
            self.socket.say("S");
        }
    }

    async fn enter(&mut self, place: &[&str]) {
        let is_valid = match place {
            ["PUB" | "NPU" | "PRI", mode] => game_of(mode, SEATS).is_some(),
            [code] => code.starts_with("PRI-"),
            _ => false,
        };
        if !is_valid {
            return;
        }
        self.leave().await;
        match self.find_seat(place).await {
            Ok(seated) => {
                self.seated = Some(seated);
                self.list_room();
                self.follow(None);
            }
            Err(error) => {
                log::refused("no-seat", None);
                if error.kind() == ErrorKind::Unavailable {
                    self.socket.say(format!("! T {error}"));
                }
                self.socket.say("X SI");
            }
        }
    }

    async fn find_seat(&self, place: &[&str]) -> Result<SeatedClient> {
        self.permit.take_costly()?;
        let (lobby, name, unknown) =
            (&self.lobby, &self.name, || Error::illegal("there is no such room"));
        let &[access, mode] = place else {
            let room =
                lobby.rooms.find_by_code(&place[0]["PRI-".len()..]).await?.ok_or_else(unknown)?;
            return lobby.join(&room, SEATS, name, Dialect::Today).await;
        };
        let _guard = lobby.seating_lock.lock().await;
        for (_, listing) in lobby.waiting().iter().filter(|it| access == "PUB" && it.0 == mode) {
            if let Some(room) = lobby.rooms.find(&listing.id).await?
                && let Ok(seated) = lobby.join(&room, SEATS, name, Dialect::Today).await
            {
                return Ok(seated);
            }
        }
        let access = if access == "PRI" { Access::Private } else { Access::Public };
        let game = game_of(mode, SEATS).ok_or_else(unknown)?;
        lobby.open_table(game, SEATS, access, name, Dialect::Today).await
    }

    /// Tells of what has changed since the update `before`.
    fn follow(&mut self, before: Option<&Update>) {
        let people = |table: &Snapshot| table.seats.iter().filter(|it| is_person(it)).count();
        // The last person to sit down may have started the match.
        let tables = before.zip(self.seated.as_ref());
        if tables.is_some_and(|(before, now)| people(now.table()) > people(&before.table)) {
            self.list_room();
        }
        let Some(seated) = &mut self.seated else { return };
        let (is_aborted, now) = (seated.narrate(&mut self.socket), Arc::clone(seated.latest()));
        let (is_waiting, is_playing) = (seated.is_waiting(), seated.is_playing());
        if !is_waiting {
            (self.listed, self.bots_named_at) = (None, None);
        } else if is_aborted {
            self.listed = self.room_line();
        } else {
            self.listed.take_if(|_| now.reopened_by.is_some());
            self.list_room();
        }
        for toast in before.map(|before| toasts(before, &now, is_playing)).unwrap_or_default() {
            self.socket.say(format!("! T {toast}"));
        }
    }

    /// Sends `I`, if it would say anything new.
    fn list_room(&mut self) {
        self.bots_named_at.get_or_insert_with(|| Instant::now() + WAIT_FOR_PEOPLE);
        if let Some(line) = self.room_line().filter(|line| Some(line) != self.listed.as_ref()) {
            self.socket.say(&line);
            self.listed = Some(line);
        }
    }

    fn room_line(&self) -> Option<String> {
        let seated = self.seated.as_ref()?;
        let are_bots_named = self.bots_named_at.is_some_and(|time| time <= Instant::now());
        let seats = seated.table().seats.iter().zip(names::bots());
        let names = seats.map(|(seat, bot)| match seat.name.as_str() {
            "" if are_bots_named => names::listed(&bot.name),
            "" => names::NOBODY.into(),
            name => names::listed(name),
        });
        let room = match seated.room().address.code {
            Some(code) if !seated.is_public() => format!("PRI-{code}"),
            _ => "PUB".into(),
        };
        let (names, mode) = (names.collect::<Vec<_>>().join("|"), mode_of(&seated.table().game)?);
        Some(format!("I {names} {mode} {} {room}", seated.seat()))
    }
}

/// In a waiting room any line would stop the app's countdown, so only trouble is told there.
fn toasts(before: &Update, now: &Update, is_playing: bool) -> Vec<String> {
    let trouble = now.trouble.as_ref().filter(|_| now.trouble != before.trouble);
    let mut toasts = Vec::from_iter(trouble.map(ToString::to_string));
    let (Some(old), Some(new)) = (&before.table.room, &now.table.room) else { return toasts };
    if is_playing && !old.waiting {
        let seats = before.table.seats.iter().zip(&now.table.seats);
        let gone = seats.filter(|(old, new)| old.player.is_none() && new.player.is_some());
        toasts.extend(
            gone.map(|(old, _)| format!("{} saiu, e um robô joga em seu lugar.", old.name)),
        );
        let heard = old.chat.last().map_or(0, |said| said.number);
        let unheard = new.chat.iter().filter(|said| said.number > heard);
        toasts.extend(unheard.map(|said| format!("{}: {}", said.name, said.text)));
    }
    toasts
}

//! A client's place at a table, and its match. It gets the same snapshots as a page in that seat.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use folkplay_core::{Error, ErrorKind, Result, Seat};
use folkplay_table::messages::{Action, SeatState, Snapshot};
use folkplay_table::{Event, SocketAction, Token};
use folkplay_truco::minitruco::{Dialect, Narrator};
use tokio::time::sleep;

use super::socket::LineSocket;
use crate::log;
use crate::room::{Room, Subscription, Update, stopped};

/// These clients are told every step, and a few updates may come at once.
const BACKLOG: usize = 32;
const TRIES_TO_LEAVE: usize = 720;
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(5);

pub struct SeatedClient {
    subscription: Subscription,
    token: Token,
    dialect: Dialect,
    latest: Arc<Update>,
    narration: Option<Narration>,
}

/// How much of a match the client has heard.
struct Narration {
    round: u32,
    narrator: Narrator,
    is_over: bool,
}

impl SeatedClient {
    pub async fn arrive(room: &Arc<Room>, token: Token, dialect: Dialect) -> Result<Self> {
        let mut subscription = room.subscribe(token, BACKLOG);
        let latest = subscription.next().await.ok_or_else(stopped)?;
        Ok(Self { subscription, token, dialect, latest, narration: None })
    }

    pub async fn sit(&mut self, name: &str) -> Result<()> {
        self.send(SocketAction::Sit(name.into())).await?;
        while self.table().viewer.is_none() && self.next().await.is_some() {}
        Ok(())
    }

    pub fn room(&self) -> &Room {
        &self.subscription.room
    }

    pub fn latest(&self) -> &Arc<Update> {
        &self.latest
    }

    pub fn table(&self) -> &Snapshot {
        &self.latest.table
    }

    pub fn seat(&self) -> u8 {
        self.table().viewer.unwrap_or(1)
    }

    /// The first seat that a person has.
    pub fn manager(&self) -> u8 {
        let first = self.table().seats.iter().position(is_person);
        first.map_or(1, |index| index as u8 + 1)
    }

    pub fn is_managed_from_a_page(&self) -> bool {
        self.table().seats[usize::from(self.manager()) - 1].ready.is_none()
    }

    pub fn is_waiting(&self) -> bool {
        self.table().room.as_ref().is_some_and(|room| room.waiting)
    }

    pub fn is_public(&self) -> bool {
        self.table().room.as_ref().is_some_and(|room| room.public)
    }

    pub fn is_playing(&self) -> bool {
        !self.is_waiting() && self.table().result.is_none()
    }

    /// Whether someone at a page has a seat. Their game is not these clients' to call off.
    pub fn has_page_company(&self) -> bool {
        self.table().seats.iter().any(|it| is_person(it) && it.ready.is_none())
    }

    /// Whether the table has taken its seat away: the host freed it, or it never moved.
    pub fn is_unseated(&self) -> bool {
        self.table().viewer.is_none()
    }

    pub fn has_updates(&self) -> bool {
        self.subscription.has_updates()
    }

    /// Waits for a change, and gives the update that it replaces.
    pub async fn next(&mut self) -> Option<Arc<Update>> {
        let update = self.subscription.next().await?;
        Some(std::mem::replace(&mut self.latest, update))
    }

    pub async fn send(&self, action: SocketAction) -> Result<()> {
        self.submit(Event::Socket(self.token, action)).await
    }

    pub async fn act(&self, action: Action) -> Result<()> {
        self.submit(Event::Act(self.token, action)).await
    }

    async fn submit(&self, event: Event) -> Result<()> {
        let log = |it: &Error| log::refused(it.message().code(), Some(&self.room().address.id));
        self.room().send(event).await.inspect_err(log)
    }

    /// Brings the client up to date with the match. Says whether one has been called off.
    pub fn narrate(&mut self, socket: &mut LineSocket) -> bool {
        let (is_waiting, update) = (self.is_waiting(), Arc::clone(&self.latest));
        let table = &update.table;
        let ended = self.narration.take_if(|it| it.round != table.round);
        let aborted = ended.filter(|it| !it.is_over).inspect(|it| {
            let seat = update.reopened_by.map_or(0, Seat::number);
            socket.say(it.narrator.spoken(format!("A {seat}")));
        });
        if !is_waiting && self.narration.is_none() {
            self.narration = self.begin();
            socket.say(format!("P {}", self.seat()));
        }
        if let Some(Narration { narrator, is_over: is_over @ false, .. }) = &mut self.narration {
            for ply in table.moves.iter().skip(narrator.plies()) {
                narrator.tell(&ply.mv).into_iter().flatten().for_each(|text| socket.say(text));
            }
            if let Some(team) = table.result.as_ref().and_then(|result| result.winner) {
                socket.say(narrator.spoken(format!("G {team}")));
                *is_over = true;
            }
        }
        aborted.is_some()
    }

    fn begin(&self) -> Option<Narration> {
        let (table, mut salt) = (self.table(), DefaultHasher::new());
        (&self.room().address.id, table.round).hash(&mut salt);
        let seat = Seat::from_index(usize::from(self.seat()) - 1);
        let narrator = Narrator::new(self.dialect, &table.game.parse().ok()?, seat, salt.finish());
        Some(Narration { round: table.round, narrator: narrator.ok()?, is_over: false })
    }

    /// Makes the move that a command stands for. One that may not be made gets silence, unless that
    /// would leave the client waiting for ever: then it is told again that it is on turn.
    pub async fn play(&self, letter: char, arguments: &[&str], socket: &mut LineSocket) {
        let Some(told) = self.narration.as_ref().filter(|it| !it.is_over) else {
            return;
        };
        let is_stuck = match told.narrator.read(letter, arguments) {
            // A partner's answer that has just come in does not make this one stale.
            Some(mv) => {
                let played = self.act(Action::Move { mv, plies: None }).await;
                played.is_err_and(|error| error.kind() == ErrorKind::Unavailable)
            }
            None => letter == 'T',
        };
        told.narrator.own_turn().filter(|_| is_stuck).into_iter().for_each(|it| socket.say(it));
    }

    /// Goes for good. If `aborts`, a match among these clients alone is called off first.
    pub async fn leave(mut self, aborts: bool, socket: &mut LineSocket) {
        let aborts = aborts && self.is_playing() && !self.has_page_company();
        if aborts && self.send(SocketAction::Reopen).await.is_ok() {
            while self.has_updates() && self.next().await.is_some() {
                self.narrate(socket);
            }
        }
        let is_unstored = |error: Error| error.kind() == ErrorKind::Unavailable;
        if self.send(SocketAction::Quit).await.is_err_and(is_unstored) {
            // Nobody else can free this seat.
            tokio::spawn(async move {
                for _ in 0..TRIES_TO_LEAVE {
                    sleep(TIME_BETWEEN_TRIES).await;
                    if !self.send(SocketAction::Quit).await.is_err_and(is_unstored) {
                        return;
                    }
                }
            });
        }
    }
}

pub fn is_person(seat: &SeatState) -> bool {
    !seat.name.is_empty() && seat.player.is_none()
}

/// The next change at a client's table, if it has one.
pub async fn next_update(seated: &mut Option<SeatedClient>) -> Option<Arc<Update>> {
    seated.as_mut()?.next().await
}

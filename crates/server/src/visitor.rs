//! What one page asks for, and what it follows.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{self, Action, Query, Reply, Request};
use folkplay_table::{Event, Token};
use tokio::sync::watch;

use crate::chance;
use crate::desk::Desk;
use crate::gate::{Pass, Rate};
use crate::parts::Parts;
use crate::room::{Room, Visit};
use crate::rooms::Rooms;

/// A slow page skips to the latest snapshot, so it holds nothing up.
const BACKLOG: usize = 1;

pub struct Visitor {
    rooms: Arc<Rooms>,
    pass: Pass,
    chat: Rate,
    token: Option<Token>,
    place: Place,
    desk: Desk,
    parts: Parts,
}

enum Place {
    Nowhere,
    Lobby(watch::Receiver<Utf8Bytes>),
    Table(Visit),
}

impl Visitor {
    pub fn new(rooms: Arc<Rooms>, pass: Pass) -> Self {
        let (chat, desk, parts) = (Rate::of_chat(), Desk::new(), Parts::default());
        Self { rooms, pass, chat, token: None, place: Place::Nowhere, desk, parts }
    }

    /// The next change in what it follows.
    pub async fn news(&mut self) -> Utf8Bytes {
        let news = match &mut self.place {
            Place::Nowhere => self.desk.next().await,
            Place::Lobby(lobby) => lobby.changed().await.ok().map(|()| lobby.borrow().clone()),
            Place::Table(visit) => visit.next().await.map(|update| update.text()),
        };
        match news {
            Some(news) => news,
            None => std::future::pending().await,
        }
    }

    pub async fn hear(&mut self, text: &str) -> Option<Reply> {
        let reply = match self.read(text) {
            Ok(Some(request)) => self.obey(request).await,
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        };
        reply.unwrap_or_else(|error| Some(Reply::Error { error: (&error).into() }))
    }

    /// A request, once all of it has come.
    fn read(&mut self, text: &str) -> Result<Option<Request>> {
        let parse = |text: &str| messages::parse(text.as_bytes());
        match parse(text)? {
            Request::Part { text, is_last } => {
                self.parts.add(&text, is_last)?.as_deref().map(parse).transpose()
            }
            request => Ok(Some(request)),
        }
    }

    pub fn tidy(&mut self) {
        self.parts.drop_if_stale();
    }

    async fn obey(&mut self, request: Request) -> Result<Option<Reply>> {
        if let Request::Hello { token } = request {
            self.token.get_or_insert(token);
        }
        let who = self.token.ok_or_else(|| {
            Error::usage(message!("hello-first", "say hello first; reload the page"))
        })?;
        let is_errand = !matches!(
            request,
            Request::Hello { .. }
                | Request::Act { .. }
                | Request::Away { .. }
                | Request::Join { .. }
                | Request::Ask { query: Query::Look { .. }, .. }
        );
        if is_errand {
            self.pass.take_errand()?;
        }
        let (rooms, house) = (Arc::clone(&self.rooms), Arc::clone(&self.rooms.house));
        if matches!(request, Request::Away { .. }) {
            self.desk = Desk::new();
        }
        match request {
            Request::Hello { .. } | Request::Part { .. } => {}
            Request::Ask { number, query } => {
                self.place = Place::Nowhere;
                self.desk.ask(number, query, Arc::clone(&rooms.thinkers));
            }
            Request::Create { setup } => {
                let lay = move || setup.open(who, house, chance::fresh());
                self.visit(&rooms.create(lay).await?, who);
            }
            Request::Volunteer { enrolment } => {
                let own =
                    rooms.records.participation(who, &enrolment.game, &enrolment.player).await?;
                let unfinished = match &own.unfinished {
                    Some(table) => rooms.find(table).await?,
                    None => None,
                };
                let lay = move || enrolment.open(who, own.done, house, chance::fresh());
                match unfinished {
                    Some(room) => self.visit(&room, who),
                    None => self.visit(&rooms.create(lay).await?, who),
                }
            }
            Request::Join { table } => match rooms.find(&table).await? {
                Some(room) => self.visit(&room, who),
                None => {
                    self.place = Place::Nowhere;
                    return Ok(Some(Reply::Gone));
                }
            },
            Request::Enter { code } => {
                let why =
                    || message!("no-such-code", "no table is waiting for players under that code");
                let room = rooms.find_by_code(&code).await?;
                self.visit(&room.ok_or_else(|| Error::usage(why()))?, who);
            }
            Request::Act { action } => self.act(who, action).await?,
            Request::Away { lobby: true } => self.place = Place::Lobby(rooms.lobby()),
            Request::Away { lobby: false } => self.place = Place::Nowhere,
            Request::History { skip } => return rooms.records.history(who, skip).await.map(Some),
            Request::Replay { game } => return rooms.records.replay(who, game).await.map(Some),
            Request::Download { game, format } => {
                return rooms.records.download(who, game, format).await.map(Some);
            }
            Request::Remove { game } => return rooms.remove(who, game).await.map(Some),
            Request::Study => return rooms.records.study().await.map(Some),
            Request::Participation { game, player } => {
                let participation = rooms.records.participation(who, &game, &player).await?;
                return Ok(Some(Reply::Participation { participation }));
            }
        }
        Ok(None)
    }

    fn visit(&mut self, room: &Arc<Room>, who: Token) {
        (self.place, self.desk) = (Place::Table(room.visit(who, BACKLOG)), Desk::new());
    }

    async fn act(&mut self, who: Token, action: Action) -> Result<()> {
        let Place::Table(visit) = &self.place else {
            return Err(Error::usage(message!("join-first", "join a table first")));
        };
        match action {
            Action::Say { .. } => self.chat.take()?,
            Action::Rematch => self.pass.take_errand()?,
            _ => {}
        }
        visit.room.tell(Event::Act(who, action)).await
    }
}

//! What one page asks for, and what it follows.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{self, Action, ErrorMessage, Query, Reply, Request, Subject};
use folkplay_table::{Event, Token};
use tokio::sync::watch;

use crate::analysis_session::AnalysisSession;
use crate::limits::Permit;
use crate::multipart::Multipart;
use crate::rate::RateLimiter;
use crate::room::{Room, Subscription};
use crate::rooms::Rooms;
use crate::{log, random};

/// A slow page skips to the latest snapshot, so it holds nothing up.
const BACKLOG: usize = 1;

pub struct PageSession {
    rooms: Arc<Rooms>,
    permit: Permit,
    chat: RateLimiter,
    token: Option<Token>,
    following: Following,
    analysis: AnalysisSession,
    parts: Multipart,
}

enum Following {
    Nothing,
    Lobby(watch::Receiver<Utf8Bytes>),
    Table(Subscription),
}

impl PageSession {
    pub fn new(rooms: Arc<Rooms>, permit: Permit) -> Self {
        let (chat, analysis, parts) =
            (RateLimiter::of_chat(), AnalysisSession::new(), Multipart::default());
        Self { rooms, permit, chat, token: None, following: Following::Nothing, analysis, parts }
    }

    /// The next change in what it follows.
    pub async fn next_update(&mut self) -> Utf8Bytes {
        let update = match &mut self.following {
            Following::Nothing => self.analysis.next().await,
            Following::Lobby(lobby) => lobby.changed().await.ok().map(|()| lobby.borrow().clone()),
            Following::Table(subscription) => subscription.next().await.map(|update| update.text()),
        };
        let Some(update) = update else { return std::future::pending().await };
        update
    }

    pub async fn handle(&mut self, text: &str) -> Option<Reply> {
        let reply = match self.read(text) {
            Ok(Some(request)) => self.dispatch(request).await,
            Ok(None) => Ok(None),
            Err(error) => Err(error),
        };
        reply.unwrap_or_else(|error| {
            let table = match &self.following {
                Following::Table(subscription) => Some(subscription.room.address.id.as_str()),
                _ => None,
            };
            let error = ErrorMessage::from(error.message());
            log::refused(error.cause(), table);
            Some(Reply::Error { error })
        })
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

    async fn dispatch(&mut self, request: Request) -> Result<Option<Reply>> {
        if let Request::Hello { token } = request {
            self.token.get_or_insert(token);
        }
        let who = self.token.ok_or_else(|| {
            Error::usage(message!("hello-first", "say hello first; reload the page"))
        })?;
        let is_costly = !matches!(
            request,
            Request::Hello { .. }
                | Request::Act { .. }
                | Request::Away { .. }
                | Request::Join { .. }
                | Request::Ask { query: Query::Look { .. } | Query::Explore { .. }, .. }
        );
        if is_costly {
            self.permit.take_costly()?;
        }
        let (rooms, settings) = (Arc::clone(&self.rooms), Arc::clone(&self.rooms.settings));
        if matches!(request, Request::Away { .. }) {
            self.analysis = AnalysisSession::new();
        }
        match request {
            Request::Hello { .. } | Request::Part { .. } => {}
            Request::Ask { number, query } => {
                self.following = Following::Nothing;
                self.analysis.ask(number, query, Arc::clone(&rooms.pools));
            }
            Request::Create { setup } => {
                let open_table = move || setup.open(who, settings, random::rng());
                self.subscribe(&rooms.create(open_table).await?, who);
            }
            Request::Volunteer { enrolment } => {
                let subject = Subject::parse(&enrolment.game, &enrolment.player)?;
                let own = rooms.reader.participation(who, subject).await?;
                let unfinished = match &own.unfinished {
                    Some(table) => rooms.find(table).await?,
                    None => None,
                };
                let open_table = move || enrolment.open(who, own.done, settings, random::rng());
                match unfinished {
                    Some(room) => self.subscribe(&room, who),
                    None => self.subscribe(&rooms.create(open_table).await?, who),
                }
            }
            Request::Join { table } => match rooms.find(&table).await? {
                Some(room) => self.subscribe(&room, who),
                None => {
                    self.following = Following::Nothing;
                    return Ok(Some(Reply::Gone));
                }
            },
            Request::Enter { code } => {
                let why =
                    || message!("no-such-code", "no table is waiting for players under that code");
                let room = rooms.find_by_code(&code).await?;
                self.subscribe(&room.ok_or_else(|| Error::usage(why()))?, who);
            }
            Request::Act { action } => self.act(who, action).await?,
            Request::Away { lobby: true } => self.following = Following::Lobby(rooms.lobby()),
            Request::Away { lobby: false } => self.following = Following::Nothing,
            Request::History { skip } => return rooms.reader.history(who, skip).await.map(Some),
            Request::Replay { game } => return rooms.reader.replay(who, game).await.map(Some),
            Request::Download { game, file } => {
                return rooms.reader.download(who, game, file).await.map(Some);
            }
            Request::Remove { game } => return rooms.remove(who, game).await.map(Some),
            Request::Study => return rooms.reader.study().await.map(Some),
            Request::Participation { game, player } => {
                let subject = Subject::parse(&game, &player)?;
                let participation = rooms.reader.participation(who, subject).await?;
                return Ok(Some(Reply::Participation { participation }));
            }
        }
        Ok(None)
    }

    fn subscribe(&mut self, room: &Arc<Room>, who: Token) {
        (self.following, self.analysis) =
            (Following::Table(room.subscribe(who, BACKLOG)), AnalysisSession::new());
    }

    async fn act(&mut self, who: Token, action: Action) -> Result<()> {
        let Following::Table(subscription) = &self.following else {
            return Err(Error::usage(message!("join-first", "join a table first")));
        };
        match action {
            Action::Say { .. } => self.chat.take()?,
            Action::Rematch => self.permit.take_costly()?,
            _ => {}
        }
        subscription.room.send(Event::Act(who, action)).await
    }
}

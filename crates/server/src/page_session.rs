//! What one page asks for, and what it is sent.

use std::future::pending;
use std::ops::ControlFlow;
use std::sync::Arc;

use axum::extract::ws::Message;
use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{
    self, Access, Action, Answer, Barred, ClubAnswer, ClubRequest, Enrolment, ErrorMessage, Query,
    Reply, Request, Setup, Subject,
};
use folkplay_table::{Event, Token, archive, study};
use tokio::sync::watch;

use crate::analysis_session::AnalysisSession;
use crate::club::{Club, Identity};
use crate::delta::DeltaBase;
use crate::following::{Following, News};
use crate::limits::Permit;
use crate::multipart::Multipart;
use crate::rate::RateLimiter;
use crate::room::Room;
use crate::store::{lists, people};
use crate::util::encode;
use crate::{log, random};

/// A slow page skips to the latest snapshot, so it holds nothing up.
const BACKLOG: usize = 1;

pub struct PageSession {
    club: Arc<Club>,
    permit: Permit,
    chat: RateLimiter,
    /// From its hello on, with what says that it may have changed.
    identity: Option<(Box<Identity>, watch::Receiver<()>)>,
    following: Following,
    sent: DeltaBase,
    parts: Multipart,
}

fn is_costly(request: &Request) -> bool {
    use ClubRequest::{Leaderboard, Play, Profile, Tournament, Tournaments};
    !matches!(
        request,
        Request::Act { .. }
            | Request::Away { .. }
            | Request::Join { .. }
            | Request::Follow { .. }
            | Request::Ask { query: Query::Look { .. } | Query::Explore { .. }, .. }
            | Request::Club {
                request: Leaderboard { .. }
                    | Play { .. }
                    | Profile { .. }
                    | Tournament { .. }
                    | Tournaments,
                ..
            }
    )
}

fn is_allowed(request: &ClubRequest, barred: Option<Barred>) -> bool {
    match request {
        ClubRequest::SignIn { .. } | ClubRequest::SignOut | ClubRequest::Admit { .. } => true,
        ClubRequest::Download | ClubRequest::Delete { .. } => barred != Some(Barred::Claimed),
        _ => barred.is_none(),
    }
}

impl PageSession {
    pub fn new(club: Arc<Club>, permit: Permit) -> Self {
        let (following, sent, parts) = Default::default();
        Self { club, permit, chat: RateLimiter::of_chat(), identity: None, following, sent, parts }
    }

    /// Nothing is lost if this is cancelled.
    pub async fn next_news(&mut self) -> News {
        let Some((_, changes)) = &mut self.identity else { return pending().await };
        tokio::select! {
            biased;
            Ok(()) = changes.changed() => News::Person,
            news = self.following.next() => news,
        }
    }

    /// The message that tells it. A page whose person has changed must connect again.
    pub async fn tell(&mut self, news: News) -> ControlFlow<(), Option<Message>> {
        let delta = |sent: &mut DeltaBase, text: &[u8]| Message::Binary(sent.encode(text).into());
        ControlFlow::Continue(Some(match news {
            News::Answer(text) => Message::Text(text),
            News::Lobby(text) => delta(&mut self.sent, text.as_bytes()),
            News::Table(update) => delta(&mut self.sent, update.text()),
            News::Paired(table) => Message::Text(encode(&Reply::Paired { table })),
            News::Tournament(id) => {
                let Some((who, _)) = &self.identity else { return ControlFlow::Break(()) };
                let reply = match Box::pin(self.club.view(who.id, id)).await {
                    Ok(view) => {
                        view.map_or(Reply::Gone, |it| Reply::Tournament { tournament: it.into() })
                    }
                    Err(error) => Reply::Error { error: self.refusal(&error) },
                };
                delta(&mut self.sent, encode(&reply).as_bytes())
            }
            News::Person => return Box::pin(self.identify_again()).await.map_continue(|()| None),
        }))
    }

    async fn identify_again(&mut self) -> ControlFlow<()> {
        let Some((who, _)) = &mut self.identity else { return ControlFlow::Break(()) };
        match self.club.identify(who.hash).await {
            Ok(now) if (now.id, now.me()) == (who.id, who.me()) => **who = now,
            _ => return ControlFlow::Break(()),
        }
        if matches!(self.following, Following::Analysis(_))
            && self.club.check_unrated(who.id).await.is_err()
        {
            self.following = Following::Nothing;
        }
        ControlFlow::Continue(())
    }

    pub async fn handle(&mut self, text: &str) -> Option<Reply> {
        let request = match self.read(text) {
            Ok(request) => request?,
            Err(error) => return Some(Reply::Error { error: self.refusal(&error) }),
        };
        // Whoever waits for a numbered answer gets the refusal.
        let refuse: fn(u32, ErrorMessage) -> Reply = match request {
            Request::Ask { .. } => {
                |number, error| Reply::Answer { number, answer: Answer::Refused { error } }
            }
            Request::Club { .. } => {
                |number, error| Reply::Club { number, answer: ClubAnswer::Refused { error } }
            }
            _ => |_, error| Reply::Error { error },
        };
        let number = if let Request::Ask { number, .. } | Request::Club { number, .. } = request {
            number
        } else {
            0
        };
        self.dispatch(request)
            .await
            .unwrap_or_else(|error| Some(refuse(number, self.refusal(&error))))
    }

    fn refusal(&self, error: &Error) -> ErrorMessage {
        let error = ErrorMessage::from(error.message());
        log::refused(error.cause(), self.following.table_id());
        error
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

    fn who(&mut self) -> Result<&mut Identity> {
        let why = || Error::usage(message!("hello-first", "say hello first; reload the page"));
        self.identity.as_mut().map(|it| &mut *it.0).ok_or_else(why)
    }

    async fn hello(&mut self, secret: Token) -> Result<Reply> {
        if self.identity.is_none() {
            let who = self.club.identify(people::hash(secret)).await?;
            let mut changes = self.club.store.people.watch(who.id);
            // It may have changed before the watch began.
            changes.mark_changed();
            self.identity = Some((who.into(), changes));
        }
        Ok(Reply::Me { me: self.who()?.me() })
    }

    async fn dispatch(&mut self, request: Request) -> Result<Option<Reply>> {
        if let Request::Hello { token } = request {
            return self.hello(token).await.map(Some);
        }
        let identity = self.who()?;
        let who = identity.id;
        if !matches!(&request, Request::Club { request, .. } if is_allowed(request, identity.barred))
        {
            identity.check_admitted()?;
        }
        if is_costly(&request) {
            self.permit.take_costly()?;
        }
        match request {
            Request::Act { action } => self.act(who, action).await.map(|()| None),
            // Moves are most requests, and should not pay for the room that these need.
            request => Box::pin(self.browse(who, request)).await,
        }
    }

    async fn browse(&mut self, who: Token, request: Request) -> Result<Option<Reply>> {
        let club = Arc::clone(&self.club);
        let (rooms, reader) = (&club.rooms, &club.store.reader);
        match request {
            Request::Hello { .. } | Request::Part { .. } | Request::Act { .. } => {}
            Request::Ask { number, query } => self.ask(who, number, query).await?,
            Request::Create { setup } => self.create(who, setup).await?,
            Request::Volunteer { enrolment } => self.volunteer(who, enrolment).await?,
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
            Request::Away { lobby: true } => self.following = Following::Lobby(rooms.lobby()),
            Request::Away { lobby: false } => self.following = Following::Nothing,
            Request::Follow { tournament } => {
                let mut changes = club.store.tournaments.watch(tournament.clone());
                changes.mark_changed();
                self.following = Following::Tournament(tournament, changes);
            }
            Request::Club { number, request: ClubRequest::Seek { game, name } } => {
                let (answer, table) = club.seek(self.who()?, &game, &name).await?;
                self.following = Following::Seek(table);
                return Ok(Some(Reply::Club { number, answer }));
            }
            Request::Club { number, request } => {
                let (permit, identity) = (self.permit.clone(), self.who()?);
                return Ok(Some(Reply::Club {
                    number,
                    answer: club.answer(identity, &permit, request).await?,
                }));
            }
            Request::History { skip } => {
                return reader.quick(move |it| lists::history(it, who, skip)).await.map(Some);
            }
            Request::Replay { game } => {
                let replay =
                    rooms.read_game(game.clone(), move |it| archive::replay(it, who)).await?;
                return Ok(Some(Reply::Replay { game, replay: replay.into() }));
            }
            Request::Download { game, file } => {
                let (name, text) =
                    rooms.read_game(game, move |it| archive::export(it, who, file)).await?;
                return Ok(Some(Reply::File { name, text }));
            }
            Request::Remove { game } => return rooms.remove(who, game).await.map(Some),
            Request::Study => {
                let trials = reader.long(|it| lists::trials(it, lists::log_left_out)).await?;
                let trials: Vec<_> = trials.into_iter().map(|(_, trial)| trial).collect();
                return Ok(Some(Reply::Study { findings: study::findings(&trials) }));
            }
            Request::Participation { game, player } => {
                let subject = Subject::parse(&game, &player)?;
                let participation =
                    reader.quick(move |it| lists::participation(it, who, subject)).await?;
                return Ok(Some(Reply::Participation { participation }));
            }
        }
        Ok(None)
    }

    fn subscribe(&mut self, room: &Arc<Room>, who: Token) {
        self.following = Following::Table(room.subscribe(who, BACKLOG));
    }

    async fn ask(&mut self, who: Token, number: u32, query: Query) -> Result<()> {
        if !matches!(query, Query::Read { .. } | Query::Write { .. }) {
            self.club.check_unrated(who).await?;
        }
        let mut analysis = match std::mem::take(&mut self.following) {
            Following::Analysis(analysis) => analysis,
            _ => AnalysisSession::new(),
        };
        analysis.ask(number, query, Arc::clone(&self.club.rooms.pools));
        self.following = Following::Analysis(analysis);
        Ok(())
    }

    async fn create(&mut self, who: Token, mut setup: Setup) -> Result<()> {
        let club = Arc::clone(&self.club);
        // A bot that plays on from a position analyses it.
        if setup.position.is_some() || !setup.moves.is_empty() {
            club.check_unrated(who).await?;
        }
        let people = setup.seats.iter_mut().flatten().filter(|seat| seat.player.is_none());
        for seat in people.filter(|_| setup.rated || setup.access != Access::Screen) {
            seat.name = club.public_name(self.who()?, &seat.name).await?;
        }
        let settings = Arc::clone(&club.rooms.settings);
        self.subscribe(
            &club.rooms.create(move || setup.open(who, settings, random::rng())).await?,
            who,
        );
        Ok(())
    }

    /// Goes on with the unfinished match of that study, if there is one.
    async fn volunteer(&mut self, who: Token, enrolment: Enrolment) -> Result<()> {
        let (rooms, subject) =
            (Arc::clone(&self.club.rooms), Subject::parse(&enrolment.game, &enrolment.player)?);
        let own =
            rooms.store.reader.quick(move |it| lists::participation(it, who, subject)).await?;
        let unfinished = match &own.unfinished {
            Some(table) => rooms.find(table).await?,
            None => None,
        };
        let settings = Arc::clone(&rooms.settings);
        let room = match unfinished {
            Some(room) => room,
            None => {
                rooms.create(move || enrolment.open(who, own.done, settings, random::rng())).await?
            }
        };
        self.subscribe(&room, who);
        Ok(())
    }

    async fn act(&mut self, who: Token, action: Action) -> Result<()> {
        let Following::Table(subscription) = &self.following else {
            return Err(Error::usage(message!("join-first", "join a table first")));
        };
        let room = Arc::clone(&subscription.room);
        let event = match action {
            Action::Move { .. } => Event::Act(who, action),
            action => Box::pin(self.vetted(who, action)).await?,
        };
        room.send(event).await
    }

    /// What only the server can judge: rates, names, and help with a game at another table.
    async fn vetted(&mut self, who: Token, mut action: Action) -> Result<Event> {
        let club = Arc::clone(&self.club);
        match &mut action {
            Action::Say { name, text } => {
                self.chat.take()?;
                let identity = self.who()?;
                if identity.person.is_muted {
                    return Err(Error::usage(message!("muted", "the host has muted you")));
                }
                if let Some(claimed) = identity.person.claimed_name() {
                    return Ok(Event::MemberSaid(who, claimed.into(), std::mem::take(text)));
                }
                // Someone who is seated gives none.
                if !name.is_empty() {
                    club.public_name(identity, name).await?;
                }
            }
            Action::Sit { name, .. } => {
                let identity = self.who()?;
                if !name.is_empty() || identity.person.password.is_some() {
                    *name = club.public_name(identity, name).await?;
                }
            }
            Action::Rematch => self.permit.take_costly()?,
            Action::Hint | Action::Agree { to: messages::Offer::Hint } => {
                club.check_unrated(who).await?
            }
            _ => {}
        }
        Ok(Event::Act(who, action))
    }
}

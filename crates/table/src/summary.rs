//! What lists, ratings and tournaments need to know of a game, so that none of them replays it.

use folkplay_catalog::GameKind;
use folkplay_core::{Result, Seat};
use serde::{Deserialize, Serialize};

use crate::config::PairingId;
use crate::messages::{GameId, GameResult, Member, PastGame, Removal};
use crate::settings::is_built_in;
use crate::snapshot;
use crate::study::{Trial, trial};
use crate::table::Table;
use crate::token::Token;

/// The server stores this, so a change needs a migration.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The name that the game was chosen by.
    pub name: String,
    /// Its shortest spec. Each such spec has ratings of its own.
    pub game: String,
    /// `None` for an open seat.
    pub seats: Vec<Option<SeatSummary>>,
    /// Those who have it in their lists.
    pub members: Vec<Token>,
    /// Those whose chat it holds.
    pub speakers: Vec<Token>,
    /// The moves and deals so far.
    pub plies: usize,
    /// `None` until it is over.
    pub result: Option<GameResult>,
    /// Whether it has yet to start.
    pub is_waiting: bool,
    /// Whether its seats know different things.
    pub has_secrets: bool,
    /// Whether it counts for ratings. A game that ends before each side has moved does not.
    pub is_rated: bool,
    /// Its place in a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairing: Option<PairingId>,
    /// Whether it is of the study.
    pub is_in_study: bool,
    /// What it is for the study, once it has begun.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
}

/// Who has a seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatSummary {
    /// From 1.
    pub side: u8,
    /// As lists show them.
    pub member: Member,
    /// `None` for a bot.
    pub person: Option<Token>,
    /// `None` for a person.
    pub player: Option<String>,
}

impl Table {
    /// The game that is on the table.
    pub fn summary(&self) -> Summary {
        let (game, state) = (&self.state.game, &self.state);
        let seat = |seat| {
            let occupant = state.seating.occupant(seat)?;
            let bot = occupant.player().filter(|player| !is_built_in(game.kind(), player));
            let (name, stood_in) = (occupant.name.clone(), state.round.had_stand_in(seat));
            Some(SeatSummary {
                side: game.side(seat).number(),
                member: Member { name, bot: bot.map(String::from), stood_in },
                person: occupant.token(),
                player: occupant.player().map(String::from),
            })
        };
        let mut sides = (0..game.plies()).filter_map(|ply| Some(game.side(game.mover_at(ply)?)));
        let is_contested = sides.next().is_some_and(|first| sides.any(|side| side != first));
        Summary {
            name: game.kind().preset().name.into(),
            game: game.shortest_spec().unwrap_or_else(|_| game.spec()).to_string(),
            seats: Seat::all(game.seats()).map(seat).collect(),
            members: self.members().into_iter().filter(|&it| it != Token::FORGOTTEN).collect(),
            speakers: state.chat.speakers(),
            plies: game.plies(),
            result: snapshot::result(game),
            is_waiting: self.is_waiting(),
            has_secrets: game.has_secrets(),
            is_rated: state.config.is_rated && (is_contested || !self.is_over()),
            pairing: state.config.pairing.clone(),
            is_in_study: self.is_in_study(),
            trial: trial(self),
        }
    }
}

impl Summary {
    /// By side: who played.
    pub fn teams(&self) -> Vec<Vec<Member>> {
        let seats = || self.seats.iter().flatten();
        let team =
            |side| seats().filter(|it| it.side == side).map(|it| it.member.clone()).collect();
        (1..=seats().map(|it| it.side).fold(2, u8::max)).map(team).collect()
    }

    /// The same, as one text for each side.
    pub fn team_names(&self) -> Vec<String> {
        let names =
            |team: Vec<Member>| team.into_iter().map(|it| it.name).collect::<Vec<_>>().join(" & ");
        self.teams().into_iter().map(names).collect()
    }

    /// Whether it is a rated game that has started and is not over.
    pub fn is_rated_in_play(&self) -> bool {
        self.is_rated && !self.is_waiting && self.result.is_none()
    }

    /// The game in a list, with no record. `current` says that no later one has been begun at its table.
    pub fn listed(&self, who: Token, id: GameId, started: u32, current: bool) -> Result<PastGame> {
        let kind: GameKind = self.name.parse()?;
        let own: Vec<_> = self.seats.iter().flatten().filter(|it| it.person == Some(who)).collect();
        Ok(PastGame {
            id,
            started,
            current,
            title: kind.preset().title.into(),
            teams: self.teams(),
            side: own.first().filter(|it| own.len() == 1 && !it.member.stood_in).map(|it| it.side),
            plies: self.plies,
            result: self.result.clone(),
            formats: kind.formats().map(|format| format.name.into()).collect(),
            record: None,
            removal: self.removal(who),
        })
    }

    /// Whether its record may go into [`PastGame::record`].
    pub fn is_explorable(&self) -> bool {
        self.result.is_some() && !self.has_secrets
    }

    /// What it means for `who` to remove the game from their list, if they may.
    pub fn removal(&self, who: Token) -> Option<Removal> {
        let must_be_played =
            self.is_rated_in_play() || (self.pairing.is_some() && !self.is_waiting);
        if self.result.is_some() || must_be_played || !self.members.contains(&who) {
            None
        } else if self.is_in_study {
            Some(Removal::Abandon)
        } else if self.pairing.is_some() {
            Some(Removal::Leave)
        } else if self.is_alone(who) {
            Some(Removal::Delete)
        } else {
            Some(if self.is_waiting { Removal::Vacate } else { Removal::Leave })
        }
    }

    /// Whether it is nobody else's.
    pub fn is_alone(&self, who: Token) -> bool {
        self.members.contains(&who) && self.members.iter().all(|&member| member == who)
    }
}

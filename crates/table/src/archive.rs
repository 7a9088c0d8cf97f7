//! A stored game for its history page: a line, a replay, a file. Each holds only what the asker saw.

use folkplay_core::{Record, Result, Seat};

use crate::messages::{Film, GameId, PastGame, Presence, Snapshot};
use crate::{Table, Token};

impl Table {
    /// On a shared screen, no seat's cards are everyone's to see.
    fn own_seat(&self, who: Token) -> Option<Seat> {
        self.seats_of(who).next().filter(|_| self.seats_of(who).count() == 1)
    }

    /// By side: the names.
    fn teams(&self) -> Vec<Vec<String>> {
        let mut teams = vec![Vec::new(); self.game.seats()];
        for seat in Seat::all(self.game.seats()) {
            teams[self.game.side(seat).index()].extend(self.sitter(seat).map(|it| it.name.clone()));
        }
        let sides = Seat::all(self.game.seats()).map(|seat| self.game.side(seat).number()).max();
        teams.truncate(sides.unwrap_or(0).into());
        teams
    }

    /// The game in a list. `current` says that no later one has been begun at its table.
    pub fn past_game(&self, who: Token, id: GameId, started: u32, current: bool) -> PastGame {
        let kind = self.game.kind();
        PastGame {
            id,
            started,
            current,
            title: kind.preset().title.into(),
            teams: self.teams(),
            side: self.own_seat(who).map(|seat| self.game.side(seat).number()),
            plies: self.game.plies(),
            result: self.result(),
            formats: kind.formats().map(|format| format.name.into()).collect(),
        }
    }

    /// The game, to be stepped through.
    pub fn film(&self, who: Token) -> Result<Film> {
        let own = self.own_seat(who);
        let (start, changes) =
            self.game.film(|game| game.view(own.filter(|_| game.has_secrets())))?;
        Ok(Film { table: Snapshot { legal: Vec::new(), ..self.still(who, own) }, start, changes })
    }

    /// A snapshot with nothing of a live table in it.
    pub(crate) fn still(&self, who: Token, viewer: Option<Seat>) -> Snapshot {
        let mut table = self.snapshot_from(who, viewer);
        (table.offers, table.handover, table.room) = Default::default();
        table.seats.iter_mut().for_each(|it| (it.presence, it.clock) = (Presence::Here, None));
        table
    }

    /// The name of the game, and its record in a format.
    pub fn export(&self, who: Token, format: &str) -> Result<(String, String)> {
        let (kind, game) = (self.game.kind(), &self.game);
        let moves = game.seen_by(self.own_seat(who)).into_iter().map(|ply| ply.mv);
        let record = Record {
            ending: game.ending(),
            players: self.teams().iter().map(|names| names.join(" & ")).collect(),
            ..Record::new(game.spec(), game.position().map(String::from), moves)
        };
        let format = kind.format(format)?;
        Ok((format!("{}.{}", kind.preset().name, format.name), (format.write)(&record)?))
    }
}

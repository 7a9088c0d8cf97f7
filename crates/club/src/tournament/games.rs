//! The games of a pairing, and the result that they add up to.

use std::time::Duration;

use folkplay_core::{Error, Result, message};
use folkplay_table::messages::{PairingResult, Setup, Termination, TournamentAction};
use folkplay_table::{PairingId, Summary, Token};
use serde::{Deserialize, Serialize};

use super::Tournament;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// They take the first seat in turn.
    pub entries: [usize; 2],
    pub games: Vec<PlayedGame>,
    /// It overrides the games.
    pub by_hand: Option<PairingResult>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub table: String,
    /// By the pairing's entries, whichever had the first seat.
    result: Option<PairingResult>,
}

/// Where a player's next game is.
pub enum NextGame {
    /// At the table with this id.
    At(String),
    /// At a table that must be opened for these people, and then [added](Tournament::add_table).
    New(Setup, Vec<(Token, String)>, PairingId),
}

impl Pairing {
    pub fn score(&self) -> [f64; 2] {
        let all = self.games.iter().filter_map(|game| game.result).map(PairingResult::points);
        all.fold([0.0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]])
    }
}

impl Tournament {
    /// An entry that does not come to a game loses the whole pairing.
    pub(super) fn result_of(&self, pairing: &Pairing) -> Option<PairingResult> {
        let results = pairing.games.iter().filter_map(|game| game.result);
        let forfeit = results.clone().find(|it| !it.is_played());
        let left = (if self.setup.best_of_three { 3.0 } else { 1.0 }) - results.count() as f64;
        let [first, second] = pairing.score();
        pairing.by_hand.or(forfeit).or(match first - second {
            lead if lead > left => Some(PairingResult::First),
            lead if -lead > left => Some(PairingResult::Second),
            _ => (left == 0.0).then_some(PairingResult::Draw),
        })
    }

    /// The round and the board of an entry's first pairing that has no result.
    pub(super) fn open_pairing(&self, entry: usize) -> Option<(usize, usize)> {
        let is_open = |it: &Pairing| it.entries.contains(&entry) && self.result_of(it).is_none();
        let mut rounds = self.rounds.iter().enumerate();
        rounds.find_map(|(round, it)| Some((round, it.pairings.iter().position(is_open)?)))
    }

    /// `id` is the tournament's.
    pub fn next_game(&self, id: &str, who: Token) -> Result<NextGame> {
        let none =
            || Error::illegal(message!("no-game-due", "you have no game to play on the page now"));
        let open = self.entry_of(who).and_then(|entry| self.open_pairing(entry));
        let (round, board) = open.filter(|_| !self.is_finished).ok_or_else(none)?;
        let Pairing { entries, games, .. } = &self.rounds[round].pairings[board];
        if let Some(game) = games.last().filter(|game| game.result.is_none()) {
            return Ok(NextGame::At(game.table.clone()));
        }
        // Partners sit opposite each other.
        let person = |seat: usize| {
            let player = &self.entries[entries[(seat + games.len()) % 2]].players[seat / 2];
            Some((player.person?, player.name.clone()))
        };
        let people = (0..2 * self.team_size).map(person).collect::<Option<_>>().ok_or_else(none)?;
        let no_show = Duration::from_secs(self.setup.no_show_seconds.into());
        Ok(NextGame::New(
            self.table_setup(),
            people,
            PairingId { tournament: id.into(), round, board, no_show },
        ))
    }

    /// The tables still in play whose results this action of the organiser's makes moot.
    pub fn tables_overruled_by(&self, action: &TournamentAction) -> Vec<String> {
        let pairings: Vec<_> = match *action {
            TournamentAction::SetResult { round, board, result: Some(_) } => {
                self.rounds.get(round).and_then(|it| it.pairings.get(board)).into_iter().collect()
            }
            TournamentAction::Finish => self.pairings().collect(),
            _ => Vec::new(),
        };
        let games = pairings.into_iter().flat_map(|it| &it.games);
        games.filter(|it| it.result.is_none()).map(|it| it.table.clone()).collect()
    }

    /// Notes the table that was opened for a [new game](NextGame::New).
    pub fn add_table(&mut self, PairingId { round, board, .. }: &PairingId, table: String) {
        self.rounds[*round].pairings[*board].games.push(PlayedGame { table, result: None });
    }

    /// Notes the result of the game at one of its tables.
    pub fn record(&mut self, table: &str, summary: &Summary) {
        let Some(result) = &summary.result else { return };
        let is_no_show = result.reason == Termination::Forfeit && summary.plies == 0;
        let games = self
            .rounds
            .iter_mut()
            .flat_map(|it| &mut it.pairings)
            .flat_map(|it| it.games.iter_mut().enumerate());
        for (number, game) in games.filter(|(_, game)| game.table == table) {
            let is_first = result.winner.map(|side| (usize::from(side) + number) % 2 == 1);
            game.result = Some(match (is_first, is_no_show) {
                (None, _) => PairingResult::Draw,
                (Some(true), false) => PairingResult::First,
                (Some(false), false) => PairingResult::Second,
                (Some(true), true) => PairingResult::FirstByForfeit,
                (Some(false), true) => PairingResult::SecondByForfeit,
            });
        }
    }
}

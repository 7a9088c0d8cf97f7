//! A Swiss or a round robin, of single players or fixed pairs.

mod entries;
mod games;
mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::{Error, Result, Rng, message};
use folkplay_table::messages::{
    Access, PairingResult, PairingView, RoundView, Setup, TournamentAction, TournamentSetup,
    TournamentView,
};
use folkplay_table::{Token, check_line};
use serde::{Deserialize, Serialize};

pub use self::entries::Entrant;
use self::entries::Entry;
pub use self::games::NextGame;
use self::games::Pairing;

const MAX_NAME_LENGTH: usize = 60;
const MAX_SWISS_ROUNDS: usize = 20;
const MAX_NO_SHOW: Duration = Duration::from_secs(7 * 24 * 3600);

/// The server stores this, so a change needs a migration.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    organiser: Token,
    setup: TournamentSetup,
    team_size: usize,
    /// Rounds name these by their indexes, so none is ever removed.
    entries: Vec<Entry>,
    /// The members whom the organiser has added, by folded name.
    reserved: Vec<(String, Token)>,
    rounds: Vec<Round>,
    /// Whether the organiser has ended it.
    is_finished: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Round {
    pairings: Vec<Pairing>,
    byes: Vec<usize>,
}

fn not_now() -> Error {
    Error::illegal(message!("not-now", "that cannot be done now"))
}

impl Tournament {
    /// With no entries yet.
    pub fn new(organiser: Token, mut setup: TournamentSetup) -> Result<Self> {
        check_line(&setup.name, MAX_NAME_LENGTH, |most| {
            message!("name-length", "a name must be 1 to {most} characters on one line", most)
        })?;
        if setup.rounds.is_some_and(|rounds| !(1..=MAX_SWISS_ROUNDS).contains(&rounds)) {
            let most = MAX_SWISS_ROUNDS;
            return Err(Error::usage(message!(
                "swiss-rounds",
                "a Swiss has 1 to {most} rounds",
                most
            )));
        }
        let game = setup.game.parse::<GameKind>()?.start(None)?;
        (setup.name, setup.game) = (setup.name.trim().into(), game.shortest_spec()?.to_string());
        setup.no_show_seconds = setup.no_show_seconds.min(MAX_NO_SHOW.as_secs() as u32);
        let (entries, rounds, team_size) = (Vec::new(), Vec::new(), game.seats() / 2);
        let tournament = Self {
            organiser,
            setup,
            team_size,
            entries,
            reserved: Vec::new(),
            rounds,
            is_finished: false,
        };
        // What a table would refuse is better refused now.
        let setup = Setup { seats: vec![None; game.seats()], ..tournament.table_setup() };
        setup.open_for(&[], None, Arc::default(), Rng::new(0)).map(|_| tournament)
    }

    fn table_setup(&self) -> Setup {
        let TournamentSetup { game, clock, rated, .. } = self.setup.clone();
        Setup { clock, rated, ..Setup::new(game, vec![None; 2 * self.team_size], Access::Private) }
    }

    /// What it was made with.
    pub fn setup(&self) -> &TournamentSetup {
        &self.setup
    }

    /// The organiser, and all who have entered or been added.
    pub fn people(&self) -> impl Iterator<Item = Token> {
        let entered = self.entries.iter().flat_map(|it| &it.players).filter_map(|it| it.person);
        entered
            .chain(self.reserved.iter().map(|it| it.1))
            .chain([self.organiser])
            .filter(|&it| it != Token::FORGOTTEN)
    }

    /// Carries out what `asker` asks, whose name is used only to enter. An error changes nothing.
    pub fn act(&mut self, asker: Entrant, action: TournamentAction) -> Result<()> {
        let own = asker.person.and_then(|who| self.entry_of(who));
        let is_for_anyone = match action {
            TournamentAction::Enter { .. } => true,
            TournamentAction::Withdraw { entry } | TournamentAction::Rejoin { entry } => {
                own == Some(entry)
            }
            _ => false,
        };
        let is_organiser = asker.person == Some(self.organiser);
        if !is_for_anyone && !is_organiser {
            return Err(Error::illegal(message!(
                "organiser-only",
                "only the organiser can do that"
            )));
        }
        match action {
            TournamentAction::SetResult { round, board, result } => {
                self.set_result(round, board, result)?
            }
            TournamentAction::Finish => self.is_finished = true,
            TournamentAction::Pair { round } if round < self.rounds.len() => {}
            _ if self.is_over() => {
                return Err(Error::illegal(message!("tournament-over", "the tournament is over")));
            }
            // A second tap.
            TournamentAction::Enter { partner: None, .. } if own.is_some() => {}
            TournamentAction::Enter { partner, .. } => self.enter(asker, partner)?,
            TournamentAction::Add { names } => self.add(&names)?,
            TournamentAction::Withdraw { entry } => self.withdraw(entry, own != Some(entry))?,
            TournamentAction::Rejoin { entry } => self.rejoin(entry, is_organiser)?,
            TournamentAction::Pair { .. } => self.pair()?,
        }
        Ok(())
    }

    fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: Option<PairingResult>,
    ) -> Result<()> {
        let pairing = self.rounds.get_mut(round).and_then(|it| it.pairings.get_mut(board));
        pairing.ok_or_else(not_now)?.by_hand = result;
        Ok(())
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    fn has_all_results(&self) -> bool {
        self.pairings().all(|it| self.result_of(it).is_some())
    }

    /// Whether no game is left, and no round can follow.
    pub fn is_over(&self) -> bool {
        let is_last_round = || match self.setup.rounds {
            Some(rounds) => self.rounds.len() == rounds,
            None => !self.rounds.is_empty() && self.unplayed(&self.active()).is_empty(),
        };
        self.is_finished || (self.has_all_results() && is_last_round())
    }

    fn can_pair(&self) -> bool {
        !self.is_over() && self.has_all_results() && !self.unplayed(&self.active()).is_empty()
    }

    /// As `who` sees it. It holds no token.
    pub fn view(&self, id: &str, who: Token) -> TournamentView {
        let pairing = |it: &Pairing| PairingView {
            entries: it.entries,
            result: self.result_of(it),
            tables: it.games.iter().map(|game| game.table.clone()).collect(),
            score: it.score(),
        };
        let round = |it: &Round| RoundView {
            pairings: it.pairings.iter().map(pairing).collect(),
            byes: it.byes.clone(),
        };
        TournamentView {
            id: id.into(),
            setup: self.setup.clone(),
            team_size: self.team_size,
            is_organiser: who == self.organiser,
            own: self.entry_of(who),
            is_due: self.next_game(id, who).is_ok(),
            standings: self.standings(),
            rounds: self.rounds.iter().map(round).collect(),
            can_pair: self.can_pair(),
            is_over: self.is_over(),
        }
    }
}

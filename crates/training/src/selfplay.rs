//! Self-play into a data set.
//!
//! A run's games fall into chunks in a way that does not depend on their number. One thread plays a
//! whole chunk, and a chunk that is stored is not played again. That is how a run resumes and grows,
//! and how shards share it.

use std::ops::Range;
use std::path::Path;

use folkplay_arena::{Shard, TimeControl};
use folkplay_catalog::{Game, GameKind, Player};
use folkplay_core::{
    Limits, Outcome, Progress, Result, Rng, Seat, SelfPlayGame, SelfPlayPly, Stopwatch, StoredMove,
    Task, Turn,
};
use folkplay_lab::{fingerprint, rng_for};
use rayon::prelude::*;

use crate::dataset::{Chunk, DataSet, Source};

/// The first chunk has one game and each has one more, up to this. So a short run has work for
/// many threads, and a long one has few files.
const MAX_CHUNK_GAMES: u64 = 500;
const OPENING_TRIES: usize = 8;
/// A longer game, as random play without draw rules can be, is called a draw.
const MAX_PLIES: usize = 5000;

/// A run of self-play.
pub struct SelfPlay<'a> {
    /// The chunks take these in turn.
    pub games: &'a [GameKind],
    /// The spec of one of Folkplay's players.
    pub player: &'a str,
    /// For each move.
    pub limits: TimeControl,
    /// With a node limit, it decides every game.
    pub seed: u64,
    /// The chunks that this process plays.
    pub shard: Shard,
    /// Where the data set is.
    pub folder: &'a Path,
    /// Whether this shard's chunks are played again even if they are stored.
    pub replaces: bool,
}

/// The games of each chunk of a run.
fn chunks(games: u64) -> impl Iterator<Item = (u64, Range<u64>)> + Send {
    let ranges = (0..).scan(0, move |next, index: u64| {
        let first = std::mem::replace(next, games.min(*next + MAX_CHUNK_GAMES.min(index + 1)));
        Some((index, first..*next))
    });
    ranges.take_while(|(_, games)| !games.is_empty())
}

impl SelfPlay<'_> {
    /// Plays whichever of the first `games` this shard lacks, and starts no chunk once `is_late`.
    /// Gives the run's chunks that are now stored, and whether no other shard has any left to play.
    pub fn play(
        &self,
        games: u64,
        is_late: &(dyn Fn() -> bool + Sync),
        progress: &dyn Progress,
    ) -> Result<(DataSet, bool)> {
        let player = self.games[0].identify(self.player)?.to_string();
        let specs: Vec<_> = self.games.iter().map(|kind| kind.spec().to_string()).collect();
        let run =
            fingerprint(format!("{specs:?} {player} {} {}", self.limits, self.seed).as_bytes());
        let wanted = chunks(games)
            .map(|(index, games)| (index, games, Chunk::path(self.folder, run, index)));
        let in_time =
            wanted.take_while(|(index, _, path)| *index == 0 || path.exists() || !is_late());
        let played = in_time.par_bridge().map(|(index, games, path)| {
            let stored = Chunk::open(&path)?.filter(|chunk| chunk.games >= games.end - games.start);
            if (stored.is_some() && !self.replaces) || !self.shard.holds(index) {
                progress.advance(games.end - games.start);
                return Ok(stored);
            }
            let (kind, first) = (&self.games[index as usize % self.games.len()], games.start);
            let mut table = self.table(kind)?;
            let play =
                |game| table.play(&mut rng_for(run, &[game])).inspect(|_| progress.advance(1));
            let games: Vec<_> = games.map(play).collect::<Result<_>>()?;
            let (player, limits) = (player.clone(), self.limits.to_string());
            Chunk::write(
                path,
                Source { game: kind.spec(), player, limits, seed: self.seed, first },
                &games,
            )
            .map(Some)
        });
        let played: Vec<Option<Chunk>> = played.collect::<Result<_>>()?;
        let is_complete = played.iter().all(Option::is_some);
        Ok((DataSet(played.into_iter().flatten().collect()), is_complete))
    }

    /// Searches the positions of old games again. Their moves and results stay.
    pub fn rescore(&self, old: &DataSet, progress: &dyn Progress) -> Result<DataSet> {
        let player = self.games[0].identify(self.player)?.to_string();
        let own = (0..).zip(&old.0).filter(|&(index, _)| self.shard.holds(index));
        let scored = own.par_bridge().map(|(_, chunk)| {
            let (kind, wanted) = (GameKind::from_spec(&chunk.source.game)?, &self.games[0]);
            if kind.info().name != wanted.info().name
                || wanted
                    .stated()
                    .options()
                    .any(|(key, _)| kind.spec().get(key) != wanted.spec().get(key))
            {
                return Err(chunk.fault(format!(
                    "it is of {}, not {}",
                    kind.spec(),
                    wanted.stated()
                )));
            }
            let source = Source {
                player: player.clone(),
                limits: self.limits.to_string(),
                ..chunk.source.clone()
            };
            let name = chunk.path.file_name().unwrap_or_default().to_string_lossy();
            let run =
                fingerprint(format!("{name} {player} {} {}", self.limits, self.seed).as_bytes());
            let path = Chunk::path(self.folder, run, 0);
            if let Some(stored) =
                Chunk::open(&path)?.filter(|it| it.games == chunk.games && !self.replaces)
            {
                progress.advance(chunk.games);
                return Ok(stored);
            }
            let (mut table, mut rng) = (self.table(&kind)?, Rng::new(run));
            let rescore = |game: &Vec<u8>| {
                let scored = table
                    .rescore(chunk.decode(game)?, &mut rng)
                    .map_err(|error| chunk.fault(error));
                scored.inspect(|_| progress.advance(1))
            };
            Chunk::write(
                path,
                source,
                &chunk.encoded_games()?.iter().map(rescore).collect::<Result<Vec<_>>>()?,
            )
        });
        scored.collect::<Result<_>>().map(DataSet)
    }

    fn table(&self, kind: &GameKind) -> Result<Players> {
        let start = kind.start(None)?;
        // Where nothing is hidden, one player serves every seat, and its searches help each other.
        let count = if start.has_secrets() { start.seats() } else { 1 };
        let players = (0..count).map(|_| kind.player(self.player)).collect::<Result<_>>()?;
        Ok(Players { start, players, limits: self.limits.limits() })
    }
}

/// The players of one chunk.
struct Players {
    start: Game,
    players: Vec<Player>,
    limits: Limits,
}

impl Players {
    fn choose(
        &mut self,
        game: &Game,
        seat: Seat,
        rng: &mut Rng,
    ) -> Result<(SelfPlayPly, Option<f64>)> {
        let (index, watch) = (seat.index() % self.players.len(), Stopwatch::start());
        self.players[index].self_play(&**game, Task::new(self.limits, &watch, rng.fork()))
    }

    /// A random opening. The more even its first search finds it, the likelier it is kept.
    fn opening(&mut self, rng: &mut Rng) -> Result<(Game, Vec<SelfPlayPly>)> {
        let (mut game, mut plies) = (self.start.clone(), Vec::new());
        let Some(propose) = self.start.kind().info().random_opening else {
            return Ok((game, plies));
        };
        for _ in 0..OPENING_TRIES {
            (game, plies) = (self.start.clone(), Vec::new());
            for text in propose(&self.start.spec(), rng) {
                let action = game.turn().first().and_then(|seat| game.action_of(seat, &text));
                let Some(mv) = action.map(StoredMove::Action) else { break };
                game.play_stored(&mv)?;
                plies.push(SelfPlayPly::new(mv));
            }
            let Some(seat) = game.turn().first() else { continue };
            let value = self.choose(&game, seat, rng)?.0.value().unwrap_or(0.5);
            if rng.fraction() < f64::from(4.0 * value * (1.0 - value)) {
                break;
            }
        }
        Ok((game, plies))
    }

    fn play(&mut self, rng: &mut Rng) -> Result<SelfPlayGame> {
        let (mut game, mut plies) = self.opening(rng)?;
        let (outcome, is_adjudicated) = loop {
            let seat = match game.turn() {
                Turn::Over(outcome) => break (outcome, false),
                _ if plies.len() >= MAX_PLIES => break (Outcome::Drawn, true),
                Turn::Seats(due) => due[0],
                Turn::Deal => {
                    game.deal(rng);
                    plies.extend(game.last_move().map(StoredMove::Text).map(SelfPlayPly::new));
                    continue;
                }
            };
            let (ply, adjudication) = self.choose(&game, seat, rng)?;
            game.play_stored(&ply.mv)?;
            plies.push(ply);
            match adjudication.filter(|_| game.turn().outcome().is_none()) {
                Some(1.0) => break (Outcome::Won(game.side(seat)), true),
                Some(0.0) => break (Outcome::Won(game.side(seat).other()), true),
                Some(_) => break (Outcome::Drawn, true),
                None => {}
            }
        };
        let winner = outcome.winner().map_or(0, |side| side.number());
        Ok(SelfPlayGame { position: None, plies, winner, is_adjudicated })
    }

    fn rescore(&mut self, mut stored: SelfPlayGame, rng: &mut Rng) -> Result<SelfPlayGame> {
        let mut game = self.start.kind().start(stored.position.as_deref())?;
        for ply in &mut stored.plies {
            if let Some(seat) = game.turn().first().filter(|_| ply.search.is_some()) {
                let (new, _) = self.choose(&game, seat, rng)?;
                if let Some(value) = new.value() {
                    let policy =
                        new.policy().into_iter().map(|(action, share)| (action, share.into()));
                    *ply = ply.clone().with_search(value.into(), policy);
                }
            }
            game.play_stored(&ply.mv)?;
        }
        Ok(stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_run_has_the_same_chunks_and_more() {
        let ranges = |games| chunks(games).map(|(_, games)| games).collect::<Vec<_>>();
        assert_eq!(ranges(8), [0..1, 1..3, 3..6, 6..8]);
        assert_eq!(ranges(200_000)[..3], ranges(8)[..3]);
        assert_eq!(ranges(200_000)[600], 175_250..175_750);
    }
}

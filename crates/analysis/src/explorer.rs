//! The opening explorer: what a collection's games did in one position.

use std::cmp::Reverse;
use std::collections::HashMap;

use folkplay_catalog::Game;
use folkplay_core::zobrist::hash;
use folkplay_core::{Error, Outcome, Record, Result, Spec, message};
use serde::Serialize;

/// Adds up the games that reached a position, in any orientation and by any order of moves.
pub struct Explorer {
    spec: Spec,
    key: u64,
    /// The legal moves, by the key of the position that they lead to.
    legal: HashMap<u64, Vec<String>>,
    found: HashMap<u64, ExploredMove>,
    numbers: Vec<usize>,
}

/// What was found.
#[derive(Debug, Serialize)]
pub struct Explored {
    /// How many games reached the position. Some may have ended there.
    pub games: usize,
    /// The most played first.
    pub moves: Vec<ExploredMove>,
    /// Those games' numbers.
    pub numbers: Vec<usize>,
}

/// One move, with those that are symmetrical to it. The results are the mover's, and a game that has
/// none is among the `games` alone.
#[allow(missing_docs)]
#[derive(Debug, Default, Serialize)]
pub struct ExploredMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// Only the rules and the board decide what a move is worth, and not how games begin or are drawn.
fn rules_of(spec: &Spec) -> Spec {
    let decides =
        |&(name, _): &(&str, &str)| !["opening", "start", "draws", "komi"].contains(&name);
    spec.options()
        .filter(decides)
        .fold(Spec::new(spec.name()), |spec, (name, it)| spec.with(name, it))
}

/// A position's key for the page, which keeps its own collections. It differs between rules, and
/// leaves its two low bits for the side on turn. Browsers store these, so they may not change.
pub fn short_key(spec: &Spec) -> impl Fn(u64) -> u32 + use<> {
    let rules = rules_of(spec).to_string();
    let rules = rules.bytes().fold(0, |all, byte| u64::rotate_left(all, 7) ^ hash(byte.into()));
    move |key| ((key ^ rules) >> 32) as u32 & !3
}

/// That of each position of a game, with the index of the side that moved there.
pub fn short_keys(game: &Game) -> Vec<u32> {
    let (short, side) =
        (short_key(&game.spec()), |ply| game.mover_at(ply).map_or(0, |it| game.side(it).index()));
    let keys = game.position_keys().into_iter().enumerate();
    keys.map(|(ply, key)| short(key) | side(ply) as u32).collect()
}

impl Explorer {
    /// For the position at the end of this game.
    pub fn new(game: &Game) -> Result<Self> {
        let key = game.position_keys().pop().ok_or_else(|| {
            Error::usage(message!("no-explorer", "a game of cards has no openings to explore"))
        })?;
        let mut legal = HashMap::<_, Vec<_>>::new();
        game.keyed_moves().into_iter().for_each(|(mv, key)| legal.entry(key).or_default().push(mv));
        let (spec, found, numbers) = (rules_of(&game.spec()), HashMap::new(), Vec::new());
        Ok(Self { spec, key, legal, found, numbers })
    }

    /// Counts a game, by its first visit to the position. Says whether it has the same rules.
    pub fn add(&mut self, number: usize, record: &Record, game: &Game) -> bool {
        if rules_of(&record.game) != self.spec {
            return false;
        }
        let keys = game.position_keys();
        let Some(ply) = keys.iter().position(|&key| key == self.key) else { return true };
        self.numbers.push(number);
        let Some((key, moves)) = keys.get(ply + 1).and_then(|it| self.legal.get_key_value(it))
        else {
            return true;
        };
        // It is shown as it was first played, if that game stood the same way round.
        let shown = moves.iter().find(|&it| *it == record.moves[ply].mv).unwrap_or(&moves[0]);
        let new = || ExploredMove { mv: shown.clone(), ..ExploredMove::default() };
        let entry = self.found.entry(*key).or_insert_with(new);
        entry.games += 1;
        let mover = game.mover_at(ply).map(|seat| game.side(seat));
        match record.ending.map(|it| it.outcome()).or(game.turn().outcome()) {
            Some(Outcome::Won(side)) if Some(side) == mover => entry.wins += 1,
            Some(Outcome::Won(_)) => entry.losses += 1,
            Some(Outcome::Drawn) => entry.draws += 1,
            None => {}
        }
        true
    }

    /// What the games so far did.
    pub fn finish(self) -> Explored {
        let mut moves: Vec<_> = self.found.into_values().collect();
        moves.sort_by_cached_key(|it| (Reverse((it.games, it.wins)), it.mv.clone()));
        Explored { games: self.numbers.len(), moves, numbers: self.numbers }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_catalog::{GameKind, read_games};

    use super::*;

    fn explore(game: &str, file: &str, moves: &str) -> (usize, Vec<String>) {
        let kind: GameKind = game.parse().unwrap();
        let mut game = kind.start(None).unwrap();
        game.play_all(moves).unwrap();
        let mut explorer = Explorer::new(&game).unwrap();
        for (number, loaded) in read_games(file.as_bytes(), Some(&kind)).unwrap().enumerate() {
            let loaded = loaded.unwrap();
            explorer.add(number, &loaded.record, &loaded.game);
        }
        let Explored { games, moves, .. } = explorer.finish();
        let line = |it: &ExploredMove| {
            format!(
                "{} {} +{}={}-{}",
                game.display_move(&it.mv),
                it.games,
                it.wins,
                it.draws,
                it.losses
            )
        };
        (games, moves.iter().map(line).collect())
    }

    #[test]
    fn symmetries_and_transpositions_are_folded() {
        let file = "(;RE[B+R];B[hh];W[ii];B[ij];W[aa]) (;RE[W+R];B[hh];W[gg];B[fg]) \
            (;RE[0];B[ij];W[ii];B[hh];W[ab]) (;B[hh];W[hi]) (;B[hh]) (;RU[renju];B[hh];W[ii])";
        assert_eq!(
            explore("caro", file, "h8"),
            (4, vec!["i9 2 +1=0-1".into(), "h9 1 +0=0-0".into()])
        );
        let turned = vec!["a1 1 +0=0-1".to_string(), "b1 1 +0=1-0".into()];
        assert_eq!(explore("caro", file, "h8 i9 j9"), (3, turned));
        assert_eq!(explore("caro", file, "a1"), (0, vec![]));
    }

    #[test]
    fn draughts_and_dots_have_their_own_symmetries_and_cards_have_none() {
        let file =
            "1. 32-28 19-23 2-0\n\n1. 32-28 18-22 1-1\n\n[FEN \"B:W31-50:B1-20\"] 1... 19-23 0-2";
        assert_eq!(explore("draughts", file, ""), (3, vec!["32-28 3 +2=1-0".into()]));
        let file = "(;GM[40]SZ[9]RE[W+R];B[aa];W[bc]) (;GM[40]SZ[9]RE[B+R];B[ii];W[gh])";
        assert_eq!(
            explore("dots:size=9,start=empty", file, "0,0"),
            (2, vec!["1,2 2 +1=0-1".into()])
        );
        assert!(Explorer::new(&"truco".parse::<GameKind>().unwrap().start(None).unwrap()).is_err());
    }
}

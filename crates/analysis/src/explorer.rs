//! The opening explorer: what a collection's games did in one position.

use std::cmp::Reverse;
use std::collections::HashMap;

use folkplay_catalog::Game;
use folkplay_core::zobrist::hash;
use folkplay_core::{Error, Outcome, Record, Result, Side, Spec, Step, message};
use serde::Serialize;

/// The page's explorer follows a game for so many plies, and the command's follows a variation.
pub const EXPLORED_PLIES: usize = 100;

/// Adds up the games that reached a position, in any orientation and by any order of moves.
pub struct Explorer {
    spec: Spec,
    key: u64,
    /// The legal moves, by the key of the position that they lead to.
    legal: HashMap<u64, Vec<String>>,
    found: HashMap<u64, ExploredMove>,
    games: usize,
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
    let (short, sides) = (short_key(&game.spec()), game.sides_on_turn());
    let side = |ply| sides.get(ply).copied().flatten().map_or(0, |it: Side| it.index());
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
        Ok(Self { spec, key, legal, found, games: 0, numbers })
    }

    /// Says whether the game has the same rules. A record that states no result, such as a library,
    /// counts once for each of its lines.
    pub fn add(&mut self, number: usize, record: &Record, game: &Game) -> bool {
        if rules_of(&record.game) != self.spec {
            return false;
        }
        let (before, outcome) =
            (self.games, record.ending.map(|it| it.outcome()).or(game.turn().outcome()));
        self.add_line(game, outcome);
        if record.ending.is_none() {
            self.add_variations(&record.moves, game, 0);
        }
        self.numbers.extend((self.games > before).then_some(number));
        true
    }

    /// `steps` are the moves of `game`, from the ply `first`.
    fn add_variations(&mut self, steps: &[Step], game: &Game, first: usize) {
        for (ply, step) in (first..game.plies().min(EXPLORED_PLIES)).zip(steps) {
            for variation in step.variations() {
                let mut line = game.clone();
                line.rewind(ply);
                // It counts as far as it can be played.
                let _ = variation.iter().try_for_each(|step| line.play(&step.mv));
                self.add_line(&line, line.turn().outcome());
                self.add_variations(variation, &line, ply);
            }
        }
    }

    /// Counts a line, by its first visit to the position.
    fn add_line(&mut self, game: &Game, outcome: Option<Outcome>) {
        let keys = game.position_keys();
        let Some(first) = keys.iter().position(|&key| key == self.key) else { return };
        self.games += 1;
        // An opening's choices leave the key as it is.
        let Some(next) = (first..keys.len()).find(|&it| keys[it] != self.key) else { return };
        let Some(moves) = self.legal.get(&keys[next]) else { return };
        let new = || {
            // It is shown as it was first played, if that game stood the same way round.
            let played = game.written().swap_remove(next - 1).mv;
            let mv = if moves.contains(&played) { played } else { moves[0].clone() };
            ExploredMove { mv, ..ExploredMove::default() }
        };
        let entry = self.found.entry(keys[next]).or_insert_with(new);
        entry.games += 1;
        match outcome {
            Some(Outcome::Won(side)) if Some(side) == game.sides_on_turn()[first] => {
                entry.wins += 1
            }
            Some(Outcome::Won(_)) => entry.losses += 1,
            Some(Outcome::Drawn) => entry.draws += 1,
            None => {}
        }
    }

    /// What the games so far did.
    pub fn finish(self) -> Explored {
        let mut moves: Vec<_> = self.found.into_values().collect();
        moves.sort_by_cached_key(|it| (Reverse((it.games, it.wins)), it.mv.clone()));
        Explored { games: self.games, moves, numbers: self.numbers }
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
    fn games_under_an_opening_rule_count_by_their_stones_and_their_colours() {
        // The second seat takes Black, and wins with it.
        let file = r#"{"version":1,"game":"renju:opening=soosyrv8","ending":{"winner":2,"reason":"time"},
            "moves":["h8","i9","j10","black","a1"]}"#;
        assert_eq!(explore("renju", file, "h8 i9"), (1, vec!["j10 1 +1=0-0".into()]));
        assert_eq!(explore("renju", file, "h8 i9 j10"), (1, vec!["a1 1 +0=0-1".into()]));
        let file = r#"<database><game bresult="1"><move>h8 i9 j10 a1</move></game></database>"#;
        assert_eq!(
            explore("renju:opening=soosyrv8", file, "h8 i9 j10 white"),
            (1, vec!["a1 1 +0=0-1".into()])
        );
    }

    #[test]
    fn each_line_of_a_library_counts_but_only_the_main_line_of_a_game() {
        let tree = "B[hh](;W[ii](;B[aa])(;B[ab]))(;W[hi]))";
        let both = vec!["i9 2 +0=0-0".to_string(), "h9 1 +0=0-0".into()];
        assert_eq!(explore("caro", &format!("(;{tree}"), "h8"), (3, both));
        let won = format!("(;RE[B+R];{tree}");
        assert_eq!(explore("caro", &won, "h8"), (1, vec!["i9 1 +0=0-1".into()]));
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

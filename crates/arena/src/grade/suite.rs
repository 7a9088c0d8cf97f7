//! A test suite: positions, each with its accepted moves.

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Error, Result, Seat};
use folkplay_text::sheet::{self, Row};

use crate::plan::need_two_sides;

const MAX_POSITIONS: usize = 10_000;

/// The positions that a bot is graded on.
pub struct Suite {
    pub(super) positions: Vec<TestPosition>,
    pub(super) fingerprint: u64,
}

pub struct TestPosition {
    pub name: String,
    /// The set-up is kept as text, because a [`Game`] takes much more memory.
    kind: GameKind,
    position: Option<String>,
    moves: String,
    pub seat: Seat,
    /// In standard notation.
    pub accepted: Vec<String>,
}

impl TestPosition {
    pub fn game(&self) -> Game {
        set_up(&self.kind, self.position.as_deref(), &self.moves)
            .expect("it was set up when it was read")
    }
}

impl Suite {
    /// Reads CSV with the column `accepted`, a `position` or `moves`, and maybe `name` and `game`.
    pub fn read(bytes: &[u8], kind: &GameKind) -> Result<Self> {
        need_two_sides(&kind.start(None)?)?;
        let text = folkplay_text::decode(bytes)?;
        let rows = || sheet::read(&text, &["accepted"]);
        let (mut count, mut sets_any) = (0, false);
        for row in rows()?.take(MAX_POSITIONS + 1) {
            let row = row?;
            count += 1;
            sets_any |= row.get("position").or(row.get("moves")).is_some();
        }
        if count == 0 {
            return Err(Error::syntax("the suite has no positions"));
        }
        if count > MAX_POSITIONS {
            let why = format!("a suite may have {MAX_POSITIONS} positions at most");
            return Err(Error::syntax(why));
        }
        // Otherwise a misspelt column would have every bot marked on the empty board.
        if !sets_any {
            return Err(Error::syntax(
                "no row sets a position; add a column `position` or `moves`",
            ));
        }
        let test = |row: &Row| {
            read_row(row, kind).map_err(|error| Error::syntax(error.to_string()).at(row.place))
        };
        let positions = rows()?.map(|row| test(&row?)).collect::<Result<_>>()?;
        Ok(Self { positions, fingerprint: folkplay_lab::fingerprint(text.as_bytes()) })
    }

    /// The suite that comes with a game.
    pub fn own(kind: &GameKind) -> Result<Self> {
        Self::read(kind.info().suite.as_bytes(), kind)
    }
}

fn set_up(kind: &GameKind, position: Option<&str>, moves: &str) -> Result<Game> {
    let mut game = kind.start(position)?;
    game.play_all(moves).map(|()| game)
}

fn read_row(row: &Row, given: &GameKind) -> Result<TestPosition> {
    let kind = row.get("game").map_or_else(|| Ok(given.clone()), str::parse)?;
    let (preset, family) = (kind.preset().name, given.info().name);
    if kind.info().name != family {
        return Err(Error::syntax(format!("{preset} is not a kind of {family}")));
    }
    let (position, moves) = (row.get("position"), row.get("moves").unwrap_or_default());
    let game = set_up(&kind, position, moves)?;
    let seat = game.turn().first().ok_or_else(|| Error::illegal("no seat is on turn"))?;
    let mut accepted = Vec::new();
    for mv in (kind.info().split_moves)(row.get("accepted").unwrap_or_default()) {
        let mv = game.clone().play_offered(seat, mv).map_err(|error| error.within("accepted"))?;
        accepted.extend((!accepted.contains(&mv)).then_some(mv));
    }
    if accepted.is_empty() {
        return Err(Error::syntax("no move is accepted; list them with spaces between"));
    }
    Ok(TestPosition {
        name: row.get("name").map_or(row.place.to_string(), String::from),
        kind,
        position: position.map(String::from),
        moves: moves.into(),
        seat,
        accepted,
    })
}

#[cfg(test)]
mod tests {
    use folkplay_core::{Limits, Line, Rng, Stopwatch, Task, Verdict};

    use super::*;

    fn lines(test: &TestPosition, player: &str, limits: Limits) -> Vec<Line<String>> {
        let (game, watch) = (test.game(), Stopwatch::start());
        let task = Task::new(Limits { lines: usize::MAX, ..limits }, &watch, Rng::new(1));
        game.kind()
            .player(player)
            .unwrap()
            .think(&game.view(game.turn().first()), task)
            .unwrap()
            .lines
    }

    /// The accepted moves are the quickest wins or, if there is none, the longest defences.
    #[test]
    fn the_five_in_a_row_suite_is_right_under_every_rule() {
        for rules in ["freestyle", "standard", "caro", "caro-exact", "renju"] {
            for mut test in
                Suite::own(&format!("gomoku:rules={rules}").parse().unwrap()).unwrap().positions
            {
                let lines =
                    lines(&test, "alphabeta", Limits { depth: Some(4), ..Limits::default() });
                let is_best = |line: &&Line<String>| line.proof == lines[0].proof;
                let mut best: Vec<_> =
                    lines.iter().filter(is_best).map(|line| line.pv[0].clone()).collect();
                best.sort();
                test.accepted.sort();
                assert_eq!(test.accepted, best, "{} under {rules}", test.name);
                assert!(lines[0].proof.is_none_or(|proof| proof.verdict == Verdict::Win));
            }
        }
    }

    #[test]
    fn the_strongest_player_solves_every_suite() {
        for kind in GameKind::all() {
            for test in Suite::own(&kind).unwrap().positions {
                let best = lines(&test, "master", Limits::nodes(20_000)).remove(0);
                assert!(test.accepted.contains(&best.pv[0]), "{}: {best:?}", test.name);
            }
        }
    }

    #[test]
    fn a_bad_row_is_refused_with_its_line() {
        let refusal = |text: &str| {
            Suite::read(text.as_bytes(), &"caro".parse().unwrap()).err().unwrap().to_string()
        };
        assert!(
            refusal("moves;accepted\nh8;i9\nh8;h8").starts_with("line 3: accepted: h8 is taken")
        );
        let rows = "h8;i9\n".repeat(MAX_POSITIONS + 1);
        assert!(refusal(&format!("moves;accepted\n{rows}")).contains("10000 positions at most"));
        assert!(refusal("moves;accepted\nh8;").contains("no move is accepted"));
        assert!(refusal("move;accepted\nh8;i9").contains("no row sets a position"));
        assert!(
            refusal("game;position;accepted\ntruco;0-0/1;fold").contains("not a kind of gomoku")
        );
    }
}

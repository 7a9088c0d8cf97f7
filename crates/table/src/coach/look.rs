//! One position: how it looks, and what the strongest player makes of it.

use std::time::Duration;

use folkplay_catalog::{Game, Player};
use folkplay_core::{Analysis, Limits, Line, Result, Rng, Seat, Task, Turn, Watch};
use serde::Serialize;

use crate::Token;
use crate::messages::{Account, Advice, AdvisedLine, Answer, Entry, Film, Note, Snapshot};
use crate::setup::plain;
use crate::snapshot::still;

const LINES: usize = 3;
const LONGEST_LINE: usize = 10;
const NOBODY: Token = Token(0);

pub fn strongest(game: &Game) -> Result<Player> {
    game.kind().player(game.kind().players()[0].name)
}

pub fn has_two_sides(game: &Game) -> bool {
    Seat::all(game.seats()).all(|seat| game.side(seat).number() <= 2)
}

/// Turns a seat's expected result into side 1's, or back, where there are two sides.
pub fn across(game: &Game, seat: Seat, value: f64) -> f64 {
    if game.side(seat).number() == 1 { value } else { 1.0 - value }
}

/// As much of a line as can really be played: a search may look ahead by simpler rules.
pub fn playable(game: &Game, line: &[String]) -> Vec<String> {
    let mut game = game.clone();
    line.iter().take(LONGEST_LINE).take_while(|mv| game.play(mv).is_ok()).cloned().collect()
}

/// The game as the seat on turn sees it, or as the one whose record it is.
fn snapshot(game: &Game) -> Snapshot {
    let (witnesses, due) = (game.witnesses(), game.turn().first());
    let viewer = due.filter(|seat| witnesses.contains(seat)).or(witnesses.first().copied());
    let mut table = still(&plain(game.clone(), NOBODY, |_| None, Rng::new(0)), NOBODY, viewer);
    // A move that names no seat is the first one's.
    table.legal.retain(|_| viewer == due);
    table.moves.iter_mut().zip(game.written()).for_each(|(ply, written)| ply.mv = written.mv);
    table
}

pub fn position(game: &Game) -> Answer {
    let (table, due) = (snapshot(game), game.turn().first());
    let unseen = if table.legal.is_empty() { game.view(due).legal() } else { Vec::new() };
    let formats = game.kind().formats().map(|format| format.name.into()).collect();
    let lossy = game.kind().formats().filter(|format| !format.has_annotations);
    let lossy_formats = lossy.map(|format| format.name.into()).collect();
    Answer::Position { table: Box::new(table), unseen, formats, lossy_formats }
}

/// Side 1's expected result where no seat is due, if there is any telling.
pub fn prospects(game: &Game, player: &Player) -> Result<Option<f64>> {
    match game.turn() {
        Turn::Over(outcome) => Ok(Some(outcome.value_for(game.side(Seat::from_index(0))))),
        Turn::Deal => player.prospects(&game.view(None)),
        Turn::Seats(_) => Ok(None),
    }
}

pub fn advise(
    game: &Game,
    time: Duration,
    watch: &dyn Watch,
    rng: Rng,
    tell: &dyn Fn(Advice),
) -> Result<Advice> {
    let mut player = strongest(game)?;
    let Some(seat) = game.turn().first().filter(|seat| game.witnesses().contains(seat)) else {
        let chance = prospects(game, &player)?.filter(|_| has_two_sides(game));
        return Ok(Advice { chance, done: true, ..Advice::default() });
    };
    let advice = |found: &Analysis<String>| {
        let line = |line: &Line<String>| AdvisedLine {
            moves: playable(game, &line.pv),
            value: line.value,
            probability: line.probability,
            proven: line.proof.is_some(),
        };
        let mut lines: Vec<_> =
            found.lines.iter().map(line).filter(|it| !it.moves.is_empty()).collect();
        let rank = |it: &AdvisedLine| it.probability.map_or(0.0, |share| share + it.value / 1e3);
        lines.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let chance =
            lines.first().filter(|_| has_two_sides(game)).map(|it| across(game, seat, it.value));
        Advice { chance, lines, depth: found.depth, ..Advice::default() }
    };
    let lines = if game.has_secrets() { usize::MAX } else { LINES };
    let (limits, report) = (Limits::time(time).for_analysis(lines), |it: &_| tell(advice(it)));
    let found =
        player.think(&game.view(Some(seat)), Task { limits, watch, rng, report: &report })?;
    Ok(Advice { why: player.explain().map(|it| it.data), done: true, ..advice(&found) })
}

/// A reviewed game, with all that a page needs to show it on its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "messages.ts"))]
pub struct Exhibit {
    entry: Entry,
    film: Film,
    notes: Vec<Note>,
    accounts: Vec<Account>,
    /// The positions of the faults, to be tried again.
    puzzles: Vec<Snapshot>,
}

impl Exhibit {
    /// Shows every card that the record holds, but in the puzzles only the mover's.
    pub fn new(
        game: &Game,
        entry: Entry,
        notes: Vec<Note>,
        accounts: Vec<Account>,
    ) -> Result<Self> {
        let (start, changes) = game.film(Game::exposed)?;
        let faults =
            notes.iter().filter(|it| it.judgement.as_ref().is_some_and(|it| it.fault.is_some()));
        let puzzle = |note: &Note| {
            let mut earlier = game.clone();
            earlier.rewind(note.ply);
            snapshot(&earlier)
        };
        let table = Snapshot { legal: Vec::new(), result: entry.result.clone(), ..snapshot(game) };
        let (film, puzzles) = (Film { table, start, changes }, faults.map(puzzle).collect());
        Ok(Self { entry, film, notes, accounts, puzzles })
    }
}

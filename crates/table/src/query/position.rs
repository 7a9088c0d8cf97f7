//! Positions and games that are at no table, in the form that the page draws.

use folkplay_analysis::{AdvisedLine, Note, SideSummary, short_key};
use folkplay_catalog::Game;
use folkplay_core::{Line, Record, Result, Rng, Spec};
use serde::Serialize;

use crate::messages::{Answer, Capacity, GameReplay, ImportedGame, Snapshot, Termination};
use crate::setup::unnamed_table;
use crate::snapshot::{game_result, inactive};
use crate::token::Token;

const NOBODY: Token = Token::NOBODY;

/// The game as the seat on turn sees it, or as the one whose record it is.
fn snapshot(game: &Game) -> Snapshot {
    let (known_seats, due) = (game.known_seats(), game.turn().first());
    let viewer = due.filter(|seat| known_seats.contains(seat)).or(known_seats.first().copied());
    let mut table =
        inactive(&unnamed_table(game.clone(), NOBODY, |_| None, Rng::new(0)), NOBODY, viewer);
    // A move that names no seat is played for the first seat on turn.
    table.legal.retain(|_| viewer == due);
    table.moves.iter_mut().zip(game.written()).for_each(|(ply, written)| ply.mv = written.mv);
    table
}

pub fn position(game: &Game, capacity: Capacity) -> Answer {
    let (table, due) = (snapshot(game), game.turn().first());
    let unseen = if table.legal.is_empty() { game.view(due).legal() } else { Vec::new() };
    let formats = game.kind().formats().map(|format| format.name.into()).collect();
    let lossy = game.kind().formats().filter(|format| !format.has_annotations);
    let lossy_formats = lossy.map(|format| format.name.into()).collect();
    Answer::Position { table: Box::new(table), unseen, formats, lossy_formats, capacity }
}

pub fn keys(game: &Game) -> Result<Answer> {
    let (short, view) = (short_key(&game.spec()), game.view(game.turn().first()));
    let line = |it: Line<String>| AdvisedLine {
        moves: it.pv,
        value: it.value,
        lead: None,
        probability: it.probability,
        proven: false,
        plies: None,
    };
    let book = game.kind().player(game.kind().players()[0].name)?.book_moves(&view)?;
    Ok(Answer::Keys {
        key: game.position_keys().pop().map_or(0, &short),
        moves: game.keyed_moves().into_iter().map(|(mv, key)| (mv, short(key))).collect(),
        book: book.into_iter().map(line).collect(),
    })
}

/// A game of a file, as a list shows it.
pub fn imported_game(record: Record, game: &Game) -> ImportedGame {
    let (kind, tag_names) = (game.kind().by_its_usual_name(), &game.kind().info().tag_names);
    let tag = |name: &str| {
        let tag = record.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name));
        tag.map(|tag| tag.text()).filter(|value| value != "?").unwrap_or_default()
    };
    let ending = record.ending.map(|ending| game_result(ending.outcome(), ending.reason.into()));
    let on_the_board = |outcome| game_result(outcome, Termination::Board);
    ImportedGame {
        title: kind.preset().title.into(),
        players: match record.players.is_empty() {
            true => (tag_names.players)(&record.game).map(tag).into(),
            false => record.players.clone(),
        },
        event: tag(tag_names.event),
        date: tag(tag_names.date),
        result: ending.or(game.turn().outcome().map(on_the_board)),
        record: Record {
            game: Spec::new(kind.preset().name).overridden_by(&record.game),
            ..record
        },
    }
}

/// A reviewed game, with all that a page needs to show it on its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "messages.ts"))]
pub struct ReviewedGame {
    entry: ImportedGame,
    replay: GameReplay,
    notes: Vec<Note>,
    accounts: Vec<SideSummary>,
    /// The positions of the faults, to be tried again.
    puzzles: Vec<Snapshot>,
}

impl ReviewedGame {
    /// Shows every card that the record holds, but in the puzzles only the mover's.
    pub fn new(
        game: &Game,
        entry: ImportedGame,
        notes: Vec<Note>,
        accounts: Vec<SideSummary>,
    ) -> Result<Self> {
        let (start, changes) = game.replay_frames(|game| game.revealed_view())?;
        let faults =
            notes.iter().filter(|it| it.judgement.as_ref().is_some_and(|it| it.fault.is_some()));
        let puzzle = |note: &Note| {
            let mut earlier = game.clone();
            earlier.rewind(note.ply);
            snapshot(&earlier)
        };
        let table = Snapshot { legal: Vec::new(), result: entry.result.clone(), ..snapshot(game) };
        let (replay, puzzles) =
            (GameReplay { table, start, changes }, faults.map(puzzle).collect());
        Ok(Self { entry, replay, notes, accounts, puzzles })
    }
}

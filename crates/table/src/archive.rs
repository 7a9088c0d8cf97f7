//! A stored game as a row of the history, a replay or a file. Each holds only what the asker saw.
//! For a shared screen, that is none of the hidden cards.

use folkplay_core::{Record, Result};

use crate::messages::{Export, GameId, GameReplay, PastGame, Snapshot};
use crate::snapshot;
use crate::table::Table;
use crate::token::Token;

/// The game in a list. `current` says that no later one has been begun at its table.
pub fn past_game(
    table: &Table,
    who: Token,
    id: GameId,
    started: u32,
    current: bool,
) -> Result<PastGame> {
    let summary = table.summary();
    let record = summary.is_explorable().then(|| table.state.game.record());
    Ok(PastGame { record, ..summary.listed(who, id, started, current)? })
}

/// What `who` said at the table, of the lines that it has kept.
pub fn said_by(table: &Table, who: Token) -> Vec<String> {
    table.state.chat.said_by(who, &table.state.seating)
}

/// The game, to be stepped through.
pub fn replay(table: &Table, who: Token) -> Result<GameReplay> {
    let own = table.state.seating.only_seat_of(who);
    let (start, changes) =
        table.state.game.replay_frames(|game| game.view(own.filter(|_| game.has_secrets())))?;
    let table = Snapshot { legal: Vec::new(), ..snapshot::inactive(&table.state, who, own) };
    Ok(GameReplay { table, start, changes })
}

/// The name of the game's file, and its record in a format.
pub fn export(table: &Table, who: Token, file: Export) -> Result<(String, String)> {
    let (game, kind, state) = (&table.state.game, table.state.game.kind(), &table.state);
    let moves = game.seen_by(state.seating.only_seat_of(who)).into_iter().map(|ply| ply.mv);
    let mut record = Record {
        ending: game.ending(),
        players: file.players,
        ..Record::new(game.spec(), game.position().map(String::from), moves)
    };
    for (ply, step) in record.moves.iter_mut().enumerate() {
        if state.round.is_stand_in_move(ply) {
            step.tags.push(kind.info().tag_names.comment, &file.stand_in);
        }
    }
    let format = kind.format(&file.format)?;
    Ok((format!("{}.{}", kind.preset().name, format.name), (format.write)(&record)?))
}

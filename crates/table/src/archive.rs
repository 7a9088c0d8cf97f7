//! A stored game as a row of the history, a replay or a file. Each holds only what the asker saw.
//! For a shared screen, that is none of the hidden cards.

use folkplay_core::{Record, Result, Seat};

use crate::messages::{Export, GameId, GameReplay, Member, PastGame, Removal, Snapshot};
use crate::settings::is_built_in;
use crate::snapshot;
use crate::table::Table;
use crate::token::Token;

/// By side: who played.
fn teams(table: &Table) -> Vec<Vec<Member>> {
    let (game, state) = (&table.state.game, &table.state);
    let sides = Seat::all(game.seats()).map(|seat| game.side(seat).number()).max();
    let mut teams = vec![Vec::new(); sides.unwrap_or(0).into()];
    for seat in Seat::all(game.seats()) {
        let stood_in = state.round.had_stand_in(seat);
        let member = state.seating.occupant(seat).map(|it| {
            let bot = it.player().filter(|player| !is_built_in(game.kind(), player));
            Member { name: it.name.clone(), bot: bot.map(String::from), stood_in }
        });
        teams[game.side(seat).index()].extend(member);
    }
    teams
}

/// The game in a list. `current` says that no later one has been begun at its table.
pub fn past_game(table: &Table, who: Token, id: GameId, started: u32, current: bool) -> PastGame {
    let (game, state) = (&table.state.game, &table.state);
    let own = state.seating.only_seat_of(who).filter(|&seat| !state.round.had_stand_in(seat));
    PastGame {
        id,
        started,
        current,
        title: game.kind().preset().title.into(),
        teams: teams(table),
        side: own.map(|seat| game.side(seat).number()),
        plies: game.plies(),
        result: snapshot::result(game),
        formats: game.kind().formats().map(|format| format.name.into()).collect(),
        record: (table.is_over() && !game.has_secrets()).then(|| game.record()),
        removal: removal(table, who),
    }
}

/// What it means for `who` to remove the game from their list, if they may.
pub fn removal(table: &Table, who: Token) -> Option<Removal> {
    let members = table.members();
    if table.is_over() || !members.contains(&who) {
        None
    } else if table.is_in_study() {
        Some(Removal::Abandon)
    } else if members.iter().all(|&member| member == who) {
        Some(Removal::Delete)
    } else {
        Some(if table.is_waiting() { Removal::Vacate } else { Removal::Leave })
    }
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

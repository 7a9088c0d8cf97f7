//! Infers a final grounding that a file shows only by its last dots, a comment or the result.

use folkplay_core::sgf::{read_ending, read_winner};
use folkplay_core::{Game, Outcome, Seat};

use super::dialect::Program;
use super::moves::MoveReader;
use crate::rules::{Dots, Margin, Move, Rules};

/// The moves that take a game from its last written one to the end that `result`, its `RE`, states.
pub fn moves(replay: &MoveReader, result: &str) -> Vec<Move> {
    let MoveReader { game, program, grounder, .. } = replay;
    let is_by_grounding = read_winner(result).is_some_and(|(_, how)| how.starts_with('G'));
    let is_implied = matches!(program, Program::Playdots | Program::NotAgo);
    let is_lost_off_the_board = read_ending(result).is_some_and(|it| it.winner.is_some());
    if game.options.rules != Rules::Russian
        || replay.has_ended()
        || is_lost_off_the_board
        || !(is_by_grounding || is_implied || grounder.is_some())
    {
        return Vec::new();
    }
    let ended = |(seat, mv): (Seat, Move)| {
        let mut game = game.clone();
        game.play_as(seat, mv).ok().map(|moves| (game, moves))
    };
    let ways = match *grounder {
        // On zagram the other may stop too, before it has taken all that it could.
        Some(seat) => [(seat, Move::Ground), (game.mover, Move::Count(None))],
        None => [game.mover, game.mover.other()].map(|seat| (seat, Move::Ground)),
    };
    let ends = ways.map(ended);
    let fitting = ends.iter().flatten().find(|(game, _)| has_result(game, result));
    let chosen = fitting.or(grounder.and(ends[0].as_ref()));
    chosen.map(|(_, moves)| moves.clone()).unwrap_or_default()
}

fn has_result(game: &Dots, result: &str) -> bool {
    let (Some(outcome), Some(end)) = (game.turn().outcome(), &game.end) else { return false };
    match read_winner(result) {
        Some((winner, how)) => {
            let is_the_lead = |lead: Margin| lead.0 == game.margin(end).0.abs();
            outcome == Outcome::Won(winner) && Margin::read(&how).is_none_or(is_the_lead)
        }
        None => read_ending(result).is_some_and(|ending| ending.outcome() == outcome),
    }
}

//! A Folkplay bot that looks one move ahead: it wins at once if it can.

use folkplay_games::{Bot, Request, Result, run_bot};

struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, request: &Request) -> String {
        let mut moves = request.view().legal();
        // Of moves that look alike, the seed picks one.
        let turn = request.limits().seed as usize % moves.len();
        moves.rotate_left(turn);
        moves.into_iter().max_by_key(|mv| outlook(request, mv).unwrap_or(0)).unwrap_or_default()
    }
}

/// 1 if the move wins the game, -1 if it loses it, and otherwise 0.
fn outlook(request: &Request, mv: &str) -> Result<i32> {
    let mut game = request.game().clone();
    game.play_for(request.seat(), mv)?;
    let side = game.side(request.seat())?;
    Ok(game.winner().map_or(0, |winner| if winner == side { 1 } else { -1 }))
}

fn main() -> std::io::Result<()> {
    run_bot(Greedy)
}

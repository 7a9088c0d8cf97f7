//! A Folkplay bot that looks one move ahead: it wins at once if it can.

use folkplay_games::{Bot, Request, run_bot};

struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, request: &mut Request) -> String {
        let mut moves = request.legal();
        request.rng.shuffle(&mut moves);
        moves.into_iter().max_by_key(|mv| outlook(request, mv)).unwrap_or_default()
    }
}

/// 1 if the move wins the game, -1 if it loses it, and otherwise 0.
fn outlook(request: &Request, mv: &str) -> i32 {
    let mut game = request.game.clone();
    let played = game.play_for(request.seat, mv);
    match played.ok().and(game.turn().outcome()).and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == game.side(request.seat) => 1,
        Some(_) => -1,
        None => 0,
    }
}

fn main() -> std::io::Result<()> {
    run_bot(Greedy)
}

//! What the crate's tests share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use folkplay_core::{Game, History, Ply, Rng, View as _};

use crate::rules::{Move, Truco, View};

pub fn start(game: &str, position: &str) -> History<Truco> {
    History::new(Truco::start(&game.parse().unwrap(), Some(position)).unwrap())
}

/// The view of the seat on turn after these moves.
pub fn view(game: &str, position: &str, moves: &str) -> View {
    let mut game = start(game, position);
    moves.split(' ').for_each(|mv| game.try_play(None, mv).unwrap());
    game.now().view(game.now().turn().first())
}

/// Plays a match to its end, with `choose` making every move.
pub fn play_match(
    mut game: History<Truco>,
    rng: &mut Rng,
    mut choose: impl FnMut(&View, &mut Rng) -> Move,
) -> Truco {
    while game.now().turn().outcome().is_none() {
        game.deal(rng);
        let seat = game.now().turn().first();
        let view = game.now().view(seat);
        let mv = choose(&view, rng);
        assert!(view.legal().contains(&mv), "{mv} in\n{view}");
        game.play_unchecked(Ply { seat, mv });
    }
    game.now().clone()
}

/// A clock that gains a millisecond each time that it is read.
pub fn ticking() -> impl folkplay_core::Watch {
    let ms = AtomicU64::new(0);
    move || Duration::from_millis(ms.fetch_add(1, Ordering::Relaxed) + 1)
}

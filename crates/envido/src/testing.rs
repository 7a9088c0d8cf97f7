//! What the crate's tests share.

use folkplay_core::{Game, History, Spec};

use crate::rules::{Envido, NAME, PRESETS, View, split_moves};

pub fn try_play(game: &str, position: &str, moves: &str) -> Result<History<Envido>, String> {
    let given: Spec = game.parse().unwrap();
    let preset = PRESETS.iter().find(|it| it.name == given.name()).unwrap();
    let spec = preset.options.iter().fold(Spec::new(NAME), |spec, (key, it)| spec.with(key, it));
    let start = Envido::start(&spec.overridden_by(&given), Some(position));
    let mut game = History::new(start.map_err(|error| error.to_string())?);
    for mv in split_moves(moves) {
        game.try_play(None, mv).map_err(|error| error.to_string())?;
    }
    Ok(game)
}

/// The view of the first seat due after these moves.
pub fn view(game: &str, position: &str, moves: &str) -> View {
    let game = try_play(game, position, moves).unwrap();
    game.now().view(game.now().turn().first())
}

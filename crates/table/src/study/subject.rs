//! What a study is of. However a link spells a game and a player, they have one name in the results.

use std::collections::BTreeMap;

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Result, Setting, Spec};

use crate::messages::Subject;

impl Subject {
    /// From the words of a link.
    pub fn parse(game: &str, player: &str) -> Result<Self> {
        Self::new(&game.parse::<GameKind>()?.start(None)?, player)
    }

    pub(super) fn new(game: &Game, player: &str) -> Result<Self> {
        let (kind, player) = (game.kind(), player.parse::<Spec>()?);
        let (preset, game) = (kind.preset(), game.short_spec()?);
        let listed = kind.players().into_iter().find(|it| it.name == player.name());
        let player = normalised(&player, listed.map_or(&[], |it| it.options));
        Ok(Self { game: game.to_string(), title: preset.title.into(), player: player.to_string() })
    }
}

/// With the options that differ from their defaults, sorted, and spelled as they are listed.
fn normalised(player: &Spec, settings: &[Setting]) -> Spec {
    let options: BTreeMap<_, _> = player.options().collect();
    options.into_iter().fold(Spec::new(player.name()), |spec, (key, given)| {
        let choices = settings.iter().find(|it| it.name == key).map_or(&[][..], |it| it.choices);
        match choices.iter().position(|it| it.eq_ignore_ascii_case(given)) {
            Some(0) => spec,
            Some(index) => spec.with(key, choices[index]),
            None => spec.with(key, given),
        }
    })
}

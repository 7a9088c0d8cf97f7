//! The games and players, as the home page offers them.

use folkplay_catalog::GameKind;
use folkplay_core::{PlayerInfo, Setting};

use crate::messages::{CatalogGame, CatalogOption, CatalogPlayer};
use crate::settings::ServerSettings;

/// Every game, in the order to show them.
pub fn catalog(settings: &ServerSettings) -> Vec<CatalogGame> {
    GameKind::all().iter().map(|kind| catalog_game(settings, kind)).collect()
}

fn catalog_game(settings: &ServerSettings, kind: &GameKind) -> CatalogGame {
    let (preset, spec) = (kind.preset(), kind.spec());
    let option =
        |setting| CatalogOption { default: spec.value(setting).into(), ..catalog_option(setting) };
    let bots = settings.bots_for(kind).map(|bot| CatalogPlayer {
        name: bot.name.clone(),
        about: "A bot of this server's own".into(),
        options: Vec::new(),
    });
    CatalogGame {
        name: preset.name.into(),
        family: kind.info().name.into(),
        title: preset.title.into(),
        summary: preset.summary.into(),
        options: kind.info().options.iter().map(option).collect(),
        players: kind.players().into_iter().map(catalog_player).chain(bots).collect(),
    }
}

fn catalog_player(player: &PlayerInfo) -> CatalogPlayer {
    // The page may only pick from the listed values.
    let option = |setting| CatalogOption { open: false, ..catalog_option(setting) };
    let options = player.options.iter().filter(|it| !it.is_path()).map(option).collect();
    CatalogPlayer { name: player.name.into(), about: player.about.into(), options }
}

fn catalog_option(setting: &Setting) -> CatalogOption {
    CatalogOption {
        name: setting.name.into(),
        about: setting.about.into(),
        default: setting.choices[0].into(),
        choices: setting.choices.iter().map(|&choice| choice.into()).collect(),
        open: setting.open,
    }
}

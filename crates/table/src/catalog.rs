//! The games and players, as the home page offers them.

use folkplay_catalog::Kind;
use folkplay_core::{PlayerInfo, Setting};

use crate::house::House;
use crate::messages::{GameCard, OptionCard, PlayerCard};

/// Every game, in the order to show them.
pub fn catalog(house: &House) -> Vec<GameCard> {
    Kind::all().iter().map(|kind| game_card(house, kind)).collect()
}

fn game_card(house: &House, kind: &Kind) -> GameCard {
    let (preset, spec) = (kind.preset(), kind.spec());
    let option =
        |setting| OptionCard { default: spec.value(setting).into(), ..option_card(setting) };
    let bots = house.bots_for(kind).map(|bot| PlayerCard {
        name: bot.name.clone(),
        about: "A bot of this server's own".into(),
        options: Vec::new(),
    });
    GameCard {
        name: preset.name.into(),
        family: kind.info().name.into(),
        title: preset.title.into(),
        summary: preset.summary.into(),
        options: kind.info().options.iter().map(option).collect(),
        players: kind.players().into_iter().map(player_card).chain(bots).collect(),
    }
}

fn player_card(player: &PlayerInfo) -> PlayerCard {
    // The page may only pick from the listed values.
    let option = |setting| OptionCard { open: false, ..option_card(setting) };
    let options = player.options.iter().filter(|it| !it.is_path()).map(option).collect();
    PlayerCard { name: player.name.into(), about: player.about.into(), options }
}

fn option_card(setting: &Setting) -> OptionCard {
    OptionCard {
        name: setting.name.into(),
        about: setting.about.into(),
        default: setting.choices[0].into(),
        choices: setting.choices.iter().map(|&choice| choice.into()).collect(),
        open: setting.open,
    }
}

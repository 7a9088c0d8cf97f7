//! The only list of the games.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use folkplay_core::{
    Error, Format, Host, Info, Message, PlayerInfo, Preset, ProtocolKind, Result, Setting, Spec,
    Trainer, message,
};
use folkplay_text::quote;

use crate::any_family::AnyFamily;
use crate::files::{self, FileHost};
use crate::player::Revision;
use crate::{Game, Learning, Player, json_protocol, json_record};

pub(crate) static FAMILIES: [&dyn AnyFamily; 5] = [
    &folkplay_gomoku::FAMILY,
    &folkplay_truco::FAMILY,
    &folkplay_draughts::FAMILY,
    &folkplay_dots::FAMILY,
    &folkplay_envido::FAMILY,
];

/// An option of every built-in player that has partners. A table has a rule of its own instead.
const SIGNALS: Setting = Setting::one_of("signals", "Whether partners signal", &["off", "on"]);

/// A game with its options, such as `caro:size=20`.
#[derive(Clone)]
pub struct GameKind {
    pub(crate) family: &'static dyn AnyFamily,
    preset: &'static Preset,
    /// The family's name, with the preset's options and those given.
    pub(crate) stated: Spec,
}

impl GameKind {
    /// Every game under each of its names, starting with one from each family.
    pub fn all() -> Vec<Self> {
        let presets = |&family: &&'static dyn AnyFamily| {
            let kind = move |preset: &'static Preset| {
                let options = preset.options.iter();
                let stated =
                    options.fold(Spec::new(family.info().name), |spec, (k, v)| spec.with(k, v));
                Self { family, preset, stated }
            };
            family.info().presets.iter().map(kind).enumerate()
        };
        let mut kinds: Vec<_> = FAMILIES.iter().flat_map(presets).collect();
        kinds.sort_by_key(|&(rank, _)| rank > 0);
        kinds.into_iter().map(|(_, kind)| kind).collect()
    }

    /// The game that a spec names.
    pub fn from_spec(spec: &Spec) -> Result<Self> {
        let all = Self::all();
        let Some(kind) = all.iter().find(|kind| kind.preset.name == spec.name()) else {
            let why = message!("unknown-game", "unknown game {text}", text = quote(spec.name()));
            return Err(Error::with_choices(why, all.iter().map(|kind| kind.preset.name)));
        };
        spec.allow(kind.info().options)?;
        let kind = Self { stated: kind.stated.clone().overridden_by(spec), ..*kind };
        kind.family.start(&kind.stated, None)?;
        Ok(kind)
    }

    /// The same game under the name that fits its rules best, such as `damas` for Brazilian draughts.
    #[must_use]
    pub fn by_its_usual_name(&self) -> Self {
        let spec = self.spec();
        let fits =
            |preset: &&Preset| preset.options.iter().all(|&(key, it)| spec.get(key) == Some(it));
        let preset = self.info().presets.iter().filter(fits).max_by_key(|it| it.options.len());
        Self { preset: preset.unwrap_or(self.preset), stated: spec, ..*self }
    }

    /// The name that it was asked for by, with its title.
    pub fn preset(&self) -> &'static Preset {
        self.preset
    }

    /// Its family's description.
    pub fn info(&self) -> &'static Info {
        self.family.info()
    }

    /// The family's name with only the preset's options and those given.
    pub fn stated(&self) -> &Spec {
        &self.stated
    }

    /// The family's name with every option spelled out.
    pub fn spec(&self) -> Spec {
        let options = self.info().options.iter();
        options
            .fold(Spec::new(self.info().name), |spec, it| spec.with(it.name, self.stated.value(it)))
    }

    /// A new game, from the usual start or from a set-up position.
    pub fn start(&self, position: Option<&str>) -> Result<Game> {
        Ok(Game::new(self.clone(), position, self.family.start(&self.stated, position)?))
    }

    /// Who can play it; the first is the default.
    pub fn players(&self) -> Vec<&'static PlayerInfo> {
        self.family.players()
    }

    /// The player that a spec such as `alphabeta:near=2` names.
    pub fn player(&self, spec: &str) -> Result<Player> {
        self.player_at_a_table(spec, Learning::default())
    }

    /// The same for a table, where some players learn from their games unless told not to.
    pub fn player_at_a_table(&self, spec: &str, learning: Learning) -> Result<Player> {
        let host = FileHost { learning, ..FileHost::default() };
        let spec: Spec = spec.parse()?;
        let may_signal = spec.get(SIGNALS.name).is_some() && self.start(None)?.has_signals();
        let signals = may_signal && spec.choice::<String>(&SIGNALS)? == "on";
        let spec = spec.without(|key| may_signal && key == SIGNALS.name);
        let player = self.family.player(&spec, &self.stated, &host)?;
        let store = self.info().lessons.filter(|_| player.keeps_lessons());
        let lessons = store.and_then(|store| host.lessons_file(store)).map(Revision::of);
        Ok(Player::new(player, &host, lessons, signals))
    }

    /// Deletes what the family's players have learned from their games, and says where that was.
    pub fn forget(&self) -> Result<Vec<PathBuf>> {
        self.info().lessons.map_or(Ok(Vec::new()), files::forget)
    }

    /// Deletes what its family has learned from one visitor of the server.
    pub fn forget_visitor(&self, id: u128) -> Result<()> {
        self.info().lessons.map_or(Ok(()), |store| files::forget_visitor(store, id))
    }

    /// The files that it can be read from and written to.
    pub fn formats(&self) -> impl Iterator<Item = &'static Format> + use<> {
        self.info().formats.iter().chain([&json_record::FORMAT])
    }

    /// The format with this name.
    pub fn format(&self, name: &str) -> Result<&'static Format> {
        let (game, text) = (self.preset.name, quote(name));
        let unknown = || message!("unknown-format", "unknown {game} format {text}", game, text);
        find(self.formats().collect(), |format| format.name, name, unknown)
    }

    /// What `folkplay train` makes under this name.
    pub fn trainer(&self, name: &str) -> Result<&'static Trainer> {
        let unknown = || format!("unknown {} trainer {}", self.preset.name, quote(name)).into();
        find(self.info().trainers.iter().collect(), |trainer| trainer.name, name, unknown)
    }

    /// The protocols that its engine speaks; the first is the default.
    pub fn protocols(&self) -> impl Iterator<Item = &'static ProtocolKind> + use<> {
        self.info().protocols.iter().chain([&json_protocol::KIND])
    }

    /// The protocol and the command line, if this player is another program.
    pub fn program<'a>(&self, player: &'a str) -> Option<(&'static ProtocolKind, &'a str)> {
        let (protocol, command) = player.split_once(':')?;
        Some((self.protocols().find(|it| it.name.eq_ignore_ascii_case(protocol))?, command))
    }

    /// The protocol with this name.
    pub fn protocol(&self, name: &str) -> Result<&'static ProtocolKind> {
        let unknown = || format!("unknown {} protocol {}", self.preset.name, quote(name)).into();
        find(self.protocols().collect(), |protocol| protocol.name, name, unknown)
    }
}

fn find<T: Copy>(
    items: Vec<T>,
    name_of: fn(T) -> &'static str,
    name: &str,
    unknown: impl FnOnce() -> Message,
) -> Result<T> {
    let found = items.iter().find(|&&item| name_of(item).eq_ignore_ascii_case(name)).copied();
    found.ok_or_else(|| Error::with_choices(unknown(), items.into_iter().map(name_of)))
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.preset.name, self.spec())
    }
}

impl FromStr for GameKind {
    type Err = Error;

    fn from_str(spec: &str) -> Result<Self> {
        Self::from_spec(&spec.parse()?)
    }
}

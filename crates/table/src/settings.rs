//! What whoever starts the server decides for all its tables.

use std::borrow::Cow;
use std::time::Duration;

use folkplay_catalog::{GameKind, LessonScope};
use folkplay_core::{Error, Result, Spec, message};
use folkplay_text::quote;

use crate::messages::SeatSetup;
use crate::seating::Seating;
use crate::text::check_name;

/// The bots on offer, what they keep, and how long an absent person is waited for.
pub struct ServerSettings {
    /// After this a bot stands in, a win may be claimed, or a game that nobody has begun is called off.
    pub stand_in_after: Duration,
    /// The bound of the [`PlayerCache`](crate::PlayerCache) that the tables share, in bytes.
    pub engine_memory: u64,
    /// Whether all its tables are on one person's device, and so share their lessons.
    pub(crate) is_local: bool,
    pub(crate) bots: Vec<Bot>,
}

/// A player that `--bot` has named. Pages see only the name, never the spec or the command.
pub(crate) struct Bot {
    pub name: String,
    /// Lives as long as the server, as do the programs that it starts.
    player: &'static str,
    families: Vec<&'static str>,
}

/// Whether this is the spec of one of the game's own players, and so no bot's name.
pub(crate) fn is_built_in(kind: &GameKind, player: &str) -> bool {
    player.parse().is_ok_and(|spec: Spec| kind.players().iter().any(|it| it.name == spec.name()))
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            stand_in_after: Duration::from_secs(60),
            engine_memory: 256 << 20,
            is_local: false,
            bots: Vec::new(),
        }
    }
}

impl ServerSettings {
    /// For the terminal, or a device with no server.
    pub fn local() -> Self {
        Self { is_local: true, ..Self::default() }
    }

    /// On a server, lessons are about one person, so a table with several or none has no lessons.
    pub(crate) fn lesson_scope(&self, seating: &Seating) -> LessonScope {
        let mut people = seating.tokens();
        match people.next() {
            _ if self.is_local => LessonScope::Local,
            Some(who) if people.all(|other| other == who) => LessonScope::Visitor(who.0),
            _ => LessonScope::Nobody,
        }
    }

    /// Offers `NAME=PLAYER` in every game that has such a player, or `NAME@GAME=PLAYER` in one family.
    pub fn add_bot(&mut self, bot: &str) -> Result<()> {
        let refuse = |why: &str| Error::usage(format!("the bot {} {why}", quote(bot)));
        let (name, player) = bot.split_once('=').ok_or_else(|| refuse("is not NAME=PLAYER"))?;
        let (name, mut kinds) = match name.split_once('@') {
            Some((name, game)) => (name.trim().to_lowercase(), vec![game.parse()?]),
            None => (name.trim().to_lowercase(), GameKind::all()),
        };
        let is_plain = |c: char| c.is_alphanumeric() || "-_".contains(c);
        if !(1..=24).contains(&name.chars().count()) || !name.chars().all(is_plain) {
            return Err(refuse("needs a name of 1 to 24 letters, digits, - and _ before the ="));
        }
        let is_listed = |kind: &GameKind, name: &str| {
            kind.players().iter().any(|it| it.name.eq_ignore_ascii_case(name.trim()))
        };
        if kinds.iter().any(|kind| is_listed(kind, &name) || self.bot(kind, &name).is_some()) {
            return Err(refuse("has a name that is taken"));
        }

        let (player, first) = (player.trim(), player.split(':').next().unwrap_or_default());
        kinds.retain(|kind| is_listed(kind, first) || kind.program(player).is_some());
        let (mut families, mut errors) = (Vec::new(), Vec::new());
        for kind in &kinds {
            match kind.program(player) {
                Some((_, command)) if command.trim().is_empty() => {
                    errors.push(refuse("has no command"))
                }
                Some(_) => families.push(kind.info().name),
                None => match kind.player(player) {
                    Ok(_) => families.push(kind.info().name),
                    Err(error) => errors.push(error.within(format!("the bot {name}"))),
                },
            }
        }
        if families.is_empty() {
            // A broken file says more than another game's not knowing the option.
            errors.sort_by_key(|error| error.kind() != folkplay_core::ErrorKind::Usage);
            let unknown = || refuse("names no player; `folkplay list GAME` has them");
            return Err(errors.pop().unwrap_or_else(unknown));
        }
        self.bots.push(Bot { name, player: String::leak(player.into()), families });
        Ok(())
    }

    /// The player that a bot's name stands for in this game.
    pub(crate) fn bot(&self, kind: &GameKind, name: &str) -> Option<&'static str> {
        self.bots_for(kind).find(|bot| bot.name == name).map(|bot| bot.player)
    }

    pub(crate) fn bots_for(&self, kind: &GameKind) -> impl Iterator<Item = &Bot> {
        let family = kind.info().name;
        self.bots.iter().filter(move |bot| bot.families.contains(&family))
    }

    /// The player that a bot's name or a spec stands for, if it is still to be had.
    pub(crate) fn player(&self, kind: &GameKind, name: &str) -> Option<Cow<'static, str>> {
        let listed = || is_built_in(kind, name).then(|| name.to_owned().into());
        self.bot(kind, name).map(Cow::Borrowed).or_else(listed)
    }

    /// Only listed names and values pass, so nothing from the network names a program or a path.
    pub(crate) fn check_seat(&self, kind: &GameKind, seat: &SeatSetup) -> Result<()> {
        check_name(&seat.name)?;
        let player = seat.player.as_deref().filter(|name| self.bot(kind, name).is_none());
        let Some(player) = player else { return Ok(()) };
        let (spec, players): (Spec, _) = (player.parse()?, kind.players());
        let Some(info) = players.iter().find(|info| info.name == spec.name()) else {
            let bots = self.bots_for(kind).map(|bot| bot.name.as_str());
            let known = players.iter().map(|info| info.name).chain(bots);
            let why =
                message!("unknown-player", "unknown player {text}", text = quote(spec.name()));
            return Err(Error::with_choices(why, known));
        };
        let offered: Vec<_> = info.options.iter().filter(|it| !it.is_path()).copied().collect();
        spec.allow(&offered)?;
        offered.iter().try_for_each(|setting| spec.choice::<String>(setting).map(drop))?;
        kind.player(player).map(drop)
    }
}

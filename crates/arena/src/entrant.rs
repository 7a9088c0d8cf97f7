//! Who takes part.

use folkplay_catalog::GameKind;
use folkplay_core::{Error, Result, Spec};
use folkplay_text::{quote, sheet};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// A player under a name, with its limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What reports call it.
    pub name: String,
    /// A player's spec, or `PROTOCOL:COMMAND`.
    pub player: String,
    /// Its time control.
    pub limits: TimeControl,
}

impl Entrant {
    /// Enough for any class, and few enough for a cross table.
    pub(crate) const MAX_COUNT: usize = 1000;

    /// An entrant named after its spec.
    pub fn new(player: &str, limits: TimeControl) -> Self {
        Self { name: player.trim().into(), player: player.trim().into(), limits }
    }

    /// Reads a roster: CSV with the columns `name` and `player`.
    pub fn read_roster(bytes: &[u8], limits: TimeControl) -> Result<Vec<Self>> {
        let text = folkplay_text::decode(bytes)?;
        let entrant = |row: sheet::Row| match (row.get("name"), row.get("player")) {
            // An open quote takes in the rows below it, and their entrants would be lost.
            (_, Some(player)) if player.contains('\n') => {
                Err(Error::syntax("the player runs over several lines; close its quote")
                    .at(row.place))
            }
            (Some(name), Some(player)) => {
                Ok(Self { name: name.into(), ..Self::new(player, limits) })
            }
            _ => Err(Error::syntax("an entrant needs both a name and a player").at(row.place)),
        };
        // One too many is enough for `validate` to refuse them.
        let rows = sheet::read(&text, &["name", "player"])?.take(Self::MAX_COUNT + 1);
        rows.map(|row| entrant(row?)).collect()
    }

    /// Applies `2:time=1s,name=old` to the entrant that it names by number or by name.
    pub fn apply_override(entrants: &mut [Self], text: &str) -> Result<()> {
        let spec: Spec = text.parse()?;
        let by_number = spec.name().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || entrants.iter().position(|it| it.name.to_lowercase() == spec.name());
        let count = entrants.len();
        let entrant = by_number.or_else(by_name).and_then(|index| entrants.get_mut(index));
        let refuse = |why: &str| {
            let wanted =
                format!("a number from 1 to {count} and settings, as in 2:time=1s,name=old");
            Error::usage(format!("{} {why}; write {wanted}", quote(text)))
        };
        let entrant = entrant.ok_or_else(|| refuse("names no player"))?;
        if spec.options().next().is_none() {
            return Err(refuse("sets nothing"));
        }
        let keys = TimeControl::KEYS.into_iter().chain(["name"]);
        for (key, value) in spec.options() {
            match key {
                "name" if value.is_empty() => return Err(refuse("gives an empty name")),
                "name" => entrant.name = value.into(),
                _ if TimeControl::KEYS.contains(&key) => entrant.limits.set(key, value)?,
                _ => return Err(Error::unknown("setting", key, keys)),
            }
        }
        Ok(())
    }

    /// Checks the players, gives each a default time limit, and makes names distinct and printable.
    pub fn validate(entrants: &mut [Self], kind: &GameKind) -> Result<()> {
        if entrants.len() > Self::MAX_COUNT {
            return Err(Error::usage(format!("there can be at most {} players", Self::MAX_COUNT)));
        }
        for index in 0..entrants.len() {
            let (earlier, [entrant, ..]) = entrants.split_at_mut(index) else { break };
            if kind.program(&entrant.player).is_none() {
                entrant.check_built_in(kind).map_err(|error| entrant.add_name(error))?;
            }
            entrant.limits = entrant.limits.or_default_time();
            let name = entrant.name.replace(char::is_control, " ");
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut names = std::iter::once(name.clone()).chain(numbered);
            entrant.name =
                names.find(|name| earlier.iter().all(|it| it.name != *name)).unwrap_or_default();
        }
        Ok(())
    }

    /// The name is checked first, so that a command is not mistaken for options.
    fn check_built_in(&self, kind: &GameKind) -> Result<()> {
        let name = self.player.split(':').next().unwrap_or_default().trim();
        if kind.players().iter().any(|it| it.name.eq_ignore_ascii_case(name)) {
            return kind.player(&self.player).map(drop);
        }
        let own = kind.players().into_iter().map(|it| it.name.to_string());
        let programs = kind.protocols().map(|it| format!("{}:COMMAND", it.name));
        let choices: Vec<_> = own.chain(programs).collect();
        let what = format!("{} player", kind.info().name);
        Err(Error::unknown(&what, name, choices.iter().map(String::as_str)))
    }

    /// Adds the entrant's name to an error, so that its row in a roster can be found.
    fn add_name(&self, error: Error) -> Error {
        if self.name == self.player { error } else { error.within(quote(&self.name)) }
    }
}

//! What `AP` and `RU` say of a game's rules.

use folkplay_core::{Error, Message, Result, Setting, Spec, message};
use folkplay_text::quote;

use crate::rules::{BASE_DOT, LOST_DOT, Options, RULES, Rules};

/// The value of `GM` for Dots.
pub const GAME: &str = "40";
/// By seat: the properties that list its pools.
pub const POOLS: [&str; 2] = ["TB", "TW"];

/// The program that wrote a file, as far as it affects how the file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Playdots,
    NotAgo,
    /// Any other that plays by only these rules.
    Only(Rules),
    Unknown,
}

impl Program {
    pub fn read(application: &str) -> Self {
        let known = [
            ("playdots", Self::Playdots),
            ("notago", Self::NotAgo),
            ("katago", Self::Only(Rules::Russian)),
            ("dotsgame", Self::Only(Rules::Russian)),
            ("szkrab", Self::Only(Rules::Polish)),
            ("kropki:", Self::Only(Rules::Polish)),
        ];
        let application = application.to_lowercase();
        known.iter().find(|(name, _)| application.contains(name)).map_or(Self::Unknown, |it| it.1)
    }

    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Playdots | Self::NotAgo => Some(Rules::Russian),
            Self::Only(rules) => Some(rules),
            Self::Unknown => None,
        }
    }
}

type Meaning = fn() -> Message;

/// Tags that change the captures or the score when they are on, and what they then mean.
const UNSUPPORTED: [(&str, Meaning); 5] = [
    ("Punish", || message!("dots-penalised", "enclosing one's own dots is penalised")),
    ("ScoreTerr", || message!("dots-area", "area scores")),
    ("Border", || message!("dots-wall", "the edge is a wall")),
    ("BaseMode", || message!("dots-other-bases", "bases form in another way")),
    ("dotsCaptureEmptyBase", || message!("dots-house", "an empty house becomes a base")),
];

/// Folkplay's own tags.
const VALUES: [(&str, &Setting); 2] = [("BaseDot", &BASE_DOT), ("LostDot", &LOST_DOT)];

/// The value of `RU`: a name, a list such as `MustSurr=1,Stop=0`, or one run together as `sui1`.
pub struct RuleTags(String);

impl RuleTags {
    pub fn new(text: &str) -> Self {
        // Brackets hold a note.
        let text = text.split('(').next().unwrap_or_default();
        Self(text.to_lowercase().split_whitespace().collect())
    }

    /// The digits after a tag's name.
    fn get(&self, name: &str) -> Option<&str> {
        let (_, rest) = self.0.split_once(&name.to_lowercase())?;
        // A bare name in a list is on.
        if self.0.contains('=') && (rest.is_empty() || rest.starts_with(',')) {
            return Some("1");
        }
        let mut parts = rest.trim_start_matches('=').split(|c: char| !c.is_ascii_digit());
        parts.next().filter(|digits| !digits.is_empty())
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value != "0")
    }

    fn rules(&self) -> Option<Rules> {
        let is_of_an_engine = ["sui", "suicide"].iter().any(|name| self.get(name).is_some());
        match (self.get("MustSurr"), self.get("Stop")) {
            (Some("0"), _) => Some(Rules::Polish),
            (Some(_), Some("0")) => Some(Rules::Classic),
            (Some(_), _) => Some(Rules::Russian),
            _ if is_of_an_engine => Some(Rules::Russian),
            // The number that the Kropki program gives them.
            _ if self.0 == "2" => Some(Rules::Polish),
            _ => self.0.parse().ok(),
        }
    }

    /// Sets the options that the tags state.
    pub fn apply(&self, mut game: Spec) -> Result<Spec> {
        if let Some((name, meaning)) = UNSUPPORTED.iter().find(|(name, _)| self.is_on(name)) {
            let name = quote(name);
            return Err(Error::illegal(message!(
                "dots-unplayed",
                "Folkplay does not play {rule}, where {what}",
                rule = name,
                what = meaning()
            )));
        }
        if let Some(rules) = self.rules() {
            game = game.with(RULES.name, rules);
        }
        for (name, setting) in VALUES {
            if let Some(value) = self.get(name) {
                game = game.with(setting.name, value);
                game.choice::<i32>(setting).map_err(Error::into_syntax)?;
            }
        }
        Ok(game)
    }

    /// Whether they say all that [`RuleTags::write`] would.
    pub fn cover(&self, options: &Options) -> bool {
        let (stated, game) = (self.apply(Spec::new("")), options.spec());
        let agree = |stated: Spec| {
            VALUES.iter().all(|(_, setting)| stated.value(setting) == game.value(setting))
        };
        // With passes, an empty move would not read as grounding.
        self.rules() == Some(options.rules) && !self.is_on("Pass") && stated.is_ok_and(agree)
    }

    /// The ten tags that zagram writes, and the point values unless they are the usual ones.
    pub fn write(options: &Options) -> String {
        let automatic = u8::from(options.rules != Rules::Polish);
        let stop = u8::from(options.rules == Rules::Russian);
        let mut tags = format!(
            "Punish=0,Holes=1,AddTurn=0,MustSurr={automatic},MinArea={automatic},Pass=0,\
             Stop={stop},LastSafe=0,ScoreTerr=0,InstantWin=0"
        );
        let game = options.spec();
        for (name, setting) in VALUES.iter().filter(|(_, it)| game.value(it) != it.choices[0]) {
            tags += &format!(",{name}={}", game.value(setting));
        }
        tags
    }
}

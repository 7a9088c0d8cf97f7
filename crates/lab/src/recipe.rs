//! How a network is trained, and the options that every network's trainer has. Each game gives
//! them defaults of its own.

use std::ops::RangeInclusive;

use folkplay_core::{Error, Host, Result, Setting, Spec};

type Default = &'static [&'static str];

macro_rules! settings {
    ($($name:ident: $about:literal;)*) => {$(
        #[doc = $about]
        pub const fn $name(default: Default) -> Setting {
            Setting::open(stringify!($name), $about, default)
        }
    )*};
}

settings! {
    rounds: "How often to play, fit and gate, unless there is a budget";
    nodes: "The most nodes for a move, in self-play and in gating";
    from: "Start from nothing, from built-in weights, or from a trained file";
    width: "The width of the network's first layer";
    rate: "The peak learning rate";
    batch: "The samples in one step of the optimiser";
    reuse: "The positions that a round fits for each that it plays";
    lambda: "TD(lambda): how much of a value target comes from the later searches";
    result: "How much of a value target is the game's result";
}

/// Bounds a fit.
pub const MEMORY: Setting = Setting::open("memory", "The megabytes that fitting may use", &["512"]);

/// How a network is fitted to a data set.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct FitOptions {
    pub rate: f32,
    pub batch: usize,
    /// The samples of a batch that one thread takes at a time.
    pub part: usize,
    pub lambda: f32,
    pub result: f32,
    pub memory_bytes: usize,
}

/// How a network is trained.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The name of the result in the data folder.
    pub file_name: String,
    /// What is played, in turn. Gating matches are of the first.
    pub games: Vec<Spec>,
    /// Who plays it, once the option `weights` is added.
    pub player: &'static str,
    /// Who plays in place of a network that knows nothing, until a candidate has beaten it.
    pub teacher: Option<&'static str>,
    /// Whom a candidate must beat in place of the best network, if it is trained to exploit them.
    pub rival: Option<Rival>,
    /// Whether the last candidate plays the next round, even if it was not promoted.
    pub is_on_policy: bool,
    /// The limit for a move.
    pub nodes: u64,
    /// The rounds of a run that has no budget.
    pub rounds: u64,
    /// The games of the first round.
    pub first_games: u64,
    /// What each later round adds to those, in a run that has no budget.
    pub more_games: u64,
    /// With a budget, a round plays at least this share of all the games before it.
    pub growth: f64,
    /// A round learns from the latest rounds that hold this share of all positions.
    pub window: f64,
    /// The positions that it fits for each that it plays.
    pub reuse: f64,
    /// How it fits them.
    pub fit: FitOptions,
    /// The trained file to start from.
    pub start: Option<Vec<u8>>,
    /// The folder in which Folkplay 0.1 kept this run, less `-seed-N`, and the games in a batch.
    pub version_1: Option<(String, u64)>,
}

/// The file that an option names, unless that is `nothing`.
pub fn read_network(
    setting: &Setting,
    options: &Spec,
    host: &dyn Host,
    built_in: impl Fn(&str) -> Option<&'static [u8]>,
) -> Result<Option<Vec<u8>>> {
    let Some(name) = options.get(setting.name).filter(|it| !it.eq_ignore_ascii_case("nothing"))
    else {
        return Ok(None);
    };
    if let Some(file) = built_in(&name.to_lowercase()) {
        return Ok(Some(file.to_vec()));
    }
    let known = setting.choices.iter().copied().chain(["a trained file"]);
    host.read(name)?.map(Some).ok_or_else(|| Error::unknown("network", name, known))
}

/// A player that a network is trained to exploit.
#[derive(Clone, Debug)]
pub struct Rival {
    /// Its spec.
    pub player: String,
    /// The file that it plays by.
    pub network: Vec<u8>,
}

impl Recipe {
    /// Reads the options that all trainers share, where `settings` has them. `built_in` gives the
    /// file that a value of `from` names. The caller fills in the rest.
    pub fn read(
        settings: &[Setting],
        options: &Spec,
        host: &dyn Host,
        built_in: impl Fn(&str) -> Option<&'static [u8]>,
    ) -> Result<Self> {
        let setting = |name: &str| settings.iter().find(|setting| setting.name == name);
        let count =
            |name, least, most| setting(name).map_or(Ok(1), |it| options.number(it, least..=most));
        let share = |name| setting(name).map_or(Ok(0.0), |it| options.number(it, 0.0..=1.0));
        let start = setting("from").map(|it| read_network(it, options, host, built_in));
        let start = start.transpose()?.flatten();
        let fit = FitOptions {
            rate: share("rate")?,
            batch: count("batch", 1, 1 << 20)? as usize,
            part: 64,
            lambda: share("lambda")?,
            result: share("result")?,
            memory_bytes: (count("memory", 32, 1 << 20)? as usize).saturating_mul(1_000_000),
        };
        Ok(Self {
            file_name: String::new(),
            games: Vec::new(),
            player: "master",
            teacher: None,
            rival: None,
            is_on_policy: false,
            nodes: count("nodes", 1, 10_000_000)?,
            rounds: count("rounds", 1, 100_000)?,
            first_games: count("games", 1, 1_000_000)?,
            more_games: 0,
            growth: 0.25,
            window: 0.75,
            reuse: setting("reuse").map_or(Ok(1.0), |it| options.number(it, 0.1..=100.0))?,
            fit,
            start,
            version_1: None,
        })
    }

    /// The option `width` if it is given, or else that of the file to start from, or the default.
    pub fn width(
        &self,
        options: &Spec,
        (setting, range): (&Setting, RangeInclusive<usize>),
        of_file: impl FnOnce(&[u8]) -> Result<usize>,
    ) -> Result<usize> {
        match self.start.as_ref().filter(|_| options.get(setting.name).is_none()) {
            Some(file) => of_file(file).map_err(|error| error.within("from")),
            None => options.number(setting, range),
        }
    }
}

//! What a game's crate hands to the catalog.

use crate::data::Data;
use crate::{
    Exploiter, Game, Limits, Manager, PlayerKind, Protocol, Record, Result, Rng, Setting, Signal,
    Spec, TagNames, TrainingContext, Tunable,
};

/// A game with its variants, and everything that comes with it.
pub struct Family<G: Game> {
    /// The parts that do not depend on the game's type.
    pub info: Info,
    /// Sets a game up from its options and, if it is not the usual one, its start.
    pub start: fn(&Spec, Option<&str>) -> Result<G>,
    /// Its players; the first is the default.
    pub players: &'static [PlayerKind<G>],
    /// How to find a best response to a player, in a game with secrets.
    pub exploiter: Option<Exploiter<G>>,
}

/// A family's description.
pub struct Info {
    /// The name that full specs start with.
    pub name: &'static str,
    /// Its options.
    pub options: &'static [Setting],
    /// The names that it is played under, its own among them.
    pub presets: &'static [Preset],
    /// Cuts a typed list of moves into moves.
    pub split_moves: fn(&str) -> Vec<&str>,
    /// Its own file formats, in the order to try them.
    pub formats: &'static [Format],
    /// The formats that it reads but does not write.
    pub readers: &'static [Reader],
    /// What its records call things.
    pub tag_names: TagNames,
    /// The `GM` that marks its games in SGF, which several families share.
    pub sgf_game: Option<&'static str>,
    /// Its own engine protocols.
    pub protocols: &'static [ProtocolKind],
    /// Positions to measure speed on, as moves from the usual start.
    pub samples: &'static [&'static str],
    /// Set positions for the grader, as CSV.
    pub suite: &'static str,
    /// Its players' files that a person may edit, each a name and a text.
    pub editable: &'static [(&'static str, &'static str)],
    /// What its players have been trained to know.
    pub data: Data,
    /// What can be trained for it; the first is the default.
    pub trainers: &'static [Trainer],
    /// The search parameters of its first player, in the groups that they are declared in.
    pub tunable: &'static [&'static [Tunable]],
    /// The file in the data folder that holds what its players have learned, if any of them do.
    pub lessons: Option<&'static str>,
    /// Random first moves for a match, in a game that has no deals to vary it.
    pub random_opening: Option<RandomOpening>,
}

impl Info {
    /// The search parameters that are options of its first player.
    pub fn tunables(&self) -> impl Iterator<Item = &'static Tunable> + use<> {
        self.tunable.iter().copied().flatten()
    }
}

type RandomOpening = fn(&Spec, &mut Rng) -> Vec<String>;

/// A name for some of a family's options.
pub struct Preset {
    /// What one types.
    pub name: &'static str,
    /// What one reads.
    pub title: &'static str,
    /// The game in a line.
    pub summary: &'static str,
    /// The options that differ from the family's defaults.
    pub options: &'static [(&'static str, &'static str)],
}

/// Something that `folkplay train` can make.
pub struct Trainer {
    /// What one types.
    pub name: &'static str,
    /// What it makes, in a line.
    pub about: &'static str,
    /// Its options.
    pub options: &'static [Setting],
    /// Whether it heeds [`TrainingContext::is_in_shard`].
    pub runs_in_shards: bool,
    /// How it is made.
    pub method: Method,
}

/// How a trainer works.
#[derive(Clone, Copy)]
pub enum Method {
    /// The shared pipeline fits a network, which the family's `Learner` describes.
    Pipeline,
    /// This function does, for a game and with the trainer's options.
    Own(fn(&Spec, &Spec, &dyn TrainingContext) -> Result<()>),
}

/// A way to write games in a file.
pub struct Format {
    /// What one types after `--to`.
    pub name: &'static str,
    /// Whether a text looks like this format.
    pub recognises: fn(&str) -> bool,
    /// Reads the games. The spec supplies the options that the text does not state.
    pub read: for<'a> fn(&'a str, &Spec) -> Records<'a>,
    /// Writes one game, whose spec is full, or says what the format cannot express.
    pub write: fn(&Record) -> Result<String>,
    /// What it leaves out of a record, if anything.
    pub omits: Option<&'static str>,
    /// Whether it holds tags and variations.
    pub has_annotations: bool,
}

/// A format that is only read, and need not be text.
pub struct Reader {
    /// Its files' ending.
    pub name: &'static str,
    /// Whether a file looks like this format.
    pub recognises: fn(&[u8]) -> bool,
    /// As [`Format::read`].
    pub read: fn(&[u8], &Spec) -> Result<Records<'static>>,
}

/// The games of a text, each read when it is asked for.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Record>> + 'a>;

/// A protocol that a family's engines speak.
pub struct ProtocolKind {
    /// What one types after `--protocol`.
    pub name: &'static str,
    /// Its usual port, if it is spoken over TCP. A message then ends in NUL, and stands for a line.
    pub port: Option<u16>,
    /// A binary whose name starts like this speaks the protocol with no arguments.
    pub program_prefix: Option<&'static str>,
    /// Starts a session. The game and the limits hold until the manager sets others.
    pub open: fn(&Spec, Limits) -> Result<Box<dyn Protocol>>,
    /// What a line means while the engine thinks. A line with no meaning waits its turn.
    pub signal: fn(&str) -> Option<Signal>,
    /// Whether the end of input is a [`Signal::Quit`]. If not, every request is answered in full.
    pub quits_with_input: bool,
    /// The other end, which drives another program.
    pub manage: fn() -> Box<dyn Manager>,
}

//! Builds an opening book, from an engine's own openings or from a folder of records.

use std::collections::BTreeMap;

use folkplay_core::{
    Error, Limits, Method, Outcome, Record, Result, Rng, Setting, Side, Spec, Stopwatch, Task,
    Trainer, TrainingContext,
};
use rayon::prelude::*;

use super::{Book, BookEntry, DEEPEST};
use crate::{FileHeader, rng_for};

/// A position, as the builder of a book sees it.
pub trait Opening: Clone + Send + Sync {
    #[allow(missing_docs)]
    type Move: Copy;

    /// The header of the family's books.
    const HEADER: FileHeader;
    /// That of the searches that are kept, so that a build resumes.
    const SEARCHES: FileHeader;
    /// In self-play, a move is good if its odds are at least this share of the best move's.
    const GOOD_ODDS: f64;

    /// The start of this game.
    fn start(game: &Spec) -> Result<Self>;

    /// The name of this game's book in the data folder.
    fn file_name(game: &Spec) -> String;

    /// The folder of those searches.
    fn folder(&self) -> String;

    /// Which records start here, in words.
    fn describe(&self) -> String;

    /// Alike positions share it.
    fn key(&self) -> u64;

    /// A move's key.
    fn key_of(&self, mv: Self::Move) -> u64;

    /// The legal moves with their keys, unless the game is over.
    fn moves(&self) -> Vec<(u64, Self::Move)>;

    /// The moves that a person might play.
    fn plausible_moves(&self) -> Vec<Self::Move>;

    /// The side to move.
    fn mover(&self) -> Side;

    /// Makes a legal move.
    fn play(&mut self, mv: Self::Move);

    /// The engine's best moves that are not alike, with their values.
    fn search(&self, task: Task<'_, Self::Move>) -> Vec<(Self::Move, f64)>;

    /// A record's moves and its result, if it is a finished game from here.
    fn finished_game(&self, record: &Record) -> Option<(Vec<Self::Move>, Outcome)>;
}

const RECORDS: Setting = Setting::path("records", "A folder of records, in place of self-play");
const PLIES: Setting = Setting::open("plies", "How deep the book goes", &["6"]);
const GAMES: Setting = Setting::open("games", "In self-play: the openings to play", &["100"]);
const NODES: Setting =
    Setting::open("nodes", "In self-play: the search for each position", &["250000"]);
const LEAST: Setting = Setting::open("least", "From records: the games that a move needs", &["2"]);

/// The trainer `book`.
pub const fn trainer<O: Opening>() -> Trainer {
    Trainer {
        name: "book",
        about: "An opening book; use it with master:book-file=FILE",
        options: &[RECORDS, PLIES, GAMES, NODES, LEAST],
        runs_in_shards: false,
        method: Method::Own(run::<O>),
    }
}

const LINES: usize = 4;
/// As [`Opening::GOOD_ODDS`], for the results of records.
const GOOD_ODDS: f64 = 0.75;
/// How often an opening goes on with any plausible move, as people's do.
const EPSILON: f64 = 0.25;

/// The moves of one position, by key: how often each was seen, and its value.
type Candidates = BTreeMap<u64, (u32, f64)>;

fn run<O: Opening>(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let start = O::start(game)?;
    let plies = options.number(&PLIES, 1..=DEEPEST)?;
    let (unused, source) = match options.get(RECORDS.name) {
        Some(_) => (&[GAMES, NODES][..], "with"),
        None => (&[LEAST][..], "without"),
    };
    if let Some(Setting { name, .. }) = unused.iter().find(|it| options.get(it.name).is_some()) {
        return Err(Error::usage(format!("{name} is not used {source} records; leave it out")));
    }
    let (positions, odds) = match options.get(RECORDS.name) {
        Some(folder) => {
            let records = context.records(folder, game)?;
            let least = options.number(&LEAST, 1..=1_000_000)?;
            (from_records(&start, &records, plies, least, context)?, GOOD_ODDS)
        }
        None => (from_self_play(&start, plies, options, context)?, O::GOOD_ODDS),
    };
    let book = Book(positions.iter().flat_map(|moves| good_moves(moves, odds)).collect());
    context.tell(&format!("{} moves in {} positions", book.0.len(), positions.len()));
    context.save_result(&O::file_name(game), &book.write(&O::HEADER))
}

fn good_moves(moves: &Candidates, good_odds: f64) -> impl Iterator<Item = (u64, BookEntry)> {
    let odds = |value: f64| value / (1.0 - value).max(0.001);
    let best = moves.values().map(|&(_, value)| odds(value)).fold(0.0, f64::max);
    let is_good = move |value: f64| value > 0.0 && odds(value) >= good_odds * best;
    moves.iter().filter(move |&(_, &(_, value))| is_good(value)).map(|(&key, &(count, value))| {
        let weight = count.min(u16::MAX.into()) as u16;
        (key, BookEntry { weight, value: (1000.0 * value) as u16 })
    })
}

fn from_records(
    start: &impl Opening,
    records: &[Record],
    plies: usize,
    least: u32,
    context: &dyn TrainingContext,
) -> Result<Vec<Candidates>> {
    let (mut positions, mut used) = (BTreeMap::<u64, Candidates>::new(), 0);
    for (moves, outcome) in records.iter().filter_map(|record| start.finished_game(record)) {
        let mut game = start.clone();
        for &mv in moves.iter().take(plies) {
            let seen = positions.entry(game.key()).or_default().entry(game.key_of(mv));
            let (count, sum) = seen.or_default();
            (*count, *sum) = (*count + 1, *sum + outcome.value_for(game.mover()));
            game.play(mv);
        }
        used += 1;
    }
    let fit = format!("finished games of {}", start.describe());
    context.tell(&format!("{used} of {} records are {fit}", records.len()));
    for moves in positions.values_mut() {
        // A move that only ever lost is not good, even with no other beside it.
        moves.retain(|_, &mut (count, sum)| count >= least && sum > 0.0);
        // As if each had also drawn twice, so that a few lucky games do not shut the others out.
        moves.values_mut().for_each(|(count, sum)| *sum = (*sum + 1.0) / f64::from(*count + 2));
    }
    positions.retain(|_, moves| !moves.is_empty());
    // A book with no first move would be taken for another game's.
    if !positions.contains_key(&start.key()) {
        let lower = if used > 0 && least > 1 { ", or a lower least" } else { "" };
        return Err(Error::illegal(format!(
            "no first move scored in {least} or more {fit}; give more games{lower}"
        )));
    }
    Ok(positions.into_values().collect())
}

/// Plays all the openings ply by ply, and searches each position once.
fn from_self_play(
    start: &impl Opening,
    plies: usize,
    options: &Spec,
    context: &dyn TrainingContext,
) -> Result<Vec<Candidates>> {
    let nodes: u64 = options.number(&NODES, 100..=u64::MAX)?;
    let mut games = vec![start.clone(); options.number(&GAMES, 1..=1_000_000)?];
    let (mut rng, mut positions) = (rng_for(context.seed(), &[]), BTreeMap::new());
    for ply in 1..=plies {
        games.retain(|game| !game.moves().is_empty());
        let distinct: BTreeMap<_, _> = games.iter().map(|game| (game.key(), game)).collect();
        context.begin(&format!("Ply {ply}"), distinct.len() as u64);
        let search = |(key, game)| Ok((key, load_or_search(game, nodes, context)?));
        positions.extend(distinct.into_par_iter().map(search).collect::<Result<Vec<_>>>()?);
        for game in &mut games {
            game.play(next_move(game, &positions[&game.key()], &mut rng));
        }
    }
    Ok(positions.into_values().collect())
}

fn next_move<O: Opening>(game: &O, moves: &Candidates, rng: &mut Rng) -> O::Move {
    let (legal, random) = (game.moves(), rng.pick(&game.plausible_moves()).copied());
    let good = Book(good_moves(moves, O::GOOD_ODDS).collect()).choose(&legal, None, rng);
    let good = good.map(|(mv, _)| mv);
    let chosen = if rng.fraction() < EPSILON { random.or(good) } else { good.or(random) };
    chosen.unwrap_or(legal[0].1)
}

fn load_or_search<O: Opening>(
    game: &O,
    nodes: u64,
    context: &dyn TrainingContext,
) -> Result<Candidates> {
    let (header, folder) = (O::SEARCHES, game.folder());
    let name = format!("{folder}/book-{nodes}-nodes/{:016x}.bin", game.key());
    let stored = context.load(&name)?.and_then(|file| Some(header.decode(&file).ok()?.to_vec()));
    let bytes = stored.clone().unwrap_or_else(|| {
        let (limits, watch) = (Limits { lines: LINES, ..Limits::nodes(nodes) }, Stopwatch::start());
        let found = game.search(Task::new(limits, &watch, Rng::new(0))).into_iter();
        let numbers = found.flat_map(|(mv, value)| [game.key_of(mv), value.to_bits()]);
        numbers.flat_map(u64::to_le_bytes).collect()
    });
    if stored.is_none() {
        context.save(&name, &header.encode(&bytes))?;
    }
    context.advance(1);
    let numbers: Vec<_> = bytes.as_chunks().0.iter().map(|&it| u64::from_le_bytes(it)).collect();
    let candidate = |&[key, value]: &[u64; 2]| (key, (4, f64::from_bits(value)));
    Ok(numbers.as_chunks().0.iter().map(candidate).collect())
}

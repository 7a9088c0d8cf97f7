//! Book learning. A player keeps the moves that lost its games, and the openings that won.

use std::collections::{BTreeMap, BTreeSet};

use folkplay_core::{Error, Host, Lesson, Limits, Result, Rng, Setting, Spec, Task, Watch};
use folkplay_lab::FileHeader;

use super::PointSearch;
use super::master::Master;
use crate::rules::{Point, Stones};
use crate::zobrist::SymmetricKeys;

/// Its name in the data folder.
pub const STORE: &str = "gomoku/lessons.bin";
const HEADER: FileHeader = FileHeader { format: "gomoku lessons", version: 1 };

const ABOUT: &str = "Learn from its games, and avoid the moves that lost";
pub const LEARN: Setting = Setting::one_of("learn", ABOUT, &["off", "on"]);
pub const LEARN_AT_A_TABLE: Setting = Setting { choices: &["table", "on", "off"], ..LEARN };

/// A note is one of these bytes, and then a key.
const MISTAKE: u8 = 0;
const WIN: u8 = 1;
const NOTE_BYTES: usize = 9;
/// Past this, the oldest notes make room.
const MOST_NOTES: usize = 100_000;

/// A won game's moves join the book up to so many stones.
const OPENING_STONES: usize = 12;
/// And only those with at least this share of the best move's odds.
const SOUND_ODDS: f64 = 0.5;
/// The nodes of each search for a better move.
const NODES: u64 = 20_000;
/// How many turns of a lost game are looked through.
const MOST_TURNS: usize = 30;
/// Where the best other move is worth less than this, the game was lost earlier.
const MIN_ALTERNATIVE_VALUE: f64 = 0.2;
/// It was also lost earlier where this many moves have lost already.
const MOST_TRIES: usize = 3;

/// Whose choices a note is about. A textbook player also heeds `master`'s notes, but not the reverse.
#[derive(Clone, Copy, Default)]
pub enum Learner {
    #[default]
    Master,
    Textbook,
}

impl Learner {
    fn setting(self) -> &'static Setting {
        match self {
            Self::Master => &LEARN_AT_A_TABLE,
            Self::Textbook => &LEARN,
        }
    }

    /// The key that its note of a position is stored under, so this may not change.
    fn key(self, position: u64) -> u64 {
        match self {
            Self::Master => position,
            Self::Textbook => !position,
        }
    }
}

#[derive(Default)]
pub struct Lessons {
    learner: Learner,
    /// The keys of positions that it will not move into.
    lost: BTreeSet<u64>,
    /// By the key of a move: the games that it won with it.
    pub won: BTreeMap<u64, u32>,
}

impl Lessons {
    /// What is stored, if this player is to learn here.
    pub fn recall(spec: &Spec, learner: Learner, host: &dyn Host) -> Result<Option<Self>> {
        let when: String = spec.choice(learner.setting())?;
        if when == "off" || (when == "table" && !host.is_at_a_table()) {
            return Ok(None);
        }
        let Some(name) = host.lessons_file(STORE) else { return Ok(None) };
        let mut lessons = Self { learner, ..Self::default() };
        match host.stored(&name) {
            Ok(Some(file)) => match notes(&file) {
                Ok(notes) => lessons.take_in(notes),
                Err(error) => host.set_aside(&name, &error),
            },
            Ok(None) => {}
            Err(error) => host.warn(&format!("{error}; playing without it")),
        }
        Ok(Some(lessons))
    }

    fn take_in(&mut self, notes: &[u8]) {
        for &[kind, key @ ..] in notes.as_chunks::<NOTE_BYTES>().0 {
            match (kind, u64::from_le_bytes(key)) {
                (MISTAKE, key) => _ = self.lost.insert(key),
                (_, key) => *self.won.entry(key).or_default() += 1,
            }
        }
    }

    fn note(&mut self, kind: u8, keys: impl IntoIterator<Item = u64>) -> Option<Lesson> {
        let note = |key: u64| [kind].into_iter().chain(self.learner.key(key).to_le_bytes());
        let bytes: Vec<u8> = keys.into_iter().flat_map(note).collect();
        self.take_in(&bytes);
        (!bytes.is_empty()).then_some(Lesson { store: STORE, bytes, add })
    }

    /// The moves here that have lost before.
    pub fn mistakes(&self, game: &Stones) -> Vec<Point> {
        let (keys, mut legal) = (SymmetricKeys::new(game), game.legal());
        let has_lost = |key| self.lost.contains(&key) || self.lost.contains(&self.learner.key(key));
        legal.retain(|&point| has_lost(keys.after(point)));
        legal
    }

    /// A win does not vouch for a move: it may have gone unpunished.
    pub fn learn_from_win(
        &mut self,
        turns: &[(Stones, Point)],
        watch: &dyn Watch,
    ) -> Option<Lesson> {
        let early = turns.iter().filter(|(game, _)| game.board().stones().count() < OPENING_STONES);
        let sound = early.filter(|(game, played)| is_sound(game, *played, watch));
        self.note(WIN, sound.map(|(game, played)| SymmetricKeys::new(game).mv(*played)))
    }

    /// Goes back from the end to the last turn that had a hopeful move besides the one played.
    /// Failing that, to the last that had one not proven to lose.
    pub fn learn_from_loss(
        &mut self,
        turns: &[(Stones, Point)],
        watch: &dyn Watch,
    ) -> Option<Lesson> {
        let (mut master, mut fallback) = (Master::default(), None);
        let (mut last, point) = turns.last()?.clone();
        last.place(point);
        // A host may not know where one game ended and the next began.
        let is_earlier = |(game, played): &&(Stones, Point)| {
            let mut stones = game.board().stones().chain([(*played, game.to_move())]);
            game.board().size() == last.board().size()
                && stones.all(|(point, stone)| last.board()[point] == stone.into())
        };
        for (game, played) in turns.iter().rev().take_while(is_earlier).take(MOST_TURNS) {
            let (keys, mut avoid) = (SymmetricKeys::new(game), self.mistakes(game));
            let key = keys.after(*played);
            let tried: BTreeSet<_> = avoid.iter().map(|&point| keys.after(point)).collect();
            if tried.len() >= MOST_TRIES || tried.contains(&key) {
                continue;
            }
            avoid.extend(game.legal().into_iter().filter(|&point| keys.after(point) == key));
            let other = master.think(game, &avoid, brief_task(watch));
            let value = if avoid.contains(other.best_move()) { 0.0 } else { other.best().value };
            if value >= MIN_ALTERNATIVE_VALUE {
                return self.note(MISTAKE, [key]);
            }
            fallback = fallback.or((value > 0.0).then_some(key));
        }
        self.note(MISTAKE, fallback)
    }
}

fn brief_task(watch: &dyn Watch) -> Task<'_, Point> {
    Task::new(Limits::nodes(NODES), watch, Rng::new(0))
}

fn is_sound(game: &Stones, played: Point, watch: &dyn Watch) -> bool {
    let search = |game: &Stones| Master::default().think(game, &[], brief_task(watch));
    let odds = |point: Point| {
        let mut next = game.clone();
        next.place(point);
        let theirs = if next.outcome().is_some() { 0.0 } else { search(&next).best().value };
        (1.0 - theirs) / theirs.max(0.001)
    };
    let best = *search(game).best_move();
    played == best || odds(played) > SOUND_ODDS * odds(best)
}

fn notes(file: &[u8]) -> Result<&[u8]> {
    let notes = Some(HEADER.decode(file)?).filter(|notes| notes.len().is_multiple_of(NOTE_BYTES));
    notes.ok_or_else(|| Error::syntax("its last note is cut short"))
}

/// The store, with more notes.
fn add(store: Option<&[u8]>, new: &[u8]) -> Result<Vec<u8>> {
    let notes = [store.map(notes).transpose()?.unwrap_or_default(), new].concat();
    Ok(HEADER.encode(&notes[notes.len().saturating_sub(MOST_NOTES * NOTE_BYTES)..]))
}

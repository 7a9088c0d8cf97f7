//! Telling the variant of a game that does not state it, by trying each.

use folkplay_core::{Error, Record, Result, Spec};
use folkplay_text::Place;

use crate::rules::{DRAWS, VARIANT, Variant};

/// The most games that are read from one file.
const MAX_GAMES: usize = 1_000_000;

/// The text of one game.
pub trait Source {
    fn read(&self, given: &Spec) -> Result<Fit>;
}

pub enum Fit {
    /// Only one variant was in question.
    Stated(Record),
    /// It fits just one of several.
    Inferred(Record, Variant),
    Several(Vec<Variant>, Place),
}

/// Why a game is not of some variant.
pub struct Misfit {
    /// How far it could be read. The variant that gets furthest is the likeliest.
    pub reached: usize,
    pub error: Error,
}

/// Reads every game. One that fits several variants follows the rest of the file, if all the games
/// that fit only one agree.
pub fn read_all(sources: impl Iterator<Item = impl Source>, given: &Spec) -> Vec<Result<Record>> {
    let (mut records, mut undecided, mut inferred) = (Vec::new(), Vec::new(), Vec::new());
    for source in sources {
        if records.len() == MAX_GAMES {
            let message = format!("the file has over {MAX_GAMES} games; split it");
            records.push(Err(Error::syntax(message)));
            break;
        }
        let record = source.read(given).and_then(|fit| match fit {
            Fit::Stated(record) => Ok(record),
            Fit::Inferred(record, variant) => {
                if !inferred.contains(&variant) {
                    inferred.push(variant);
                }
                Ok(record)
            }
            Fit::Several(variants, place) => {
                let error = which_of(&variants).at(place);
                undecided.push((records.len(), source, variants));
                Err(error)
            }
        });
        records.push(record);
    }
    if records.is_empty() {
        return vec![Err(Error::syntax("the file holds no game"))];
    }
    for (index, source, variants) in undecided {
        if let [variant] = inferred[..]
            && variants.contains(&variant)
            && let Ok(Fit::Stated(record)) = source.read(&spec(given, variant))
        {
            records[index] = Ok(record);
        }
    }
    records
}

fn which_of(variants: &[Variant]) -> Error {
    let names: Vec<_> = variants.iter().map(Variant::to_string).collect();
    Error::syntax(format!(
        "it states no GameType, and fits several variants: {}; name the GAME, as in draughts:variant={}",
        names.join(", "),
        names[0]
    ))
}

/// The variant that was given, or else those whose squares are written as in this sample.
pub fn candidates(given: &Spec, sample: &str) -> Result<Vec<Variant>> {
    if given.get(VARIANT.name).is_some() {
        return Ok(vec![given.choice(&VARIANT)?]);
    }
    // Not `b`, which in a FEN may be Black.
    let is_square = |pair: &[u8]| b"acdefgh".contains(&pair[0]) && pair[1].is_ascii_digit();
    let is_algebraic = sample.as_bytes().windows(2).any(is_square);
    Ok(Variant::ALL.into_iter().filter(|variant| !is_algebraic || variant.size() == 8).collect())
}

/// Makes an `attempt` with each candidate, and a `record` of the only one that succeeds.
pub fn fit<T>(
    candidates: Vec<Variant>,
    place: Place,
    attempt: impl Fn(Variant) -> std::result::Result<T, Misfit>,
    record: impl FnOnce(Variant, T) -> Record,
) -> Result<Fit> {
    if let [variant] = candidates[..] {
        return Ok(Fit::Stated(record(variant, attempt(variant).map_err(|it| it.error)?)));
    }
    let (mut fits, mut misfits) = (Vec::new(), Vec::new());
    for variant in candidates {
        match attempt(variant) {
            Ok(found) => fits.push((variant, found)),
            Err(misfit) => misfits.push((variant, misfit)),
        }
    }
    if fits.len() > 1 {
        return Ok(Fit::Several(fits.into_iter().map(|(variant, _)| variant).collect(), place));
    }
    if let Some((variant, found)) = fits.pop() {
        return Ok(Fit::Inferred(record(variant, found), variant));
    }
    let likeliest = misfits.into_iter().rev().max_by_key(|(_, misfit)| misfit.reached);
    let (variant, misfit) = likeliest.expect("there is always a candidate");
    Err(misfit.error.within(format!("it fits no variant; as {variant} draughts")))
}

/// A file is played under its variant's own draw rules, unless others were asked for.
pub fn spec(given: &Spec, variant: Variant) -> Spec {
    given.clone().with(VARIANT.name, variant).with(DRAWS.name, given.value(&DRAWS))
}

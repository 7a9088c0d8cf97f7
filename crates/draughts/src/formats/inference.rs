//! Telling the variant of a game that does not state it, by trying each.

use folkplay_core::{Error, Record, Records, Result, Spec, message};
use folkplay_text::Place;

use crate::rules::{DRAWS, VARIANT, Variant};

/// The text of one game.
pub trait Source {
    /// A game that could be of the `usual` variant is of that one.
    fn read(&self, given: &Spec, usual: Option<Variant>) -> Result<Fit>;
}

pub enum Fit {
    /// Only one variant was in question.
    Stated(Record),
    /// It fits just one of several.
    Inferred(Record, Variant),
    /// The likeliest first.
    Several(Vec<Variant>, Place),
}

/// Why a game is not of some variant.
pub struct Mismatch {
    /// How far it could be read. The variant that gets furthest is the likeliest.
    pub reached: usize,
    pub error: Error,
}

/// Reads every game. One that fits several variants follows the rest of the file, if all the games
/// that fit only one agree.
pub fn read_all<'a>(
    mut sources: impl Iterator<Item: Source> + Clone + 'a,
    given: &Spec,
) -> Records<'a> {
    let (given, mut is_first) = (given.clone(), true);
    // The rest of the file is looked through once, at the first game that needs it.
    let (mut inferred, mut usual) = (Vec::new(), None::<Option<Variant>>);
    Box::new(std::iter::from_fn(move || {
        let is_first = std::mem::take(&mut is_first);
        let Some(source) = sources.next() else {
            return is_first
                .then(|| Err(Error::syntax(message!("file-no-game", "the file holds no game"))));
        };
        let mut fit = source.read(&given, usual.flatten());
        if matches!(fit, Ok(Fit::Several(..))) && usual.is_none() {
            let agreed = agreed_variant(&inferred, sources.clone(), &given);
            (usual, fit) = (Some(agreed), source.read(&given, agreed));
        }
        let found = fit.as_ref().ok().and_then(Fit::inferred).filter(|it| !inferred.contains(it));
        inferred.extend(found);
        Some(fit.and_then(|fit| match fit {
            Fit::Stated(record) | Fit::Inferred(record, _) => Ok(record),
            Fit::Several(variants, place) => Err(which_of(&variants).at(place)),
        }))
    }))
}

/// The variant of all the games that fit only one: those `inferred` so far, and the `later` ones.
fn agreed_variant(
    inferred: &[Variant],
    later: impl Iterator<Item: Source>,
    given: &Spec,
) -> Option<Variant> {
    let mut agreed = inferred.first().copied();
    if inferred.len() > 1 {
        return None;
    }
    for source in later {
        // A game that fits the variant so far cannot disagree, and needs no other try.
        if let Some(variant) = source.read(given, agreed).ok().and_then(|fit| fit.inferred())
            && *agreed.get_or_insert(variant) != variant
        {
            return None;
        }
    }
    agreed
}

impl Fit {
    fn inferred(&self) -> Option<Variant> {
        if let Self::Inferred(_, variant) = self { Some(*variant) } else { None }
    }
}

fn which_of(variants: &[Variant]) -> Error {
    let names: Vec<_> = variants.iter().map(Variant::to_string).collect();
    Error::syntax(message!(
        "draughts-which-variant",
        "it states no GameType, and fits several variants: {variants}; \
         name the GAME, as in draughts:variant={example}",
        variants = names.join(", "),
        example = names[0]
    ))
}

/// How a game is written.
pub struct Clues<'a> {
    pub opening: Option<&'a str>,
    pub fen: Option<&'a str>,
    /// Whether its result is one such as `2-0`.
    pub has_two_points: bool,
}

/// The variant that was given, or else those whose games may be written so, the likeliest first.
pub fn candidates(given: &Spec, clues: &Clues<'_>) -> Result<Vec<Variant>> {
    use Variant::*;
    if given.get(VARIANT.name).is_some() {
        return Ok(vec![given.choice(&VARIANT)?]);
    }
    // Not `b`, which in a FEN may be Black.
    let is_square = |pair: &[u8]| b"acdefgh".contains(&pair[0]) && pair[1].is_ascii_digit();
    let sample = clues.opening.or(clues.fen).unwrap_or_default();
    // Pieces on a large board seldom all keep to its first 32 squares, and on a small one it is
    // English players who number them.
    let is_small = |fen: &str| {
        let mut numbers = fen.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<usize>);
        fen.contains(':') && numbers.all(|number| number <= English.squares())
    };
    Ok(if sample.as_bytes().windows(2).any(is_square) {
        vec![Brazilian, Russian, English]
    } else if clues.fen.is_some_and(is_small) && !clues.has_two_points {
        vec![English, Brazilian, Russian, International]
    } else {
        Variant::ALL.into()
    })
}

/// Makes an `attempt` with each candidate, and a `record` of the only one that succeeds, or of
/// the `usual` one if that does.
pub fn fit<T>(
    candidates: Vec<Variant>,
    usual: Option<Variant>,
    place: Place,
    attempt: impl Fn(Variant) -> std::result::Result<T, Mismatch>,
    record: impl FnOnce(Variant, T) -> Record,
) -> Result<Fit> {
    if let [variant] = candidates[..] {
        return Ok(Fit::Stated(record(variant, attempt(variant).map_err(|it| it.error)?)));
    }
    if let Some(variant) = usual.filter(|it| candidates.contains(it))
        && let Ok(found) = attempt(variant)
    {
        return Ok(Fit::Inferred(record(variant, found), variant));
    }
    let (mut fits, mut misfits) = (Vec::new(), Vec::new());
    for variant in candidates {
        match attempt(variant) {
            Ok(found) => fits.push((variant, found)),
            Err(mismatch) => misfits.push((variant, mismatch)),
        }
    }
    if fits.len() > 1 {
        return Ok(Fit::Several(fits.into_iter().map(|(variant, _)| variant).collect(), place));
    }
    if let Some((variant, found)) = fits.pop() {
        return Ok(Fit::Inferred(record(variant, found), variant));
    }
    let likeliest = misfits.into_iter().rev().max_by_key(|(_, mismatch)| mismatch.reached);
    let (variant, mismatch) = likeliest.expect("there is always a candidate");
    Err(mismatch.error.within(message!(
        "draughts-no-variant",
        "it fits no variant; as {variant} draughts",
        variant
    )))
}

/// A file is played under its variant's own draw rules, unless others were asked for.
pub fn spec(given: &Spec, variant: Variant) -> Spec {
    given.clone().with(VARIANT.name, variant).with(DRAWS.name, given.value(&DRAWS))
}

//! Reading a file of any format.

use folkplay_core::{Error, Format, Info, Record, Records, Result, Spec, message};

use crate::catalog::FAMILIES;
use crate::game::check_length;
use crate::{Game, GameKind, json_record};

/// The most games that are read from one file.
const MAX_GAMES: usize = 1_000_000;

/// One game of a file.
pub struct Loaded {
    /// What the file says, with the spec in full and the main line in standard notation.
    pub record: Record,
    /// The position at the end of the main line. If that is an unclaimed draw, the game has the
    /// result that the file states.
    pub game: Game,
    /// The options that neither the file nor the caller stated, as `key=value`.
    pub assumed: Vec<String>,
}

self_cell::self_cell! {
    /// A text, and the games that are still to be read from it.
    struct GameStream {
        owner: String,
        #[covariant]
        dependent: Records,
    }
}

/// Reads the games of a file one at a time, telling the format by its content. The file decides what
/// it states, and `kind` supplies the rest. A game that cannot be read spoils no other.
pub fn read_games(
    bytes: &[u8],
    kind: Option<&GameKind>,
) -> Result<impl Iterator<Item = Result<Loaded>> + use<>> {
    Ok(counted(read_records(bytes, kind)?.map(|record| load(record?))))
}

fn read_records(bytes: &[u8], kind: Option<&GameKind>) -> Result<Records<'static>> {
    for (info, spec) in families(kind) {
        if let Some(reader) = info.readers.iter().find(|it| (it.recognises)(bytes)) {
            return (reader.read)(bytes, &spec);
        }
    }
    let text = folkplay_text::decode(bytes)?;
    let (format, spec) = format_of(&text, kind)?;
    let mut reading = GameStream::new(text, |text| (format.read)(text, &spec));
    Ok(Box::new(std::iter::from_fn(move || reading.with_dependent_mut(|_, it| it.next()))))
}

/// Those that a file may be of, each with the options to read it with.
fn families(kind: Option<&GameKind>) -> Vec<(&'static Info, Spec)> {
    match kind {
        Some(kind) => vec![(kind.info(), kind.spec())],
        None => FAMILIES.iter().map(|it| (it.info(), Spec::new(it.info().name))).collect(),
    }
}

/// Ends with an error after the most that a file may hold.
fn counted<T>(games: impl Iterator<Item = Result<T>>) -> impl Iterator<Item = Result<T>> {
    games.take(MAX_GAMES + 1).enumerate().map(|(index, game)| match index {
        MAX_GAMES => Err(Error::syntax(message!(
            "file-long",
            "the file has over {most} games; split it",
            most = MAX_GAMES
        ))),
        _ => game,
    })
}

/// The format of a text, and the options to read it with.
fn format_of(text: &str, kind: Option<&GameKind>) -> Result<(&'static Format, Spec)> {
    let mut families = families(kind);
    // Some formats know a file by any one line, which a comment in another's could pass for.
    let first_line = folkplay_text::lines(text).next().map_or("", |(_, line)| line);
    let sgf_game = kind.is_none().then(|| stated_sgf_game(text)).flatten();
    families.sort_by_cached_key(|(info, _)| {
        let is_named = sgf_game.is_some() && sgf_game.as_deref() == info.sgf_game;
        (!is_named, !info.formats.iter().any(|it| (it.recognises)(first_line)))
    });
    let own =
        families.iter().flat_map(|(info, spec)| info.formats.iter().map(move |it| (it, spec)));
    let mut formats: Vec<_> = own.collect();
    // A brace may also open a comment.
    let is_object =
        text.trim_start().strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
    formats
        .insert(if is_object { 0 } else { formats.len() }, (&json_record::FORMAT, &families[0].1));
    let Some((format, spec)) = formats.iter().find(|(format, _)| (format.recognises)(text)) else {
        let mut names = Vec::new();
        for (format, _) in &formats {
            names.extend(Some(format.name).filter(|name| !names.contains(name)));
        }
        let formats = names.join(", ");
        return Err(Error::syntax(match text.trim() {
            "" => {
                message!("file-empty", "the file is empty; it should be one of: {formats}", formats)
            }
            _ => message!(
                "file-unknown",
                "the file holds no game in a known format; it should be one of: {formats}",
                formats
            ),
        }));
    };
    Ok((format, (*spec).clone()))
}

/// The first `GM` in a text.
fn stated_sgf_game(text: &str) -> Option<String> {
    folkplay_text::sgf::parse(text).flatten().find_map(|game| Some(game.find("GM")?.value().into()))
}

fn load(mut record: Record) -> Result<Loaded> {
    check_length(record.moves.len())?;
    record.moves.shrink_to_fit();
    let mut game = Game::replay(&record)?;
    let spec = game.spec();
    let is_stated = |key: &str| game.kind().stated.get(key).is_some();
    let assumed = spec.options().filter(|&(key, _)| !is_stated(key));
    let assumed = assumed.map(|(key, value)| format!("{key}={value}")).collect();

    record.game = spec;
    for (step, standard) in record.moves.iter_mut().zip(game.written()) {
        step.mv = standard.mv.into();
    }
    record.ending = record.ending.and_then(|stated| game.apply_stated_ending(stated));
    Ok(Loaded { record, game, assumed })
}

/// Reads a file of openings one at a time: any of the game's formats, or else one list of moves a
/// line, each played from `start`.
pub fn read_openings(
    bytes: &[u8],
    start: &Game,
    visit: impl FnMut(Result<Game>) -> Result<()>,
) -> Result<()> {
    if let Ok(games) = read_games(bytes, Some(start.kind())) {
        return games.map(|loaded| Ok(loaded?.game)).try_for_each(visit);
    }
    let text = folkplay_text::decode(bytes)?;
    let play = |(place, line)| {
        let mut game = start.clone();
        game.play_all(line).map(|()| game).map_err(|error| error.at(place))
    };
    // A mistyped move still has its digits.
    let is_title = |line: &str| {
        let first = line.split_whitespace().next().unwrap_or_default();
        !first.contains(|c: char| c.is_ascii_digit()) && start.clone().play(first).is_err()
    };
    let lines = folkplay_text::lines(&text).filter(|(_, line)| !line.starts_with('#'));
    counted(lines.skip_while(|(_, line)| is_title(line)).map(play)).try_for_each(visit)
}

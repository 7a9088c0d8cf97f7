//! Reading what a person opens or pastes: a file of games, a position, or a list of moves.

use folkplay_catalog::{Game, GameKind, Loaded, Quota, read_games};
use folkplay_core::{Error, ErrorKind, Record, Result, message};
use serde::Serialize;

const MAX_GAMES: usize = 20_000;
const MAX_TYPED_BYTES: usize = 256 << 10;
const MAX_ERRORS: usize = 5;

/// The games that could be read, and what was wrong with the first few that could not.
#[allow(missing_docs)]
pub struct Import<T> {
    pub games: Vec<T>,
    pub errors: Vec<Error>,
}

fn read_all<T: Serialize>(
    bytes: &[u8],
    kind: Option<&GameKind>,
    keep: fn(Record, &Game) -> T,
) -> Result<Import<T>> {
    let (mut games, mut errors, mut quota) = (Vec::new(), Vec::new(), Quota::of(bytes));
    for (loaded, number) in read_games(bytes, kind)?.zip(1..) {
        if number > MAX_GAMES {
            let most = MAX_GAMES;
            let why = message!("most-games", "a file here may hold up to {most} games", most);
            return Err(Error::usage(why));
        }
        match loaded {
            Ok(Loaded { record, game, .. }) => {
                let entry = keep(record, &game);
                // The page is sent all of them in one message.
                quota.take(serde_json::to_vec(&entry).map_or(0, |json| json.len()))?;
                games.push(entry);
            }
            Err(_) if errors.len() == MAX_ERRORS => {}
            Err(error) => errors.push(error.within(message!("game", "game {number}", number))),
        }
    }
    match errors.first().filter(|_| games.is_empty()) {
        Some(error) => Err(error.clone()),
        None => Ok(Import { games, errors }),
    }
}

/// The words of a text, less move numbers such as `1.`, `1...` and `1)`.
fn unnumbered(text: &str) -> impl Iterator<Item = &str> {
    const STOPS: [char; 3] = ['.', '…', ')'];
    let words = text.split_whitespace().map(|word| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.starts_with(STOPS) { rest.trim_start_matches(STOPS) } else { word }
    });
    words.filter(|word| !word.is_empty())
}

/// A list of moves, as one would type it.
fn play_typed(text: &str, kind: &GameKind) -> Result<Game> {
    let moves: String = unnumbered(text).flat_map(|word| [word, " "]).collect();
    let mut game = kind.start(None)?;
    game.play_all(&moves).map(|()| game)
}

/// Reads the games, which may be of another kind, and gives what `keep` makes of each. As JSON, that
/// must fit the file's quota.
pub fn import<T: Serialize>(
    bytes: &[u8],
    kind: &GameKind,
    keep: fn(Record, &Game) -> T,
) -> Result<Import<T>> {
    // Nobody types more, and a large file should not be held twice.
    let typed = (bytes.len() <= MAX_TYPED_BYTES).then(|| folkplay_text::decode(bytes).ok());
    let text = typed.flatten().unwrap_or_default();
    let (text, is_one_line) = (text.trim(), text.trim().lines().count() == 1);
    let listed =
        |game: Game| Import { games: vec![keep(game.record(), &game)], errors: Vec::new() };
    let begins_with_move = unnumbered(text).next().is_some_and(|it| play_typed(it, kind).is_ok());
    // Some formats take each line for a game, but those put no spaces between its moves.
    if begins_with_move
        && !is_one_line
        && let Ok(game) = play_typed(text, kind)
        && game.plies() == unnumbered(text).count()
    {
        return Ok(listed(game));
    }
    let has_format = read_games(bytes, Some(kind)).is_ok();
    read_all(bytes, Some(kind), keep).or_else(|error| {
        // It is past a limit, and must not get by as some other game.
        if error.kind() == ErrorKind::Usage {
            return Err(error);
        }
        let blame = |other| if has_format { error } else { other };
        if !is_one_line && !begins_with_move {
            return read_all(bytes, None, keep).map_err(blame);
        }
        let typed = kind.start(Some(text)).or_else(|_| play_typed(text, kind));
        typed.map(listed).or_else(|typed| read_all(bytes, None, keep).map_err(|_| blame(typed)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(game: &str, text: &str) -> Result<Vec<Record>> {
        Ok(import(text.as_bytes(), &game.parse()?, |record, _| record)?.games)
    }

    #[test]
    fn pasted_moves_may_have_line_breaks_and_numbers() {
        let lengths = |game, text| {
            opened(game, text).unwrap().iter().map(|it| it.moves.len()).collect::<Vec<_>>()
        };
        for (game, text) in [
            ("caro", "h8 i9\r\nh9"),
            ("caro", "1. h8 i9\nh9"),
            ("caro", "1.h8 1...i9 2.h9"),
            ("caro", "1. h8i9\n2. h9"),
            ("damas", "c3-d4\nb6-a5\ng3-h4"),
            ("kropki", "1) 3,3 4,4\n2) 5,5"),
        ] {
            assert_eq!(lengths(game, text), [3], "{text}");
        }
        assert_eq!(lengths("caro", "h8i9\na1b2c3"), [2, 3]);
        let error = opened("kropki", "1. 3,3 4,4\n2. 3,3").err().unwrap().to_string();
        assert!(error.starts_with("move 3"), "{error}");
        assert!(opened("kropki", " \n").err().unwrap().to_string().contains("is empty"));
    }

    #[test]
    fn games_that_far_outgrow_their_file_are_refused() {
        let boards = |count| opened("gomoku:size=50", &"(;AB[aa])\n".repeat(count));
        assert!(boards(1000).is_ok());
        assert!(boards(4000).err().unwrap().to_string().contains("over 8 MB and 5 times"));
    }
}

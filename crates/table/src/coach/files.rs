//! Files that come from the page, and go back to it.

use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use folkplay_catalog::{Game, Kind, Loaded, Quota, read_games};
use folkplay_core::{Error, ErrorKind, Record, Result, Spec};

use super::annotate;
use crate::messages::{Answer, Entry, Note, Reason};
use crate::snapshot::verdict;

const MOST_GAMES: usize = 20_000;
const LONGEST_TYPED: usize = 256 << 10;
const FAULTS_TOLD: usize = 5;

/// A game of a file, as a list shows it.
pub fn entry(loaded: &Loaded) -> Entry {
    entry_of(loaded.record.clone(), &loaded.game)
}

fn entry_of(record: Record, game: &Game) -> Entry {
    let (kind, words) = (game.kind().by_its_usual_name(), &game.kind().info().vocabulary);
    let tag = |name: &str| {
        let tag = record.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name));
        tag.map(|tag| tag.text()).filter(|value| value != "?").unwrap_or_default()
    };
    let ending = record.ending.map(|ending| verdict(ending.outcome(), ending.reason.into()));
    Entry {
        title: kind.preset().title.into(),
        players: match record.players.is_empty() {
            true => (words.players)(&record.game).map(tag).into(),
            false => record.players.clone(),
        },
        event: tag(words.event),
        date: tag(words.date),
        result: ending.or(game.turn().outcome().map(|outcome| verdict(outcome, Reason::Board))),
        record: Record {
            game: Spec::new(kind.preset().name).overridden_by(&record.game),
            ..record
        },
    }
}

/// Takes from a quota whatever is written to it.
struct Meter(Quota);

impl io::Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.take(bytes.len()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn read_all(bytes: &[u8], kind: Option<&Kind>) -> Result<Answer> {
    let (mut games, mut faults, mut meter) = (Vec::new(), Vec::new(), Meter(Quota::of(bytes)));
    for (loaded, number) in read_games(bytes, kind)?.zip(1..) {
        if number > MOST_GAMES {
            return Err(Error::usage(format!("a file here may hold up to {MOST_GAMES} games")));
        }
        match loaded {
            Ok(Loaded { record, game, .. }) => {
                let entry = entry_of(record, &game);
                // The page is sent all of them in one message.
                serde_json::to_writer(&mut meter, &entry)
                    .map_err(|it| Error::usage(it.to_string()))?;
                games.push(entry);
            }
            Err(_) if faults.len() == FAULTS_TOLD => {}
            Err(error) => faults.push(error.within(format!("game {number}"))),
        }
    }
    match faults.first().filter(|_| games.is_empty()) {
        Some(fault) => Err(fault.clone()),
        None => Ok(Answer::Games { games, faults: faults.iter().map(Error::to_string).collect() }),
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
fn play_typed(text: &str, kind: &Kind) -> Result<Game> {
    let moves: String = unnumbered(text).flat_map(|word| [word, " "]).collect();
    let mut game = kind.start(None)?;
    game.play_all(&moves).map(|()| game)
}

/// The file may be of another game than the one that the page has chosen.
pub fn read(kind: &Kind, file: String) -> Result<Answer> {
    let bytes = BASE64_STANDARD.decode(file).map_err(|_| Error::syntax("the file came damaged"))?;
    // Nobody types more, and a large file should not be held twice.
    let text =
        if bytes.len() <= LONGEST_TYPED { folkplay_text::decode(&bytes)? } else { String::new() };
    let (text, is_one_line) = (text.trim(), text.trim().lines().count() == 1);
    let listed = |game: Game| Answer::Games {
        games: vec![entry_of(game.record(), &game)],
        faults: Vec::new(),
    };
    let begins_with_move = unnumbered(text).next().is_some_and(|it| play_typed(it, kind).is_ok());
    // Some formats take each line for a game, but those put no spaces between its moves.
    if begins_with_move
        && !is_one_line
        && let Ok(game) = play_typed(text, kind)
        && game.plies() == unnumbered(text).count()
    {
        return Ok(listed(game));
    }
    let has_format = read_games(&bytes, Some(kind)).is_ok();
    read_all(&bytes, Some(kind)).or_else(|fault| {
        // It is past a limit, and must not get by as some other game.
        if fault.kind() == ErrorKind::Usage {
            return Err(fault);
        }
        let blame = |other| if has_format { fault } else { other };
        if !is_one_line && !begins_with_move {
            return read_all(&bytes, None).map_err(blame);
        }
        let typed = kind.start(Some(text)).or_else(|_| play_typed(text, kind));
        typed.map(listed).or_else(|typed| read_all(&bytes, None).map_err(|_| blame(typed)))
    })
}

pub fn write(mut record: Record, notes: &[Note], format: &str) -> Result<Answer> {
    let game = Game::replay(&record)?;
    annotate(&mut record, &game, notes);
    let (kind, format) = (game.kind(), game.kind().format(format)?);
    let text = (format.write)(&Record { game: game.spec(), ..record })?;
    Ok(Answer::File { name: format!("{}.{}", kind.preset().name, format.name), text })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Verdict;

    fn opened(game: &str, text: &str) -> Result<Answer> {
        read(&game.parse()?, BASE64_STANDARD.encode(text))
    }

    #[test]
    fn the_list_has_a_stated_result_over_an_unclaimed_draw() {
        let moves = "46-41 1-6 41-46 6-1 ".repeat(2);
        let text = format!("[Termination \"Time\"][FEN \"W:WK46:BK1\"]\n1. {moves} 0-2");
        let Ok(Answer::Games { games, .. }) = opened("draughts", &text) else { panic!() };
        assert_eq!(games[0].result, Some(Verdict { winner: Some(2), reason: Reason::Time }));
    }

    #[test]
    fn pasted_moves_may_have_line_breaks_and_numbers() {
        let lengths = |game, text| {
            let Answer::Games { games, .. } = opened(game, text).unwrap() else { panic!() };
            games.iter().map(|it| it.record.moves.len()).collect::<Vec<_>>()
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
        let fault = opened("kropki", "1. 3,3 4,4\n2. 3,3").err().unwrap().to_string();
        assert!(fault.starts_with("move 3"), "{fault}");
        assert!(opened("kropki", " \n").err().unwrap().to_string().contains("is empty"));
    }

    #[test]
    fn games_that_far_outgrow_their_file_are_refused() {
        let boards = |count| opened("gomoku:size=50", &"(;AB[aa])\n".repeat(count));
        assert!(boards(1000).is_ok());
        assert!(boards(4000).err().unwrap().to_string().contains("over 8 MB and 5 times"));
    }
}

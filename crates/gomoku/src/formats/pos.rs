//! Pos strings, `h8i9j10`: one game a line.

use folkplay_core::{Error, Format, Message, Record, Records, Result, Spec, Step, message};
use folkplay_text::{Place, lines};

use super::plain_moves;

pub const FORMAT: Format = Format {
    name: "pos",
    recognises: |text| lines(text).any(|(_, line)| starts_game(line)),
    read,
    write,
    omits: Some("the rule, the size, tags and variations"),
    has_annotations: false,
};

/// Cuts at spaces, and wherever a letter follows a digit.
pub fn split_moves(text: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    for mut word in text.split_whitespace() {
        let ends_move = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
        while let Some(last) = word.as_bytes().windows(2).position(ends_move) {
            moves.push(&word[..=last]);
            word = &word[last + 1..];
        }
        moves.push(word);
    }
    moves
}

fn starts_game(line: &str) -> bool {
    matches!(line.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = super::with_house_rules(game);
    let read_line = move |(place, line): (Place, &str)| {
        let moves = split_moves(line);
        let moves =
            moves.iter().take(super::MAX_MOVES).map(|mv| Step::new(mv, Some(place))).collect();
        Ok(Record { moves, ..Record::new(game.clone(), None, None::<String>) })
    };
    let games = lines(text).skip_while(|(_, line)| !starts_game(line));
    Box::new(games.filter(|(_, line)| !line.starts_with('#')).map(read_line))
}

fn write(record: &Record) -> Result<String> {
    let (_, moves) = plain_moves(record, message!("gomoku-pos-string", "a pos string"))?;
    let refuse = |what: Message| {
        Error::illegal(message!(
            "gomoku-pos-cannot-hold",
            "a pos string cannot hold {what}; convert to sgf",
            what
        ))
    };
    if moves.is_empty() {
        return Err(refuse(message!("gomoku-no-moves", "a game with no moves")));
    }
    let labels: Option<String> = moves.iter().map(|point| point.label()).collect();
    Ok(labels
        .ok_or_else(|| refuse(message!("gomoku-far-column", "a move past the 26th column")))?
        + "\n")
}

//! Piskvork's `.psq`: a header, then `x,y,ms` for each move, counted from 1.

use std::fmt::Write as _;

use folkplay_core::{Error, Format, Record, Records, Result, Spec, Step, message};
use folkplay_text::{Place, lines, quote};

use super::plain_moves;
use crate::rules::{RULES, Rule, SIZE, Size};

pub const FORMAT: Format = Format {
    name: "psq",
    recognises: |text| lines(text).any(|(_, line)| header(line).is_some()),
    read,
    write,
    omits: Some("the rule, tags and variations"),
    has_annotations: false,
};

/// The tag for the milliseconds that a move took.
const TIME: &str = "MS";

/// The size, as written after `Piskvorky`.
fn header(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked("Piskvorky".len())?;
    word.eq_ignore_ascii_case("Piskvorky").then(|| rest.split(',').next())?
}

fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = super::with_house_rules(game);
    Box::new(super::sections(text, header).map(move |(place, size, lines)| {
        read_game(lines, size.parse().map_err(|error: Error| error.at(place))?, &game)
    }))
}

fn read_game<'a>(
    lines: impl Iterator<Item = (Place, &'a str)>,
    size: Size,
    game: &Spec,
) -> Result<Record> {
    let mut record = Record::new(game.clone().with(SIZE.name, size), None, None::<String>);
    let mut lines = lines.peekable();
    while let Some((place, line)) = lines.next_if(|(_, line)| is_move(line)) {
        if record.moves.len() < super::MAX_MOVES {
            record.moves.push(read_move(line, size, place).map_err(|error| error.at(place))?);
        }
    }
    let Some(&(place, first)) = lines.peek() else { return Ok(record) };
    let mut notes = String::new();
    for (_, line) in lines.filter(|(_, line)| !is_number(line)) {
        // Names and a result may follow the moves, but a move may not: then a line was damaged.
        if line.split(',').take(2).all(is_number) {
            let first = quote(first);
            return Err(Error::syntax(message!(
                "gomoku-psq-move",
                "{text} is not a move; write x,y,ms",
                text = first
            ))
            .at(place));
        }
        notes.extend([line, "\n"]);
    }
    if let Some(last) = notes.lines().next_back() {
        record.tags.push("GC", notes.trim_end());
        if let Some(rules) = league_rules(last, game) {
            record.game = record.game.with(RULES.name, rules);
        }
    }
    Ok(record)
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok()
}

fn is_move(line: &str) -> bool {
    line.split(',').count() == 3 && line.split(',').all(is_number)
}

fn read_move(line: &str, size: Size, place: Place) -> Result<Step> {
    let fields: Vec<&str> = line.split(',').map(str::trim).collect();
    let from_zero = |field: &str| field.parse::<usize>().ok()?.checked_sub(1);
    let coordinates = from_zero(fields[0]).zip(from_zero(fields[1]));
    let point = coordinates.and_then(|(x, y)| size.point(x, y).ok()).ok_or_else(|| {
        let (line, width, height) = (quote(line), size.width(), size.height());
        Error::illegal(message!(
            "off-board-from-1",
            "{point} is off the board, which runs from 1,1 to {last}",
            point = line,
            last = format!("{width},{height}")
        ))
    })?;
    let mut step = Step::new(point, Some(place));
    if fields[2] != "0" {
        step.tags.push(TIME, fields[2]);
    }
    Ok(step)
}

/// Gomocup's judge ends a file with `result,league`, and the league gives the rule away.
fn league_rules(line: &str, game: &Spec) -> Option<Rule> {
    let league = line.split_once(',').filter(|(result, _)| is_number(result))?.1;
    let name = league.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
    match name.parse().ok()? {
        // The league's name does not tell the two caro rules apart.
        Rule::Caro if game.choice(&RULES) == Ok(Rule::CaroExact) => None,
        rules => Some(rules),
    }
}

fn write(record: &Record) -> Result<String> {
    let (size, moves) = plain_moves(record, "psq")?;
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", size.width(), size.height());
    for (point, step) in moves.iter().zip(&record.moves) {
        let time = step.tags.iter().find(|tag| tag.name == TIME);
        let ms: u64 = time.and_then(|tag| tag.values().next()?.parse().ok()).unwrap_or(0);
        let _ = writeln!(text, "{},{},{ms}", point.x() + 1, point.y() + 1);
    }
    Ok(text)
}

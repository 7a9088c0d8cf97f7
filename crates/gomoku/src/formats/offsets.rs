//! Gomocup's opening lists: one opening a line, `dx,dy, dx,dy, ...` from the centre.

use folkplay_core::{Error, Format, Record, Records, Result, Spec, Step, message};
use folkplay_text::{Place, lines, quote};

use super::plain_moves;
use crate::rules::{SIZE, Size};

pub const FORMAT: Format = Format {
    name: "offsets",
    // A lone `7,7` is a move, unless another line shows the file to be of offsets.
    recognises: |text| {
        lines(text)
            .filter_map(|(_, line)| numbers(line))
            .any(|it| it.len() > 2 || it.iter().any(|&n| n < 0))
    },
    read,
    write,
    omits: Some("the rule, the size, tags and variations"),
    has_annotations: false,
};

fn numbers(line: &str) -> Option<Vec<i32>> {
    let numbers: Option<Vec<i32>> =
        line.trim_end_matches(',').split(',').map(|it| it.trim().parse().ok()).collect();
    numbers.filter(|numbers| numbers.len().is_multiple_of(2))
}

fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = super::with_house_rules(game);
    let read_line = move |place: Place, line: &str| {
        let size: Size = game.value(&SIZE).parse()?;
        let numbers = numbers(line).ok_or_else(|| {
            let text = quote(line);
            Error::syntax(message!("gomoku-offsets", "{text} is not a list of dx,dy pairs", text))
        })?;
        let step = |offset: &[i32]| {
            let shifted = |centre: usize, by: i32| centre.checked_add_signed(by as isize);
            let (x, y) =
                shifted(size.centre().x(), offset[0]).zip(shifted(size.centre().y(), offset[1]))?;
            Some(Step::new(size.point(x, y).ok()?, Some(place)))
        };
        let moves = numbers.chunks(2).take(super::MAX_MOVES).map(step).collect::<Option<_>>();
        let moves = moves.ok_or_else(|| {
            Error::syntax(message!(
                "gomoku-offsets-misfit",
                "{text} does not fit a board of size {size}",
                text = quote(line),
                size
            ))
        })?;
        Ok(Record { moves, ..Record::new(game.clone(), None, None::<String>) })
    };
    // A mistyped first opening must not pass for a title.
    let is_title = |line: &str| !line.contains(',') || line.contains(char::is_alphabetic);
    let openings = lines(text)
        .skip_while(move |(_, line)| is_title(line))
        .filter(|(_, line)| !line.starts_with('#'));
    Box::new(
        openings.map(move |(place, line)| read_line(place, line).map_err(|it: Error| it.at(place))),
    )
}

fn write(record: &Record) -> Result<String> {
    let (size, moves) = plain_moves(record, message!("gomoku-opening-list", "an opening list"))?;
    if moves.len() < 2 {
        return Err(Error::illegal(message!(
            "gomoku-offsets-short",
            "an opening list needs two moves or more; convert to sgf"
        )));
    }
    let from_centre = |at: usize, centre: usize| at as i32 - centre as i32;
    let offsets = moves.iter().map(|it| {
        let (x, y) = (size.centre().x(), size.centre().y());
        format!("{},{}", from_centre(it.x(), x), from_centre(it.y(), y))
    });
    Ok(offsets.collect::<Vec<_>>().join(", ") + "\n")
}

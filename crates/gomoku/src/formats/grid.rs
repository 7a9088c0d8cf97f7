//! Planète H grids: `ROWS COLS`, then rows of `0` (empty), `N` (noir) and `B` (blanc).

use folkplay_core::{Error, Format, Record, Records, Result, Spec, message};
use folkplay_text::lines;

use crate::rules::position_text::{read_rows, write_position, write_rows};
use crate::rules::{Board, Gomoku, RULES, Rule, SIZE, Size, Stone};

pub const FORMAT: Format = Format {
    name: "grid",
    recognises: |text| lines(text).any(|(_, line)| header(line).is_some()),
    read,
    write,
    omits: Some("the rule, the order of the moves, tags and variations"),
    has_annotations: false,
};

/// Reads `ROWS COLS`.
pub fn header(line: &str) -> Option<(usize, usize)> {
    let (rows, columns) = line.split_once(char::is_whitespace)?;
    Some((rows.parse().ok()?, columns.trim().parse().ok()?))
}

/// Reads the time that ends a request. A row of zeros is no time.
pub fn milliseconds(line: &str, width: usize) -> Option<u64> {
    line.parse().ok().filter(|&ms| ms > 0 || line.len() < width.min(Size::SHORTEST))
}

/// The record of a set-up position with no moves.
pub fn record(game: &Spec, board: &Board, to_move: Stone) -> Record {
    let game = game.clone().with(SIZE.name, board.size());
    Record::new(game, Some(write_position(board, to_move)), None::<String>)
}

fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = &super::with_house_rules(game);
    let course = Spec::new(game.name()).with(RULES.name, Rule::Standard).overridden_by(game);
    let grids = super::sections(text, header).map(move |(place, (height, width), lines)| {
        let rows = lines.map(|(_, line)| line).filter(|line| milliseconds(line, width).is_none());
        let board = read_rows(&rows.collect::<Vec<_>>(), (height, width));
        let board = board.map_err(|error| error.at(place))?;
        Ok(record(&course, &board, board.due_by_count()))
    });
    Box::new(grids)
}

fn write(record: &Record) -> Result<String> {
    let mut game = Gomoku::start(&record.game, record.position.as_deref())?;
    for step in &record.moves {
        game.replay(&step.mv)?;
    }
    let game = game.stones();
    let (board, size) = (game.board(), game.board().size());
    if game.outcome().is_none() && game.to_move() != board.due_by_count() {
        let message = message!(
            "gomoku-grid-mover",
            "a grid cannot say that {what} is to move; convert to sgf",
            what = game.to_move().message()
        );
        return Err(Error::illegal(message));
    }
    Ok(format!("{} {}\n{}\n", size.height(), size.width(), write_rows(board, "\n")))
}

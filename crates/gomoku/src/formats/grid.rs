//! Planète H grids: `ROWS COLS`, then rows of `0` (empty), `N` (noir) and `B` (blanc).
//!
//! The same rows joined by `/` are a set-up position. The colour with fewer stones is to move,
//! unless the position ends in `:N` or `:B`.

use folkplay_core::{Error, Format, Record, Records, Result, Spec, message};
use folkplay_text::{lines, quote};

use crate::rules::{Board, Cell, Gomoku, Point, RULES, Rule, SIZE, Size, Stone};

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

/// Reads rows that are meant to fill a board of this height and width.
pub fn read_rows(rows: &[impl AsRef<str>], (height, width): (usize, usize)) -> Result<Board> {
    let size = Size::new(width, height).map_err(Error::into_syntax)?;
    if rows.len() != height {
        return Err(Error::syntax(message!(
            "gomoku-rows",
            "the grid has {rows} rows, not {height}",
            rows = rows.len(),
            height
        )));
    }
    let mut board = Board::new(size);
    for (y, row) in rows.iter().enumerate() {
        let cells = cells(row.as_ref()).count();
        if cells != width {
            return Err(Error::syntax(message!(
                "gomoku-cells",
                "row {row} of the grid has {cells} cells, not {width}",
                row = y + 1,
                cells,
                width
            )));
        }
        for (x, letter) in self::cells(row.as_ref()).enumerate() {
            board[Point::new(x, y)] = match read_cell(letter) {
                Some(cell) => cell,
                None => {
                    return Err(Error::syntax(message!(
                        "gomoku-cell",
                        "row {row} of the grid has {text}; write 0 (empty), N (black) or B (white)",
                        row = y + 1,
                        text = quote(&letter.to_string())
                    )));
                }
            };
        }
    }
    Ok(board)
}

fn cells(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|c| !c.is_whitespace())
}

fn read_cell(written: char) -> Option<Cell> {
    let cells = [Cell::Empty, Cell::Black, Cell::White];
    cells.into_iter().find(|&cell| letter(cell).eq_ignore_ascii_case(&written))
}

fn letter(cell: Cell) -> char {
    match cell {
        Cell::Black => 'N',
        Cell::White => 'B',
        Cell::Empty | Cell::Wall => '0',
    }
}

fn write_rows(board: &Board, separator: &str) -> String {
    let size = board.size();
    let row = |y| (0..size.width()).map(|x| letter(board[Point::new(x, y)])).collect();
    (0..size.height()).map(row).collect::<Vec<String>>().join(separator)
}

pub fn read_position(text: &str) -> Result<(Board, Stone)> {
    let (rows, mover) = text.split_once(':').map_or((text, None), |(rows, to)| (rows, Some(to)));
    let rows: Vec<&str> = rows.split(['/', '\n']).filter(|row| !row.trim().is_empty()).collect();
    let width = rows.first().map_or(0, |row| cells(row).count());
    let board = read_rows(&rows, (rows.len(), width)).map_err(|error| {
        error.within(message!(
            "gomoku-position",
            "a position is rows of 0, N and B joined by /, as in 00N00/00B00/..."
        ))
    })?;
    let to_move = match mover {
        None => board.due_by_count(),
        Some(mover) => {
            mover.trim().parse().ok().and_then(read_cell).and_then(Cell::stone).ok_or_else(
                || {
                    Error::syntax(message!(
                        "gomoku-side",
                        "{text} is not a side to move; write N or B",
                        text = quote(mover)
                    ))
                },
            )?
        }
    };
    Ok((board, to_move))
}

pub fn write_position(board: &Board, to_move: Stone) -> String {
    let rows = write_rows(board, "/");
    if to_move == board.due_by_count() {
        rows
    } else {
        format!("{rows}:{}", letter(to_move.into()))
    }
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

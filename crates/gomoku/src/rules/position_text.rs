//! A board as text: rows of `0` (empty), `N` (noir) and `B` (blanc).
//!
//! A set-up position joins the rows by `/`. The colour with fewer stones is to move, unless the
//! position ends in `:N` or `:B`.

use folkplay_core::{Error, Result, message};
use folkplay_text::quote;

use super::{Board, Cell, Point, Size, Stone};

/// Reads rows that are meant to fill a board of this height and width.
pub fn read_rows(rows: &[impl AsRef<str>], (height, width): (usize, usize)) -> Result<Board> {
    let size = Size::new(width, height).map_err(Error::into_syntax)?;
    if rows.len() != height {
        let rows = rows.len();
        let why = message!("gomoku-rows", "the grid has {rows} rows, not {height}", rows, height);
        return Err(Error::syntax(why));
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
            board[Point::new(x, y)] = read_cell(letter).ok_or_else(|| {
                Error::syntax(message!(
                    "gomoku-cell",
                    "row {row} of the grid has {text}; write 0 (empty), N (black) or B (white)",
                    row = y + 1,
                    text = quote(&letter.to_string())
                ))
            })?;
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

pub fn write_rows(board: &Board, separator: &str) -> String {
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
    let to_move = mover.map_or(Ok(board.due_by_count()), read_mover)?;
    Ok((board, to_move))
}

fn read_mover(text: &str) -> Result<Stone> {
    text.trim().parse().ok().and_then(read_cell).and_then(Cell::stone).ok_or_else(|| {
        let text = quote(text);
        Error::syntax(message!("gomoku-side", "{text} is not a side to move; write N or B", text))
    })
}

pub fn write_position(board: &Board, to_move: Stone) -> String {
    let rows = write_rows(board, "/");
    if to_move == board.due_by_count() {
        rows
    } else {
        format!("{rows}:{}", letter(to_move.into()))
    }
}

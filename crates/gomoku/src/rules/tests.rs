//! The rules, on drawn boards. `*` marks the point in question.

use folkplay_core::{Game, Outcome, Rng};

use super::renju::{Foul, foul};
use super::{Board, Cell, Gomoku, Point, Rules, Size, Stone};

/// Draws rows of `X`, `O`, `.` and `*` at the top left of a board, and returns the starred points.
pub fn draw(rules: Rules, size: &str, picture: &str, to_move: Stone) -> (Gomoku, Vec<Point>) {
    let (mut board, mut starred) = (Board::new(size.parse().unwrap()), Vec::new());
    for (y, row) in picture.split_whitespace().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            match symbol {
                'X' => board[Point::new(x, y)] = Cell::Black,
                'O' => board[Point::new(x, y)] = Cell::White,
                '*' => starred.push(Point::new(x, y)),
                _ => {}
            }
        }
    }
    (Gomoku::set_up(rules, board, to_move).unwrap(), starred)
}

/// An unfinished game of random moves with `empty` points left, if the moves last that long.
pub fn random_game(rules: Rules, size: Size, empty: usize, rng: &mut Rng) -> Option<Gomoku> {
    let mut game = Gomoku::set_up(rules, Board::new(size), Stone::Black).unwrap();
    for _ in empty..size.width() * size.height() {
        game.place(*rng.pick(&game.legal())?);
    }
    game.outcome().is_none().then_some(game)
}

fn black_wins(rules: Rules, row: &str) -> bool {
    let (mut game, starred) = draw(rules, "15", row, Stone::Black);
    game.place(starred[0]);
    game.outcome() == Some(Outcome::Won(Stone::Black.side()))
}

fn renju_foul(picture: &str) -> Option<Foul> {
    let (game, starred) = draw(Rules::Renju, "15", picture, Stone::Black);
    foul(game.board(), starred[0])
}

#[test]
fn each_rule_has_its_own_winning_rows() {
    // Freestyle, standard, caro, caro-exact, renju.
    for (row, wins) in [
        (".XX*X.", [false; 5]),
        ("OXX*XX.", [true; 5]),
        ("XX*XXO", [true; 5]),
        ("O.XX*XXO", [true; 5]),
        ("OXX*XXO", [true, true, false, false, true]),
        (".XX*XXX.", [true, false, true, false, false]),
        ("OXX*XXXO", [true, false, true, false, false]),
    ] {
        assert_eq!(Rules::ALL.map(|rules| black_wins(rules, row)), wins, "{row}");
    }
}

#[test]
fn a_white_overline_wins_in_renju() {
    let (mut game, starred) = draw(Rules::Renju, "15", "OOO*OO", Stone::White);
    game.place(starred[0]);
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
}

#[test]
fn rows_do_not_wrap_round_the_edge() {
    let (mut game, starred) = draw(Rules::Freestyle, "6x5", "...XXX *X", Stone::Black);
    game.place(starred[0]);
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_full_board_is_a_draw() {
    let picture = "XXOOX OOXXO XXOOX OOXXO XXOO*";
    let (mut game, starred) = draw(Rules::Freestyle, "5", picture, Stone::Black);
    game.place(starred[0]);
    assert_eq!(game.outcome(), Some(Outcome::Drawn));
}

#[test]
fn two_fours_can_share_a_line() {
    for row in [".X.X*X.X", ".XX.X*.XX", ".XXX.*.XXX"] {
        assert_eq!(renju_foul(row), Some(Foul::DoubleFour), "{row}");
    }
    assert_eq!(renju_foul(".XX*X."), None);
}

#[test]
fn a_five_outweighs_an_overline() {
    assert_eq!(renju_foul("XXX*XX"), Some(Foul::Overline));
    assert_eq!(renju_foul("XXX*XX ...X ...X ...X ...X"), None);
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    let cross = |row: &str| renju_foul(&format!(". . ....X ....X {row}"));
    assert_eq!(cross("..XX*.."), Some(Foul::DoubleThree));
    assert_eq!(cross("O.XX*.O"), None);
    assert_eq!(cross(".XXX*.."), None);
}

#[test]
fn a_three_whose_straight_four_is_forbidden_is_no_three() {
    // The row's only straight four is in the gap, where the column would be an overline.
    let picture = "...X...
                   ...X...
                   ...X...
                   ..X.X*.
                   ...X.X.
                   ...X.X.";
    assert_eq!(renju_foul(picture), None);
    // With a shorter column the gap is allowed, and the three is real.
    assert_eq!(renju_foul(". . . ..X.X*. ...X.X. ...X.X."), Some(Foul::DoubleThree));
}

#[test]
fn a_forbidden_move_is_not_offered_and_loses() {
    let (mut game, starred) = draw(Rules::Renju, "15", "XXX*XX", Stone::Black);
    assert_eq!(game.forbidden(), starred);
    assert!(!game.legal().contains(&starred[0]));
    game.place(game.read_move(None, "d1").unwrap());
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
}

#[test]
fn a_set_up_position_may_be_won_already() {
    let (game, _) = draw(Rules::Standard, "7x5", ".OOOOO.", Stone::Black);
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
    assert!(game.legal().is_empty());
}

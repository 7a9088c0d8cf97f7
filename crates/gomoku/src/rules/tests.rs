//! The rules, on drawn boards. `*` marks the point in question.

use folkplay_core::{Game, History, Outcome, Rng, Seat, Side, Turn};

use super::renju::{Foul, foul};
use super::view::Flaw;
use super::{Board, Cell, Gomoku, Point, Rule, Rules, Size, Stone, Stones};

/// The five rules, and each house rule of caro.
pub fn all_rules() -> impl Iterator<Item = Rules> + Clone {
    let house = [
        "caro,edge=blocks",
        "caro,closed-overline=fails",
        "caro,edge=blocks,closed-overline=fails",
        "caro-exact,edge=blocks",
    ];
    Rule::ALL.map(Rules::from).into_iter().chain(house.map(rules))
}

fn rules(options: &str) -> Rules {
    Rules::from_spec(&format!("gomoku:rules={options}").parse().unwrap()).unwrap()
}

pub fn empty(rules: impl Into<Rules>, size: &str) -> Stones {
    draw(rules, size, "", Stone::Black).0
}

/// Draws rows of `X`, `O`, `.` and `*` at the top left of a board, and returns the starred points.
pub fn draw(
    rules: impl Into<Rules>,
    size: &str,
    picture: &str,
    to_move: Stone,
) -> (Stones, Vec<Point>) {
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
    (Stones::set_up(rules.into(), board, to_move).unwrap(), starred)
}

/// An unfinished game of random moves with `empty` points left, if the moves last that long.
pub fn random_game(rules: Rules, size: Size, empty: usize, rng: &mut Rng) -> Option<Stones> {
    let mut game = Stones::set_up(rules, Board::new(size), Stone::Black).unwrap();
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
    let (game, starred) = draw(Rule::Renju, "15", picture, Stone::Black);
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
        assert_eq!(Rule::ALL.map(|rule| black_wins(rule.into(), row)), wins, "{row}");
    }
}

#[test]
fn house_rules_let_the_edge_block_and_a_closed_overline_fail() {
    let house = [
        "caro",
        "caro,edge=blocks",
        "caro,closed-overline=fails",
        "caro,edge=blocks,closed-overline=fails",
    ];
    for (row, wins) in [
        ("XX*XX.", [true; 4]),
        (".XX*XXXO", [true; 4]),
        ("XX*XXO", [true, false, true, false]),
        ("OXX*XXXO", [true, true, false, false]),
        ("XX*XXXO", [true, true, true, false]),
    ] {
        assert_eq!(house.map(|it| black_wins(rules(it), row)), wins, "{row}");
    }
    assert!(black_wins(rules("freestyle,edge=blocks,closed-overline=fails"), "XX*XXXO"));
}

fn swap2(moves: &str) -> folkplay_core::Result<Gomoku> {
    let mut game = History::new(Gomoku::start(&"gomoku:opening=swap2".parse().unwrap(), None)?);
    moves.split(' ').try_for_each(|mv| game.try_play(None, mv))?;
    Ok(game.now().clone())
}

#[test]
fn swap2_passes_the_turn_and_the_colours_between_the_seats() {
    for (moves, seat, legal) in [
        ("a1 a2", 1, 223),
        ("a1 a2 b1", 2, 3),
        ("a1 a2 b1 black", 1, 222),
        ("a1 a2 b1 white", 2, 222),
        ("a1 a2 b1 add-two b2", 2, 221),
        ("a1 a2 b1 add-two b2 c1", 1, 2),
        ("a1 a2 b1 add-two b2 c1 black", 2, 220),
        ("a1 a2 b1 add-two b2 c1 WHITE c2", 2, 219),
    ] {
        let game = swap2(moves).unwrap();
        assert_eq!(
            (game.turn(), game.legal().len()),
            (Turn::of(Seat::from_index(seat - 1)), legal),
            "{moves}"
        );
    }
    let winner = |choice| swap2(&format!("a1 a2 b1 {choice} b2 c1 c2 d1 d2 e1")).unwrap().outcome();
    assert_eq!(
        ["white", "black"].map(winner),
        [0, 1].map(|side| Some(Outcome::Won(Side::from_index(side))))
    );
    for wrong in ["black", "a1 a2 b1 b2", "a1 a2 b1 add-two b2 c1 add-two", "a1 a2 b1 white white"]
    {
        assert!(swap2(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_white_overline_wins_in_renju() {
    let (mut game, starred) = draw(Rule::Renju, "15", "OOO*OO", Stone::White);
    game.place(starred[0]);
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
}

#[test]
fn rows_do_not_wrap_round_the_edge() {
    let (mut game, starred) = draw(Rule::Freestyle, "6x5", "...XXX *X", Stone::Black);
    game.place(starred[0]);
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_full_board_is_a_draw() {
    let picture = "XXOOX OOXXO XXOOX OOXXO XXOO*";
    let (mut game, starred) = draw(Rule::Freestyle, "5", picture, Stone::Black);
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
    let (mut game, starred) = draw(Rule::Renju, "15", "XXX*XX", Stone::Black);
    assert_eq!(game.forbidden(), starred);
    assert!(!game.legal().contains(&starred[0]));
    game.place(starred[0]);
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
}

#[test]
fn a_set_up_position_may_be_won_already() {
    let (game, _) = draw(Rule::Standard, "7x5", ".OOOOO.", Stone::Black);
    assert_eq!(game.outcome(), Some(Outcome::Won(Stone::White.side())));
    assert!(game.legal().is_empty());
}

#[test]
fn the_view_says_why_a_run_of_five_or_more_does_not_win() {
    for (options, row, expected) in [
        ("caro", "BNNNNNB00", Some((5, Flaw::Blocked))),
        ("caro,edge=blocks", "NNNNNB000", Some((5, Flaw::Edge))),
        ("caro,closed-overline=fails", "BNNNNNNB0", Some((6, Flaw::Blocked))),
        ("caro-exact", "BNNNNNNB0", Some((6, Flaw::Overline))),
        ("standard", "0BBBBBB00", Some((6, Flaw::Overline))),
        ("caro", "BNNNNB000", None),
    ] {
        let spec = format!("gomoku:rules={options}").parse().unwrap();
        let position = format!("{row}{}", "/000000000".repeat(8));
        let failed = Gomoku::start(&spec, Some(&position)).unwrap().view(None).failed();
        let found: Vec<_> = failed.into_iter().map(|run| (run.points.len(), run.why)).collect();
        assert_eq!(found, Vec::from_iter(expected), "{options} {row}");
    }
}

fn renju(opening: &str, moves: &str) -> folkplay_core::Result<Gomoku> {
    let spec = format!("gomoku:rules=renju,opening={opening}").parse().unwrap();
    let mut game = History::new(Gomoku::start(&spec, None)?);
    moves.split_whitespace().try_for_each(|mv| game.try_play(None, mv))?;
    Ok(game.now().clone())
}

/// After each move: the seat that is due, and how many moves it has.
fn turns(opening: &str, moves: &str) -> String {
    let moves: Vec<_> = moves.split(' ').collect();
    let turn = |count| {
        let game = renju(opening, &moves[..count].join(" ")).unwrap();
        format!("{}:{}", game.turn().first().unwrap(), game.legal().len())
    };
    Vec::from_iter((0..=moves.len()).map(turn)).join(" ")
}

#[test]
fn soosyrv_has_two_swaps_and_up_to_eight_offers() {
    assert_eq!(
        turns("soosyrv8", "h8 i9 j7 black a1 name:2 white offer:g7 g8 g8 k9"),
        "1:1 1:8 1:23 2:2 1:222 1:8 2:2 1:221 1:220 2:2 2:220 1:220"
    );
    for wrong in ["a1", "h8 j8", "h8 h9 k8", "h8 h9 h7 h6", "h8 h9 h7 white h6 name:10"] {
        assert!(renju("soosyrv8", wrong).is_err(), "{wrong}");
    }
    assert!(Gomoku::start(&"gomoku:opening=soosyrv8".parse().unwrap(), None).is_err());
}

#[test]
fn taraguchi_has_a_swap_after_each_stone_or_ten_offers() {
    const FOUR: &str = "h8 white i9 black j7 black e5";
    let before = "1:1 2:2 2:8 1:2 1:23 2:2 1:46 2:3";
    assert_eq!(
        turns("taraguchi10", &format!("{FOUR} white d4 black")),
        format!("{before} 1:77 2:2 1:220")
    );
    let ten = "name:10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3";
    assert!(turns("taraguchi10", &format!("{FOUR} {ten}")).ends_with("2:212 1:10 1:220"));
    assert!(renju("taraguchi10", &format!("{FOUR} {}", ten.replace("a10 a3", "a10 b1"))).is_err());
}

#[test]
fn offers_are_the_same_about_an_axis_that_misses_the_centre() {
    let second = |point| renju("soosyrv8", &format!("h8 h9 h7 white h6 name:2 black g8 {point}"));
    for same in ["g8", "g7", "i8", "i7"] {
        assert!(second(same).unwrap_err().to_string().ends_with("is the same offer as g8"));
    }
    assert!(second("g9").is_ok());
}

#[test]
fn two_passes_in_a_row_draw_once_the_opening_is_over() {
    let after = |moves| renju("soosyrv8", &format!("h8 h9 h7 white h6 name:1 black g8 g8 {moves}"));
    let may_pass = |game: Gomoku| game.legal().contains(&super::Move::Pass);
    assert_eq!(
        [after(""), after("a1"), renju("free", "a1 a2 a3 b5 b7 b9")]
            .map(|it| may_pass(it.unwrap())),
        [false, true, false]
    );
    assert_eq!(after("a1 pass b1 pass").unwrap().outcome(), None);
    assert_eq!(after("a1 pass pass").unwrap().outcome(), Some(Outcome::Drawn));
    assert!(renju("soosyrv8", "h8 pass").is_err() && swap2("a1 a2 b1 white pass").is_err());
}

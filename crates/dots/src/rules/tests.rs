use folkplay_core::{Game, History, Outcome, Rng, Seat, Side, Turn};
use proptest::prelude::*;

use super::reference::NaiveBoard;
use super::view::symbol;
use super::*;
use crate::testing::{after, game, start};

fn picture(game: &Dots) -> String {
    let (board, size) = (&game.board, game.options.size);
    let row =
        |y| (0..size.width()).map(|x| symbol(board.cell(Point::new(x, y)))).collect::<String>();
    (0..size.height()).map(row).collect::<Vec<_>>().join(" ")
}

fn margin(game: &Dots) -> f64 {
    game.margin(game.end.as_ref().unwrap()).points()
}

fn refusal(game: &Dots, mv: &str) -> String {
    History::new(game.clone()).play_offered(game.mover, mv).unwrap_err().to_string()
}

#[track_caller]
fn check(before: &str, moves: &str, expected: &str, scores: [i32; 2]) {
    let game = after(&game("rules=classic", before), moves);
    assert_eq!((picture(&game).as_str(), game.scores()), (expected, scores.into()));
}

#[test]
fn a_closed_region_with_an_enemy_dot_is_captured() {
    check(".XX. XO.X .X..", "2,2", ".XX. Xo,X .XX.", [1, 0]);
    check(".X.X. XO.OX .X.X.", "2,1", ".X.X. XoXoX .X.X.", [2, 0]);
}

#[test]
fn the_edge_is_no_wall() {
    check("XOX XOX ...", "1,2", "XOX XOX .X.", [0, 0]);
    check("OX. XOX ...", "1,2", "OX. XoX .X.", [1, 0]);
}

#[test]
fn a_house_takes_an_intruder_unless_it_captures() {
    check(".OO. O..O .OO.", "1,1", ".OO. Ox,O .OO.", [0, 1]);
    check(".OOX. O..OX .OOX.", "2,1 0,0 1,1", "OOOX. OXXoX .OOX.", [1, 0]);
}

#[test]
fn a_base_around_a_base_frees_its_prisoners() {
    check("..X.. .XOX. XOXOX .XOX. .....", "2,4", "..X.. .XoX. XoXoX .XoX. ..X..", [4, 0]);
}

#[test]
fn a_house_that_hangs_by_one_dot_is_swallowed_and_one_that_shares_a_wall_is_not() {
    check(
        ".XXXXX. X..X..X X.X.X.X XO.X..X .X...X. ..X.X..",
        "3,5",
        ".XXXXX. X,,X,,X X,X,X,X Xo,X,,X .X,,,X. ..XXX..",
        [1, 0],
    );
    check(".XX.. XOXX. ..X.X ...X.", "1,2", ".XX.. XoXX. .XX.X ...X.", [1, 0]);
}

#[test]
fn grounding_gives_up_loose_dots_and_their_prisoners() {
    let loose = game("komi=0.5", "..... ..X.. .XOX. ..X.. .O...");
    assert_eq!(margin(&after(&loose, "ground")), 1.0 - 5.0 - 0.5);
    let safe = after(&loose, "2,0 4,4 ground");
    assert_eq!((margin(&safe), safe.turn()), (0.5, Turn::Over(Outcome::Won(Side::from_index(0)))));
    assert!(refusal(&game("rules=classic", "... ... ..."), "ground").contains("no grounding"));
}

#[test]
fn point_values_count_dots_of_a_base_and_dots_lost() {
    let before = game("base-dot=3,lost-dot=2", "..... .XOX. .OXO. .X.X. .....");
    let before = after(&before, "0,4 2,3 2,0 0,0 0,2 4,0 4,2 4,4");
    assert_eq!((before.scores(), after(&before, "2,4").scores()), (vec![-2, 1], vec![12, -8]));
}

#[test]
fn with_more_seats_any_other_colour_can_be_captured() {
    let game = after(&game("rules=classic,seats=3", ".XX.. XOVX. .X..."), "2,2 4,0 4,1");
    assert_eq!((game.scores(), game.mover), (vec![2, 0, 0], FIRST));
    assert!(Options::read(&"dots:seats=3".parse().unwrap()).is_err());
}

#[test]
fn polish_rules_capture_only_what_is_declared() {
    let before = game("rules=polish", ".XX.. XOXX. ...X. .XX..");
    assert_eq!(after(&before, "1,2").scores(), [0, 0]);
    let late = after(&before, "1,2 4,0 4,3/1,0;2,1;1,2;0,1");
    assert_eq!(picture(&late), ".XX.O XoXX. .X.X. .XX.X");
    let wide = after(&before, "0,2/1,0;2,1;3,2;2,3;1,3;0,2;0,1;1,0");
    assert_eq!(picture(&wide), ".XX.. XoXX. X,,X. .XX..");
    let capturing = before.legal().into_iter().filter(|mv| !mv.chains().is_empty());
    let points: Vec<_> = capturing.map(|mv| mv.to_string()[..3].to_owned()).collect();
    assert_eq!(points, ["0,2", "1,2"]);
}

#[test]
fn a_bad_chain_is_refused_with_the_reason() {
    let game = game("rules=polish", ".XX.O. XOXOXO .XX.O.");
    let based = after(&game, "5,0/1,0;2,1;1,2;0,1 5,2");
    for (game, mv, reason) in [
        (&game, "0,0/1,0;2,1;1,2", "at least four"),
        (&game, "0,0/1,0;2,1;0,1;1,2", "jumps from 2,1 to 0,1"),
        (&game, "0,0/1,0;2,1;2,2;2,1;2,0", "through 2,1 twice"),
        (&game, "0,0/1,0;2,1;2,0;1,1", "crosses itself"),
        (&game, "0,0/1,0;2,0;2,1;1,1", "two colours"),
        (&game, "0,0/1,0;2,1;1,2;0,2;0,1", "live dot on 0,2"),
        (&game, "0,0/4,0;5,1;4,2;3,1", "only the owner"),
        (&based, "0,0/1,0;2,1;1,2;0,1", "no enemy dot"),
        (&game, "skip", "no passing"),
        (&game, "count", "all agree"),
    ] {
        assert!(refusal(game, mv).contains(reason), "{mv}: {}", refusal(game, mv));
    }
}

#[test]
fn a_chain_shares_at_most_one_dot_with_a_base_inside_it() {
    let game =
        after(&game("rules=polish", ".X.X.. XOXOX. .X.X.. ......"), "2,0/1,0;2,1;1,2;0,1 5,3");
    assert!(refusal(&game, "2,2/1,0;2,0;3,0;4,1;3,2;2,2;1,2;0,1").contains("only one dot"));
}

#[test]
fn the_count_takes_pools_and_rounds_against_the_seat_that_would_be_stuck() {
    let game = game("rules=polish", ".XX..O. XO.XO.O .XX..O. .......");
    assert_eq!(margin(&after(&game, "count")), 1.0);
    assert_eq!(margin(&after(&game, "count/none")), 0.0);
    let pool = "count/1,0;2,0;3,1;2,2;1,2;0,1";
    assert_eq!(margin(&after(&game, pool)), 1.0);
    assert_eq!(margin(&after(&game, &format!("skip {pool}"))), 2.0);
}

#[test]
fn dots_in_an_enemy_pool_make_no_wall() {
    let crossed = game("rules=polish", ".XO. XOXO .XO.");
    let nested = game("rules=polish", "..X.. .XOX. XO.OX .XOX. ..X..");
    let owners = |game: &Dots| game.board.pools().into_iter().map(|it| it.0).collect::<Vec<_>>();
    assert_eq!((owners(&crossed), owners(&nested)), (vec![], vec![FIRST]));
}

#[test]
fn the_starts_stand_where_other_programs_put_them() {
    let start = |options: &str| Dots::start(&format!("dots:{options}").parse().unwrap(), None);
    let set_up = Dots::start(&"dots".parse().unwrap(), Some("AB[tp][uq]AW[up][tq]")).unwrap();
    assert!(start("").unwrap().board == set_up.board);
    assert_eq!(picture(&start("size=6x3,start=double-cross").unwrap()), ".XOOX. .OXXO. ......");
    let four = start("size=5,start=four-crosses").unwrap();
    assert_eq!(picture(&four), "XO.XO OX.OX ..... XO.XO OX.OX");
    assert_eq!(picture(&start("size=3,seats=3,rules=classic").unwrap()), ".XO ..V ...");
    assert!(start("size=3,start=double-cross").is_err());
    assert!(start("size=6,start=four-crosses").is_err());
}

/// Dots in a random order. Seats often move out of turn, which makes larger and deeper bases.
fn random_dots(size: Size, seats: usize, seed: u64) -> Vec<(Point, Seat)> {
    let (mut points, mut rng): (Vec<_>, _) = (size.points().collect(), Rng::new(seed));
    rng.shuffle(&mut points);
    let (mut seat, run) = (FIRST, 1 + rng.below(40));
    let mut colour = |point| {
        if rng.below(run) == 0 {
            seat = Seat::from_index(rng.below(seats));
        }
        (point, seat)
    };
    points.into_iter().map(&mut colour).collect()
}

fn any_size() -> impl Strategy<Value = Size> {
    (3..13_usize, 3..13_usize).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_board_agrees_with_the_reference(size in any_size(), seats in 2..=4_usize, seed: u64) {
        let mut board = Board::new(size, DotValues::default());
        let mut naive = NaiveBoard { width: size.width() as i32, height: size.height() as i32, ..NaiveBoard::default() };
        let place = |point: Point| (point.x() as i32, point.y() as i32);
        for (point, seat) in random_dots(size, seats, seed) {
            if !board.cell(point).is_free() {
                continue;
            }
            // A move that is taken back must leave no trace.
            board.play(point, Seat::from_index((seat.index() + 1) % seats));
            board.undo();
            board.play_with(point, seat, |_, chain| assert!(Chain::new(chain.into()).is_ok()));
            naive.play(place(point), seat.index());
            for point in size.points() {
                prop_assert_eq!(board.cell(point).holder.map(Seat::index), naive.holders.get(&place(point)).copied());
            }
            prop_assert_eq!(board.score(seat), naive.score(seat.index()) as i32);
            prop_assert_eq!(board.loose_dots(seat).len(), naive.loose(seat.index()));
            prop_assert_eq!(board.free_count(), board.free_points().count());
        }
    }

    #[test]
    fn every_listed_polish_move_may_be_chosen(side in 4..8_usize, seed: u64) {
        let mut history = History::new(start(&format!("rules=polish,size={side}")));
        let mut rng = Rng::new(seed);
        while let Some(mv) = rng.pick(&history.now().legal()) {
            prop_assert_eq!(history.play_offered(history.now().mover, &mv.to_string()), Ok(mv.to_string()));
        }
    }

    #[test]
    fn no_result_depends_on_the_orientation(size in any_size(), seats in 2..=4_usize, seed: u64, turn in 1..8_usize, share in 0.3..=1.0) {
        let turned_size = if turn & 4 == 0 { size } else { Size::new(size.height(), size.width()).unwrap() };
        let turned = |point: Point| {
            let x = if turn & 1 == 0 { point.x() } else { size.width() - 1 - point.x() };
            let y = if turn & 2 == 0 { point.y() } else { size.height() - 1 - point.y() };
            if turn & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
        };
        let mut dots = random_dots(size, seats, seed);
        dots.truncate((dots.len() as f64 * share) as usize);
        let results = |size: Size, at: &dyn Fn(Point) -> Point| {
            let mut played = Board::new(size, DotValues { base_bonus: 1, penalty: 2 });
            let mut put = played.clone();
            for &(point, seat) in &dots {
                put.put(at(point), seat);
                if played.cell(at(point)).is_free() {
                    played.play(at(point), seat);
                }
            }
            let count = put.count(put.pools(), FIRST);
            put.resolve_captures(|_, _| {});
            let cells: Vec<_> = dots.iter().map(|&(it, _)| (played.cell(at(it)), put.cell(at(it)))).collect();
            (cells, played.lead_after_grounding(FIRST), played.free_count(), put.free_count(), count.dots, count.free)
        };
        prop_assert_eq!(results(size, &|point| point), results(turned_size, &turned));
    }
}

#[test]
fn a_position_holds_the_dots_and_the_turn_of_every_seat_that_there_is() {
    let start = |seats: usize, position: &str| {
        let spec = format!("dots:rules=classic,size=4x3,seats={seats}").parse().unwrap();
        Dots::start(&spec, Some(position)).map(|game| (picture(&game), game.mover.number()))
    };
    let dots = "AB[aa]AW[ba]AT[ca]AF[da]";
    assert_eq!(start(4, &format!("{dots}PL[4]")), Ok(("XOVZ .... ....".into(), 4)));
    assert_eq!(start(2, dots), Ok(("XO.. .... ....".into(), 1)));
    assert!(start(3, "PL[4]").is_err());
}

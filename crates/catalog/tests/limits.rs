//! Every player of every game keeps its limits, from any set-up.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use folkplay_catalog::{Analysis, Game, GameKind, Limits, Rng, Task, Watch};
use proptest::prelude::*;

/// No search counts more than a few batches of nodes between two looks at the watch.
const NODES_A_LOOK: u64 = 256;

/// Gives the stop signal from its `stop_at`-th look on. No time passes on it.
struct Signal {
    looks: AtomicU64,
    stop_at: u64,
}

impl Watch for Signal {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn stopped(&self) -> bool {
        self.looks.fetch_add(1, Relaxed) >= self.stop_at
    }
}

/// Each item goes to the first side, to the second, or to neither.
fn share_out<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> [Vec<T>; 2] {
    let (density, mut sides) = (0.1 + 0.75 * rng.fraction(), [Vec::new(), Vec::new()]);
    for item in items {
        if rng.fraction() < density {
            sides[rng.below(2)].push(item);
        }
    }
    sides
}

fn draughts(rng: &mut Rng) -> (String, String) {
    let variants = [("international", 50), ("brazilian", 32), ("russian", 32), ("english", 32)];
    let &(variant, squares) = rng.pick(&variants).unwrap();
    let kings = *rng.pick(&[0.3, 1.0]).unwrap();
    let [white, black] = share_out(1..=squares, rng).map(|side| {
        let piece = |square: usize| {
            let is_king = !(6..squares - 4).contains(&square) || rng.fraction() < kings;
            format!("{}{square}", if is_king { "K" } else { "" })
        };
        side.into_iter().map(piece).collect::<Vec<_>>().join(",")
    });
    let draws = rng.pick(&["own", "none"]).unwrap();
    (format!("draughts:variant={variant},draws={draws}"), format!("W:W{white}:B{black}"))
}

fn gomoku(rng: &mut Rng) -> (String, String) {
    let rules = rng.pick(&["freestyle", "standard", "caro", "caro-exact", "renju"]).unwrap();
    let side = 5 + rng.below(16);
    let mut cells = vec!['0'; side * side];
    for (points, stone) in share_out(0..side * side, rng).into_iter().zip(['N', 'B']) {
        points.into_iter().for_each(|point| cells[point] = stone);
    }
    let rows: Vec<String> = cells.chunks(side).map(String::from_iter).collect();
    (format!("gomoku:rules={rules}"), rows.join("/") + ":N")
}

fn dots(rng: &mut Rng) -> (String, String) {
    let rules = rng.pick(&["classic", "russian", "polish"]).unwrap();
    let side = 4 + rng.below(17);
    let letter = |index: usize| char::from(b'a' + index as u8);
    let points = (0..side * side).map(|it| format!("[{}{}]", letter(it % side), letter(it / side)));
    let [first, second] = share_out(points, rng).map(|side| side.concat());
    (format!("dots:rules={rules}"), format!("SZ[{side}]AB{first}AW{second}"))
}

fn truco(rng: &mut Rng) -> (String, String) {
    let (mode, seats) = (rng.pick(&["paulista", "mineiro"]).unwrap(), 2 + 2 * rng.below(3));
    let position = format!("{}-{}/1", 2 * rng.below(6), 2 * rng.below(6));
    (format!("truco:mode={mode},seats={seats}"), position)
}

fn envido(rng: &mut Rng) -> (String, String) {
    let (game, seats) = (rng.pick(&["argentino", "uruguayo"]).unwrap(), 2 + 2 * rng.below(3));
    (format!("{game}:seats={seats}"), format!("{}-{}/1", rng.below(30), rng.below(30)))
}

/// A few random moves after a random set-up, with a seat to move.
fn set_up(family: &str, rng: &mut Rng) -> Game {
    let draw = match family {
        "draughts" => draughts,
        "gomoku" => gomoku,
        "dots" => dots,
        "truco" => truco,
        "envido" => envido,
        _ => panic!("{family} needs random set-ups here"),
    };
    let mut attempt = || {
        let (spec, position) = draw(rng);
        let mut game = spec.parse::<GameKind>().unwrap().start(Some(&position)).ok()?;
        game.deal(rng);
        for _ in 0..rng.below(5) {
            game.play(rng.pick(&game.view(game.turn().first()).legal())?).unwrap();
        }
        game.turn().first().map(|_| game)
    };
    (0..1000).find_map(|_| attempt()).expect("some set-up can be played")
}

fn think(game: &Game, player: &str, limits: Limits, stop_at: u64) -> Analysis<String> {
    let (view, watch) = (game.view(game.turn().first()), Signal { looks: 0.into(), stop_at });
    let task = Task::new(limits, &watch, Rng::new(1));
    game.kind().player(player).unwrap().think(&view, task).unwrap()
}

fn check_every_player(game: &Game, nodes: u64, stop_at: u64, lines: usize) {
    let limits = |nodes| {
        if lines == 0 { Limits::nodes(nodes) } else { Limits::nodes(nodes).for_analysis(lines) }
    };
    for player in game.kind().players() {
        let case = format!("{} in {:?}", player.name, game.record());
        let limited = think(game, player.name, limits(nodes), u64::MAX).nodes;
        // A search may finish the few replies to a threat that it has begun.
        assert!(limited <= nodes + 50, "{limited} of {nodes} nodes: {case}");
        let stopped = think(game, player.name, limits(u64::MAX), stop_at).nodes;
        assert!(stopped <= (stop_at + 1) * NODES_A_LOOK, "{stopped} nodes once stopped: {case}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_player_keeps_a_node_limit_and_obeys_the_stop_signal(seed: u64, nodes in 1..600u64, stop_at in 0..4u64, lines in 0..4usize) {
        for kind in GameKind::all().iter().filter(|kind| kind.preset().name == kind.info().name) {
            check_every_player(&set_up(kind.info().name, &mut Rng::new(seed)), nodes, stop_at, lines);
        }
    }
}

fn start(spec: &str, position: Option<&str>, moves: &str) -> Game {
    let mut game = spec.parse::<GameKind>().unwrap().start(position).unwrap();
    game.play_all(moves).unwrap();
    game
}

#[test]
fn a_board_full_of_kings_is_no_exception() {
    check_every_player(&start("draughts", Some("W:WK31-50:BK1-20"), ""), 5_000, 20, 1);
}

#[test]
fn a_forced_move_is_played_at_once_but_analysed_in_full() {
    let capture = start("damas", Some("W:Wb4,a3,c3,e3,d2,h2:Bb8,f8,d6,h6,a5,h4,g3"), "");
    let block = start("gomoku", None, "7,7 6,6 8,7 6,7 9,7 0,0 10,7");
    for game in [&capture, &block] {
        let played = think(game, "master", Limits::nodes(100_000), u64::MAX);
        let analysed = think(game, "master", Limits::nodes(100_000).for_analysis(1), u64::MAX);
        assert!(played.nodes <= 20_000, "{played:?}");
        assert!(analysed.nodes >= 100_000, "{analysed:?}");
        let mut after = game.clone();
        after.play(analysed.best_move()).unwrap();
        let reply = think(&after, "master", Limits::nodes(100_000).for_analysis(1), u64::MAX);
        assert_eq!(analysed.best().value, 1.0 - reply.best().value);
    }
    let value = think(&capture, "master", Limits::nodes(2_000_000).for_analysis(1), u64::MAX);
    assert!(value.best().value < 0.2, "{value:?}");
}

#[test]
fn a_book_move_and_a_first_move_are_searched_in_analysis() {
    for moves in ["", "7,7"] {
        let game = start("gomoku", None, moves);
        assert!(think(&game, "master", Limits::nodes(20_000), u64::MAX).nodes <= 1);
        let found = think(&game, "master", Limits::nodes(20_000).for_analysis(1), u64::MAX);
        assert!(found.nodes >= 20_000 && found.best().pv.len() > 1, "{found:?}");
        // The first player is known to win freestyle.
        assert_eq!(found.best().value > 0.5, moves.is_empty(), "{found:?}");
    }
}

#[test]
fn a_card_is_valued_alike_whatever_the_number_of_lines() {
    let mut game = start("truco", None, "");
    game.deal(&mut Rng::new(3));
    let [one, all] =
        [1, 9].map(|it| think(&game, "master", Limits::nodes(8).for_analysis(it), u64::MAX));
    assert_eq!(one.best(), all.best());
}

/// Random play makes for long games. Each move takes its whole share, and 3 ms more.
#[test]
fn a_clock_lasts_a_long_game_and_a_good_part_of_it_is_used() {
    const CLOCK: Duration = Duration::from_secs(60);
    for (kind, seed) in GameKind::all().iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed)))
    {
        let (mut game, mut rng, mut left) = (kind.start(None).unwrap(), Rng::new(seed), CLOCK);
        while game.turn().outcome().is_none() {
            game.deal(&mut rng);
            let seat = game.turn().first().unwrap();
            if seat.index() == 0 {
                let limits = Limits {
                    clock: Some(left),
                    moves_left: game.moves_left(),
                    ..Limits::default()
                };
                let took = limits.move_time().unwrap() + Duration::from_millis(3);
                left = left.checked_sub(took).unwrap_or_else(|| panic!("{} forfeits", game.spec()));
            }
            // In Dots, neither side ends the game early.
            let mut legal = game.view(Some(seat)).legal();
            legal.retain(|mv| mv != "ground");
            game.play(rng.pick(&legal).map_or("ground", String::as_str)).unwrap();
        }
        assert!(left < CLOCK * 9 / 10, "{} leaves {left:?}", game.spec());
    }
}

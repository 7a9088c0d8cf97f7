use std::collections::{BTreeMap, BTreeSet};

use folkplay_core::{
    Analysis, Game, History, Host, Limits, Player, Result, Rng, Spec, Stopwatch, Task,
};

use super::lessons::{Learner, Lessons};
use super::master::Master;
use super::player::GomokuPlayer;
use super::*;
use crate::rules::tests::empty;
use crate::rules::{Move, Point, Rule, Stone, Stones};
use crate::zobrist::SymmetricKeys;
use folkplay_lab::book::{Book, BookEntry, PlayerBook};

fn player(spec: &str) -> Box<dyn Player<Gomoku>> {
    let spec: Spec = spec.parse().unwrap();
    let kind = ALL.iter().find(|kind| kind.info.name == spec.name()).unwrap();
    (kind.build)(&spec, &Spec::new("gomoku"), &()).unwrap()
}

fn game(spec: &str, moves: &str) -> History<Gomoku> {
    let mut game = History::new(Gomoku::start(&spec.parse().unwrap(), None).unwrap());
    moves.split_whitespace().for_each(|mv| game.try_play(None, mv).unwrap());
    game
}

fn think(player: &mut dyn Player<Gomoku>, game: &Gomoku, nodes: u64, seed: u64) -> Analysis<Move> {
    let (view, watch) = (game.view(game.turn().first()), Stopwatch::start());
    player.think(&view, Task::new(Limits::nodes(nodes), &watch, Rng::new(seed)))
}

#[test]
fn the_book_varies_its_openings_and_can_be_turned_off() {
    for rule in ["freestyle", "standard", "caro"] {
        let game = game(&format!("gomoku:rules={rule}"), "h8 i9");
        let replies = |spec: &str| -> Vec<_> {
            (0..30).map(|seed| think(player(spec).as_mut(), game.now(), 100, seed)).collect()
        };
        let (booked, searched) = (replies("master"), replies("master:book=off"));
        let count = |all: &[Analysis<Move>]| {
            all.iter().map(|it| it.best_move().to_string()).collect::<BTreeSet<_>>().len()
        };
        assert!(booked.iter().all(|it| it.nodes == 0) && searched.iter().all(|it| it.nodes > 0));
        assert!(count(&booked) > 1 && count(&searched) == 1, "{rule}");
    }
}

#[test]
fn a_won_opening_joins_the_book_and_a_lost_move_leaves_it() {
    let (mut game, mut rng) = (empty(Rule::Renju, "9"), Rng::new(1));
    game.place(Point::new(2, 2));
    let (point, mut lessons) = (Point::new(3, 3), Lessons::default());
    let mut draws = |won: &BTreeMap<u64, u32>, avoid: &[Point]| {
        (0..100)
            .filter_map(|_| Book::default().choose(&book::moves(&game, avoid), Some(won), &mut rng))
            .filter(|it| it.0 == point)
            .count()
    };
    assert_eq!(draws(&lessons.won, &[]), 0);
    lessons.learn_from_win(&[(game.clone(), point)], &Stopwatch::start()).unwrap();
    assert!((35..65).contains(&draws(&lessons.won, &[])));
    assert_eq!(draws(&lessons.won, &[point]), 0);
}

fn turn(moves: &str, (x, y): (usize, usize)) -> (Stones, Point) {
    (game("gomoku", moves).now().stones().clone(), Point::new(x, y))
}

#[test]
fn the_bad_moves_of_a_won_game_stay_out_of_the_book() {
    let turns = [turn("", (0, 0)), turn("h8", (0, 0)), turn("h8 a1 i8 b1 j8", (2, 0))];
    assert!(Lessons::default().learn_from_win(&turns, &Stopwatch::start()).is_none());
}

#[test]
fn a_loss_is_not_blamed_on_a_move_of_the_game_before() {
    let turns = [turn("", (7, 7)), turn("a1 d4 a3 e4 a5 f4 a7 g4", (2, 3))];
    assert!(Lessons::default().learn_from_loss(&turns, &Stopwatch::start()).is_none());
}

#[test]
fn a_book_neither_misses_a_win_nor_ignores_a_threat() {
    let moves = ["h8", "h8 a1 i8 b1 j8", "h8 a1 i8 b1 j8 c1 k8 o15"];
    let follows_the_book = moves.map(|moves| {
        let (stones, corner) = turn(moves, (0, 14));
        let entry = BookEntry { weight: 1, value: 500 };
        let book = Book([(SymmetricKeys::new(&stones).mv(corner), entry)].into());
        let mut player = GomokuPlayer {
            search: Master::default(),
            book: Some(PlayerBook { book: book.into(), is_own: true }),
            lessons: None,
        };
        think(&mut player, game("gomoku", moves).now(), 200, 0).nodes == 0
    });
    assert_eq!(follows_the_book, [true, false, false]);
}

#[test]
fn the_move_that_lost_is_found_and_avoided_in_every_orientation() {
    // White ignores an open three with a1, and is lost from there on.
    let moves: Vec<_> = "h8 h9 i8 i9 j8 a1 k8 l8 g8".split(' ').collect();
    let stones = |count: usize| game("gomoku", &moves[..count].join(" ")).now().stones().clone();
    let (size, watch) = (stones(0).board().size(), Stopwatch::start());
    let point = |mv: &str| size.read_point(mv).unwrap();
    let turns: Vec<_> = [1, 3, 5, 7].map(|count| (stones(count), point(moves[count]))).into();
    let mut lessons = Lessons::default();
    lessons.learn_from_loss(&turns, &watch).unwrap();

    let lesson = turns.iter().position(|(game, played)| lessons.mistakes(game).contains(played));
    let count = 2 * lesson.unwrap() + 1;
    assert!(count <= 5, "it blames a move that had no other");
    for turn in 0..8 {
        let mut turned = stones(0);
        moves[..count].iter().for_each(|mv| turned.place(size.symmetries(point(mv))[turn]));
        assert!(lessons.mistakes(&turned).contains(&size.symmetries(point(moves[count]))[turn]));
    }
}

#[test]
fn every_search_keeps_off_a_move_that_it_is_to_avoid() {
    let game = game("gomoku:size=9", "e5 d4 f5");
    for spec in
        ["master:learn=on", "alphabeta:near=1,learn=on", "minimax:learn=on", "mcts:near=1,learn=on"]
    {
        let (mut player, view) = (player(spec), game.now().view(game.now().turn().first()));
        let usual = *think(player.as_mut(), game.now(), 300, 1).best_move();
        assert!(
            player.learn_from_game(&[(&view, usual)], 0.0, &Stopwatch::start()).is_some(),
            "{spec}"
        );
        assert_ne!(*think(player.as_mut(), game.now(), 300, 1).best_move(), usual, "{spec}");
    }
    assert!(!player("master").keeps_lessons() && !player("alphabeta").keeps_lessons());
}

#[test]
fn another_players_mistake_does_not_teach_master() {
    struct Store(Vec<u8>);
    impl Host for Store {
        fn stored(&self, _: &str) -> Result<Option<Vec<u8>>> {
            Ok(Some(self.0.clone()))
        }
    }
    let (spec, turns) = ("any:learn=on".parse().unwrap(), [turn("h8", (0, 0))]);
    let recall = |learner, host: &dyn Host| Lessons::recall(&spec, learner, host).unwrap().unwrap();
    let learners = [Learner::Master, Learner::Textbook];
    let heeded = learners.map(|loser| {
        let lesson = recall(loser, &()).learn_from_loss(&turns, &Stopwatch::start()).unwrap();
        let store = Store((lesson.add)(None, &lesson.bytes).unwrap());
        learners.map(|it| recall(it, &store).mistakes(&turns[0].0).contains(&turns[0].1))
    });
    assert_eq!(heeded, [[true, true], [false, true]]);
}

#[test]
fn under_swap2_it_takes_the_better_colour_and_lays_a_level_game() {
    const SWAP2: &str = "gomoku:opening=swap2";
    let mut master = player("master");
    let mut choice =
        |moves| *think(master.as_mut(), game(SWAP2, moves).now(), 5_000, 1).best_move();
    assert_eq!(choice("h8 a1 i8"), Move::Take(Stone::Black));
    assert_eq!(choice("a1 h8 o1"), Move::Take(Stone::White));

    for seed in 0..4 {
        let mut game = game(SWAP2, "");
        for ply in 0..3 {
            let mv =
                think(master.as_mut(), game.now(), 100_000, 3 * seed + ply).best_move().to_string();
            game.try_play(None, &mv).unwrap();
        }
        assert!(think(master.as_mut(), game.now(), 20_000, 0).best().value < 0.7);
    }
}

#[test]
fn in_renjus_openings_it_counts_on_the_worst_offer_and_keeps_it() {
    const SOOSYRV: &str = "gomoku:rules=renju,opening=soosyrv8";
    let choice = |moves: &str| {
        think(player("master").as_mut(), game(SOOSYRV, moves).now(), 20_000, 1)
            .best_move()
            .to_string()
    };
    assert_eq!(choice("h8 i9 j7 white a1 name:3"), "black");
    assert_eq!(choice("h8 i9 j7 white a1"), "name:8");
    assert_eq!(choice("h8 i9 j7 white g9 name:2 black h9 o15"), "14,14");
    // White has three in a row, and has passed.
    assert_eq!(choice("h8 i9 j6 white j9 name:1 black a1 a1 k9 o1 k10 a15 k11 o15 pass"), "pass");
}

//! What the levels of every game must do. Their exact steps are in `docs/measurements.md`.

use std::collections::BTreeSet;
use std::time::Duration;

use folkplay_catalog::{Game, GameKind, Limits, Rng, Seat, Stopwatch, Task};

const GAMES: [&str; 11] = [
    "damas",
    "caro",
    "gomoku:opening=swap2",
    "renju:opening=soosyrv8",
    "renju:opening=taraguchi10",
    "kropki:size=8",
    "dots:size=8,seats=3,rules=classic,start=empty",
    "truco",
    "truco:seats=4",
    "truco:seats=6",
    "uruguayo:seats=4",
];

/// Plays up to so many plies, with the levels taking the seats in turn.
fn play(game: &str, levels: &[usize], plies: usize, limits: Limits, seed: u64) -> Game {
    let (kind, mut rng): (GameKind, _) = (game.parse().unwrap(), Rng::new(seed));
    let mut game = kind.start(None).unwrap();
    while game.plies() < plies && game.turn().outcome().is_none() {
        let Some(seat) = game.turn().first() else {
            game.deal(&mut rng);
            continue;
        };
        let level = levels[seat.index() % levels.len()];
        let (mut player, watch) =
            (kind.player(&format!("level{level}")).unwrap(), Stopwatch::start());
        let found = player.think(&game.view(Some(seat)), Task::new(limits, &watch, rng.fork()));
        game.play_for(seat, found.unwrap().best_move()).unwrap();
    }
    game
}

fn moves(game: &Game) -> Vec<String> {
    game.written().into_iter().map(|ply| ply.mv).collect()
}

#[test]
fn the_levels_come_right_after_master() {
    for kind in GameKind::all() {
        let names: Vec<_> = kind.players().iter().take(8).map(|it| it.name).collect();
        assert_eq!(names.join(" "), "master level1 level2 level3 level4 level5 level6 level7");
    }
}

#[test]
fn more_time_nodes_and_threads_change_nothing() {
    let time = Some(Duration::from_secs(86_400));
    let generous = Limits { time, threads: 4, ..Limits::nodes(1 << 40) };
    for (game, level) in GAMES.into_iter().flat_map(|game| (1..=7).map(move |it| (game, it))) {
        let [plain, helped] =
            [Limits::default(), generous].map(|it| play(game, &[level], 6, it, 1));
        assert_eq!(moves(&plain), moves(&helped), "level{level} in {game}");
    }
}

#[test]
fn every_level_varies_its_games() {
    let boards = GAMES
        .into_iter()
        .filter(|game| !game.starts_with("truco") && !game.starts_with("uruguayo"));
    for (game, level) in boards.flat_map(|game| (1..=7).map(move |it| (game, it))) {
        let opening = |seed| moves(&play(game, &[level], 4, Limits::nodes(500), seed));
        let openings: BTreeSet<_> = (0..6).map(opening).collect();
        assert!(openings.len() >= 3, "level{level} in {game}: {openings:?}");
    }
}

#[test]
fn level4_beats_level1_from_either_seat() {
    for (game, games) in
        [("damas", 10), ("caro", 10), ("kropki:size=8", 10), ("truco", 100), ("argentino", 100)]
    {
        let result = |seed: u64| {
            let (levels, seat) = [([4, 1], 0), ([1, 4], 1)][seed as usize % 2];
            let game = play(game, &levels, usize::MAX, Limits::default(), seed);
            game.turn().outcome().unwrap().value_for(game.side(Seat::from_index(seat)))
        };
        let score = (0..games).map(result).sum::<f64>() / games as f64;
        assert!(score > 0.65, "{game}: {score}");
    }
}

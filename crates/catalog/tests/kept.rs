//! A table keeps a player between moves, and counts its memory, by what `kept_bytes` says.

use folkplay_catalog::{Game, GameKind, Limits, Player, Rng, Seat, Stopwatch, Task};

const GAMES: [&str; 5] = ["caro", "damas", "kropki:size=10", "truco", "truco:seats=4"];
const SEAT: Seat = Seat::from_index(0);

/// Gives the first seat's turns to `choose`, and plays the others at random.
fn play(kind: &GameKind, turns: usize, mut choose: impl FnMut(&Game) -> String) {
    let (mut game, mut rng, mut left) = (kind.start(None).unwrap(), Rng::new(1), turns);
    while left > 0 && game.turn().outcome().is_none() {
        match game.turn().first() {
            None => _ = game.deal(&mut rng),
            Some(SEAT) => {
                game.play_for(SEAT, &choose(&game)).unwrap();
                left -= 1;
            }
            Some(seat) => {
                let legal = game.view(Some(seat)).legal();
                game.play_for(seat, &legal[rng.below(legal.len())]).unwrap();
            }
        }
    }
}

fn think(player: &mut Player, game: &Game, nodes: u64) -> (String, f64, u64) {
    let watch = Stopwatch::start();
    let task = Task::new(Limits::nodes(nodes), &watch, Rng::new(2));
    let found = player.think(&game.view(Some(SEAT)), task).unwrap();
    (found.best_move().clone(), found.best().value, found.nodes)
}

#[test]
fn a_player_that_keeps_nothing_plays_as_a_new_one_would() {
    for kind in GAMES.map(|game| game.parse::<GameKind>().unwrap()) {
        for name in kind.players().iter().map(|it| it.name) {
            let mut player = kind.player(name).unwrap();
            play(&kind, 5, |game| {
                let keeps_nothing = player.kept_bytes().is_none();
                let found = think(&mut player, game, 50);
                if keeps_nothing {
                    let anew = think(&mut kind.player(name).unwrap(), game, 50);
                    assert_eq!(found, anew, "{name} in {kind:?}");
                }
                found.0
            });
        }
    }
}

#[test]
fn a_player_holds_no_more_than_it_says() {
    let asset = |name| format!("{}/../{name}", env!("CARGO_MANIFEST_DIR"));
    let weights = |name| format!("master:weights={}", asset(name));
    for (game, spec, nodes) in [
        ("caro", "master:book=off".into(), 50_000),
        ("caro", weights("gomoku/assets/caro-weights.bin") + ",book=off", 500),
        ("damas", "master".into(), 200_000),
        ("damas", weights("draughts/assets/brazilian-patterns.bin"), 500),
        ("kropki:size=10", "master".into(), 5000),
        ("kropki:size=10", weights("dots/assets/patterns.bin"), 2000),
        ("truco", "master".into(), 5),
        ("truco", "adaptive".into(), 5),
    ] {
        let kind: GameKind = game.parse().unwrap();
        for turns in [1, 2, 3] {
            let mut player = Some(kind.player(&spec).unwrap());
            play(&kind, turns, |game| think(player.as_mut().unwrap(), game, nodes).0);
            let said = player.as_ref().and_then(Player::kept_bytes).unwrap() as i64;
            let held = -allocation_counter::measure(|| player = None).bytes_current;
            assert!(held <= said, "{spec} in {game} holds {held} bytes, and says {said}");
        }
    }
}

use folkplay_core::{Game, Limits, Rng, Stopwatch, Verdict};

use super::*;
use crate::rules::Variant;

fn game(variant: &str, position: Option<&str>, moves: &str) -> Draughts {
    let spec = format!("draughts:variant={variant}").parse().unwrap();
    let mut game = Draughts::start(&spec, position).unwrap();
    for text in moves.split_whitespace() {
        game.play(game.read_move(None, text).unwrap().mv);
    }
    game
}

fn depth(plies: u32) -> Limits {
    Limits { depth: Some(plies), lines: 99, ..Limits::default() }
}

fn think(player: &str, game: &Draughts, limits: Limits) -> Analysis<Notated> {
    let spec: Spec = player.parse().unwrap();
    let kind = crate::players::ALL.iter().find(|kind| kind.info.name == spec.name()).unwrap();
    let mut player = (kind.build)(&spec, &game.spec(), &()).unwrap();
    player.think(&game.view(None), Task::new(limits, &Stopwatch::start(), Rng::new(1)))
}

fn value_of(mv: &str, analysis: &Analysis<Notated>) -> f64 {
    analysis.lines.iter().find(|line| line.pv[0].to_string() == mv).unwrap().value
}

#[test]
fn each_player_traps_the_last_man_in_each_variant() {
    for variant in Variant::ALL {
        // Only this move leaves Black's man nothing but a step into a capture.
        let (position, trap) =
            if variant.size() == 8 { ("W:W15:B4", "15-11") } else { ("W:W19:B5", "19-14") };
        let game = game(&variant.to_string(), Some(position), "");
        for player in ["minimax", "alphabeta", "alphabeta:eval=patterns", "genetic", "mcts"] {
            let analysis = think(player, &game, Limits::nodes(2000));
            assert_eq!(analysis.best_move().to_string(), trap, "{player} in {variant}");
        }
    }
}

#[test]
fn alphabeta_finds_what_minimax_finds_in_fewer_nodes() {
    let limits = Limits { lines: 1, ..depth(4) };
    for variant in Variant::ALL {
        let game = game(&variant.to_string(), None, "");
        for eval in EVAL.choices {
            let [full, pruned] = ["minimax", "alphabeta"]
                .map(|search| think(&format!("{search}:eval={eval}"), &game, limits));
            assert_eq!(full.best().value, pruned.best().value);
            assert!(pruned.nodes < full.nodes);
        }
    }
}

#[test]
fn captures_at_the_horizon_are_played_out() {
    let analysis = think("alphabeta", &game("brazilian", None, "22-18 11-15 18x11 8x15"), depth(1));
    assert_eq!(value_of("23-18", &analysis), 0.5, "a man for a man");
    let analysis = think("alphabeta", &game("brazilian", Some("W:W22,32:B1,14"), ""), depth(1));
    assert!(value_of("22-18", &analysis) < 0.3, "a man for nothing");
}

#[test]
fn a_side_that_is_behind_repeats_for_the_third_time() {
    let shuffle = "32-27 1-5 27-32 5-1 32-27 1-5 27-32";
    let game = game("english", Some("W:WK32,K29,K30:BK1"), shuffle);
    let analysis = think("alphabeta", &game, depth(2));
    assert_eq!((analysis.best_move().to_string().as_str(), analysis.best().value), ("5-1", 0.5));
}

#[test]
fn a_count_that_runs_out_is_a_draw() {
    let moves = "30-21 2-13 21-25 13-6 25-30 6-2 30-21 2-13";
    let analysis = think("alphabeta", &game("brazilian", Some("W:WK29,K30:BK2"), moves), depth(4));
    assert_eq!(analysis.best().proof.map(|proof| proof.verdict), Some(Verdict::Draw));
}

#[test]
fn each_answer_of_the_suite_wins() {
    let variants = [
        ("damas", "brazilian"),
        ("shashki", "russian"),
        ("checkers", "english"),
        ("draughts", "international"),
    ];
    for row in folkplay_text::sheet::read(crate::FAMILY.info.suite, &["accepted"]).unwrap() {
        let row = row.unwrap();
        let (_, variant) = variants.iter().find(|it| row.get("game") == Some(it.0)).unwrap();
        let game = game(variant, row.get("position"), "");
        let analysis = think("master", &game, Limits::nodes(300_000));
        assert_eq!(row.get("accepted"), Some(analysis.best_move().to_string().as_str()));
        assert!(analysis.best().value > 0.9);
    }
}

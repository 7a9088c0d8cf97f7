use std::time::Duration;

use folkplay_core::{Game, Ply, Stopwatch, View as _};

use super::*;
use crate::testing::{start, ticking, view};

fn master() -> Master {
    Master::new(&Spec::new("master"), &Spec::new("truco"), &()).unwrap()
}

fn think(player: &mut dyn Player<Truco>, view: &View, nodes: u64) -> Analysis<String> {
    let limits = Limits { lines: 9, ..Limits::nodes(nodes) };
    player.think(view, Task::new(limits, &Stopwatch::start(), Rng::new(1))).map(ToString::to_string)
}

fn chance_of(mv: &str, position: &str, moves: &str) -> f64 {
    let policy =
        master().policy(&view("truco", position, moves), &Limits::nodes(40), &Stopwatch::start());
    policy.unwrap().iter().filter(|(it, _)| it.to_string() == mv).map(|it| it.1).sum()
}

#[test]
fn the_equities_on_eleven_are_those_that_another_solver_found() {
    // Baixada's, for the side that plays last. It gives three ties to the leader.
    let known = [98.4, 98.0, 97.0, 96.1, 94.3, 92.6, 89.2, 86.4, 79.5, 72.0, 63.4, 55.4];
    for (other, known) in known.into_iter().enumerate() {
        let game = Truco::start(&Spec::new("truco"), Some(&format!("11-{other}/2"))).unwrap();
        let found = 100.0 * master().static_value(&game.view(None)).unwrap();
        assert!((found - known).abs() < 0.2, "11-{other}: {found}");
    }
}

#[test]
fn it_keeps_a_sure_win_and_folds_a_sure_loss() {
    assert_eq!(chance_of("fold", "0-0/1", "deal:Qe:?,?,?:Jp,Jc,Je raise"), 0.0);
    assert_eq!(chance_of("fold", "0-0/1", "deal:Qe:?,?,?:4o,4e,4c 3p 4o raise"), 1.0);
    assert_eq!(chance_of("Ko", "11-11/2", "deal:Qe:2o,Ko,4e:?,?,? 2p 2o 7c"), 1.0);
}

#[test]
fn it_bluffs_some_of_the_time() {
    let lost = "deal:Qe:?,?,?:3o,5o,4e 7o 3o 4e 6c Kp";
    let lost_too = "deal:Qe:3o,5o,4e:?,?,? 3o 7o 4e 6c Kp";
    for moves in [lost, lost_too] {
        assert!((0.01..0.99).contains(&chance_of("raise", "0-0/1", moves)), "{moves}");
    }
}

#[test]
fn it_answers_the_raises_that_its_trees_leave_out() {
    // Seat 1 already wins the match with three points, so folding to its nine would lose it.
    let needless = "deal:Qe:?,?,?:4o,4e,5c raise raise raise";
    assert_eq!(chance_of("raise", "9-0/1", needless), 1.0);
    assert_eq!(chance_of("accept", "9-3/1", needless), 1.0);
    // It has seen the last card, and is raised back.
    for (last, answer) in [("5o", "fold"), ("2o", "raise")] {
        let moves = format!("deal:Qe:3o,{last},4e:?,?,? 3o 7o 4e 6c Kp raise raise");
        assert_eq!(chance_of(answer, "0-0/1", &moves), 1.0);
    }
}

#[test]
fn after_any_moves_at_all_it_has_a_strategy_that_a_fresh_player_would_give_too() {
    let (mut kept, mut rng, watch) = (master(), Rng::new(7), Stopwatch::start());
    for _ in 0..150 {
        let position = format!("{}-{}/{}", rng.below(12), rng.below(12), 1 + rng.below(2));
        let mut game = start("truco", &position);
        game.deal(&mut rng);
        while let Some(seat) = game.now().turn().first() {
            let view = game.now().view(Some(seat));
            let policy = kept.policy(&view, &Limits::nodes(2), &watch).unwrap();
            assert!((policy.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-5, "{view}");
            assert!(policy.iter().all(|(mv, _)| view.legal().contains(mv)), "{view}");
            let found = master().think(&view, Task::new(Limits::nodes(2), &watch, rng.fork()));
            assert!(
                policy.contains(&(found.best_move().clone(), found.best().probability.unwrap()))
            );
            assert!((0.0..=1.0).contains(&found.best().value), "{view}");

            // Folds are rare here, so that hands get far.
            let moves = [(); 3].map(|()| rng.pick(&view.legal()).unwrap().clone());
            let mv = moves.iter().find(|mv| mv.to_string() != "fold").unwrap_or(&moves[0]).clone();
            game.play_unchecked(Ply { seat: Some(seat), mv });
        }
    }
}

#[test]
fn the_moves_that_it_makes_are_worth_the_most() {
    for moves in ["deal:Qe:?,?,?:3o,Ko,5e Ao 3o", "deal:Qe:3o,Ko,4e:?,?,? 3o 7o 4e raise"] {
        let lines = think(&mut master(), &view("truco", "4-6/1", moves), 200).lines;
        let best = lines.iter().map(|line| line.value).fold(0.0, f64::max);
        let expected: f64 = lines.iter().map(|line| line.value * line.probability.unwrap()).sum();
        assert!(
            best - expected < 0.002 && lines.iter().any(|line| line.value < best - 0.005),
            "{lines:?}"
        );
    }
}

#[test]
fn a_raise_makes_a_manilha_likelier() {
    let zap = |moves: &str| {
        let mut master = master();
        think(&mut master, &view("truco", "0-0/1", moves), 30);
        let likely = master.explain().unwrap().data["likely"][0].clone();
        assert_eq!(likely["cards"][0][0], "Jp");
        likely["cards"][0][1].as_f64().unwrap()
    };
    assert!((zap("deal:Qe:3o,5o,4e:?,?,?") - 3.0 / 36.0).abs() < 1e-6);
    assert!(
        zap("deal:Qe:3o,Ko,4e:?,?,? 3o 7o 4e raise") > 2.0 * zap("deal:Qe:3o,Ko,4e:?,?,? 3o 7o")
    );
}

#[test]
fn it_stops_solving_when_its_time_is_up() {
    let view = view("truco", "0-0/1", "deal:Qe:3o,5o,4e:?,?,? 3o 7o");
    let iterations =
        |limits| master().think(&view, Task::new(limits, &ticking(), Rng::new(1))).nodes;
    assert_eq!(iterations(Limits::time(Duration::from_millis(20))), 18);
    assert_eq!(iterations(Limits::default()), folkplay_cards::solver::ITERATIONS);
}

#[test]
fn a_damaged_model_is_refused() {
    let header = folkplay_lab::FileHeader { format: "truco model", version: 1 };
    assert!(Model::read(&header.encode(&[])).is_ok());
    for contents in [
        &[12, 0, 0, 0, 0, 0, 0][..],
        &[0, 0, 1, 0, 0, 0, 0, 9, 0, 0, 0],
        &[0, 0, 0, 255, 255, 255, 255],
    ] {
        assert!(Model::read(&header.encode(contents)).is_err());
    }
}

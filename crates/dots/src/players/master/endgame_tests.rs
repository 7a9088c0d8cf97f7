//! `master` against exhaustive search, and the moves in and around houses.

use folkplay_core::{Game, Rng, Stopwatch};

use super::tests::think;
use super::*;
use crate::rules::{Margin, Rules};
use crate::testing::{after, game, start};

const RULES: [&str; 3] = ["classic", "russian", "polish"];

/// What `master` finds without its solver.
fn tree_search(game: &Dots, nodes: u64) -> Analysis<Move> {
    let watch = Stopwatch::start();
    Master::default().think_by_mcts(
        game,
        Task::new(Limits::nodes(nodes), &watch, Rng::new(1)),
        false,
    )
}

/// The mover's final margin after this move, if both play perfectly.
fn exhaustive(game: &Dots, mv: &Move) -> Margin {
    let mut next = game.clone();
    next.apply(mv);
    match &next.end {
        Some(end) => next.margin(end).seen_by(game.mover),
        None => Margin(-best_margin(&next).0),
    }
}

fn best_margin(game: &Dots) -> Margin {
    game.legal().iter().map(|mv| exhaustive(game, mv)).max().unwrap()
}

/// Random play that mostly keeps out of houses, down to five free points or fewer. The komi leaves
/// the score level, so that the last moves decide.
fn random_ending(rules: &str, rng: &mut Rng) -> Dots {
    let mut game = start(&format!("start=empty,rules={rules},size={}", 5 + rng.below(3)));
    while game.board.free_count() > 5 {
        let settled = crate::players::textbook::automatic_board(&game);
        let mut points: Vec<_> = game.board.free_points().collect();
        rng.shuffle(&mut points);
        let is_open =
            |it: &&Point| settled.cell(**it).is_free() && settled.cell(**it).house.is_none();
        let point = *points.iter().take(3).find(is_open).unwrap_or(&points[0]);
        game.apply(&if rng.below(8) == 0 { game.greedy_move(point) } else { Move::dot(point) });
    }
    game.options.komi = Margin(2 * game.board.lead());
    if game.end.is_some() { random_ending(rules, rng) } else { game }
}

#[test]
fn it_agrees_with_exhaustive_search_on_random_endings_under_each_rule_set() {
    for rules in RULES {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let game = random_ending(rules, &mut rng);
            let (found, best) = (think(&mut Master::default(), &game, 20_000), best_margin(&game));
            let (got, picture) = (exhaustive(&game, found.best_move()), game.view(None));
            assert_eq!(
                got.0.signum(),
                best.0.signum(),
                "{rules}: {}\n{picture}",
                found.best_move()
            );
            assert!((found.best().value - f64::from(1 + best.0.signum()) / 2.0).abs() < 0.01);
            // It grounds as soon as that wins, and never to lose by less.
            assert!(got == best || game.options.rules == Rules::Russian, "{rules}\n{picture}");
        }
    }
}

#[test]
fn the_tree_search_alone_agrees_with_it_too_where_the_best_move_is_in_a_house() {
    let (mut rng, mut in_houses) = (Rng::new(2), 0);
    for _ in 0..300 {
        let game = random_ending("classic", &mut rng);
        let result = |mv: &Move| exhaustive(&game, mv).0.signum();
        let (found, best) = (tree_search(&game, 3000), best_margin(&game).0.signum());
        assert_eq!(result(found.best_move()), best, "{}\n{}", found.best_move(), game.view(None));
        let open = game.board.free_points().filter(|&it| game.board.cell(it).house.is_none());
        in_houses +=
            usize::from(open.map(|it| result(&Move::dot(it))).max().is_some_and(|it| it < best));
    }
    assert!(in_houses >= 5, "{in_houses}");
}

#[test]
fn it_parries_inside_its_own_house_and_so_do_the_higher_levels() {
    for rules in RULES {
        let moves = "6,4 5,4 5,5 6,3 7,5 7,4 6,6 4,5 7,6 5,6";
        let game = after(&start(&format!("start=empty,rules={rules},size=12")), moves);
        for name in ["master", "level6", "level7"] {
            let kind = crate::players::ALL.iter().find(|kind| kind.info.name == name).unwrap();
            let mut player = (kind.build)(&Spec::new(name), &game.spec(), &()).unwrap();
            let found = think(player.as_mut(), &game, 3000);
            assert_eq!(found.best_move().to_string(), "6,5", "{name}, {rules}");
        }
    }
}

#[test]
fn it_fills_its_own_house_to_ground_the_walls() {
    let picture = "...X.... ...X.... ..X.X... ...X.... ..XOX... ...X.... ........";
    let root = Root::new(&game("", picture));
    assert_eq!(finish::best_connection(&root), Some(Point::new(3, 2)));
}

#[test]
fn it_breaks_a_polish_chain_that_has_not_been_declared() {
    // X's four dots are surrounded, but with them it can capture the O above.
    let picture = "......... ......... ...XOX... ...OXO... ..OXXXO.. ...OOO... .........";
    let found = tree_search(&game("rules=polish", picture), 1000);
    assert!(found.best_move().to_string().starts_with("4,1/"), "{}", found.best_move());
}

#[test]
fn the_value_counts_undeclared_captures_that_hold_every_free_point() {
    let picture = "OOOOOOOOO OXXX....O OXX.....O O.......O OOOOOOOOO";
    let found = think(&mut Master::default(), &game("rules=polish,komi=-3", picture), 100);
    assert!(found.best().value < 0.01 && found.best().margin < Some(-5.0), "{found:?}");
}

#[test]
fn the_only_move_has_its_true_value_and_the_solver_keeps_a_node_limit() {
    let last = game("rules=classic", "OXXO XOO. OXXO");
    assert_eq!(think(&mut Master::default(), &last, 1).best().value, 0.999);
    assert_eq!(think(&mut Master::default(), &last, 100).best().outlook(), "win in 1 ply");
    let open = game("rules=classic", "..X.. .XOX. .OXO. ..O..");
    assert_eq!(think(&mut Master::default(), &open, 8192).nodes, 8192);
}

#[test]
fn the_solver_and_the_tree_each_stop_after_one_node_when_told_to() {
    let (open, watch) = (game("rules=polish", "..X.. .XOX. .OXO. ..O.."), Stopwatch::start());
    watch.stop();
    let task = Task::new(Limits::nodes(1 << 30), &watch, Rng::new(1));
    assert_eq!(Master::default().think(&open.view(Some(open.mover)), task).nodes, 2);
}

#[test]
fn weights_are_refused_where_they_would_not_be_used() {
    struct Files;
    impl Host for Files {
        fn read(&self, _: &str) -> Result<Option<Vec<u8>>> {
            Ok(Some(network::built_in_file().into()))
        }
    }
    for (player, game) in
        [("master:weights=a", "dots:seats=3"), ("master:weights=a,network=off", "dots")]
    {
        let built = (KIND.build)(&player.parse().unwrap(), &game.parse().unwrap(), &Files);
        assert!(built.is_err_and(|it| it.to_string().contains("two seats and network=on")));
    }
}

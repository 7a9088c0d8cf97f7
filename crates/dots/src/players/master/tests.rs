use folkplay_core::{Game, Rng, Stopwatch};

use super::ladder::{LadderReader, LadderResult};
use super::position::{NO_POINT, Position};
use super::threats::count_captures;
use super::*;
use crate::players::textbook::{Textbook, automatic_board};
use crate::rules::{FIRST, SECOND};
use crate::testing::{self, after, game, start};

pub fn think(player: &mut dyn Player<Dots>, game: &Dots, nodes: u64) -> Analysis<Move> {
    testing::think(player, game, Limits::nodes(nodes), 1)
}

fn choice(options: &str, picture: &str) -> String {
    think(&mut Master::default(), &game(options, picture), 1000).best_move().to_string()
}

#[test]
fn the_ladder_reader_sees_across_the_board() {
    let read = |far_row: &str| {
        let empty = ".........";
        let rows =
            format!(".XX...... XOOX..... .XO...... {empty} {empty} {far_row} {empty} {empty}");
        LadderReader::new(&mut game("", &rows).board, FIRST, SECOND).read_attack(Point::new(2, 3))
    };
    assert_eq!(read("........."), LadderResult { threatened: 3, won: 0 });
    assert!(read(".......X.").won >= 8);
}

#[test]
fn a_position_knows_every_threat_until_a_capture() {
    let mut found = 0;
    for seed in 0..200 {
        let (mut rng, mut region) = (Rng::new(seed), Vec::new());
        let mut pos = Position::new(start("size=9").board, 2, FIRST, [NO_POINT; 2]);
        while let Some(&point) = rng.pick(&pos.board.free_points().collect::<Vec<_>>()) {
            pos.play(point);
            if pos.board.score(FIRST) + pos.board.score(SECOND) > 0 {
                break;
            }
            for seat in [FIRST, SECOND] {
                let mut captures = |&point: &Point| {
                    count_captures(&pos.board, point, seat, &mut region, |_| {}) > 0
                };
                let real: Vec<_> = pos.board.free_points().filter(&mut captures).collect();
                let known: Vec<_> = pos.threats(seat).iter().map(|threat| threat.point).collect();
                assert!(known.iter().all(|point| real.contains(point)));
                // Of several ways to take the same dots, it may know only one.
                assert_eq!(known.is_empty(), real.is_empty());
                found += known.len();
            }
        }
    }
    assert!(found > 1000);
}

#[test]
fn it_captures_and_escapes() {
    assert_eq!(choice("rules=classic", ".XXX... XOOOX.. .XX.... ..O.O.. ......."), "3,2");
    assert_eq!(choice("rules=classic", "....... .OOO... OXXXO.. .OO.X.. ...X..."), "3,3");
}

#[test]
fn it_does_not_walk_into_a_house() {
    let mut game = game("rules=classic", ".OOO... O...O.. O...O.. .OOO... .......");
    let mut master = Master::default();
    while game.board.free_points().any(|point| game.board.cell(point).house.is_none()) {
        let mv = think(&mut master, &game, 20).best_move().clone();
        game.apply(&mv);
        assert_eq!(game.board.score(SECOND), 0, "{}", game.view(None));
        game.mover = FIRST;
    }
}

#[test]
fn it_grounds_to_win_or_to_save_a_draw_and_not_to_lose() {
    assert_eq!(choice("", ".X... XOX.. .X... ..O.O"), "ground");
    assert_eq!(choice("komi=-1", "X...... ....... ...O... ......."), "ground");
    assert_ne!(choice("", "..... ..X.. .XOX. ..X.. ....."), "ground");
    assert_eq!(choice("", "....OOO O.....O O.....O O.....O OOOOOOO"), "ground");
}

#[test]
fn it_does_not_ground_for_a_draw_merely_because_it_moves_second() {
    let game = after(&start("size=12,start=empty"), "6,6");
    assert_ne!(think(&mut Master::default(), &game, 500).best_move(), &Move::Ground);
}

#[test]
fn it_fills_its_undeclared_capture_before_an_enemy_pool() {
    let picture = "XXXXXOOOO XO..XO..O XXXXXOOOO";
    assert_eq!(&choice("rules=polish", picture)[..3], "2,1");
}

#[test]
fn it_ties_a_loose_lead_to_the_edge_and_knows_that_it_has_won() {
    let loose = game("", "........ ..XXX... .XOOOX.. ..XXX... ........ ....O... ........");
    let found = think(&mut Master::default(), &loose, 1000);
    assert_eq!(found.best().outlook(), "win in 3 plies");
    let tied = after(&loose, &format!("{} 7,6", found.best_move()));
    assert_eq!(think(&mut Master::default(), &tied, 10).best_move(), &Move::Ground);
}

#[test]
fn it_offers_to_stop_only_a_decided_game() {
    let offers = |picture: &str| {
        let mut master = Master::default();
        think(&mut master, &game("rules=classic", picture), 3000);
        master.offers_to_stop()
    };
    let won = "XXXXX.O XOOOX.O XOOOX.O XXXXX.O X.....O";
    assert!(offers(won) && offers(&won.replace('X', "x").replace('O', "X").replace('x', "O")));
    assert!(!offers("....... ....... ..XO... ..OX... ....... ......."));
}

#[test]
fn a_polish_capture_waits_while_its_pool_is_safe() {
    let declared = |picture| {
        polish::with_chains(&game("rules=polish", picture), Point::new(0, 0)).chains().len()
    };
    assert_eq!(declared("..XX... .XO.X.. ..XX... ......."), 0);
    assert_eq!(declared("..X.... .XOX... ..X.... ......."), 1);
    assert_eq!(declared("..XXO.. .X.OXO. ..XX... ......."), 1);
    assert_eq!(declared(".XXX XO.X XXXX"), 1);
}

#[test]
fn the_tree_is_reused_only_after_the_expected_reply() {
    let (mut master, game) = (Master::default(), start("size=8"));
    let pv = think(&mut master, &game, 3000).best().pv.clone();
    let next = after(&game, &format!("{} {}", pv[0], pv[1]));
    let kept = master.reuse_tree(&next, &Root::new(&next)).unwrap();
    assert!(kept.ranked()[0].stats.count() > 10);
    think(&mut master, &game, 3000);
    let other = after(&game, &format!("0,0 {}", pv[1]));
    assert!(master.reuse_tree(&other, &Root::new(&other)).is_none());
}

#[test]
fn the_tree_keeps_within_the_memory_limit_on_any_number_of_threads() {
    let (root, weights) = (Root::new(&start("size=8")), Weights::built_in());
    let bytes = |memory, threads| {
        let (limits, watch) =
            (Limits { memory, threads, ..Limits::nodes(4000) }, Stopwatch::start());
        let tree = Node::new(root.ranked(
            &mut root.position.clone(),
            &weights.policy,
            root.params.root_width,
        ));
        let search = Search::new(&root, &weights, None, limits, tree);
        let found = search.run(&Budget::new(&limits, &watch), None, Rng::new(1), &|_| {});
        let tree = search.tree;
        let visits: u32 = tree.edges.iter().map(|edge| edge.stats.count()).sum();
        assert_eq!(u64::from(visits), found.nodes);
        tree.bytes()
    };
    assert!(bytes(None, 1) > 100_000);
    assert!(bytes(Some(40_000), 1) < 25_000 && bytes(Some(40_000), 3) < 25_000);
}

#[test]
fn it_beats_plain_monte_carlo_under_each_rule_set() {
    for rules in ["classic", "russian", "polish"] {
        let (mut game, mut master) = (start(&format!("size=9,rules={rules}")), Master::default());
        while game.end.is_none() {
            let mut plain = Textbook(folkplay_search::mcts);
            let player: &mut dyn Player<Dots> =
                if game.mover == SECOND { &mut master } else { &mut plain };
            let found = testing::think(player, &game, Limits::nodes(150), game.plies as u64);
            game = after(&game, &found.best_move().to_string());
        }
        assert!(game.margin(game.end.as_ref().unwrap()).0 < 0, "{}", game.view(None));
    }
}

#[test]
fn patterns_of_the_wrong_length_are_refused() {
    let cut = weights::describe(32, "a test").encode(&weights::HEADER, &[0; 400]);
    assert!(Weights::read(&cut).is_err_and(|error| error.to_string().contains("numbers")));
}

#[test]
fn a_polish_search_keeps_to_the_game_as_master_would_play_it() {
    let mut waiting = 0;
    for seed in 0..60 {
        let (mut rng, mut game) = (Rng::new(seed), start("size=7,rules=polish"));
        let mut pos = root::position_of(&game);
        while let Some(&point) = rng.pick(&game.board.free_points().collect::<Vec<_>>()) {
            let declared = pos.real_board().scores();
            pos.play_by_rules(point);
            let mv = polish::with_chains(&game, point);
            // It may declare a move later than `master`, where nothing is at risk yet.
            let is_declared = pos.real_board().scores() != declared;
            game.apply(&if is_declared { mv } else { Move::dot(point) });
            assert!(*pos.real_board() == game.board, "{}", game.view(None));
            assert_eq!(pos.board.scores(), automatic_board(&game).scores(), "{}", game.view(None));
            waiting += usize::from(pos.board.scores() != game.board.scores());
        }
    }
    assert!(waiting > 50, "{waiting}");
}

#[test]
fn it_expects_each_seat_to_own_what_it_has_surrounded() {
    let mut game = game("rules=classic", "......... .XXX.OOO. X.O.XO.XO .XXX.OOO. .........");
    for mover in [FIRST, SECOND] {
        game.mover = mover;
        let owners = Master::default().ownership(&game.view(None)).unwrap();
        assert!(owners[2 * 9 + 2] > 0.5 && owners[2 * 9 + 7] < -0.5, "{owners:?}");
    }
}

#[test]
fn with_three_or_four_seats_it_searches_a_tree_and_captures_from_any_rival() {
    for (seats, picture) in
        [(3, ".XX.... XVV.... .XX..O. ......."), (4, ".XX..Z. XOV.... .XX.... .......")]
    {
        let game = game(&format!("rules=classic,seats={seats}"), picture);
        let found = think(&mut Master::default(), &game, 1000);
        assert!(found.best().pv.len() > 1 && found.best().margin > Some(0.0));
        assert_eq!(found.best_move().to_string(), "3,1");
    }
}

#[test]
fn self_play_with_few_simulations_finds_an_escape_and_gives_it_most_of_the_policy() {
    let (game, watch) =
        (game("rules=classic", "....... .OOO... OXXXO.. .OO.X.. ...X..."), Stopwatch::start());
    let task = Task::new(Limits::nodes(32), &watch, Rng::new(1));
    let (_, policy) = Master::default().self_play(&game.view(None), task).search.unwrap();
    assert!(policy.iter().any(|(mv, share)| mv.to_string() == "3,3" && *share > 0.5));
}

#[test]
fn a_tree_is_not_reused_after_a_polish_capture_that_it_had_delayed() {
    let before = game("rules=polish,komi=-1.5", "XXO.. XO.O. O.X.O .O.OX ..OXX");
    let (mut game, mut master) = (Dots { mover: FIRST, ..before }, Master::default());
    let own = think(&mut master, &game, 2000).best_move().clone();
    assert!(master.kept_bytes().is_some());
    game.apply(&own);
    let reply = game.board.free_points().find(|it| it.x() == 4).unwrap();
    let game = after(&game, &format!("{reply}/2,0;1,1;0,2;1,3;2,4;3,3;4,2;3,1"));
    assert!(master.reuse_tree(&game, &Root::with(&game, Params::DEFAULT)).is_none());
}

#[test]
fn a_win_by_grounding_has_its_lead_and_no_unsearched_move_looks_level() {
    // Grounding gives up its two dots of the cross.
    assert_eq!(think(&mut Master::default(), &start("size=8,komi=-5"), 9).best().margin, Some(3.0));
    let limits = Limits { lines: 5, ..Limits::nodes(2) };
    let found = testing::think(&mut Master::default(), &start("size=8,komi=9"), limits, 1);
    assert!(found.lines.len() == 5 && found.lines.iter().all(|it| it.value < 0.2));
}

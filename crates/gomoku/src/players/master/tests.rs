use folkplay_core::{
    Analysis, Game, Limits, Outcome, Player, Proof, Rng, Stopwatch, Task, Verdict,
};

use super::field::Field;
use super::searcher::Searcher;
use super::{Master, NODES_WHEN_FORCED};
use crate::rules::tests::{draw, random_game};
use crate::rules::{Gomoku, Point, Rules, Stone};

fn think(game: &Gomoku, limits: Limits) -> Analysis<Point> {
    Master::default().think(&game.view(None), Task::new(limits, &Stopwatch::start(), Rng::new(1)))
}

fn opening(rules: Rules, moves: &str) -> Gomoku {
    let (mut game, _) = draw(rules, "15", ".", Stone::Black);
    moves.split(' ').for_each(|mv| game.place(game.read_move(None, mv).unwrap()));
    game
}

/// By trying everything: whether `winner` can force a win within `plies`.
fn can_force_win(game: &mut Gomoku, winner: Stone, plies: u32) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome() == Some(Outcome::Won(winner.side()));
    }
    let (is_winners_turn, mut moves) = (game.to_move() == winner, game.legal());
    let completes = |point, stone| game.board().winning_run(game.rules(), point, stone).is_some();
    moves.sort_by_key(|&point| {
        [game.to_move(), !game.to_move()].map(|stone| !completes(point, stone))
    });
    let wins_after = |point| {
        game.place(point);
        let wins = can_force_win(game, winner, plies - 1);
        game.take_back(point);
        wins
    };
    if is_winners_turn {
        moves.into_iter().any(wins_after)
    } else {
        moves.into_iter().all(wins_after)
    }
}

/// Random positions with few empty points and no five to be had at once.
fn endings(rules: Rules, size: &str, empty: usize) -> impl Iterator<Item = Gomoku> {
    let (mut rng, size) = (Rng::new(rules.code().into()), size.parse().unwrap());
    let games = std::iter::repeat_with(move || random_game(rules, size, empty, &mut rng));
    games.flatten().filter(|game| !can_force_win(&mut game.clone(), game.to_move(), 1))
}

#[test]
fn endings_are_solved_as_by_trying_everything() {
    for rules in Rules::ALL {
        for mut game in endings(rules, "7", 8).take(40) {
            let (mover, analysis) = (game.to_move(), think(&game, Limits::nodes(1_000_000)));
            let [wins, loses] = [mover, !mover].map(|stone| can_force_win(&mut game, stone, 8));
            match analysis.best().proof.map(|proof| proof.verdict) {
                Some(verdict) => {
                    assert_eq!((verdict == Verdict::Win, verdict == Verdict::Loss), (wins, loses))
                }
                None => assert!(analysis.nodes <= NODES_WHEN_FORCED + 2, "{}", game.view(None)),
            }
        }
    }
}

#[test]
fn short_proofs_hold_against_every_defence() {
    for rules in Rules::ALL {
        let mut checked = 0;
        for mut game in endings(rules, "7", 22).take(150) {
            let (mover, analysis) = (game.to_move(), think(&game, Limits::nodes(5_000)));
            let Some(Proof { verdict, plies: Some(plies @ 3..=7) }) = analysis.best().proof else {
                continue;
            };
            let picture = game.view(None).to_string();
            if verdict == Verdict::Win {
                game.place(*analysis.best_move());
                assert!(can_force_win(&mut game, mover, plies - 1), "{rules}\n{picture}");
            } else {
                assert!(can_force_win(&mut game, !mover, plies), "{rules}\n{picture}");
            }
            checked += 1;
        }
        assert!(checked >= 10, "{rules}: only {checked} proofs");
    }
}

#[test]
fn the_threat_search_wins_with_threes_where_fours_do_not() {
    let game = opening(Rules::Freestyle, "h8 a1 i8 a15 h9 o1 i10 o15");
    let (mut table, watch) = (folkplay_search::Table::default(), Stopwatch::start());
    table.prepare(1 << 20, 1 << 20);
    let budget = folkplay_search::Budget::new(&Limits::nodes(100_000), &watch);
    let mut searcher = Searcher::new(Field::new(&game), &table, budget.meter());
    assert_eq!(searcher.win_by_threats(2, [None; 2]), None);
    assert!(searcher.win_by_threats(9, [None; 2]).is_some());
}

#[test]
fn a_forced_move_comes_at_once() {
    let (game, starred) = draw(Rules::Freestyle, "15", ". . ..XOOOO* . ...XX", Stone::Black);
    let analysis = think(&game, Limits::nodes(50_000_000));
    assert_eq!(*analysis.best_move(), starred[0]);
    assert!(analysis.nodes < 2 * NODES_WHEN_FORCED);
}

#[test]
fn a_caro_four_has_several_answers() {
    let (game, mut starred) = draw(Rules::CaroExact, "15", ". . .*OO*OOX", Stone::Black);
    let analysis = think(&game, Limits { lines: 9, ..Limits::nodes(5_000) });
    let mut moves: Vec<Point> = analysis.lines.iter().map(|line| line.pv[0]).collect();
    moves.sort();
    starred.sort();
    assert_eq!(moves, starred);
}

#[test]
fn white_wins_with_a_four_that_black_may_not_block() {
    let picture = "......
                   ...X..
                   ...O..
                   ...O..
                   ...O..
                   ...*..
                   XXX.XX";
    let (game, starred) = draw(Rules::Renju, "15", picture, Stone::White);
    let analysis = think(&game, Limits::nodes(5_000));
    assert_eq!(*analysis.best_move(), starred[0]);
    assert_eq!(analysis.best().proof, Some(Proof { verdict: Verdict::Win, plies: Some(3) }));
}

#[test]
fn several_lines_are_distinct_and_ranked() {
    let game = opening(Rules::Standard, "h8 i9 j7 g9");
    for threads in [1, 2] {
        let lines = think(&game, Limits { lines: 4, threads, ..Limits::nodes(30_000) }).lines;
        let moves: std::collections::BTreeSet<Point> =
            lines.iter().map(|line| line.pv[0]).collect();
        assert_eq!(moves.len(), 4);
        assert!(lines.is_sorted_by(|a, b| a.value >= b.value));
    }
}

use std::collections::{BTreeSet, HashMap};

use folkplay_core::{Game, Limits, Outcome, Proof, Rng, Stopwatch, Verdict};

use super::*;
use crate::rules::{Counts, Position, split_moves};

fn game(options: &str, fen: &str, moves: &str) -> Draughts {
    let spec = format!("draughts:variant={options}").parse().unwrap();
    let mut game = Draughts::start(&spec, Some(fen).filter(|it| !it.is_empty())).unwrap();
    for mv in split_moves(moves) {
        game.play(game.read_move(None, mv).unwrap().mv);
    }
    game
}

fn think(game: &Draughts, limits: Limits, seed: u64) -> Analysis<Notated> {
    let mut master =
        Master::new(&Spec::new("master").with("book", "off"), game.variant, &()).unwrap();
    master.think(&game.view(None), Task::new(limits, &Stopwatch::start(), Rng::new(seed)))
}

fn proof(game: &Draughts) -> Option<(Verdict, Option<u32>)> {
    let proof = think(game, Limits::nodes(500_000), 1).best().proof;
    proof.map(|Proof { verdict, plies }| (verdict, plies))
}

/// By trying everything: whether the mover wins within odd `plies`, or loses within even ones.
fn ends(
    game: &Draughts,
    plies: u32,
    tt_entry: &mut HashMap<(Position, Counts, u32), bool>,
) -> bool {
    let (is_winning, key) = (plies % 2 == 1, (game.position, game.counts, plies));
    if game.outcome().is_some() || plies == 0 {
        return !is_winning && matches!(game.outcome(), Some(Outcome::Won(_)));
    }
    if let Some(&answer) = tt_entry.get(&key) {
        return answer;
    }
    let mut follows = game.position.legal(game.variant).into_iter().map(|mv| {
        let mut next = game.clone();
        next.play(mv);
        ends(&next, plies - 1, tt_entry)
    });
    let answer = if is_winning { follows.any(|it| it) } else { follows.all(|it| it) };
    tt_entry.insert(key, answer);
    answer
}

#[test]
fn the_tables_give_the_distance_and_following_them_wins_in_it() {
    let mut game = game("brazilian,draws=none", "W:W23,29,31:BK3", "");
    for plies in (1..=85).rev() {
        let found = think(&game, Limits::nodes(100_000), 1);
        assert_eq!(found.best().proof.unwrap().plies, Some(plies));
        game.play(found.best_move().mv);
    }
    assert!(matches!(game.outcome(), Some(Outcome::Won(side)) if side.number() == 1));
}

#[test]
fn a_win_that_a_draw_rule_would_cut_short_is_not_proven() {
    let mut game = game("brazilian", "W:WK2,K7,K13:BK3", "");
    assert_eq!(proof(&game), Some((Verdict::Win, Some(25))));
    // The same position, with only ten of the forty plies of king moves left.
    let quiet = game.position.legal(game.variant)[0];
    for _ in 0..30 {
        game.counts = game.counts.after(&game.position, quiet, game.draws, game.variant);
    }
    assert_eq!(proof(&game), None);
}

#[test]
fn what_it_proves_holds_against_every_defence_with_the_counts_running() {
    let (mut rng, mut proofs) = (Rng::new(1), 0);
    for round in 0..400 {
        let mut game =
            game(["brazilian", "russian", "english", "international"][round % 4], "", "");
        while game.end().is_none() {
            if game.position.occupied().count_ones() <= 7 && rng.below(4) == 0 {
                let found = think(&game, Limits::nodes(2_000), 1);
                if let Some(Proof { plies: Some(plies @ ..=7), .. }) = found.best().proof {
                    let fen = game.position.fen(game.variant);
                    assert!(ends(&game, plies, &mut HashMap::new()), "{fen} {:?}", game.counts);
                    proofs += 1;
                }
            }
            game.play(*rng.pick(&game.position.legal(game.variant)).unwrap());
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn when_lost_it_takes_a_repetition() {
    let game = game(
        "english",
        "B:WK29,K30,K31,K32:BK1",
        "1-5 29-25 5-1 25-29 1-5 29-25 5-1 25-29 1-6 29-25 6-1 25-22 1-6 22-25",
    );
    let found = think(&game, Limits::nodes(50_000), 1);
    assert_eq!((found.best_move().to_string(), found.best().value), ("6-1".into(), 0.5));
}

#[test]
fn it_varies_its_openings() {
    let opening = |seed: u64| {
        let mut game = game("brazilian", "", "");
        for ply in 0..4 {
            game.play(think(&game, Limits::nodes(20_000), 4 * seed + ply).best_move().mv);
        }
        game.position.key()
    };
    assert!((0..20).map(opening).collect::<BTreeSet<_>>().len() >= 6);
}

#[test]
fn it_finds_a_shot_on_any_number_of_threads_and_ranks_the_other_moves() {
    let game = game("international", "", "32-28 18-23 37-32");
    for threads in [1, 2] {
        let found = think(&game, Limits { threads, lines: 3, ..Limits::nodes(200_000) }, 1);
        assert_eq!(found.best_move().to_string(), "23-29");
        assert!(
            found.lines[0].value > 0.7 && found.lines[1].value < 0.65 && found.lines.len() == 3
        );
    }
}

/// Plays random endings that the WDL tables call won, with a search of one ply against the defence
/// that holds out longest. Gives the most king moves that a game had in a row.
#[cfg(feature = "train")]
fn convert<V: Fixed>(tablebases: &'static Tablebases) -> usize {
    use crate::tablebase::wdl::{Dtz, tests::small};
    let (wdl, mut rng, mut longest) = (small::<V>(), Rng::new(1), 0);
    let value = |position: &Position| wdl.value::<V>(position, &mut Vec::new()).unwrap();
    for slice in crate::tablebase::Slice::all(4) {
        let position = slice.positions(V::VARIANT);
        let random = (0..2000).filter_map(|_| position(rng.below(slice.len(V::VARIANT))));
        let mut won: Vec<_> = random
            .filter(|it| value(it).is_win() && value(it).plies() < Some(Dtz::CURSED))
            .collect();
        won.sort_by_key(|it| value(it).rank());
        for start in won.into_iter().take(5) {
            let mut game = Draughts::new(V::VARIANT, V::VARIANT.own_draws(), start);
            let mut master = Master { wdl: Some(wdl), ..Master::with(V::VARIANT, tablebases) };
            while game.end().is_none() {
                let (limits, watch) =
                    (Limits { depth: Some(1), ..Limits::nodes(100_000) }, Stopwatch::start());
                let replies = game.position.legal(V::VARIANT).into_iter();
                let delay = |mv: &Move| {
                    (!game.position.is_reversible(*mv), value(&game.position.after(*mv)).rank())
                };
                let mv = match game.position.mover == start.mover {
                    true => {
                        master
                            .think(&game.view(None), Task::new(limits, &watch, rng.fork()))
                            .best_move()
                            .mv
                    }
                    false => replies.min_by_key(delay).unwrap(),
                };
                game.play(mv);
                longest = longest.max(game.counts.king_moves());
            }
            let winner = game.side_of(start.mover);
            assert_eq!(game.outcome(), Some(Outcome::Won(winner)), "{}", start.fen(V::VARIANT));
        }
    }
    longest
}

#[test]
#[cfg(feature = "train")]
fn it_wins_what_the_wdl_tables_call_won_under_the_draw_rules() {
    use crate::rules::fixed::{Brazilian, English};
    // With no distances to the end, it has only theirs to go by.
    assert!(convert::<English>(Tablebases::none()) > 40);
    assert!(convert::<Brazilian>(Tablebases::built_in(Variant::Brazilian)) > 15);
}

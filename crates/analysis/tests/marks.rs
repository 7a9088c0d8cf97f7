//! Which moves a review marks, and that the marks repeat.

use std::collections::BTreeSet;

use folkplay_catalog::{Game, GameKind};
use folkplay_core::{Limits, Rng, Stopwatch, Task};

use folkplay_analysis::{Note, Review};

fn game(name: &str, position: Option<&str>, moves: &str) -> Game {
    let mut game = name.parse::<GameKind>().unwrap().start(position).unwrap();
    game.play_all(moves).unwrap();
    game
}

fn notes(game: &Game, limits: Limits, seed: u64) -> Vec<Note> {
    let mut review = Review::new(game.clone(), 0, limits, Rng::new(seed)).unwrap();
    while review.step(&Stopwatch::start()).unwrap().is_some() {}
    review.notes()
}

fn marks(notes: &[Note]) -> BTreeSet<usize> {
    let is_marked = |it: &&Note| it.judgement.as_ref().is_some_and(|it| it.fault.is_some());
    notes.iter().filter(is_marked).map(|note| note.ply).collect()
}

/// Five dots of the first seat, whose one way out is 7,2. A dot of its own waits beyond.
const FIVE_IN_DANGER: &str =
    "AB[cc][dc][ec][fc][gc][ic]AW[cb][db][eb][fb][gb][bc][cd][dd][ed][fd][gd]PL[B]";

#[test]
fn five_dots_given_away_are_marked_on_any_sheet_and_at_any_score() {
    for (name, moves) in [
        ("kropki:size=10", "0,9"),
        ("kropki:komi=200", "12,12 7,2 13,13"),
        ("dots:rules=classic,komi=-200", "20,20 7,2"),
        ("dots:size=15", "10,10 7,2 11,11"),
        ("dots:rules=polish,size=25", "12,12 7,2 13,13"),
    ] {
        for seed in 1..=2 {
            let notes = notes(&game(name, Some(FIVE_IN_DANGER), moves), Limits::nodes(200), seed);
            let judgement = notes[0].judgement.clone().unwrap();
            assert_eq!(
                (judgement.points, judgement.better[0].as_str()),
                (Some(5.0), "7,2"),
                "{name}"
            );
            assert!(judgement.fault.is_some(), "{name}");
        }
    }
}

#[test]
fn five_dots_left_to_be_captured_are_marked_though_their_owner_has_a_capture_too() {
    let both = "AB[cc][dc][ec][fc][gc][ic][ch][dh][eh][fh][gh][bi][cj][dj][ej][fj][gj]\
                AW[cb][db][eb][fb][gb][bc][cd][dd][ed][fd][gd][ci][di][ei][fi][gi][ii]PL[B]";
    let judged = |moves| notes(&game("kropki", Some(both), moves), Limits::nodes(200), 1).remove(0);
    assert_eq!(judged("0,19 7,2").judgement.unwrap().points, Some(5.0));
    // Taking the five first is an exchange.
    assert_eq!(judged("7,8 7,2").judgement.unwrap().points, None);
}

#[test]
fn dots_that_are_saved_a_move_later_are_not_lost() {
    let game = game("kropki:komi=200", Some(FIVE_IN_DANGER), "12,12 13,13 7,2");
    assert!(!marks(&notes(&game, Limits::nodes(200), 1)).contains(&0));
}

#[test]
fn a_skip_is_not_judged_but_a_forbidden_move_is() {
    let skipped =
        notes(&game("kropki:size=10", Some(FIVE_IN_DANGER), "skip 7,2"), Limits::nodes(200), 1);
    assert!(skipped[0].judgement.is_none() && skipped[0].chance.is_some());
    let double_three = game("renju", None, "7,7 0,0 8,7 0,2 9,8 0,4 9,9 0,6 9,7");
    assert!(marks(&notes(&double_three, Limits::nodes(2000), 1)).contains(&8));
}

#[test]
fn two_seeds_mark_mostly_the_same_moves_in_each_board_game() {
    for (name, nodes) in [("kropki:size=8", 1000), ("damas", 20_000), ("caro", 5000)] {
        let (mut both, mut either) = (0, 0);
        for seed in 0..3 {
            let (mut game, mut rng) = (game(name, None, ""), Rng::new(seed));
            let mut player = game.kind().player("level2").unwrap();
            while let Some(seat) = game.turn().first().filter(|_| game.plies() < 40) {
                let watch = Stopwatch::start();
                let task = Task::new(Limits::default(), &watch, rng.fork());
                game.play(player.think(&game.view(Some(seat)), task).unwrap().best_move()).unwrap();
            }
            let [first, second] =
                [1, 2].map(|seed| marks(&notes(&game, Limits::nodes(nodes), seed)));
            both += first.intersection(&second).count();
            either += first.union(&second).count();
        }
        assert!(both >= 5 && 10 * both >= 7 * either, "{name}: {both} of {either}");
    }
}

#[test]
fn a_default_review_goes_by_its_seed_and_not_by_the_clock() {
    let game = game("kropki:size=8", None, "3,3");
    let [first, again, other] = [1, 1, 2].map(|seed| notes(&game, Limits::default(), seed));
    assert!(first == again && first != other);
}

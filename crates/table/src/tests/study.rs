//! The study.

use super::*;
use crate::study::{Fate, Trial, findings, trial};

const AN_HOUR: Duration = Duration::from_secs(3600);

fn enrol(game: &str, level: Level, earlier: &[Trial]) -> Hosted {
    let form = Enrolment { game: game.into(), player: "random".into(), name: "Ana".into(), level };
    Hosted::of(form.open(ANA, earlier, Arc::default(), Rng::new(1)).unwrap())
}

#[test]
fn a_match_counts_once_it_is_over_or_has_been_played_in_and_left() {
    let mut hosted = enrol("caro", Level::Beginner, &[]);
    assert!(trial(&hosted.table, AN_HOUR).is_none());
    assert_eq!(hosted.play("7,7").offers, [Offer::Resign]);
    assert!(trial(&hosted.table, Duration::from_secs(60)).is_none());
    assert_eq!(trial(&hosted.table, AN_HOUR).unwrap().fate, Fate::Abandoned);
    assert_eq!(hosted.act(Action::Resign).progress, Some([1, 10]));
    assert_eq!(trial(&hosted.table, Duration::ZERO).unwrap().fate, Fate::Lost);

    // In the next she has the other seat, and makes a row at the edge.
    assert_eq!(hosted.act(Action::Rematch).progress, Some([1, 10]));
    (0..5).for_each(|x| _ = hosted.play(&format!("{x},0")));
    let trial = trial(&hosted.table, Duration::ZERO).unwrap();
    assert_eq!((trial.fate, trial.seat), (Fate::Won, 2));
}

#[test]
fn results_and_progress_go_by_game_player_and_level() {
    let played = |game, level, resigns| {
        let mut hosted = enrol(game, level, &[]);
        hosted.play("7,7");
        if resigns {
            hosted.act(Action::Resign);
        }
        trial(&hosted.table, AN_HOUR).unwrap()
    };
    let trials = [
        played("caro", Level::Beginner, true),
        played("caro:size=15", Level::Advanced, true),
        played("caro", Level::Advanced, false),
        played("caro:size=19", Level::Beginner, true),
    ];
    assert_eq!(enrol("caro", Level::Beginner, &trials).seen().progress, Some([2, 10]));
    let [usual, large] = &findings(&trials, Some(ANA))[..] else { panic!() };
    assert_eq!((&*usual.game, usual.yours, &*large.game), ("caro", 2, "caro:size=19"));
    let counts: Vec<_> =
        usual.levels.iter().map(|it| (it.losses.count, it.abandoned, it.losses.share)).collect();
    assert_eq!(counts, [(1, 0, 1.0), (0, 0, 0.0), (1, 1, 1.0)]);
}

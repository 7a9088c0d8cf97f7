//! The study.

use super::*;
use crate::study::{TrialOutcome, findings, trial};

const AN_HOUR: Duration = Duration::from_secs(3600);

fn enrol(game: &str, level: VolunteerLevel, done: u32) -> Hosted {
    let form = Enrolment { game: game.into(), player: "random".into(), name: "Ana".into(), level };
    Hosted::of(form.open(ANA, done, Arc::default(), Rng::new(1)).unwrap())
}

#[test]
fn a_match_counts_once_it_is_over_or_has_been_played_in_and_left() {
    let mut hosted = enrol("caro", VolunteerLevel::Beginner, 0);
    assert!(trial(&hosted.table).filter(|it| it.counts(AN_HOUR)).is_none());
    assert_eq!(hosted.play("7,7").offers, [Offer::Resign]);
    assert!(trial(&hosted.table).filter(|it| it.counts(Duration::from_secs(60))).is_none());
    assert_eq!(
        trial(&hosted.table).filter(|it| it.counts(AN_HOUR)).unwrap().outcome,
        TrialOutcome::Abandoned
    );
    assert_eq!(hosted.act(Action::Resign).progress, Some([1, 10]));
    assert_eq!(
        trial(&hosted.table).filter(|it| it.counts(Duration::ZERO)).unwrap().outcome,
        TrialOutcome::Lost
    );

    // In the next she has the other seat, and makes a row at the edge.
    assert_eq!(hosted.act(Action::Rematch).progress, Some([1, 10]));
    (0..5).for_each(|x| _ = hosted.play(&format!("{x},0")));
    let trial = trial(&hosted.table).filter(|it| it.counts(Duration::ZERO)).unwrap();
    assert_eq!((trial.outcome, trial.seat), (TrialOutcome::Won, 2));
}

#[test]
fn results_and_progress_go_by_game_player_and_level() {
    let played = |game, level, resigns| {
        let mut hosted = enrol(game, level, 0);
        hosted.play("7,7");
        if resigns {
            hosted.act(Action::Resign);
        }
        trial(&hosted.table).filter(|it| it.counts(AN_HOUR)).unwrap()
    };
    let trials = [
        played("caro", VolunteerLevel::Beginner, true),
        played("caro:size=15", VolunteerLevel::Advanced, true),
        played("caro", VolunteerLevel::Advanced, false),
        played("caro:size=19", VolunteerLevel::Beginner, true),
    ];
    assert_eq!(enrol("caro", VolunteerLevel::Beginner, 2).seen().progress, Some([2, 10]));
    let [usual, large] = &findings(&trials)[..] else { panic!() };
    assert_eq!((&*usual.subject.game, &*large.subject.game), ("caro", "caro:size=19"));
    let counts: Vec<_> =
        usual.levels.iter().map(|it| (it.losses.count, it.abandoned, it.losses.share)).collect();
    assert_eq!(counts, [(1, 0, 1.0), (0, 0, 0.0), (1, 1, 1.0)]);
}

#[test]
fn a_study_has_one_name_however_its_link_is_spelled() {
    let named = |game, player| {
        let Subject { game, player, .. } = Subject::parse(game, player).unwrap();
        format!("{game} {player}")
    };
    assert_eq!(named("Caro:Size=15", " Master"), "caro master");
    assert_eq!(
        named("TRUCO:seats=4,mode=Paulista", "FUZZY:style=Basic"),
        "truco:seats=4 fuzzy:style=basic"
    );
    assert_eq!(named("truco", "fuzzy:style=advanced"), "truco fuzzy");
    assert_eq!(named("Damas", "Dice"), "damas dice");
}

#[test]
fn a_match_in_which_the_program_fails_is_void() {
    let mut hosted = enrol("caro", VolunteerLevel::Beginner, 3);
    let mv = Action::Move { mv: "7,7".into(), plies: None };
    let Ok(Some(Effect::Think(job))) = hosted.table.handle(Event::Act(ANA, mv), Duration::ZERO)
    else {
        panic!("the program was not asked");
    };
    hosted.table.handle(job.answered(None, Duration::ZERO), Duration::ZERO).unwrap();
    let trials = [trial(&hosted.table).filter(|it| it.counts(Duration::ZERO)).unwrap()];
    let tally = &findings(&trials)[0].levels[0];
    assert_eq!((trials[0].outcome, tally.wins.count, tally.void), (TrialOutcome::Void, 0, 1));
    assert_eq!(hosted.seen().progress, Some([3, 10]));
    assert_eq!(hosted.act(Action::Rematch).progress, Some([3, 10]));
    hosted.play("0,0");
    assert_eq!(hosted.act(Action::Resign).progress, Some([4, 10]));
}

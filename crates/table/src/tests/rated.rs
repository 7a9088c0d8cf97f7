//! Rated tables, tournaments' tables, and storing a game move by move.

use super::*;
use crate::{PairingId, Unsaved};

fn rated(game: &str, players: &[&str]) -> Setup {
    Setup { rated: true, ..setup(game, players) }
}

#[test]
fn only_an_even_game_of_people_and_levels_is_rated() {
    let position = Some("W:W21:B1".into());
    for (setup, code) in [
        (rated("caro", &[PERSON, "master"]), "rated-bot"),
        (rated("caro", &[PERSON, PERSON]), "rated-people"),
        (rated("caro", &["level1", "level2"]), "rated-people"),
        (rated("kropki:seats=3", &[PERSON, OPEN, OPEN]), "two-sides"),
        (Setup { position, ..rated("damas", &[PERSON, OPEN]) }, "rated-position"),
    ] {
        assert_eq!(open(setup).err().unwrap().message().code(), code);
    }
    let mut waiting = Hosted::of(open(rated("caro", &[PERSON, OPEN])).unwrap());
    let bots = vec![SeatSetup { name: "Bot".into(), player: None }; 2];
    assert!(waiting.try_to_handle(Event::Act(ANA, Action::Start { bots })).is_err());
}

#[test]
fn a_rated_table_has_no_help_and_counts_once_each_side_has_moved() {
    for (moves, counts) in [(1, false), (2, true)] {
        let mut hosted = Hosted::of(open(rated("caro", &[PERSON, OPEN])).unwrap()).with_rui();
        for (who, mv) in [(ANA, "7,7"), (RUI, "8,8")].into_iter().take(moves) {
            hosted.play_by(who, mv);
        }
        assert_eq!(hosted.seen().offers, [Offer::Stop, Offer::Resign]);
        assert!(hosted.table.summary().is_rated_in_play());
        assert_eq!(hosted.table.summary().removal(ANA), None);
        hosted.by(RUI, Action::Resign);
        assert_eq!(hosted.table.summary().is_rated, counts);
    }
}

#[test]
fn a_no_show_is_claimed_after_a_wait_that_begins_when_somebody_comes() {
    let no_show = Duration::from_secs(300);
    let pairing = PairingId { tournament: "cup".into(), round: 0, board: 0, no_show };
    let people = [(ANA, "Ana".into()), (RUI, "Rui".into())];
    let table =
        rated("caro", &[OPEN, OPEN]).open_for(&people, Some(pairing), Arc::default(), Rng::new(1));
    let mut hosted = Hosted::of(table.unwrap());
    hosted.set_present(&[WATCHER]);
    hosted.now = no_show;
    hosted.set_present(&[ANA]);
    for action in [Action::Leave, Action::Sit { seat: 2, name: "Ana".into() }] {
        assert!(hosted.try_to_handle(Event::Act(ANA, action)).is_err());
    }
    for (now, claims) in [(no_show * 3 / 2, vec![]), (no_show * 2, vec![Claim::Win])] {
        hosted.now = now;
        hosted.handle(Event::Alarm);
        assert_eq!(hosted.seen().room.unwrap().claims, claims);
    }
    assert!(hosted.try_to_handle(Event::Act(ANA, Action::Claim { what: Claim::Draw })).is_err());
    hosted.by(ANA, Action::Claim { what: Claim::Win });
    assert_eq!(
        (hosted.seen().result, hosted.seen().offers),
        (won_by(1, Termination::Forfeit), vec![])
    );
    assert!(!hosted.table.summary().is_rated);
}

#[test]
fn a_table_that_is_stored_move_by_move_comes_back_the_same() {
    let clock = Some(TimeControl { start_ms: 600_000, increment_ms: 1000 });
    for game in ["caro", "damas", "truco:seats=4"] {
        let players = [PERSON, "random", "random", "random"];
        let seats = if game.contains('4') { 4 } else { 2 };
        let mut hosted =
            Hosted::of(open(Setup { clock, ..setup(game, &players[..seats]) }).unwrap());
        let (mut whole, mut moves, mut point) =
            (hosted.table.save(), Vec::new(), hosted.table.save_point());
        let (mut rng, mut most) = (Rng::new(1), 0);
        for step in 1..150 {
            hosted.now += Duration::from_millis(777);
            let seen = hosted.seen();
            let event = match rng.pick(&seen.legal) {
                _ if seen.result.is_some() => Event::Act(ANA, Action::Rematch),
                _ if step % 25 == 0 && seen.offers.contains(&Offer::Undo) => {
                    Event::Act(ANA, Action::Undo)
                }
                Some(mv) => Event::Act(ANA, hosted.move_now(mv)),
                None => hosted.next_event().unwrap(),
            };
            hosted.handle(event);
            let now = hosted.table.save_point();
            match hosted.table.unsaved(&point, &now) {
                Unsaved::Nothing => {}
                Unsaved::Move(mv) => moves.push(mv),
                Unsaved::Everything => (whole, moves) = (hosted.table.save(), Vec::new()),
            }
            (point, most) = (now, most.max(moves.len()));
            let restored = Table::restore(&whole, Arc::default(), rng.fork()).unwrap();
            assert_eq!(
                restored.with_moves(&moves, rng.fork()).unwrap().save(),
                hosted.table.save()
            );
        }
        assert!(most > 10, "{game}: {most}");
    }
}

#[test]
fn a_person_who_is_forgotten_leaves_no_name_token_or_word() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    for who in [ANA, RUI] {
        hosted.by(who, Action::Say { name: "".into(), text: format!("I am {}", who.0 % 16) });
    }
    assert_eq!(archive::said_by(&hosted.table, ANA), ["I am 1"]);
    hosted.handle(Event::Forget(ANA));
    let saved = hosted.table.save();
    assert!(
        ["Name 1", "I am 1", &String::from(ANA)].iter().all(|it| !saved.contains(it)),
        "{saved}"
    );
    assert!(saved.contains("I am 2") && hosted.table.summary().members == [RUI]);
}

#[test]
fn a_spectators_words_are_theirs_to_take_and_to_delete() {
    let (mut hosted, watcher) = (Hosted::new("caro", "", &[PERSON, OPEN]).with_rui(), Token(77));
    hosted.by(watcher, Action::Say { name: "Name 1".into(), text: "Hello".into() });
    assert_eq!([ANA, watcher].map(|who| archive::said_by(&hosted.table, who).len()), [0, 1]);
    assert!(hosted.table.summary().speakers == [watcher]);
    assert!(!serde_json::to_string(&hosted.seen()).unwrap().contains(&String::from(watcher)));
    hosted.handle(Event::Forget(watcher));
    assert!(!hosted.table.save().contains("Hello"));
}

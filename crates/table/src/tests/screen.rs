//! One screen: people who share it, and engines.

use super::*;
use crate::job::Work;

#[test]
fn undo_takes_back_the_persons_move_and_the_answer() {
    let mut hosted = Hosted::new("caro", "", &["master", PERSON]);
    assert!(!hosted.settle().offers.contains(&Offer::Undo));
    assert_eq!(hosted.play("0,0").moves.len(), 3);
    assert_eq!(hosted.act(Action::Undo).moves.len(), 1);
}

#[test]
fn a_late_search_result_and_a_stale_move_are_ignored() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, "master"]);
    hosted.start(hosted.move_now("0,0"));
    let late = hosted.next_event().unwrap();
    hosted.act(Action::Undo);
    hosted.handle(late);
    assert_eq!(hosted.act(Action::Move { mv: "1,1".into(), plies: Some(1) }).moves, []);
}

#[test]
fn a_hint_is_a_legal_move_and_lasts_until_one_is_made() {
    let mut hosted = Hosted::new("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2", &[PERSON, PERSON]);
    assert_eq!(hosted.act(Action::Hint).hint.as_deref(), Some("4,0"));
    let won = hosted.play("e1");
    assert_eq!((won.hint, won.result), (None, won_by(1, Termination::Board)));
}

#[test]
fn a_forbidden_point_is_refused_and_nothing_changes() {
    let mut hosted = Hosted::new("renju", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9", &[PERSON, "random"]);
    let before = hosted.settle();
    let refusal = hosted.attempt(ANA, hosted.move_now("d1")).err().unwrap();
    assert_eq!(refusal.to_string(), "d1 is forbidden to Black (overline); choose another point");
    assert_eq!(hosted.settle(), before);
}

#[test]
fn after_resigning_a_rematch_swaps_the_seats() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, "random"]);
    let over = hosted.act(Action::Resign);
    assert_eq!(over.result, won_by(2, Termination::Resignation));
    assert_eq!((over.legal.len(), over.offers), (0, vec![Offer::Rematch]));
    let again = hosted.act(Action::Rematch);
    assert_eq!((again.viewer, again.moves.len()), (Some(2), 1));
    assert_eq!(again.seats[1].name, "Name 1");
}

const AGREED: Option<GameResult> =
    Some(GameResult { winner: None, reason: Termination::Agreement });

#[test]
fn people_agree_a_draw_only_in_games_that_have_them() {
    let drawn = Hosted::new("damas", "", &[PERSON, PERSON]).act(Action::Stop);
    assert_eq!((drawn.result, drawn.offers), (AGREED, vec![Offer::Rematch]));
    let mut caro = Hosted::new("caro", "", &[PERSON, PERSON]);
    assert!(caro.attempt(ANA, Action::Stop).is_err());
}

#[test]
fn an_engine_declines_a_draw_in_the_opening_and_play_goes_on() {
    let mut hosted = Hosted::new("damas", "", &[PERSON, "random"]);
    let declined = hosted.act(Action::Stop);
    assert_eq!((declined.result, declined.stop), (None, Some(StopOffer::Early)));
    assert!(!declined.offers.contains(&Offer::Stop));
    let later = hosted.play("22-18");
    assert_eq!((later.moves.len(), later.stop), (2, None));
    assert!(later.offers.contains(&Offer::Stop));
}

#[test]
fn an_engine_accepts_a_draw_unless_it_stands_better() {
    for (position, accepts) in [
        ("W:WK29:BK1", true),
        ("W:W21-32:B1-3", true),
        ("W:W30-32:B1-12", false),
        // The person's only move is no reason to misjudge the position.
        ("W:W22,31,32:B1-8,18", false),
        ("W:W22,25-32:B1,2,18", true),
    ] {
        let mut hosted = Hosted::set_up("damas", Some(position), "", &[PERSON, "random"]);
        hosted.start(Action::Stop);
        assert_eq!(hosted.seen().stop, Some(StopOffer::Pending));
        let answered = hosted.settle();
        let expected = if accepts { (AGREED, None) } else { (None, Some(StopOffer::Declined)) };
        assert_eq!((answered.result, answered.stop), expected, "{position}");
    }
}

#[test]
fn moving_withdraws_a_draw_offer() {
    let mut hosted = Hosted::set_up("damas", Some("W:W21-32:B1-3"), "", &[PERSON, "random"]);
    hosted.start(Action::Stop);
    let late = hosted.next_event().unwrap();
    hosted.play("22-18");
    hosted.handle(late);
    assert_eq!(hosted.settle().result, None);
}

#[test]
fn two_engines_play_to_the_end_unless_paused() {
    let mut hosted = Hosted::new("truco", "", &["random", "mcts"]);
    assert_eq!(hosted.act(Action::Pause).moves, []);
    assert!(hosted.act(Action::Resume).result.is_some());
}

#[test]
fn an_engine_that_fails_forfeits() {
    let mut hosted = Hosted::new("caro", "", &["master", PERSON]);
    let Effect::Think(job) = &hosted.effect else { panic!("the engine is on turn") };
    hosted.handle(job.answered(None, Duration::ZERO));
    assert_eq!(hosted.settle().result, won_by(2, Termination::Forfeit));
}

#[test]
fn a_quick_engine_waits_so_that_a_person_can_follow() {
    let mut hosted = Hosted::new("truco", "deal:5o:3p,2p,Kp:4o,4e,4c 3p", &[PERSON, "random"]);
    let Some(Event::JobDone { ticket, best_move, .. }) = hosted.next_event() else { panic!() };
    hosted.handle(Event::JobDone { ticket, best_move, took: Duration::from_millis(60) });
    assert!(matches!(hosted.effect, Effect::Wake(_, time) if time == Duration::from_millis(900)));
}

#[test]
fn a_shared_screen_shows_no_cards_until_it_is_handed_over() {
    let mut hosted = Hosted::new("truco", "deal:5o:3p,2p,Kp:Qo,Qe,Qc", &[PERSON, PERSON]);
    let shown = |snapshot: Snapshot| {
        let json = serde_json::to_string(&snapshot).unwrap();
        (snapshot.handover, json.contains("Kp"), json.contains("Qe"))
    };
    assert_eq!(shown(hosted.settle()), (Some(1), false, false));
    assert_eq!(shown(hosted.act(Action::Reveal)), (None, true, false));
    assert_eq!(shown(hosted.play("3p")), (Some(2), false, false));
    assert_eq!(shown(hosted.act(Action::Reveal)), (None, false, true));
}

#[test]
fn an_engines_reasons_stay_closed_until_the_hand_is_over() {
    let mut hosted = Hosted::new("truco", "deal:5o:4p,4e,Qp:6p,6c,6e", &["fuzzy", PERSON]);
    assert_eq!(hosted.settle().explained, [0; 0]);
    assert!(hosted.attempt(ANA, Action::Explain { ply: 1 }).is_err());

    let mut now = hosted.settle();
    while now.explained.is_empty() {
        now = hosted.play(&now.legal[0]);
    }
    let second_deal = now.moves.iter().rposition(|ply| ply.seat.is_none()).unwrap();
    let its_moves: Vec<_> =
        (0..second_deal).filter(|&ply| now.moves[ply].seat == Some(1)).collect();
    assert_eq!(now.explained, its_moves);
    let why = hosted.act(Action::Explain { ply: 1 }).decision.unwrap().why;
    assert_eq!(why["cards"], serde_json::json!(["4p", "4e", "Qp"]));
    assert_eq!(why["chances"][0][0], now.moves[1].mv);

    hosted.act(Action::Resign);
    let again = hosted.act(Action::Rematch);
    assert_eq!((again.explained.len(), again.decision), (0, None));
}

#[test]
fn an_engine_that_learns_keeps_its_memory_across_rematches() {
    let mut hosted = Hosted::new("truco", "deal:5o:4p,4e,Qp:6p,6c,6e raise", &[PERSON, "adaptive"]);
    let mut memories = Vec::new();
    for _ in 0..2 {
        // The person raises whenever that is allowed, for a hand or more.
        let mut now = hosted.settle();
        while now.explained.is_empty() {
            now = hosted.play(now.legal.last().unwrap());
        }
        hosted.attempt(ANA, Action::Resign).ok();
        hosted.start(Action::Rematch);
        let seating = &hosted.table.state.seating;
        let engine = seating.occupant(seating.bots().next().unwrap()).unwrap();
        memories.push(engine.memory().unwrap().to_vec());
    }
    assert_ne!(memories[0], memories[1]);

    let deal = hosted.next_event().unwrap();
    hosted.handle(deal);
    let lead = hosted.seen().legal[0].clone();
    hosted.start(hosted.move_now(&lead));
    let Effect::Think(job) = &hosted.effect else { panic!() };
    assert!(matches!(&job.work, Work::Move(it) if it.memory.as_ref() == memories.last()));
}

#[test]
fn an_engine_waits_for_its_human_partner() {
    let deal = "deal:5o:3p,2p,Kp:4o,4e,4c:Qo,Qe,Qc:7o,7e,7c raise";
    let mut hosted = Hosted::new("truco:seats=4", deal, &["random", "random", "random", PERSON]);
    assert_eq!(hosted.settle().turn, [2, 4]);
    assert_eq!(hosted.play("accept").moves[2].mv, "accept@4");
}

#[test]
fn undo_after_the_end_goes_on_in_a_new_game_and_the_result_stands() {
    let mut hosted = Hosted::new("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2", &[PERSON, "random"]);
    assert!(!hosted.play("e1").set_up);
    let again = hosted.act(Action::Undo);
    assert_eq!((again.round, again.moves.len(), again.result, again.set_up), (1, 8, None, true));
    assert_eq!((again.viewer, again.seats[0].wins), (Some(1), 1));
}

//! People who drop out, or never begin.

use super::time::timed;
use super::*;
use crate::SocketAction;

/// Ana has moved, and Rui is gone.
fn abandoned(game: &str, moves: &str) -> Hosted {
    let mut hosted = Hosted::new(game, moves, &[PERSON, OPEN]).with_rui();
    hosted.play(&hosted.seen().legal[0]);
    hosted.set_present(&[ANA, WATCHER]);
    hosted
}

fn claim(what: Claim) -> Action {
    Action::Claim { what }
}

fn names(table: &Snapshot) -> Vec<&str> {
    table.seats.iter().map(|it| it.name.as_str()).collect()
}

#[test]
fn with_two_seats_the_one_who_stayed_chooses_after_the_wait() {
    for game in ["caro", "damas", "kropki:size=9", "truco"] {
        for (what, winner) in [(Claim::Win, Some(1)), (Claim::Draw, None)] {
            let mut hosted = abandoned(game, "");
            let waiting = hosted.pass(59);
            let wait = Some(Countdown { ms: 1000, running: true });
            assert_eq!(waiting.seats[1].presence, Presence::Away { wait });
            assert_eq!(hosted.act(claim(what)).result, None);

            let later = hosted.pass(999);
            assert_eq!((later.moves, later.room.unwrap().claims.len()), (waiting.moves, 3));
            assert_eq!(hosted.table.snapshot(WATCHER).room.unwrap().claims, []);
            assert!(hosted.attempt(WATCHER, claim(what)).is_err());
            assert_eq!(hosted.by(RUI, claim(what)).result, None);
            assert_eq!(hosted.act(claim(what)).result.unwrap().winner, winner, "{game}");
        }
    }
}

#[test]
fn the_clock_of_one_who_has_gone_runs_on_and_coming_back_ends_the_choice() {
    let mut hosted = timed();
    hosted.play("7,7");
    hosted.set_present(&[ANA]);
    assert_eq!(hosted.pass(30).result, won_by(1, Termination::Time));

    let mut hosted = abandoned("caro", "");
    hosted.pass(60);
    hosted.set_present(&[ANA, RUI]);
    assert_eq!(hosted.act(claim(Claim::Win)).result, None);
}

#[test]
fn a_stand_in_plays_until_the_person_is_back() {
    let mut hosted = abandoned("caro", "");
    hosted.pass(60);
    let stood_in = hosted.act(claim(Claim::Bot));
    assert_eq!((stood_in.moves.len(), stood_in.seats[1].presence), (2, Presence::StoodIn));

    // The stand-in is thinking when he returns.
    hosted.start(hosted.move_now("14,14"));
    let late = hosted.next_event().unwrap();
    hosted.set_present(&[ANA, RUI]);
    hosted.handle(late);
    assert_eq!(hosted.pass(99).moves.len(), 3);
    let moves = hosted.play_by(RUI, "0,14").moves;
    assert_eq!(moves.iter().map(|it| it.stand_in).collect::<Vec<_>>(), [false, true, false, false]);
}

#[test]
fn a_stand_ins_win_is_recorded_as_such_and_is_not_the_persons() {
    let mut hosted = abandoned("gomoku", "a9 b5 c9 c5 e9 d5 g9 e5");
    hosted.pass(60);
    assert_eq!(hosted.act(claim(Claim::Bot)).result.unwrap().winner, Some(2));
    let table = Table::restore(&hosted.table.save(), Arc::default(), Rng::new(1)).unwrap();
    assert_eq!(table.snapshot(RUI).seats[1].wins, 0);
    let past = |who| {
        archive::past_game(&table, who, GameId { table: "".into(), round: 0 }, 0, true).unwrap()
    };
    assert_eq!((past(RUI).side, past(ANA).side), (None, Some(1)));
    assert!(past(ANA).teams[1][0].stood_in && !past(ANA).teams[0][0].stood_in);
    assert!(archive::replay(&table, RUI).unwrap().table.moves[9].stand_in);
    let (_, text) = archive::export(&table, RUI, file("sgf", &[])).unwrap();
    assert_eq!(text.matches("C[Robô]").count(), 1, "{text}");
}

#[test]
fn where_there_are_partners_a_bot_stands_in_unasked() {
    let mut hosted =
        Hosted::new("truco:seats=4", "", &[PERSON, OPEN, "random", "random"]).with_rui();
    hosted.play(&hosted.seen().legal[0]);
    hosted.set_present(&[ANA]);
    assert_eq!(hosted.pass(59).moves.len(), 2);
    let later = hosted.pass(1);
    assert!(later.moves[2].stand_in && later.seats[1].presence == Presence::StoodIn);
    assert_eq!(later.room.unwrap().claims, []);
}

#[test]
fn a_rematch_waits_for_someone_who_has_gone() {
    let mut hosted = abandoned("caro", "");
    hosted.pass(60);
    hosted.act(claim(Claim::Bot));
    hosted.act(Action::Resign);
    hosted.act(Action::Rematch);
    assert_eq!(hosted.pass(9999).round, 0);
    hosted.set_present(&[ANA, RUI]);
    let next = hosted.by(RUI, Action::Agree { to: Offer::Rematch });
    assert_eq!((next.round, next.viewer, next.moves.len()), (1, Some(1), 0));
}

#[test]
fn a_game_that_nobody_begins_is_called_off_with_no_result() {
    for game in ["caro", "truco"] {
        let mut hosted = Hosted::new(game, "", &[OPEN, PERSON]).with_rui();
        let call_off = hosted.pass(59).room.unwrap().call_off;
        assert_eq!(call_off, Some(Countdown { ms: 1000, running: true }));
        let after = hosted.pass(1);
        assert_eq!((names(&after), after.moves.len()), (vec!["", "Name 2"], 0));
        assert!(after.result.is_none() && after.room.is_some_and(|it| it.waiting && it.called_off));
        assert!(!hosted.with_rui().table.is_waiting());
    }
    let mut alone = Hosted::new("caro", "", &[PERSON, OPEN]);
    alone.act(Action::Start { bots: vec![SeatSetup { name: "Bot".into(), player: None }; 2] });
    assert!(!alone.pass(9999).legal.is_empty());
}

#[test]
fn a_game_does_not_start_while_its_host_is_away() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]);
    hosted.set_present(&[RUI]);
    hosted.by(RUI, Action::Sit { seat: 2, name: "Rui".into() });
    hosted.by(RUI, Action::Start { bots: Vec::new() });
    assert_eq!(names(&hosted.pass(9999)), ["Name 1", "Rui"]);
    assert!(hosted.table.is_waiting());
    hosted.set_present(&[ANA, RUI]);
    assert!(!hosted.table.is_waiting());
}

#[test]
fn a_guest_who_leaves_the_waiting_room_frees_the_seat_and_so_can_the_host() {
    let mut hosted = Hosted::new("truco:seats=4", "", &[PERSON, OPEN, OPEN, OPEN]).with_rui();
    hosted.set_present(&[ANA]);
    assert_eq!(names(&hosted.pass(9))[1], "Rui");
    assert_eq!(names(&hosted.pass(1))[1], "");

    let mut hosted = hosted.with_rui();
    assert!(hosted.attempt(RUI, Action::Free { seat: 1 }).is_err());
    assert_eq!(names(&hosted.act(Action::Free { seat: 2 })), ["Name 1", "", "", ""]);
}

#[test]
fn a_sockets_client_that_never_moves_is_replaced() {
    let mut hosted = Hosted::new("truco:seats=4", "", &[PERSON, OPEN, "random", "random"]);
    hosted.set_present(&[ANA, RUI]);
    hosted.handle(Event::Socket(RUI, SocketAction::Sit("zeca".into())));
    let lead = hosted.settle().legal[0].clone();
    hosted.play(&lead);
    assert_eq!(hosted.pass(119).moves.len(), 2);
    let later = hosted.pass(1);
    assert!(later.moves[2].stand_in && later.seats[1].player.is_some());
    assert_eq!(hosted.table.members(), [ANA]);
}

#[test]
fn a_short_wait_for_the_absent_does_not_hurry_the_first_move() {
    let settings =
        ServerSettings { stand_in_after: Duration::from_secs(1), ..ServerSettings::default() };
    let table = setup("caro", &[OPEN, PERSON]).open(ANA, settings.into(), Rng::new(1));
    let mut hosted = Hosted::of(table.unwrap()).with_rui();
    hosted.pass(20);
    assert!(!hosted.table.is_waiting());
    hosted.set_present(&[ANA]);
    assert!(hosted.pass(1).room.unwrap().called_off);
}

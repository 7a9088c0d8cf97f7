//! People at several screens.

use super::*;

fn caro() -> Hosted {
    Hosted::new("caro", "", &[PERSON, OPEN]).with_rui()
}

fn sit(seat: u8) -> Action {
    Action::Sit { seat, name: "Bia".into() }
}

fn proposal(table: Snapshot) -> Option<ProposalState> {
    table.room.unwrap().proposal
}

#[test]
fn a_game_waits_until_its_seats_are_taken_or_filled() {
    let mut hosted = Hosted::new("truco:seats=4", "", &[PERSON, OPEN, OPEN, OPEN]).with_rui();
    assert!(hosted.attempt(WATCHER, sit(2)).is_err() && hosted.attempt(WATCHER, sit(9)).is_err());
    let moved = hosted.by(RUI, sit(3));
    assert_eq!((moved.seats[1].presence, moved.seats[2].name.as_str()), (Presence::Open, "Rui"));
    assert_eq!((moved.moves.len(), hosted.table.listing("id").unwrap().waiting), (0, true));

    let bots = vec![SeatSetup { name: "Bot".into(), player: Some("random".into()) }; 4];
    assert!(hosted.attempt(WATCHER, Action::Start { bots: bots.clone() }).is_err());
    let started = hosted.by(RUI, Action::Start { bots });
    let players: Vec<_> = started.seats.iter().map(|it| it.player.as_deref()).collect();
    assert_eq!(players, [None, Some("random"), None, Some("random")]);
    assert_eq!(started.moves.len(), 1);
    assert!(hosted.attempt(RUI, Action::Leave).is_err());
}

#[test]
fn only_a_public_table_with_someone_at_it_is_listed() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]);
    assert_eq!(hosted.table.listing("id").unwrap().names, [Some("Name 1".into()), None]);
    hosted.set_present(&[WATCHER]);
    assert_eq!(hosted.table.listing("id"), None);
    let private = open(Setup { access: Access::Private, ..setup("caro", &[PERSON, OPEN]) });
    assert_eq!(Hosted::of(private.unwrap()).table.listing("id"), None);
}

#[test]
fn nobody_acts_for_anothers_seat() {
    let mut hosted = caro();
    hosted.play("7,7");
    let before = hosted.table.save();
    assert!(hosted.attempt(ANA, hosted.move_now("8,8")).is_err());
    for action in
        [hosted.move_now("8,8"), Action::Resign, Action::Undo, Action::Hint, Action::Stop, sit(2)]
    {
        assert!(hosted.attempt(WATCHER, action).is_err());
    }
    assert_eq!(hosted.table.save(), before);
}

#[test]
fn a_takeback_needs_the_others_consent_and_a_move_answers_it() {
    let mut hosted = caro();
    hosted.play("7,7");
    hosted.play_by(RUI, "8,8");
    let agree = Action::Agree { to: Offer::Undo };
    assert_eq!(proposal(hosted.act(Action::Undo)).unwrap().awaited, [2]);
    for (who, action) in
        [(ANA, agree.clone()), (WATCHER, agree.clone()), (RUI, Action::Agree { to: Offer::Stop })]
    {
        assert_eq!(hosted.by(who, action).moves.len(), 2);
    }
    assert_eq!(hosted.by(RUI, agree.clone()).moves.len(), 0);

    hosted.play("7,7");
    hosted.act(Action::Undo);
    assert_eq!(proposal(hosted.play_by(RUI, "6,6")), None);
    assert_eq!(hosted.by(RUI, agree).moves.len(), 2);
}

#[test]
fn a_declined_draw_is_not_asked_for_again_until_a_move_is_made() {
    let mut hosted = caro();
    hosted.act(Action::Stop);
    assert_eq!(proposal(hosted.by(RUI, Action::Decline)).unwrap().declined_by, Some(2));
    assert!(hosted.attempt(ANA, Action::Stop).is_err());
    hosted.play("7,7");
    assert_eq!(hosted.act(Action::Stop).result, None);
    let drawn = hosted.by(RUI, Action::Stop).result;
    assert_eq!(drawn, Some(GameResult { winner: None, reason: Termination::Agreement }));
}

#[test]
fn hints_are_off_until_all_agree_and_each_is_for_its_asker_alone() {
    let mut hosted = caro();
    assert_eq!(hosted.act(Action::Hint).hint, None);
    assert_eq!(hosted.by(RUI, Action::Agree { to: Offer::Hint }).hint, None);
    assert!(hosted.seen().hint.is_some() && hosted.table.snapshot(WATCHER).hint.is_none());
    hosted.play("7,7");
    assert!(hosted.by(RUI, Action::Hint).hint.is_some());
}

#[test]
fn the_tally_follows_people_from_seat_to_seat() {
    let mut hosted = caro();
    let tally = |table: Snapshot| {
        let wins = |yours| table.seats.iter().find(|it| it.yours == yours).unwrap().wins;
        (table.viewer, wins(true), wins(false), table.draws)
    };
    hosted.by(RUI, Action::Resign);
    assert_eq!(tally(hosted.act(Action::Rematch)), (Some(1), 1, 0, 0));
    hosted.by(RUI, Action::Rematch);
    assert_eq!(tally(hosted.seen()), (Some(2), 1, 0, 0));
    for action in [Action::Stop, Action::Rematch] {
        hosted.act(action.clone());
        hosted.by(RUI, action);
    }
    assert_eq!(tally(hosted.act(Action::Resign)), (Some(1), 1, 1, 1));
}

#[test]
fn chat_is_short_lines_under_the_speakers_own_name() {
    let mut hosted = caro();
    let say = |text: &str| Action::Say { name: "Name 1".into(), text: text.into() };
    for unfit in [" ", "a\nb", "\u{202e}txt", &"é".repeat(201)] {
        assert!(hosted.attempt(RUI, say(unfit)).is_err(), "{unfit}");
    }
    (0..60).for_each(|_| _ = hosted.by(RUI, say("hello")));
    let chat = hosted.by(WATCHER, say("<b>")).room.unwrap().chat;
    let last: Vec<_> =
        chat[48..].iter().map(|it| (it.number, &*it.name, it.seated, &*it.text)).collect();
    assert_eq!(last, [(60, "Rui", true, "hello"), (61, "Name 1", false, "<b>")]);
}

#[test]
fn an_offered_draw_outlasts_its_makers_move_but_not_the_answer() {
    let mut hosted = caro();
    hosted.act(Action::Stop);
    assert_eq!(proposal(hosted.play("7,7")).unwrap().awaited, [2]);
    assert_eq!(proposal(hosted.play_by(RUI, "8,8")), None);
    hosted.act(Action::Stop);
    hosted.play("7,8");
    assert_eq!(hosted.by(RUI, Action::Agree { to: Offer::Stop }).result.unwrap().winner, None);
}

#[test]
fn a_declined_rematch_can_be_asked_for_again() {
    let mut hosted = caro();
    hosted.act(Action::Resign);
    assert_eq!(hosted.act(Action::Rematch).offers, []);
    hosted.by(RUI, Action::Decline);
    assert_eq!(proposal(hosted.act(Action::Rematch)).unwrap().declined_by, None);
    assert_eq!(hosted.by(RUI, Action::Agree { to: Offer::Rematch }).round, 1);
}

//! Clocks, and dropping out.

use super::*;

impl Hosted {
    /// Lets time pass, and rings any alarm that is due.
    fn pass(&mut self, seconds: u64) -> Snapshot {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(alarm) = self.table.alarm().filter(|&alarm| alarm <= end) {
            self.now = alarm;
            self.handle(Event::Alarm);
            self.settle();
        }
        self.now = end;
        self.handle(Event::Alarm);
        self.settle()
    }
}

fn timed() -> Hosted {
    let clock = Some(TimeControl { start_ms: 30_000, increment_ms: 2000 });
    Hosted::of(open(Setup { clock, ..setup("caro", &[PERSON, OPEN]) }).unwrap()).with_rui()
}

fn clocks(table: &Snapshot) -> Vec<(u32, bool)> {
    table.seats.iter().map(|it| it.clock.map(|it| (it.ms / 1000, it.running)).unwrap()).collect()
}

#[test]
fn clocks_start_at_the_first_move_earn_their_increment_and_decide_the_game() {
    let mut hosted = timed();
    assert_eq!(clocks(&hosted.pass(99)), [(30, false), (30, false)]);
    hosted.play("7,7");
    hosted.pass(10);
    assert_eq!(clocks(&hosted.play_by(RUI, "8,8")), [(32, true), (22, false)]);
    assert_eq!(hosted.pass(31).result, None);
    assert_eq!(hosted.pass(1).result, Some(Verdict { winner: Some(2), reason: Reason::Time }));
}

#[test]
fn a_move_that_comes_after_the_flag_does_not_count() {
    let mut hosted = timed();
    hosted.play("7,7");
    hosted.now += Duration::from_secs(30);
    let over = hosted.play_by(RUI, "8,8");
    assert_eq!((over.moves.len(), over.result.unwrap().winner), (1, Some(1)));
}

#[test]
fn a_table_that_all_have_left_stands_still() {
    let mut hosted = timed();
    hosted.play("7,7");
    hosted.pass(5);
    hosted.attend(&[WATCHER]);
    hosted.pass(9999);
    hosted.attend(&[ANA, RUI]);
    assert_eq!(clocks(&hosted.settle()), [(32, false), (25, true)]);
}

#[test]
fn a_bot_stands_in_after_the_wait_until_the_person_is_back() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    hosted.play("7,7");
    hosted.attend(&[ANA]);
    let waiting = hosted.pass(59);
    let stand_in = Some(Countdown { ms: 1000, running: true });
    assert_eq!((waiting.moves.len(), waiting.seats[1].presence), (1, Presence::Away { stand_in }));
    let stood_in = hosted.pass(1);
    assert_eq!((stood_in.moves.len(), stood_in.seats[1].presence), (2, Presence::StoodIn));

    // The stand-in is thinking when he returns.
    hosted.start(hosted.move_now("0,0"));
    let late = hosted.next_event().unwrap();
    hosted.attend(&[ANA, RUI]);
    hosted.handle(late);
    assert_eq!(hosted.pass(99).moves.len(), 3);
    assert_eq!(hosted.play_by(RUI, "0,1").viewer, Some(2));
}

#[test]
fn hints_that_are_granted_while_a_bot_stands_in_do_not_stop_it() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    hosted.act(Action::Hint);
    hosted.attend(&[RUI]);
    hosted.now += Duration::from_secs(60);
    hosted.handle(Event::Alarm);
    assert_eq!(hosted.by(RUI, Action::Agree { to: Offer::Hint }).moves.len(), 1);
}

#[test]
fn a_rematch_waits_only_so_long_for_someone_who_has_gone() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    hosted.by(RUI, Action::Resign);
    hosted.attend(&[ANA]);
    hosted.act(Action::Rematch);
    assert_eq!(hosted.pass(59).round, 0);
    let next = hosted.pass(1);
    assert_eq!(
        (next.round, next.seats[0].player.as_deref(), next.moves.len()),
        (1, Some("master"), 1)
    );
}

#[test]
fn starting_again_does_not_put_off_what_the_table_waits_for() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, "random"]);
    let thought = hosted.start(hosted.move_now("7,7")).next_event().unwrap();
    hosted.start(Action::Start { bots: Vec::new() });
    assert!(matches!(hosted.effect, Effect::Rest));
    hosted.handle(thought);
    assert_eq!(hosted.settle().moves.len(), 2);
}

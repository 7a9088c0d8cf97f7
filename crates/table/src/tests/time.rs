//! Clocks.

use super::*;

impl Hosted {
    /// Lets time pass, and rings any alarm that is due.
    pub fn pass(&mut self, seconds: u64) -> Snapshot {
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

pub fn timed() -> Hosted {
    let clock = Some(TimeControl { start_ms: 30_000, increment_ms: 2000 });
    Hosted::of(open(Setup { clock, ..setup("caro", &[PERSON, OPEN]) }).unwrap()).with_rui()
}

fn clocks(table: &Snapshot) -> Vec<(u32, bool)> {
    table.seats.iter().map(|it| it.clock.map(|it| (it.ms / 1000, it.running)).unwrap()).collect()
}

#[test]
fn clocks_start_at_the_first_move_earn_their_increment_and_decide_the_game() {
    let mut hosted = timed();
    assert_eq!(clocks(&hosted.pass(59)), [(30, false), (30, false)]);
    hosted.play("7,7");
    hosted.pass(10);
    assert_eq!(clocks(&hosted.play_by(RUI, "8,8")), [(32, true), (22, false)]);
    assert_eq!(hosted.pass(31).result, None);
    assert_eq!(hosted.pass(1).result, won_by(2, Termination::Time));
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
fn a_table_that_all_have_left_is_suspended() {
    let mut hosted = timed();
    hosted.play("7,7");
    hosted.pass(5);
    hosted.set_present(&[WATCHER]);
    hosted.pass(9999);
    hosted.set_present(&[ANA, RUI]);
    assert_eq!(clocks(&hosted.settle()), [(32, false), (25, true)]);
}

#[test]
fn a_takeback_takes_the_increments_back_but_never_the_last_second() {
    let mut hosted = timed();
    let take_back = |hosted: &mut Hosted| {
        hosted.act(Action::Undo);
        clocks(&hosted.by(RUI, Action::Agree { to: Offer::Undo }))
    };
    for _ in 0..3 {
        hosted.play("7,7");
        hosted.play_by(RUI, "8,8");
        assert_eq!(take_back(&mut hosted), [(30, true), (30, false)]);
    }
    hosted.play("7,7");
    hosted.play_by(RUI, "8,8");
    hosted.pass(31);
    assert_eq!(take_back(&mut hosted), [(1, true), (30, false)]);
}

#[test]
fn starting_again_does_not_put_off_what_the_table_waits_for() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, "random"]);
    let found = hosted.start(hosted.move_now("7,7")).next_event().unwrap();
    hosted.start(Action::Start { bots: Vec::new() });
    assert!(matches!(hosted.effect, Effect::Idle));
    hosted.handle(found);
    assert_eq!(hosted.settle().moves.len(), 2);
}

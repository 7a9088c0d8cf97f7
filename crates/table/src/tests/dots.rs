//! Stopping to count, and more than two sides.

use super::*;
use crate::EngineMove;

/// Seat 1 has a dot of seat 2, and seat 1 is on turn.
const FIRST_LEADS: &str = "1,0 1,1 0,1 9,9 2,1 9,8 1,2 9,7";

const fn counted(winner: u8) -> Option<GameResult> {
    won_by(winner, Termination::Agreement)
}

impl Hosted {
    /// Has the running search end in this move, and plays it if it is an engine's.
    fn think(&mut self, mv: &str, value: f64, offers_to_stop: bool) -> Snapshot {
        let job = self.job();
        let best_move = Some(EngineMove { mv: mv.into(), value, offers_to_stop, why: None });
        self.handle(Event::JobDone { ticket: job.ticket, best_move, took: Duration::ZERO });
        if let Effect::Wake(ticket, _) = self.effect {
            self.handle(Event::Woke(ticket, Rng::new(1)));
        }
        self.seen()
    }
}

#[test]
fn people_stop_and_count_but_the_move_is_not_theirs_to_play() {
    let mut hosted = Hosted::new("kropki", FIRST_LEADS, &[PERSON, PERSON]);
    assert_eq!((hosted.settle().count, hosted.settle().stop), (counted(1), None));
    assert!(hosted.attempt(ANA, hosted.move_now("count")).is_err());
    let over = hosted.act(Action::Stop);
    assert_eq!((over.result, over.count, over.moves[8].mv.as_str()), (counted(1), None, "count"));
    assert_eq!(Hosted::new("damas", "", &[PERSON, PERSON]).settle().count, None);
}

#[test]
fn an_engine_agrees_to_a_count_that_gives_it_what_it_expects() {
    for (game, value, result) in
        [("kropki", 0.97, counted(1)), ("kropki", 0.8, None), ("kropki:komi=1.5", 0.0, counted(2))]
    {
        let mut hosted = Hosted::new(game, FIRST_LEADS, &[PERSON, "random"]);
        let answered = hosted.start(Action::Stop).think("5,5", value, false);
        let refusal = result.is_none().then_some(StopOffer::Declined);
        assert_eq!((answered.result, answered.stop), (result, refusal), "{game} {value}");
    }
}

#[test]
fn each_of_several_engines_answers_by_its_own_prospects() {
    for (third_expects, result) in [(0.02, counted(2)), (0.4, None)] {
        let players = ["random", "random", "random", PERSON];
        let mut hosted = Hosted::new("kropki:seats=4,komi=0.5", "", &players);
        hosted.think("0,0", 0.0, false);
        hosted.think("1,0", 0.6, false);
        hosted.think("2,0", third_expects, false);
        assert_eq!(hosted.start(Action::Stop).think("5,5", 0.0, false).result, result);
    }
}

#[test]
fn an_engines_offer_lasts_a_turn_and_is_taken_at_once() {
    let mut hosted = Hosted::new("kropki", FIRST_LEADS, &["random", PERSON]);
    let offered = hosted.think("5,5", 0.99, true);
    assert_eq!((offered.stop, offered.count), (Some(StopOffer::Made), counted(1)));
    assert_eq!(hosted.start(hosted.move_now("6,6")).seen().stop, None);
    assert_eq!(hosted.think("7,7", 0.7, false).stop, None);
    hosted.start(hosted.move_now("8,8")).think("4,4", 0.99, true);
    assert_eq!(hosted.start(Action::Stop).seen().result, counted(1));
}

#[test]
fn undo_withdraws_an_engines_offer() {
    let mut hosted = Hosted::new("kropki", FIRST_LEADS, &["random", PERSON]);
    hosted.think("5,5", 0.99, true);
    assert_eq!(hosted.act(Action::Undo).stop, None);
}

#[test]
fn an_engine_that_is_winning_does_not_offer_a_count_that_it_would_lose() {
    let mut hosted = Hosted::new("kropki:komi=1.5", FIRST_LEADS, &["random", PERSON]);
    assert_eq!(hosted.think("5,5", 0.99, true).stop, None);
}

#[test]
fn engines_stop_when_they_offer_in_turn() {
    let mut hosted = Hosted::new("kropki", FIRST_LEADS, &["random", "random"]);
    hosted.think("5,5", 0.99, true);
    hosted.think("6,6", 0.3, false);
    hosted.think("7,7", 0.8, false);
    assert_eq!(hosted.think("8,8", 0.01, true).result, None);
    assert_eq!(hosted.think("4,4", 0.99, true).result, counted(1));
}

#[test]
fn a_resignation_gives_the_game_to_the_leader_among_the_others() {
    let third_leads = "1,1 9,9 1,0 8,9 9,8 0,1 7,9 9,7 2,1 6,9 9,6 1,2";
    for (moves, winner) in [(third_leads, Some(3)), ("", None)] {
        let over = Hosted::new("kropki:seats=3", moves, &[PERSON; 3]).act(Action::Resign);
        assert_eq!(over.result, Some(GameResult { winner, reason: Termination::Resignation }));
    }
}

#[test]
fn four_engines_fill_a_sheet() {
    let players = ["random", "alphabeta", "mcts", "random"];
    let over = Hosted::new("kropki:seats=4,size=5", "", &players).settle();
    assert_eq!((over.result.unwrap().reason, over.moves[3].seat), (Termination::Board, Some(4)));
}

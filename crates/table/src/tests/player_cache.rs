//! Engines kept between moves.

use std::panic::{AssertUnwindSafe, catch_unwind};

use folkplay_core::{Task, Watch};

use super::*;
use crate::SerializedJob;
use crate::job::Work;

const MASTER: &str = "master:book=off";

impl Hosted {
    /// Makes the person's move, and gives the job that answers it.
    fn job_after_a_move(&mut self) -> Job {
        self.start(self.move_now(&self.seen().legal[0]));
        self.job()
    }

    /// Whether the job would get a kept player. That takes the player out of the cache.
    fn would_continue(&self, job: &Job) -> bool {
        let Work::Move(search) = &job.work else { panic!("it is learning") };
        search.continuation.and_then(|it| self.cache.take(it, search.seat)).is_some()
    }

    fn continues(&mut self) -> bool {
        let job = self.job_after_a_move();
        self.would_continue(&job)
    }
}

/// A game in which the bot has made a move.
fn begun(game: &str, bot: &str, cache: &Arc<PlayerCache>) -> Hosted {
    let mut hosted = Hosted { cache: Arc::clone(cache), ..Hosted::new(game, "", &[PERSON, bot]) };
    hosted.settle();
    hosted.play(&hosted.seen().legal[0]);
    hosted
}

fn unbounded() -> Arc<PlayerCache> {
    Arc::new(PlayerCache::new(u64::MAX))
}

#[test]
fn master_is_kept_in_every_game_and_a_level_is_not() {
    for (game, bot) in [("caro", MASTER), ("damas", "master"), ("kropki:size=6", "master")] {
        assert!(begun(game, bot, &unbounded()).continues(), "{game}");
        assert_eq!(begun(game, "level7", &unbounded()).cache.bytes(), 0, "{game}");
    }
}

#[test]
fn a_table_searches_as_one_player_does_even_with_serialized_jobs() {
    for is_serialized in [false, true] {
        let mut hosted = Hosted::new("damas", "", &[PERSON, "master"]);
        hosted.table.state.engines.set_limits(Limits::nodes(5000));
        let kind = hosted.table.state.game.kind().clone();
        let (mut player, mut differs_from_new) = (kind.player("master").unwrap(), false);
        for _ in 0..6 {
            let mut job = hosted.job_after_a_move();
            if is_serialized {
                let text = serde_json::to_string(&SerializedJob::from(job)).unwrap();
                job = serde_json::from_str::<SerializedJob>(&text).unwrap().try_into().unwrap();
            }
            let Work::Move(search) = &job.work else { panic!("it is learning") };
            let (view, watch) = (search.game.view(Some(search.seat)), Stopwatch::start());
            let [kept, new] = [&mut player, &mut kind.player("master").unwrap()].map(|player| {
                let task = Task::new(search.limits, &watch, search.rng.clone());
                let found = player.think(&view, task).unwrap();
                (found.best_move().clone(), found.best().value)
            });
            let event = job.run(&hosted.cache, &watch);
            let Event::JobDone { best_move: Some(it), .. } = &event else { panic!("{event:?}") };
            assert_eq!((it.mv.clone(), it.value), kept);
            differs_from_new |= kept != new;
            hosted.handle(event);
            hosted.settle();
        }
        assert!(differs_from_new);
    }
}

#[test]
fn each_seat_has_its_own_and_a_hint_has_none() {
    let mut hosted = Hosted::new("truco:seats=4", "", &[PERSON, "master", "master", "master"]);
    let (mut last_jobs, mut continued) = ([None; 4], 0);
    while continued < 9 {
        if let Effect::Think(job) = &hosted.effect {
            let Work::Move(search) = &job.work else { panic!("it is learning") };
            let (wanted, seat) = (search.continuation.unwrap(), search.seat);
            assert_eq!(wanted.after, last_jobs[seat.index()].replace(job.ticket));
            let kept = hosted.cache.take(wanted, seat);
            assert_eq!(kept.is_some(), wanted.after.is_some());
            continued += usize::from(kept.is_some());
        }
        match hosted.next_event() {
            Some(event) => hosted.handle(event),
            None => {
                let before = hosted.cache.bytes();
                assert!(hosted.act(Action::Hint).hint.is_some());
                assert_eq!(hosted.cache.bytes(), before);
                hosted.start(hosted.move_now(&hosted.seen().legal[0]));
            }
        }
    }
}

#[test]
fn a_takeback_or_a_rematch_starts_a_new_one() {
    let mut hosted = begun("caro", MASTER, &unbounded());
    hosted.play("7,7");
    hosted.act(Action::Undo);
    assert!(!hosted.continues());

    // After two rematches the bot has its first seat again.
    let mut hosted = begun("caro", "master:book=off,learn=off", &unbounded());
    for action in [Action::Resign, Action::Rematch, Action::Resign, Action::Rematch] {
        hosted.act(action);
    }
    assert!(!hosted.continues());
}

#[test]
fn one_whose_search_was_cancelled_is_not_used_again() {
    let mut hosted = begun("caro", MASTER, &unbounded());
    let (job, watch) = (hosted.job_after_a_move(), Stopwatch::start());
    hosted.set_present(&[]);
    watch.stop();
    hosted.handle(job.run(&hosted.cache, &watch));
    hosted.set_present(&[ANA]);
    let again = hosted.job();
    assert!(!hosted.would_continue(&again));
}

#[test]
fn one_that_panics_is_dropped_and_the_others_stay() {
    struct Broken;
    impl Watch for Broken {
        fn elapsed(&self) -> Duration {
            panic!("the clock is broken")
        }

        fn stopped(&self) -> bool {
            panic!("the clock is broken")
        }
    }
    let cache = unbounded();
    let (mut other, bytes) = (begun("caro", MASTER, &cache), cache.bytes());
    let job = begun("caro", MASTER, &cache).job_after_a_move();
    assert!(catch_unwind(AssertUnwindSafe(|| job.run(&cache, &Broken))).is_err());
    assert_eq!(cache.bytes(), bytes);
    assert!(other.continues());
}

#[test]
fn the_least_recently_used_make_room_and_a_closed_table_frees_its_own() {
    let one = begun("caro", MASTER, &unbounded()).cache.bytes();
    assert_eq!(begun("caro", MASTER, &Arc::new(PlayerCache::new(one - 1))).cache.bytes(), 0);

    let cache = Arc::new(PlayerCache::new(3 * one));
    let [mut first, second, third] = [(); 3].map(|()| begun("caro", MASTER, &cache));
    first.play("7,7");
    let fourth = begun("caro", MASTER, &cache);
    assert_eq!(cache.bytes(), 3 * one);
    cache.release(third.table.key());
    let are_kept = [first, second, third, fourth].map(|mut it| it.continues());
    assert_eq!(are_kept, [true, false, false, true]);
}

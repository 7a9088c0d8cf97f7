//! Whose lessons a player uses. This is one test, since a process has one data folder.

use folkplay_catalog::LessonScope::{Local, Nobody, Visitor};
use folkplay_catalog::{GameKind, Learning, Limits, Rng, Seat, Stopwatch, Task, use_data_folder};

#[test]
fn a_lesson_is_from_the_players_own_move_and_reaches_only_its_scope() {
    let folder = tempfile::tempdir().unwrap();
    use_data_folder(folder.path().into());
    let (kind, black): (GameKind, _) = ("gomoku".parse().unwrap(), Seat::from_index(0));
    let master = |scope| {
        let learning = Learning { is_casual: false, scope };
        kind.player_at_a_table("master:book=off,learn=on", learning).unwrap()
    };
    let avoids_the_centre = || {
        [Local, Visitor(1), Visitor(2), Nobody].map(|scope| {
            let (view, watch) = (kind.start(None).unwrap().view(Some(black)), Stopwatch::start());
            let task = Task::new(Limits::nodes(100), &watch, Rng::new(1));
            master(scope).think(&view, task).unwrap().best_move() != "7,7"
        })
    };
    let mut lost = kind.start(None).unwrap();
    lost.play_all("h8 a1 o15 a2 o13 a3 o11 a4 o9 a5").unwrap();
    let [same, other] = [Visitor(1), Visitor(2)].map(master);

    master(Visitor(1)).learn_from_game(&lost, black, |_| false);
    master(Nobody).learn_from_game(&lost, black, |ply| ply == 0);
    assert_eq!(avoids_the_centre(), [false; 4]);

    master(Visitor(1)).learn_from_game(&lost, black, |ply| ply == 0);
    assert_eq!(avoids_the_centre(), [false, true, false, false]);
    assert!(same.has_stale_lessons() && !other.has_stale_lessons());

    master(Local).learn_from_game(&lost, black, |ply| ply == 0);
    assert_eq!(avoids_the_centre(), [true, true, false, false]);

    assert_eq!(kind.forget().unwrap().len(), 2);
    assert_eq!(avoids_the_centre(), [false; 4]);
}

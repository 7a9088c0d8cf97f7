use folkplay_lab::MemoryStore;

use super::selfplay::SelfPlayGame;
use super::*;

fn train(game: &str, folder: &MemoryStore) -> Result<()> {
    run(&game.parse()?, &"patterns:rounds=1,games=3,nodes=10".parse()?, folder)
}

#[test]
fn the_games_have_the_size_and_start_that_are_given_and_are_stored_apart() {
    let context = MemoryStore::default();
    for (side, start, dots) in [(5, "empty", 0), (6, "cross", 4)] {
        train(&format!("dots:rules=classic,size={side},start={start}"), &context).unwrap();
        let folder = format!("dots/patterns-size-{side}-start-{start}-3-games-10-nodes-seed-0");
        let batches =
            Batches { context: &context, folder: &folder, header: HEADER, size: GAMES_PER_BATCH };
        let games = SelfPlayGame::read_all(&batches.load(1, 3).unwrap());
        let free: Vec<_> = games.iter().map(|it| it.start().unwrap().board.free_count()).collect();
        assert_eq!(free, [side * side - dots; 3]);
    }
}

#[test]
fn an_option_that_it_cannot_honour_is_refused_by_name() {
    for option in [
        "rules=polish",
        "rules=russian",
        "size=39x32",
        "size=21",
        "start=double-cross",
        "seats=3",
        "komi=0.5",
        "base-dot=2",
        "lost-dot=2",
    ] {
        let error = train(&format!("dots:{option}"), &MemoryStore::default()).unwrap_err();
        assert!(error.to_string().contains(option), "{error}");
    }
}

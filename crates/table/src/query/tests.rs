use std::cell::RefCell;

use folkplay_analysis::Severity;
use folkplay_catalog::read_games;
use folkplay_core::Stopwatch;
use serde_json::json;

use super::*;
use crate::messages::{ErrorMessage, GamePosition, GameResult, ImportedGame, Termination};

const CAPACITY: Capacity = Capacity { threads: 2, hash_mb: 8 };
const BRIEF: SearchSettings = SearchSettings { ms: Some(10), lines: 3, threads: 1, hash_mb: 1 };
const CARO: &str = "7,7 8,8 6,8 8,6 8,7 6,7 7,8 7,6 5,8 0,0";
/// With the two best cards, seat 1 runs from a raise.
const TRUCO: &str = "deal:5o:6p,6c,3e:?,?,? 3e raise fold";

fn spot(game: &str, position: Option<&str>, moves: &str) -> GamePosition {
    let moves = moves.split_whitespace().map(String::from).collect();
    GamePosition { game: game.into(), position: position.map(String::from), moves }
}

fn answers(query: Query) -> Vec<Answer> {
    let (told, mut inquiry) =
        (RefCell::new(Vec::new()), Some(QueryJob::new(query, CAPACITY, Rng::new(1))));
    while let Some(next) = inquiry {
        inquiry = next.step(&Stopwatch::start(), None, &|answer| told.borrow_mut().push(answer));
    }
    told.into_inner()
}

fn reviewed(spot: &GamePosition, nodes: u64) -> Review {
    let mut review =
        Review::new(spot.game().unwrap(), 0, Limits::nodes(nodes), Rng::new(1)).unwrap();
    while review.step(&Stopwatch::start()).unwrap().is_some() {}
    review
}

fn blunders(notes: &[Note]) -> Vec<usize> {
    let is_blunder =
        |it: &&Note| it.judgement.as_ref().is_some_and(|it| it.fault == Some(Severity::Blunder));
    notes.iter().filter(is_blunder).map(|note| note.ply).collect()
}

#[test]
fn a_planted_blunder_is_marked_in_every_game_and_its_better_move_is_not() {
    for (mut planted, nodes) in [
        (spot("caro", None, "7,7 8,8 7,8 7,9 9,7 6,10 0,0"), 20_000),
        (spot("damas", Some("W:W22,30,31:B6,9,11"), "22-17 9-13 30-26"), 20_000),
        (spot("kropki:size=6", Some("AB[bc][cb][dc]AW[cc][ed][be]PL[B]"), "0,0"), 5000),
        (spot("truco", Some("9-10/1"), TRUCO), 100),
    ] {
        let (notes, last) = (reviewed(&planted, nodes).notes(), planted.moves.len() - 1);
        assert!(blunders(&notes).contains(&last), "{}: {notes:#?}", planted.game);
        planted.moves[last] = notes[last].judgement.clone().unwrap().better.remove(0);
        assert!(!blunders(&reviewed(&planted, nodes).notes()).contains(&last), "{}", planted.game);
    }
}

#[test]
fn a_card_player_is_judged_on_what_they_knew_and_luck_is_told_apart() {
    let own = |others: &str| {
        let moves = format!("deal:5o:3p,3c,3e:{others} 3p raise accept");
        let notes = reviewed(&spot("truco", None, &moves), 100).notes();
        [1, 3].map(|ply| notes[ply].judgement.clone().unwrap())
    };
    assert_eq!(own("6p,6c,6e").map(|it| it.fault), [None; 2]);
    assert_eq!(own("6p,6c,6e"), own("4p,4c,4e"));

    let review = reviewed(&spot("truco", Some("9-10/1"), TRUCO), 100);
    let ([account], notes) = (review.summaries().try_into().unwrap(), review.notes());
    let (luck, change) =
        (account.luck.unwrap(), notes[4].chance.unwrap() - notes[0].chance.unwrap());
    assert!(luck.deals > 0.1 && luck.decisions < -0.1 && notes[2].judgement.is_none(), "{luck:?}");
    assert!((luck.deals + luck.decisions + luck.rest - change).abs() < 1e-9);
}

#[test]
fn no_decision_is_judged_or_advised_on_without_the_cards_that_it_was_made_with() {
    let watched = "deal:5o:?,?,?:?,?,? 3e raise accept 4p raise fold deal:Ko:?,?,?:?,?,?";
    let review = reviewed(&spot("truco", None, watched), 100);
    assert!(
        review.notes().iter().all(|it| it.judgement.is_none()) && review.summaries().is_empty()
    );
    let told = answers(Query::Look { spot: spot("truco", None, watched), search: Some(BRIEF) });
    assert!(matches!(told.last(), Some(Answer::Advice { advice }) if advice.lines.is_empty()));

    // Only the second hand was written down in full.
    let partly = "deal:5o:3e,?,?:?,?,? raise fold deal:5o:6p,6c,3e:?,?,? 4p raise fold";
    let notes = reviewed(&spot("truco", None, partly), 100).notes();
    let judged = notes.iter().filter(|it| it.judgement.is_some()).map(|it| it.ply);
    assert_eq!(judged.collect::<Vec<_>>(), [5]);
}

#[test]
fn every_kind_of_game_can_be_looked_at_and_reviewed() {
    let odd = [
        "truco:seats=4",
        "truco:ferro=blind",
        "kropki:size=8,seats=3",
        "dots:size=8,rules=polish",
        "gomoku:opening=swap2",
    ];
    for name in GameKind::all().iter().map(|kind| kind.preset().name).chain(odd) {
        let (mut game, mut rng) =
            (name.parse::<GameKind>().unwrap().start(None).unwrap(), Rng::new(1));
        while game.plies() < (if game.has_secrets() { 50 } else { 8 })
            && game.turn().outcome().is_none()
        {
            if !game.deal(&mut rng) {
                game.play(rng.pick(&game.view(game.turn().first()).legal()).unwrap()).unwrap();
            }
        }
        let moves = game.written().into_iter().map(|ply| ply.mv).collect();
        let spot = GamePosition { game: name.into(), position: None, moves };
        assert_eq!(reviewed(&spot, 50).notes().len(), game.plies() + 1, "{name}");
        let told = answers(Query::Look { spot, search: Some(BRIEF) });
        let (Answer::Position { table, .. }, Some(Answer::Advice { advice })) =
            (&told[0], told.last())
        else {
            panic!("{name}: {told:?}");
        };
        assert!(advice.done && advice.lines.is_empty() == table.legal.is_empty(), "{name}");
    }
}

#[test]
fn an_agreed_count_is_nobodys_fault_even_with_its_pools_drawn() {
    let game = spot(
        "dots:rules=polish,size=6",
        Some("AB[bc][cb][dc][cd]AW[ee]PL[W]"),
        "count/1,2;2,1;3,2;2,3",
    );
    assert_eq!(reviewed(&game, 500).notes()[0].judgement, None);
}

#[test]
fn a_score_in_pairs_has_a_chance_whoever_leads() {
    for leader in 1..=4 {
        let spot = spot("truco:seats=4", Some(&format!("9-2/{leader}")), "");
        assert!(reviewed(&spot, 50).notes()[0].chance > Some(0.5));
    }
}

#[test]
fn one_seats_record_stays_in_that_seat_and_can_be_played_on() {
    let seen = spot("truco", None, "deal:5o:?,?,?:6p,6c,3e 3p 6p 3e ?-down");
    let told = answers(Query::Look {
        spot: spot("truco", None, "deal:5o:?,?,?:6p,6c,3e"),
        search: Some(BRIEF),
    });
    let [Answer::Position { table, unseen, .. }, Answer::Advice { advice }] = &told[..] else {
        panic!()
    };
    assert_eq!((table.viewer, table.legal.len(), advice.lines.len()), (Some(2), 0, 0));
    assert!(unseen.contains(&"raise".into()));

    let whole = seen.game().unwrap().determinized(&mut Rng::new(1)).unwrap();
    assert!(whole.written().iter().all(|ply| !ply.mv.contains('?')));
    let seat = Some(folkplay_core::Seat::from_index(1));
    assert_eq!(whole.seen_by(seat), seen.game().unwrap().written());
}

fn opened(
    game: &str,
    text: &str,
) -> std::result::Result<(Vec<ImportedGame>, Vec<ErrorMessage>), ErrorMessage> {
    match answers(Query::Read { game: game.into(), file: BASE64_STANDARD.encode(text) }).remove(0) {
        Answer::Games { games, faults, .. } => Ok((games, faults)),
        Answer::Refused { error } => Err(error),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_file_a_position_or_moves_are_read_whichever_game_is_chosen() {
    let pdn = "[Event \"Club\"][White \"Ana\"][Black \"Rui\"][GameType \"21\"]\n1. 11-15 1-0\n\
               [GameType \"26\"]\n1. a3-a4 *\n[GameType \"26\"]\n1. c3-d4 *";
    let (games, faults) = opened("caro", pdn).unwrap();
    assert_eq!(
        [&games[0].title, &games[0].event, &games[0].players[0], &games[1].title],
        ["Checkers", "Club", "Rui", "Damas"]
    );
    assert_eq!(faults.len(), 1);
    assert_eq!(
        json!(faults[0])["arguments"]["what"],
        json!({"code": "game", "arguments": {"number": "2"}})
    );

    for (game, text, plies, is_set_up) in [
        ("caro", CARO, 10, false),
        ("damas", "W:W21,K22:B1-4", 0, true),
        ("truco", "10-4/2", 0, true),
        ("truco", TRUCO, 4, false),
        ("truco", "(;GM[40]SZ[8];B[cc])", 1, false),
    ] {
        let record = opened(game, text).unwrap().0.remove(0).record;
        assert_eq!((record.moves.len(), record.position.is_some()), (plies, is_set_up), "{text}");
    }
    assert_eq!(
        json!(opened("kropki", "3,3 3,3").unwrap_err()),
        json!({"code": "within", "arguments": {
            "what": {"code": "move", "arguments": {"number": "2", "mv": "'3,3'"}},
            "why": {"code": "dots-taken", "arguments": {"point": "3,3"}},
        }})
    );
    assert_eq!(opened("caro", "h8 h8").unwrap_err().cause(), "gomoku-taken");
    assert_eq!(opened("caro", " ").unwrap_err().code, "file-empty");
}

#[test]
fn an_annotated_record_reads_back_with_its_marks_and_better_lines() {
    for (spot, format, mark) in [
        (spot("caro", None, "7,7 8,8 7,8 7,9 9,7 6,10 0,0"), "sgf", "BM[2]"),
        (spot("damas", Some("W:W22,30,31:B6,9,11"), "22-17 9-13 30-26"), "pdn", "??"),
        (spot("truco", Some("9-10/1"), TRUCO), "json", "??"),
    ] {
        let (record, notes) = (spot.game().unwrap().record(), reviewed(&spot, 5000).notes());
        let Answer::File { text, .. } =
            answers(Query::Write { games: vec![(record, notes)], format: format.into() }).remove(0)
        else {
            panic!("{format}");
        };
        assert!(text.contains(mark) && text.contains("Blunder: a win chance"), "{text}");
        let again = read_games(text.as_bytes(), None).unwrap().next().unwrap().unwrap().record;
        assert_eq!(again.moves.len(), spot.moves.len());
        assert_eq!(again.moves.last().unwrap().variations().len(), 1);
    }
}

#[test]
fn the_list_has_a_stated_result_over_an_unclaimed_draw() {
    let moves = "46-41 1-6 41-46 6-1 ".repeat(2);
    let text = format!("[Termination \"Time\"][FEN \"W:WK46:BK1\"]\n1. {moves} 0-2");
    let (games, _) = opened("draughts", &text).unwrap();
    assert_eq!(games[0].result, Some(GameResult { winner: Some(2), reason: Termination::Time }));
}

#[test]
fn a_search_gets_no_more_than_the_host_can_spare() {
    let greedy = SearchSettings { ms: None, lines: 0, threads: 999, hash_mb: u32::MAX };
    let Limits { time, nodes, lines, threads, hash, .. } = limits(greedy, CAPACITY);
    assert_eq!((time, nodes, lines, threads, hash), (None, Some(u64::MAX), 1, 2, Some(8 << 20)));
}

#[test]
fn endgame_tables_give_every_move_its_result_and_a_win_its_whole_line() {
    let spot = spot("damas", Some("W:WK29,22,30:B3"), "");
    let search = Some(SearchSettings { ms: Some(60_000), lines: 1, ..BRIEF });
    let Some(Answer::Advice { advice }) = answers(Query::Look { spot: spot.clone(), search }).pop()
    else {
        panic!("no advice");
    };
    let mut game = spot.game().unwrap();
    assert!(advice.is_from_tables && advice.lines.iter().all(|line| line.proven), "{advice:?}");
    assert_eq!(advice.lines.len(), game.view(game.turn().first()).legal().len());
    let best = &advice.lines[0];
    best.moves.iter().for_each(|mv| game.play(mv).unwrap());
    assert!(
        game.turn().outcome().is_some() && best.plies == Some(best.moves.len() as u32),
        "{best:?}"
    );
}

#[test]
fn a_position_has_the_key_that_a_files_game_has_for_it_and_browsers_may_keep() {
    let file = BASE64_STANDARD.encode("h8 g7 h9");
    let Answer::Games { keys, .. } = answers(Query::Read { game: "caro".into(), file }).remove(0)
    else {
        panic!("no games");
    };
    let bytes = decode(&keys[0]).unwrap();
    let keys: Vec<_> = bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
    let explore = |game| match answers(Query::Explore { spot: spot(game, None, "7,7") }).remove(0) {
        Answer::Keys { key, moves, book } => (key, moves, book.len()),
        other => panic!("{other:?}"),
    };
    let (key, moves, booked) = explore("caro");
    assert!(key | 1 == keys[1] && moves.contains(&("8,8".into(), keys[2])) && booked > 0);
    assert_eq!((key, key == explore("renju").0), (2_149_576_244, false));
}

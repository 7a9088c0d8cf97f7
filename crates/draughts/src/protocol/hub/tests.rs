use std::time::Duration;

use folkplay_core::{
    Analysis, EngineReply, Limits, Line, Manager, MoveRequest, Protocol, Response, SearchRequest,
    Seat,
};

use super::KIND;

/// A white king on 29, and a black one on 1.
const KINGS: &str = "WBeeeeeeeeeeeeeeeeeeeeeeeeeeeWeee";

fn engine() -> Box<dyn Protocol> {
    (KIND.open)(&"draughts:variant=brazilian".parse().unwrap(), Limits::default()).unwrap()
}

fn query(engine: &mut dyn Protocol, lines: &str) -> SearchRequest {
    lines.lines().for_each(|line| assert_eq!(engine.receive(line), Response::Silence, "{line}"));
    match engine.receive("go think") {
        Response::Think(query) => *query,
        other => panic!("{other:?}"),
    }
}

fn ask(manager: &mut dyn Manager, position: Option<&str>, moves: &str, limits: Limits) -> String {
    let ask = MoveRequest {
        game: &"draughts:variant=brazilian".parse().unwrap(),
        position,
        seat: Seat::from_index(0),
        moves: moves.split_whitespace().map(String::from).collect(),
        legal: &Vec::new,
        view: &Default::default,
        limits,
        seed: None,
    };
    manager.ask(&ask).unwrap()
}

#[test]
fn a_capture_names_its_ends_and_then_what_it_takes() {
    let mut engine = engine();
    let query = query(&mut *engine, r#"pos moves = "22-18 9-13 21-17 13x15x18x17" unknown"#);
    assert_eq!(query.record.moves[3].mv, "13x15");
    let lines = vec![Line::estimated(vec!["24-19".into(), "15x24".into()], 0.5)];
    let found = Analysis { lines, depth: 2, nodes: 3_000_000 };
    assert_eq!(
        engine.progress(&found, Duration::from_secs(2)).unwrap(),
        r#"info depth=2 score=0.00 nodes=3000000 time=2.000 nps=1.5 pv="24-19 15x24x19""#
    );
    assert_eq!(engine.answer(Ok(found)), "done move=24-19 ponder=15x24x19");
}

#[test]
fn levels_add_up_until_a_search_and_then_start_again() {
    let (mut engine, seconds) = (engine(), |count| Some(Duration::from_secs(count)));
    let mut limits = |lines| query(&mut *engine, lines).limits;
    let both = limits("set-param name=threads value=2\nlevel depth=3\nlevel nodes=9");
    assert_eq!((both.depth, both.nodes, both.threads), (Some(3), Some(9), 2));
    assert_eq!(limits(""), both);
    let clock = limits("level time=10 inc=2");
    assert_eq!((clock.clock, clock.depth, clock.threads), (seconds(12), None, 2));
    assert_eq!(limits("level moves=5 time=10").time, seconds(2));
    assert_eq!(limits("level moves=1 time=4").time, seconds(3));
    let overdrawn = limits("level time=-1.75 inc=2");
    assert_eq!(overdrawn.clock, Some(Duration::from_millis(250)));
    assert_eq!(overdrawn.move_time(), Some(Duration::from_millis(125)));
    assert!(limits("level moves=3 time=-1.75 inc=2").time < overdrawn.clock);
    assert_eq!(limits("level move-time=-1").time, seconds(0));
    assert_eq!(limits("level infinite").move_time(), None);
}

#[test]
fn play_goes_on_from_a_drawn_position() {
    let moves = "29-25 1-5 25-29 5-1 ".repeat(2);
    let record = query(&mut *engine(), &format!("pos pos={KINGS} moves=\"{moves}29-25\"")).record;
    assert_eq!((record.position.unwrap().as_str(), record.moves.len()), ("W:WKa1:BKb8", 1));
}

#[test]
fn a_bad_line_is_reported_and_go_still_ends_in_done() {
    let mut engine = engine();
    for (line, reply) in [
        ("level depth=x", "depth is 'x'; give a whole number"),
        ("level time=NaN", "give seconds"),
        ("set-param name=variant value=frisian", "choose from: international"),
        ("set-param name=threads value=0", "from 1 to 256"),
        ("pos pos=éW", "then 32 of w, b, W, B and e"),
        ("pos pos=Wweeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", "crowning row"),
        ("pos moves=\"22-18 22-18", "move 2: '22-18' is not one of the legal moves"),
        ("go think", "\"\ndone"),
    ] {
        let Response::Say(said) = engine.receive(line) else { panic!("{line}") };
        assert!(said.starts_with("error message=\"") && said.contains(reply), "{said}");
    }
}

#[test]
fn the_manager_sets_an_engine_up_once() {
    let (game, mut manager) = ("draughts:variant=brazilian".parse().unwrap(), (KIND.manage)());
    let greeting = manager.begin(&game).unwrap();
    assert_eq!(greeting, "hub\nset-param name=variant value=brazilian\ninit\nping\n");
    assert_eq!(manager.begin(&game), None);
    assert!(ask(&mut *manager, None, "", Limits::default()).starts_with("new-game\npos "));
    assert_eq!(manager.read_reply("pong"), EngineReply::Ignored);
    assert_eq!(manager.begin(&game).unwrap(), "new-game\nping\n");
    assert_eq!(manager.read_reply("pong"), EngineReply::Ready);
}

#[test]
fn the_manager_sends_the_king_moves_and_checks_the_answer() {
    let (mut manager, second) = ((KIND.manage)(), Duration::from_secs(1));
    let limits = Limits { clock: Some(9 * second), increment: second, ..Limits::nodes(7) };
    assert_eq!(
        ask(&mut *manager, Some("B:WK29:BK1,18"), "1-5 29x4 5-1 4-29", limits),
        "pos pos=BeeeWBeeeeeeeeeeeeeeeeeeeeeeeeeee moves=\"5-1 4-29\"\n\
         level nodes=7 time=8.000 inc=1.000\ngo think\n"
    );
    ask(&mut *manager, None, "22-18 9-13 21-17", limits);
    assert_eq!(manager.read_reply("info depth=1 nodes=42"), EngineReply::Ignored);
    let heard = manager.read_reply("done move=13x15x17x18 ponder=24-19");
    assert_eq!(heard, EngineReply::Move { mv: "13x15".into(), nodes: Some(42) });
    for line in ["done move=13x22x17", "done", "error message=no"] {
        assert!(matches!(manager.read_reply(line), EngineReply::Refusal(_)), "{line}");
    }
}

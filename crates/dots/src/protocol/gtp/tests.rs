use std::time::Duration;

use folkplay_core::{
    Analysis, EngineReply, Limits, Line, Manager, MoveRequest, Protocol, Response, SearchRequest,
};
use proptest::prelude::*;

use super::KIND;
use crate::rules::SECOND;

/// The first seat's four dots around 2-2.
const HOUSE: &str = "P1 1-2 P1 2-1 P1 3-2 P1 2-3";

fn engine(options: &str) -> Box<dyn Protocol> {
    (KIND.open)(&format!("dots:{options}").parse().unwrap(), Limits::default()).unwrap()
}

fn say(engine: &mut dyn Protocol, line: &str) -> String {
    match engine.receive(line) {
        Response::Say(reply) => reply,
        other => panic!("{line}: {other:?}"),
    }
}

/// Each line is a command, and after ` -> ` the reply, unless that is a bare success.
fn talk(engine: &mut dyn Protocol, script: &str) {
    for line in script.lines() {
        let (command, reply) = line.split_once(" -> ").unwrap_or((line, "= "));
        assert_eq!(say(engine, command), format!("{reply}\n"), "{command}");
    }
}

fn query(engine: &mut dyn Protocol, line: &str) -> SearchRequest {
    match engine.receive(line) {
        Response::Think(query) => *query,
        other => panic!("{other:?}"),
    }
}

fn found(pv: &str) -> Analysis<String> {
    let lines = vec![Line::estimated(pv.split(' ').map(String::from).collect(), 0.75)];
    Analysis { lines, depth: 1, nodes: 40 }
}

#[test]
fn the_handshake_of_dotsgame_sets_a_game_up() {
    let engine = &mut *engine("");
    engine.rename("KataGoDots").unwrap();
    talk(
        engine,
        r#"name -> = KataGoDots
        kata-get-param maxTime -> = 1e20
        kata-set-param maxVisits 500
        get_boardsize -> = 39:32
        get_position -> = P1 20-17 P2 21-17 P1 21-16 P2 20-16
        boardsize 8:6
        kata-set-rule dotsCaptureEmptyBase false
        kata-set-rule suicide true
        komi 0.5
        set_position P1 1-6 P2 8-1
        play P1 2-2 P2 3-3 P1 4-4 P2 5-5
        undo 2
        kata-get-rules -> = {"dots":true,"dotsCaptureEmptyBase":false,"grounding":true,"komi":0.5,"startPos":"CROSS","startPosIsRandom":false,"suicide":true}
        get_komi -> = 0.5
        7 get_moves # why not -> =7 P1 2-2 P2 3-3"#,
    );
    let SearchRequest { record, limits, .. } = query(engine, "8 genmove P2");
    assert_eq!(record.position.unwrap(), "AB[aa]AW[hf]PL[B]");
    assert!(record.moves.iter().map(|step| &step.mv).eq(["1,4", "2,3", "skip"]));
    assert_eq!((record.game.get("size"), limits.nodes), (Some("8x6"), Some(500)));
    assert_eq!(engine.answer(Ok(found("0,5"))), "=8 1-1\n");
    talk(engine, "get_moves -> = P1 2-2 P2 3-3 P2 1-1\nfinal_score -> = P2+0.5");
    assert_eq!(engine.receive("9 quit"), Response::SayAndQuit("=9 \n".into()));
}

#[test]
fn vertices_and_colours_are_read_in_every_form() {
    let script = "play black J1 red (0,0) B aa2 w 39-32 blue PASS
        get_moves -> = P1 9-1 P2 1-32 P1 26-2 P2 39-32 P1 ground
        final_score -> = P2+3.0";
    talk(&mut *engine(""), script);
}

#[test]
fn a_refused_command_changes_nothing() {
    let script = "play P1 1-1
        play P2 2-2 P1 1-1 -> ? illegal move P1 1-1: the point is not free
        play P2 6-1 -> ? '6-1' is not a vertex; they run from 1-1 to 5-5
        play P3 2-2 -> ? 'P3' is not a colour; write P1 or P2
        set_position P1 2-2 P2 2-2 -> ? 2-2 is not a free point
        undo 2 -> ? cannot undo
        genmove -> ? write genmove COLOUR
        kata-set-param maxTime NaN -> ? 'NaN' is not a number of seconds
        kata-set-rule dotsCaptureEmptyBase true -> ? Folkplay plays only with dotsCaptureEmptyBase false
        loadsgf game.sgf -> ? the engine reads no files; send set_position and play
        known_command loadsgf -> = false
        3 dance -> ?3 unknown command
        get_moves -> = P1 1-1
        play P2 resign
        final_score -> = P1+0.0
        genmove P1 -> ? the game is already over";
    talk(&mut *engine("size=5"), script);
}

#[test]
fn every_listed_command_is_served_without_a_blank_line() {
    let engine = &mut *engine("size=5");
    for command in say(engine, "list_commands")[2..].lines() {
        if let Response::Say(reply) = engine.receive(command) {
            assert!(!reply.contains("unknown command") && !reply.contains("\n\n"), "{reply}");
        }
    }
    talk(engine, "kata-set-rule startPos CROSS_2\nplay P1 1-1");
    assert!(say(engine, "printsgf").contains("AB[bb][eb][cc][dc]AW[cb][db][bc][ec]\n;B[ae])"));
}

#[test]
fn with_suicide_off_no_dot_goes_into_a_house() {
    let engine = &mut *engine("size=5");
    let script = "play P2 2-2\nfinal_score -> = P1+1.0\nundo\nkata-set-rule suicide false";
    talk(engine, &format!("set_position {HOUSE}\n{script}"));
    assert!(say(engine, "play P2 2-2").contains("suicide is off"));
    query(engine, "genmove P2");
    assert_eq!(engine.answer(Ok(found("1,3"))), "= 1-5\n");
}

#[test]
fn clocks_become_limits() {
    let engine = &mut *engine("");
    let mut clock = |script| {
        talk(engine, script);
        let Limits { clock, increment, .. } = query(engine, "genmove P1").limits;
        clock.map(|clock| (clock.as_secs(), increment.as_secs()))
    };
    assert_eq!(clock("time_settings 60 10 5"), Some((62, 2)));
    assert_eq!(clock("time_left P1 30 0\ntime_left P2 1 0"), Some((32, 2)));
    assert_eq!(clock("time_left P1 9 3"), Some((3, 3)));
    assert_eq!(clock("time_settings 60 1 0"), None);
    assert_eq!(clock("time_settings 300 20\ntime_left P1 100 7.0"), Some((107, 7)));
    assert_eq!(clock("kata-time_settings default"), None);
}

#[test]
fn analysis_reports_at_its_interval_and_plays_nothing() {
    let (engine, found) = (&mut *engine("size=5"), found("0,0 ground"));
    assert_eq!(query(engine, "4 kata-analyze P2 10 maxmoves 2").limits.lines, 2);
    let info = "info move 1-5 visits 40 winrate 0.7500 order 0 pv 1-5 ground";
    let said = [50, 100, 150, 200].map(|ms| engine.progress(&found, Duration::from_millis(ms)));
    assert_eq!(said, [None, Some(format!("=4\n{info}")), None, Some(info.into())]);
    assert_eq!(engine.answer(Ok(found)), format!("{info}\n"));
    talk(engine, "get_moves");
}

fn ask(manager: &mut dyn Manager, options: &str, moves: &str) -> Result<String, String> {
    let ask = MoveRequest {
        game: &format!("dots:{options}").parse().unwrap(),
        position: None,
        seat: SECOND,
        moves: moves.split_whitespace().map(String::from).collect(),
        legal: &Vec::new,
        view: &Default::default,
        limits: Limits::nodes(7),
        seed: None,
    };
    manager.ask(&ask).map_err(|error| error.to_string())
}

/// Gives replies, of which only the last may mean anything.
fn read_reply(manager: &mut dyn Manager, replies: &str) -> EngineReply {
    let mut heard: Vec<_> = replies.split('|').map(|line| manager.read_reply(line)).collect();
    let last = heard.pop().unwrap();
    assert!(heard.iter().all(|it| *it == EngineReply::Ignored), "{heard:?}");
    last
}

#[test]
fn the_manager_sends_only_what_is_new() {
    let manager = &mut *(KIND.manage)();
    let greeting = manager.begin(&"dots:size=4x5,komi=1".parse().unwrap()).unwrap();
    assert!(greeting.contains("boardsize 4:5\n") && greeting.ends_with("komi 1\n"));
    assert_eq!(read_reply(manager, "loading|=|=|=|=|? unknown rule|="), EngineReply::Ready);
    assert_eq!(
        ask(manager, "size=4x5", "0,0").unwrap(),
        "set_position P1 2-4 P2 3-4 P2 2-3 P1 3-3\nplay P1 1-5\n\
         kata-set-param maxVisits 7\ngenmove P2\n"
    );
    assert_eq!(
        read_reply(manager, "=|=|=|= 4-1"),
        EngineReply::Move { mv: "3,4".into(), nodes: None }
    );
    assert_eq!(ask(manager, "size=4x5", "0,0 3,4 1,0").unwrap(), "play P1 2-5\ngenmove P2\n");
    assert_eq!(read_reply(manager, "=|= resign"), EngineReply::Resignation);
    assert!(ask(manager, "size=4x5", "1,0").unwrap().starts_with("set_position"));
    let refusal = EngineReply::Refusal("it answered 'play P1 2-5' with '? no'".into());
    assert_eq!(read_reply(manager, "=|? no"), refusal);
    for options in ["rules=polish", "rules=classic,seats=3", "base-dot=2"] {
        assert!(ask(manager, options, "").unwrap_err().contains("use the protocol json"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_line_gets_a_framed_reply(
        lines in prop::collection::vec(
            "(play|set_position|boardsize|undo|komi|time_settings|time_left|kata-set-param maxTime)\
             ( (P1|w|[0-4]-[0-4]|ground|[-0-9aé:(,).]{1,4}|9{25})){0,4}",
            20,
        )
    ) {
        let engine = &mut *engine("size=4");
        for line in lines {
            let reply = say(engine, &line);
            prop_assert!(reply.starts_with(['=', '?']) && reply.lines().count() == 1);
        }
    }
}

use folkplay_core::{Analysis, Limits, Line, Protocol, Response, SearchRequest, Signal};
use serde_json::{Value, json};

use super::KIND;

fn open() -> Box<dyn Protocol> {
    (KIND.open)(&"dots".parse().unwrap(), Limits::default()).unwrap()
}

/// A query as DotsGame sends it, with some fields replaced.
fn query(fields: Value) -> String {
    let mut query = json!({
        "id": "7", "boardXSize": 6, "boardYSize": 5, "komi": 0.5,
        "rules": { "dots": true, "startPos": "SINGLE", "startPosIsRandom": true, "suicide": true, "dotsCaptureEmptyBase": false },
        "initialStones": [["P1", "3-3"]], "moves": [["P2", "3-4"], ["P2", "4-3"]], "includeOwnership": false,
    });
    query.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    query.to_string()
}

/// What the engine does first for this query.
fn ask(engine: &mut dyn Protocol, fields: Value) -> Response {
    assert_eq!(engine.receive(&query(fields)), Response::Silence);
    engine.resume(&|| false).unwrap()
}

fn searched(response: Response) -> SearchRequest {
    let Response::Think(request) = response else { panic!("{response:?}") };
    *request
}

fn said(response: Response) -> Value {
    let Response::Say(text) = response else { panic!("{response:?}") };
    text.parse().unwrap()
}

fn found(mv: &str) -> Analysis<String> {
    let line =
        Line { margin: Some(-1.5), visits: Some(9), ..Line::estimated(vec![mv.into()], 0.25) };
    Analysis { lines: vec![line], depth: 1, nodes: 10 }
}

#[test]
fn a_response_is_from_the_side_of_the_player_to_move() {
    let mut engine = open();
    let fields = json!({ "playerToMove": "P2", "includeOwnership": true, "maxVisits": 10 });
    let request = searched(ask(&mut *engine, fields));
    let moves: Vec<_> = request.record.moves.iter().map(|step| step.mv.as_str()).collect();
    assert_eq!(
        (moves, request.limits.nodes),
        (vec!["skip", "2,1", "skip", "3,2", "skip"], Some(10))
    );
    engine.note_ownership(&|| Some(vec![0.5; 30]));
    let response: Value = engine.answer(Ok(found("1,0"))).parse().unwrap();
    assert_eq!(
        response,
        json!({
            "id": "7", "isDuringSearch": false, "turnNumber": 2, "chosenMove": "2-5", "ownership": vec![-0.5; 30],
            "moveInfos": [{ "move": "2-5", "order": 0, "visits": 9, "edgeVisits": 9, "winrate": 0.25, "scoreLead": -1.5, "scoreMean": -1.5, "pv": ["2-5"] }],
            "rootInfo": { "currentPlayer": "P2", "winrate": 0.25, "scoreLead": -1.5, "visits": 10 },
        })
    );
    assert_eq!(engine.resume(&|| false), None);
}

#[test]
fn each_turn_of_a_game_gets_a_response_also_after_its_end_or_a_stop() {
    let game = json!({ "moves": [["P2", "3-4"], ["P1", "ground"]], "analyzeTurns": [2, 0, 1] });
    let mut engine = open();
    searched(ask(&mut *engine, game));
    let first: Value = engine.answer(Ok(found("1,0"))).parse().unwrap();
    assert_eq!(
        (&first["turnNumber"], &first["rootInfo"]["currentPlayer"]),
        (&json!(0), &json!("P2"))
    );
    assert_eq!(said(engine.resume(&|| true).unwrap())["noResults"], true);
    let end = said(engine.resume(&|| false).unwrap());
    assert_eq!(
        end["rootInfo"],
        json!({ "currentPlayer": "P1", "winrate": 0.0, "scoreLead": -1.5, "visits": 0 })
    );
    assert_eq!(engine.resume(&|| false), None);
}

#[test]
fn a_clock_limits_the_search() {
    let clock = json!({ "timeControl": { "mainTime": 300, "perMoveTime": 25, "mainTimeLeft": 0.0, "perMoveTimeLeft": 4.0 } });
    let limits = searched(ask(&mut *open(), clock)).limits;
    assert!(
        !limits.is_analysis && limits.move_time().is_some_and(|it| (1..=4).contains(&it.as_secs()))
    );
}

#[test]
fn a_bad_query_gets_its_id_and_the_cause() {
    for (fields, cause) in [
        (json!({ "moves": [["P1", "3-3"]] }), "illegal move P1 3-3"),
        (json!({ "boardXSize": 99 }), "past the limit"),
        (json!({ "analyzeTurns": [3] }), "from 0 to 2"),
        (json!({ "rules": { "dotsCaptureEmptyBase": true } }), "dotsCaptureEmptyBase"),
        (json!({ "allowMoves": [{}] }), "not supported"),
        (json!({ "action": "dance" }), "dance"),
    ] {
        let reply = said(open().receive(&query(fields)));
        assert!(reply["id"] == "7" && reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    for line in ["genmove P1", r#"["x","query_version",null]"#] {
        assert!(said(open().receive(line))["error"].is_string());
    }
}

#[test]
fn the_initial_player_moves_only_at_the_start() {
    for (moves, mover) in [(json!([]), "P1"), (json!([["P1", "1-1"]]), "P2")] {
        let mut engine = open();
        searched(ask(&mut *engine, json!({ "initialPlayer": "P1", "moves": moves })));
        let response: Value = engine.answer(Ok(found("1,0"))).parse().unwrap();
        assert_eq!(response["rootInfo"]["currentPlayer"], mover);
    }
}

#[test]
fn terminate_names_the_query_that_it_stops() {
    let Some(Signal::Named(name)) = (KIND.signal)(&query(json!({}))) else { panic!() };
    let stop = |id| {
        (KIND.signal)(&json!({ "id": "x", "action": "terminate", "terminateId": id }).to_string())
    };
    assert!(stop("7") == Some(Signal::StopNamed(name)) && stop("8") != stop("7"));
}

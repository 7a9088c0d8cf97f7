use std::time::Duration;

use folkplay_core::{
    Analysis, EngineReply, GameResult, Limits, Line, Manager, MoveRequest, Protocol, Response,
    Seat, Spec,
};

use super::follower::Follower;
use super::initiator::Initiator;
use super::message::Message;

fn spec() -> Spec {
    "draughts".parse().unwrap()
}

fn request(fields: &str) -> String {
    format!("R01{:32}{fields}", "Zoé")
}

/// What it says, and the limits of its search, which finds `mv`.
fn hear(follower: &mut Follower, line: &str, mv: &str) -> (String, Option<Limits>) {
    let (said, request) = match follower.receive(line) {
        Response::Silence => return (String::new(), None),
        Response::Say(text) => return (text, None),
        Response::SayAndQuit(text) => return (text + " quit", None),
        Response::Think(request) => (String::new(), request),
        Response::SayAndThink(text, request) => (text + "\n", request),
        other => panic!("{other:?}"),
    };
    let found = Analysis { lines: vec![Line::estimated(vec![mv.into()], 0.5)], depth: 1, nodes: 1 };
    follower.follow_up(&found, Duration::from_secs(2));
    (said + &follower.answer(Ok(found)), Some(request.limits))
}

#[test]
fn messages_have_their_fixed_widths() {
    let board = format!("Z{}Ww{}", "e".repeat(24), "z".repeat(20) + "eeeZ");
    let name = format!("{:32}", concat!("Folkplay ", env!("CARGO_PKG_VERSION")));
    let requests = [format!("R01{name}Z005075A"), format!("R01{name}W010000B{board}")];
    assert_eq!(requests.each_ref().map(String::len), [43, 94]);
    for text in ["M0002322800", "M000128190123", "E21", "B012Z", "K2", "Chello", &requests[0]] {
        assert_eq!(Message::read(text).unwrap().to_string(), text);
    }
    for text in ["", "M00023228", "M000128190223", "E4", "R01", "é", "B01é", &request("X001001A")]
    {
        assert!(Message::read(text).is_err(), "{text}");
    }
}

#[test]
fn a_follower_plays_takes_back_and_ends() {
    let mut it = Follower::new(&spec(), Limits::default()).unwrap();
    let (said, limits) = hear(&mut it, &request("W0.5010A"), "32-28");
    assert!(said.starts_with("AFolkplay") && said.ends_with(" 0\nM0002322800"), "{said}");
    assert_eq!(limits.unwrap().time, Some(Duration::from_millis(2950)));
    assert_eq!(hear(&mut it, "M0000192300", "28x19").0, "M000228190123");
    assert_eq!(hear(&mut it, "B009W", "").0, "K2");
    assert_eq!(hear(&mut it, "B001Z", "").0, "K0");
    assert_eq!(hear(&mut it, "B001W", "31-27").0, "K0\nM0002312700");
    assert_eq!(hear(&mut it, "E10", "").0, "E00");

    assert!(hear(&mut it, &request("Z005000A"), "").0.ends_with(" 0"));
    let (said, _) = hear(&mut it, "M0000322200", "");
    assert!(said.starts_with("C'32-22' is not one of the legal moves") && said.ends_with("\nE00"));
    assert_eq!(hear(&mut it, "E00", "").0, "");

    assert!(hear(&mut it, &request("Z005000A").replace("R01", "R02"), "").0.ends_with(" 1"));
    assert!(hear(&mut it, &request("Z005000Bnonsense"), "").0.ends_with(" 2"));
    let last_man = format!("Z005000BW{}z{}w{}", "e".repeat(22), "e".repeat(4), "e".repeat(22));
    hear(&mut it, &request(&last_man), "");
    assert_eq!(hear(&mut it, "M000028190123", "").0, "E10");
    hear(&mut it, &request("Z005000A"), "");
    assert_eq!(hear(&mut it, "E01", "").0, "E01 quit");
    assert!(
        Follower::new(&"draughts:variant=english".parse().unwrap(), Limits::default()).is_err()
    );
}

fn with_moves<T>(moves: &str, call: impl FnOnce(&MoveRequest<'_>) -> T) -> T {
    call(&MoveRequest {
        game: &spec(),
        position: None,
        seat: Seat::from_index(1),
        moves: moves.split(' ').map(String::from).collect(),
        legal: &Vec::new,
        view: &Default::default,
        limits: Limits::time(Duration::from_millis(100)),
        seed: None,
    })
}

#[test]
fn an_initiator_plays_on_past_a_claim_and_answers_every_end() {
    let mut it = Initiator::default();
    let ask = |it: &mut Initiator, moves| with_moves(moves, |ask| it.ask(ask)).unwrap();
    let won = GameResult { result: 1.0, winner: None, reason: None };
    assert!(ask(&mut it, "32-28").contains("Z001600BZzzzzzzzzzzzzzzzzzzzzeeeeeeeweewe"));
    assert_eq!(it.read_reply("M0000192300"), EngineReply::Move { mv: "19-23".into(), nodes: None });
    assert_eq!(ask(&mut it, "32-28 19-23 28x19"), "M000028190123\n");
    assert!(
        matches!(it.read_reply("E20"), EngineReply::Question(it) if it.starts_with("E00\nR01"))
    );
    assert!(matches!(it.read_reply("E20"), EngineReply::Refusal(_)));
    assert_eq!(with_moves("32-28", |end| it.tell_result(end, won)).unwrap(), "E10\n");
    assert_eq!(it.read_reply("E00"), EngineReply::Ready);

    assert!(ask(&mut it, "31-27").starts_with("R01"));
    assert_eq!(it.read_reply("E10"), EngineReply::Resignation);
    assert_eq!(with_moves("31-27", |end| it.tell_result(end, won)), None);
    assert!(ask(&mut it, "31-27").starts_with("E00\nR01"));
    it.begin(&spec());
    assert!(ask(&mut it, "31-27 19-23 27-22").starts_with("E00\nR01"));
    assert_eq!(it.read_reply("E00"), EngineReply::Ignored);
    assert!(matches!(it.read_reply("M0000010200"), EngineReply::Refusal(_)));
}

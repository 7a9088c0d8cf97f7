//! The `json` protocol, for every game: one request a line, each standing alone.

use std::time::Duration;

use folkplay_core::{
    Analysis, Ending, EngineReply, Error, GameResult, Limits, Manager, MoveRequest, Protocol,
    ProtocolKind, Reason, Record, Response, Result, Rng, SearchRequest, Seat, Side, Spec,
};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Bot, Chances, Game, Request};

/// The protocol that every game has.
pub const KIND: ProtocolKind = ProtocolKind {
    name: "json",
    port: None,
    program_prefix: None,
    open: |game, limits| Ok(Box::new(Defaults { game: Some(game.clone()), limits })),
    signal: |_| None,
    quits_with_input: false,
    manage: || Box::new(JsonManager::default()),
};

/// In a reply, it asks to be told how games end. A bot that knows nothing of that is never told.
const WANTS_RESULT: &str = "wants_result";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
struct JsonRequest<Ms> {
    game: Option<Spec>,
    position: Option<String>,
    seat: Option<Seat>,
    moves: Vec<String>,
    #[serde(skip_deserializing)]
    legal: Vec<String>,
    #[serde(skip_deserializing)]
    view: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_ms: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment_ms: Option<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    threads: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    policy: bool,
    /// These three are a [`GameResult`].
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
}

/// What a line is for.
enum Purpose {
    Move,
    Policy,
    Result(GameResult),
}

/// The engine's end: what holds for a request that leaves it out.
#[derive(Default)]
struct Defaults {
    game: Option<Spec>,
    limits: Limits,
}

impl Defaults {
    fn query(&self, line: &str) -> Result<(SearchRequest, Purpose)> {
        let refuse = |why: String| {
            let example = r#"{"game":"caro","moves":["7,7"],"time_ms":100}"#;
            Error::syntax(format!("not a request ({why}); send one such as {example}"))
        };
        let request: JsonRequest<f64> =
            serde_json::from_str(line).map_err(|error| refuse(error.to_string()))?;
        let game = request.game.or_else(|| self.game.clone());
        let game = game.ok_or_else(|| refuse("it names no game".into()))?;
        let time =
            |ms: f64| Duration::try_from_secs_f64(ms.max(0.0) / 1e3).unwrap_or(Duration::MAX);
        let threads = request.threads.unwrap_or(self.limits.threads);
        let (winner, reason) = (request.winner, request.reason);
        let purpose = match request.result {
            Some(result) => Purpose::Result(GameResult { result, winner, reason }),
            None if request.policy => Purpose::Policy,
            None => Purpose::Move,
        };
        let request = SearchRequest {
            record: Record::new(game, request.position, request.moves),
            seat: request.seat,
            limits: Limits {
                time: request.time_ms.map(time).or(self.limits.time),
                clock: request.clock_ms.map(time),
                increment: request.increment_ms.map_or(Duration::ZERO, time),
                nodes: request.nodes.or(self.limits.nodes),
                depth: request.depth.or(self.limits.depth),
                threads: threads.clamp(1, Limits::MAX_THREADS),
                ..self.limits
            },
            seed: request.seed,
            forget: request.seed.is_some(),
        };
        Ok((request, purpose))
    }
}

/// The reply to one line, for a bot that needs nothing of the protocol but its requests.
pub fn answer_json(line: &str, rng: &mut Rng, bot: &mut dyn Bot) -> String {
    reply(Defaults::default().query(line).and_then(|(request, purpose)| match purpose {
        Purpose::Move => {
            let request = Request::new(&request, rng)?;
            let mut rng = request.rng.clone().fork();
            let mut answer = json!({ "move": bot.choose(request)?.sample(&mut rng)? });
            if bot.wants_results() {
                answer[WANTS_RESULT] = true.into();
            }
            Ok(answer)
        }
        Purpose::Policy => bot.choose(Request::new(&request, rng)?)?.chances().map(with_policy),
        Purpose::Result(result @ GameResult { winner, reason, .. }) => {
            let mut game = Game::replay(&request.record)?;
            reason.into_iter().for_each(|reason| game.end(Ending { winner, reason }));
            let seat = request.seat.filter(|seat| seat.index() < game.seats());
            let seat = seat.ok_or_else(|| Error::syntax("a result must name one of the seats"))?;
            bot.game_over(game, seat, result).map(|()| json!({}))
        }
    }))
}

pub fn policy_reply(chances: Result<Chances>) -> String {
    reply(chances.map(with_policy))
}

fn with_policy(chances: Chances) -> Value {
    json!({ "policy": chances.into_iter().collect::<Value>() })
}

fn reply(answer: Result<Value>) -> String {
    answer.unwrap_or_else(|error| json!({ "error": error.to_string() })).to_string()
}

impl Protocol for Defaults {
    fn receive(&mut self, line: &str) -> Response {
        match self.query(line) {
            Ok((request, Purpose::Move)) => request.into(),
            Ok((request, Purpose::Policy)) => Response::Policy(Box::new(request)),
            Ok((_, Purpose::Result(_))) => Response::Say("{}".into()),
            Err(error) => Response::Say(reply(Err(error))),
        }
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        reply(found.map(|found| {
            let (mv, value) = (found.best_move(), found.best().value);
            json!({ "move": mv, "value": value, "depth": found.depth, "nodes": found.nodes })
        }))
    }
}

/// The manager's end.
#[derive(Default)]
struct JsonManager {
    wants_result: bool,
    /// That of the last line sent.
    purpose: Option<Purpose>,
}

impl JsonManager {
    fn line(&mut self, ask: &MoveRequest<'_>, purpose: Purpose) -> String {
        let (limits, ms) = (ask.limits, |time: Duration| time.as_millis() as u64);
        let result = if let Purpose::Result(result) = purpose { Some(result) } else { None };
        let request = JsonRequest {
            game: Some(ask.game.clone()),
            position: ask.position.map(String::from),
            seat: Some(ask.seat),
            moves: ask.moves.clone(),
            legal: (ask.legal)(),
            view: (ask.view)(),
            time_ms: limits.move_time().map(ms),
            clock_ms: limits.clock.map(ms),
            increment_ms: limits.clock.map(|_| ms(limits.increment)),
            nodes: limits.nodes,
            depth: limits.depth,
            threads: Some(limits.threads).filter(|&threads| threads > 1),
            seed: ask.seed,
            policy: matches!(purpose, Purpose::Policy),
            result: result.map(|it| it.result),
            winner: result.and_then(|it| it.winner),
            reason: result.and_then(|it| it.reason),
        };
        self.purpose = Some(purpose);
        serde_json::to_string(&request).expect("its keys are strings") + "\n"
    }
}

impl Manager for JsonManager {
    fn begin(&mut self, _: &Spec) -> Option<String> {
        None
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        Ok(self.line(ask, Purpose::Move))
    }

    fn ask_policy(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        Ok(self.line(ask, Purpose::Policy))
    }

    fn tell_result(&mut self, end: &MoveRequest<'_>, result: GameResult) -> Option<String> {
        self.wants_result.then(|| self.line(end, Purpose::Result(result)))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let reply: Value = serde_json::from_str(line).unwrap_or_default();
        self.wants_result |= reply[WANTS_RESULT] == true;
        let (found, wanted) = match self.purpose {
            Some(Purpose::Result(_)) => return EngineReply::Ready,
            Some(Purpose::Policy) => {
                let chance = |(mv, it): (&String, &Value)| Some((mv.clone(), it.as_f64()?));
                let chances =
                    reply["policy"].as_object().and_then(|it| it.iter().map(chance).collect());
                (chances.map(EngineReply::Policy), r#"{"policy":{"MOVE":CHANCE}}"#)
            }
            _ => {
                let nodes = reply["nodes"].as_u64();
                let mv =
                    reply["move"].as_str().map(|mv| EngineReply::Move { mv: mv.into(), nodes });
                (mv, r#"{"move":"..."}"#)
            }
        };
        found.unwrap_or_else(|| {
            EngineReply::Refusal(match reply["error"].as_str() {
                Some(error) => format!("it answered with the error {}", quote(error)),
                None => format!(
                    "it printed {} instead of {wanted}; print anything else to standard error",
                    quote(line)
                ),
            })
        })
    }

    fn quit_command(&self) -> &'static str {
        ""
    }
}

//! The `json` protocol, for every game: one request a line, each standing alone.

use std::time::Duration;

use folkplay_core::{
    Analysis, EngineReply, Error, Limits, Manager, MoveRequest, Protocol, ProtocolKind, Record,
    Response, Result, Rng, SearchRequest, Seat, Spec,
};
use folkplay_text::quote;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const KIND: ProtocolKind = ProtocolKind {
    name: "json",
    program_prefix: None,
    open: |game, limits| Ok(Box::new(Defaults { game: Some(game.clone()), limits })),
    signal: |_| None,
    quits_with_input: false,
    manage: || Box::new(JsonManager),
};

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
}

/// The engine's end: what holds for a request that leaves it out.
#[derive(Default)]
struct Defaults {
    game: Option<Spec>,
    limits: Limits,
}

impl Defaults {
    fn query(&self, line: &str) -> Result<SearchRequest> {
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
        Ok(SearchRequest {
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
        })
    }
}

/// The reply to one line, for a bot that needs nothing of the protocol but its requests.
pub fn answer_json(
    line: &str,
    rng: &mut Rng,
    choose: impl FnOnce(crate::Request) -> String,
) -> String {
    let request = Defaults::default().query(line).and_then(|it| crate::Request::new(&it, rng));
    reply(request.map(|request| json!({ "move": choose(request) })))
}

fn reply(answer: Result<Value>) -> String {
    answer.unwrap_or_else(|error| json!({ "error": error.to_string() })).to_string()
}

impl Protocol for Defaults {
    fn receive(&mut self, line: &str) -> Response {
        self.query(line).map_or_else(|error| Response::Say(reply(Err(error))), Response::from)
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        reply(found.map(|found| {
            let (mv, value) = (found.best_move(), found.best().value);
            json!({ "move": mv, "value": value, "depth": found.depth, "nodes": found.nodes })
        }))
    }
}

/// The manager's end.
struct JsonManager;

impl Manager for JsonManager {
    fn begin(&mut self, _: &Spec) -> Option<String> {
        None
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let (limits, ms) = (ask.limits, |time: Duration| time.as_millis() as u64);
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
        };
        Ok(serde_json::to_string(&request).map_err(|error| Error::syntax(error.to_string()))?
            + "\n")
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let reply: Value = serde_json::from_str(line).unwrap_or_default();
        match (reply["move"].as_str(), reply["error"].as_str()) {
            (Some(mv), _) => EngineReply::Move { mv: mv.into(), nodes: reply["nodes"].as_u64() },
            (_, Some(error)) => {
                EngineReply::Refusal(format!("it answered with the error {}", quote(error)))
            }
            _ => EngineReply::Refusal(format!(
                r#"it printed {} instead of {{"move":"..."}}; print anything else to standard error"#,
                quote(line)
            )),
        }
    }

    fn quit_command(&self) -> &'static str {
        ""
    }
}

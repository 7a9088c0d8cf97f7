//! The `json` engine protocol, for every game: one request a line, each standing alone.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Limits, Protocol, ProtocolKind, Query, Record, Response, Result, Seat, Spec,
};
use serde::Deserialize;
use serde_json::json;

pub const KIND: ProtocolKind = ProtocolKind {
    name: "json",
    program_prefix: None,
    open: |game, limits| Ok(Box::new(Json { game: game.clone(), limits })),
    interrupts: |_| false,
};

/// What holds for a request that leaves it out.
struct Json {
    game: Spec,
    limits: Limits,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Request {
    game: Option<Spec>,
    position: Option<String>,
    seat: Option<Seat>,
    moves: Vec<String>,
    time_ms: Option<f64>,
    nodes: Option<u64>,
    depth: Option<u32>,
    seed: Option<u64>,
}

impl Json {
    fn query(&self, line: &str) -> Result<Query> {
        let request: Request = serde_json::from_str(line).map_err(|error| {
            let example = r#"{"game":"caro","moves":["7,7"],"time_ms":100}"#;
            Error::syntax(format!("not a request ({error}); send one such as {example}"))
        })?;
        let time =
            |ms: f64| Duration::try_from_secs_f64(ms.max(0.0) / 1e3).unwrap_or(Duration::MAX);
        let game = request.game.unwrap_or_else(|| self.game.clone());
        Ok(Query {
            record: Record::new(game, request.position, request.moves),
            seat: request.seat,
            limits: Limits {
                time: request.time_ms.map(time).or(self.limits.time),
                nodes: request.nodes.or(self.limits.nodes),
                depth: request.depth.or(self.limits.depth),
                ..self.limits
            },
            seed: request.seed,
            forget: request.seed.is_some(),
        })
    }
}

impl Protocol for Json {
    fn receive(&mut self, line: &str) -> Response {
        self.query(line).map_or_else(|error| Response::Say(self.answer(Err(error))), Response::from)
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        match found {
            Ok(found) => json!({
                "move": found.best_move(),
                "value": found.best().value,
                "depth": found.depth,
                "nodes": found.nodes,
            }),
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    }
}

//! The client's end: asking another program for moves.

use folkplay_core::{EngineReply, Manager, MoveRequest, Result, Spec};
use serde_json::{Value, json};

use super::query::Query;
use crate::protocol::limits::parameters;
use crate::protocol::notation::{Vertex, write_colour};
use crate::protocol::state::transcribe;
use crate::rules::{Rules, Size};

#[derive(Default)]
pub struct AnalysisManager {
    /// The id and the board of the query that is still to be answered.
    awaited: Option<(String, Size)>,
}

impl Manager for AnalysisManager {
    fn begin(&mut self, _: &Spec) -> Option<String> {
        self.awaited = None;
        Some(format!("{}\n", json!({ "id": "ready", "action": "query_version" })))
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let (options, setup, plays) = transcribe(ask)?;
        let write = |(seat, vertex): (_, Vertex)| [write_colour(seat), vertex.write(options.size)];
        let mut rules = json!({ "dots": true, "suicide": true, "dotsCaptureEmptyBase": false });
        // KataGoDots refuses a rule that it does not know, and always has grounding.
        if options.rules == Rules::Classic {
            rules["grounding"] = false.into();
        }
        let query = Query {
            id: ask.moves.len().to_string(),
            board_x_size: options.size.width(),
            board_y_size: options.size.height(),
            rules,
            komi: Some(options.komi.points()),
            initial_stones: setup
                .dots
                .iter()
                .map(|&(it, seat)| write((seat, Vertex::Dot(it))))
                .collect(),
            moves: plays.into_iter().map(write).collect(),
            player_to_move: Some(write_colour(ask.seat)),
            override_settings: parameters(&ask.limits)
                .map(|(name, it)| (name.into(), it))
                .collect(),
            ..Query::default()
        };
        self.awaited = Some((query.id.clone(), options.size));
        Ok(format!("{}\n", json!(query)))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let reply: Value = serde_json::from_str(line).unwrap_or_default();
        let best = reply["chosenMove"].as_str().or(reply["moveInfos"][0]["move"].as_str());
        let size = self.awaited.as_ref().filter(|(id, _)| reply["id"] == *id).map(|it| it.1);
        match (reply["error"].as_str(), best.zip(size)) {
            (Some(error), _) => EngineReply::Refusal(error.into()),
            _ if reply["action"] == "query_version" => EngineReply::Ready,
            (_, Some((vertex, size))) if reply["isDuringSearch"] != true => {
                let nodes = reply["rootInfo"]["visits"].as_u64();
                match Vertex::read(vertex, size).map(Vertex::to_move) {
                    Ok(Some(mv)) => EngineReply::Move { mv: mv.to_string(), nodes },
                    Ok(None) => EngineReply::Resignation,
                    Err(error) => EngineReply::Refusal(error.to_string()),
                }
            }
            _ => EngineReply::Ignored,
        }
    }

    /// The protocol has no such command, so the engine exits when its input ends.
    fn quit_command(&self) -> &'static str {
        "{\"id\":\"quit\",\"action\":\"terminate_all\"}\n"
    }
}

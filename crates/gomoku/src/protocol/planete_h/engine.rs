//! The engine's end: requests in, moves out.

use std::time::Duration;

use folkplay_core::{Analysis, Error, Limits, Protocol, Response, Result, SearchRequest, Spec};
use folkplay_text::quote;

use crate::formats::grid;
use crate::rules::Size;
use crate::rules::position_text::read_rows;

/// The course allows one thread and this much memory, and nothing may be remembered.
const MEMORY: u64 = 1_000_000_000;

pub struct PlaneteH {
    game: Spec,
    limits: Limits,
    /// The header of the request being read, and its rows so far.
    request: Option<((usize, usize), Vec<String>)>,
}

impl PlaneteH {
    pub fn new(game: &Spec, limits: Limits) -> Self {
        let limits = Limits { threads: 1, memory: Some(MEMORY), ..limits };
        Self { game: game.clone(), limits, request: None }
    }

    fn read(&mut self, line: &str) -> Result<Response> {
        let header = grid::header(line);
        let is_last = matches!(header, Some((0, _))) || (line == "0" && self.request.is_none());
        if is_last || line.eq_ignore_ascii_case("shutdown") {
            return Ok(Response::Quit);
        }
        if let Some(header) = header {
            return match self.request.replace((header, Vec::new())) {
                Some(_) => Err(Error::syntax("the request before this one ended without its time")),
                None => Ok(Response::Silence),
            };
        }
        let Some((header, mut rows)) = self.request.take() else {
            return Err(Error::syntax(format!("{} is not a header; write ROWS COLS", quote(line))));
        };
        // A faulty grid is read to its end, so that each request gets exactly one reply.
        let Some(ms) = grid::milliseconds(line, header.1) else {
            if rows.len() <= Size::LONGEST {
                rows.push(line.into());
            }
            self.request = Some((header, rows));
            return Ok(Response::Silence);
        };
        let board = read_rows(&rows, header)?;
        Ok(Response::from(SearchRequest {
            record: grid::record(&self.game, &board, board.due_by_count()),
            seat: None,
            limits: Limits { time: Some(Duration::from_millis(ms)), ..self.limits },
            seed: None,
            forget: true,
        }))
    }
}

impl Protocol for PlaneteH {
    fn greeting(&self) -> Option<String> {
        Some("READY".into())
    }

    fn receive(&mut self, line: &str) -> Response {
        self.read(line).unwrap_or_else(|error| Response::Say(self.answer(Err(error))))
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        match found {
            Ok(analysis) => analysis.best_move().rsplit(',').collect::<Vec<_>>().join(" "),
            Err(error) => format!("ERROR {error}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use folkplay_core::Line;

    use super::*;

    const GRID: &str = "5 6;000000;0N0000;000000;000000;000000";

    fn engine() -> PlaneteH {
        PlaneteH::new(&Spec::new("gomoku"), Limits { threads: 8, ..Limits::default() })
    }

    fn talk(lines: &str) -> Vec<Response> {
        let mut engine = engine();
        let responses = lines.split(';').map(|line| engine.receive(line));
        responses.filter(|response| *response != Response::Silence).collect()
    }

    #[test]
    fn a_request_keeps_the_limits_of_the_course() {
        let responses = talk(&format!("{GRID};250;0"));
        let [Response::Think(query), Response::Quit] = &responses[..] else {
            panic!("{responses:?}")
        };
        let limits = Limits { memory: Some(MEMORY), ..Limits::time(Duration::from_millis(250)) };
        assert_eq!((query.limits, query.forget), (limits, true));
    }

    #[test]
    fn the_reply_has_the_row_first() {
        let lines = vec![Line::estimated(vec!["5,2".into()], 0.5)];
        assert_eq!(engine().answer(Ok(Analysis { lines, depth: 1, nodes: 1 })), "2 5");
    }

    #[test]
    fn a_bad_request_gets_one_reply() {
        for bad in ["hello", "5 5;00000;100", "2 2;00;0N;100", "5 5;0000X;0", GRID] {
            let responses = talk(&format!("{bad};{GRID};100"));
            let [Response::Say(error), Response::Think(_)] = &responses[..] else {
                panic!("{bad}: {responses:?}")
            };
            assert!(error.starts_with("ERROR "));
        }
    }
}

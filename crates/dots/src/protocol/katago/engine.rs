//! The engine's end: answering queries, one after another.

use folkplay_core::{
    Analysis, Error, Limits, Line, Protocol, Response, Result, SearchRequest, Seat, Spec,
};
use serde_json::{Value, json};

use super::query::{Envelope, Query, read_plays};
use crate::protocol::notation::{Vertex, check_name, check_supported, read_colour, write_colour};
use crate::protocol::state::GameState;
use crate::rules::{FIRST, Options};

/// The moves that a response lists, at most.
const LINES: usize = 24;

pub struct AnalysisEngine {
    name: String,
    options: Options,
    limits: Limits,
    job: Option<Job>,
}

/// The query that is being answered.
struct Job {
    id: String,
    /// At the turn that is being searched.
    state: GameState,
    plays: Vec<(Seat, Vertex)>,
    /// Who moves after all of those, if the query says.
    last_mover: Option<Seat>,
    /// Those that are left, the latest first.
    turns: Vec<usize>,
    limits: Limits,
    wants_ownership: bool,
    ownership: Option<Vec<f32>>,
}

impl AnalysisEngine {
    pub fn new(spec: &Spec, limits: Limits) -> Result<Self> {
        let options = Options::read(spec)?;
        check_supported(&options)?;
        Ok(Self { name: "Folkplay".into(), options, limits, job: None })
    }

    fn serve(&mut self, mut line: Value) -> Result<Response> {
        let unreadable = |error: serde_json::Error| Error::syntax(error.to_string());
        let Envelope { action, .. } = serde_json::from_value(line.clone()).map_err(unreadable)?;
        match action.as_deref() {
            // A search has heard these already.
            Some("terminate" | "terminate_all" | "clear_cache") => {}
            Some("query_version") => line["version"] = env!("CARGO_PKG_VERSION").into(),
            Some(other) => {
                let known = ["terminate", "terminate_all", "clear_cache", "query_version"];
                return Err(Error::unknown("action", other, known));
            }
            None => {
                self.job = Some(self.job(serde_json::from_value(line).map_err(unreadable)?)?);
                return Ok(Response::Silence);
            }
        }
        Ok(Response::Say(line.to_string()))
    }

    fn job(&self, query: Query) -> Result<Job> {
        let (state, limits) = (query.start(self.options)?, query.limits(self.limits)?);
        let plays = read_plays(&query.moves, state.options.size)?;
        state.after(&plays)?;
        let mut turns = query.analyze_turns.unwrap_or(vec![plays.len()]);
        turns.sort_unstable_by(|a, b| b.cmp(a));
        if turns.first().is_none_or(|&last| last > plays.len()) {
            return Err(Error::usage(format!(
                "give analyzeTurns some turns from 0 to {}",
                plays.len()
            )));
        }
        let first_mover = query.initial_player.filter(|_| plays.is_empty());
        Ok(Job {
            id: query.id,
            state,
            plays,
            last_mover: query
                .player_to_move
                .or(first_mover)
                .as_deref()
                .map(read_colour)
                .transpose()?,
            turns,
            limits: Limits { lines: LINES, ..limits },
            wants_ownership: query.include_ownership,
            ownership: None,
        })
    }
}

impl Job {
    fn mover(&self) -> Seat {
        let next = self.plays.get(self.state.plays.len()).map(|&(seat, _)| seat);
        next.or(self.last_mover).unwrap_or(self.state.game.mover)
    }

    /// The response for this turn, with these fields.
    fn response(&self, mut fields: Value) -> String {
        fields["id"] = self.id.as_str().into();
        fields["isDuringSearch"] = false.into();
        fields["turnNumber"] = self.state.plays.len().into();
        fields.to_string()
    }

    fn root_info(&self, value: f64, margin: Option<f64>, visits: u64) -> Value {
        let player = write_colour(self.mover());
        json!({ "currentPlayer": player, "winrate": value, "scoreLead": margin.unwrap_or(0.0), "visits": visits })
    }

    fn report(&mut self, found: &Analysis<String>) -> String {
        let (size, mover) = (self.state.options.size, self.mover());
        let info = |(order, line): (usize, &Line<String>)| {
            let pv = Vertex::write_line(&line.pv, size);
            let (visits, lead) = (line.visits.unwrap_or(1), line.margin.unwrap_or(0.0));
            Some(json!({
                "move": pv.first()?, "order": order, "visits": visits, "edgeVisits": visits,
                "winrate": line.value, "scoreLead": lead, "scoreMean": lead, "pv": pv,
            }))
        };
        let is_allowed = |mv: &str| {
            Vertex::of_text(mv, size).is_some_and(|it| self.state.after(&[(mover, it)]).is_ok())
        };
        let searched =
            found.lines.iter().filter(|it| it.visits != Some(0) && is_allowed(&it.pv[0]));
        let mut fields = json!({
            "moveInfos": searched.enumerate().filter_map(info).collect::<Value>(),
            "rootInfo": self.root_info(found.best().value, found.best().margin, found.nodes),
            "chosenMove": self.state.allowed_choice(mover, found).write(size),
        });
        if let Some(owners) = self.ownership.take() {
            let unit = if mover == FIRST { 1e3 } else { -1e3 };
            fields["ownership"] =
                owners.iter().map(|&it| (f64::from(it) * unit).round() / 1e3).collect();
        }
        self.response(fields)
    }
}

impl Protocol for AnalysisEngine {
    fn rename(&mut self, name: &str) -> Result<()> {
        check_name(name).map(|()| self.name = name.into())
    }

    fn startup_log(&self) -> Option<String> {
        let (name, version) = (&self.name, env!("CARGO_PKG_VERSION"));
        Some(format!("{name} {version}\nStarted, ready to begin handling requests"))
    }

    fn receive(&mut self, line: &str) -> Response {
        let object = serde_json::from_str(line).map(Value::Object);
        let line = object.map_err(|it| Error::syntax(it.to_string()));
        let id = line.as_ref().ok().and_then(|it| it.get("id")).cloned();
        line.and_then(|line| self.serve(line)).unwrap_or_else(|error| {
            Response::Say(json!({ "id": id, "error": error.to_string() }).to_string())
        })
    }

    fn resume(&mut self, is_stopped: &dyn Fn() -> bool) -> Option<Response> {
        let job = self.job.as_mut()?;
        let turn = job.turns.pop()?;
        job.state = job.state.after(&job.plays[job.state.plays.len()..turn]).ok()?;
        let fields = match job.state.result(job.mover()) {
            _ if is_stopped() => json!({ "noResults": true }),
            Some((value, margin)) => {
                json!({ "moveInfos": [], "rootInfo": job.root_info(value, Some(margin), 0) })
            }
            None => {
                let (record, limits) = (job.state.record_for(job.mover()), job.limits);
                return Some(
                    SearchRequest { record, seat: None, limits, seed: None, forget: false }.into(),
                );
            }
        };
        Some(Response::Say(job.response(fields)))
    }

    fn note_ownership(&mut self, ownership: &dyn Fn() -> Option<Vec<f32>>) {
        if let Some(job) = self.job.as_mut().filter(|job| job.wants_ownership) {
            job.ownership = ownership();
        }
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        let job = self.job.as_mut().expect("only a query starts a search");
        match found {
            Ok(found) => job.report(&found),
            Err(error) => json!({ "id": job.id, "error": error.to_string() }).to_string(),
        }
    }
}

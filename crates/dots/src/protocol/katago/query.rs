//! A query, as it is read and as it is sent.

use folkplay_core::{Error, Limits, Result, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::protocol::limits::SearchLimits;
use crate::protocol::notation::{Vertex, read_colour};
use crate::protocol::state::GameState;
use crate::rules::{FIRST, KOMI, Options, SIZE, START, Size, Start};

/// What every line has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Envelope {
    pub id: String,
    pub action: Option<String>,
    pub terminate_id: Option<String>,
}

/// A colour and a vertex.
pub type Play = [String; 2];

/// Any other field asks for more than a client must be ready to go without.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    pub id: String,
    pub board_x_size: usize,
    pub board_y_size: usize,
    /// An object of rules, or the name of a set.
    #[serde(default)]
    pub rules: Value,
    pub komi: Option<f64>,
    #[serde(default)]
    pub initial_stones: Vec<Play>,
    pub moves: Vec<Play>,
    pub player_to_move: Option<String>,
    #[serde(default, skip_serializing)]
    pub initial_player: Option<String>,
    #[serde(default, skip_serializing)]
    pub analyze_turns: Option<Vec<usize>>,
    #[serde(default)]
    pub include_ownership: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_visits: Option<u64>,
    #[serde(default)]
    pub override_settings: Map<String, Value>,
    #[serde(default, skip_serializing)]
    pub time_control: Option<TimeControl>,
    #[serde(default, skip_serializing)]
    pub avoid_moves: Vec<Value>,
    #[serde(default, skip_serializing)]
    pub allow_moves: Vec<Value>,
}

/// In seconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TimeControl {
    main_time_left: f64,
    per_move_time_left: f64,
}

pub fn read_plays(plays: &[Play], size: Size) -> Result<Vec<(Seat, Vertex)>> {
    plays.iter().map(|[colour, it]| Ok((read_colour(colour)?, Vertex::read(it, size)?))).collect()
}

impl Query {
    /// The game before its moves. What the query does not state is as in `usual`.
    pub fn start(&self, usual: Options) -> Result<GameState> {
        if !(self.avoid_moves.is_empty() && self.allow_moves.is_empty()) {
            return Err(Error::usage("avoidMoves and allowMoves are not supported"));
        }
        let viewpoint = self.override_settings.get("reportAnalysisWinratesAs");
        if viewpoint.is_some_and(|it| it != "SIDETOMOVE") {
            return Err(Error::usage("reportAnalysisWinratesAs can only be SIDETOMOVE"));
        }
        let size = format!("{}x{}", self.board_x_size, self.board_y_size);
        let spec = usual.spec().with(SIZE.name, size).with(START.name, Start::Empty);
        let spec = self.komi.into_iter().fold(spec, |spec, komi| spec.with(KOMI.name, komi));
        let mut state = GameState::new(Options::read(&spec)?, true)?;
        for (name, value) in self.rules.as_object().into_iter().flatten() {
            // The starting dots are among the initial stones, however they were chosen.
            if !["dots", "startPos", "startPosIsRandom"].contains(&name.as_str()) {
                state = state.with_rule(name, &value.to_string())?;
            }
        }
        state.set_up(&read_plays(&self.initial_stones, state.options.size)?)
    }

    /// Those of each search. A query with no clock is analysis, and no move of a game.
    pub fn limits(&self, usual: Limits) -> Result<Limits> {
        let mut limits = SearchLimits::new(usual);
        let visits = self.max_visits.map(|it| ("maxVisits", Value::from(it)));
        let settings = self.override_settings.iter().map(|(name, it)| (name.as_str(), it.clone()));
        for (name, value) in visits.into_iter().chain(settings).filter(|it| SearchLimits::has(it.0))
        {
            limits.set(name, &value.to_string())?;
        }
        if let Some(TimeControl { main_time_left, per_move_time_left }) = self.time_control {
            // A clock of no time at all would be taken for none.
            let main = main_time_left.max(0.001);
            limits.set_clocks(&main.to_string(), &per_move_time_left.to_string(), None)?;
        }
        Ok(Limits { is_analysis: self.time_control.is_none(), ..limits.for_seat(FIRST) })
    }
}

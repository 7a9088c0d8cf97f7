//! The engine's end: answering a GUI.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Game, Limits, Protocol, Response, Result, SearchRequest, Seat, Spec,
};

use super::analysis::Reporter;
use super::command::{Command, reply};
use crate::formats::sgf;
use crate::protocol::limits::SearchLimits;
use crate::protocol::notation::{
    self, argument, check_name, check_supported, read_colour, read_plays,
};
use crate::protocol::state::GameState;
use crate::rules::{KOMI, Options};

/// Each command, with the arguments that it takes.
const COMMANDS: [(&str, &str); 28] = [
    ("protocol_version", ""),
    ("name", ""),
    ("version", ""),
    ("known_command", "COMMAND"),
    ("list_commands", ""),
    ("quit", ""),
    ("boardsize", "WIDTH:HEIGHT"),
    ("get_boardsize", ""),
    ("clear_board", ""),
    ("kata-set-rule", "KEY VALUE"),
    ("kata-get-rules", ""),
    ("komi", "POINTS"),
    ("get_komi", ""),
    ("set_position", "[COLOUR VERTEX]..."),
    ("get_position", ""),
    ("play", "COLOUR VERTEX..."),
    ("get_moves", ""),
    ("undo", "[MOVES]"),
    ("genmove", "COLOUR"),
    ("kata-analyze", "[COLOUR] [CENTISECONDS]"),
    ("kata-set-param", "KEY VALUE"),
    ("kata-get-param", "KEY"),
    ("time_settings", "SECONDS OVERTIME [MOVES]"),
    ("kata-time_settings", "none|default"),
    ("time_left", "COLOUR SECONDS OVERTIME"),
    ("final_score", ""),
    ("showboard", ""),
    ("printsgf", ""),
];

pub struct Gtp {
    name: String,
    state: GameState,
    limits: SearchLimits,
    /// Of the last command.
    id: String,
    /// Whom the last search was for.
    seat: Seat,
    /// Set if that search is analysis, which plays nothing.
    report: Option<Reporter>,
}

impl Gtp {
    pub fn new(spec: &Spec, limits: Limits) -> Result<Self> {
        let options = Options::read(spec)?;
        check_supported(&options)?;
        let (state, limits) = (GameState::new(options, true)?, SearchLimits::new(limits));
        let (name, seat) = ("Folkplay".into(), state.game.mover);
        Ok(Self { name, state, limits, id: String::new(), seat, report: None })
    }

    fn serve(&mut self, command: &str, arguments: &[&str]) -> Result<Response> {
        let text = match (command, arguments) {
            ("quit", []) => return Ok(Response::SayAndQuit(reply(&self.id, Ok(String::new())))),
            ("genmove", [colour]) => return self.search(read_colour(colour)?, None),
            ("kata-analyze", _) => {
                let report = Reporter::read(arguments)?;
                return self.search(report.seat.unwrap_or(self.state.game.mover), Some(report));
            }
            _ => match self.read_only(command, arguments)? {
                Some(text) => text,
                None => self.execute(command, arguments).map(|()| String::new())?,
            },
        };
        Ok(Response::Say(reply(&self.id, Ok(text))))
    }

    /// Answers a command that changes nothing, or returns `None` for any other.
    fn read_only(&self, command: &str, arguments: &[&str]) -> Result<Option<String>> {
        let (state, size) = (&self.state, self.state.options.size);
        Ok(Some(match (command, arguments) {
            ("protocol_version", []) => "2".into(),
            ("name", []) => self.name.clone(),
            ("version", []) => env!("CARGO_PKG_VERSION").into(),
            ("known_command", [name]) => COMMANDS.iter().any(|it| it.0 == *name).to_string(),
            ("list_commands", []) => COMMANDS.map(|(name, _)| name).join("\n"),
            ("get_boardsize", []) => notation::write_size(size),
            ("kata-get-rules", []) => state.rules(),
            ("get_komi", []) => state.options.komi.to_string(),
            ("get_position", []) => notation::write_dots(&state.setup.dots, size),
            ("get_moves", []) => notation::write_plays(state.plays.iter().copied(), size),
            ("kata-get-param", [name]) => self.limits.get(name)?,
            ("final_score", []) => state.score(),
            ("showboard", []) => format!("\n{}", state.game.view(None)),
            ("printsgf", [] | ["-"]) => (sgf::FORMAT.write)(&state.record)?,
            _ => return Ok(None),
        }))
    }

    fn execute(&mut self, command: &str, arguments: &[&str]) -> Result<()> {
        let (state, limits, options) = (&self.state, &mut self.limits, self.state.options);
        self.state = match (command, arguments) {
            ("boardsize", [_] | [_, _]) => {
                let size = arguments.join("x").replace(':', "x").parse();
                let size = size.map_err(|error: Error| error.within("unacceptable size"))?;
                state.cleared(Options { size, ..options })?
            }
            ("clear_board", []) => state.cleared(options)?,
            ("kata-set-rule", [name, value]) => state.with_rule(name, value)?,
            ("komi", [komi]) => {
                state.replayed(Options::read(&options.spec().with(KOMI.name, komi))?, 0)?
            }
            ("set_position", _) => state.set_up(&read_plays(arguments, options.size)?)?,
            ("play", [_, ..]) => state.after(&read_plays(arguments, options.size)?)?,
            ("undo", []) => state.replayed(options, 1)?,
            ("undo", [moves]) => state.replayed(options, argument(moves, "a number of moves")?)?,
            ("kata-set-param", [name, value]) => return limits.set(name, value),
            ("time_settings", [main, overtime, moves @ ..]) if moves.len() < 2 => {
                return limits.set_clocks(main, overtime, moves.first().copied());
            }
            ("kata-time_settings", ["none" | "default"]) => {
                return limits.set_clocks("0", "0", None);
            }
            ("time_left", [colour, left, overtime]) => {
                return limits.set_time_left(read_colour(colour)?, left, overtime);
            }
            _ => return Err(refusal(command)),
        };
        Ok(())
    }

    fn search(&mut self, seat: Seat, report: Option<Reporter>) -> Result<Response> {
        self.state.check_unfinished()?;
        let (record, limits) = (self.state.record_for(seat), self.limits.for_seat(seat));
        let limits = report.as_ref().map_or(limits, |report| report.limits(limits.threads));
        let limits = Limits { is_analysis: report.is_some(), ..limits };
        (self.seat, self.report) = (seat, report);
        Ok(SearchRequest { record, seat: None, limits, seed: None, forget: false }.into())
    }

    fn play(&mut self, found: &Analysis<String>) -> Result<String> {
        let play = self.state.allowed_choice(self.seat, found);
        self.state = self.state.after(&[(self.seat, play)])?;
        Ok(play.write(self.state.options.size))
    }
}

fn refusal(command: &str) -> Error {
    match COMMANDS.iter().find(|(name, _)| *name == command) {
        Some((_, "")) => Error::syntax(format!("{command} takes no arguments")),
        Some((_, arguments)) => Error::syntax(format!("write {command} {arguments}")),
        None if command == "loadsgf" => {
            Error::usage("the engine reads no files; send set_position and play")
        }
        None => Error::usage("unknown command"),
    }
}

impl Protocol for Gtp {
    fn rename(&mut self, name: &str) -> Result<()> {
        check_name(name).map(|()| self.name = name.into())
    }

    fn receive(&mut self, line: &str) -> Response {
        let Some(Command { id, name, arguments }) = Command::read(line) else {
            return Response::Silence;
        };
        self.id = id.into();
        self.serve(&name, &arguments).unwrap_or_else(|error| Response::Say(reply(id, Err(error))))
    }

    fn progress(&self, found: &Analysis<String>, elapsed: Duration) -> Option<String> {
        let report = self.report.as_ref().filter(|report| report.is_due(elapsed))?;
        Some(report.write(&self.id, found, self.state.options.size, elapsed))
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        match (found, self.report.take()) {
            (Ok(found), Some(report)) => {
                report.write(&self.id, &found, self.state.options.size, Duration::ZERO) + "\n"
            }
            (found, _) => {
                let played = found.and_then(|found| self.play(&found));
                reply(&self.id, played)
            }
        }
    }
}

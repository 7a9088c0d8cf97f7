//! The GUI's end: asking another program for moves.

use std::collections::VecDeque;

use folkplay_core::{EngineReply, Manager, MoveRequest, Result, Seat, Spec};
use folkplay_text::quote;

use crate::protocol::limits::parameters;
use crate::protocol::notation::{Vertex, write_colour, write_dots, write_plays, write_size};
use crate::protocol::state::transcribe;
use crate::rules::{Options, Rules, Setup, Size};

#[derive(Default)]
pub struct GtpManager {
    /// The commands that are still to be answered, in order.
    awaited: VecDeque<(String, AwaitedReply)>,
    /// What the engine's board holds, once it has been set up for this game.
    setup: Option<Setup>,
    plays: Vec<(Seat, Vertex)>,
    /// The last limits that it was sent.
    parameters: Vec<String>,
}

/// What a reply is wanted for.
#[derive(Clone, Copy)]
enum AwaitedReply {
    /// Nothing: an engine may not know the command.
    Anything,
    Success,
    Ready,
    Move(Seat, Size),
}

impl GtpManager {
    fn send(&mut self, commands: Vec<(String, AwaitedReply)>) -> String {
        let text =
            commands.iter().map(|(command, _)| format!("{}\n", command.trim_end())).collect();
        self.awaited.extend(commands);
        text
    }

    /// What brings the engine's board to this game. It is sent only new moves, so that it can keep
    /// its search tree.
    fn catch_up(&mut self, setup: Setup, plays: Vec<(Seat, Vertex)>) -> Vec<String> {
        let (mut commands, size) = (Vec::new(), setup.size);
        if self.setup.as_ref() != Some(&setup) || !plays.starts_with(&self.plays) {
            commands.push(format!("set_position {}", write_dots(&setup.dots, size)));
            self.plays.clear();
        }
        let new = plays[self.plays.len()..].iter();
        commands.extend(new.map(|&play| format!("play {}", write_plays([play], size))));
        (self.setup, self.plays) = (Some(setup), plays);
        commands
    }

    fn read_move(&mut self, vertex: &str, seat: Seat, size: Size) -> EngineReply {
        let play = match Vertex::read(vertex, size) {
            Ok(play) => play,
            Err(error) => return EngineReply::Refusal(error.to_string()),
        };
        self.plays.push((seat, play));
        let heard = play.to_move().map(|mv| EngineReply::Move { mv: mv.to_string(), nodes: None });
        heard.unwrap_or(EngineReply::Resignation)
    }
}

impl Manager for GtpManager {
    fn begin(&mut self, game: &Spec) -> Option<String> {
        let Options { rules, size, komi, .. } = Options::read(game).ok()?;
        self.setup = None;
        Some(self.send(vec![
            // The start comes with the first request, and the engine's own may not fit the board.
            ("kata-set-rule startPos EMPTY".into(), AwaitedReply::Anything),
            (format!("boardsize {}", write_size(size)), AwaitedReply::Success),
            ("kata-set-rule dotsCaptureEmptyBase false".into(), AwaitedReply::Success),
            ("kata-set-rule suicide true".into(), AwaitedReply::Success),
            (
                format!("kata-set-rule grounding {}", rules == Rules::Russian),
                AwaitedReply::Anything,
            ),
            (format!("komi {komi}"), AwaitedReply::Ready),
        ]))
    }

    fn ask(&mut self, ask: &MoveRequest<'_>) -> Result<String> {
        let (Options { size, .. }, setup, plays) = transcribe(ask)?;
        let mut commands = self.catch_up(setup, plays);
        let set = |(name, value)| format!("kata-set-param {name} {value}");
        let parameters: Vec<_> = parameters(&ask.limits).map(set).collect();
        commands.extend(parameters.iter().filter(|it| !self.parameters.contains(it)).cloned());
        self.parameters = parameters;

        let genmove =
            (format!("genmove {}", write_colour(ask.seat)), AwaitedReply::Move(ask.seat, size));
        let commands = commands.into_iter().map(|command| (command, AwaitedReply::Success));
        Ok(self.send(commands.chain([genmove]).collect()))
    }

    fn read_reply(&mut self, line: &str) -> EngineReply {
        let reply = line.strip_prefix(['=', '?']).map(str::trim);
        let Some((text, (command, awaited))) =
            reply.and_then(|text| Some((text, self.awaited.pop_front()?)))
        else {
            return EngineReply::Ignored;
        };
        match awaited {
            AwaitedReply::Anything => EngineReply::Ignored,
            _ if line.starts_with('?') => EngineReply::Refusal(format!(
                "it answered {} with {}",
                quote(&command),
                quote(line)
            )),
            AwaitedReply::Success => EngineReply::Ignored,
            AwaitedReply::Ready => EngineReply::Ready,
            AwaitedReply::Move(seat, size) => self.read_move(text, seat, size),
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit\n"
    }
}

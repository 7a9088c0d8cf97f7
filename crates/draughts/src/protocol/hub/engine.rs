//! The engine's end: answering a GUI.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Limits, Line, Proof, Protocol, Record, Response, Result, SearchRequest,
    Setting, Spec, Verdict,
};

use super::{HubLine, level, notation};
use crate::Draughts;
use crate::players::evaluation::SCALE;
use crate::rules::{DRAWS, Move, Position, VARIANT};

const THREADS: Setting = Setting::open("threads", "Threads to search with", &["1"]);

pub struct Hub {
    spec: Spec,
    /// The GUI's game, or why its last `pos` was refused.
    game: Result<Replayed>,
    limits: Limits,
    /// Whether the limits are those of an earlier search, which the next `level` replaces.
    limits_are_old: bool,
}

/// A game since it was last drawn. Draws are the GUI's to call, so play starts afresh after one.
struct Replayed {
    start: Draughts,
    moves: Vec<Move>,
    now: Draughts,
}

impl Replayed {
    fn new(start: Draughts) -> Self {
        Self { now: start.clone(), start, moves: Vec::new() }
    }

    fn play(&mut self, mv: Move) {
        self.now.play(mv);
        self.moves.push(mv);
        if self.now.end().is_some() {
            *self = Self::new(Draughts::new(self.now.variant, self.now.draws, self.now.position));
        }
    }
}

impl Hub {
    pub fn new(spec: &Spec, limits: Limits) -> Result<Self> {
        let game = Ok(Replayed::new(Draughts::start(spec, None)?));
        Ok(Self { spec: spec.clone(), game, limits, limits_are_old: true })
    }

    fn introduction(&self) -> String {
        let choice = |setting: &Setting| {
            let (name, value) = (setting.name, self.spec.value(setting).to_lowercase());
            let values = setting.choices.join(" ");
            format!("param name={name} value={value} type=enum values=\"{values}\"")
        };
        let (threads, most) = (self.limits.threads, Limits::MAX_THREADS);
        let version = env!("CARGO_PKG_VERSION");
        [
            format!(
                "id name=Folkplay version={version} author=\"The Folkplay authors\" country=\"\""
            ),
            choice(&VARIANT),
            choice(&DRAWS),
            format!("param name=threads value={threads} type=int min=1 max={most}"),
            "wait".into(),
        ]
        .join("\n")
    }

    fn set_param(&mut self, message: &HubLine<'_>) -> Result<()> {
        let [name, value] = ["name", "value"].map(|it| message.get(it).unwrap_or_default());
        // Scan's name for it.
        let value = if (name, value) == ("variant", "normal") { "international" } else { value };
        let spec = self.spec.clone().with(name, value);
        if name == THREADS.name {
            self.limits.threads = spec.number(&THREADS, 1..=Limits::MAX_THREADS)?;
        } else if [VARIANT.name, DRAWS.name].contains(&name) && spec != self.spec {
            *self = Self { limits_are_old: self.limits_are_old, ..Self::new(&spec, self.limits)? };
        }
        Ok(())
    }

    fn replay(&self, pos: &HubLine<'_>) -> Result<Replayed> {
        let Draughts { variant, draws, position, .. } = Draughts::start(&self.spec, None)?;
        let start =
            pos.get("pos").map_or(Ok(position), |it| notation::read_position(it, variant))?;
        let mut game = Replayed::new(Draughts::new(variant, draws, start));
        for (text, number) in pos.get("moves").unwrap_or_default().split_whitespace().zip(1..) {
            let mv = notation::read_move(text, &game.now.position, variant);
            game.play(mv.map_err(|error| error.within(format!("move {number}")))?);
        }
        Ok(game)
    }

    fn set_level(&mut self, message: &HubLine<'_>) -> Result<()> {
        let Limits { threads, hash, .. } = self.limits;
        let kept = if self.limits_are_old { Limits::default() } else { self.limits };
        self.limits = Limits { threads, hash, ..level::read(message, kept)? };
        self.limits_are_old = false;
        Ok(())
    }

    fn go(&mut self, message: &HubLine<'_>) -> Response {
        self.limits_are_old = true;
        let Replayed { start, moves, .. } = match &self.game {
            Ok(game) => game,
            Err(error) => return Response::Say(refusal(error) + "\ndone"),
        };
        let (fen, moves) = (start.position.fen(start.variant), start.notate(moves));
        let record =
            Record::new(self.spec.clone(), Some(fen), moves.iter().map(ToString::to_string));
        let limits = Limits { is_analysis: message.get("analyze").is_some(), ..self.limits };
        SearchRequest { record, seat: None, limits, seed: None, forget: false }.into()
    }

    /// A player's line, in Hub's notation.
    fn translate(&self, line: &Line<String>) -> Vec<String> {
        let Ok(Replayed { now, .. }) = &self.game else { return Vec::new() };
        let translate = |position: &mut Position, text: &String| {
            let mv = position.read_move(text, now.variant).ok()?.mv;
            *position = position.after(mv);
            Some(notation::write_move(mv, now.variant))
        };
        line.pv.iter().scan(now.position, translate).collect()
    }
}

impl Protocol for Hub {
    fn receive(&mut self, line: &str) -> Response {
        let message = HubLine::read(line);
        let prepare = |then| Response::Prepare { game: self.spec.clone(), then };
        let done = match message.command {
            "hub" => return Response::Say(self.introduction()),
            "init" => return prepare(Some("ready")),
            "new-game" => return prepare(None),
            "go" => return self.go(&message),
            "ping" => return Response::Say("pong".into()),
            "quit" => return Response::Quit,
            "set-param" => self.set_param(&message),
            "level" => self.set_level(&message),
            "pos" => {
                self.game = self.replay(&message);
                self.game.as_ref().map(drop).map_err(Error::clone)
            }
            _ => Ok(()),
        };
        done.map_or_else(|error| Response::Say(refusal(&error)), |()| Response::Silence)
    }

    fn progress(&self, found: &Analysis<String>, elapsed: Duration) -> Option<String> {
        let (&Analysis { depth, nodes, .. }, time) = (found, elapsed.as_secs_f64());
        let (score, pv) = (in_men(found.best()), self.translate(found.best()).join(" "));
        let speed = (time > 0.0).then(|| format!(" nps={:.1}", nodes as f64 / time / 1e6));
        let speed = speed.unwrap_or_default();
        Some(format!(
            "info depth={depth} score={score:.2} nodes={nodes} time={time:.3}{speed} pv=\"{pv}\""
        ))
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        match found.map(|found| self.translate(found.best())).as_deref() {
            Ok([mv, reply, ..]) => format!("done move={mv} ponder={reply}"),
            Ok([mv]) => format!("done move={mv}"),
            Ok([]) => "done".into(),
            Err(error) => refusal(error) + "\ndone",
        }
    }
}

/// Hub has no way to put a double quote in a value.
fn refusal(error: &Error) -> String {
    format!("error message=\"{}\"", error.to_string().replace('"', "'"))
}

fn in_men(line: &Line<String>) -> f64 {
    let end = |plies: Option<u32>| 100.0 - f64::from(plies.unwrap_or(1000)) / 100.0;
    match line.proof {
        Some(Proof { verdict: Verdict::Win, plies }) => end(plies),
        Some(Proof { verdict: Verdict::Loss, plies }) => -end(plies),
        _ => {
            let chance = line.value.clamp(0.001, 0.999);
            (chance / (1.0 - chance)).ln() * SCALE / 100.0
        }
    }
}

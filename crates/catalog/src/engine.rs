//! A player behind a protocol: a line in, at most one reply out.

use std::time::Duration;

use folkplay_core::{
    Analysis, Limits, Proof, Protocol, ProtocolKind, Response, Result, Rng, SearchRequest, Spec,
    Task, Verdict, Watch,
};

use crate::json_protocol::policy_reply;
use crate::{GameKind, Player, Request, View};

/// An engine session. The caller does the reading and the writing.
pub struct Engine {
    protocol: Box<dyn Protocol>,
    player_spec: String,
    /// The player, and the game that it was made for.
    player: (Player, Spec),
    /// The last turns of a player that learns from its games.
    turns: Vec<(View, String)>,
    rng: Rng,
}

/// What to do after a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineOutput {
    /// Read the next.
    Nothing,
    /// Print this, and read the next.
    Text(String),
    /// Exit.
    Quit,
}

/// A watch whose time counts from a later moment.
struct Restarted<'a> {
    watch: &'a dyn Watch,
    at: Duration,
}

impl Watch for Restarted<'_> {
    fn elapsed(&self) -> Duration {
        self.watch.elapsed().saturating_sub(self.at)
    }

    fn stopped(&self) -> bool {
        self.watch.stopped()
    }
}

impl Engine {
    /// Starts a session. The game and the limits hold until the other end sets its own.
    pub fn new(
        kind: &GameKind,
        protocol: &ProtocolKind,
        player: &str,
        limits: Limits,
        rng: Rng,
    ) -> Result<Self> {
        Ok(Self {
            protocol: (protocol.open)(&kind.spec(), limits)?,
            player_spec: player.into(),
            player: (kind.player(player)?, kind.spec()),
            turns: Vec::new(),
            rng,
        })
    }

    /// Sets the name that it reports, if its protocol allows that.
    pub fn rename(&mut self, name: &str) -> Result<()> {
        self.protocol.rename(name)
    }

    /// What to print before reading anything.
    pub fn greeting(&self) -> Option<String> {
        self.protocol.greeting()
    }

    /// What to print on standard error before reading anything.
    pub fn startup_log(&self) -> Option<String> {
        self.protocol.startup_log()
    }

    /// Takes a line. If it asks for a move, this thinks, on a `watch` started when the line came.
    pub fn receive(&mut self, line: &str, watch: &dyn Watch) -> EngineOutput {
        self.receive_with_output(line, watch, &|_| {})
    }

    /// The same, with whatever the protocol says in mid-search or in parting handed to `say`.
    pub fn receive_with_output(
        &mut self,
        line: &str,
        watch: &dyn Watch,
        say: &dyn Fn(&str),
    ) -> EngineOutput {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return EngineOutput::Nothing;
        }
        let response = self.protocol.receive(line);
        let mut output = self.respond(response, watch, say);
        while let Some(response) = self.protocol.resume(&|| watch.stopped()) {
            if let EngineOutput::Text(text) = output {
                say(&text);
            }
            output = self.respond(response, &Restarted { watch, at: watch.elapsed() }, say);
        }
        output
    }

    fn respond(
        &mut self,
        response: Response,
        watch: &dyn Watch,
        say: &dyn Fn(&str),
    ) -> EngineOutput {
        match response {
            Response::Silence => EngineOutput::Nothing,
            Response::Say(text) => EngineOutput::Text(text),
            Response::Quit => EngineOutput::Quit,
            Response::SayAndQuit(text) => {
                say(&text);
                EngineOutput::Quit
            }
            Response::Prepare { game, then } => {
                // A player that cannot be made is reported when it is asked for a move.
                if let Ok(player) =
                    GameKind::from_spec(&game).and_then(|it| it.player(&self.player_spec))
                {
                    self.player = (player, game);
                }
                then.map_or(EngineOutput::Nothing, |text| EngineOutput::Text(text.into()))
            }
            Response::Think(request) => self.answer(&request, watch, say),
            Response::SayAndThink(text, request) => {
                say(&text);
                self.answer(&request, watch, say)
            }
            Response::Policy(request) => {
                let chances =
                    self.prepare(&request).and_then(|Request { game, seat, limits, .. }| {
                        self.player.0.policy(&game.view(Some(seat)), &limits, watch)
                    });
                EngineOutput::Text(policy_reply(chances))
            }
        }
    }

    fn answer(
        &mut self,
        request: &SearchRequest,
        watch: &dyn Watch,
        say: &dyn Fn(&str),
    ) -> EngineOutput {
        let mut found = self.think(request, watch, say);
        while let Some(next) =
            found.as_ref().ok().and_then(|it| self.protocol.follow_up(it, watch.elapsed()))
        {
            found = self.think(&next, watch, say);
        }
        // It is not told of a game's end, so it learns from a loss when that is one move away.
        let proof = found.as_ref().ok().and_then(|found| found.best().proof);
        let is_lost = matches!(proof, Some(Proof { verdict: Verdict::Loss, plies: Some(..=2) }));
        let reply = self.protocol.answer(found);
        if !is_lost || self.turns.is_empty() {
            return EngineOutput::Text(reply);
        }
        say(&reply);
        self.player.0.learn_from_turns(&std::mem::take(&mut self.turns), 0.0);
        EngineOutput::Nothing
    }

    /// Checks a request, and makes a player for it unless the last one will do.
    fn prepare(&mut self, request: &SearchRequest) -> Result<Request> {
        let checked = Request::new(request, &mut self.rng)?;
        let (kind, spec) = (checked.game.kind(), checked.game.kind().spec());
        if request.forget || self.player.1 != spec {
            self.player = (kind.player(&self.player_spec)?, spec);
        }
        Ok(checked)
    }

    fn think(
        &mut self,
        request: &SearchRequest,
        watch: &dyn Watch,
        say: &dyn Fn(&str),
    ) -> Result<Analysis<String>> {
        let Request { game, seat, limits, rng } = self.prepare(request)?;
        let report = |found: &Analysis<String>| {
            if let Some(text) = self.protocol.progress(found, watch.elapsed()) {
                say(&text);
            }
        };
        let task = Task { limits, watch, rng, report: &report };
        let view = game.view(Some(seat));
        let found = self.player.0.think(&view, task).inspect(report)?;
        self.protocol.note_ownership(&|| self.player.0.ownership(&view));
        if self.player.0.keeps_lessons() {
            const MOST_TURNS: usize = 100;
            self.turns.drain(..self.turns.len().saturating_sub(MOST_TURNS));
            self.turns.push((view, found.best_move().clone()));
        }
        Ok(found)
    }
}

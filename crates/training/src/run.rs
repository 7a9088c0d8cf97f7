//! The loop: each round plays games with the best network, fits a candidate to the latest games, and
//! promotes it if it wins a gating match (Silver et al., 2017).
//!
//! A candidate that loses is still what the next fit starts from. Each step keeps its work in the
//! round's folder and skips what is there, which is how a run resumes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use folkplay_arena::{Shard, TimeControl};
use folkplay_catalog::{AnyLearner, GameKind};
use folkplay_core::{Error, Progress, Result};
use folkplay_lab::recipe::Recipe;
use folkplay_lab::{fingerprint, rng_for};
use folkplay_nn::train::AdamW;

use crate::fit::spare_bytes;
use crate::gate::{FIRST_LOOK, Match};
use crate::history::{Round, plot};
use crate::stopwatch::{ProcessorTime, Timed};
use crate::{DataSet, Fit, Fitted, SelfPlay, files, open_work_folder, version_1};

/// A gating match has at most this share of its round's games.
const GATE_SHARE: f64 = 0.06;
/// A round whose positions are this share of all so far is fitted at the full learning rate.
const FULL_RATE_SHARE: f64 = 0.2;

/// A run of training.
pub struct Run<'a> {
    /// The network, and its recipe.
    pub learner: &'a dyn AnyLearner,
    /// What the trained file is to say of the run. Runs that differ in it are kept apart.
    pub command: String,
    /// Of all random choices.
    pub seed: u64,
    /// The processor time after which it ends, in place of the recipe's rounds.
    pub budget: Option<Duration>,
    /// The part of each round's games that this process plays.
    pub shard: Shard,
    /// Whether to move earlier work aside, and begin again.
    pub restart: bool,
    /// The data folder.
    pub data: &'a Path,
}

/// What a run came to.
pub struct Trained {
    /// The best network.
    pub file: Vec<u8>,
    /// The names of the rounds that led to it.
    pub rounds: Vec<String>,
    /// Whether Folkplay 0.1 did all of them.
    pub is_converted: bool,
    /// Whether the data folder's result is, unchanged, one of the rounds that it did.
    pub extends_version_1: bool,
}

/// A run under way.
struct Loop<'a> {
    run: &'a Run<'a>,
    recipe: &'a Recipe,
    games: Vec<GameKind>,
    /// Within the data folder.
    folder: String,
    initial: Vec<f32>,
    rounds: Vec<Round>,
    progress: &'a dyn Progress,
}

impl Run<'_> {
    /// Trains until the rounds or the budget are spent. `None` if other shards have games to play.
    pub fn train(&self, progress: &dyn Progress) -> Result<Option<Trained>> {
        let (recipe, initial) = (self.learner.recipe(), self.learner.initial(self.seed)?);
        spare_bytes(self.learner, 0)?;
        let identity = fingerprint(self.command.as_bytes());
        let folder =
            format!("{}-run-{:08x}", recipe.file_name.trim_end_matches(".bin"), identity as u32);
        open_work_folder(
            &self.data.join(&folder),
            self.restart,
            "give --restart to do it again",
            progress,
        )?;
        let games = recipe.games.iter().map(GameKind::from_spec).collect::<Result<_>>()?;
        Loop { run: self, recipe, games, folder, initial, rounds: Vec::new(), progress }.train()
    }
}

impl Loop<'_> {
    fn path(&self, round: usize, name: &str) -> PathBuf {
        self.run.data.join(&self.folder).join(format!("round-{round}")).join(name)
    }

    fn train(mut self) -> Result<Option<Trained>> {
        let (Run { learner, data, seed, budget, restart, .. }, progress) =
            (self.run, self.progress);
        let folder = data.join(&self.folder);
        progress
            .tell(&format!("The run's games, checkpoints and plot are in {}", folder.display()));
        if self.stored_weights(0)?.is_none() {
            self.write_weights(0, &self.initial)?;
        }
        while budget.is_some() || (self.rounds.len() as u64) < self.recipe.rounds {
            let Some(round) = self.stored_round(self.rounds.len() + 1)? else { break };
            self.rounds.push(round);
        }
        let resumed = self.rounds.len();
        let old = version_1::find(*learner, data, *seed).filter(|_| budget.is_none() && !restart);
        let time =
            ProcessorTime::resume(folder.join("time.json"), self.ended_at(self.rounds.len()))?;
        while let Some((mut games, deadline)) = self.plan(time.seconds()) {
            let number = self.rounds.len() + 1;
            let mut round = None;
            if let Some(old) = &old {
                let converted = version_1::convert(
                    *learner,
                    old,
                    number as u64,
                    games,
                    &self.path(number, ""),
                )?;
                games -= converted.games;
                if let Some(parameters) =
                    converted.parameters.filter(|_| self.rounds.iter().all(|it| it.gate.is_none()))
                {
                    self.write_weights(number, &parameters)?;
                    round = Some(Round { positions: converted.positions, ..Round::default() });
                }
            }
            let Some(round) =
                round.map_or_else(|| self.new_round(games, deadline, &time), |it| Ok(Some(it)))?
            else {
                progress.tell(&format!("This shard's part of round {number} is done. Once the others are, run it again."));
                return Ok(None);
            };
            files::write_json(&self.path(number, "round.json"), &round)?;
            self.rounds.push(round);
            if round.gate.is_some() {
                files::write(&folder.join("progress.svg"), plot(&self.rounds).as_bytes())?;
                progress.tell(&format!("Round {number}: {round}"));
            }
            // Floats are large, and only the latest are needed to go on.
            let _ = fs::remove_file(self.path(number.saturating_sub(2), "checkpoint.bin"));
            // So are the games of policy gradient, which nothing learns from again.
            if self.recipe.is_on_policy && number > 2 {
                let old = DataSet::open(&[self.path(number - 2, "")], &()).map(|it| it.0);
                old.into_iter().flatten().for_each(|chunk| _ = fs::remove_file(chunk.path));
            }
        }
        if budget.is_some() && self.rounds.len() == resumed {
            let spent = time.seconds();
            progress.tell(&format!("This run has had {spent:.0} processor-seconds, which leaves too few for another round."));
        }
        self.finish().map(Some)
    }

    fn finish(&self) -> Result<Trained> {
        let (best, converted) = (
            self.best(self.rounds.len()),
            self.rounds.iter().filter(|it| it.gate.is_none()).count(),
        );
        if converted > 0 {
            self.progress.tell(&format!(
                "note: the learner of Folkplay 0.1 made the first {converted} of these rounds. That work is kept; give --restart to do it again."
            ));
        }
        if best == 0 {
            self.progress.tell("No network has won a gating match yet, so the result is the one that the run started from.");
        }
        let file = files::read(&self.path(best, "weights.bin"))?
            .ok_or_else(|| Error::syntax("the best network has gone"))?;
        let rounds =
            (1..=self.rounds.len()).map(|round| format!("{}/round-{round}", self.folder)).collect();
        let Run { learner, data, seed, .. } = self.run;
        let extends_version_1 = version_1::has_result_among(*learner, data, *seed, converted)?;
        let is_converted = converted > 0 && converted == self.rounds.len();
        Ok(Trained { file, rounds, is_converted, extends_version_1 })
    }

    /// A round that an earlier process finished, unless its weights have been damaged since.
    fn stored_round(&self, number: usize) -> Result<Option<Round>> {
        let weights = self.stored_weights(number)?;
        Ok(files::read_json(&self.path(number, "round.json"))?.filter(|_| weights.is_some()))
    }

    fn stored_weights(&self, round: usize) -> Result<Option<Vec<f32>>> {
        files::read_work(&self.path(round, "weights.bin"), |file| self.run.learner.import(&file))
    }

    fn ended_at(&self, round: usize) -> f64 {
        self.rounds[..round].last().map_or(0.0, |it| it.ended_at)
    }

    /// The last promoted round among the first so many, or 0.
    fn best(&self, rounds: usize) -> usize {
        self.rounds[..rounds].iter().rposition(Round::is_promoted).map_or(0, |index| index + 1)
    }

    /// The next round's games, and the processor time at which its self-play must end.
    fn plan(&self, now: f64) -> Option<(u64, f64)> {
        let (&Recipe { rounds, first_games, more_games, growth, .. }, done) =
            (self.recipe, self.rounds.len());
        let Some(budget) = self.run.budget.map(|it| it.as_secs_f64()) else {
            return ((done as u64) < rounds)
                .then_some((first_games + done as u64 * more_games, f64::MAX));
        };
        let played: u64 = self.rounds.iter().map(|round| round.games).sum();
        let games = first_games.max((growth * played as f64) as u64);
        let Some(last) = self.rounds.last() else { return Some((games, budget / 2.0)) };
        let (start, left) = (last.ended_at, budget - last.ended_at);
        let cost = start - self.ended_at(done - 1);
        let self_play_share = (last.played_at - self.ended_at(done - 1)) / cost;
        // A short round at the end would undo more than it teaches, so the one before takes its time.
        let is_last = left < 2.4 * cost * games as f64 / last.games.max(1) as f64;
        let deadline = start + 0.95 * self_play_share * left;
        let has_begun = self.path(done + 1, "").exists();
        (left > cost / 2.0 && (now < budget || has_begun))
            .then_some((if is_last { 4 * games } else { games }, deadline))
    }

    /// Plays, fits and gates. `None` if other shards have games left to play.
    fn new_round(&self, games: u64, deadline: f64, time: &ProcessorTime) -> Result<Option<Round>> {
        let (number, progress) = (self.rounds.len() + 1, &Timed(self.progress, time));
        self.progress.begin(&format!("Round {number}: self-play"), games);
        let (played, is_complete) = self.self_play(
            number,
            games,
            self.run.shard,
            &|| time.seconds() > deadline,
            self.progress,
        )?;
        if !is_complete {
            return Ok(None);
        }
        let positions = DataSet::open(&[self.path(number, "")], self.progress)?.positions();
        let round = Round {
            games: played.games(),
            positions,
            played_at: time.seconds(),
            ..Round::default()
        };
        let fitted = self.fit(&[&self.rounds[..], &[round]].concat(), progress)?;
        self.write_weights(number, &fitted.optimiser.parameters)?;

        let most = (GATE_SHARE * round.games as f64) as u32;
        // A budget that leaves a round few games has no time for a full match either.
        let few = round.games.clamp(2, FIRST_LOOK.into()).next_multiple_of(2) as u32;
        let least = if self.run.budget.is_some() { few } else { FIRST_LOOK };
        progress.begin(&format!("Round {number}: gating"), least.max(most).into());
        let best = || self.player(self.best(number - 1));
        let players = [
            self.player(number),
            self.recipe.rival.as_ref().map_or_else(best, |it| it.player.clone()),
        ];
        let seed = rng_for(self.run.seed, &[3, number as u64]).bits();
        let gate = Match::new(&self.games[0], [&players[0], &players[1]], self.limits(), seed)
            .gate(least, most, progress)?;
        let (training_loss, validation_loss) =
            (fitted.training_loss, fitted.validation_loss.unwrap_or_default());
        Ok(Some(Round {
            ended_at: time.seconds(),
            training_loss,
            validation_loss,
            gate: Some(gate),
            ..round
        }))
    }

    fn self_play(
        &self,
        round: usize,
        games: u64,
        shard: Shard,
        is_late: &(dyn Fn() -> bool + Sync),
        progress: &dyn Progress,
    ) -> Result<(DataSet, bool)> {
        let network = if self.recipe.is_on_policy { round - 1 } else { self.best(round - 1) };
        let (player, folder) = (&self.player(network), &self.path(round, ""));
        fs::create_dir_all(folder).map_err(|error| files::failure("make", folder, error))?;
        let seed = rng_for(self.run.seed, &[1, round as u64]).bits();
        SelfPlay {
            games: &self.games,
            player,
            limits: self.limits(),
            seed,
            shard,
            folder,
            replaces: false,
        }
        .play(games, is_late, progress)
    }

    /// The fit of the last of these rounds. If the checkpoint before it is lost, that is made again.
    fn fit(&self, rounds: &[Round], progress: &dyn Progress) -> Result<Fitted> {
        let (number, learner) = (rounds.len(), self.run.learner);
        let since = |first: usize| {
            rounds[first - 1..].iter().map(|round| round.positions as f64).sum::<f64>()
        };
        let first =
            (1..=number).rfind(|&first| since(first) >= self.recipe.window * since(1)).unwrap_or(1);
        // Games that have been damaged since are played again.
        (first..=number).try_for_each(|round| {
            self.self_play(round, rounds[round - 1].games, Shard::ALL, &|| false, &()).map(drop)
        })?;
        let data = &DataSet::open(
            &(first..=number).map(|round| self.path(round, "")).collect::<Vec<_>>(),
            self.progress,
        )?;
        let start = || match rounds[..number - 1].last() {
            None => Ok(AdamW::new(self.initial.clone())),
            Some(Round { gate: None, .. }) => learner
                .import(&files::read(&self.path(number - 1, "weights.bin"))?.unwrap_or_default())
                .map(AdamW::new),
            Some(_) => match Fitted::read(&self.path(number - 1, "checkpoint.bin"))? {
                Some(earlier @ Fitted { validation_loss: Some(_), .. })
                    if earlier.optimiser.fits(learner.layout()) =>
                {
                    Ok(earlier.optimiser)
                }
                _ => Ok(self.fit(&rounds[..number - 1], progress)?.optimiser),
            },
        };
        // The less that a round adds to what is known, the less it should move the weights.
        let rate = self.recipe.fit.rate
            * (since(number) / since(1).max(1.0) / FULL_RATE_SHARE).min(1.0).sqrt() as f32;
        let (positions, seed) = (
            (self.recipe.reuse * since(number)) as u64,
            rng_for(self.run.seed, &[2, number as u64]).bits(),
        );
        self.progress.begin(&format!("Round {number}: fitting"), positions);
        Fit {
            learner,
            data,
            positions,
            rate,
            seed,
            checkpoint: &self.path(number, "checkpoint.bin"),
        }
        .run(start, progress)
    }

    fn limits(&self) -> TimeControl {
        TimeControl { nodes: Some(self.recipe.nodes), ..TimeControl::default() }
    }

    fn player(&self, round: usize) -> String {
        if let (0, Some(teacher), None) = (round, self.recipe.teacher, &self.recipe.start) {
            return teacher.into();
        }
        let separator = if self.recipe.player.contains(':') { ',' } else { ':' };
        format!(
            "{}{separator}weights=data:{}/round-{round}/weights.bin",
            self.recipe.player, self.folder
        )
    }

    fn write_weights(&self, round: usize, parameters: &[f32]) -> Result<()> {
        let file =
            self.run.learner.export(parameters, &format!("{}, round {round}", self.run.command));
        files::write(&self.path(round, "weights.bin"), &file)
    }
}

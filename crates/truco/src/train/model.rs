//! Solves every score of a two-seat mode by backward induction from the highest.
//!
//! A hand leads only to scores with more points in all, so scores with the same total are solved in
//! parallel. Each is stored when it is done, which is how runs resume and shards share their work.

use folkplay_cards::solver::{Deck, solve_blueprint};
use folkplay_core::{Error, Method, Result, Setting, Spec, Trainer, TrainingContext};
use rayon::prelude::*;

use super::equity;
use crate::model::{Model, all_scores, has_a_model};
use crate::rules::{Mode, Rules, TARGET};

const ITERATIONS: Setting = Setting::open("iterations", "The passes over each score", &["120"]);
const LOWEST: Setting = Setting::open("lowest", "Solve no score below this for a side", &["0"]);

pub const TRAINER: Trainer = Trainer {
    name: "model",
    about: "The solved scores of a mode with two seats; use them with master:model=FILE",
    options: &[ITERATIONS, LOWEST],
    runs_in_shards: true,
    method: Method::Own(run),
};

struct SolverRun<'a> {
    context: &'a dyn TrainingContext,
    /// Of the names of its files.
    prefix: &'a str,
    iterations: u64,
    model: Model,
}

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rules = Rules::from_spec(game)?;
    if !has_a_model(rules) || rules.blind_ferro {
        return Err(Error::usage(
            "only plain two-seat games have a model; train instinct for this",
        ));
    }
    let iterations = options.number(&ITERATIONS, 1..=100_000)?;
    let (mode, lowest) = (rules.mode, options.number(&LOWEST, 0..=rules.mode.match_point())?);
    let prefix = if mode == Mode::Paulista { "truco/".into() } else { format!("truco/{mode}-") };
    let mut run = SolverRun { context, prefix: &prefix, iterations, model: Model::new(mode) };
    let mut scores: Vec<_> = all_scores(mode).filter(|it| it[0].min(it[1]) >= lowest).collect();
    scores.sort_by_key(|&[own, other]| std::cmp::Reverse(own + other));

    context.begin(
        "Solving the scores",
        scores.iter().map(|&score| decks(mode, score).len() as u64 * iterations).sum(),
    );
    let numbered: Vec<_> = (0..).zip(scores).collect();
    for wave in numbered.chunk_by(|(_, a), (_, b)| a[0] + a[1] == b[0] + b[1]) {
        // A shard does its own part first. It cannot go on without the rest, so it then does
        // whatever the others have not yet stored.
        let (own, others) = wave.iter().partition(|(index, _)| context.is_in_shard(*index));
        for part in <[Vec<&(u64, [u8; 2])>; 2]>::from((own, others)) {
            let solved = part.iter().par_bridge().map(|(_, score)| run.load_or_solve(*score));
            for score in solved.collect::<Result<Vec<_>>>()? {
                run.model.merge(score);
            }
        }
    }
    context.save_result(&format!("{prefix}model.bin"), &run.model.write())?;
    if lowest == 0 {
        context.save_result(&format!("{prefix}equity.svg"), equity::svg(&run.model).as_bytes())?;
    }
    Ok(())
}

impl SolverRun<'_> {
    fn load_or_solve(&self, score: [u8; 2]) -> Result<Model> {
        let (&Self { context, prefix, iterations, .. }, [own, other]) = (self, score);
        let mode = self.model.mode;
        let name = format!("{prefix}model-{iterations}-iterations/{own}-{other}.bin");
        // A damaged file counts as missing, so its score is solved again.
        let stored = context.load(&name)?.and_then(|file| Model::read(&file).ok());
        if let Some(stored) = stored.filter(|stored| stored.leader_equity(score).is_some()) {
            context.advance(iterations * decks(mode, score).len() as u64);
            return Ok(stored);
        }
        let payoffs = (self.model.payoffs(score))
            .ok_or_else(|| Error::syntax(format!("a score after {own}-{other} is missing")))?;
        let solve = |(deck, share): (Deck, f32)| {
            let (blueprint, equity) =
                solve_blueprint(payoffs, deck, iterations, || context.advance(1));
            (blueprint, share * equity)
        };
        let (blueprints, equities): (Vec<_>, Vec<_>) =
            decks(mode, score).into_par_iter().map(solve).unzip();
        let equity = equities.iter().sum();
        let solved = Model::of_score(mode, score, &blueprints, equity);
        context.save(&name, &solved.write())?;
        context.tell(&format!("{own}-{other}: the leader wins {:.2}%", 100.0 * equity));
        Ok(solved)
    }
}

/// The decks to solve a score for, each with its share of the deals. The vira changes little, so
/// it is told apart only where one raise decides the match.
fn decks(mode: Mode, score: [u8; 2]) -> Vec<(Deck, f32)> {
    if score.iter().all(|points| points + mode.stakes()[1] >= TARGET) {
        mode.viras().map(|vira| (mode.deck_without(vira), mode.share_of_vira(vira))).collect()
    } else {
        vec![(mode.mean_deck(), 1.0)]
    }
}

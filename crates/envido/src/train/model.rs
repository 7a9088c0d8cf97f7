//! Solves two-seat Truco without flor, by backward induction over the scores.
//!
//! A hand leads only to scores at which fewer points are lacking in all, so those with the same total
//! are solved in parallel. Each blueprint is stored when it is done, which is how a run resumes.

use std::collections::BTreeMap;

use folkplay_cards::solver::solve_blueprint;
use folkplay_core::{Error, Method, Result, Setting, Spec, Trainer, TrainingContext};
use folkplay_lab::FileHeader;
use rayon::prelude::*;

use crate::rules::Rules;
use crate::solver::model::{self, Model, Solution};
use crate::solver::outcomes::Outcomes;
use crate::solver::{contest_cfr, deck};

const ITERATIONS: Setting =
    Setting::open("iterations", "The passes over the tricks of each blueprint", &["120"]);
const BEGINNER: Setting =
    Setting::open("beginner", "How often the envido expects a beginner, from 0 to 1", &["0.4"]);

pub const TRAINER: Trainer = Trainer {
    name: "model",
    about: "The solved scores of two seats without flor; use them with master:model=FILE",
    options: &[ITERATIONS, BEGINNER],
    runs_in_shards: false,
    method: Method::Own(run),
};

const HEADER: FileHeader = FileHeader { format: "envido blueprint", version: 1 };
/// A score shares a blueprint whose payoffs are off by no more than so much equity, and so many swings.
const TOLERANCE: [f64; 2] = [0.001, 0.06];

/// The tricks at one score, solved.
struct Blueprint {
    outcomes: Outcomes,
    /// The mano's, as the outcomes are scaled.
    value: f64,
    strategy: Vec<u8>,
}

struct SolverRun<'a> {
    context: &'a dyn TrainingContext,
    iterations: u64,
    beginner: f64,
    model: Model,
    blueprints: Vec<Blueprint>,
    /// By score: the mano's equity if only the tricks are left of the hand.
    tricks: BTreeMap<[u8; 2], f64>,
}

fn run(game: &Spec, options: &Spec, context: &dyn TrainingContext) -> Result<()> {
    let rules = Rules::from_spec(game)?;
    if !rules.has_a_model() {
        return Err(Error::usage("only two-seat argentino has a model; train policy for this"));
    }
    let (iterations, most) = (options.number(&ITERATIONS, 1..=100_000)?, rules.target);
    let beginner = options.number(&BEGINNER, 0.0..=1.0)?;
    let (model, blueprints, tricks) = Default::default();
    let mut run = SolverRun { context, iterations, beginner, model, blueprints, tricks };
    let mut scores: Vec<_> =
        (1..=most).flat_map(|own| (1..=most).map(move |other| [own, other])).collect();
    scores.sort_by_key(|&[own, other]| own + other);

    context.begin("Solving the scores", scores.len() as u64);
    for wave in scores.chunk_by(|a, b| a[0] + a[1] == b[0] + b[1]) {
        let outcomes = |&lacking| run.model.outcomes(lacking).expect("later scores come first");
        let wave: Vec<_> = wave.iter().map(outcomes).collect();
        run.add_blueprints(&wave)?;
        run.add_scores(&wave);
    }
    let (equity, count) = (run.model.scores[&[most; 2]].equity, run.blueprints.len());
    context.tell(&format!("{count} blueprints. The first mano wins {:.2}%", 100.0 * equity));
    let entry = |it: Blueprint| (it.outcomes.lacking, it.strategy);
    run.model.blueprints = run.blueprints.into_iter().map(entry).collect();
    context.save_result(model::FILE, &run.model.write())
}

impl SolverRun<'_> {
    /// Leader clustering: a score that is like none with a blueprint gets one of its own.
    fn add_blueprints(&mut self, wave: &[Outcomes]) -> Result<()> {
        let mut new = Vec::new();
        for outcomes in wave {
            let tolerance = (TOLERANCE[0] / outcomes.swing()).min(TOLERANCE[1]);
            let mut known = self.blueprints.iter().map(|it| &it.outcomes).chain(&new);
            if known.all(|other| outcomes.distance(other) > tolerance) {
                new.push(*outcomes);
            }
        }
        let solved: Result<Vec<_>> = new.into_par_iter().map(|it| self.load_or_solve(it)).collect();
        self.blueprints.extend(solved?);
        Ok(())
    }

    fn load_or_solve(&self, outcomes: Outcomes) -> Result<Blueprint> {
        let (&Self { context, iterations, .. }, [own, other]) = (self, outcomes.lacking);
        let name = format!("envido/model-{iterations}-iterations/{own}-{other}.bin");
        // A damaged file counts as missing, and so does one from a run with other equities.
        let read = |file: Vec<u8>| postcard::from_bytes(HEADER.decode(&file).ok()?).ok();
        let stored: Option<([[f64; 4]; 2], _, _)> = context.load(&name)?.and_then(read);
        if let Some((_, value, strategy)) = stored.filter(|it| it.0 == outcomes.equities) {
            return Ok(Blueprint { outcomes, value, strategy });
        }
        let too_rough = || Error::usage(format!("{iterations} iterations are too few to solve it"));
        let payoffs = outcomes.payoffs().ok_or_else(too_rough)?;
        let (strategy, value) = solve_blueprint(payoffs, deck(), iterations, || {});
        let (strategy, value) = (strategy.encode(), f64::from(value));
        let bytes = postcard::to_stdvec(&(outcomes.equities, value, &strategy));
        context.save(&name, &HEADER.encode(&bytes.expect("it has only numbers and bytes")))?;
        Ok(Blueprint { outcomes, value, strategy })
    }

    fn add_scores(&mut self, wave: &[Outcomes]) {
        let mut chosen = Vec::new();
        for outcomes in wave {
            let distance = |it: &Blueprint| outcomes.distance(&it.outcomes);
            let nearest = self.blueprints.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let Blueprint { outcomes: like, value, .. } = nearest.expect("each score has one");
            self.tricks.insert(outcomes.lacking, outcomes.equity_from(like, *value));
            chosen.push((outcomes.lacking, like.lacking));
        }
        let tricks = |lacking: [u8; 2]| match lacking.contains(&0) {
            true => f64::from(lacking[0] == 0),
            false => self.tricks[&lacking],
        };
        let solve = |(lacking, blueprint)| {
            let (strategy, equity) = contest_cfr::solve(lacking, self.beginner, tricks);
            self.context.advance(1);
            (
                lacking,
                Solution { equity: equity.clamp(0.0, 1.0), contest: strategy.encode(), blueprint },
            )
        };
        let solved: Vec<_> = chosen.into_par_iter().map(solve).collect();
        self.model.scores.extend(solved);
    }
}

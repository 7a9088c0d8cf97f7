//! The automatic grader of the Planète H course, for any game.

mod marks;
mod rules;
mod suite;

use std::io;
use std::sync::Mutex;
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::{Result, Rng};
use folkplay_lab::fingerprint;

pub use self::marks::{Feedback, Grade, marks_as_csv, marks_as_json};
pub use self::rules::CourseRule;
pub use self::suite::Suite;
use self::suite::TestPosition;
use crate::external::SharedUsage;
use crate::instance::PlayerInstance;
use crate::referee::Referee;
use crate::seat_clock::SeatClock;
use crate::{
    Cause, Conditions, Entrant, Forfeit, HtmlReport, Openings, Plan, PlayedGame, ResultsFile,
    Tally, TimeControl, run,
};

/// Extra time for a test position. Lateness costs marks only in the whole games.
const GRACE: Duration = Duration::from_secs(2);
/// A card game has so few moves that one answer is often right by chance.
const TIMES_WITH_CARDS: u64 = 3;

/// Puts each bot of a class through a test suite and some whole games.
pub struct Grader {
    /// The game.
    pub kind: GameKind,
    /// The set positions.
    pub suite: Suite,
    /// How many whole games to play against each opponent; even.
    pub games: u32,
    /// Whom they are played against.
    pub opponents: Opponents,
    /// The marks for legal moves, set positions, play within the time, and a submission's form.
    pub marks: [f64; 4],
    /// The rules that may be broken.
    pub allowed: Vec<CourseRule>,
    /// How strictly bots are treated.
    pub conditions: Conditions,
    /// Makes the games repeatable.
    pub seed: Option<u64>,
}

/// What the quality of a bot's play is measured by.
#[derive(Debug)]
pub enum Opponents {
    /// The levels up to this one. A bot that beats the others and is even with it gets full marks.
    Levels(u8),
    /// One player, with the bot's limits. A bot gets its share of the points.
    Player(String),
}

impl Grader {
    /// Grades one bot, playing so many games at a time, and gives its page of feedback too. `None`
    /// if grading was stopped.
    pub fn grade(&self, bot: &Entrant, concurrency: usize) -> Result<Option<(Grade, String)>> {
        let usage = SharedUsage::default();
        let bot = &Entrant { usage: Some(usage.clone()), ..bot.clone() };
        let plan = self.plan(bot)?;
        let (mut tally, mut report) = (Tally::new(&plan.header(None)), HtmlReport::default());
        let (mut notes, mut shares) = (Vec::new(), [0.0; 4]);
        match bot.submission().map(|it| it.build()).transpose() {
            Err(why) => notes.push(why),
            Ok(faults) => {
                notes.extend(faults.into_iter().flatten().cloned());
                let (legal_answers, solved) = self.run_suite(bot, &mut notes);
                for lost in self.play_games(&plan, concurrency, &mut tally) {
                    report.add(&lost, &tally)?;
                }
                let (tests, games) = (self.suite.positions.len() as f64, plan.game_count() as f64);
                let legal = (legal_answers + legal_games(&tally, &mut notes)) / (tests + games);
                let is_in_form = faults.is_some_and(|it| it.is_empty());
                shares = [legal, solved / tests, self.quality(&tally), is_in_form.into()];
            }
        }
        let usage = usage.lock();
        let broken = CourseRule::broken_by(&usage, bot.limits)
            .filter(|(rule, _)| !self.allowed.contains(rule));
        let (broken, how): (Vec<_>, Vec<_>) = broken.unzip();
        if !broken.is_empty() {
            shares[2] = 0.0;
            notes.insert(0, format!("no marks for play, because it {}", how.join(", and ")));
        }
        let grade = Grade::new(
            bot,
            std::array::from_fn(|it| self.marks[it] * shares[it]),
            &usage,
            broken,
            notes,
        );
        let page = report.with_feedback(grade.feedback(self.marks)).finish(&tally)?;
        Ok(Some((grade, page)).filter(|_| !self.conditions.is_stopped()))
    }

    /// Tells apart any two gradings that could give other marks, but for a program's own files.
    pub fn fingerprint(&self, bot: &Entrant) -> u64 {
        let Self { kind, suite, games, opponents, marks, allowed, conditions, seed } = self;
        let Conditions { margin, startup, hang_after, memory, suspend, .. } = conditions;
        let protocol = bot.submission().and_then(|it| Some(it.protocol()?.name));
        let settings = (kind.spec(), suite.fingerprint, games, opponents, marks, allowed, seed);
        let (conditions, bot) =
            ((margin, startup, hang_after, memory, suspend), (&bot.name, &bot.player, bot.limits));
        fingerprint(
            format!(
                "{} {settings:?} {conditions:?} {bot:?} {protocol:?}",
                env!("CARGO_PKG_VERSION")
            )
            .as_bytes(),
        )
    }

    /// The bot's games. Fails if the settings allow none.
    pub fn plan(&self, bot: &Entrant) -> Result<Plan> {
        // A level keeps to its own nodes, so no load on the machine weakens it.
        let untimed = TimeControl { nodes: Some(u32::MAX.into()), ..TimeControl::default() };
        let opponents = match &self.opponents {
            Opponents::Levels(top) => {
                (1..=*top).map(|it| Entrant::new(&format!("level{it}"), untimed)).collect()
            }
            Opponents::Player(player) => vec![Entrant::new(player, bot.limits)],
        };
        let players = [vec![bot.clone()], opponents].concat();
        Plan::new(self.kind.start(None)?, players, true, self.games, Openings::Generated, self.seed)
    }

    /// How many positions got a legal answer, and how many a right one.
    fn run_suite(&self, bot: &Entrant, notes: &mut Vec<String>) -> (f64, f64) {
        let conditions =
            Conditions { margin: self.conditions.margin + GRACE, ..self.conditions.clone() };
        let mut instance = PlayerInstance::new(bot, &self.kind, &conditions);
        let (mut legal, mut solved) = (0.0, 0.0);
        let tests = self.suite.positions.iter().take_while(|_| !conditions.is_stopped());
        for (test, number) in tests.zip(1..) {
            let mut answer = |attempt: u64| {
                let rng = Rng::new(self.seed.unwrap_or(0).wrapping_add(number + (attempt << 32)));
                let referee = Referee {
                    conditions: &conditions,
                    number,
                    dealer: rng.clone(),
                    rng,
                    is_seeded: self.seed.is_some(),
                };
                ask(referee, test, &mut instance, bot.limits)
            };
            let is_wrong = |it: &_| !matches!(it, Ok(mv) if test.accepted.contains(mv));
            let times = if test.game().has_secrets() { TIMES_WITH_CARDS } else { 1 };
            match (1..times).map(&mut answer).find(is_wrong).unwrap_or_else(|| answer(0)) {
                Ok(mv) => {
                    legal += 1.0;
                    if test.accepted.contains(&mv) {
                        solved += 1.0;
                    } else {
                        let played = test.game().display_move(&mv);
                        notes.push(format!("{}: played {played}", test.name));
                    }
                }
                Err(forfeit) if forfeit.cause == Cause::Start => {
                    notes.push(forfeit.to_string());
                    break;
                }
                Err(forfeit) => {
                    instance.kill();
                    notes.push(format!("{}: {forfeit}", test.name));
                }
            }
        }
        (legal, solved)
    }

    /// Plays the games, and gives those that the bot lost.
    fn play_games(&self, plan: &Plan, concurrency: usize, tally: &mut Tally) -> Vec<PlayedGame> {
        let lost = Mutex::new(Vec::new());
        let keep = |played: &PlayedGame, tally: &Tally| {
            if played.winner.is_some_and(|side| tally.sides(played.index)[side.index()] != 0) {
                lost.lock().into_iter().for_each(|mut lost| lost.push(played.clone()));
            }
        };
        // Games keep their moves only for a file, and this one cannot fail.
        let mut file = ResultsFile::stream(io::sink(), &plan.header(None)).ok();
        let _ = run(plan, &self.conditions, concurrency, tally, file.as_mut(), &keep);
        lost.into_inner().unwrap_or_default()
    }

    /// The share of the marks for play.
    fn quality(&self, tally: &Tally) -> f64 {
        let [_, draws, wins] = tally.standings[0].results.map(|it| it as f64);
        let full = match self.opponents {
            Opponents::Levels(top) => f64::from(top) - 0.5,
            Opponents::Player(_) => 1.0,
        };
        ((wins + draws / 2.0) / (full * f64::from(self.games))).min(1.0)
    }
}

/// How many of the bot's games had only legal moves.
fn legal_games(tally: &Tally, notes: &mut Vec<String>) -> f64 {
    let (standing, games) = (&tally.standings[0], tally.games());
    if let Some(first) = &standing.first_forfeit {
        notes.push(format!("forfeited {} of {games} games, first by {first}", standing.forfeits));
    }
    // Lateness costs only the marks for play, but a bot that never moves has shown nothing legal.
    let late = if standing.effort.moves > 0 { standing.time_forfeits } else { 0 };
    (games - standing.forfeits + late) as f64
}

fn ask(
    mut referee: Referee<'_>,
    test: &TestPosition,
    bot: &mut PlayerInstance<'_>,
    limits: TimeControl,
) -> std::result::Result<String, Forfeit> {
    let mut game = test.game();
    bot.begin(&game, referee.number, test.seat)?;
    Ok(referee.take_turn(&mut game, test.seat, bot, &mut SeatClock::new(limits.limits()))?.0)
}

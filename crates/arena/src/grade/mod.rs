//! The automatic grader of the Planète H course, for any game.

mod suite;

use std::time::Duration;

use folkplay_catalog::Kind;
use folkplay_core::{Result, Rng};
use folkplay_text::sheet;
use serde::Serialize;

use self::suite::Problem;
pub use self::suite::Suite;
use crate::contestant::Contestant;
use crate::referee::Referee;
use crate::timer::Timer;
use crate::{Allowance, Cause, Conditions, Entrant, Fault, Header, Openings, Plan, Tally, run};

/// Lateness is judged in the games, so a set position is waited for this much longer.
const GRACE: Duration = Duration::from_secs(2);

/// What every bot of a class is put through.
pub struct Exam {
    /// The game.
    pub kind: Kind,
    /// The set positions.
    pub suite: Suite,
    /// How many whole games to play; even.
    pub games: u32,
    /// With an opponent, a game counts by its result; without, it is enough to finish it in time.
    pub against: Option<String>,
    /// The marks for legal moves, set positions and timely play.
    pub marks: [f64; 3],
    /// How strictly bots are treated.
    pub conditions: Conditions,
    /// Makes the games repeatable.
    pub seed: Option<u64>,
}

/// One bot's marks.
#[derive(Debug, Serialize)]
pub struct Grade {
    name: String,
    legal: f64,
    positions: f64,
    timely: f64,
    total: f64,
    /// Where marks were lost.
    notes: Vec<String>,
}

impl Exam {
    /// Grades one bot. `None` if play was called off.
    pub fn grade(&self, bot: &Entrant) -> Result<Option<Grade>> {
        let mut notes = Vec::new();
        let (legal_answers, solved) = self.set_positions(bot, &mut notes);
        let (legal_games, credit) = self.whole_games(bot, &mut notes)?;
        let (problems, games) = (self.suite.0.len() as f64, f64::from(self.games));
        let shares =
            [(legal_answers + legal_games) / (problems + games), solved / problems, credit / games];
        let cents = |marks: f64| (marks * 100.0).round() / 100.0;
        let [legal, positions, timely] =
            std::array::from_fn(|part| cents(self.marks[part] * shares[part]));
        let total = cents(legal + positions + timely);
        let grade = Grade { name: bot.name.clone(), legal, positions, timely, total, notes };
        Ok(Some(grade).filter(|_| !self.conditions.is_stopped()))
    }

    /// How many positions got a legal answer, and how many a right one.
    fn set_positions(&self, bot: &Entrant, notes: &mut Vec<String>) -> (f64, f64) {
        let conditions =
            Conditions { margin: self.conditions.margin + GRACE, ..self.conditions.clone() };
        let mut contestant = Contestant::new(bot, &self.kind, &conditions);
        let (mut legal, mut solved) = (0.0, 0.0);
        for (problem, number) in
            self.suite.0.iter().zip(1..).take_while(|_| !conditions.is_stopped())
        {
            let rng = Rng::new(self.seed.unwrap_or(0).wrapping_add(number));
            let referee = Referee {
                conditions: &conditions,
                number,
                dealer: rng.clone(),
                rng,
                is_seeded: self.seed.is_some(),
            };
            match ask(referee, problem, &mut contestant, bot.limits) {
                Ok(mv) if problem.accepted.contains(&mv) => {
                    (legal, solved) = (legal + 1.0, solved + 1.0)
                }
                Ok(mv) => {
                    legal += 1.0;
                    notes.push(format!(
                        "{}: played {}",
                        problem.name,
                        problem.game().customary(&mv)
                    ));
                }
                Err(fault) if fault.cause == Cause::Start => {
                    notes.push(fault.to_string());
                    break;
                }
                Err(fault) => {
                    contestant.dismiss();
                    notes.push(format!("{}: {fault}", problem.name));
                }
            }
        }
        (legal, solved)
    }

    /// How many games had only legal moves, and the credit earned for timely play.
    fn whole_games(&self, bot: &Entrant, notes: &mut Vec<String>) -> Result<(f64, f64)> {
        let opponent = Entrant::new(self.against.as_deref().unwrap_or("random"), bot.limits);
        let players = vec![bot.clone(), opponent];
        let plan = Plan::new(
            self.kind.start(None)?,
            players,
            false,
            self.games,
            Openings::Generated,
            self.seed,
        )?;
        let mut tally = Tally::new(&Header::new(&plan, None));
        // With no file to write, nothing can fail.
        let _ = run(&plan, &self.conditions, 1, &mut tally, None, &|_, _| {});

        let (standing, games) = (&tally.standings[0], f64::from(self.games));
        let (forfeits, [_, draws, wins]) = (standing.forfeits as f64, standing.results);
        notes.extend(
            standing
                .first_forfeit
                .iter()
                .map(|first| format!("forfeited {forfeits} of {games} games, first by {first}")),
        );
        let credit = if self.against.is_some() {
            wins as f64 + draws as f64 / 2.0
        } else {
            games - forfeits
        };
        // Lateness costs only the timely marks, but a bot that never moves has shown nothing legal.
        let late = if standing.effort.moves > 0 { standing.late as f64 } else { 0.0 };
        Ok((games - forfeits + late, credit))
    }
}

fn ask(
    mut referee: Referee<'_>,
    problem: &Problem,
    bot: &mut Contestant<'_>,
    limits: Allowance,
) -> std::result::Result<String, Fault> {
    let mut game = problem.game();
    bot.begin(&game, referee.number, problem.seat)?;
    Ok(referee.take_turn(&mut game, problem.seat, bot, &mut Timer::new(limits.limits()))?.0)
}

impl Grade {
    /// A class's marks, one row a bot.
    pub fn csv(grades: &[Self]) -> String {
        let row = |it: &Self| {
            let marks =
                [it.legal, it.positions, it.timely, it.total].map(|marks| marks.to_string());
            [sheet::as_text(&it.name)]
                .into_iter()
                .chain(marks)
                .chain([sheet::as_text(&it.notes.join("; "))])
                .collect()
        };
        sheet::write(
            &["name", "legal", "positions", "timely", "total", "notes"],
            grades.iter().map(row),
        )
    }
}

//! The automatic grader of the Planète H course, for any game.

mod suite;

use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::{Result, Rng};
use folkplay_text::sheet;
use serde::Serialize;

pub use self::suite::Suite;
use self::suite::TestPosition;
use crate::instance::PlayerInstance;
use crate::referee::Referee;
use crate::seat_clock::SeatClock;
use crate::{Cause, Conditions, Entrant, Forfeit, Openings, Plan, Tally, TimeControl, run};

/// Extra time for a test position. Lateness costs marks only in the whole games.
const GRACE: Duration = Duration::from_secs(2);

/// Puts each bot of a class through a test suite and some whole games.
pub struct Grader {
    /// The game.
    pub kind: GameKind,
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

impl Grader {
    /// Grades one bot. `None` if grading was stopped.
    pub fn grade(&self, bot: &Entrant) -> Result<Option<Grade>> {
        let mut notes = Vec::new();
        let (legal_answers, solved) = self.run_suite(bot, &mut notes);
        let (legal_games, credit) = self.play_games(bot, &mut notes)?;
        let (tests, games) = (self.suite.0.len() as f64, f64::from(self.games));
        let shares =
            [(legal_answers + legal_games) / (tests + games), solved / tests, credit / games];
        let cents = |marks: f64| (marks * 100.0).round() / 100.0;
        let [legal, positions, timely] =
            std::array::from_fn(|part| cents(self.marks[part] * shares[part]));
        let total = cents(legal + positions + timely);
        let grade = Grade { name: bot.name.clone(), legal, positions, timely, total, notes };
        Ok(Some(grade).filter(|_| !self.conditions.is_stopped()))
    }

    /// How many positions got a legal answer, and how many a right one.
    fn run_suite(&self, bot: &Entrant, notes: &mut Vec<String>) -> (f64, f64) {
        let conditions =
            Conditions { margin: self.conditions.margin + GRACE, ..self.conditions.clone() };
        let mut instance = PlayerInstance::new(bot, &self.kind, &conditions);
        let (mut legal, mut solved) = (0.0, 0.0);
        let tests = self.suite.0.iter().take_while(|_| !conditions.is_stopped());
        for (test, number) in tests.zip(1..) {
            let rng = Rng::new(self.seed.unwrap_or(0).wrapping_add(number));
            let referee = Referee {
                conditions: &conditions,
                number,
                dealer: rng.clone(),
                rng,
                is_seeded: self.seed.is_some(),
            };
            match ask(referee, test, &mut instance, bot.limits) {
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

    /// How many games had only legal moves, and the credit earned for timely play.
    fn play_games(&self, bot: &Entrant, notes: &mut Vec<String>) -> Result<(f64, f64)> {
        let opponent = Entrant::new(self.against.as_deref().unwrap_or("random"), bot.limits);
        let (start, players) = (self.kind.start(None)?, vec![bot.clone(), opponent]);
        let plan = Plan::new(start, players, false, self.games, Openings::Generated, self.seed)?;
        let mut tally = Tally::new(&plan.header(None));
        // With no file to write, nothing can fail.
        let _ = run(&plan, &self.conditions, 1, &mut tally, None, &|_, _| {});

        let (standing, games) = (&tally.standings[0], f64::from(self.games));
        let (forfeits, [_, draws, wins]) = (standing.forfeits as f64, standing.results);
        if let Some(first) = &standing.first_forfeit {
            notes.push(format!("forfeited {forfeits} of {games} games, first by {first}"));
        }
        let points = wins as f64 + draws as f64 / 2.0;
        let credit = if self.against.is_some() { points } else { games - forfeits };
        // Lateness costs only the timely marks, but a bot that never moves has shown nothing legal.
        let time_forfeits =
            if standing.effort.moves > 0 { standing.time_forfeits as f64 } else { 0.0 };
        Ok((games - forfeits + time_forfeits, credit))
    }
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

impl Grade {
    /// A class's marks, one row a bot.
    pub fn csv(grades: &[Self]) -> String {
        let row = |it: &Self| {
            let mut row = vec![sheet::as_text(&it.name)];
            row.extend([it.legal, it.positions, it.timely, it.total].map(|it| it.to_string()));
            row.push(sheet::as_text(&it.notes.join("; ")));
            row
        };
        let header = ["name", "legal", "positions", "timely", "total", "notes"];
        sheet::write(&header, grades.iter().map(row))
    }
}

//! Glicko-2 (Glickman, 2012), with each game as a rating period. The constants are lichess's.

use folkplay_table::messages::ShownRating;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A rating, its deviation and its volatility.
pub type Rating = Glicko2Rating;

/// A person's, before any game.
pub const NEW: Rating = Rating { rating: 1500.0, deviation: 500.0, volatility: 0.09 };
/// A rating of this deviation or more is provisional.
pub const PROVISIONAL: f64 = 110.0;

const TAU: f64 = 0.75;
const LEAST_RATING: f64 = 400.0;
const LEAST_DEVIATION: f64 = 45.0;
const MOST_VOLATILITY: f64 = 0.1;
const PERIODS_A_DAY: f64 = 0.21436;
/// Rating points to a unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

/// A level's, before any game. On a board each level scores about 82% against the one below.
pub fn of_level(level: u8) -> Rating {
    Rating { rating: NEW.rating + 260.0 * (f64::from(level) - 4.0), deviation: 150.0, ..NEW }
}

/// As people see it.
pub fn shown(rating: Rating) -> ShownRating {
    ShownRating {
        rating: rating.rating.round() as i32,
        provisional: rating.deviation >= PROVISIONAL,
    }
}

/// A rating grows less certain while it is not used.
pub fn after_idle_days(rating: Rating, days: f64) -> Rating {
    let drift = SCALE * rating.volatility * (PERIODS_A_DAY * days).sqrt();
    Rating { deviation: rating.deviation.hypot(drift).min(NEW.deviation), ..rating }
}

fn after_period(own: Rating, games: &[(Rating, Outcomes)], tau: f64) -> Rating {
    let new = glicko2_rating_period(&own, games, &Glicko2Config { tau, ..Glicko2Config::new() });
    Rating {
        rating: new.rating.max(LEAST_RATING),
        deviation: new.deviation.clamp(LEAST_DEVIATION, NEW.deviation),
        volatility: new.volatility.min(MOST_VOLATILITY),
    }
}

/// A player's rating after a game in which their side scored 1, 0.5 or 0. A side is as strong as
/// the mean of its players, so each is rated against an opponent who is that much ahead of them.
pub fn after_game(own: Rating, side: &[Rating], others: &[Rating], score: f64) -> Rating {
    let mean = |team: &[Rating], of: fn(&Rating) -> f64| {
        team.iter().map(of).sum::<f64>() / team.len() as f64
    };
    let opponent = Rating {
        rating: own.rating + mean(others, |it| it.rating) - mean(side, |it| it.rating),
        deviation: mean(others, |it| it.deviation.powi(2)).sqrt(),
        ..NEW
    };
    let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][(2.0 * score) as usize];
    after_period(own, &[(opponent, outcome)], TAU)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, volatility: 0.06 }
    }

    /// He rounds at each step, and so gets 1464.06.
    #[test]
    fn glickmans_worked_example() {
        let games = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let new = after_period(rated(1500.0, 200.0), &games, 0.5);
        assert!(
            (new.rating - 1464.06).abs() < 0.01 && (new.deviation - 151.52).abs() < 0.01,
            "{new:?}"
        );
        assert!((new.volatility - 0.05999).abs() < 1e-5, "{new:?}");
    }

    #[test]
    fn partners_gain_alike_by_the_strength_of_their_side() {
        let (side, even) = ([rated(1200.0, 80.0), rated(1800.0, 80.0)], rated(1500.0, 80.0));
        let gain = |own: Rating, side: &[Rating]| {
            after_game(own, side, &[even; 2], 1.0).rating - own.rating
        };
        let alone = gain(even, &[even]);
        assert!(alone > 10.0 && side.iter().all(|&own| (gain(own, &side) - alone).abs() < 1e-6));
    }

    #[test]
    fn a_settled_rating_is_provisional_again_after_an_idle_year() {
        let after =
            |days| shown(after_idle_days(Rating { deviation: 60.0, ..NEW }, days)).provisional;
        assert!(!after(30.0) && after(365.0));
    }
}

//! The published index of how aggressive the opponents have been, from -12 to 12.

use folkplay_core::{Seat, Side};

use crate::rules::{Event, Mode, side_of};

/// The index is kept in tenths, so that it adds up exactly.
const LIMIT: i32 = 120;

const ASKS_TRUCO: i32 = 10;
const ASKS_HIGHER: i32 = 20;
const ACCEPTS_TRUCO: i32 = 5;
const ACCEPTS_HIGHER: i32 = 10;
const PLAYS_WITHOUT_RAISING: i32 = -2;
const FOLDS_TO_TRUCO: i32 = -5;
const FOLDS_TO_HIGHER: i32 = -10;

/// The index of `side`, over a match so far.
///
/// Of the premises that apply together only the last counts. Together means from one card to the
/// next, whoever plays it.
pub fn aggression(log: &[Event], side: Side, mode: Mode) -> f64 {
    let is_theirs = |seat: u8| side_of(Seat::from_index(usize::from(seat) - 1)) == side;
    let (mut index, mut latest) = (0, 0);
    // The stake that is being asked for; the answers to a mão de 11 have none.
    let mut asked = None;
    let mut has_raised = false;
    for &event in log {
        if let Event::Raise { stake, .. } = event {
            asked = Some(stake);
        }
        let by_stake = |truco, higher| {
            asked.map_or(0, |stake| if stake == mode.stakes()[1] { truco } else { higher })
        };
        match event {
            Event::Raise { seat, .. } if is_theirs(seat) => {
                (latest, has_raised) = (by_stake(ASKS_TRUCO, ASKS_HIGHER), true);
            }
            Event::Accept { seat, .. } if is_theirs(seat) => {
                latest = by_stake(ACCEPTS_TRUCO, ACCEPTS_HIGHER);
            }
            Event::Fold { seat } if is_theirs(seat) => {
                latest = by_stake(FOLDS_TO_TRUCO, FOLDS_TO_HIGHER);
            }
            Event::Play { .. } | Event::Deal { .. } => {
                index = (index + latest).clamp(-LIMIT, LIMIT);
                let is_their_card = matches!(event, Event::Play { seat, .. } if is_theirs(seat));
                latest = if is_their_card && !has_raised { PLAYS_WITHOUT_RAISING } else { 0 };
                (asked, has_raised) = (None, false);
            }
            _ => {}
        }
    }
    f64::from((index + latest).clamp(-LIMIT, LIMIT)) / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::view;

    const DEAL: &str = "deal:Qe:6p,Kc,2e:4o,3c,Ap";

    /// The index of one side of a two-seat match in which seat 1 leads.
    fn index(side: usize, game: &str, position: &str, moves: &str) -> f64 {
        let view = view(game, position, moves);
        aggression(&view.log, Side::from_index(side - 1), view.rules.mode)
    }

    fn after(side: usize, moves: &str) -> f64 {
        index(side, "truco", "0-0/1", &format!("{DEAL} {moves}"))
    }

    #[test]
    fn it_starts_at_zero() {
        assert_eq!(index(1, "truco", "0-0/1", DEAL), 0.0);
    }

    #[test]
    fn asking_truco_adds_one() {
        assert_eq!(after(1, "raise"), 1.0);
        assert_eq!(index(1, "truco:mode=mineiro", "0-0/1", "deal:-:6p,Kc,2e:?,?,? raise"), 1.0);
    }

    #[test]
    fn asking_six_nine_or_twelve_adds_two() {
        assert_eq!(after(2, "raise raise"), 2.0);
        assert_eq!(after(1, "raise raise raise"), 2.0);
        assert_eq!(after(2, "raise raise raise raise"), 2.0);
    }

    #[test]
    fn accepting_truco_adds_a_half() {
        assert_eq!(after(2, "raise accept"), 0.5);
    }

    #[test]
    fn accepting_a_higher_raise_adds_one() {
        assert_eq!(after(2, "raise raise raise accept"), 1.0);
    }

    #[test]
    fn playing_without_raising_takes_a_fifth() {
        assert_eq!(after(1, "6p"), -0.2);
        assert_eq!(after(2, "6p 3c 4o"), -0.4);
    }

    #[test]
    fn folding_to_truco_takes_a_half() {
        assert_eq!(after(2, "raise fold"), -0.5);
    }

    #[test]
    fn folding_to_a_higher_raise_takes_one() {
        assert_eq!(after(1, "raise raise fold"), -1.0);
    }

    #[test]
    fn of_premises_that_apply_together_only_the_last_counts() {
        assert_eq!(after(1, "6p raise fold"), -0.5);
        assert_eq!(after(2, "2e 4o raise fold"), -0.5);
    }

    #[test]
    fn a_card_after_ones_own_raise_is_not_played_without_raising() {
        assert_eq!(after(1, "raise accept 6p"), 1.0);
    }

    #[test]
    fn it_adds_up_over_hands_and_stops_at_twelve() {
        assert_eq!(after(1, &format!("raise fold {DEAL} 4o raise")), 2.0);
        let raises = [Event::Raise { seat: 1, stake: 6 }, Event::Play { seat: 1, card: None }];
        let mut log = raises.repeat(9);
        assert_eq!(aggression(&log, Side::from_index(0), Mode::Paulista), 12.0);
        log.extend([Event::Play { seat: 1, card: None }].repeat(5));
        assert_eq!(aggression(&log, Side::from_index(0), Mode::Paulista), 11.0);
        log.extend([Event::Play { seat: 1, card: None }].repeat(200));
        assert_eq!(aggression(&log, Side::from_index(0), Mode::Paulista), -12.0);
    }

    #[test]
    fn the_mao_de_11_is_no_raise() {
        assert_eq!(index(1, "truco", "11-3/1", &format!("{DEAL} fold")), 0.0);
    }
}

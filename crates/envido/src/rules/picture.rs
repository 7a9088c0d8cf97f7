//! A view as text for a terminal.

use std::fmt;

use folkplay_cards::write_hand;

use super::View;

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.envido_board();
        let [first, second] = board.score;
        write!(f, "Score {first}-{second} of {}, playing for {}", board.target, board.stake)?;
        board.asked.iter().try_for_each(|asked| write!(f, "; {asked} has been asked"))?;
        if let Some(contest) = board.contest {
            write!(f, "; {} has been called, for {}", contest.call, contest.points)?;
        }
        if self.hand.is_none() {
            return Ok(());
        }
        let muestra = board.vira.map_or(String::new(), |card| format!("Muestra {card}. "));
        write!(f, "\n{muestra}Best cards: {}", board.manilhas.join(" < "))?;
        write_hand(f, self.deal_events(), &board.hands)?;
        let contest = if board.flor { "flor" } else { "envido" };
        board.count.iter().try_for_each(|count| write!(f, "\nYour {contest} is {count}"))
    }
}

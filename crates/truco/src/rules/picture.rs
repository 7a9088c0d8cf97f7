//! A view as text for a terminal.

use std::fmt;

use folkplay_cards::write_hand;

use super::View;

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.truco_board();
        write!(f, "Score {}-{}, playing for {}", board.score[0], board.score[1], board.stake)?;
        if let Some(asked) = board.asked {
            write!(f, "; {asked} has been asked")?;
        }
        if let Some(side) = board.deciding {
            write!(f, "; side {side} says whether it plays this hand")?;
        }
        if self.hand.is_none() {
            return Ok(());
        }
        let vira = board.vira.map_or(String::new(), |vira| format!("Vira {vira}. "));
        write!(f, "\n{vira}Manilhas: {}", board.manilhas.join(" < "))?;
        write_hand(f, self.hand_events(), &board.hands)
    }
}

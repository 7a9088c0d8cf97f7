//! Holds a win by distance to mate against the counts that nothing restarts, such as that of a short
//! ending. A long win may still escape one, by driving a lone king off the long diagonal.

use std::collections::HashMap;

use super::Tablebases;
use crate::rules::{Counts, Draws, Fixed, Move, Position};

pub struct CountCheck<'a> {
    tablebases: &'a Tablebases,
    draws: Draws,
    answers: HashMap<(Position, Counts), bool>,
}

impl<'a> CountCheck<'a> {
    pub fn new(tablebases: &'a Tablebases, draws: Draws) -> Self {
        Self { tablebases, draws, answers: HashMap::new() }
    }

    /// Whether the loser can hold out until such a count draws the game. `goes_on` is asked at each
    /// node, and the answer is no once that says no, or if the tablebases lack the position.
    pub fn is_cut_short<V: Fixed>(
        &mut self,
        position: &Position,
        counts: Counts,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> bool {
        let (counts, draws) = (counts.without_king_moves(), self.draws);
        let lasting = counts.running(draws).filter(|(rule, ..)| !rule.can_restart());
        let Some(left) = lasting.map(|(_, plies, limit)| limit.saturating_sub(plies)).min() else {
            return false;
        };
        let dtm = self.tablebases.value::<V>(position, &mut Vec::new());
        let Some(dtm) = dtm.filter(|it| it.plies() > Some(left.into()) && goes_on()) else {
            return false;
        };
        if let Some(&answer) = self.answers.get(&(*position, counts)) {
            return answer;
        }
        let fails = |mv: Move| {
            let next = position.after(mv);
            let value = self.tablebases.value::<V>(&next, &mut Vec::new());
            let lets_go = dtm.is_win() && next.own != 0 && !value.is_some_and(|it| it.is_loss());
            lets_go
                || self.is_cut_short::<V>(
                    &next,
                    counts.after(position, mv, draws, V::VARIANT),
                    goes_on,
                )
        };
        let mut moves = position.legal(V::VARIANT).into_iter();
        let answer = left == 0 || if dtm.is_win() { moves.all(fails) } else { moves.any(fails) };
        self.answers.insert((*position, counts), answer);
        answer
    }
}

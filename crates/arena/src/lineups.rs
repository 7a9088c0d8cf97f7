//! Which running program fills which seat, from one game to the next.

use folkplay_core::Seat;

use crate::instance::PlayerInstance;
use crate::{Conditions, Plan};

/// The two entrants of a game, by side, each with a running player for every seat of its side.
type Lineup<'a> = Vec<(usize, Vec<PlayerInstance<'a>>)>;

/// One worker's running players. Programs stay running for as long as their entrant keeps playing.
///
/// All the games of a round have the same deals, and a program that played two of them would know
/// the hidden cards in the second. So where there are secrets, each pairing has its own programs,
/// and so has each game of a pair.
pub struct Lineups<'a> {
    plan: &'a Plan,
    conditions: &'a Conditions,
    lineups: [Lineup<'a>; 2],
}

impl<'a> Lineups<'a> {
    pub fn new(plan: &'a Plan, conditions: &'a Conditions) -> Self {
        Self { plan, conditions, lineups: Default::default() }
    }

    /// By seat: who plays the game with this index.
    pub fn seat(&mut self, index: u64) -> Vec<&mut PlayerInstance<'a>> {
        let Self { plan, conditions, .. } = *self;
        let (game, sides) = (plan.start(), plan.config().sides(index));
        let lineup = &mut self.lineups[usize::from(game.has_secrets() && index % 2 == 1)];
        if game.has_secrets() && !lineup.iter().map(|&(entrant, _)| entrant).eq(sides) {
            lineup.clear();
        }
        lineup.retain(|(entrant, _)| sides.contains(entrant));
        for entrant in sides {
            if lineup.iter().all(|&(seated, _)| seated != entrant) {
                let player = &plan.config().players[entrant];
                let instance = |_| PlayerInstance::new(player, game.kind(), conditions);
                lineup.push((entrant, (0..game.seats() / 2).map(instance).collect()));
            }
        }
        lineup.sort_by_key(|&(entrant, _)| entrant != sides[0]);
        let mut teams: Vec<_> = lineup.iter_mut().map(|(_, team)| team.iter_mut()).collect();
        Seat::all(game.seats()).filter_map(|seat| teams[game.side(seat).index()].next()).collect()
    }
}

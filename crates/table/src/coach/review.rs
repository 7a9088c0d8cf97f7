//! Judging a game's moves. It goes from the end back, so that what a search has proven helps the next.

use std::time::Duration;

use folkplay_catalog::{Game, Player};
use folkplay_core::{Analysis, Limits, Line, Ply, Result, Rng, Seat, Task, Watch};

use super::look::{across, has_two_sides, playable, prospects, strongest};
use crate::messages::{Account, Fault, Judgement, Luck, Note};

const FAULTS: [Fault; 3] = [Fault::Inaccuracy, Fault::Mistake, Fault::Blunder];
/// The win chance that each fault gives away, at least.
const COSTS: [f64; 3] = [0.08, 0.15, 0.25];
/// One decision of a card game is a small part of the match.
const COSTS_WITH_CARDS: [f64; 3] = [0.02, 0.05, 0.10];
/// A move that a mixed strategy makes this often is as good as any, whatever a sample says.
const PART_OF_THE_MIX: f64 = 0.1;

/// With no limit given, the first searches share this. A suspect move gets two more.
const USUAL_TIME: Duration = Duration::from_secs(3);
const BRIEFEST: Duration = Duration::from_millis(25);
const LONGEST: Duration = Duration::from_millis(250);

/// A review in progress.
pub struct Review {
    /// At the position that was last noted.
    game: Game,
    plies: Vec<Ply<String>>,
    first: usize,
    witnesses: Vec<Seat>,
    player: Player,
    limits: Limits,
    rng: Rng,
    /// From the end back.
    notes: Vec<Note>,
}

/// One search of a step. It is brief, and would mislead if it were cut short.
struct Lap<'a>(&'a dyn Watch, Duration);

impl Watch for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed().saturating_sub(self.1)
    }

    fn stopped(&self) -> bool {
        false
    }
}

impl Review {
    /// For the moves from the one with the index `first` on. The limits are those of each search.
    pub fn new(mut game: Game, first: usize, mut limits: Limits, rng: Rng) -> Result<Self> {
        game.rewind(game.plies());
        let (plies, witnesses, player) = (game.written(), game.witnesses(), strongest(&game)?);
        if (limits.time, limits.nodes, limits.depth) == (None, None, None) {
            let is_judged = |ply: &&Ply<String>| ply.seat.is_some_and(|it| witnesses.contains(&it));
            let searches = plies.iter().skip(first).filter(is_judged).count().max(1) as u32;
            let time = if game.has_secrets() { 2 * USUAL_TIME } else { USUAL_TIME };
            limits.time = Some((time / searches).clamp(BRIEFEST, LONGEST));
        }
        let first = first.min(plies.len());
        Ok(Self { game, plies, first, witnesses, player, limits, rng, notes: Vec::new() })
    }

    /// How many notes it will make.
    pub fn length(&self) -> usize {
        self.plies.len() + 1 - self.first
    }

    /// Keeps each step within this time.
    pub(super) fn hurry(&mut self, most: Duration) {
        self.limits.time = self.limits.time.map(|time| time.min(most / 3));
    }

    /// Makes the next note, unless all are made.
    pub fn step(&mut self, watch: &dyn Watch) -> Result<Option<&Note>> {
        if self.notes.len() == self.length() {
            return Ok(None);
        }
        let ply = self.plies.len() - self.notes.len();
        self.game.rewind(ply);
        let game = self.game.clone();
        let (chance, judgement) = match self.plies.get(ply).cloned() {
            Some(Ply { seat: Some(seat), mv }) if game.has_secrets() || !has_two_sides(&game) => {
                self.compare_lines(&game, seat, &mv, watch)?
            }
            Some(Ply { seat: Some(seat), mv }) => {
                self.compare_positions(&game, seat, &mv, watch)?
            }
            _ => (self.appraise(&game, watch)?, None),
        };
        self.notes.push(Note { ply, chance, judgement });
        Ok(self.notes.last())
    }

    /// The notes so far, in the order of the game.
    pub fn notes(&self) -> Vec<Note> {
        self.notes.iter().rev().cloned().collect()
    }

    fn think(
        &mut self,
        game: &Game,
        seat: Seat,
        lines: usize,
        watch: &dyn Watch,
    ) -> Result<Analysis<String>> {
        let (limits, lap) = (Limits { lines, ..self.limits }, Lap(watch, watch.elapsed()));
        self.player.think(&game.view(Some(seat)), Task::new(limits, &lap, self.rng.fork()))
    }

    /// Side 1's expected result.
    fn appraise(&mut self, game: &Game, watch: &dyn Watch) -> Result<Option<f64>> {
        match game.turn().first().filter(|_| !game.has_secrets() && has_two_sides(game)) {
            Some(seat) => Ok(Some(across(game, seat, self.search(game, seat, watch)?.value))),
            None => prospects(game, &self.player),
        }
    }

    /// A second line keeps an opening book out of it.
    fn search(&mut self, game: &Game, seat: Seat, watch: &dyn Watch) -> Result<Line<String>> {
        Ok(self.think(game, seat, 2, watch)?.lines.swap_remove(0))
    }

    /// The mover's expected result after a move.
    fn try_out(&mut self, game: &Game, seat: Seat, mv: &str, watch: &dyn Watch) -> Result<f64> {
        let mut next = game.clone();
        next.play_for(seat, mv)?;
        Ok(across(game, seat, self.appraise(&next, watch)?.unwrap_or(0.5)))
    }

    /// On a board, a move is as good as the position after it.
    fn compare_positions(
        &mut self,
        game: &Game,
        seat: Seat,
        mv: &str,
        watch: &dyn Watch,
    ) -> Result<(Option<f64>, Option<Judgement>)> {
        let (after, mut next) = (self.notes.last().and_then(|note| note.chance), game.clone());
        next.play_for(seat, mv)?;
        if game.view(Some(seat)).legal().len() <= 1 || next.is_counted() {
            return Ok((after, None));
        }
        let line = self.search(game, seat, watch)?;
        let (mut best, mut played) = (line.value, across(game, seat, after.unwrap_or(0.5)));
        if line.pv[0] == mv {
            played = best;
        } else if best - played >= COSTS[0] {
            // The drop may be the horizon's, or noise. So both moves are searched again, and alike.
            best = self.try_out(game, seat, &line.pv[0], watch)?;
            played = self.try_out(game, seat, mv, watch)?;
        }
        let judgement = judge(game, seat, (best, played), &line.pv);
        Ok((Some(across(game, seat, judgement.best)), Some(judgement)))
    }

    /// With cards, or several rivals, only the mover's own view can value a move.
    fn compare_lines(
        &mut self,
        game: &Game,
        seat: Seat,
        mv: &str,
        watch: &dyn Watch,
    ) -> Result<(Option<f64>, Option<Judgement>)> {
        if !self.witnesses.contains(&seat) || game.view(Some(seat)).legal().is_empty() {
            return Ok((None, None));
        }
        let lines = self.think(game, seat, usize::MAX, watch)?.lines;
        let sound = lines.iter().filter(|line| line.probability != Some(0.0));
        let best = sound.max_by(|a, b| a.value.total_cmp(&b.value)).unwrap_or(&lines[0]);
        let own = lines.iter().find(|line| Some(line.pv[0].as_str()) == mv.split('@').next());
        let judgement = own.map(|own| match own.probability >= Some(PART_OF_THE_MIX) {
            true => judge(game, seat, (own.value, own.value), &own.pv),
            false => judge(game, seat, (best.value, own.value), &best.pv),
        });
        // Seats know different things, so the graph keeps to one of them.
        let chance = (seat == self.witnesses[0]).then(|| across(game, seat, best.value));
        Ok((chance, judgement))
    }

    /// For each side whose moves were judged.
    pub fn accounts(&self) -> Vec<Account> {
        let notes = self.notes();
        let account = |side: u8| {
            let own = || notes.iter().flat_map(|it| &it.judgement).filter(|it| it.side == side);
            let [inaccuracies, mistakes, blunders] =
                FAULTS.map(|fault| own().filter(|it| it.fault == Some(fault)).count());
            let luck = self.game.has_secrets().then(|| self.luck(&notes, side));
            own().next().map(|_| Account { side, inaccuracies, mistakes, blunders, luck })
        };
        (1..=self.game.seats() as u8).filter_map(account).collect()
    }

    fn luck(&self, notes: &[Note], side: u8) -> Luck {
        let own_chance = |note: &Note| note.chance.map(|it| if side == 1 { it } else { 1.0 - it });
        let (mut decisions, mut deals, mut before_the_deal) = (0.0, 0.0, None);
        for note in notes {
            if self.plies.get(note.ply).is_some_and(|ply| ply.seat.is_none()) {
                before_the_deal = own_chance(note);
            }
            if let Some(own) = note.judgement.as_ref().filter(|it| it.side == side) {
                deals += before_the_deal.take().map_or(0.0, |before| own.best - before);
                decisions += own.played - own.best;
            }
        }
        let [start, end] =
            [notes.iter().find_map(own_chance), notes.iter().rev().find_map(own_chance)];
        let change = end.zip(start).map_or(0.0, |(end, start)| end - start);
        Luck { decisions, deals, rest: change - decisions - deals }
    }
}

fn judge(game: &Game, seat: Seat, (best, played): (f64, f64), line: &[String]) -> Judgement {
    let costs = if game.has_secrets() { COSTS_WITH_CARDS } else { COSTS };
    let fault = FAULTS.into_iter().zip(costs).rfind(|&(_, cost)| best - played >= cost);
    let mut line = line.to_vec();
    if game.turn().first() != Some(seat) {
        line[0] += &format!("@{seat}");
    }
    Judgement {
        seat: seat.number(),
        side: game.side(seat).number(),
        best: best.max(played),
        played,
        better: playable(game, &line),
        fault: fault.map(|(fault, _)| fault),
    }
}

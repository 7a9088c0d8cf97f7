//! Judging a game's moves. It goes from the end back, so that what a search has proven helps the next.

use std::time::Duration;

use folkplay_catalog::{Game, Player, View};
use folkplay_core::{Analysis, Limits, Line, Ply, Result, Rng, Seat, Task, Watch};

use crate::advice::{first_sides_lead, flip_for, has_two_sides, playable, static_value, strongest};
use crate::results::{Judgement, Luck, Note, SideSummary};
use crate::verification::{
    CHANCE_THRESHOLDS, MoveEval, POINT_THRESHOLDS, SEVERITIES, Verification, grade,
};

/// One decision of a card game is a small part of the match.
const CARD_GAME_THRESHOLDS: [f64; 3] = [0.02, 0.05, 0.10];
/// A move that a mixed strategy makes this often is as good as any, whatever a sample says.
const MIN_MIXED_PROBABILITY: f64 = 0.1;

/// With no limit given, the first searches share about this much work.
const TOTAL_TIME: Duration = Duration::from_secs(3);
const MIN_SEARCH_TIME: Duration = Duration::from_millis(15);
const MAX_SEARCH_TIME: Duration = Duration::from_millis(250);
/// A verification search gets this many times the work of a first search, up to `MAX_SEARCH_TIME`.
const VERIFICATION_FACTOR: u32 = 4;
/// How far the game is followed to see whether a tactical loss lasts.
const PLIES_TO_FOLLOW: usize = 24;

/// A review in progress.
pub struct Review {
    /// At the position that was last searched.
    game: Game,
    plies: Vec<Ply<String>>,
    first: usize,
    known_seats: Vec<Seat>,
    player: Player,
    limits: Limits,
    /// How long a first search should take, unless the limits say.
    search_time: Option<Duration>,
    /// The most time that the present step may take.
    max_time: Option<Duration>,
    rng: Rng,
    /// The note whose move is still being verified.
    pending: Option<Note>,
    verifications: Vec<Verification>,
    /// The positions after the move that is being judged, in order.
    later: Vec<View>,
    /// From the end back.
    notes: Vec<Note>,
}

impl Review {
    /// For the moves from the one with the index `first` on. The limits are those of each search.
    pub fn new(mut game: Game, first: usize, limits: Limits, rng: Rng) -> Result<Self> {
        game.rewind(game.plies());
        let (plies, known_seats, player) = (game.written(), game.known_seats(), strongest(&game)?);
        let is_judged = |ply: &&Ply<String>| ply.seat.is_some_and(|it| known_seats.contains(&it));
        let searches = plies.iter().skip(first).filter(is_judged).count().max(1) as u32;
        let time = if game.has_secrets() { 2 * TOTAL_TIME } else { TOTAL_TIME };
        let search_time = ((limits.time, limits.nodes, limits.depth) == (None, None, None))
            .then(|| (time / searches).clamp(MIN_SEARCH_TIME, MAX_SEARCH_TIME));
        let first = first.min(plies.len());
        let (max_time, pending, verifications, later, notes) = Default::default();
        Ok(Self {
            game,
            plies,
            first,
            known_seats,
            player,
            limits,
            search_time,
            max_time,
            rng,
            pending,
            verifications,
            later,
            notes,
        })
    }

    /// How many notes it will make.
    pub fn length(&self) -> usize {
        self.plies.len() + 1 - self.first
    }

    /// Whether all the notes are made.
    pub fn is_complete(&self) -> bool {
        self.notes.len() == self.length()
    }

    /// Makes the next note, unless all are made.
    pub fn step(&mut self, watch: &dyn Watch) -> Result<Option<&Note>> {
        if self.is_complete() {
            return Ok(None);
        }
        while self.advance(watch, None)?.is_none() {}
        Ok(self.notes.last())
    }

    /// Makes one search, of no longer than `limit`, and gives the next note if that completes it.
    pub fn advance(&mut self, watch: &dyn Watch, limit: Option<Duration>) -> Result<Option<&Note>> {
        self.max_time = limit;
        let note = match self.pending.take() {
            Some(pending) => self.verify(pending, watch)?,
            None => self.first_search(watch)?,
        };
        if !self.verifications.is_empty() {
            self.pending = Some(note);
            return Ok(None);
        }
        self.later.insert(0, self.game.view(None));
        self.later.truncate(PLIES_TO_FOLLOW);
        self.notes.push(note);
        Ok(self.notes.last())
    }

    fn first_search(&mut self, watch: &dyn Watch) -> Result<Note> {
        let ply = self.plies.len() - self.notes.len();
        self.game.rewind(ply);
        let game = self.game.clone();
        match self.plies.get(ply).cloned() {
            Some(Ply { seat: Some(seat), mv }) if game.has_secrets() || !has_two_sides(&game) => {
                let (chance, judgement) = self.compare_lines(&game, seat, &mv, watch)?;
                Ok(Note { ply, chance, lead: None, judgement })
            }
            Some(Ply { seat: Some(seat), mv }) if was_chosen(&game, seat, &mv) => {
                self.compare_positions(&game, seat, &mv, watch)
            }
            _ => self.evaluate(&game, watch),
        }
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
        let (view, mut limits) = (game.view(Some(seat)), self.limits.for_analysis(lines));
        if let Some(search_time) = self.search_time {
            let factor = if self.verifications.is_empty() { 1 } else { VERIFICATION_FACTOR };
            let time = MAX_SEARCH_TIME.min(factor * search_time);
            match self.player.nodes_per_second(&view) {
                Some(speed) => limits.nodes = Some((speed as f64 * time.as_secs_f64()) as u64),
                None => limits.time = Some(time),
            }
        }
        limits.time = limits.time.into_iter().chain(self.max_time).min();
        // This is never stopped, since a search that is cut short would mislead.
        let start = watch.elapsed();
        let clock = || watch.elapsed().saturating_sub(start);
        self.player.think(&view, Task::new(limits, &clock, self.rng.fork()))
    }

    /// The note on a position whose move is not judged.
    fn evaluate(&mut self, game: &Game, watch: &dyn Watch) -> Result<Note> {
        let note = Note { ply: game.plies(), chance: None, lead: None, judgement: None };
        let Some(seat) = game.turn().first().filter(|_| !game.has_secrets() && has_two_sides(game))
        else {
            return Ok(Note { chance: static_value(game, &self.player)?, ..note });
        };
        let Line { value, margin, .. } = self.search(game, seat, watch)?;
        let (chance, lead) = (flip_for(game, seat, value), first_sides_lead(game, seat, margin));
        Ok(Note { chance: Some(chance), lead, ..note })
    }

    fn search(&mut self, game: &Game, seat: Seat, watch: &dyn Watch) -> Result<Line<String>> {
        Ok(self.think(game, seat, 1, watch)?.lines.swap_remove(0))
    }

    /// On a board, a move is as good as the position after it. A drop only starts a verification.
    fn compare_positions(
        &mut self,
        game: &Game,
        seat: Seat,
        mv: &str,
        watch: &dyn Watch,
    ) -> Result<Note> {
        let (after, lead) = self.notes.last().map_or((None, None), |note| (note.chance, note.lead));
        let (ply, mut next) = (game.plies(), game.clone());
        next.play_for(seat, mv)?;
        let view = game.view(Some(seat));
        if view.legal().len() <= 1 || next.is_counted() {
            return Ok(Note { ply, chance: after, lead, judgement: None });
        }
        let line = self.search(game, seat, watch)?;
        let played =
            if line.pv[0] == mv { line.value } else { flip_for(game, seat, after.unwrap_or(0.5)) };
        // The drop may be a horizon effect or noise, so anything over half the threshold is verified.
        let threshold = MoveEval { chance: line.value, margin: line.margin }.threshold();
        if line.value - played >= threshold / 2.0 {
            self.verifications.push(Verification::new(&line.pv[0], mv, None));
        }
        let loss = self.player.tactical_loss(&view, &self.later);
        if let Some((better, points)) = loss.filter(|it| it.1 >= POINT_THRESHOLDS[0]) {
            self.verifications.push(Verification::new(&better, mv, Some(points)));
        }
        let judgement =
            Judgement { fault: None, ..judge(game, seat, (line.value, played), &line.pv) };
        let (chance, lead) =
            (flip_for(game, seat, judgement.best), first_sides_lead(game, seat, line.margin));
        Ok(Note { ply, chance: Some(chance), lead, judgement: Some(judgement) })
    }

    /// Makes one more search for the last verification, and updates the note.
    fn verify(&mut self, pending: Note, watch: &dyn Watch) -> Result<Note> {
        let (game, seat) = (self.game.clone(), self.plies[pending.ply].seat);
        let (Some(seat), Some(last)) = (seat, self.verifications.last()) else {
            return Ok(pending);
        };
        let mut next = game.clone();
        next.play_for(seat, last.next_move())?;
        let (sample, line) = self.sample(&next, seat, watch)?;
        let last = self.verifications.len() - 1;
        self.verifications[last].add(sample, line);
        let Some(done) = self.verifications.pop_if(|it| it.is_settled()) else {
            return Ok(pending);
        };
        let fault = done.fault();
        if fault.is_some() {
            self.verifications.clear();
        }
        let (points, values) = (done.points.filter(|_| fault.is_some()), done.chances());
        let judgement = Judgement { fault, points, ..judge(&game, seat, values, &done.better) };
        let chance = Some(flip_for(&game, seat, judgement.best));
        Ok(Note { chance, judgement: Some(judgement), ..pending })
    }

    /// What the position after a move of `seat` is worth to it, and the line that is expected there.
    fn sample(
        &mut self,
        game: &Game,
        seat: Seat,
        watch: &dyn Watch,
    ) -> Result<(MoveEval, Vec<String>)> {
        let Some(mover) = game.turn().first() else {
            let chance = flip_for(game, seat, static_value(game, &self.player)?.unwrap_or(0.5));
            return Ok((MoveEval { chance, margin: None }, Vec::new()));
        };
        let Line { value, margin, pv, .. } = self.search(game, mover, watch)?;
        let chance = flip_for(game, seat, flip_for(game, mover, value));
        let margin = margin.map(|it| if game.side(mover) == game.side(seat) { it } else { -it });
        Ok((MoveEval { chance, margin }, pv))
    }

    /// With cards, or several rivals, only the mover's own view can value a move.
    fn compare_lines(
        &mut self,
        game: &Game,
        seat: Seat,
        mv: &str,
        watch: &dyn Watch,
    ) -> Result<(Option<f64>, Option<Judgement>)> {
        let is_known = self.known_seats.contains(&seat) && game.has_cards_of(seat);
        if !is_known || game.view(Some(seat)).legal().is_empty() {
            return Ok((None, None));
        }
        let lines = self.think(game, seat, usize::MAX, watch)?.lines;
        let sound = lines.iter().filter(|line| line.probability != Some(0.0));
        let best = sound.max_by(|a, b| a.value.total_cmp(&b.value)).unwrap_or(&lines[0]);
        let own =
            lines.iter().find(|line| Some(line.pv[0].as_str()) == mv.split(['@', ' ']).next());
        let judgement = own.map(|own| match own.probability >= Some(MIN_MIXED_PROBABILITY) {
            true => judge(game, seat, (own.value, own.value), &own.pv),
            false => judge(game, seat, (best.value, own.value), &best.pv),
        });
        // Seats know different things, so the graph keeps to one of them.
        let chance = (seat == self.known_seats[0]).then(|| flip_for(game, seat, best.value));
        Ok((chance, judgement))
    }

    /// For each side whose moves were judged.
    pub fn summaries(&self) -> Vec<SideSummary> {
        let notes = self.notes();
        let summary = |side: u8| {
            let own = || notes.iter().flat_map(|it| &it.judgement).filter(|it| it.side == side);
            let [inaccuracies, mistakes, blunders] =
                SEVERITIES.map(|fault| own().filter(|it| it.fault == Some(fault)).count());
            let luck = self.game.has_secrets().then(|| self.luck(&notes, side));
            own().next().map(|_| SideSummary { side, inaccuracies, mistakes, blunders, luck })
        };
        (1..=self.game.seats() as u8).filter_map(summary).collect()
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

/// A record may hold moves that no player is offered, such as the `skip` that a reader puts between
/// two dots of one colour. Of those, only one that loses by being forbidden was somebody's choice.
fn was_chosen(game: &Game, seat: Seat, mv: &str) -> bool {
    let mut next = game.clone();
    next.play_offered(seat, mv).is_ok()
        || next.play_for(seat, mv).is_ok_and(|()| next.turn().outcome().is_some())
}

fn judge(game: &Game, seat: Seat, (best, played): (f64, f64), line: &[String]) -> Judgement {
    let thresholds = if game.has_secrets() { CARD_GAME_THRESHOLDS } else { CHANCE_THRESHOLDS };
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
        fault: grade(best - played, thresholds),
        points: None,
    }
}

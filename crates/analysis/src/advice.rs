//! Analysing one position with the strongest player: its best lines (MultiPV).

use folkplay_catalog::{Game, Player};
use folkplay_core::{Analysis, Limits, Line, Result, Rng, Seat, Task, Turn, Watch};

use crate::results::{Advice, AdvisedLine};

const MAX_PV_LENGTH: usize = 10;

pub fn strongest(game: &Game) -> Result<Player> {
    game.kind().player(game.kind().players()[0].name)
}

/// Not so where three or four play each for themselves.
pub fn has_two_sides(game: &Game) -> bool {
    Seat::all(game.seats()).all(|seat| game.side(seat).number() <= 2)
}

/// Converts a seat's expected result to side 1's point of view, or back. For two sides only.
pub fn flip_for(game: &Game, seat: Seat, value: f64) -> f64 {
    if game.side(seat).number() == 1 { value } else { 1.0 - value }
}

/// The same for a seat's lead, which has no meaning for side 1 among more sides.
pub fn first_sides_lead(game: &Game, seat: Seat, lead: Option<f64>) -> Option<f64> {
    let lead = lead.filter(|_| has_two_sides(game))?;
    Some(if game.side(seat).number() == 1 { lead } else { -lead })
}

/// As much of a line as can really be played: a search may look ahead by simpler rules.
pub fn playable(game: &Game, line: &[String]) -> Vec<String> {
    playable_in_full(game, &line[..line.len().min(MAX_PV_LENGTH)])
}

fn playable_in_full(game: &Game, line: &[String]) -> Vec<String> {
    // With cards a line is one legal move, though a record may need more to go on past it.
    if game.has_secrets() {
        return line.into();
    }
    let mut game = game.clone();
    line.iter().take_while(|mv| game.play(mv).is_ok()).cloned().collect()
}

/// Side 1's expected result without a search: at the end of the game, or before a deal.
pub fn static_value(game: &Game, player: &Player) -> Result<Option<f64>> {
    match game.turn() {
        Turn::Over(outcome) => Ok(Some(outcome.value_for(game.side(Seat::from_index(0))))),
        Turn::Deal => player.static_value(&game.view(None)),
        Turn::Seats(_) => Ok(None),
    }
}

/// Thinks for the seat on turn, and reports the best lines so far as it goes.
pub fn advise(
    game: &Game,
    limits: Limits,
    watch: &dyn Watch,
    rng: Rng,
    report: &dyn Fn(Advice),
) -> Result<Advice> {
    let mut player = strongest(game)?;
    let is_known = |&seat: &Seat| game.known_seats().contains(&seat) && game.has_cards_of(seat);
    let Some(seat) = game.turn().first().filter(is_known) else {
        let chance = static_value(game, &player)?.filter(|_| has_two_sides(game));
        return Ok(Advice { chance, done: true, ..Advice::default() });
    };
    let view = game.view(Some(seat));
    let is_from_tables = player.has_tables_for(&view);
    let in_percent =
        |owners: Vec<f32>| owners.iter().map(|it| (100.0 * it).round() as i8).collect();
    let ownership = player.ownership(&view).map(in_percent);
    let advice = |found: &Analysis<String>| {
        let line = |line: &Line<String>| AdvisedLine {
            moves: if line.proof.is_some() { playable_in_full } else { playable }(game, &line.pv),
            value: line.value,
            lead: line.margin,
            probability: line.probability,
            proven: line.proof.is_some(),
            plies: line.proof.and_then(|it| it.plies),
        };
        let mut lines: Vec<_> =
            found.lines.iter().map(line).filter(|it| !it.moves.is_empty()).collect();
        let rank = |it: &AdvisedLine| it.probability.map_or(0.0, |share| share + it.value / 1e3);
        lines.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let chance =
            lines.first().filter(|_| has_two_sides(game)).map(|it| flip_for(game, seat, it.value));
        let nodes_per_second = found.nodes as f64 / watch.elapsed().as_secs_f64().max(1e-3);
        Advice {
            chance,
            lead: lines.first().and_then(|it| first_sides_lead(game, seat, it.lead)),
            ownership: ownership.clone(),
            lines,
            depth: found.depth,
            nodes_per_second,
            is_from_tables,
            ..Advice::default()
        }
    };
    let lines = if game.has_secrets() || is_from_tables { usize::MAX } else { limits.lines };
    let (limits, report) = (limits.for_analysis(lines), |it: &_| report(advice(it)));
    let found = player.think(&view, Task { limits, watch, rng, report: &report })?;
    Ok(Advice { why: player.explain().map(|it| it.data), done: true, ..advice(&found) })
}

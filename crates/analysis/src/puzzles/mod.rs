//! Puzzles: positions in which one move is clearly the best, at each step of a line. The method
//! follows lichess's generator.

mod levels;

use std::collections::HashSet;
use std::time::Duration;

use folkplay_catalog::{Game, Player};
use folkplay_core::{Analysis, Limits, Line, Proof, Result, Rng, Seat, Spec, Task, Verdict};
use serde::Serialize;

pub use self::levels::game_between_levels;
use crate::advice::{has_two_sides, strongest};

/// By how much the best move's expected result must beat every other's.
const GAP: f64 = 0.35;
/// The same with cards, where a decision is about one hand of a match.
const CARD_GAP: f64 = 0.03;
/// With cards, the strategy must also play that move nearly always.
const CARD_PROBABILITY: f64 = 0.97;
/// The usual search takes about this share of a second.
const SEARCHES_A_SECOND: u64 = 100;
/// A search so many times shorter than that one picks the positions for it, and one so many times
/// longer confirms each step.
const DEEPER: u64 = 10;
const MAX_SOLVER_MOVES: usize = 8;

/// A position, and the line that solves it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Puzzle {
    /// Under the name that fits it best.
    pub game: Spec,
    /// Where its game started, unless that was the usual start.
    pub position: Option<String>,
    /// Those that lead to it, as the solver has seen them.
    pub moves: Vec<String>,
    /// The solver's moves, with the answers between them.
    pub solution: Vec<String>,
    /// What it is about.
    pub themes: Vec<&'static str>,
    /// A first one, from how the levels do.
    pub rating: u32,
    /// With cards: why the solution is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The same for puzzles of one position, but for cards.
    #[serde(skip)]
    pub key: Option<u64>,
}

/// The chances to win the match.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reason {
    /// With the solution.
    pub value: f64,
    /// The next best move.
    pub second: String,
    /// With that one.
    pub second_value: f64,
}

/// Goes through one game.
pub struct PuzzleFinder {
    player: Player,
    /// Of the search that finds a puzzle, unless it is the usual.
    nodes: Option<u64>,
    hash: Option<u64>,
    rng: Rng,
}

/// What a search says of the solver's turn.
enum Step {
    /// Every other move, if there is one, loses at once.
    Forced(Line<String>),
    /// The best line, and the second.
    Clear(Line<String>, Line<String>),
    Unclear,
}

fn think(
    player: &mut Player,
    game: &Game,
    limits: Limits,
    rng: &mut Rng,
) -> Result<Analysis<String>> {
    let task = Task::new(limits, &|| Duration::ZERO, rng.fork());
    player.think(&game.view(game.turn().first()), task)
}

impl PuzzleFinder {
    /// For games of this kind. Of the limits, it heeds the nodes and the hash size.
    pub fn new(game: &Game, Limits { nodes, hash, .. }: Limits, rng: Rng) -> Result<Self> {
        Ok(Self { player: strongest(game)?, nodes, hash, rng })
    }

    /// The puzzles of a game's main line. A position within one's solution starts no other, and on a
    /// board nor does a move that the players go on missing.
    pub fn find(mut self, game: &Game) -> Result<Vec<Puzzle>> {
        let (mut puzzles, mut now, mut free_from) = (Vec::new(), game.clone(), 0);
        let (known_seats, mut first_moves) = (game.known_seats(), HashSet::new());
        now.rewind(0);
        for ply in game.written().into_iter().map(Some).chain([None]) {
            let is_known = |&seat: &Seat| known_seats.contains(&seat) && now.has_cards_of(seat);
            if let Some(seat) = now.turn().first().filter(is_known)
                && now.plies() >= free_from
                && has_two_sides(game)
                && let Some(puzzle) = self.puzzle_at(&now, seat)?
                && (game.has_secrets() || first_moves.insert(puzzle.solution[0].clone()))
            {
                free_from = now.plies() + puzzle.solution.len() + 1;
                puzzles.push(puzzle);
            }
            ply.map(|ply| now.play(&ply.mv)).transpose()?;
        }
        Ok(puzzles)
    }

    fn puzzle_at(&mut self, game: &Game, seat: Seat) -> Result<Option<Puzzle>> {
        let view = game.view(Some(seat));
        if view.legal().len() < 2 {
            return Ok(None);
        }
        let usual = self.player.nodes_per_second(&view).map(|it| it / SEARCHES_A_SECOND);
        let found = match self.nodes.or(usual).filter(|_| !game.has_secrets()) {
            Some(nodes) => self.on_a_board(game, nodes)?,
            None => self.with_cards(game)?,
        };
        let Some((solution, best, second)) = found else { return Ok(None) };
        let themes = game.themes(&best, &second);
        if themes.is_empty() {
            return Ok(None);
        }
        let Some(rating) = levels::rating(game, &solution, &mut self.rng)? else { return Ok(None) };
        let [value, second_value] = [&best, &second].map(|it| (it.value * 1e3).round() / 1e3);
        let reason = Reason { value, second: second.pv[0].clone(), second_value };
        Ok(Some(Puzzle {
            game: game.shortest_spec()?,
            position: game.position().map(Into::into),
            moves: game.seen_by(Some(seat)).into_iter().map(|ply| ply.mv).collect(),
            key: game.position_keys().pop(),
            solution,
            themes,
            rating,
            reason: game.has_secrets().then_some(reason),
        }))
    }

    fn step(&mut self, game: &Game, nodes: u64, gap: f64) -> Result<Step> {
        let limits = Limits { hash: self.hash, ..Limits::nodes(nodes.max(1)) }.for_analysis(2);
        let mut lines = think(&mut self.player, game, limits, &mut self.rng)?.lines.into_iter();
        let loses_at_once = |it: &Line<String>| {
            matches!(it.proof, Some(Proof { verdict: Verdict::Loss, plies: Some(..=2) }))
        };
        Ok(match (lines.next(), lines.next()) {
            (Some(best), Some(second)) if best.value - second.value < gap => Step::Unclear,
            (Some(best), Some(second)) if !loses_at_once(&second) => Step::Clear(best, second),
            (best, _) => best.map_or(Step::Unclear, Step::Forced),
        })
    }

    fn on_a_board(&mut self, game: &Game, nodes: u64) -> Result<Option<Found>> {
        let Step::Clear(..) = self.step(game, nodes / DEEPER, GAP / 2.0)? else { return Ok(None) };
        let Step::Clear(best, second) = self.step(game, nodes, GAP)? else { return Ok(None) };
        if game.themes(&best, &second).is_empty() {
            return Ok(None);
        }
        let Step::Clear(deeper, second) = self.step(game, nodes * DEEPER, GAP)? else {
            return Ok(None);
        };
        if deeper.pv[0] != best.pv[0] {
            return Ok(None);
        }
        let (mut solution, mut now, mut line) =
            (vec![deeper.pv[0].clone()], game.clone(), deeper.clone());
        while solution.len() < 2 * MAX_SOLVER_MOVES - 1 {
            let Some([mv, reply]) = line.pv.first_chunk().cloned() else { break };
            now.play(&mv)?;
            if now.play(&reply).is_err() || now.turn().first() != game.turn().first() {
                break;
            }
            // A step must be clear to the usual search too, or it may be chance.
            let (Step::Forced(first) | Step::Clear(first, _)) = self.step(&now, nodes, GAP)? else {
                break;
            };
            let (Step::Forced(next) | Step::Clear(next, _)) =
                self.step(&now, nodes * DEEPER, GAP)?
            else {
                break;
            };
            if first.pv[0] != next.pv[0] {
                break;
            }
            solution.extend([reply, next.pv[0].clone()]);
            line = next;
        }
        Ok(Some((solution, deeper, second)))
    }

    fn with_cards(&mut self, game: &Game) -> Result<Option<Found>> {
        let mut clear = |limits: Limits| -> Result<_> {
            let found =
                think(&mut self.player, game, limits.for_analysis(usize::MAX), &mut self.rng)?;
            let mut lines = found.lines;
            lines.sort_by(|a, b| b.value.total_cmp(&a.value));
            let is_clear = |[best, second]: &[Line<String>; 2]| {
                best.probability >= Some(CARD_PROBABILITY) && best.value - second.value >= CARD_GAP
            };
            Ok(lines.first_chunk().cloned().filter(is_clear).map(|lines| (lines, found.nodes)))
        };
        let Some(([first, _], nodes)) = clear(Limits { nodes: self.nodes, ..Limits::default() })?
        else {
            return Ok(None);
        };
        let confirmed =
            clear(Limits::nodes(nodes * DEEPER))?.filter(|it| it.0[0].pv[0] == first.pv[0]);
        Ok(confirmed.map(|([best, second], _)| (vec![best.pv[0].clone()], best, second)))
    }
}

/// A solution, and the best two lines at its start.
type Found = (Vec<String>, Line<String>, Line<String>);

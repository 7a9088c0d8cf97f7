//! The report as one self-contained page. The page, built from `web/`, draws the data put in it.

use folkplay_catalog::{Change, Game};
use folkplay_core::{Ply, Result, Seat};
use serde::Serialize;
use serde_json::Value;

use super::summary::Summary;
use crate::grade::Feedback;
use crate::{PlayedGame, Tally};

const PAGE: &str = include_str!("../../page/report.html");
const TITLE: &str = "<title>Folkplay match report</title>";
const PLACE_FOR_DATA: &str = "<!--DATA-->";

/// Gathers games, to be replayed in the page.
#[derive(Default)]
pub struct HtmlReport {
    replays: Vec<Replay>,
    feedback: Option<Feedback>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "report.ts"))]
struct Report {
    /// The name that the game was chosen by, which picks its look.
    name: String,
    family: String,
    title: String,
    summary: Summary,
    /// The test's course: a number of pairs, and the LLR after them.
    course: Vec<(u64, f64)>,
    /// A number of plies, and how many games had it.
    lengths: Vec<(usize, u64)>,
    /// Set on the page of a student, whose bot is the first player.
    feedback: Option<Feedback>,
    replays: Vec<Replay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "report.ts"))]
struct Replay {
    /// From 1, within its match.
    number: u64,
    /// By side: an index into the summary's players.
    players: [usize; 2],
    /// By seat: its side, from 1.
    sides: Vec<u8>,
    /// A side; null for a draw.
    winner: Option<u8>,
    /// Why the loser forfeited.
    forfeit: Option<String>,
    /// How many of the steps were given.
    opening: usize,
    /// The family's own view type before the first step, with every card open.
    #[cfg_attr(test, ts(type = "unknown"))]
    start: Value,
    /// For each ply: the seat (null for a deal), the move, and what it changes in the view. A change
    /// sets the value at a path of keys and indexes.
    #[cfg_attr(
        test,
        ts(type = "Array<[number | null, string, Array<[Array<string | number>, unknown]>]>")
    )]
    steps: Vec<(Option<Seat>, String, Vec<Change>)>,
}

impl HtmlReport {
    /// Keeps a game for replay.
    pub fn add(&mut self, played: &PlayedGame, tally: &Tally) -> Result<()> {
        let game = Game::replay(&tally.record(played))?;
        let (start, changes) = game.replay_frames(|game| game.revealed_view())?;
        let step = |(ply, changes): (Ply<String>, _)| (ply.seat, ply.mv, changes);
        let steps = game.written().into_iter().zip(changes).map(step).collect();
        self.replays.push(Replay {
            number: played.index.saturating_add(1),
            players: tally.sides(played.index),
            sides: Seat::all(game.seats()).map(|seat| game.side(seat).number()).collect(),
            winner: played.winner.map(|side| side.number()),
            forfeit: played.forfeit.as_ref().map(ToString::to_string),
            opening: played.opening,
            start,
            steps,
        });
        Ok(())
    }

    /// Makes it a student's page.
    pub(crate) fn with_feedback(self, feedback: Feedback) -> Self {
        Self { feedback: Some(feedback), ..self }
    }

    /// How many games it holds.
    pub fn replays(&self) -> usize {
        self.replays.len()
    }

    /// The whole page.
    pub fn finish(mut self, tally: &Tally) -> Result<String> {
        let (kind, summary) = (tally.name.parse::<folkplay_catalog::GameKind>()?, tally.summary());
        let last = tally.evidence();
        let earlier = tally.history.iter().copied().filter(|pairs| pairs.count() < last.count());
        let pairs = earlier.chain([last]);
        let sprt = tally.sprt.filter(|_| summary.sprt.is_some());
        let course = pairs.filter_map(|pairs| Some((pairs.count(), sprt?.llr(pairs)))).collect();
        self.replays.sort_by_key(|replay| replay.number);
        let report = Report {
            name: kind.preset().name.into(),
            family: kind.info().name.into(),
            title: kind.preset().title.into(),
            summary,
            course,
            lengths: tally.lengths.iter().map(|(&plies, &games)| (plies, games)).collect(),
            feedback: self.feedback,
            replays: self.replays,
        };
        page_with(&report)
    }
}

/// The page that draws this: a match's report, or a list of reviewed games.
pub fn page_with(data: &impl Serialize) -> Result<String> {
    let data =
        serde_json::to_string(data).map_err(|it| folkplay_core::Error::syntax(it.to_string()))?;
    // With no `<`, no name can end the script element that holds it.
    Ok(PAGE.replacen(PLACE_FOR_DATA, &data.replace('<', r"\u003c"), 1))
}

/// Whether a file that starts so is such a page, of this release or another.
pub fn is_page(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with("<!doctype html>") && start.contains(TITLE)
}

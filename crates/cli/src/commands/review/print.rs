//! A game's review, as it is printed.

use folkplay_analysis::{Judgement, Luck, Note, SideSummary};
use folkplay_catalog::Game;
use folkplay_table::messages::ImportedGame;
use serde_json::{Value, json};

/// The names are promised, so they are not left to the page's messages.
pub fn as_json(game: &Game, notes: &[Note], sides: &[SideSummary]) -> Value {
    let moves = game.written();
    let judgement = |it: &Judgement| {
        json!({
            "seat": it.seat,
            "side": it.side,
            "value": it.played,
            "best_value": it.best,
            "pv": it.better,
            "fault": it.fault,
            "points_lost": it.points,
        })
    };
    let ply = |it: &Note| {
        json!({
            "ply": it.ply,
            "value": it.chance,
            "lead": it.lead,
            "move": moves.get(it.ply).map(|ply| &ply.mv),
            "judgement": it.judgement.as_ref().map(judgement),
        })
    };
    let luck = |it: &Luck| json!({ "decisions": it.decisions, "deals": it.deals, "rest": it.rest });
    let side = |it: &SideSummary| {
        json!({
            "side": it.side,
            "inaccuracies": it.inaccuracies,
            "mistakes": it.mistakes,
            "blunders": it.blunders,
            "luck": it.luck.as_ref().map(luck),
        })
    };
    json!({
        "game": game.spec(),
        "plies": notes.iter().map(ply).collect::<Value>(),
        "sides": sides.iter().map(side).collect::<Value>(),
    })
}

pub fn as_text(game: &Game, entry: &ImportedGame, notes: &[Note], sides: &[SideSummary]) -> String {
    let name = |side: u8| {
        let known = entry.players.get(usize::from(side) - 1).filter(|it| !it.is_empty());
        known.map_or(format!("Side {side}"), |name| name.replace(char::is_control, " "))
    };
    let (moves, mut lines) =
        (game.written(), vec![format!("{}, {} plies", entry.title, game.plies())]);
    for Note { ply, judgement, .. } in notes {
        let Some(Judgement { side, best, played, better, fault: Some(fault), points, .. }) =
            judgement
        else {
            continue;
        };
        let (mv, better) =
            (game.display_move(&moves[*ply].mv), better.first().map(|it| game.display_move(it)));
        let (played, best) = (100.0 * played, 100.0 * best);
        let lost = points.map(|points| format!(" loses {points} points")).unwrap_or_default();
        lines.push(format!(
            "{:>6}  {fault:<11}{}: {mv} ({played:.0}%){lost}; better was {} ({best:.0}%)",
            game.move_number(*ply),
            name(*side),
            better.unwrap_or_default()
        ));
    }
    if sides.is_empty() && game.has_secrets() {
        lines.push("No decision is judged, since the record has no player's cards.".into());
    }
    for SideSummary { side, inaccuracies, mistakes, blunders, luck } in sides {
        lines.push(format!(
            "{}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}",
            name(*side)
        ));
        lines.extend(luck.as_ref().map(|Luck { decisions, deals, rest }| {
            let [decisions, deals, rest] = [decisions, deals, rest].map(|it| 100.0 * it);
            format!("  Points of win chance: decisions {decisions:+.0}, own cards {deals:+.0}, hidden cards and others' play {rest:+.0}")
        }));
    }
    lines.join("\n")
}

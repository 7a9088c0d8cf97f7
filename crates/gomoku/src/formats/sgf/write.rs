//! From a record to SGF.

use folkplay_core::sgf::{self, COLOURS, RootNode, letters, write_result};
use folkplay_core::{Ending, Game, Outcome, Record, Result, Tags};

use super::read::read_rule;
use super::{CHOICE, GAME, LAST_PASS, OFFER, PHRASES};
use crate::rules::{Gomoku, Move, Stone};

pub fn write(record: &Record) -> Result<String> {
    let mut game = Gomoku::start(&record.game, record.position.as_deref())?;
    let first = game.stones().clone();
    let (size, rule, mut mover) = (first.board().size(), first.rules().rule, first.to_move());
    let mut start = Tags::default();
    for stone in Stone::BOTH {
        start.push_list(
            &format!("A{}", colour(stone)),
            first.board().points_with(stone).map(letters),
        );
    }
    if record.position.is_some() {
        start.push("PL", colour(mover));
    }
    for step in &record.moves {
        game.replay(&step.mv)?;
    }

    // SGF knows colours, not seats. Swapping the two is its own inverse.
    let holders = Stone::BOTH.map(|stone| game.stage().holder(stone));
    let by_colour = |outcome: Outcome| {
        let holder = outcome.winner().and_then(|side| holders.get(side.index()));
        holder.map_or(outcome, |&seat| Outcome::Won(game.side(seat)))
    };
    let outcome = game.outcome().or(record.ending.map(Ending::outcome)).map(by_colour);
    let players = holders.iter().filter_map(|seat| record.players.get(seat.index()).cloned());
    let spec = game.spec();
    let phrases = PHRASES.map(|(it, value, phrase)| (spec.value(&it) == value, phrase));
    let phrases = [&phrases[..], &[(game.follows_a_pass(), LAST_PASS)]].concat();
    let stated = phrases.iter().filter(|(holds, _)| *holds);
    let root = RootNode {
        game: GAME,
        size: size.to_string(),
        rules: stated.fold(rule.to_string(), |text, (_, phrase)| text + ", " + phrase),
        names_the_rules: &|words| {
            read_rule(words) == Some(rule)
                && phrases.iter().all(|&(holds, phrase)| words.contains(phrase) == holds)
        },
        start,
        players: players.collect(),
        result: outcome.map(|outcome| write_result(outcome, record.ending, "")),
    };
    sgf::write(record, root, move |mv| {
        let point = match (Move::choice(mv), mv.strip_prefix(Move::OFFER)) {
            (Some(Move::Pass), _) => String::new(),
            (Some(choice), _) => return Ok(Tags::of(CHOICE, &choice.to_string())),
            (_, Some(point)) => return Ok(Tags::of(OFFER, &letters(size.read_point(point)?))),
            (None, None) => letters(size.read_point(mv)?),
        };
        let node = Tags::of(colour(mover), &point);
        mover = !mover;
        Ok(node)
    })
}

fn colour(stone: Stone) -> &'static str {
    COLOURS[stone.side().index()]
}

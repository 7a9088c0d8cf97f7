//! From a record to SGF.

use folkplay_core::sgf::{self, COLOURS, RootNode, write_result};
use folkplay_core::{Error, Game, Record, Result, Seat, Tags, message};
use folkplay_text::quote;

use super::dialect::{GAME, POOLS, RuleTags};
use super::value;
use crate::formats::start::setup_of;
use crate::rules::{Dots, End, Margin, Move, Setup};

pub fn write(record: &Record) -> Result<String> {
    let mut game = Dots::start(&record.game, record.position.as_deref())?;
    let options = game.options;
    if options.seats > COLOURS.len() {
        let seats = options.seats;
        let why =
            message!("dots-two-colours", "SGF has two colours; write {seats} seats as json", seats);
        return Err(Error::illegal(why));
    }
    let mut start = Tags::of("KM", &options.komi.to_string());
    let mut setup = setup_of(&game);
    if let Some(text) = &record.position {
        setup.bases = Setup::read(text, options)?.bases;
    }
    start.extend(setup.properties().iter());
    // Otherwise the first move says whose turn it is.
    let skips_first = record.moves.first().is_some_and(|step| step.mv == Move::SKIP.to_string());
    start.retain(|it| it.name != "PL" || record.position.is_some() || skips_first);
    let root = RootNode {
        game: GAME,
        size: options.size.to_string(),
        rules: RuleTags::write(&options),
        names_the_rules: &|words| RuleTags::new(words).cover(&options),
        start,
        players: record.players.clone(),
        result: result(record, game.clone())?,
    };
    sgf::write(record, root, move |mv| play(&mut game, mv).map_err(|it| it.within(quote(mv))))
}

fn result(record: &Record, mut game: Dots) -> Result<Option<String>> {
    record.moves.iter().try_for_each(|step| game.play_text(&step.mv).map(drop))?;
    Ok(match game.turn().outcome().zip(game.end.as_ref()) {
        Some((outcome, end)) => {
            Some(write_result(outcome, None, &Margin(game.margin(end).0.abs()).to_string()))
        }
        None => record.ending.map(|ending| write_result(ending.outcome(), record.ending, "")),
    })
}

/// Captures are written under all rules, since some programs make none by themselves.
fn play(game: &mut Dots, mv: &str) -> Result<Tags> {
    let (colour, older_bases) = (COLOURS[game.mover.index()], game.bases.len());
    Ok(match game.play_text(mv)? {
        Move::Play(None, chains) if chains.is_empty() => Tags::default(),
        Move::Play(dot, _) => {
            let chains = game.bases[older_bases..].iter().map(|base| &base.chain);
            Tags::of(colour, &value::write(dot, chains))
        }
        Move::Ground => Tags::of(colour, ""),
        Move::Count(_) => {
            let pools = match &game.end {
                Some(End::Agreed(Some(count))) => count.pools.as_slice(),
                _ => &[],
            };
            let mut node = Tags::default();
            for (seat, name) in Seat::all(2).zip(POOLS) {
                let own = pools.iter().filter(|(owner, _)| *owner == seat);
                node.push(name, &value::write(None, own.map(|(_, pool)| pool)));
            }
            node
        }
    })
}

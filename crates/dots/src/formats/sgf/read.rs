//! From an SGF tree to a record.

use folkplay_core::sgf::{MoveLine, Reader, check_game, read_ending};
use folkplay_core::{Error, Record, Records, Result, Spec, Step, message};
use folkplay_text::quote;
use folkplay_text::sgf::{self, Property, Tree};

use super::dialect::{GAME, Program, RuleTags};
use super::ending;
use super::moves::{MoveReader, seat_of};
use crate::formats::start::record_from;
use crate::rules::{Dots, KOMI, Margin, Options, RULES, SEATS, SECOND, SIZE, Setup};

pub fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = game.clone();
    Box::new(sgf::parse(text).map(move |tree| read_game(&tree?, &game)))
}

fn read_game(tree: &Tree<'_>, given: &Spec) -> Result<Record> {
    check_game(tree, "Dots", &[GAME])?;
    let value = |name| tree.find(name).map(Property::value).unwrap_or_default();
    let (program, tags) = (Program::read(&value("AP")), RuleTags::new(&value("RU")));
    let stated = read_options(tree, given, program, &tags)?;
    let options = Options::read(&stated)?;

    let header = tree.main_line().split(MoveReader::is_move).next().unwrap_or_default();
    let mut record = record_from(options, &read_setup(tree, header, options)?);
    let start = Dots::start(&record.game, record.position.as_deref())?;
    let replay = MoveReader::new(start, program, tags.is_on("Pass"), header);
    let MoveLine { reader: replay, tags, mut steps } = MoveLine::read(tree, replay)?;
    let last_moves = ending::moves(&replay, &value("RE"));
    steps.extend(last_moves.iter().map(|mv| Step::new(mv, None)));

    // What is left out here is reported as assumed.
    let is_assumed = |key: &str| {
        stated.get(key).is_none()
            && (key == RULES.name || key == SIZE.name && value("SZ").is_empty())
    };
    let known = record.game.options().filter(|(key, _)| !is_assumed(key));
    record.game = known.fold(Spec::new(given.name()), |game, (key, value)| game.with(key, value));
    record.ending =
        read_ending(&value("RE")).or(replay.resignation).filter(|_| last_moves.is_empty());
    record.tags = tags.iter().filter(|tag| !["KM", Setup::BASES].contains(&tag.name)).collect();
    Ok(Record { moves: steps, ..record })
}

/// The given options, under those that the file states.
fn read_options(tree: &Tree<'_>, given: &Spec, program: Program, tags: &RuleTags) -> Result<Spec> {
    let mut game = given.clone().with(SEATS.name, 2);
    if let Some(rules) = program.rules() {
        game = game.with(RULES.name, rules);
    }
    if let Some(stated) = tree.find("KM").filter(|komi| !komi.value().is_empty()) {
        let komi = Margin::read(&stated.value().replace(',', ".")).ok_or_else(|| {
            let (komi, most) = (quote(&stated.value()), Margin::MAX_POINTS);
            Error::syntax(message!(
                "dots-km",
                "KM is {komi}; write a multiple of 0.5 from {least} to {most}",
                komi,
                least = -most,
                most
            ))
            .at(stated.place())
        })?;
        game = game.with(KOMI.name, komi);
    }
    tags.apply(game).map_err(|error| error.within("RU").at(tree.find("RU").map(Property::place)))
}

/// `header` is all that comes before the first move.
fn read_setup(tree: &Tree<'_>, header: &[Property<'_>], options: Options) -> Result<Setup> {
    let mut setup = Setup::from_properties(header, options, |it| Some(it.place()))?;
    if header.iter().all(|property| property.name != "PL") {
        let has_handicap = tree.find("HA").is_some_and(|dots| !["", "0"].contains(&&*dots.value()));
        let first_mover = tree.main_line().iter().find_map(seat_of);
        setup.mover = first_mover.or(has_handicap.then_some(SECOND)).unwrap_or(setup.mover);
    }
    Ok(setup)
}

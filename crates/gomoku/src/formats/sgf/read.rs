//! From an SGF tree to a record.

use folkplay_core::sgf::{
    MoveLine, Reader, STONES, check_game, read_ending, read_point, read_points,
};
use folkplay_core::{Ending, Error, Game, Record, Records, Result, Spec, Step, message};
use folkplay_text::sgf::{self, Property, Tree};

use super::{CHOICE, GAME, LAST_PASS, OFFER, PHRASES};
use crate::rules::position_text::write_position;
use crate::rules::{Board, Cell, Gomoku, Move, RULES, Rule, SIZE, Size, Stone};

/// `QPR` and its like are the opening stones of Gomoku Quest.
const MOVES: [&str; 7] = ["B", "W", CHOICE, OFFER, "QPR", "QSLB", "QSLW"];
/// Renju games are usually labelled by their opening procedure.
const RENJU_OPENINGS: [&str; 6] =
    ["rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"];

pub fn read<'a>(text: &'a str, game: &Spec) -> Records<'a> {
    let game = crate::formats::with_house_rules(game);
    Box::new(sgf::parse(text).map(move |tree| read_game(&tree?, &game)))
}

fn read_game(tree: &Tree<'_>, game: &Spec) -> Result<Record> {
    check_game(tree, message!("five-in-a-row", "five in a row"), &[GAME, "1", "5"])?;
    let mut game = game.clone();
    if let Some(size) = tree.find("SZ") {
        let read = size.value().replace(':', "x").parse::<Size>();
        game = game.with(SIZE.name, read.map_err(|error| error.at(size.place()))?);
    }
    if let Some(rules) = tree.find("RU") {
        game = read_rules(&rules.value(), game);
    }

    let mut board = Board::new(game.value(&SIZE).parse()?);
    let mut stated_mover = None;
    for property in tree.main_line().iter().take_while(|property| !Turns::is_move(property)) {
        set_up(&mut board, &mut stated_mover, property)
            .map_err(|error| error.at(property.place()))?;
    }
    let first_mover = tree.main_line().iter().find(|property| Turns::is_move(property)).map(mover);
    let to_move = first_mover.or(stated_mover).unwrap_or(board.due_by_count());
    let mut played = tree.main_line().iter().skip_while(|property| !Turns::is_move(property));
    if let Some(late) = played.find(|property| STONES.contains(&property.name.as_str())) {
        return Err(Error::illegal(message!(
            "gomoku-late-set-up",
            "set-up stones must come before the first move"
        ))
        .at(late.place()));
    }

    let has_passes = game.choice(&RULES) == Ok(Rule::Renju);
    let MoveLine { mut tags, mut steps, .. } =
        MoveLine::read(tree, Turns { size: board.size(), due: to_move, has_passes })?;
    if !tree.find("RU").is_some_and(|rules| rules.value().contains(LAST_PASS)) {
        let is_pass = |step: &Step| Move::choice(&step.mv) == Some(Move::Pass);
        while let Some(pass) = steps.pop_if(|it| is_pass(it) && it.variations().is_empty()) {
            steps.last_mut().map_or(&mut tags, |it| &mut it.tags).extend(pass.tags.iter());
        }
    }
    let is_usual_start = to_move == Stone::Black && board.stones().next().is_none();
    let ending = tree.find("RE").and_then(|result| read_ending(&result.value()));
    Ok(Record {
        ending: ending.map(|ending| by_seat(ending, &game, &steps)),
        game,
        position: (!is_usual_start).then(|| write_position(&board, to_move)),
        moves: steps,
        players: Vec::new(),
        tags,
    })
}

/// `RE` names a colour, which the opening may have given to the other seat.
fn by_seat(ending: Ending, game: &Spec, steps: &[Step]) -> Ending {
    let Ok(mut game) = Gomoku::start(game, None) else { return ending };
    // A faulty move is reported when the record is played.
    let _ = steps.iter().try_for_each(|step| game.replay(&step.mv).map(drop));
    let holder = |colour: usize| game.side(game.stage().holder(Stone::BOTH[colour]));
    Ending { winner: ending.winner.map(|colour| holder(colour.index())), ..ending }
}

/// The game, with what `RU` says of it.
pub fn read_rules(text: &str, game: Spec) -> Spec {
    let stated = PHRASES.iter().filter(|(.., phrase)| text.contains(phrase));
    let game = stated.fold(game, |game, (setting, value, _)| game.with(setting.name, value));
    read_rule(text).into_iter().fold(game, |game, rule| game.with(RULES.name, rule))
}

/// The rule that `RU` names by its Gomocup number, its name or its opening procedure.
pub fn read_rule(text: &str) -> Option<Rule> {
    let name = text.to_lowercase().replace([' ', '_'], "-").replace("free-style", "freestyle");
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    let by_word = |word: &str| match word {
        _ if RENJU_OPENINGS.contains(&word) => Some(Rule::Renju),
        _ => word.parse().ok(),
    };
    let by_code = name.parse().ok().and_then(Rule::from_code);
    let by_name = || name.split([',', '(']).next()?.trim_end_matches('-').parse().ok();
    by_code.or_else(by_name).or_else(|| words.find_map(by_word))
}

fn mover(property: &Property<'_>) -> Stone {
    if property.name.ends_with('W') { Stone::White } else { Stone::Black }
}

fn set_up(board: &mut Board, to_move: &mut Option<Stone>, property: &Property<'_>) -> Result<()> {
    let cell = match property.name.as_str() {
        "AB" => Cell::Black,
        "AW" => Cell::White,
        "AE" => Cell::Empty,
        "PL" => {
            let is_white = matches!(&*property.value(), "W" | "w" | "2");
            *to_move = Some(if is_white { Stone::White } else { Stone::Black });
            return Ok(());
        }
        _ => return Ok(()),
    };
    for value in property.values().filter(|value| !value.trim().is_empty()) {
        read_points(&value, board.size())?.for_each(|point| board[point] = cell);
    }
    Ok(())
}

/// Reads moves, and holds the colours to their turns.
#[derive(Clone)]
struct Turns {
    size: Size,
    due: Stone,
    has_passes: bool,
}

impl Reader for Turns {
    fn is_move(property: &Property<'_>) -> bool {
        MOVES.contains(&property.name.as_str())
    }

    fn read(&mut self, property: &Property<'_>, steps: &mut Vec<Step>) -> Result<bool> {
        if !Self::is_move(property) {
            return Ok(false);
        }
        if property.name == CHOICE {
            steps.push(Step::new(property.value(), Some(property.place())));
            return Ok(true);
        }
        if property.name == OFFER {
            let offer = Move::Offer(read_point(&property.value(), self.size)?);
            steps.push(Step::new(offer, Some(property.place())));
            return Ok(true);
        }
        for value in property.values() {
            value.split(',').try_for_each(|text| self.read_stone(text.trim(), property, steps))?;
        }
        Ok(true)
    }
}

impl Turns {
    fn read_stone(
        &mut self,
        text: &str,
        property: &Property<'_>,
        steps: &mut Vec<Step>,
    ) -> Result<()> {
        // Outside renju, a pass at the very end is harmless, and any other shows up as a move out of turn.
        let is_pass = text.is_empty() || (text == "tt" && self.size.point(19, 19).is_err());
        if is_pass && !(self.has_passes && mover(property) == self.due) {
            return Ok(());
        }
        let due = self.due;
        if property.name != "QPR" && mover(property) != due {
            let message = message!(
                "gomoku-twice",
                "{what} moves twice, but there is no passing; {due} is due",
                what = (!due).message(),
                due = due.message()
            );
            return Err(Error::illegal(message));
        }
        let mv = if is_pass { Move::Pass } else { Move::Place(read_point(text, self.size)?) };
        steps.push(Step::new(mv, Some(property.place())));
        self.due = !due;
        Ok(())
    }
}

//! From a record to strict PDN.

use folkplay_core::{Ending, Error, Record, Result, Step, Tag, Tags, message};
use folkplay_text::quote;

use super::{AFTER, BEFORE, COMMENT, GLYPH, MARK, MAX_DEPTH, tags};
use crate::Draughts;
use crate::rules::{Colour, Position, Variant};

const LINE_LENGTH: usize = 80;

pub fn write(record: &Record) -> Result<String> {
    let start = Draughts::start(&record.game, record.position.as_deref())?;
    let mut writer = Writer { text: header(record, &start)?, column: 0, variant: start.variant };
    writer.comments(&record.tags, |name| name == COMMENT);
    let ply = usize::from(start.position.mover != start.variant.first_mover());
    writer.line(&record.moves, start.position, ply, 0)?;
    writer.word("*");
    Ok(writer.text + "\n")
}

fn header(record: &Record, start: &Draughts) -> Result<String> {
    let (variant, mut game) = (start.variant, start.clone());
    for step in &record.moves {
        game.play(game.position.read_move(&step.mv, variant)?.mv);
    }
    // A draw that nobody claimed gives way to the ending on record.
    let ending = record.ending.map(Ending::outcome);
    let outcome = game.outcome().filter(|it| it.winner().is_some()).or(ending).or(game.outcome());
    let player = |colour| record.players.get(start.side_of(colour).index()).map(String::as_str);
    let known = [
        ("White", player(Colour::White)),
        ("Black", player(Colour::Black)),
        (tags::RESULT, outcome.map(|outcome| tags::result(outcome, variant))),
        (tags::TERMINATION, record.ending.and_then(|ending| tags::termination(ending.reason))),
    ];

    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(['\n', '\r'], " ");
        text += &format!("[{name} \"{value}\"]\n");
    };
    let is_of_the_game = |name| tags::OF_THE_GAME.iter().any(|it| it.eq_ignore_ascii_case(name));
    let own: Vec<Tag<'_>> =
        record.tags.iter().filter(|tag| tag.name != COMMENT && !is_of_the_game(tag.name)).collect();
    // If the first tag came again, it would seem to start another game.
    let type_leads = own.iter().skip(1).any(|tag| tag.name == own[0].name);
    if type_leads {
        add(tags::GAME_TYPE, tags::game_type(variant));
    }
    for tag in own {
        let is_name = tag.name.starts_with(|c: char| c.is_ascii_uppercase())
            && tag.name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_name {
            let why =
                message!("pdn-tag", "PDN cannot hold a tag named {text}", text = quote(tag.name));
            return Err(Error::illegal(why));
        }
        add(tag.name, &tag.text());
    }
    for (name, value) in known {
        if let Some(value) = value
            && !record.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
        {
            add(name, value);
        }
    }
    if !type_leads {
        add(tags::GAME_TYPE, tags::game_type(variant));
    }
    if start.draws != variant.own_draws() {
        add(tags::DRAW_RULES, &start.draws.to_string());
    }
    if record.position.is_some() {
        add(tags::FEN, &start.position.fen(variant));
    }
    Ok(text + "\n")
}

struct Writer {
    text: String,
    column: usize,
    variant: Variant,
}

impl Writer {
    /// `first_ply` is even for the variant's first mover.
    fn line(
        &mut self,
        steps: &[Step],
        mut position: Position,
        first_ply: usize,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_DEPTH {
            let most = MAX_DEPTH;
            let why = message!("draughts-deep", "variations may nest {most} deep at most", most);
            return Err(Error::illegal(why));
        }
        let mut is_interrupted = true;
        for (step, ply) in steps.iter().zip(first_ply..) {
            let mv = position.read_move(&step.mv, self.variant);
            let mv = mv.map_err(|error| error.within(quote(&step.mv)))?;
            is_interrupted |= self.comments(&step.tags, |name| name == BEFORE);
            let number = match ply % 2 {
                0 => format!("{}. ", ply / 2 + 1),
                _ if is_interrupted => format!("{}... ", ply / 2 + 1),
                _ => String::new(),
            };
            let marks = values(&step.tags, |name| name == MARK);
            let marks: String = marks.filter(|it| it.chars().all(|c| "!?()".contains(c))).collect();
            self.word(&format!("{number}{}{marks}", mv.display_move()));
            for glyph in values(&step.tags, |name| name == GLYPH).flat_map(str::parse::<u32>) {
                self.word(&format!("${glyph}"));
            }
            is_interrupted =
                self.comments(&step.tags, |name| ![BEFORE, AFTER, MARK, GLYPH].contains(&name));
            for variation in step.variations().iter().filter(|line| !line.is_empty()) {
                self.word("(");
                self.line(variation, position, ply, depth + 1)?;
                self.text.push(')');
                (self.column, is_interrupted) = (self.column + 1, true);
            }
            is_interrupted |= self.comments(&step.tags, |name| name == AFTER);
            position = position.after(mv.mv);
        }
        Ok(())
    }

    /// Writes the tags that are `wanted` as comments, and says whether there were any.
    fn comments(&mut self, tags: &Tags, wanted: fn(&str) -> bool) -> bool {
        let length = self.text.len();
        for text in values(tags, wanted) {
            self.word(&format!("{{{}}}", text.replace('{', "(").replace('}', ")")));
        }
        self.text.len() > length
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 && !self.text.ends_with('(') {
            let fits = self.column + word.len() < LINE_LENGTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text += word;
        self.column += word.len();
    }
}

fn values(tags: &Tags, wanted: fn(&str) -> bool) -> impl Iterator<Item = &str> {
    tags.iter().filter(move |tag| wanted(tag.name)).flat_map(Tag::values)
}

//! RenjuNet's `.rif`: a database in XML, whose games refer to its players, tournaments and rules.
//! It does not say in a known way who swapped, so a game is read as its stones alone.

use std::collections::HashMap;
use std::io::Cursor;

use folkplay_core::{
    Ending, Error, Reader, Reason, Record, Records, Result, Side, Spec, Step, message,
};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::{MAX_MOVES, split_moves};
use crate::rules::{OPENING, Opening, RULES, Rule, SIZE};

pub const READER: Reader = Reader { name: "rif", recognises, read };

/// Its terms of use stand before its root.
const PREFACE_BYTES: usize = 1 << 14;

fn recognises(bytes: &[u8]) -> bool {
    // Without its zeros, UTF-16 is good enough to find a tag in.
    let start: Vec<_> = bytes.iter().take(PREFACE_BYTES).copied().filter(|&it| it != 0).collect();
    let has = |tag: &str| start.windows(tag.len()).any(|it| it == tag.as_bytes());
    has("<database") && !has("(;")
}

type Attributes = HashMap<String, String>;

struct Database {
    xml: quick_xml::Reader<Cursor<String>>,
    game: Spec,
    /// By the name of the element, and its `id`.
    entries: HashMap<(String, String), Attributes>,
}

fn read(bytes: &[u8], game: &Spec) -> Result<Records<'static>> {
    let mut xml = quick_xml::Reader::from_reader(Cursor::new(folkplay_text::decode(bytes)?));
    xml.config_mut().expand_empty_elements = true;
    xml.config_mut().allow_dangling_amp = true;
    let game = super::with_house_rules(game).with(OPENING.name, Opening::Free).with(SIZE.name, 15);
    let mut database = Some(Database { xml, game, entries: HashMap::new() });
    Ok(Box::new(std::iter::from_fn(move || {
        let next = database.as_mut()?.next_game().map_err(|error| {
            // Nothing after broken XML can be trusted.
            database = None;
            Error::syntax(message!("gomoku-rif", "the database is damaged: {error}", error))
        });
        next.transpose()
    })))
}

fn attributes(element: &BytesStart<'_>) -> quick_xml::Result<Attributes> {
    let read = |it: Attribute<'_>| (it.key.as_ref().into(), unescaped(&it.value));
    element.attributes().map(|it| Ok(read(it?))).collect()
}

fn unescaped(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.into(), |it| it.trim().into())
}

impl Database {
    fn next_game(&mut self) -> quick_xml::Result<Option<Record>> {
        let (mut buffer, mut game, mut text) = (Vec::new(), Attributes::new(), String::new());
        loop {
            buffer.clear();
            match self.xml.read_event_into(&mut buffer)? {
                Event::Start(element) => {
                    let name = element.name().as_ref().to_string();
                    let own = attributes(&element)?;
                    text.clear();
                    match own.get("id") {
                        _ if name == "game" => game = own,
                        Some(id) => _ = self.entries.insert((name, id.clone()), own),
                        None => {}
                    }
                }
                Event::Text(part) => text += &part,
                Event::CData(part) => text += &part.replace('&', "&amp;"),
                Event::GeneralRef(name) => text += &format!("&{};", &*name),
                Event::End(element) if element.name().as_ref() == "game" => {
                    return Ok(Some(self.record(&game)));
                }
                Event::End(element) => {
                    let name = element.name().as_ref().to_string();
                    game.insert(name, unescaped(&text));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// With tags as SGF has them.
    fn record(&self, game: &Attributes) -> Record {
        let own = |name: &str| game.get(name).map_or("", String::as_str);
        let of = |element: &str, key: &str, name: &str| {
            let entry = self.entries.get(&(element.into(), own(key).into()));
            entry.and_then(|it| it.get(name)).map_or("", String::as_str)
        };
        let player =
            |key| format!("{} {}", of("player", key, "name"), of("player", key, "surname"));
        let rule = of("rule", "rule", "name");
        let is_gomoku = rule.to_lowercase().contains("gomoku");
        let spec = self
            .game
            .clone()
            .with(RULES.name, if is_gomoku { Rule::Standard } else { Rule::Renju });
        let mut record = Record::new(spec, None, None::<String>);
        let moves = split_moves(own("move")).into_iter().take(MAX_MOVES);
        record.moves = moves.map(|mv| Step::new(mv, None)).collect();
        let won =
            |side| Ending { winner: Some(Side::from_index(side)), reason: Reason::Resignation };
        record.ending = match own("bresult").parse() {
            Ok(1.0) => Some(won(0)),
            Ok(0.0) => Some(won(1)),
            Ok(0.5) => Some(Ending { winner: None, reason: Reason::Agreement }),
            _ => None,
        };
        let date =
            [of("tournament", "tournament", "start"), of("tournament", "tournament", "year")];
        let tags = [
            ("PB", player("black").trim()),
            ("PW", player("white").trim()),
            ("EV", of("tournament", "tournament", "name")),
            ("RO", own("round")),
            ("DT", date.into_iter().find(|it| !it.is_empty()).unwrap_or_default()),
            ("RU", rule),
            ("ON", of("opening", "opening", "abbr")),
            ("GC", own("info")),
            ("ALT", own("alt")),
            ("SWAP", own("swap")),
        ]
        .map(|(name, value)| (name, value.to_string()));
        tags.iter().filter(|it| !it.1.is_empty()).for_each(|(name, it)| record.tags.push(name, it));
        record
    }
}

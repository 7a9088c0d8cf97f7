//! Games, positions, sheets and results, as people's files hold them.

use folkplay_arena::{HtmlReport, Openings, Suite, TimeControl, read_results, read_roster};
use folkplay_catalog::{Game, GameKind, Loaded, read_games};
use folkplay_text::{decode, sheet};

use crate::kind;

pub fn pdn(bytes: &[u8]) {
    games(bytes, "damas", &["pdn", "fen"]);
}

pub fn sgf_gomoku(bytes: &[u8]) {
    games(bytes, "gomoku", &["sgf"]);
}

pub fn sgf_dots(bytes: &[u8]) {
    games(bytes, "dots", &["sgf"]);
}

pub fn psq(bytes: &[u8]) {
    games(bytes, "renju", &["psq"]);
}

pub fn renlib_rif(bytes: &[u8]) {
    games(bytes, "renju", &["sgf"]);
}

pub fn grid(bytes: &[u8]) {
    games(bytes, "planete-h", &["grid"]);
}

pub fn move_lists(bytes: &[u8]) {
    games(bytes, "caro", &["pos", "offsets"]);
    for game in ["caro", "damas", "kropki:size=9", "truco"] {
        let _ = Openings::read(bytes, &kind(game).start(None).unwrap());
    }
}

/// The `json` record, and telling any file's game and format.
pub fn record(bytes: &[u8]) {
    read_games(bytes, None).into_iter().flatten().flatten().for_each(|it| check_writing(&it));
}

/// What is typed: a line each for a game, a position, moves, a player and its limits.
pub fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let [game, position, moves, player, limits] = [(); 5].map(|()| lines.next().unwrap_or(""));
    if let Ok(time_control) = TimeControl::try_from(limits.to_owned()) {
        assert_eq!(TimeControl::try_from(time_control.to_string()).ok(), Some(time_control));
    }
    let Ok(kind) = game.parse::<GameKind>() else { return };
    let Ok(mut game) = kind.start(Some(position).filter(|it| !it.is_empty())) else { return };
    let _ = game.play_all(moves);
    assert_eq!(Game::replay(&game.record()).unwrap().record(), game.record());
    let view = game.view(game.turn().first());
    let _ = (view.to_string(), view.board(), game.facts());
    for mv in view.legal().iter().take(3) {
        game.clone().play(mv).unwrap();
    }
    // Any other option may name a file.
    if !["dir", "file", "model", "weights"].iter().any(|it| player.to_lowercase().contains(it)) {
        let _ = kind.player(player);
    }
}

pub fn csv(bytes: &[u8]) {
    let _ = (Suite::read(bytes, &kind("caro")), read_roster(bytes, TimeControl::default(), false));
    let _ = decode(bytes).and_then(|text| sheet::read_numbers(&text, &["service", "food"], None));
}

pub fn results(bytes: &[u8]) {
    let (mut tally, mut page) = (None, HtmlReport::default());
    let _ = read_results(bytes, &mut tally, |played, tally| page.add(played, tally));
    if let Some(summary) = tally.map(|tally| tally.summary()) {
        let _ = (summary.to_string(), summary.csv());
    }
}

fn games(bytes: &[u8], game: &str, formats: &[&str]) {
    let (kind, Ok(text)) = (kind(game), decode(bytes)) else { return };
    for format in formats {
        (kind.format(format).unwrap().read)(&text, &kind.spec()).for_each(drop);
    }
    let loaded = read_games(bytes, Some(&kind)).into_iter().flatten();
    loaded.flatten().for_each(|it| check_writing(&it));
}

/// What a format agrees to write, it reads back. One that leaves nothing out gives the same game.
fn check_writing(Loaded { record, game, .. }: &Loaded) {
    for format in game.kind().formats() {
        let Ok(text) = (format.write)(record) else { continue };
        let read = read_games(text.as_bytes(), Some(game.kind())).and_then(Iterator::collect);
        let read: Vec<Loaded> = read.unwrap_or_else(|error| panic!("{error} in:\n{text}"));
        assert_eq!(read.len(), 1, "{text}");
        if format.omits.is_none() {
            let outline = |it: &Game| (it.spec(), it.written(), it.facts());
            assert_eq!(outline(&read[0].game), outline(game), "{text}");
        }
    }
}

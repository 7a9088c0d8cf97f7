//! What draughts players paste and save.

use folkplay_catalog::{GameKind, Loaded, read_games};
use folkplay_core::Reason;

fn read(text: &str) -> Vec<Result<Loaded, String>> {
    let games = read_games(text.as_bytes(), None).unwrap();
    games.map(|game| game.map_err(|error| error.to_string())).collect()
}

fn fen(game: &str, position: &str) -> Result<String, String> {
    let game =
        game.parse::<GameKind>().unwrap().start(Some(position)).map_err(|it| it.to_string())?;
    Ok(game.facts()["fen"].as_str().unwrap().into())
}

#[test]
fn a_position_is_read_as_it_is_pasted() {
    for position in [
        r#"[FEN "B:W27,K40:B3"]"#,
        r#"'[fen "B:W27,K40:B3."]'"#,
        "[FEN B:W27,K40:B3].",
        "[Event \"a [b]\"]\r\n[GameType \"20\"] [SetUp \"1\"]\r\n[FEN \"B:W27,K40:B3\"]\r\n\r\n{Win} *",
        " \"B:W27,K40:B3.\" ",
        "“B:W27,K40:B3”.",
        "FEN: B:W27,K40:B3",
        r#"/FEN "B:W27,K40:B3"/"#,
    ] {
        assert_eq!(fen("draughts", position).as_deref(), Ok("B:W27,K40:B3"), "{position}");
    }
}

#[test]
fn nothing_that_is_pasted_with_a_position_is_dropped_in_silence() {
    for (position, why) in [
        (r#"[GameType "21"][FEN "B:W27:B3"]"#, "as in draughts:variant=english"),
        (r#"[FEN "B:W27:B3"] 1... 3-8"#, "holds no moves"),
        (r#"[FEN "B:W27:B3"] [FEN "B:W28:B3"]"#, "no other game"),
        (r#"[Event "B:W27:B3"]"#, "no FEN tag"),
    ] {
        assert!(fen("draughts", position).unwrap_err().contains(why), "{position}");
    }
}

#[test]
fn a_problem_with_no_game_type_is_advised_as_the_likeliest_variant() {
    for (problem, variant) in [
        ("[FEN \"B:W19,K2:BK14,9.\"] 1-0", "english"),
        ("[FEN \"W:W19:B9\"] 1. 19-15 *", "english"),
        ("W:W19,K2:B9", "english"),
        ("[FEN \"W:W19,K2:B9\"] 2-0", "international"),
        ("[FEN \"W:Wc3:Bf6\"] *", "brazilian"),
    ] {
        let advice = read(problem).remove(0).err().unwrap();
        assert!(advice.ends_with(&format!("draughts:variant={variant}")), "{problem}: {advice}");
    }
}

#[test]
fn an_open_game_follows_the_games_before_and_after_it_if_they_agree() {
    let variants = |games: &[&str]| {
        let variant = |it: Loaded| it.record.game.get("variant").unwrap().to_string();
        Vec::from_iter(read(&games.join("\n")).into_iter().map(|game| game.map(variant).ok()))
    };
    let (open, english, international) = ("[FEN \"W:W19:B9\"] *", "1. 11-15 *", "1. 32-28 *");
    let named = |name: &str| Some(name.to_string());
    assert_eq!(variants(&[open, english, open]), ["english"; 3].map(named));
    assert_eq!(
        variants(&[english, open, international]),
        [named("english"), None, named("international")]
    );
}

/// The winner on the game, and the ending on its record.
fn result(Loaded { game, record, .. }: &Loaded) -> (Option<u8>, Option<Reason>) {
    let winner = game.turn().outcome().unwrap().winner().map(|side| side.number());
    (winner, record.ending.map(|ending| ending.reason))
}

#[test]
fn a_stated_result_stands_over_a_draw_that_nobody_claimed() {
    let repeated = "46-41 1-6 41-46 6-1 ".repeat(2);
    let counted_out = "46-41 1-6 41-47 6-11 47-42 11-2 42-48 2-7 48-43 7-1";
    for moves in [&repeated, counted_out] {
        let game = |result| {
            let tags = "[GameType \"20\"][Termination \"Time forfeit\"][FEN \"W:WK46:BK1\"]";
            read(&format!("{tags} 1. {moves} {result}")).remove(0).unwrap()
        };
        let lost = game("0-2");
        assert_eq!(result(&lost), (Some(2), Some(Reason::Time)), "{moves}");
        for format in ["pdn", "json"] {
            let text = (lost.game.kind().format(format).unwrap().write)(&lost.record).unwrap();
            assert_eq!(result(&read(&text).remove(0).unwrap()), result(&lost), "{text}");
        }
        assert_eq!([result(&game("1-1")), result(&game("*"))], [(None, None); 2]);
    }
}

#[test]
fn a_stated_result_gives_way_to_an_end_on_the_board() {
    for text in [
        "[GameType \"20\"][FEN \"W:W28:B23\"] 1. 28x19 0-2",
        "(;GM[4]RE[W+T];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])",
    ] {
        assert_eq!(result(&read(text).remove(0).unwrap()), (Some(1), None), "{text}");
    }
}

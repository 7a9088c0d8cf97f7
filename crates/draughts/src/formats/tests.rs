use folkplay_core::{Ending, Reason, Record, Result, Side, Spec};

use super::{fen, pdn};

fn read(variant: &str, text: &str) -> Vec<Result<Record>> {
    assert!((pdn::FORMAT.recognises)(text), "{text}");
    let spec = Spec::new("draughts");
    let spec = if variant.is_empty() { spec } else { spec.with("variant", variant) };
    (pdn::FORMAT.read)(text, &spec).collect()
}

/// Each game's moves, or its error.
fn games(variant: &str, text: &str) -> Vec<String> {
    let moves =
        |record: Record| record.moves.into_iter().map(|it| it.mv).collect::<Vec<_>>().join(" ");
    read(variant, text)
        .into_iter()
        .map(|it| it.map_or_else(|error| error.to_string(), moves))
        .collect()
}

fn rewritten(variant: &str, text: &str) -> String {
    let written = (pdn::FORMAT.write)(&read(variant, text).remove(0).unwrap()).unwrap();
    assert_eq!((pdn::FORMAT.write)(&read("", &written).remove(0).unwrap()).unwrap(), written);
    written
}

#[test]
fn annotations_survive() {
    let text = r#"[Event "A \"big\"] day"] [site C:\games] [GameType "26,W,8,8,A0,0"]
        {Intro} 1. 22-18!? $3 {[%clk 1:00]} ({Or} 1. a3-b4(?) b6-a5 (1... h6-g5 2-0)) {then} b6-a5* % rest
        2. a3-b4 (2. a1-h8 {what?}) a5:c3:e5 0-2 {Gone}"#;
    assert_eq!(
        rewritten("", text),
        r#"[Event "A \"big\"] day"]
[Site "C:\\games"]
[Result "0-2"]
[GameType "26"]

{Intro} 1. c3-d4!? $3 {[%clk 1:00]} ({Or} 1. a3-b4(?) b6-a5 (1... h6-g5)) {then}
1... b6-a5 $7 {rest} 2. a3-b4 {( 2. a1-h8 what? )} 2... a5xe5 {Gone} *
"#
    );
}

#[test]
fn moves_are_read_however_they_are_written() {
    for text in [
        "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14 *",
        "01. 32-28 19-23 02. 28x19 14x23 03. 37-32 09-14 4-6",
        "1.32 - 28 19-23 2.28x 19 14:23 3.37-32  9-\n14 1-1",
        "3228 1923 2819 1423 3732 0914 1/2-1/2",
        "1 32-28, 1... 19-23; 2 28x19* 14x23 * 3 37-32 += 9-14*",
        "Round 12\n[Result \"2-8\"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14 2-8",
        "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14 4. - 10-15 5. ?? - 2-0 *",
    ] {
        assert_eq!(games("international", text), ["32-28 19-23 28x19 14x23 37-32 9-14"], "{text}");
    }
}

#[test]
fn jumps_may_be_moves_of_their_own_on_a_turned_board() {
    let text = "[Variant \"American/English\"] [FEN \"B:W15,23:B10\"] 1. e3xc5 2. c5xe7";
    assert_eq!(games("", text), ["10x26"]);
    assert_eq!(games("english", "1. c3d4 b6c5"), ["11-15 24-19"]);
}

#[test]
fn the_second_player_may_start() {
    assert!(
        rewritten("international", "1. ... 20-25 2. 32-28").ends_with("1... 20-25 2. 32-28 *\n")
    );
    assert_eq!(games("english", "[FEN \"?:W22:B9.\"] 22-18"), ["22-18"]);
}

#[test]
fn a_game_starts_at_its_last_set_up() {
    let written = rewritten("russian", "1. c3-d4 /FEN \"W:W22:B1\"/\n1. c3-b4 *");
    assert!(written.ends_with("[FEN \"W:Wc3:Bb8\"]\n\n{1. c3-d4} 1. c3-b4 *\n"), "{written}");
}

#[test]
fn an_ambiguous_capture_is_the_one_that_the_rest_fits() {
    // The man reaches 6 by the left or by the right.
    let start = r#"[GameType "21"] [FEN "W:W22:B9,10,17,18"]"#;
    assert_eq!(games("", &format!("{start} 1. 22x6 17-21")), ["22x15x6 17-21"]);
    assert_eq!(games("", &format!("{start} 1. 22x6 18-23")), ["22x13x6 18-23"]);
    assert!(rewritten("", &format!("{start} 1. 22x6 18-23")).contains("1... 22x13x6 2. 18-23"));
}

#[test]
fn a_bad_game_spoils_no_other() {
    for (bad, error) in [
        ("1. 32-28 19-23\n2. 28-22 *", "line 5: move 2 ('28-22'): a capture is compulsory"),
        ("1. 32-28 oops 2-0", "line 4: move 1 ('oops'): 'oops' is not a move"),
        ("1. 32-28 19-", "line 4: move 1 ('19-')"),
        ("1. 32-28 {oops", "line 4: a comment is not closed"),
        ("1. 32-28 (1. 33-28 *", "line 4: a variation is not closed"),
        ("1. 32-28) *", "line 4: a ) closes no variation"),
        ("[Site \"oops]\n\n1. 32-28 *", "line 4: '[Site \"oops]' is not a tag"),
        ("[GameType \"40\"] *", "line 3: Frisian draughts (GameType 40) is not supported"),
        ("[GameType \"99\"]", "GameType '99' is not supported"),
        ("[Variant \"Antidraughts\"]", "the variant Antidraughts is not supported"),
        ("[FEN \"W:W1:B20\"]", "line 3: FEN: White's man on 1 is on its crowning row"),
        (&format!("1. 32-28 {}", "(1. 33-28 ".repeat(100_000)), "nest 40 deep at most"),
        (&"! ".repeat(1_000_001), "1000000 words at most"),
        (&"[A \"\"]".repeat(300), "256 tags at most"),
    ] {
        let text = format!(
            "1. 31-27\n\n[Event \"\"]\n{bad}\n\n[Event \"\"]\n1. 34-30 {{fine}}\n\n1. 35-30"
        );
        let games = games("international", &text);
        assert_eq!([&games[0], &games[2], &games[3]], ["31-27", "34-30", "35-30"], "{error}");
        assert!(games[1].contains(error), "{}", games[1]);
    }
}

#[test]
fn the_variant_is_stated_or_given_or_tried() {
    let variants = |given, text: &str| {
        let variant = |record: Record| record.game.get("variant").unwrap().to_string();
        let games = read(given, text).into_iter();
        games.map(|it| it.map_or_else(|error| error.to_string(), variant)).collect::<Vec<_>>()
    };
    assert_eq!(
        variants("russian", "[GameType \"26\"] *\n[Event \"\"] *"),
        ["brazilian", "russian"]
    );
    assert_eq!(variants("", "1. 32-28 *\n1. 11-15 *"), ["international", "english"]);
    assert!(variants("", "1. 22-18 *")[0].contains("several variants: brazilian, russian; name"));
    assert!(variants("", "1. 11-15 11-16")[0].contains("no variant; as english draughts: line 1"));
    // Only in Russian is a man crowned in passing.
    let russian = "[FEN \"W:W12:B7,8\"] 1. 12x21 *";
    assert_eq!(variants("", &format!("1. c3-d4 *\n{russian}")), ["russian", "russian"]);
}

#[test]
fn players_and_results_go_by_colour_and_by_who_moves_first() {
    let game = "draughts:draws=none,variant=english".parse().unwrap();
    let ending = Some(Ending { winner: Some(Side::from_index(0)), reason: Reason::Time });
    let players = vec!["first".into(), "second".into()];
    let record = Record { ending, players, ..Record::new(game, None, ["11-15"]) };
    let written = (pdn::FORMAT.write)(&record).unwrap();
    assert!(written.starts_with("[White \"second\"]\n[Black \"first\"]\n[Result \"1-0\"]\n"));
    let again = read("", &written).remove(0).unwrap();
    assert_eq!((again.game, again.ending), (record.game, ending));
}

#[test]
fn no_text_panics() {
    let pieces = [
        "[", "]", "\"", "\\", "{", "}", "(", ")", "1", ".", "-", "x", "32-28", " ", "\n", "é", "½",
        "*", "/FEN", "/", "%", "$", "!", "c3", "[A \"", "…", "×",
    ];
    let mut rng = folkplay_core::Rng::new(1);
    for _ in 0..20_000 {
        let text: String = (0..rng.below(16)).map(|_| pieces[rng.below(pieces.len())]).collect();
        for record in (pdn::FORMAT.read)(&text, &"draughts:variant=international".parse().unwrap())
        {
            _ = record.as_ref().map(pdn::FORMAT.write);
        }
    }
}

#[test]
fn a_list_of_openings_is_not_a_game() {
    assert!(!(pdn::FORMAT.recognises)("22-18 11-15\n21-17 9-13\n"));
}

#[test]
fn a_fen_file_has_a_position_a_line() {
    let text = "# Endings\nB:WK50:B1\nW:W1:B2\n";
    assert!((fen::FORMAT.recognises)(text));
    let records: Vec<_> = (fen::FORMAT.read)(text, &Spec::new("draughts")).collect();
    assert!(records[1].as_ref().unwrap_err().to_string().contains("line 3"));
    let record = Record {
        moves: vec![folkplay_core::Step::new("1-6", None)],
        ..records[0].clone().unwrap()
    };
    assert_eq!((fen::FORMAT.write)(&record).unwrap(), "W:WK50:B6\n");
}

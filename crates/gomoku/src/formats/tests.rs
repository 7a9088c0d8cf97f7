use folkplay_core::{Ending, Reason, Record, Side, Spec};

use super::ALL;

fn read(text: &str) -> Vec<Result<Record, String>> {
    let format = ALL.iter().find(|format| (format.recognises)(text)).unwrap();
    let records = (format.read)(text, &Spec::new("gomoku"));
    records.map(|record| record.map_err(|error| error.to_string())).collect()
}

fn only(text: &str) -> Record {
    let [record] = read(text).try_into().unwrap();
    record.unwrap()
}

fn summary(text: &str) -> String {
    let record = only(text);
    let moves: Vec<_> = record.moves.iter().map(|step| step.mv.as_str()).collect();
    let options = record.game.options().filter(|(key, _)| ["size", "rules"].contains(key));
    let game = options.fold(Spec::new("gomoku"), |game, (key, value)| game.with(key, value));
    format!("{game} {}", moves.join(" "))
}

fn fault(text: &str) -> String {
    read(text).remove(0).unwrap_err()
}

fn write(record: &Record, format: &str) -> Result<String, String> {
    let format = ALL.iter().find(|known| known.name == format).unwrap();
    (format.write)(record).map_err(|error| error.to_string())
}

#[test]
fn psq_counts_from_one_and_stops_at_the_names() {
    let text = "Piskvorky 20x10, 11:11, 0\n1,1,0\n20,10,35\none.exe\ntwo.zip\n-1\n1,Renju_2\n";
    assert_eq!(summary(text), "gomoku:size=20x10,rules=renju 0,0 19,9");
    assert_eq!(write(&only(text), "psq").unwrap(), "Piskvorky 20x10, 11:11, 0\n1,1,0\n20,10,35\n");
}

#[test]
fn a_damaged_psq_line_is_not_taken_for_the_end() {
    let text = |line| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{line}\n");
    assert_eq!(fault(&text("9,x,0\n7,7,0")), "line 3: '9,x,0' is not a move; write x,y,ms");
    assert_eq!(fault(&text("9,9")), "line 3: '9,9' is not a move; write x,y,ms");
    assert!(fault(&text("0,3,0")).contains("runs from 1,1 to 15,15"));
}

#[test]
fn pos_strings_take_spaces_and_capitals() {
    assert_eq!(summary("Openings\nH8i9 j10\n"), "gomoku H8 i9 j10");
    assert_eq!(write(&only("H8i9 j10"), "pos").unwrap(), "h8i9j10\n");
    assert_eq!(read("h8\n\ni9j9").len(), 2);
}

#[test]
fn a_grid_is_a_position() {
    let text = "5 6\n000000\n0NN000\n00B000\n000000\n000000\n";
    let record = only(&format!("{text}2000\n"));
    assert_eq!(
        record.game.to_string(),
        "gomoku:rules=standard,edge=open,closed-overline=wins,opening=free,size=6x5"
    );
    assert_eq!(record.position.as_deref(), Some("000000/0NN000/00B000/000000/000000"));
    assert_eq!(write(&record, "grid").unwrap(), text);
    assert!(write(&record, "psq").unwrap_err().contains("cannot hold a set-up position"));
    assert_eq!(
        fault(&text.replace("00B000", "00B00")),
        "line 1: row 3 of the grid has 5 cells, not 6"
    );
}

#[test]
fn sgf_is_read_as_programs_really_write_it() {
    for (text, expected) in [
        ("(;GM[1]SZ[19];B[hh];;W[ig];B[])", "gomoku:size=19 7,7 8,6"),
        ("(;GM[5]RU[Soosyrv-8]B[hh]W[ig]B[aa])", "gomoku:rules=renju 7,7 8,6 0,0"),
        ("(;RU[9]SZ[30:6];B[Da](;W[bb])(;W[cc]))", "gomoku:size=30x6,rules=caro-exact 29,0 1,1"),
        ("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])", "gomoku 7,7 7,6 9,5 8,6 6,6"),
        ("(;RU[Japanese];b[HH])", "gomoku 7,7"),
    ] {
        assert_eq!(summary(text), expected);
    }
    let resigned = Ending { winner: Some(Side::from_index(1)), reason: Reason::Resignation };
    assert_eq!(only("(;RE[W+Resign];B[hh])").ending, Some(resigned));
}

#[test]
fn sgf_keeps_set_up_tags_comments_and_variations() {
    let text = "(;GM[4]FF[4]CA[UTF-8]SZ[5]AB[aa][ba]AW[ee]PL[B]RU[caro]PB[a\\]b]C[start]\n\
                ;B[cc]C[why?]\n(;W[dd]\n;B[dc]LB[aa:1])\n(;W[bb]\n(;B[ab])\n(;B[ac])))\n";
    let record = only(text);
    assert_eq!(record.position.as_deref(), Some("NN000/00000/00000/00000/0000B:N"));
    assert_eq!(write(&record, "sgf").unwrap(), text);
}

#[test]
fn a_bad_sgf_move_has_its_place() {
    assert!(fault("(;SZ[9]\n;B[aa];B[bb])").starts_with("line 2, column 8: Black moves twice"));
    assert!(fault("(;SZ[9];B[jj])").contains("9,9 is off the board"));
    assert!(fault("(;SZ[99])").contains("from 5 to 50"));
    assert!(fault("(;GM[40];B[aa])").contains("not five in a row"));
    assert!(fault("(;B[aa];AW[bb])").contains("before the first move"));
}

#[test]
fn sgf_keeps_house_rules_and_who_chose_which_colour() {
    let game = "gomoku:edge=blocks,closed-overline=fails,opening=swap2,size=15,rules=caro";
    let moves = ["0,0", "1,1", "2,0", "add-two", "3,3", "4,0", "white", "5,5"];
    let record = Record {
        players: vec!["Ana".into(), "Rui".into()],
        ending: Some(Ending { winner: Some(Side::from_index(0)), reason: Reason::Resignation }),
        ..Record::new(game.parse().unwrap(), None, moves)
    };
    let text = write(&record, "sgf").unwrap();
    assert!(
        ["PB[Rui]", "PW[Ana]", "RE[W+R]", "SW[white]"].iter().all(|it| text.contains(it)),
        "{text}"
    );
    let again = only(&text);
    assert_eq!((&again.game, again.ending), (&record.game, record.ending));
    assert!(again.moves.iter().map(|step| &step.mv).eq(moves));
    assert!(write(&record, "pos").unwrap_err().contains("opening"));
}

fn read_bytes(bytes: &[u8]) -> Vec<Result<Record, String>> {
    let reader = super::READERS.iter().find(|reader| (reader.recognises)(bytes)).unwrap();
    match (reader.read)(bytes, &Spec::new("gomoku")) {
        Ok(records) => records.map(|record| record.map_err(|error| error.to_string())).collect(),
        Err(error) => vec![Err(error.to_string())],
    }
}

/// The moves, as SGF writes them on one line.
fn tree(record: &Record) -> String {
    write(record, "sgf")
        .unwrap()
        .replace("\n(", "(")
        .replace("\n;", ";")
        .split_once("RU[")
        .unwrap()
        .1
        .trim_end()
        .into()
}

#[test]
fn a_renlib_library_has_variations_comments_labels_and_passes() {
    const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
    let library = |body: &[u8]| read_bytes(&[HEADER, body].concat()).remove(0).map(|it| tree(&it));
    let body = b"\x00\x08Top\x00\x78\x00\x68\x90\x01\x40\x79\x09\x00\x01Id\xe9e\x08d\xe9j\xe0 vue\x00A\x00\x00\x00\xef\x60O\xcb";
    let expected =
        "renju]C[Top];B[hh](;W[hi]HO[1];B[ao])(;W[ih]C[Idée\ndéjà vue]N[A];B[];W[oa]C[OK]))";
    assert_eq!(library(body).unwrap(), expected);
    // Real files end with branches open, or with a line break.
    assert_eq!(library(b"\x78\x80\x79\x00\n").unwrap(), "renju];B[hh];W[ih])");
    assert_eq!(tree(&read_bytes(b"\x78\x00\x79\x40").remove(0).unwrap()), "renju];B[hh];W[ih])");
    assert_eq!(library(b"\x78\x00\x10\x40").unwrap_err(), "the library is damaged");
    assert_eq!(library(&[0; 2000]).unwrap_err(), "the library is damaged");
}

#[test]
fn a_renjunet_database_names_its_players_and_rules() {
    let text = r#"<?xml version="1.0"?><!-- Terms --><database>
        <rules><rule id="1" name="Soosyrv 8"/><rule id="2" name="Gomoku - Swap 2"><info>x</info></rule></rules>
        <openings><opening id="3" abbr="D1" name="Cold star"/></openings>
        <players><player id="1" name="Zoé" surname="O&apos;Neil"/><player id="2" surname="Li"/></players>
        <tournaments><tournament id="1" name="Cup" year="2020"/></tournaments>
        <games><game id="1" tournament="1" round="4" rule="1" black="2" white="1" bresult="0" opening="3" alt="" swap="-">
        <move>h8 h9 h10</move><info>A &amp; B</info></game>
        <game id="2" rule="2" bresult="0.5"><move/></game><game id="3"><move>h8</game>"#;
    let [first, second, third] = read_bytes(text.as_bytes()).try_into().unwrap();
    let first = first.unwrap();
    let tags = Vec::from_iter(first.tags.iter().map(|it| it.text())).join("|");
    assert_eq!(tags, "Li|Zoé O'Neil|Cup|4|2020|Soosyrv 8|D1|A & B|-");
    assert_eq!((first.moves.len(), first.game.get("rules")), (3, Some("renju")));
    assert_eq!(first.ending.unwrap().winner, Some(Side::from_index(1)));
    let second = second.unwrap();
    assert_eq!((second.game.get("rules"), second.ending.unwrap().winner), (Some("standard"), None));
    assert!(second.moves.is_empty() && third.unwrap_err().starts_with("the database is damaged"));
}

#[test]
fn sgf_holds_renjus_openings_and_passes() {
    let moves = "7,7 7,8 7,6 black 7,5 name:2 white offer:6,7 offer:6,8 6,8 0,0 pass pass";
    let spec = "gomoku:rules=renju,size=15,edge=open,closed-overline=wins,opening=soosyrv8";
    let text = write(&Record::new(spec.parse().unwrap(), None, moves.split(' ')), "sgf").unwrap();
    assert_eq!(
        (only(&text).game.get("opening"), summary(&text).ends_with(moves)),
        (Some("soosyrv8"), true)
    );
    assert!(summary("(;RU[RIF];B[hh];W[];B[aa];W[];B[])").ends_with(" 7,7 pass 0,0"));
}

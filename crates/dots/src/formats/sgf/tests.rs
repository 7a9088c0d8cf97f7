use folkplay_core::{Ending, Game, Reason, Record, Rng, Side};

use super::FORMAT;
use crate::rules::Dots;
use crate::testing::start;

/// On 7x7, B closes on W's dot at `cc` with a dot at `cd`, and is then on no edge.
const AROUND: &str = ";B[cb];W[cc];B[bc];W[gg];B[dc];W[gf]";
const CHAIN: &str = "cbdccdbccb";

fn read(text: &str, game: &str) -> Result<Record, String> {
    let [record] = Vec::from_iter((FORMAT.read)(text, &game.parse().unwrap())).try_into().unwrap();
    record.map_err(|error| error.to_string())
}

fn record(rest: &str) -> Record {
    read(&format!("(;GM[40]SZ[7]{rest})"), "dots").unwrap()
}

fn fault(rest: &str) -> String {
    read(&format!("(;GM[40]SZ[7]{rest})"), "dots").unwrap_err()
}

fn write(record: &Record) -> String {
    (FORMAT.write)(record).unwrap()
}

fn moves(record: &Record) -> String {
    record.moves.iter().map(|step| step.mv.as_str()).collect::<Vec<_>>().join(" ")
}

/// The moves after [`AROUND`], then the score, and the margin once there is one.
fn ending(root: &str, rest: &str) -> String {
    let mut record = record(&format!("{root}{AROUND}{rest}"));
    let mut game = Dots::start(&record.game, None).unwrap();
    record.moves.iter().for_each(|step| _ = game.play_text(&step.mv).unwrap());
    record.moves.drain(..6);
    let margin = game.end.as_ref().map(|end| format!(" by {}", game.margin(end)));
    format!("{} {:?}{}", moves(&record), game.scores(), margin.unwrap_or_default())
}

#[test]
fn the_rules_come_from_the_file_and_else_from_the_caller() {
    for (root, rules) in [
        ("RU[Punish=0,MustSurr=0,MinArea=0,Stop=0,ScoreTerr=0]", "polish"),
        ("RU[MustSurr=1,Stop=1]", "russian"),
        ("AP[www.szkrab.net.pl:0.0.1]", "polish"),
        ("RU[2]", "polish"),
        ("RU[Russian]", "russian"),
        ("AP[NOTAGO:4.4.0]RU[Особый]", "russian"),
        ("RU[dotsCaptureEmptyBase0startPosIsRandom1sui1]", "russian"),
        ("RU[Border=0,BaseMode=0,Suicide=1,StartIsRandom=0]", "russian"),
        ("RU[house rules]", "classic"),
    ] {
        let record = read(&format!("(;{root})"), "dots:rules=classic").unwrap();
        assert_eq!(record.game.get("rules"), Some(rules), "{root}");
    }
    assert_eq!(record("RU[MustSurr=1,Stop=0]").game.get("rules"), Some("classic"));
    assert_eq!(record("").game.get("rules"), None);
}

#[test]
fn a_usual_start_is_named_and_any_other_is_a_position() {
    let start = |rest| {
        let record = record(rest);
        format!("{} {}", record.game.get("start").unwrap(), record.position.unwrap_or_default())
    };
    assert_eq!(start(";B[aa]"), "empty ");
    assert_eq!(start("AW[dd][ec]AB[ed][dc]"), "cross ");
    assert_eq!(start("HA[2]AB[aa:ab]"), "empty AB[aa][ab]PL[W]");
    assert_eq!(start("RU[russian];W[aa];B[bb]"), "empty PL[W]");
}

#[test]
fn a_polish_record_captures_only_by_its_chains() {
    assert_eq!(ending("RU[2]", ";B[cd];W[]"), "2,3 [0, 0]");
    let late = format!(";B[cd];B[aa.{CHAIN}]");
    assert_eq!(ending("RU[2]", &late), "2,3 skip 0,0/2,1;3,2;2,3;1,2 [1, 0]");
    let bare = format!(";B[cd];W[.{CHAIN}]");
    assert_eq!(ending("RU[2]", &bare), "2,3 skip/2,1;3,2;2,3;1,2 [1, 0]");
}

#[test]
fn nested_chains_may_come_in_any_order() {
    let nested = format!(";B[cd];W[ce];B[bd][dd][be][de];B[cf.cbdcdddecfbebdbccb.{CHAIN}]");
    assert!(ending("RU[2]", &nested).ends_with("[2, 0]"));
}

#[test]
fn pools_are_counted_wherever_they_are_listed() {
    for pools in [format!("TB[.{CHAIN}]TW[]"), format!(";TW[];TB[.{CHAIN}]")] {
        let ending = ending("RU[2]", &format!(";B[cd]{pools}"));
        assert_eq!(ending, "2,3 count/2,1;3,2;2,3;1,2 [1, 0] by 1");
    }
    assert_eq!(ending("RU[2]", ";B[cd];TB[]TW[]"), "2,3 count/none [0, 0] by 0");
    assert_eq!(ending("RU[classic]", ";B[cd];TB[]TW[]"), "2,3 count [1, 0] by 1");
}

#[test]
fn under_automatic_capture_chains_are_a_check() {
    assert_eq!(ending("", &format!(";B[cd.{CHAIN}]")), "2,3 [1, 0]");
    assert_eq!(ending("", &format!(";B[cd];W[aa];B[ab.{CHAIN}]")), "2,3 0,0 0,1 [1, 0]");
    let wider = format!("{AROUND};B[cd];B[bd];B[dd];B[be];B[de];B[cf.cbdcdddecfbebdbccb]");
    assert!(fault(&wider).contains("make no base of the chain from cb"));
}

#[test]
fn grounding_is_read_as_each_writer_shows_it() {
    let (playdots, notago) = ("AP[Точки (playdots.ru)]", "AP[notAgo:4.2.4]");
    for (root, rest, expected) in [
        ("", ";B[cd];W[]", "2,3 ground [1, 0] by 1"),
        ("", ";B[cd];B[]", "2,3 skip ground [1, 0] by -4"),
        (playdots, ";B[cd][aa]", "2,3 skip 0,0 ground [1, 0] by 1"),
        (playdots, ";W[ge]", "skip 6,4 ground [0, 0] by -3"),
        (playdots, ";B[cd]", "2,3 [1, 0]"),
        (&format!("{playdots}RE[B+1]"), ";B[cd]", "2,3 ground [1, 0] by 1"),
        (&format!("{notago}RE[B+G]"), ";B[cd]", "2,3 ground [1, 0] by 1"),
        (&format!("{notago}RE[W+G]"), ";B[cd]", "2,3 skip ground [1, 0] by -4"),
        (&format!("{notago}RE[Draw]"), ";B[cd]", "2,3 [1, 0]"),
        ("", "C[W pressed STOP];B[aa];B[ab]", "0,0 skip 0,1 ground [0, 0] by 1"),
        ("RE[0]", "C[W pressed STOP];B[aa]", "0,0 count [0, 0] by 0"),
        ("RE[B+R]", "C[W pressed STOP];B[aa]", "0,0 [0, 0]"),
    ] {
        assert_eq!(ending(root, rest), expected, "{root}{rest}");
    }
}

#[test]
fn a_resignation_is_a_move_or_a_result() {
    let resigned = Some(Ending { winner: Some(Side::from_index(1)), reason: Reason::Resignation });
    assert_eq!(record("RE[W+R]").ending, resigned);
    assert_eq!(record(";B[resign]").ending, resigned);
    assert!(write(&record(";B[resign]")).contains("RE[W+R]"));
}

#[test]
fn tags_comments_and_variations_survive() {
    let text = "(;GM[40]FF[4]CA[UTF-8]SZ[7:5]KM[0.5]AB[aa]PL[W]RU[russian]PB[a\\]b]C[start]\n\
                ;W[cc]C[why?]\n(;W[dd]\n;B[dc]BL[9])\n(;B[bb]\n(;W[])\n(;B[ac])))\n";
    let record = read(text, "dots").unwrap();
    assert_eq!(moves(&record), "2,2 skip 3,3 3,2");
    assert_eq!(write(&record), text);
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    for (rest, message) in [
        ("\n;B[aa];W[aa]", "line 2, column 8: move 2 ('W[aa]'): 0,0 is taken"),
        (";B[aa](;W[bb])\n(;W[aa])", "line 2, column 3: move 2 ('W[aa]')"),
        (";B[hh]", "7,7 is off the board"),
        (";B[a]", "'a' is not a point"),
        (";B[aa.cbdéc]", "is not a chain"),
        (";B[];W[aa]", "the game is already over"),
        (";TB[];W[aa]", "the game is already over"),
        (";B[aa];AW[bb]", "before the first move"),
        ("(;AB[aa])(;AB[bb];B[cc])", "before the first move"),
        ("KM[0.3]", "column 14: KM is '0.3'"),
        ("RU[Border,Suicide=0]", "RU: Folkplay does not play 'Border'"),
        ("RU[dotsCaptureEmptyBase1sui1]", "an empty house becomes a base"),
        (&format!("RU[2]{AROUND};B[aa.{CHAIN}]"), "the chain needs a live dot on 2,3"),
        (&format!("RU[2]{AROUND};B[cd];TW[.{CHAIN}]"), "TW: the pool from cb is of the other"),
    ] {
        assert!(fault(rest).contains(message), "{rest}: {}", fault(rest));
    }
    assert!(read("(;GM[4])", "dots").unwrap_err().contains("is not Dots"));
}

#[test]
fn a_game_comes_back_with_its_spec_and_its_result() {
    for (options, seed) in [
        "rules=russian,size=9x6,start=double-cross,komi=-1.5",
        "rules=classic,size=8,start=four-crosses,base-dot=2,lost-dot=3",
        "rules=polish,size=9,start=cross,komi=0.5",
        "rules=polish,size=8,start=empty",
    ]
    .into_iter()
    .flat_map(|options| (0..8).map(move |seed| (options, seed)))
    {
        let mut game = start(options);
        let (mut rng, mut played) = (Rng::new(seed), Vec::new());
        while game.end.is_none() {
            let stops = game.board.free_count() < 3 * seed as usize;
            let mv = if stops { None } else { rng.pick(&game.legal()).cloned() };
            played.push(mv.map_or("count".into(), |mv| mv.to_string()));
            game.play_text(&played[played.len() - 1]).unwrap();
        }
        let text = write(&Record::new(game.spec(), None, played));
        let record = read(&text, "dots").unwrap();
        let mut again = Dots::start(&record.game, None).unwrap();
        record.moves.iter().for_each(|step| _ = again.play_text(&step.mv).unwrap());
        assert_eq!((&record.game, again.turn()), (&game.spec(), game.turn()));
        assert!(again.board == game.board && again.scores() == game.scores(), "{text}");
    }
}

#[test]
fn more_than_two_seats_are_refused() {
    let record = Record::new("dots:rules=classic,seats=3".parse().unwrap(), None, ["0,0"]);
    assert!((FORMAT.write)(&record).unwrap_err().to_string().contains("write 3 seats as json"));
}

#[test]
fn a_set_up_keeps_the_bases_that_are_whole_and_capture() {
    let scores = |dots: &str| {
        let first = record(&format!("RU[polish]{dots}AC[{CHAIN}]"));
        let again = read(&write(&first), "dots").unwrap();
        assert_eq!(again.position, first.position);
        let game = Dots::start(&again.game, again.position.as_deref()).unwrap();
        (game.scores(), game.bases.len())
    };
    assert_eq!(scores("AB[cb][bc][dc][cd]AW[cc]"), (vec![1, 0], 1));
    assert_eq!(scores("AB[cb][bc][dc]AW[cc]"), (vec![0, 0], 0));
    assert_eq!(scores("AB[cb][bc][dc][cd]"), (vec![0, 0], 0));
    assert!(fault("AB[cb]AC[cbd]").contains("is not a chain"));
}

//! Tables as they are stored, and games as they are given back.

use folkplay_catalog::GameKind;

use super::*;

fn restore(text: &str) -> Result<Table> {
    Table::restore(text, Arc::default(), Rng::new(1))
}

#[test]
fn a_restored_table_shows_everyone_what_it_showed_before() {
    for game in ["caro", "damas", "kropki:size=9", "truco"] {
        let clock = Some(TimeControl { start_ms: 60_000, increment_ms: 1000 });
        let mut hosted =
            Hosted::of(open(Setup { clock, ..setup(game, &[PERSON, OPEN]) }).unwrap()).with_rui();
        hosted.by(RUI, Action::Say { name: String::new(), text: "olá".into() });
        for ply in 0..9 {
            let who = if hosted.seen().legal.is_empty() { RUI } else { ANA };
            let mv = hosted.table.snapshot(who).legal[0].clone();
            hosted.now += Duration::from_millis(700);
            hosted.by(who, if ply < 8 { hosted.move_now(&mv) } else { Action::Resign });
            let mut restored = restore(&hosted.table.save()).unwrap();
            restored.set_present(&[ANA, RUI, WATCHER], Duration::ZERO);
            for who in [ANA, RUI, WATCHER] {
                assert_eq!(restored.snapshot(who), hosted.table.snapshot(who), "{game}, ply {ply}");
            }
        }
    }
}

#[test]
fn an_answer_that_is_stored_by_itself_keeps_its_seat() {
    let moves = "deal:5o:3p,2p,Kp:4o,4e,4c:Qo,Qe,Qc:7o,7e,7c raise";
    let mut hosted = Hosted::new("truco:seats=4", moves, &["fuzzy", "fuzzy", "fuzzy", PERSON]);
    let (stored, before) = (hosted.table.save(), hosted.table.save_point());
    hosted.start(hosted.move_now("fold"));
    let crate::Unsaved::Move(mv) = hosted.table.unsaved(&before, &hosted.table.save_point()) else {
        panic!("more than the move has changed");
    };
    assert_eq!(mv.mv, "fold@4");
    let restored = restore(&stored).unwrap().with_moves(&[mv], Rng::new(1)).unwrap();
    assert_eq!(restored.snapshot(ANA).turn, [2]);
}

#[test]
fn a_table_of_version_1_opens_and_a_damaged_or_newer_one_is_refused() {
    let stored = include_str!("table-1.json");
    let table = restore(stored).unwrap().snapshot(RUI);
    assert_eq!((table.viewer, table.moves.len(), table.round), (Some(3), 2, 1));
    assert_eq!((table.seats[2].wins, table.seats[2].clock.unwrap().ms), (1, 58_500));
    assert_eq!(table.room.unwrap().chat[0].text, "olá");
    for (text, cause) in [
        (stored.replace("\"version\": 1", "\"version\": 3"), "newer Folkplay"),
        (stored.replace("\"3p\"", "\"7c\""), "damaged"),
        (stored.replace("seats=4", "seats=2"), "damaged"),
        (stored[..99].into(), "damaged"),
    ] {
        let message = restore(&text).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_default_names_of_version_1_become_english_and_typed_ones_stay() {
    let stored = include_str!("table-1.json").replace("Ana", "Ty").replace("Rui", "Gracz 3");
    let names = |stored: &str| {
        let seats = restore(stored).unwrap().snapshot(ANA).seats;
        [0, 2].map(|seat| seats[seat].name.clone())
    };
    assert_eq!(names(&stored), ["Ty", "Player 3"]);

    let mut alone: serde_json::Value = serde_json::from_str(&stored).unwrap();
    alone["table"]["terms"]["access"] = "screen".into();
    for seat in [2, 3] {
        alone["table"]["seats"][seat] = alone["table"]["seats"][1].clone();
    }
    assert_eq!(names(&alone.to_string())[0], "You");
}

#[test]
fn names_stay_text_in_every_format() {
    let names = ["\"]\\ [Result \"2-0\"] {", "];B[aa]\\)(;"];
    for (game, format) in [("damas", "pdn"), ("caro", "sgf"), ("kropki", "sgf")] {
        let mut hosted = Hosted::new(game, "", &[PERSON; 2]);
        hosted.play(&hosted.seen().legal[0]);
        let (file, text) = archive::export(&hosted.table, ANA, file(format, &names)).unwrap();
        let kind: GameKind = game.parse().unwrap();
        let read: Vec<_> = (kind.format(format).unwrap().read)(&text, &kind.spec()).collect();
        let [Ok(record)] = read.as_slice() else { panic!("{text}") };
        assert_eq!((file, record.moves.len()), (format!("{game}.{format}"), 1));
        let is_tag = |name| record.tags.iter().any(|tag| tag.values().eq([name]));
        assert!(names.into_iter().all(is_tag), "{text}");
    }
}

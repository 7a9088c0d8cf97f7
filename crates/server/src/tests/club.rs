//! Accounts, ratings and quick pairing.

use folkplay_table::messages::{Answer, Barred, ClubAnswer, PastGame};

use super::*;
use crate::Admin;

const PASSWORD: &str = "correct horse";

impl Page {
    fn club(&mut self, request: Value) -> ClubAnswer {
        match self.send(json!({ "type": "club", "number": 1, "request": request })).answer() {
            Reply::Club { answer, .. } => answer,
            other => panic!("{other:?}"),
        }
    }

    /// The secret of the new session, or the code of the refusal.
    fn account(&mut self, kind: &str, name: &str, password: &str) -> Result<String, String> {
        match self.club(json!({ "type": kind, "name": name, "password": password })) {
            ClubAnswer::Session { token } => Ok(token),
            ClubAnswer::Refused { error } => Err(error.code),
            other => panic!("{other:?}"),
        }
    }

    fn games(&mut self) -> Vec<PastGame> {
        let Reply::History { games, .. } =
            self.send(json!({ "type": "history", "skip": 0 })).answer()
        else {
            panic!()
        };
        games
    }

    fn is_closed(&mut self) -> bool {
        std::iter::repeat_with(|| self.0.read()).take(20).any(|it| it.is_err())
    }

    fn can_analyse(&mut self) -> bool {
        let query = json!({ "type": "look", "spot": { "game": "caro", "moves": [] } });
        let reply = self.send(json!({ "type": "ask", "number": 1, "query": query })).answer();
        matches!(reply, Reply::Answer { answer: Answer::Position { .. }, .. })
    }
}

impl Running {
    /// The session of the person with this number, who has claimed a name.
    fn member(&self, person: u8, name: &str) -> String {
        self.page(person).account("claim", name, PASSWORD).unwrap()
    }

    /// Has these pages seek a game, and gives them in the order of their seats.
    fn pair(&self, mut pages: [Page; 2], game: &str) -> (String, [Page; 2]) {
        for page in &mut pages {
            let answer = page.club(json!({ "type": "seek", "game": game, "name": "" }));
            assert!(matches!(answer, ClubAnswer::Seeking { level } if level == "level4"));
        }
        let ids = pages.each_mut().map(|page| {
            let Reply::Paired { table } = page.answer() else { panic!() };
            page.join(&table);
            table
        });
        let seats =
            pages.each_mut().map(|page| page.until(|it| !it.room.as_ref().unwrap().waiting).viewer);
        pages.rotate_left(usize::from(seats[0] == Some(2)));
        (ids[0].clone(), pages)
    }
}

#[test]
fn a_guest_claims_a_name_keeps_their_games_and_signs_in_and_out_elsewhere() {
    let server = start();
    let mut guest = server.page(1);
    guest.create("caro", &[Some("random")], 10);
    assert_eq!(guest.account("claim", "Ana", "short"), Err("password-length".into()));
    let first = guest.account("claim", "Ana Lima", PASSWORD).unwrap();
    assert!(guest.is_closed());
    let (mut stale, me) = server.hello(&format!("{:032}", 1));
    assert_eq!((me.name, me.barred), (None, Some(Barred::Claimed)));
    assert_eq!(stale.send(json!({ "type": "history", "skip": 0 })).refusal(), "hello-first");

    let mut other = server.page(2);
    assert_eq!(other.account("claim", "ana_lima", PASSWORD), Err("name-claimed".into()));
    assert_eq!(other.account("sign-in", "Ana Lima", "not the one"), Err("wrong-password".into()));
    let second = other.account("sign-in", "ana lima", PASSWORD).unwrap();
    let [(mut phone, me), (mut tab, _)] = [(); 2].map(|()| server.hello(&second));
    assert_eq!((me.name.as_deref(), phone.games().len()), (Some("Ana Lima"), 1));
    phone.club(json!({ "type": "sign-out" }));
    assert!(tab.is_closed() && server.hello(&second).0.games().is_empty());
    assert!(server.hello(&first).1.name.is_some());
}

#[test]
fn nobody_can_sit_speak_or_move_as_another_or_see_their_cards() {
    let server = start();
    let mut ana = server.hello(&server.member(1, "Ana Lima")).0;
    let (id, _) = ana.create("truco", &[None], 10);
    let (mut rui, mut watcher) = (server.page(2), server.page(3));
    let sit = |name: &str| json!({ "type": "sit", "seat": 2, "name": name });
    assert_eq!(rui.join(&id).act(sit("ANA  LIMA")).refusal(), "name-claimed");
    let say = json!({ "type": "say", "name": "Ana\u{200b}Lima", "text": "hi" });
    assert_eq!(watcher.join(&id).act(say).refusal(), "name-claimed");
    rui.act(sit("Rui"));

    let [own, others, watched] =
        [&mut ana, &mut rui, &mut watcher].map(|page| page.until(|it| !it.moves.is_empty()));
    let members: Vec<_> = watched
        .seats
        .iter()
        .map(|it| (it.name.as_str(), it.badge.clone().unwrap().member.is_some()))
        .collect();
    assert_eq!(members, [("Ana Lima", true), ("Rui", false)]);
    let cards: Vec<_> =
        own.board["hands"][0].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    let ClubAnswer::File { text: data, .. } = rui.club(json!({ "type": "download" })) else {
        panic!()
    };
    let records = &serde_json::from_str::<Value>(&data).unwrap()["games"][0]["record"]["moves"];
    for seen in [
        json!([others.board, others.moves]),
        json!([watched.board, watched.moves]),
        records.clone(),
    ] {
        let manilhas = own.board["manilhas"].to_string();
        assert!(
            cards.iter().all(|card| manilhas.contains(card) || !seen.to_string().contains(card)),
            "{seen}"
        );
    }
    assert_eq!(own.turn, [1]);
    assert_eq!(watcher.play(cards[0]).refusal(), "not-now");
    assert_eq!(rui.play(&format!("{}@1", cards[0])).refusal(), "for-another");
}

#[test]
fn a_copy_of_the_database_signs_nobody_in() {
    let server = start();
    let (guest, session) = (format!("{:032}", 2), server.member(1, "Bia"));
    for token in [&guest, &session] {
        server.hello(token).0.create("caro", &[None], 10);
    }
    let files = server.files();
    assert!(
        [&guest, &session, PASSWORD].iter().all(|it| !files.contains(it))
            && files.contains("$argon2id$")
    );
    let runs = files.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() >= 32);
    let tokens: std::collections::HashSet<_> =
        runs.flat_map(|run| (32..=run.len()).map(move |end| &run[end - 32..end])).collect();
    assert!(tokens.len() >= 3);
    for token in tokens {
        let (mut page, me) = server.hello(token);
        assert!(me.name.is_none() && page.games().is_empty());
    }
}

#[test]
fn guesses_are_limited_by_name_and_by_the_address_that_a_proxy_gives() {
    let server = start();
    let names = ["Ana", "Bia", "Cida", "Duda"];
    names.iter().zip(1..).for_each(|(name, person)| _ = server.member(person, name));
    let guess = |address: &str, name: &str, password: &str| {
        let mut page = server.connect(&[("x-forwarded-for", address)]).unwrap();
        page.send(json!({ "type": "hello", "token": "9".repeat(32) })).next();
        page.account("sign-in", name, password).err()
    };
    let wrong_ones = |address, name| {
        (0..20).take_while(|_| guess(address, name, "a guess").unwrap() == "wrong-password").count()
    };
    assert_eq!(wrong_ones("192.0.2.1", "Ana"), 10);
    assert_eq!(guess("192.0.2.2", "Ana", PASSWORD).unwrap(), "too-many");
    assert!(
        wrong_ones("192.0.2.1", "Bia")
            + wrong_ones("192.0.2.1", "Cida")
            + wrong_ones("192.0.2.1", "Duda")
            < 27
    );
    assert_eq!(guess("192.0.2.2", "Duda", PASSWORD), None);
    let reset = Admin::open(server.data.path()).unwrap().reset_password("Ana").unwrap();
    assert_eq!(guess("192.0.2.2", "Ana", &reset), None);
}

#[test]
fn a_closed_club_admits_by_its_code_and_a_muted_guest_cannot_chat() {
    let admission = Admission { join_code: Some("Blue Heron".into()), proxies: Vec::new() };
    let server = start_on(
        Runtime::new().unwrap(),
        ServerSettings::default(),
        admission,
        tempfile::tempdir().unwrap(),
    );
    let mut page = server.page(1);
    assert_eq!(page.send(json!({ "type": "away", "lobby": true })).refusal(), "club-closed");
    assert_eq!(page.account("claim", "Ana", PASSWORD), Err("club-closed".into()));
    assert_ne!(page.club(json!({ "type": "admit", "code": "heron" })), ClubAnswer::Done);
    assert_eq!(page.club(json!({ "type": "admit", "code": " blue heron" })), ClubAnswer::Done);

    server.page(1).create("caro", &[None], 10);
    Admin::open(server.data.path()).unwrap().set_muted("ana", true).unwrap();
    let mut page = server.page(1);
    page.create("caro", &[None], 10);
    assert_eq!(page.act(json!({ "type": "say", "name": "", "text": "hi" })).refusal(), "muted");
    let session = page.account("claim", "Ana", PASSWORD).unwrap();
    assert_eq!(server.hello(&session).1.barred, None);
}

#[test]
fn quick_pairing_gives_a_rated_game_with_no_analysis_until_it_is_over() {
    let server = start();
    let session = server.member(1, "Ana");
    let (_, [mut first, mut second]) =
        server.pair([server.hello(&session).0, server.page(2)], "gomoku:rules=caro");
    assert!(!server.page(2).can_analyse() && server.page(3).can_analyse());
    first.play("7,7").until(|it| it.moves.len() == 1);
    second.play("8,8").act(json!({ "type": "resign" }));
    let end = first.until(|it| it.result.is_some());
    let changes: Vec<_> =
        end.seats.iter().map(|it| it.badge.clone().unwrap().change.unwrap()).collect();
    assert!(changes[0] > 100 && changes[1] == -changes[0] && server.page(2).can_analyse());

    let mut page = server.page(3);
    let ClubAnswer::Leaderboard { game, players, .. } = page.club(json!({ "type": "leaderboard" }))
    else {
        panic!()
    };
    let ClubAnswer::Profile { profile } = page.club(json!({ "type": "profile", "name": "ana" }))
    else {
        panic!()
    };
    assert_eq!((game.as_deref(), players.len(), &players[0].name[..]), (Some("caro"), 1, "Ana"));
    assert_eq!((players[0].rating.rating - 1500).abs(), changes[0]);
    assert_eq!(profile.ratings[0].history[0].1, players[0].rating.rating);
}

#[test]
fn a_game_that_the_organiser_overrules_is_not_rated_and_the_host_reaches_its_standings() {
    let server = start();
    let mut organiser = server.hello(&server.member(1, "Olga")).0;
    let setup = json!({ "name": "Cup", "game": "caro", "rounds": 3, "best_of_three": false, "rated": true, "no_show_seconds": 60 });
    let ClubAnswer::Id { id } = organiser.club(json!({ "type": "organise", "setup": setup }))
    else {
        panic!()
    };
    let act = |action| json!({ "type": "tournament", "id": id, "action": action });
    let mut pages = [(2, "Ana"), (3, "Rui")].map(|(person, name)| {
        let mut page = server.page(person);
        page.club(act(json!({ "type": "enter", "name": name })));
        page
    });
    organiser.club(act(json!({ "type": "pair", "round": 0 })));
    let tables = pages.each_mut().map(|page| page.club(json!({ "type": "play", "id": id })));
    let ClubAnswer::Id { id: table } = &tables[0] else { panic!() };
    pages.iter_mut().for_each(|page| _ = page.join(table));
    pages[0].until(|it| !it.room.as_ref().unwrap().waiting);
    assert!(!server.page(2).can_analyse());
    let result = json!({ "type": "set-result", "round": 0, "board": 0, "result": "draw" });
    assert_eq!(organiser.club(act(result)), ClubAnswer::Done);
    assert!(server.page(2).can_analyse());

    let mut admin = Admin::open(server.data.path()).unwrap();
    assert!(admin.rename("Ana", "olga").is_err());
    admin.rename("Ana", "Bia").and_then(|()| admin.set_banned("Rui", true)).unwrap();
    let rows = admin.standings(None).unwrap().rows;
    let standings: Vec<_> = rows.iter().map(|it| format!("{} {}", it[2], it[7])).collect();
    assert_eq!(standings, [r#""Bia" false"#, r#""Rui" true"#]);
}

#[test]
fn a_game_against_a_level_rates_both() {
    let server = start();
    let seats = json!([{ "name": "You" }, { "name": "Bot", "player": "level1" }]);
    let setup = json!({ "game": "caro", "seats": seats, "think_ms": 10, "pace": "instant", "access": "screen", "rated": true });
    let mut page = server.page(1);
    page.send(json!({ "type": "create", "setup": setup }))
        .play("7,7")
        .until(|it| it.moves.len() == 2);
    let end = page.act(json!({ "type": "resign" })).until(|it| it.result.is_some());
    let [own, level] = [0, 1].map(|seat| end.seats[seat].badge.clone().unwrap());
    assert!(own.rating.unwrap().rating < 1000 && level.change.unwrap() > 0);
}

#[test]
fn deleting_ones_data_leaves_the_opponent_a_won_game_and_no_trace() {
    let server = start();
    let session = server.member(1, "Zuleica");
    let own = || server.hello(&session).0;
    own().create("damas", &[Some("random")], 10);
    let (_, mut pages) = server.pair([own(), server.page(2)], "caro");
    for (page, mv) in pages.iter_mut().zip(["7,7", "8,8"]) {
        page.play(mv).until(|it| it.moves.last().is_some_and(|it| it.mv == mv));
    }
    let setup = json!({ "name": "Cup", "game": "caro", "best_of_three": false, "rated": false, "no_show_seconds": 60 });
    let ClubAnswer::Id { id } = own().club(json!({ "type": "organise", "setup": setup })) else {
        panic!()
    };
    own()
        .club(json!({ "type": "tournament", "id": id, "action": { "type": "enter", "name": "" } }));
    let ClubAnswer::File { text, .. } = own().club(json!({ "type": "download" })) else { panic!() };
    assert!(["Zuleica", "brazilian", "8,8", "Cup"].iter().all(|it| text.contains(it)), "{text}");

    assert_ne!(
        own().club(json!({ "type": "delete", "password": "not the one" })),
        ClubAnswer::Done
    );
    assert_eq!(own().club(json!({ "type": "delete", "password": PASSWORD })), ClubAnswer::Done);
    let [game] = &server.page(2).games()[..] else { panic!() };
    assert_eq!(game.result.as_ref().unwrap().winner, game.side);
    let database = rusqlite::Connection::open(server.data.path().join("folkplay.db")).unwrap();
    database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let id = String::from(crate::store::people::hash(folkplay_table::Token(1)));
    assert!(["Zuleica", "brazilian", &id].iter().all(|it| !server.files().contains(it)));
}

#[test]
fn a_table_whose_game_was_deleted_stores_nothing_more() {
    let server = start();
    let (id, _) = server.page(1).create("caro", &[Some("random")], 10);
    let mut watcher = server.page(2);
    watcher.join(&id).until(|_| true);
    assert_eq!(server.page(1).club(json!({ "type": "delete", "password": "" })), ClubAnswer::Done);
    // This game gets the row that the other had.
    server.page(3).create("damas", &[Some("random")], 10);
    watcher.act(json!({ "type": "say", "name": "Rui", "text": "Hello" }));
    assert_eq!(watcher.refusal(), "no-such-game");
    assert_eq!(server.page(3).games().len(), 1);
}

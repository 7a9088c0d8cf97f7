//! The page's end.

use folkplay_table::messages::{GameId, PastGame, Presence, Removal};

use super::*;

#[test]
fn it_serves_health_and_the_page_and_only_under_its_own_names() {
    let address = start().page;
    assert!(get(address, "/health", "probe.example").starts_with("HTTP/1.0 200"));
    assert!(get(address, "/", "localhost").contains("content-security-policy: default-src 'self'"));
    assert!(get(address, "/", "other.example").starts_with("HTTP/1.0 403"));
    assert!(get(address, "/../Cargo.toml", "localhost").starts_with("HTTP/1.0 404"));
    assert!(
        get(address, "/study?game=caro", "localhost").contains("location: ./#/study?game=caro")
    );
}

#[test]
fn only_its_own_page_may_connect() {
    let server = start();
    assert!(server.connect(&[("origin", &format!("http://{}", server.page))]).is_some());
    assert!(server.connect(&[("origin", "http://other.example")]).is_none());
    let rebound = [("origin", "http://other.example"), ("host", "other.example")];
    assert!(server.connect(&rebound).is_none());
}

#[test]
fn friends_meet_by_the_lobby_or_a_code_and_a_seat_outlives_its_connection() {
    let server = start();
    let (mut ana, mut rui) = (server.page(1), server.page(2));
    let (id, code) = ana.create("caro", &[None], 10);
    rui.send(json!({ "type": "away", "lobby": true }));
    while !matches!(rui.next(), Reply::Lobby { rooms } if rooms.iter().any(|it| it.id == id)) {}
    let enter = json!({ "type": "enter", "code": code });
    // The code outlasts an empty room.
    ana.act(json!({ "type": "leave" })).until(|it| it.viewer.is_none());
    assert!(matches!(server.page(4).send(enter.clone()).next(), Reply::Table { .. }));
    ana.act(json!({ "type": "sit", "seat": 1, "name": "Ana" }));
    rui.send(enter.clone()).act(json!({ "type": "sit", "seat": 2, "name": "Rui" }));
    ana.until(|it| !it.legal.is_empty());
    drop(rui);
    ana.until(|it| it.seats[1].presence != Presence::Here);
    ana.play("7,7").until(|it| it.moves.len() == 1);

    let mut stranger = server.page(3);
    assert_eq!(stranger.send(enter).refusal(), "no-such-code");
    assert_eq!(stranger.join("unknown").next(), Reply::Gone);
    assert_eq!(stranger.join(&id).until(|_| true).viewer, None);
    let back = server.page(2).join(&id).play("8,8").until(|it| it.moves.len() == 2);
    assert_eq!(back.viewer, Some(2));
}

#[test]
fn the_one_who_stayed_is_told_of_the_choice_after_the_stated_wait() {
    let mut settings = ServerSettings::default();
    settings.stand_in_after = Duration::from_millis(50);
    let server = start_with(settings);
    let (mut ana, mut rui) = (server.page(1), server.page(2));
    let (id, _) = ana.create("caro", &[None], 10);
    let sit = json!({ "type": "sit", "seat": 2, "name": "Rui" });
    rui.join(&id).act(sit).until(|it| it.viewer.is_some());
    ana.play("7,7");
    drop(rui);
    ana.until(|it| it.room.as_ref().is_some_and(|room| !room.claims.is_empty()));
    let played_on =
        ana.act(json!({ "type": "claim", "what": "bot" })).until(|it| it.moves.len() == 2);
    assert_eq!(played_on.seats[1].presence, Presence::StoodIn);
}

#[test]
fn the_table_answers_while_the_engine_thinks() {
    let server = start();
    let mut page = server.page(1);
    // Only at one screen can an engine be hurried.
    let seats = json!([{ "name": "Ana" }, { "name": "Bot", "player": "mcts" }]);
    let setup = json!({ "game": "caro", "seats": seats, "think_ms": 30_000, "pace": "instant", "access": "screen" });
    let began = std::time::Instant::now();
    page.send(json!({ "type": "create", "setup": setup }));
    page.play("7,7").until(|it| it.seats[1].thinking);
    assert_eq!(page.send(json!("nonsense")).refusal(), "not-a-request");
    page.act(json!({ "type": "undo" })).until(|it| it.moves.is_empty());
    page.play("7,7").act(json!({ "type": "hurry" })).until(|it| it.moves.len() == 2);
    assert!(began.elapsed() < Duration::from_secs(30));
}

#[test]
fn each_game_of_a_table_is_in_its_players_history_to_replay_and_download() {
    let server = start();
    let mut page = server.page(1);
    let (id, _) = page.create("damas", &[Some("random")], 10);
    page.play("22-18").until(|it| it.moves.len() == 2);
    page.act(json!({ "type": "resign" })).act(json!({ "type": "rematch" }));
    let history = json!({ "type": "history", "skip": 0 });
    let Reply::History { games, .. } = page.send(history.clone()).answer() else { panic!() };
    let listed: Vec<_> =
        games.iter().map(|it| (it.id.round, it.current, it.side, it.result.is_some())).collect();
    assert_eq!(listed, [(1, true, Some(2), false), (0, false, Some(1), true)]);
    assert!(
        matches!(server.page(2).send(history).next(), Reply::History { games, .. } if games.is_empty())
    );

    let game = GameId { table: id, round: 0 };
    let replay = page.send(json!({ "type": "replay", "game": game })).answer();
    assert!(matches!(replay, Reply::Replay { replay, .. } if replay.changes.len() == 2));
    let file = json!({ "format": "pdn", "players": ["Ana", "Bot"], "stand_in": "" });
    let file = page.send(json!({ "type": "download", "game": game, "file": file })).answer();
    assert!(
        matches!(&file, Reply::File { text, .. } if text.contains("[White \"Ana\"]")),
        "{file:?}"
    );
}

impl Page {
    fn history(&mut self) -> Vec<PastGame> {
        self.send(json!({ "type": "away", "lobby": false }));
        match self.send(json!({ "type": "history", "skip": 0 })).answer() {
            Reply::History { games, .. } => games,
            other => panic!("{other:?}"),
        }
    }

    /// Says whether the first game of this table was removed.
    fn remove(&mut self, id: &str) -> bool {
        let request = json!({ "type": "remove", "game": { "table": id, "round": 0 } });
        matches!(self.send(request).answer(), Reply::Removed { .. })
    }
}

#[test]
fn a_game_of_ones_own_is_deleted_unless_it_is_finished_or_in_the_study() {
    let server = start();
    let mut page = server.page(1);
    let (id, _) = page.create("caro", &[Some("random")], 10);
    assert_eq!(page.history()[0].removal, Some(Removal::Delete));
    assert!(!server.page(2).remove(&id));
    assert!(page.remove(&id) && page.history().is_empty());
    assert_eq!(page.join(&id).next(), Reply::Gone);

    let enrolment =
        json!({ "game": "caro", "player": "random", "name": "Ana", "level": "beginner" });
    page.send(json!({ "type": "volunteer", "enrolment": enrolment })).until(|_| true);
    let id = page.play("7,7").history().remove(0).id.table;
    assert!(page.remove(&id) && page.history().is_empty());
    page.join(&id).until(|it| it.progress.is_some() && !it.moves.is_empty());
    page.act(json!({ "type": "resign" })).until(|it| it.resigned == Some(1));
    assert!(!page.remove(&id));
    assert_eq!(page.history()[0].removal, None);
}

#[test]
fn removing_a_game_with_others_takes_nothing_from_them_and_dodges_no_loss() {
    let mut settings = ServerSettings::default();
    settings.stand_in_after = Duration::from_millis(50);
    let server = start_with(settings);
    let (mut ana, mut rui) = (server.page(1), server.page(2));
    let sit = json!({ "type": "sit", "seat": 2, "name": "Rui" });
    let (id, _) = ana.create("caro", &[None], 10);
    rui.join(&id).act(sit.clone()).until(|it| it.viewer.is_some());
    assert_eq!(ana.play("7,7").history()[0].removal, Some(Removal::Leave));
    assert!(ana.remove(&id) && ana.history().is_empty());
    rui.until(|it| it.room.as_ref().is_some_and(|room| !room.claims.is_empty()));
    rui.act(json!({ "type": "claim", "what": "win" })).until(|it| it.result.is_some());
    for page in [&mut ana, &mut rui] {
        assert_eq!(page.history().remove(0).result.unwrap().winner, Some(2));
    }

    let (id, _) = ana.create("truco:seats=4", &[None; 3], 10);
    rui.join(&id).act(sit).until(|it| it.viewer.is_some());
    assert_eq!(ana.history()[0].removal, Some(Removal::Vacate));
    assert!(ana.remove(&id) && ana.history().len() == 1);
    rui.until(|it| it.seats[0].presence == Presence::Open);
}

#[test]
fn a_move_that_a_full_disk_cannot_take_is_refused_and_can_be_made_later() {
    let server = start();
    let limit_pages = |pages: u32| {
        let limit =
            move |it: &rusqlite::Connection| Ok(it.pragma_update(None, "max_page_count", pages)?);
        tokio::runtime::Runtime::new().unwrap().block_on(server.rooms.store.write(limit)).unwrap();
    };
    let (mut ana, mut rui) = (server.page(1), server.page(2));
    let (id, _) = ana.create("kropki:size=39x32", &[None], 10);
    rui.join(&id)
        .act(json!({ "type": "sit", "seat": 2, "name": "Rui" }))
        .until(|it| it.viewer.is_some());
    limit_pages(1);
    let mut pages = [ana, rui];
    let point = |ply: usize| format!("{},{}", ply % 38, ply / 38);
    let is_refused = |&ply: &usize| {
        let page = pages[ply % 2].play(&point(ply));
        loop {
            match page.next() {
                Reply::Table { table, .. } if table.moves.len() > ply => return false,
                Reply::Error { error } => return error.code == "disk-full",
                _ => {}
            }
        }
    };
    let ply = (0..1200).find(is_refused).unwrap();
    let shown = server.page(3).join(&id).next();
    assert!(
        matches!(shown, Reply::Table { table, trouble: Some(_), .. } if table.moves.len() == ply)
    );
    limit_pages(1 << 20);
    pages[ply % 2].play(&point(ply)).until(|it| it.moves.len() == ply + 1);
}

#[test]
fn chat_and_messages_have_their_limits_and_a_client_that_never_reads_holds_up_nobody() {
    let server = start();
    let (mut page, mut deaf) = (server.page(1), server.page(2));
    let (id, _) = page.create("kropki:size=39x32", &[Some("random")], 10);
    // It is sent far more than its socket holds.
    (0..99).for_each(|_| {
        _ = deaf.join(&id).send(json!({ "type": "replay", "game": { "table": id, "round": 0 } }))
    });
    for x in 0..30 {
        let free = page.join(&id).until(|it| it.moves.len() == 2 * x && !it.legal.is_empty()).legal;
        page.play(&free[0]);
    }
    (0..20).for_each(|_| _ = page.act(json!({ "type": "say", "name": "", "text": "hi" })));
    assert_eq!(page.refusal(), "too-many");

    let mut page = server.page(3);
    let _ = page.0.send(Message::text("x".repeat(65 << 10)));
    assert!(!matches!(page.0.read(), Ok(Message::Text(_))));
}

#[cfg(unix)]
#[test]
fn another_program_plays_under_its_name_and_forfeits_if_it_fails() {
    let mut settings = ServerSettings::default();
    settings
        .add_bot(r#"corner=json:sh -c 'while read line; do echo "{\"move\":\"0,0\"}"; done'"#)
        .unwrap();
    let server = start_with(settings);
    let mut page = server.page(1);
    page.create("caro", &[Some("corner")], 30_000);
    assert_eq!(page.play("7,7").until(|it| it.moves.len() == 2).moves[1].mv, "0,0");
    assert_eq!(page.play("8,8").until(|it| it.result.is_some()).result.unwrap().winner, Some(1));
    assert_eq!(page.history()[0].teams[1][0].bot.as_deref(), Some("corner"));
}

#[test]
fn an_engine_is_kept_between_its_moves_within_the_memory_limit() {
    for (bound, is_kept) in [(1 << 30, true), (1000, false)] {
        let mut settings = ServerSettings::default();
        settings.engine_memory = bound;
        let server = start_with(settings);
        let mut page = server.page(1);
        page.create("caro", &[Some("master:book=off")], 10);
        page.play("7,7").until(|it| it.moves.len() == 2);
        assert_eq!(server.rooms.pools.players.bytes() > 0, is_kept);
    }
}

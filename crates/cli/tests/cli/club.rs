//! A club's server as a process: a tournament through many kills, and the host's commands.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use folkplay_core::Rng;
use serde_json::json;

use super::*;
use crate::serving::{Page, Server};

const PLAYERS: usize = 64;
const ROUNDS: usize = 6;
const KILLS: usize = 20;
/// The first seat wins with these, or the second with one more of each.
const PLIES: usize = 9;

impl Page {
    fn club(&mut self, request: Value) -> Option<Value> {
        Some(
            self.send(json!({ "type": "club", "number": 1, "request": request }))
                .next_of("club")?["answer"]
                .take(),
        )
    }

    fn follow(&mut self, id: &Value) -> Option<Value> {
        self.send(json!({ "type": "follow", "tournament": id })).next_view()
    }

    fn next_view(&mut self) -> Option<Value> {
        Some(self.next_of("tournament")?["tournament"].take())
    }
}

fn claim(server: &Server, name: &str) -> String {
    let answer = server
        .page()
        .club(json!({ "type": "claim", "name": name, "password": "a long one" }))
        .unwrap();
    answer["token"].as_str().unwrap().into()
}

/// One player, and all that the server has acknowledged to them.
struct Player {
    token: String,
    /// By table: its moves, and its result.
    told: Vec<(Value, Vec<Value>, Value)>,
}

impl Player {
    /// Plays until the tournament is over, or the server is gone.
    fn play(&mut self, address: &str, id: &Value, moves_made: &AtomicUsize) -> Option<()> {
        let mut page = Page::open(address, &self.token)?;
        loop {
            let mut view = page.follow(id)?;
            while view["is_due"] == false {
                if view["is_over"] == true {
                    return Some(());
                }
                view = page.next_view()?;
            }
            let table = page.club(json!({ "type": "play", "id": id }))?["id"].take();
            if !table.is_null() {
                self.play_at(&mut page, table, moves_made)?;
            }
        }
    }

    fn play_at(&mut self, page: &mut Page, id: Value, moves_made: &AtomicUsize) -> Option<()> {
        page.send(json!({ "type": "join", "table": id }));
        if self.told.last().is_none_or(|it| it.0 != id) {
            self.told.push((id.clone(), Vec::new(), Value::Null));
        }
        let (_, moves, result) = self.told.last_mut().unwrap();
        assert!(result.is_null(), "a finished game is to be played again");
        let does_second_win = id.as_str().unwrap() < "8";
        while result.is_null() {
            let table = page.next()?["table"].take();
            let now = table["moves"].as_array().unwrap();
            assert!(now.starts_with(moves), "a move is lost");
            (*moves, *result) = (now.clone(), table["result"].clone());
            if table["legal"] != json!([]) {
                let (ply, strays) = (now.len(), does_second_win && now.len() == PLIES - 1);
                let mv = if strays { "8,8".into() } else { format!("{},{}", ply / 2, ply % 2) };
                page.act(json!({ "type": "move", "move": mv, "plies": ply }));
                moves_made.fetch_add(1, Ordering::Relaxed);
            }
        }
        Some(())
    }
}

fn organise(address: &str, token: &str, id: &Value) -> Option<Value> {
    let mut page = Page::open(address, token)?;
    let mut view = page.follow(id)?;
    while view["is_over"] == false {
        if view["can_pair"] == true {
            let action =
                json!({ "type": "pair", "round": view["rounds"].as_array().unwrap().len() });
            page.send(json!({ "type": "club", "number": 1, "request": { "type": "tournament", "id": id, "action": action } }));
        }
        view = page.next_view()?;
    }
    Some(view)
}

#[test]
fn a_swiss_killed_twenty_times_loses_nothing_repeats_no_pairing_and_rates_each_game_once() {
    let (data, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1));
    let server = Server::start(data.path());
    let organiser = claim(&server, "Ana");
    let setup = json!({ "name": "Cup", "game": "gomoku:size=9", "rounds": ROUNDS, "best_of_three": false, "rated": true, "no_show_seconds": 600 });
    let id = server
        .page_of(&organiser)
        .club(json!({ "type": "organise", "setup": setup }))
        .unwrap()["id"]
        .take();
    let enter = |number: usize| {
        let (token, action) =
            (format!("{number:032}"), json!({ "type": "enter", "name": format!("P{number}") }));
        let answer = server
            .page_of(&token)
            .club(json!({ "type": "tournament", "id": id, "action": action }));
        assert_eq!(answer.unwrap()["type"], "done");
        Player { token, told: Vec::new() }
    };
    let mut players: Vec<_> = (0..PLAYERS).map(enter).collect();
    drop(server);

    let (moves_made, last_view) = (AtomicUsize::new(0), Mutex::new(None));
    let between_kills = PLAYERS / 2 * ROUNDS * PLIES / (KILLS + 2);
    for life in 1..=KILLS + 1 {
        let server = Server::start(data.path());
        let address = server.address.clone();
        let _survivor = std::thread::scope(|scope| {
            for player in &mut players {
                scope.spawn(|| player.play(&address, &id, &moves_made));
            }
            let organising =
                scope.spawn(|| *last_view.lock().unwrap() = organise(&address, &organiser, &id));
            let fatal = life * between_kills - rng.below(between_kills / 2);
            while life <= KILLS
                && moves_made.load(Ordering::Relaxed) < fatal
                && !organising.is_finished()
            {
                std::thread::sleep(Duration::from_micros(200));
            }
            (life > KILLS).then_some(server)
        });
        assert_eq!(last_view.lock().unwrap().is_some(), life > KILLS);
    }

    let view = last_view.into_inner().unwrap().unwrap();
    let pairings: Vec<_> = view["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["pairings"].as_array().unwrap())
        .collect();
    let entries = |it: &Value| [0, 1].map(|side| it["entries"][side].as_u64().unwrap());
    let met: HashSet<_> =
        pairings.iter().map(|it| entries(it)).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    assert_eq!([pairings.len(), met.len()], [PLAYERS / 2 * ROUNDS; 2]);
    for pairing in &pairings {
        let [table] = &pairing["tables"].as_array().unwrap()[..] else { panic!("{pairing}") };
        let winner = if table.as_str().unwrap() < "8" { 2 } else { 1 };
        assert_eq!(pairing["result"], ["first", "second"][winner - 1]);
        for entry in entries(pairing) {
            let told = players[entry as usize].told.iter().find(|it| it.0 == *table).unwrap();
            assert!(told.2.is_null() || told.2["winner"] == winner);
        }
    }
    let club =
        |what: &str| run_in(data.path(), &format!("club {what} --json --data ."), "").objects();
    let (rated, standings) = (club("players --guests"), club("standings cup"));
    assert_eq!([club("games").len(), standings.len()], [pairings.len(), PLAYERS]);
    let fields = |row: &Value| row.as_object().unwrap().keys().cloned().collect::<HashSet<_>>();
    for (row, promised) in [
        (&rated[0], "name id status joined game rating provisional wins draws losses"),
        (&club("games")[0], "started game first second winner reason plies rated"),
        (&standings[0], "tournament rank name points buchholz sonneborn_berger wins withdrawn"),
    ] {
        assert_eq!(fields(row), promised.split(' ').map(String::from).collect());
    }
    for standing in standings {
        let player = rated.iter().find(|it| it["name"] == standing["name"]).unwrap();
        let [wins, losses] = ["wins", "losses"].map(|it| player[it].as_u64().unwrap());
        assert_eq!(
            (wins + losses, json!(wins as f64)),
            (ROUNDS as u64, standing["points"].clone())
        );
    }
}

#[test]
fn the_host_manages_members_while_the_server_runs() {
    let folder = tempfile::tempdir().unwrap();
    let club = |what: &str| run_in(folder.path(), &format!("club {what} --data ."), "");
    assert_eq!(
        club("games --csv").out.trim(),
        "started,game,first,second,winner,reason,plies,rated"
    );
    assert!(club("ban Ana").err.contains("nobody has the name"));

    let server = Server::start(folder.path());
    let session = claim(&server, "=Ana");
    let me = |token: &str| {
        let mut page = server.page_of(token);
        (page.next_of("me").unwrap()["me"].take(), page)
    };
    assert!(club("players --csv").out.contains("\n'=Ana,"));
    let after = |what: &str| {
        let (_, mut page) = me(&session);
        let run = club(what);
        assert!(run.status == 0 && page.next_of("nothing").is_none(), "{}", run.err);
        (me(&session).0, run.out)
    };
    assert_eq!(after("rename ana Bia").0["name"], "Bia");
    assert_eq!(after("ban bia").0["barred"], "banned");
    assert!(after("unban Bia").0["barred"].is_null());
    let (signed_out, password) = after("reset-password Bia");
    assert!(signed_out["name"].is_null());
    let answer = server
        .page()
        .club(json!({ "type": "sign-in", "name": "Bia", "password": password.trim() }));
    assert_eq!(me(answer.unwrap()["token"].as_str().unwrap()).0["name"], "Bia");
}

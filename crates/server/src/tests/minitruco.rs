//! miniTruco's clients, of both dialects.

use std::io::{BufRead, BufReader};

use super::*;

struct Client(BufReader<TcpStream>);

impl Client {
    fn new(address: SocketAddr) -> Self {
        Self(BufReader::new(dial(address)))
    }

    fn seated(address: SocketAddr, name: &str, enter: &str) -> Self {
        let mut client = Self::new(address);
        client.send(&format!("N {name}")).send(enter).until("I ");
        client
    }

    fn send(&mut self, line: &str) -> &mut Self {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).unwrap();
        self
    }

    /// The next line that is no keepalive; empty at the end.
    fn next(&mut self) -> String {
        for _ in 0..7 {
            let mut line = String::new();
            self.0.read_line(&mut line).unwrap();
            if !line.starts_with("K ") {
                return line.trim_end().into();
            }
            self.send(line.trim_end());
        }
        panic!("only keepalives came for a minute");
    }

    fn ask(&mut self, line: &str) -> String {
        self.send(line).next()
    }

    /// Asks for a list of rooms, which changes nothing, and answers any keepalives before the reply.
    fn is_connected(&mut self) -> bool {
        let _ = self.0.get_mut().write_all(b"L\n");
        let mut line = String::new();
        while self.0.read_line(&mut line).is_ok_and(|bytes| bytes > 0) {
            match line.split(' ').next() {
                Some("L" | "X") => return true,
                Some("K") => _ = self.0.get_mut().write_all(line.as_bytes()),
                _ => {}
            }
            line.clear();
        }
        false
    }

    fn until(&mut self, start: &str) -> String {
        let mut lines = std::iter::repeat_with(|| self.next()).take_while(|line| !line.is_empty());
        lines.find(|line| line.starts_with(start)).unwrap()
    }

    /// Plays its cards in order and accepts everything. Gives the lines up to the match's end.
    fn play_out(&mut self, dialect: Dialect) -> Vec<String> {
        let seat: u8 = self.until("P ")[2..].parse().unwrap();
        let (mut hand, mut lines) = (Vec::new(), Vec::new());
        loop {
            lines.push(self.next());
            let words: Vec<_> = lines.last().unwrap().split(' ').collect();
            match words[..] {
                ["G", ..] => return lines,
                ["M", _, a, b, c, ..] if dialect == Dialect::Today => {
                    hand = [c, b, a].map(String::from).into()
                }
                ["M", ..] => hand = ["3", "2", "1"].map(String::from).into(),
                ["V", due, _] if due == seat.to_string() => {
                    _ = self.send(&format!("J {}", hand.last().unwrap()))
                }
                ["J", by, ..] if by == seat.to_string() => _ = hand.pop(),
                ["T", by, ..] if by.parse::<u8>().unwrap() % 2 != seat % 2 => _ = self.send("D"),
                ["F", ..] => _ = self.send("H T"),
                ["I" | "X" | "A" | "", ..] => panic!("{lines:?}"),
                _ => {}
            }
        }
    }
}

fn assert_won_on_the_board(lines: &[String]) {
    let [.., score, end] = lines else { panic!() };
    let winner: usize = end[2..3].parse().unwrap();
    let points: u8 =
        score.strip_prefix("O ").unwrap().split(' ').nth(winner - 1).unwrap().parse().unwrap();
    assert!(points >= 12, "{lines:?}");
}

#[test]
fn a_lone_app_is_shown_bots_under_names_and_gets_a_whole_match() {
    let server = start();
    let mut app = Client::new(server.today);
    assert_eq!(app.send("B 30500").ask("N ana maria!"), "N ana_maria");
    assert_eq!(app.ask("E PUB M"), "I ana_maria|bot|bot|bot M 1 PUB");
    assert!(get(server.today, "/status", "").contains("ONLINE 1\nAGUARDANDO M"));
    assert_eq!(app.next(), "I ana_maria|Robô_Tião|Robô_Bia|Robô_Zeca M 1 PUB");
    assert_won_on_the_board(&app.send("Q").send("Q").play_out(Dialect::Today));
    app.send("A").until("I ana_maria|bot|");
}

#[test]
fn a_private_room_is_found_by_its_code_arranged_by_its_manager_and_called_off_by_anyone() {
    let server = start();
    let [mut ana, mut rui] = [(); 2].map(|()| Client::new(server.today));
    ana.ask("N ana");
    for (command, reply) in [
        ("Q", "X FS"),
        ("L", "X CI"),
        ("E PRI-1", "X SI"),
        ("E PUB\nH\nN bot", "N bot_1"),
        ("N rui", "N rui"),
    ] {
        assert_eq!(rui.ask(command), reply);
    }
    let room = ana.ask("E PRI P").rsplit_once(' ').unwrap().1.to_owned();
    assert_eq!(rui.ask(&format!("E {room}")), format!("I ana|rui|bot|bot P 2 {room}"));
    ana.send("R T");
    assert!(rui.until("I ana|").ends_with(&format!("|rui P 4 {room}")));
    ana.send("Q");
    assert_eq!(rui.until("P "), "P 4");
    rui.send("A");
    assert!(ana.until("A ").starts_with("A 4 "));
}

#[test]
fn a_bot_takes_over_from_a_client_that_drops_and_the_table_screen_stays_open() {
    let server = start();
    let [mut ana, mut rui] = [(); 2].map(|()| Client::new(server.today));
    ana.ask("E PUB P");
    rui.ask("E PUB P");
    ana.send("Q");
    rui.until("M ");
    drop(rui);
    let lines = ana.play_out(Dialect::Today);
    assert!(lines.iter().any(|line| line.starts_with("! T sem_nome")), "{lines:?}");
    assert_won_on_the_board(&lines);
}

#[test]
fn a_client_that_never_moves_is_replaced_and_disconnected() {
    for dialect in [Dialect::Today, Dialect::Of2011] {
        let server = start_on_one_thread();
        let (address, enter) = match dialect {
            Dialect::Today => (server.today, "E PUB P"),
            Dialect::Of2011 => (server.old, "E 1"),
        };
        let [mut idle, mut rui] = ["ana", "rui"].map(|name| Client::seated(address, name, enter));
        if dialect == Dialect::Of2011 {
            rui.send("Q");
        }
        idle.send("Q").until("V 1");

        // It answers everything else, so only the move that it owes can cost it the connection.
        for second in (0..120).step_by(2) {
            assert!(idle.is_connected() || second > 60, "{dialect:?}, after {second} s");
            assert!(rui.is_connected(), "{dialect:?}, after {second} s");
            server.skip(Duration::from_secs(2));
        }
        // Storing the table takes real time.
        let mut waits = std::iter::repeat_n(Duration::from_millis(20), 2000);
        while idle.is_connected() {
            std::thread::sleep(waits.next().expect("it is still connected"));
        }
        assert!(rui.is_connected(), "{dialect:?}");
        let mut page = server.page(1);
        let table = page.join(&server.rooms.listings()[0].id).until(|it| it.moves.len() > 1);
        assert!(table.moves[1].stand_in && table.seats[0].player.is_some());
    }
}

#[test]
fn the_old_dialect_plays_by_position_one_against_one_and_in_pairs() {
    let server = start();
    let mut client = Client::new(server.old);
    assert!(client.next().starts_with("> "));
    for (command, reply) in [("E 1", "X NO"), ("N a", "X NI"), ("N ana", "N ana"), ("E 11", "X SI")]
    {
        assert_eq!(client.ask(command), reply);
    }
    for (room, listed) in [(1, "I 1 ana| FT 1 FF"), (6, "I 6 ana||| FTTT 1 FF")] {
        assert_eq!(client.ask(&format!("E {room}")), format!("E {room}"));
        assert_eq!(client.next(), listed);
        assert_won_on_the_board(&client.send("Q").play_out(Dialect::Of2011));
        assert_eq!([client.next(), client.ask("S")], [listed, "S"]);
    }
}

#[test]
fn a_page_and_an_old_client_sit_together() {
    let server = start();
    let [mut client, mut other] = [(); 2].map(|()| Client::new(server.old));
    client.send("N rui").send("E 2").send("Q").until("P ");
    assert_eq!(other.send("N RUI").until("X "), "X NE");
    assert_eq!(other.ask("L"), "L 0|2|0|0|0|0|0|0|0|0");
    assert_eq!(other.send("N bia").send("E 2").until("X "), "X CH");

    other.send("E 3").until("I ");
    let room = server.rooms.listings().into_iter().find(|it| it.waiting).unwrap();
    let mut page = server.page(1);
    page.join(&room.id).act(json!({ "type": "sit", "seat": 2, "name": "Ana|x y" }));
    assert_eq!(other.next(), "I 3 bia|Anax_y FT 1 FF");
    let card = other.send("Q").until("M ")[2..4].to_owned();
    other.send(&format!("J {card}"));
    assert_eq!(page.until(|it| it.moves.len() == 2).moves[1].mv, card);
}

#[test]
fn the_dialects_share_no_room_and_an_old_room_starts_when_those_who_stay_are_ready() {
    let server = start();
    let [mut ready, mut idle] = ["ana", "rui"].map(|it| Client::seated(server.old, it, "E 6"));
    ready.send("Q").until("I 6 ana|rui|| TF");
    assert!(Client::new(server.today).ask("E PUB P").ends_with("|bot|bot|bot P 1 PUB"));
    idle.send("S");
    assert_eq!(ready.until("P "), "P 1");
}

#[test]
fn old_agents_that_are_ready_as_soon_as_a_match_ends_get_another() {
    let server = start();
    let clients = ["ana", "rui"].map(|name| Client::seated(server.old, name, "E 1"));
    let play = |mut client: Client| {
        client.send("Q").play_out(Dialect::Of2011);
        client.send("Q").until("M ");
        client
    };
    let threads = clients.map(|client| std::thread::spawn(move || play(client)));
    assert!(threads.map(|thread| thread.join()).iter().all(Result::is_ok));
}

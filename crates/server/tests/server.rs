//! The server, over real sockets on the loopback interface.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

fn start() -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || folkplay_server::serve(listener));
    address
}

fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut response) = (dial(address), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

struct Page(WebSocket<TcpStream>);

impl Page {
    fn connect(address: SocketAddr, headers: &[(&'static str, &str)]) -> Option<Self> {
        let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let mut page = Self(tungstenite::client(request, dial(address)).ok()?.0);
        assert_eq!(page.next()["type"], "catalog");
        Some(page)
    }

    fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.0.send(Message::text(request.to_string())).unwrap();
        self.next()
    }

    fn create(&mut self, think_ms: u32) -> Value {
        let seats = json!([{ "name": "A", "player": null }, { "name": "B", "player": "master" }]);
        let setup =
            json!({ "game": "caro", "seats": seats, "think_ms": think_ms, "pace": "instant" });
        self.ask(json!({ "type": "create", "setup": setup }))
    }

    fn act(&mut self, action: Value) -> Value {
        self.ask(json!({ "type": "act", "action": action }))
    }
}

#[test]
fn it_serves_health_and_the_page_and_nothing_else() {
    let address = start();
    assert!(get(address, "/health").starts_with("HTTP/1.0 200"));
    assert!(get(address, "/").contains("content-security-policy: default-src 'self'"));
    assert!(get(address, "/../Cargo.toml").starts_with("HTTP/1.0 404"));
}

#[test]
fn only_its_own_page_may_connect() {
    let address = start();
    assert!(Page::connect(address, &[("origin", &format!("http://{address}"))]).is_some());
    assert!(Page::connect(address, &[("origin", "http://other.example")]).is_none());
    let rebound = [("origin", "http://other.example"), ("host", "other.example")];
    assert!(Page::connect(address, &rebound).is_none());
}

#[test]
fn a_game_outlives_its_connection() {
    let address = start();
    let mut page = Page::connect(address, &[]).unwrap();
    let id = page.create(10)["id"].clone();
    page.act(json!({ "type": "move", "move": "7,7", "plies": 0 }));
    drop(page);

    let mut page = Page::connect(address, &[]).unwrap();
    assert_eq!(page.ask(json!({ "type": "join", "table": "unknown" }))["type"], "gone");
    let mut reply = page.ask(json!({ "type": "join", "table": id }));
    while reply["table"]["turn"] != json!([1]) {
        reply = page.next();
    }
    assert_eq!(reply["table"]["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn the_table_answers_while_the_engine_thinks() {
    let mut page = Page::connect(start(), &[]).unwrap();
    page.create(30_000);
    let thinking = page.act(json!({ "type": "move", "move": "7,7", "plies": 0 }));
    assert_eq!(thinking["table"]["seats"][1]["thinking"], true);
    assert_eq!(page.ask(json!("nonsense"))["type"], "error");
    assert_eq!(page.act(json!({ "type": "undo" }))["table"]["moves"], json!([]));
}

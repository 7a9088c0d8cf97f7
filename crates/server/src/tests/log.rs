//! What the log holds, and what it must not.

use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::log;

/// Runs `work` with a log of its own, and gives its lines as they come.
fn logged<T>(work: impl FnOnce() -> T) -> (T, Receiver<String>) {
    // With only one dispatcher alive, `tracing` lets other tests' threads switch its lines off.
    std::mem::forget(log::to(|_| {}));
    let (sender, lines) = mpsc::channel();
    let log = log::to(move |line| _ = sender.send(String::from_utf8_lossy(line).into()));
    (tracing::dispatcher::with_default(&log, work), lines)
}

#[test]
fn a_table_and_its_errors_are_logged_without_a_card_a_token_or_the_id() {
    let (server, lines) = logged(start_on_one_thread);
    let mut page = server.page(1);
    let (id, _) = page.create("truco", &[None], 10);
    page.act(
        json!({ "type": "start", "bots": vec![json!({ "name": "Bot", "player": "random" }); 2] }),
    );
    page.until(|it| !it.legal.is_empty());
    let code = page.play("4p 7o\nERROR forged").refusal();
    page.send(json!({ "type": format!("{:032}", 1) })).refusal();
    let plies = page.act(json!({ "type": "resign" })).until(|it| it.result.is_some()).moves.len();
    page.send(json!({ "type": "away", "lobby": true })).answer();
    server.skip(Duration::from_secs(601));

    let table = format!("table={:?}", &id[..4]);
    let end =
        format!(r#"{table} game="truco" round=0 plies={plies} winner=2 reason="resignation""#);
    for expected in [
        format!(r#"INFO table opened {table} game="truco" round=0 plies=0"#),
        format!("WARN refused code={code:?} {table}"),
        format!(r#"WARN refused code="not-a-request" {table}"#),
        format!("INFO game over {end}"),
        format!("INFO table closed {end}"),
    ] {
        let line = lines.recv_timeout(Duration::from_secs(60)).unwrap();
        assert_eq!(line.split_once(' ').unwrap().1.trim(), expected);
    }
}

#[test]
fn a_flood_is_cut_short_and_counted_and_hides_no_failure() {
    let runtime = Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    let _paused_clock = runtime.enter();
    let flood = async {
        (0..1000).for_each(|_| log::refused("too-many", None));
        log::failed("database failed", "one\nERROR two", None);
        tokio::time::sleep(Duration::from_secs(1)).await;
        log::refused("too-many", None);
    };
    let lines: Vec<_> = logged(|| runtime.block_on(flood)).1.iter().take(62).collect();
    assert!(lines[60].ends_with("ERROR database failed detail=\"one\\nERROR two\"\n"), "{lines:?}");
    assert!(lines[61].ends_with("WARN refused code=\"too-many\" dropped=940\n"), "{lines:?}");
}

//! The bot, run as a match runs it.

use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn it_completes_a_five() {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_rust-bot"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let request = r#"{"game":"gomoku","moves":["0,0","9,9","1,0","9,7","2,0","9,5","3,0","9,3"]}"#;
    writeln!(bot.stdin.take().unwrap(), "{request}").unwrap();
    let reply = String::from_utf8(bot.wait_with_output().unwrap().stdout).unwrap();
    assert!(reply.starts_with(r#"{"move":"4,0""#), "{reply}");
}

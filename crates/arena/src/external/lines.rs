//! What reading from a pipe and from a socket have in common.

use std::time::Duration;

/// What a program may send for one move, standard error included.
pub const MAX_BYTES_PER_MOVE: usize = 1 << 20;
/// How often a wait checks whether the match has been stopped.
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Takes whole lines off the front, until `visit` gives something for one that is not blank.
pub fn take_lines<T>(bytes: &mut Vec<u8>, mut visit: impl FnMut(&str) -> Option<T>) -> Option<T> {
    let mut taken = 0;
    // Gomocup lets a line end in CR alone. CR LF then leaves a blank line.
    let is_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut lines = bytes.split_inclusive(is_end).take_while(|it| it.last().is_some_and(is_end));
    let found = lines.find_map(|line| {
        taken += line.len();
        let line = String::from_utf8_lossy(line);
        Some(line.trim_start_matches('\u{feff}').trim())
            .filter(|line| !line.is_empty())
            .and_then(&mut visit)
    });
    bytes.drain(..taken);
    found
}

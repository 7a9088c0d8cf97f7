//! A Folkplay bot. It reads one line of JSON for each move, and answers with one.

mod json;

use std::hash::{BuildHasher, RandomState};

use json::Json;

/// Returns one of the legal moves. `request.get("view")` has the position.
fn choose<'a>(request: &Json<'a>, seed: u64) -> &'a str {
    let legal = request.get("legal").list().iter().map(Json::text);
    let moves: Vec<_> = legal.filter(|&mv| mv != "fold").collect();
    moves[seed as usize % moves.len()]
}

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let request = Json::parse(&line);
        // A match with --seed then repeats exactly.
        let seed = request.get("seed").text().parse();
        let seed = seed.unwrap_or_else(|_| RandomState::new().hash_one(0));
        println!(r#"{{"move":"{}"}}"#, choose(&request, seed));
    }
    Ok(())
}

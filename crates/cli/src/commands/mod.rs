//! One file a command.

pub mod analyze;
pub mod bench;
pub mod club;
pub mod completions;
pub mod convert;
pub mod engine;
pub mod exploit;
pub mod explore;
pub mod export;
pub mod fit;
pub mod forget;
pub mod fuzzy;
pub mod grade;
pub mod list;
pub mod r#match;
pub mod new_bot;
pub mod perft;
pub mod play;
pub mod puzzles;
pub mod report;
pub mod review;
pub mod selfplay;
pub mod serve;
pub mod show;
pub mod study;
pub mod train;
pub mod tune;

use anyhow::ensure;
use serde_json::json;

use crate::output::{say, warn};

/// Goes through a file's games. One that fails is reported, and the rest go on.
fn for_each_game<T>(
    games: impl Iterator<Item = Result<T, String>>,
    json: bool,
    mut print: impl FnMut(T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (mut all, mut failed) = (0, 0);
    for game in games {
        all += 1;
        match game {
            Ok(game) => print(game)?,
            Err(error) => {
                failed += 1;
                warn(format_args!("error: {error}"));
                if json {
                    say(json!({ "error": error }))?;
                }
            }
        }
    }
    ensure!(failed == 0, "{failed} of {all} games failed");
    Ok(())
}

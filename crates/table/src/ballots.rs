//! Drawing the openings of a table's games.

use folkplay_catalog::{Game, GameKind, read_openings};
use folkplay_core::{Error, Result, Rng, message};

use crate::messages::Ballots;
use crate::query::decode;

/// A table that has played them all starts again.
const DRAWN: usize = 16;
const LEVEL_PLIES: usize = 6;

impl Ballots {
    /// Some of them, as positions, in random order and each twice. Never empty.
    pub(crate) fn draw(&self, kind: &GameKind, rng: &mut Rng) -> Result<Vec<String>> {
        let start = kind.start(None)?;
        let none =
            || Error::usage(message!("no-ballots", "there is no opening of this game to draw"));
        start.ballot().ok_or_else(none)?;
        let (mut drawn, mut count) = (Vec::new(), 0);
        // Reservoir sampling, since a list may be long.
        let mut offer = |game: Game, rng: &mut Rng| {
            let is_fit = game.turn().outcome().is_none();
            if let Some(ballot) = game.ballot().filter(|it| is_fit && !drawn.contains(it)) {
                count += 1;
                drawn.push(ballot);
                if count > DRAWN {
                    drawn.swap_remove(rng.below(count).min(DRAWN));
                }
            }
        };
        match self {
            Self::Level => {
                for _ in 0..DRAWN {
                    offer(from_the_book(&start, rng)?, rng);
                }
            }
            Self::List { file } => read_openings(&decode(file)?, &start, |game| {
                let game = game?;
                if game.spec() != start.spec() {
                    return Err(Error::illegal(message!(
                        "other-ballots",
                        "the list is for {game}",
                        game = game.spec()
                    )));
                }
                offer(game, rng);
                Ok(())
            })?,
        }
        rng.shuffle(&mut drawn);
        let twice: Vec<_> = drawn.into_iter().flat_map(|it| [it.clone(), it]).collect();
        Some(twice).filter(|it| !it.is_empty()).ok_or_else(none)
    }
}

fn from_the_book(start: &Game, rng: &mut Rng) -> Result<Game> {
    let (player, mut game) = (start.kind().player(start.kind().players()[0].name)?, start.clone());
    for _ in 0..LEVEL_PLIES {
        let lines = player.book_moves(&game.view(game.turn().first()))?;
        let Some(line) = rng.pick(&lines) else { break };
        game.play(&line.pv[0])?;
    }
    Ok(game)
}

//! A request that is too long for one message, such as one with a file in it.

use std::time::Duration;

use folkplay_core::{Error, Result, message};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

const MAX_LENGTH: usize = 6 << 20;
const TIME_TO_FINISH: Duration = Duration::from_secs(60);
/// So many are on their way at once, from all clients.
static IN_FLIGHT: Semaphore = Semaphore::const_new(16);

#[derive(Default)]
pub struct Multipart(Option<Result<Partial>>);

struct Partial {
    text: String,
    begun: Instant,
    _place: SemaphorePermit<'static>,
}

fn too_much() -> Error {
    let why =
        message!("too-much", "that is too much to send now; try again, or with a smaller file");
    Error::unavailable(why)
}

impl Multipart {
    /// The whole, once its last part has come. A refusal waits until then too.
    pub fn add(&mut self, part: &str, is_last: bool) -> Result<Option<String>> {
        let begin = || {
            let _place = IN_FLIGHT.try_acquire().map_err(|_| too_much())?;
            Ok(Partial { text: String::new(), begun: Instant::now(), _place })
        };
        let partial = self.0.take().unwrap_or_else(begin).and_then(|mut partial| {
            partial.text.push_str(part);
            if partial.text.len() <= MAX_LENGTH { Ok(partial) } else { Err(too_much()) }
        });
        if is_last {
            return Ok(Some(partial?.text));
        }
        self.0 = Some(partial);
        Ok(None)
    }

    pub fn drop_if_stale(&mut self) {
        if matches!(&self.0, Some(Ok(it)) if it.begun.elapsed() > TIME_TO_FINISH) {
            self.0 = Some(Err(too_much()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn one_that_is_too_long_or_too_slow_is_refused_and_the_next_is_whole() {
        let mut parts = Multipart::default();
        assert_eq!(parts.add(&"x".repeat(MAX_LENGTH + 1), false), Ok(None));
        assert!(parts.add("", true).is_err());
        parts.add("a", false).unwrap();
        tokio::time::sleep(2 * TIME_TO_FINISH).await;
        parts.drop_if_stale();
        assert!(parts.add("b", true).is_err());
        assert_eq!(parts.add("a", false), Ok(None));
        assert_eq!(parts.add("b", true), Ok(Some("ab".into())));
    }
}

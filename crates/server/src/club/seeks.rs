//! Quick pairing. Seeks are not stored: a page asks again when it reconnects.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_club::seeks::{Seek, take_group};
use folkplay_core::Result;
use folkplay_table::Token;
use folkplay_table::messages::{Access, ClubAnswer, Setup, TimeControl};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::{Club, Identity};
use crate::random;
use crate::store::{Stored, people, ratings};
use crate::util::lock;

const CLOCK: TimeControl = TimeControl { start_ms: 10 * 60_000, increment_ms: 5000 };
const PAIR_EVERY: Duration = Duration::from_millis(500);

struct Seeker {
    who: Token,
    /// `None` for a guest who has given none.
    name: Option<String>,
    table: oneshot::Sender<String>,
}

/// By game, and its seats.
type Waiting = HashMap<(String, usize), Vec<Seek<Seeker>>>;

pub struct Seeks {
    waiting: Mutex<Waiting>,
    opened: Instant,
}

impl Default for Seeks {
    fn default() -> Self {
        Self { waiting: Mutex::default(), opened: Instant::now() }
    }
}

fn setup(game: &str, seats: usize) -> Setup {
    Setup {
        clock: Some(CLOCK),
        rated: true,
        ..Setup::new(game.into(), vec![None; seats], Access::Private)
    }
}

impl Club {
    /// The seek lasts until the receiver, which gets the table's id, is dropped.
    pub async fn seek(
        &self,
        who: &mut Identity,
        game: &str,
        name: &str,
    ) -> Result<(ClubAnswer, oneshot::Receiver<String>)> {
        let start = game.parse::<GameKind>()?.start(None)?;
        let (id, game, seats) = (who.id, start.shortest_spec()?.to_string(), start.seats());
        setup(&game, seats).open_for(&[], None, Arc::clone(&self.rooms.settings), random::rng())?;
        let is_named = who.person.password.is_some() || !name.trim().is_empty();
        let name = if is_named { Some(self.public_name(who, name).await?) } else { None };

        let rated = game.clone();
        let read = move |database: &_| {
            let own = ratings::of(database, &String::from(id), &rated)?.rating;
            let gap = |level: String| {
                Ok(((ratings::of(database, &level, &rated)?.rating - own).abs() as u32, level))
            };
            let gaps =
                (1..=7).map(|level| gap(format!("level{level}"))).collect::<Stored<Vec<_>>>()?;
            Ok((own, gaps.into_iter().min().unwrap_or_default().1))
        };
        let (rating, level) = self.store.reader.quick(read).await?;

        let ((table, found), mut waiting) = (oneshot::channel(), lock(&self.seeks.waiting));
        waiting.values_mut().for_each(|seeks| seeks.retain(|it| it.seeker.who != id));
        let seek = Seek {
            seeker: Seeker { who: id, name, table },
            rating,
            since: self.seeks.opened.elapsed(),
        };
        waiting.entry((game, seats)).or_default().push(seek);
        Ok((ClubAnswer::Seeking { level }, found))
    }

    pub async fn keep_pairing(self: Arc<Self>) {
        loop {
            sleep(PAIR_EVERY).await;
            let (now, mut groups) = (self.seeks.opened.elapsed(), Vec::new());
            lock(&self.seeks.waiting).retain(|(game, seats), seeks| {
                seeks.retain(|it| !it.seeker.table.is_closed());
                groups.extend(
                    std::iter::from_fn(|| take_group(seeks, *seats, now))
                        .map(|it| (setup(game, *seats), it)),
                );
                !seeks.is_empty()
            });
            for (setup, group) in groups {
                tokio::spawn(Arc::clone(&self).seat(setup, group));
            }
        }
    }

    /// If no table can be opened, the pages go on to be offered a bot, and learn why then.
    async fn seat(self: Arc<Self>, setup: Setup, mut group: Vec<Seeker>) {
        group.rotate_left(random::rng().below(2));
        let named = |(it, seat): (&Seeker, usize)| {
            (it.who, it.name.clone().unwrap_or(format!("Player {seat}")))
        };
        let (people, settings): (Vec<_>, _) =
            (group.iter().zip(1..).map(named).collect(), Arc::clone(&self.rooms.settings));
        let unnamed = group.iter().zip(&people).filter(|it| it.0.name.is_none());
        let unnamed: Vec<(Token, String)> = unnamed.map(|it| it.1.clone()).collect();
        // The host must be able to find whoever can chat.
        let note = move |it: &_| {
            unnamed.into_iter().try_for_each(|(who, name)| people::note_guest(it, who, name))
        };
        let _ = self.store.write(note).await;
        if let Ok(room) =
            self.rooms.create(move || setup.open_for(&people, None, settings, random::rng())).await
        {
            group.into_iter().for_each(|it| _ = it.table.send(room.address.id.clone()));
        }
    }
}

//! All the tables of this server, by id. They live in memory.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use folkplay_core::{Error, Result, Rng};
use folkplay_table::Table;
use folkplay_table::messages::Setup;
use tokio::sync::Semaphore;

use crate::room::Room;

/// Past this, a new table replaces the one deserted longest.
const MAX_ROOMS: usize = 1000;

pub struct Rooms {
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    thinkers: Arc<Semaphore>,
}

impl Rooms {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { by_id: Mutex::default(), thinkers: Arc::new(Semaphore::new(cores)) }
    }

    pub fn find(&self, id: &str) -> Option<Arc<Room>> {
        self.lock().get(id).cloned()
    }

    pub fn create(&self, setup: Setup) -> Result<Arc<Room>> {
        let (table, effect) = Table::open(setup, Rng::new(random()?))?;
        // Whoever has the id has the table, so it must not be guessable.
        let id = format!("{:016x}{:016x}", random()?, random()?);
        let room = Arc::new(Room::new(id.clone(), table, effect, Arc::clone(&self.thinkers)));

        let mut rooms = self.lock();
        if rooms.len() >= MAX_ROOMS {
            let deserted = rooms.iter().filter_map(|(id, room)| Some((room.deserted_since()?, id)));
            let Some(oldest) = deserted.min().map(|(_, id)| id.clone()) else {
                return Err(Error::usage(format!(
                    "all {MAX_ROOMS} tables are in use; try again later"
                )));
            };
            rooms.remove(&oldest);
        }
        rooms.insert(id, Arc::clone(&room));
        Ok(room)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn random() -> Result<u64> {
    getrandom::u64()
        .map_err(|error| Error::usage(format!("the system gave no randomness: {error}")))
}

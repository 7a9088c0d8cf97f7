//! Players kept between their moves, so that a search starts from what the last one found.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use folkplay_catalog::Player;
use folkplay_core::Seat;
use hashlink::LinkedHashMap;
use serde::{Deserialize, Serialize};

use crate::event::Ticket;

/// Tells apart the tables that this process has opened or restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableKey(u64);

impl TableKey {
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Which cached player a seat's job may reuse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Continuation {
    pub table: TableKey,
    /// The job whose move the seat last played in this game. The player of any other job has seen
    /// moves that were taken back, or was stopped halfway.
    pub after: Option<Ticket>,
}

/// At most one player for each seat of each table, within a bound on their memory. The least
/// recently used make room. A player is out of the cache while it thinks, so one that fails or
/// panics never returns to it.
pub struct PlayerCache {
    max_bytes: u64,
    players: Mutex<Players>,
}

/// By table and seat, the least recently used first.
type Players = LinkedHashMap<(TableKey, usize), CachedPlayer>;

struct CachedPlayer {
    player: Player,
    /// The job that it last did.
    ticket: Ticket,
    bytes: u64,
}

impl PlayerCache {
    /// An empty cache with this bound.
    pub fn new(max_bytes: u64) -> Self {
        Self { max_bytes, players: Mutex::default() }
    }

    /// About how much memory its players take.
    pub fn bytes(&self) -> u64 {
        total(&self.players())
    }

    /// Drops the players of a table that is closed.
    pub fn release(&self, table: TableKey) {
        self.players().retain(|&(owner, _), _| owner != table);
    }

    pub(crate) fn take(&self, wanted: Continuation, seat: Seat) -> Option<Player> {
        let CachedPlayer { player, ticket, .. } =
            self.players().remove(&(wanted.table, seat.index()))?;
        (Some(ticket) == wanted.after && !player.has_stale_lessons()).then_some(player)
    }

    pub(crate) fn put(&self, table: TableKey, seat: Seat, ticket: Ticket, player: Player) {
        let bytes = player.kept_bytes().map(|bytes| bytes as u64);
        let Some(bytes) = bytes.filter(|&bytes| bytes <= self.max_bytes) else { return };
        let mut players = self.players();
        players.insert((table, seat.index()), CachedPlayer { player, ticket, bytes });
        while total(&players) > self.max_bytes {
            players.pop_front();
        }
    }

    fn players(&self) -> MutexGuard<'_, Players> {
        self.players.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn total(players: &Players) -> u64 {
    players.values().map(|entry| entry.bytes).sum()
}

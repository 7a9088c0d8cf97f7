//! Which of a browser tab's connections is the one that it uses.
//!
//! A tab that hears nothing connects again, and sends its move again. The network may still deliver
//! the first copy later, when a takeback or a rematch has made it look current.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use crate::util::lock;

#[derive(Default)]
pub struct Tabs {
    connections: AtomicU64,
    by_id: Mutex<HashMap<u64, Tab>>,
}

#[derive(Default)]
struct Tab {
    open_connections: usize,
    /// The newest connection that has sent a request.
    in_use: u64,
}

impl Tabs {
    /// `id` is a random number that the tab has chosen.
    pub fn connect(self: &Arc<Self>, id: u64) -> TabConnection {
        lock(&self.by_id).entry(id).or_default().open_connections += 1;
        let number = self.connections.fetch_add(1, Ordering::Relaxed);
        TabConnection { tabs: Arc::clone(self), id, number }
    }
}

pub struct TabConnection {
    tabs: Arc<Tabs>,
    id: u64,
    number: u64,
}

impl TabConnection {
    /// Makes this the connection in use, unless a newer one is.
    pub fn claim(&self) -> bool {
        let mut tabs = lock(&self.tabs.by_id);
        let tab = tabs.entry(self.id).or_default();
        tab.in_use = tab.in_use.max(self.number);
        tab.in_use == self.number
    }
}

impl Drop for TabConnection {
    fn drop(&mut self) {
        let mut tabs = lock(&self.tabs.by_id);
        let tab = tabs.entry(self.id).or_default();
        tab.open_connections -= 1;
        if tab.open_connections == 0 {
            tabs.remove(&self.id);
        }
    }
}

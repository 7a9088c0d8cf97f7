//! Telling whoever is interested that something has changed. They then read it again.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::util::lock;

pub struct Watchers<Key>(Mutex<HashMap<Key, watch::Sender<()>>>);

impl<Key> Default for Watchers<Key> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash> Watchers<Key> {
    pub fn watch(&self, key: Key) -> watch::Receiver<()> {
        let mut all = lock(&self.0);
        if all.len() == all.capacity() {
            all.retain(|_, sender| sender.receiver_count() > 0);
            let kept = all.len();
            all.reserve(kept);
        }
        all.entry(key).or_default().subscribe()
    }

    pub fn notify(&self, key: &Key) {
        lock(&self.0).get(key).into_iter().for_each(|sender| sender.send_replace(()));
    }

    pub fn notify_all(&self) {
        lock(&self.0).values().for_each(|sender| sender.send_replace(()));
    }
}

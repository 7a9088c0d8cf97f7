//! The way in and out of the module: named bytes, and a clock. See `web/src/offline/engine.ts`.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;

use folkplay_core::data::{ASSET_STORE, AssetStore};
use folkplay_table::messages::worker::WorkerOutput;

use crate::worker_host::{Browser, WorkerHost};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The length of the bytes with this name, or -1.
    fn find(name: *const u8, name_length: usize) -> isize;
    /// Copies those that were last found.
    fn take(to: *mut u8);
    fn give(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    /// In milliseconds.
    safe fn now() -> f64;
}

struct Script;

impl AssetStore for Script {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        // SAFETY: the script reads `name`, and writes as many bytes as it has said that there are.
        unsafe {
            let mut bytes = vec![0; find(name.as_ptr(), name.len()).try_into().ok()?];
            take(bytes.as_mut_ptr());
            Some(bytes)
        }
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        // SAFETY: the script only copies from the two slices.
        unsafe { give(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
    }
}

impl Browser for Script {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }

    fn random(&self) -> [u8; 32] {
        self.get("random").and_then(|it| it.try_into().ok()).expect("the script gives 32 bytes")
    }

    fn report(&self, output: &WorkerOutput) {
        self.put("progress", &as_json(output));
    }
}

fn as_json(output: &WorkerOutput) -> Vec<u8> {
    serde_json::to_vec(output).expect("an output has only strings for keys")
}

thread_local!(static HOST: RefCell<WorkerHost> = RefCell::default());

/// Carries out `command`, and gives `output`.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn execute() {
    ASSET_STORE.get_or_init(|| &Script);
    let command = Script.get("command").unwrap_or_default();
    let output = HOST.with_borrow_mut(|host| host.handle_json(&command, &Script));
    Script.put("output", &as_json(&output));
}

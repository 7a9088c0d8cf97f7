use std::collections::BTreeMap;
use std::sync::Mutex;

use super::*;

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
struct Memory {
    seed: u64,
    files: Mutex<Files>,
    told: Mutex<Vec<String>>,
}

impl Workshop for Memory {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn is_in_shard(&self, _: u64) -> bool {
        true
    }

    fn load(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).cloned())
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.files.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.save(name, bytes)
    }

    fn begin(&self, _: &str, _: u64) {}

    fn advance(&self, _: u64) {}

    fn tell(&self, line: &str) {
        self.told.lock().unwrap().push(line.into());
    }
}

impl Memory {
    /// Returns the files, and how many generations had to be played.
    fn train(&self, generations: u32, threads: usize) -> (Files, usize) {
        let game = "draughts:variant=brazilian".parse().unwrap();
        let options = format!("genetic:generations={generations},population=6,games=2,depth=1");
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run(&game, &options.parse().unwrap(), self)).unwrap();
        (self.files.lock().unwrap().clone(), self.told.lock().unwrap().drain(..).count())
    }
}

#[test]
fn only_the_seed_changes_the_result() {
    let (whole, _) = Memory::default().train(3, 1);
    let best = |files: &Files| Genome::read(&files["draughts/brazilian/genetic.json"]).unwrap();
    assert!(whole["draughts/brazilian/genetic-fitness.svg"].starts_with(b"<svg"));
    assert!(whole["draughts/brazilian/genetic-weights.svg"].starts_with(b"<svg"));

    let resumed = Memory::default();
    resumed.train(2, 3);
    assert!(resumed.train(3, 2) == (whole.clone(), 1), "a resumed run differs");

    for (name, bytes) in resumed.files.lock().unwrap().iter_mut() {
        if name.ends_with("generation-2.bin") {
            bytes.truncate(bytes.len() / 2);
        }
    }
    assert!(resumed.train(3, 2) == (whole.clone(), 1), "a damaged generation was not replayed");

    let (other, _) = Memory { seed: 1, ..Memory::default() }.train(3, 1);
    assert_ne!(best(&other), best(&whole));
}

#[test]
fn an_odd_population_is_refused() {
    let options = "genetic:population=7".parse().unwrap();
    let error = run(&Spec::new("draughts"), &options, &Memory::default()).unwrap_err();
    assert_eq!(error.to_string(), "population is 7; give an even number");
}

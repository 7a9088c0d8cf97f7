use folkplay_lab::{Files, MemoryStore};

use super::*;

/// Returns the files, and how many generations had to be played.
fn train(folder: &MemoryStore, generations: u32, threads: usize) -> (Files, usize) {
    let game = "draughts:variant=brazilian".parse().unwrap();
    let options = format!("genetic:generations={generations},population=6,games=2,depth=1");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| run(&game, &options.parse().unwrap(), folder)).unwrap();
    (folder.files().clone(), folder.take_saves())
}

#[test]
fn only_the_seed_changes_the_result() {
    let (whole, _) = train(&MemoryStore::default(), 3, 1);
    let best = |files: &Files| Genome::read(&files["draughts/brazilian/genetic.json"]).unwrap();
    assert!(whole["draughts/brazilian/genetic-fitness.svg"].starts_with(b"<svg"));
    assert!(whole["draughts/brazilian/genetic-weights.svg"].starts_with(b"<svg"));

    let resumed = MemoryStore::default();
    train(&resumed, 2, 3);
    assert!(train(&resumed, 3, 2) == (whole.clone(), 1), "a resumed run differs");

    for (name, bytes) in resumed.files().iter_mut() {
        if name.ends_with("generation-2.bin") {
            bytes.truncate(bytes.len() / 2);
        }
    }
    assert!(train(&resumed, 3, 2) == (whole.clone(), 1), "a damaged generation was not replayed");

    let (other, _) = train(&MemoryStore::with_seed(1), 3, 1);
    assert_ne!(best(&other), best(&whole));
}

#[test]
fn an_odd_population_is_refused() {
    let options = "genetic:population=7".parse().unwrap();
    let error = run(&Spec::new("draughts"), &options, &MemoryStore::default()).unwrap_err();
    assert_eq!(error.to_string(), "population is 7; give an even number");
}

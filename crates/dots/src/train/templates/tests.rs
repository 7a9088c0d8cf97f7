use std::collections::BTreeMap;
use std::sync::Mutex;

use super::learning::{Toss, learn};
use super::*;
use crate::players::templates::LEARNED;
use crate::players::textbook::Searched;
use crate::rules::Point;
use crate::rules::tests::game;

/// A data folder, and a count of the files written to it.
#[derive(Default)]
struct Folder {
    seed: u64,
    state: Mutex<(BTreeMap<String, Vec<u8>>, usize)>,
}

impl Workshop for Folder {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn is_in_shard(&self, _: u64) -> bool {
        true
    }

    fn load(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.state.lock().unwrap().0.get(name).cloned())
    }

    fn save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let (files, written) = &mut *self.state.lock().unwrap();
        files.insert(name.into(), bytes.into());
        *written += 1;
        Ok(())
    }

    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.save(name, bytes)
    }

    fn begin(&self, _: &str, _: u64) {}

    fn advance(&self, _: u64) {}

    fn tell(&self, _: &str) {}
}

impl Folder {
    /// Returns the learned set, its plot, and how many rounds had to be played.
    fn train(&self, rounds: u32, threads: usize) -> (Set, Vec<u8>, usize) {
        let options = format!("templates:rounds={rounds},games=6,size=8").parse().unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run(&Spec::new("dots"), &options, self)).unwrap();
        let (files, written) = &mut *self.state.lock().unwrap();
        let set = Set::read(&files["dots/learned-templates.txt"]).unwrap();
        (set, files["dots/templates-progress.svg"].clone(), std::mem::take(written) - 2)
    }
}

#[test]
fn only_the_seed_changes_the_result() {
    let (set, plot, played) = Folder::default().train(3, 1);
    assert!(plot.starts_with(b"<svg") && played == 3);
    assert_ne!(Folder { seed: 1, ..Folder::default() }.train(3, 1).0, set);

    let (resumed, whole) = (Folder::default(), (set, plot, 1));
    resumed.train(2, 3);
    assert!(resumed.train(3, 2) == whole, "a resumed run differs");
    resumed.save("dots/templates-size-8-games-6-seed-0/round-2.bin", b"Folkplay dots").unwrap();
    resumed.state.lock().unwrap().1 = 0;
    assert!(resumed.train(3, 2) == whole, "a damaged round was not played again");
}

/// The names and importances after tosses in which each first point earned a dot over its second.
fn lesson(tosses: &[[(usize, usize); 2]]) -> Vec<(String, i32)> {
    let set = Set::read(b"folkplay templates 1 \n touch: 0 \n O * \n extend: 0 \n X *").unwrap();
    let root = Searched::new(&game("rules=classic", "......... .O..O..X. ........."));
    let toss = |pair: &[(usize, usize); 2]| {
        let [played, passed_over] = pair.map(|(x, y)| set.find(&root, Point::new(x, y)));
        Toss { played, passed_over, reward: 1.0 }
    };
    let learned = learn(&set, &tosses.iter().map(toss).collect::<Vec<_>>());
    learned.0.into_iter().map(|template| (template.name, template.importance)).collect()
}

#[test]
fn importance_follows_the_rewards() {
    assert_eq!(lesson(&[[(2, 1), (6, 1)]; 15]), [("touch".into(), 11), ("extend".into(), -11)]);
}

#[test]
fn a_special_case_is_added_once_the_evidence_is_convincing() {
    // Both touch an opponent's dot, but only the second is on the edge.
    let inside_beats_edge = [(3, 1), (4, 0)];
    assert_eq!(lesson(&[inside_beats_edge; 3]).len(), 2);
    let learned = lesson(&[inside_beats_edge; 30]);
    assert!(learned[0].0 == "touch/3" && learned[0].1 != 0, "{learned:?}");
    assert_eq!(learned[1..], [("touch".into(), 0), ("extend".into(), 0)]);
}

#[test]
fn the_learned_set_beats_the_classic_one() {
    let [learned, classic] = [LEARNED, CLASSIC].map(|text| Set::read(text.as_bytes()).unwrap());
    let start =
        Dots::start(&"dots:rules=classic,start=empty,size=10".parse().unwrap(), None).unwrap();
    let rng = &mut Rng::new(1);
    let points: f64 = (0..25).map(|_| games::meet(&start, &learned, &classic, rng)).sum();
    assert!(points >= 0.6 * 50.0, "{points} of 50");
}

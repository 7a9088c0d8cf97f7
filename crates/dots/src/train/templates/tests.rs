use folkplay_lab::MemoryStore;

use super::fit::{Sample, learn};
use super::*;
use crate::players::templates::LEARNED;
use crate::players::textbook::TextbookPosition;
use crate::rules::Point;
use crate::testing::{game, start};

/// Returns the learned set, its plot, and how many rounds had to be played.
fn train(folder: &MemoryStore, rounds: u32, threads: usize) -> (Set, Vec<u8>, usize) {
    let options = format!("templates:rounds={rounds},games=6,size=8").parse().unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| run(&Spec::new("dots"), &options, folder)).unwrap();
    let files = folder.files();
    let set = Set::read(&files["dots/learned-templates.txt"]).unwrap();
    (set, files["dots/templates-progress.svg"].clone(), folder.take_saves())
}

#[test]
fn only_the_seed_changes_the_result() {
    let (set, plot, played) = train(&MemoryStore::default(), 3, 1);
    assert!(plot.starts_with(b"<svg") && played == 3);
    assert_ne!(train(&MemoryStore::with_seed(1), 3, 1).0, set);

    let (resumed, whole) = (MemoryStore::default(), (set, plot, 1));
    train(&resumed, 2, 3);
    assert!(train(&resumed, 3, 2) == whole, "a resumed run differs");
    resumed.files().get_mut("dots/templates-size-8-games-6-seed-0/round-2.bin").unwrap().pop();
    assert!(train(&resumed, 3, 2) == whole, "a damaged round was not played again");
}

#[test]
fn the_games_size_is_honoured_and_its_other_options_are_refused() {
    let side = |game: &str, options: &str| side(&game.parse()?, &options.parse()?);
    assert_eq!(side("dots", "templates").unwrap(), 10);
    assert_eq!(side("dots:rules=classic,start=empty,size=20", "templates").unwrap(), 20);
    assert_eq!(side("dots:size=7", "templates:size=7").unwrap(), 7);
    for option in ["size=8", "size=7x9", "rules=polish", "start=cross"] {
        let error = side(&format!("dots:{option}"), "templates:size=7").unwrap_err();
        assert!(error.to_string().contains(option), "{error}");
    }
}

/// The names and importances after tosses in which each first point earned a dot over its second.
fn learned_from(samples: &[[(usize, usize); 2]]) -> Vec<(String, i32)> {
    let set = Set::read(b"folkplay templates 1 \n touch: 0 \n O * \n extend: 0 \n X *").unwrap();
    let root = TextbookPosition::new(&game("rules=classic", "......... .O..O..X. ........."));
    let sample = |pair: &[(usize, usize); 2]| {
        let [played, rejected] = pair.map(|(x, y)| set.find(&root, Point::new(x, y)));
        Sample { played, rejected, reward: 1.0 }
    };
    let learned = learn(&set, &samples.iter().map(sample).collect::<Vec<_>>());
    learned.0.into_iter().map(|template| (template.name, template.importance)).collect()
}

#[test]
fn importance_follows_the_rewards() {
    assert_eq!(
        learned_from(&[[(2, 1), (6, 1)]; 15]),
        [("touch".into(), 11), ("extend".into(), -11)]
    );
}

#[test]
fn a_special_case_is_added_once_the_evidence_is_convincing() {
    // Both touch an opponent's dot, but only the second is on the edge.
    let inside_beats_edge = [(3, 1), (4, 0)];
    assert_eq!(learned_from(&[inside_beats_edge; 3]).len(), 2);
    let learned = learned_from(&[inside_beats_edge; 30]);
    assert!(learned[0].0 == "touch/3" && learned[0].1 != 0, "{learned:?}");
    assert_eq!(learned[1..], [("touch".into(), 0), ("extend".into(), 0)]);
}

#[test]
fn the_learned_set_beats_the_classic_one() {
    let [learned, classic] = [LEARNED, CLASSIC].map(|text| Set::read(text.as_bytes()).unwrap());
    let start = start("rules=classic,start=empty,size=10");
    let rng = &mut Rng::new(1);
    let points: f64 = (0..25).map(|_| selfplay::play_pair(&start, &learned, &classic, rng)).sum();
    assert!(points >= 0.6 * 50.0, "{points} of 50");
}

use folkplay_core::Rng;
use folkplay_lab::MemoryStore;

use super::*;
use crate::players::inference::features::Features;
use crate::players::inference::network::OUTPUTS;

#[test]
fn a_run_resumed_after_damage_gives_the_same_files() {
    let folder = MemoryStore::default();
    let train = || {
        run(&Spec::new("truco"), &"instinct:rounds=3,steps=1".parse().unwrap(), &folder).unwrap();
        folder.files().clone()
    };
    let whole = train();
    assert!(Weights::read(2, &whole["truco/instinct-2.bin"]).is_ok());
    let mut files = folder.files();
    files.retain(|name, _| name.ends_with("round-1.bin") || name.ends_with("round-2.bin"));
    files.last_entry().unwrap().get_mut().truncate(100);
    drop(files);
    assert!(train() == whole);
}

#[test]
fn the_optimizer_fits_exclusive_or() {
    let mut optimizer = Adam::new(fit::initial_weights(2, &mut Rng::new(1)), 2);
    // One of two inputs, but not both: a task that needs the hidden layers.
    let cases = [(&[0][..], 0.0), (&[0, 1], 1.0), (&[0, 2], 1.0), (&[0, 1, 2], 0.0)];
    let cases = cases.map(|(on, target): (&[u16], f32)| {
        let mut features = Features::default();
        features.active.extend(on.iter().copied());
        (features, target)
    });
    for _ in 0..150 {
        for (features, target) in &cases {
            let (activations, mut delta) = (optimizer.weights.forward(features), [0.0; OUTPUTS]);
            delta[0] = target - activations.outputs[0];
            optimizer.accumulate(features, &activations, &delta);
        }
        optimizer.step(0.005);
    }
    for (features, target) in &cases {
        assert!((optimizer.weights.forward(features).outputs[0] - target).abs() < 0.05);
    }
}

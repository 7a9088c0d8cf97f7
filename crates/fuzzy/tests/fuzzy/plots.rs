use folkplay_fuzzy::{Plot, Surface};

use super::*;

fn plot(system: &System, surface: Surface) -> Result<String, folkplay_fuzzy::Error> {
    let mut plot = Plot::default();
    plot.surface = Some(surface);
    system.compile().plot(&plot)
}

#[test]
fn names_stay_text() {
    let system = read(TIPPER, &[("tip", "<script>&"), ("poor", "</text>\u{1}")]);
    let svg = plot(&system, Surface::new(0, Some(1))).unwrap();
    assert!(!svg.contains("<script") && !svg.contains('\u{1}'));
    assert!(svg.contains("&lt;script&gt;&amp; by service") && svg.contains("\n&lt;/text&gt;\n"));
    assert!(svg.len() < 80_000);
}

#[test]
fn a_curve_says_where_the_other_inputs_are_held() {
    let (system, mut surface) = (read(TIPPER, &[]), Surface::new(0, None));
    assert!(plot(&system, surface.clone()).unwrap().contains("with food = 5\n"));
    surface.held.push((1, 8.5));
    assert!(plot(&system, surface).unwrap().contains("with food = 8.5\n"));
    assert!([Some(0), Some(2)].iter().all(|&y| plot(&system, Surface::new(0, y)).is_err()));
}

#[test]
fn flat_and_extreme_ranges_can_be_drawn() {
    for range in ["[3 3]", "[0 1e-300]", "[-1e99 1e99]", "[1e15 1000000000000001]"] {
        let system = read(TIPPER, &[("[0 10]", range), ("[0 25]", range)]);
        let svg = plot(&system, Surface::new(0, Some(1))).unwrap();
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{range}");
    }
}

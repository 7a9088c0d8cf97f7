use super::{Bound, Model, Pentanomial, Sprt, ratings};

/// Reference values, computed with the formulas of fastchess and fishtest.
const VECTORS: &str = include_str!("vectors.tsv");

#[test]
fn the_statistics_match_the_reference_vectors() {
    let rows: Vec<Vec<&str>> =
        VECTORS.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let pairs = Pentanomial(std::array::from_fn(|kind| row[kind].parse().unwrap()));
        let sprt = Sprt::parse(&row[6..8].join(","), row[5].parse().unwrap()).unwrap();
        let elo = pairs.elo().unwrap();
        let found = [
            Some(sprt.llr(pairs)),
            Some(elo.value),
            Some(elo.error),
            pairs.normalized_elo(),
            pairs.los().map(|it| 100.0 * it),
        ];
        for (found, expected) in found.into_iter().zip(&row[8..]).filter(|(_, it)| **it != "-") {
            let decimals = expected.split('.').nth(1).unwrap().len();
            assert_eq!(format!("{:.decimals$}", found.unwrap()), *expected, "{row:?}");
        }
    }
}

#[test]
fn a_clean_sweep_is_a_bound() {
    let sweep = Pentanomial([0, 0, 0, 0, 50]).elo().unwrap();
    let one_draw = Pentanomial([0, 0, 0, 1, 49]).elo().unwrap();
    assert_eq!(sweep.value, one_draw.value);
    assert_eq!((sweep.bound, one_draw.bound), (Some(Bound::Lower), None));
    assert_eq!(Pentanomial([1, 0, 0, 0, 0]).elo().unwrap().bound, Some(Bound::Upper));
    assert_eq!(Pentanomial::default().elo(), None);
}

#[test]
fn every_small_match_has_finite_figures_and_no_hasty_decision() {
    for code in 1..3_u64.pow(5) {
        let pairs = Pentanomial(std::array::from_fn(|kind| code / 3_u64.pow(kind as u32) % 3));
        let elo = pairs.elo().unwrap();
        assert!(elo.value.is_finite() && elo.error > 0.0 && pairs.los().unwrap().is_finite());
        for model in [Model::Normalized, Model::Logistic] {
            assert!(Sprt::parse("0,20", model).unwrap().llr(pairs).abs() < 1.0, "{pairs:?}");
            assert!(Sprt::parse("-200,200", model).unwrap().llr(pairs).is_finite(), "{pairs:?}");
        }
    }
}

#[test]
fn ratings_add_up_along_a_chain() {
    let pairs = Pentanomial([1, 0, 0, 0, 3]);
    let step = pairs.elo().unwrap().value;
    let found = ratings(3, &[([0, 1], pairs), ([1, 2], pairs)]);
    assert!(
        found.iter().zip([step, 0.0, -step]).all(|(found, it)| (found - it).abs() < 0.01),
        "{found:?}"
    );
}

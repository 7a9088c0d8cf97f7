use super::*;
use crate::rules::fixed::Brazilian;
use crate::rules::{Fixed, with_variant};

/// The positions, wins, draws and losses of a slice, and its longest win.
fn census<V: Fixed>(tables: &Tablebases, slice: Slice) -> [usize; 5] {
    let (mut counts, mut moves) = ([0; 5], Vec::new());
    for position in (0..slice.len(V::VARIANT)).filter_map(slice.positions(V::VARIANT)) {
        let value = tables.value::<V>(&position, &mut moves).unwrap();
        counts[0] += 1;
        counts[2 + usize::from(value.is_loss()) - usize::from(value.is_win())] += 1;
        counts[4] = counts[4].max(value.plies().filter(|_| value.is_win()).unwrap_or(0));
    }
    counts
}

#[test]
fn the_built_in_tables_agree_with_an_independent_count() {
    let rows: Vec<Vec<&str>> =
        include_str!("slices.tsv").lines().map(|it| it.split('\t').collect()).collect();
    assert_eq!(rows.len(), 1 + 3 * Slice::all(4).len());
    for row in &rows[1..] {
        let variant: Variant = row[0].parse().unwrap();
        let slice = Slice([1, 2, 3, 4].map(|column| row[column].parse().unwrap()));
        let counts = with_variant!(variant, V => census::<V>(Tablebases::built_in(variant), slice));
        assert_eq!(counts.map(|count| count.to_string()), row[5..], "{row:?}");
    }
}

#[test]
fn the_builder_makes_what_is_built_in() {
    for variant in Variant::ALL {
        with_variant!(variant, V => {
            let built = Tablebases::read(retrograde::build::<V>(3, &|_| {}).into(), variant).unwrap();
            for slice in Slice::all(3) {
                assert_eq!(census::<V>(&built, slice), census::<V>(Tablebases::built_in(variant), slice));
            }
        });
    }
}

#[test]
fn a_file_that_is_cut_changed_or_for_another_variant_is_refused() {
    let file = retrograde::build::<Brazilian>(2, &|_| {});
    let read = |file: &[u8], variant| Tablebases::read(file.to_vec().into(), variant).map(drop);
    assert_eq!(read(&file, Variant::Brazilian), Ok(()));
    let mut changed = file.clone();
    changed[file.len() / 2] ^= 1;
    assert!(read(&changed, Variant::Brazilian).is_err());
    assert!(read(&file[..file.len() / 2], Variant::Brazilian).is_err());
    assert!(read(&file, Variant::Russian).is_err());
    assert!(read(&Tablebases::write(Variant::Brazilian, 5, &[]), Variant::Brazilian).is_err());
}

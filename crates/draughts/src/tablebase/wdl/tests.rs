use std::ops::Range;

use folkplay_lab::{Files, MemoryStore};

use super::*;
use crate::rules::fixed::{Brazilian, English, International};

struct Bytes(Vec<u8>);

impl LargeFile for Bytes {
    fn read(&self, range: Range<u64>) -> Result<Vec<u8>> {
        let bytes = self.0.get(range.start as usize..range.end as usize);
        bytes.map(Vec::from).ok_or_else(|| Error::syntax("it is cut short"))
    }
}

struct Folder(Files);

impl Host for Folder {
    fn open(&self, name: &str) -> Result<Option<Box<dyn LargeFile>>> {
        Ok(self.0.get(name).map(|file| Box::new(Bytes(file.clone())) as _))
    }
}

fn build_in<V: Fixed>(pieces: u32, store: &MemoryStore) -> Vec<u8> {
    build::build::<V>(pieces, Tablebases::built_in(V::VARIANT), store).unwrap()
}

fn open<V: Fixed>(complete: &[u8], store: &MemoryStore) -> Result<WdlTables> {
    WdlTables::open(complete, V::VARIANT, &Folder(store.files().clone()))
}

/// The tables of four pieces on 8x8, and three on 10x10.
pub fn small<V: Fixed>() -> &'static WdlTables {
    static TABLES: [OnceLock<WdlTables>; 4] = [const { OnceLock::new() }; 4];
    TABLES[V::VARIANT as usize].get_or_init(|| {
        let store = MemoryStore::default();
        open::<V>(&build_in::<V>(Tablebases::most_pieces(V::VARIANT) - 1, &store), &store).unwrap()
    })
}

/// Holds every `step`th position against the tables of distances. Counts them, and the cursed.
fn compare<V: Fixed>(wdl: &WdlTables, dtm: &Tablebases, pieces: u32, step: usize) -> [u64; 2] {
    let (mut counts, moves) = ([0; 2], &mut Vec::new());
    for slice in Slice::all(pieces) {
        for position in
            (0..slice.len(V::VARIANT)).step_by(step).filter_map(slice.positions(V::VARIANT))
        {
            let (found, known) = (
                wdl.value::<V>(&position, moves).unwrap(),
                dtm.value::<V>(&position, moves).unwrap(),
            );
            assert_eq!(
                found.rank().signum(),
                i32::from(known.rank().signum()),
                "{}",
                position.fen(V::VARIANT)
            );
            counts = [counts[0] + 1, counts[1] + u64::from(found.plies() == Some(Dtz::CURSED))];
        }
    }
    counts
}

#[test]
fn they_agree_with_the_tables_of_distances_and_know_which_wins_a_draw_rule_cuts_short() {
    fn counts<V: Fixed>(pieces: u32) -> [u64; 2] {
        compare::<V>(small::<V>(), Tablebases::built_in(V::VARIANT), pieces, 7)
    }
    let [positions, cursed] = counts::<Brazilian>(4);
    assert!(
        positions > 800_000 && 0 < cursed && cursed < positions / 20,
        "{cursed} of {positions}"
    );
    assert!(counts::<English>(4)[0] > 800_000 && counts::<International>(3)[0] > 90_000);
}

#[test]
fn a_long_win_is_not_cursed_if_it_drives_the_king_off_the_long_diagonal_in_time() {
    for fen in ["W:WK1,K26,11:BK18", "W:WK9,K32,8:BK25", "W:WK31,K7,25:BK15"] {
        let position = Position::read(fen, Variant::Brazilian).unwrap();
        let value = small::<Brazilian>().value::<Brazilian>(&position, &mut Vec::new()).unwrap();
        assert!(value.is_win() && value.plies() < Some(Dtz::CURSED), "{fen}");
    }
}

#[test]
fn a_build_solves_only_the_slices_that_are_missing_or_damaged() {
    let store = MemoryStore::default();
    let complete = build_in::<English>(3, &store);
    let whole = store.files().clone();
    assert_eq!(store.take_saves(), Slice::all(3).len());

    let name = |slice| file::name(Variant::English, Slice(slice));
    store.files().remove(&name([2, 0, 1, 0]));
    assert!(open::<English>(&complete, &store).is_err());
    store.files().get_mut(&name([0, 1, 0, 1])).unwrap()[40] ^= 1;
    assert_eq!(build_in::<English>(3, &store), complete);
    assert!(store.take_saves() == 3 && *store.files() == whole);
}

#[test]
fn a_damaged_slice_gives_no_value() {
    let store = MemoryStore::default();
    let complete = build_in::<Brazilian>(2, &store);
    let position = Position::read("W:WK1:BK30", Variant::Brazilian).unwrap();
    let value = || {
        open::<Brazilian>(&complete, &store).unwrap().value::<Brazilian>(&position, &mut Vec::new())
    };
    let (name, right) = (file::name(Variant::Brazilian, Slice([0, 1, 0, 1])), value());
    let whole = store.files()[&name].clone();
    assert!(right.is_some() && open::<English>(&complete, &store).is_err());
    for at in 0..whole.len() - 4 {
        let mut changed = whole.clone();
        changed[at] ^= 2;
        store.files().insert(name.clone(), changed);
        assert!([None, right].contains(&value()), "byte {at}");
        store.files().insert(name.clone(), whole[..at].into());
        assert_eq!(value(), None);
    }
}

/// For tables that `folkplay train damas tables` has built in the folder `FOLKPLAY_DATA`.
#[test]
#[ignore = "it needs the six-piece tables"]
fn the_full_tables_agree_with_those_of_five_pieces() {
    let folder = std::path::PathBuf::from(std::env::var("FOLKPLAY_DATA").unwrap());
    let (variant, read) =
        (Variant::Brazilian, |name: &str| std::fs::read(folder.join(name)).unwrap());
    let names = Slice::all(6).into_iter().map(|slice| file::name(variant, slice));
    let files = Folder(names.map(|name| (name.clone(), read(&name))).collect());
    let wdl = WdlTables::open(&read(&Tablebases::file_name(variant, 6)), variant, &files).unwrap();
    let dtm = Tablebases::read(read(&Tablebases::file_name(variant, 5)).into(), variant).unwrap();
    println!("{:?} positions, and cursed", compare::<Brazilian>(&wdl, &dtm, 5, 1));
}

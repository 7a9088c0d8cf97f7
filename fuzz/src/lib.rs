//! What each fuzz target does with its bytes. Any panic is a finding.
//!
//! `seeds/TARGET` has a target's starting inputs and its past findings, which the tests replay.

mod files;
mod fuzzy;
mod players;
mod protocols;
mod tables;

pub use files::*;
pub use fuzzy::*;
pub use players::*;
pub use protocols::*;
pub use tables::*;

/// The whole of a target's program. Outside `cargo fuzz`, it tries the files that it is given.
#[macro_export]
macro_rules! target {
    ($name:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::$name(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            let mut paths = std::env::args_os().skip(1);
            paths.try_for_each(|path| std::fs::read(path).map(|bytes| $crate::$name(&bytes)))
        }
    };
}

fn kind(spec: &str) -> folkplay_catalog::GameKind {
    spec.parse().unwrap()
}

#[cfg(test)]
mod seeds {
    macro_rules! replay {
        ($($name:ident)*) => {$(
            #[test]
            fn $name() {
                for seed in std::fs::read_dir(concat!("seeds/", stringify!($name))).unwrap() {
                    let path = seed.unwrap().path();
                    println!("{}", path.display());
                    super::$name(&std::fs::read(path).unwrap());
                }
            }
        )*};
    }

    replay!(pdn sgf_gomoku sgf_dots psq renlib_rif grid move_lists record notation csv results);
    replay!(fis fcl templates trained gomocup planete_h hub dxp gtp katago json minitruco messages);
}

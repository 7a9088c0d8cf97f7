#![cfg_attr(fuzzing, no_main)]
folkplay_fuzz::target!(katago);

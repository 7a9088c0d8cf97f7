//! What every game in the catalog must do, whatever its options.

use folkplay_catalog::{Game, GameKind, Limits, Rng, Seat, Stopwatch, Task, Turn, read_games};
use proptest::prelude::*;
use proptest::sample::Index;

/// Long enough for most random games to end, and short enough on the largest boards.
const MAX_PLIES: usize = 150;

/// Any game of the catalog, with any of the listed values for each option that it allows together.
fn any_kind() -> impl Strategy<Value = GameKind> {
    (any::<Index>(), any::<[Index; 8]>()).prop_filter_map(
        "options that go together",
        |(game, values)| {
            let kind = game.get(&GameKind::all()).clone();
            let options = kind.info().options.iter().zip(values);
            let options: Vec<_> = options
                .map(|(it, value)| format!("{}={}", it.name, value.get(it.choices)))
                .collect();
            format!("{}:{}", kind.preset().name, options.join(",")).parse().ok()
        },
    )
}

fn viewers(game: &Game) -> impl Iterator<Item = Option<Seat>> + use<> {
    Seat::all(game.seats()).map(Some).chain([None])
}

/// All that can be told of a game from outside.
fn observe(game: &Game) -> String {
    let views = viewers(game).map(|seat| game.view(seat));
    let views: Vec<_> = views.map(|view| (view.board(), view.legal())).collect();
    format!("{:?} {} {views:?}", game.turn(), game.facts())
}

/// Makes one random move for any seat that is due, unless the game is over.
fn step(game: &mut Game, rng: &mut Rng) -> bool {
    let turn = game.turn();
    for seat in viewers(game) {
        let is_due = seat.is_some_and(|seat| turn.seats().contains(&seat));
        assert_eq!(!game.view(seat).legal().is_empty(), is_due);
    }
    let Some(&seat) = rng.pick(turn.seats()) else { return game.deal(rng) };
    game.play_for(seat, rng.pick(&game.view(Some(seat)).legal()).unwrap()).unwrap();
    true
}

fn random_game(kind: &GameKind, seed: u64, plies: usize) -> Game {
    let (mut game, mut rng) = (kind.start(None).unwrap(), Rng::new(seed));
    while game.plies() < plies && step(&mut game, &mut rng) {}
    game
}

/// The same, but not just before a flor: only its holder's cards tell whose turn that is.
fn random_retellable_game(kind: &GameKind, seed: u64, plies: usize) -> Game {
    let mut game = random_game(kind, seed, plies);
    while let Some(flor) =
        game.view(game.turn().first()).legal().pop_if(|it| it.starts_with("flor"))
    {
        game.play(&flor).unwrap();
    }
    game
}

fn observation(game: &Game, seat: Option<Seat>) -> (Vec<usize>, Vec<f32>) {
    let shape = game.observation_shape();
    let mut tensor = vec![0.0; shape.iter().product()];
    game.observe(seat, &mut tensor);
    (shape, tensor)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_replay_give_the_same_game(kind in any_kind(), seed: u64, plies in 0..MAX_PLIES) {
        let (earlier, mut game) = (random_game(&kind, seed, plies), random_game(&kind, seed, MAX_PLIES));
        prop_assert_eq!(game.spec(), kind.start(None).unwrap().spec());
        prop_assert_eq!(observe(&Game::replay(&game.record()).unwrap()), observe(&game));
        game.rewind(plies);
        prop_assert_eq!(observe(&game), observe(&earlier));
    }

    /// So a view holds nothing that its seat was not shown, and the seat is shown all that it needs.
    #[test]
    fn a_view_follows_from_the_moves_that_its_seat_saw(kind in any_kind(), seed: u64, plies in 0..MAX_PLIES) {
        let game = random_retellable_game(&kind, seed, plies);
        for seat in viewers(&game) {
            let mut retold = kind.start(None).unwrap();
            game.seen_by(seat).iter().for_each(|ply| retold.play(&ply.mv).unwrap());
            let (view, retold) = (game.view(seat), retold.view(seat));
            prop_assert_eq!((retold.board(), retold.legal()), (view.board(), view.legal()));
            prop_assert_eq!(retold.to_string(), view.to_string());
        }
    }

    #[test]
    fn an_observation_has_one_shape_and_only_what_its_seat_saw(kind in any_kind(), seed: u64, plies in 0..MAX_PLIES) {
        let game = random_retellable_game(&kind, seed, plies);
        for seat in viewers(&game) {
            let mut retold = kind.start(None).unwrap();
            let (first_shape, first) = observation(&retold, seat);
            game.seen_by(seat).iter().for_each(|ply| retold.play(&ply.mv).unwrap());
            let (shape, tensor) = observation(&game, seat);
            prop_assert!(shape == first_shape && tensor.iter().all(|it| (0.0..=1.0).contains(it)));
            prop_assert_eq!(tensor == first, plies == 0);
            prop_assert!(observation(&retold, seat).1 == tensor);
        }
    }

    #[test]
    fn the_legal_actions_are_the_legal_moves(kind in any_kind(), seed: u64, plies in 0..MAX_PLIES) {
        let game = random_game(&kind, seed, plies);
        for &seat in game.turn().seats() {
            let legal = game.view(Some(seat)).legal();
            let numbers: Vec<_> = legal.iter().map(|mv| game.action_of(seat, mv).unwrap()).collect();
            let (mut next, mut mask) = (game.clone(), vec![false; game.action_count()]);
            game.mask(seat, &mut mask);
            prop_assert!((0..).zip(mask).all(|(action, is_set)| is_set == numbers.contains(&action)));
            for action in (0..=game.action_count() as u32).filter(|it| !numbers.contains(it)) {
                prop_assert!(!next.play_action(seat, action), "{action}");
            }
            for (mv, &action) in legal.iter().zip(&numbers).step_by(1 + legal.len() / 20) {
                prop_assert!(action < game.action_count() as u32);
                prop_assert!(next.play_action(seat, action));
                let played = next.written().pop().unwrap().mv;
                prop_assert_eq!(played.split(['/', '@']).next(), mv.split(['/', '@']).next());
                next.rewind(game.plies());
            }
        }
    }

    #[test]
    fn master_plays_with_its_parameters_at_their_bounds(kind in any_kind(), seed: u64, plies in 0..40usize) {
        let (game, mut rng) = (random_game(&kind, seed, plies), Rng::new(seed));
        let bounds = kind.info().tunables().map(|it| format!("{}={}", it.name(), [it.min, it.max][rng.below(2)]));
        let mut master = kind.player(&format!("master:{}", bounds.collect::<Vec<_>>().join(","))).unwrap();
        if let Some(seat) = game.turn().first() {
            let (watch, limits) = (Stopwatch::start(), Limits::nodes(if kind.info().name == "draughts" { 20_000 } else { 300 }));
            let found = master.think(&game.view(Some(seat)), Task::new(limits, &watch, rng)).unwrap();
            prop_assert!(game.clone().play_offered(seat, found.best_move()).is_ok());
        }
    }

    #[test]
    fn every_format_reads_what_it_wrote(kind in any_kind(), seed: u64, plies in 1..MAX_PLIES) {
        let game = random_game(&kind, seed, plies);
        for format in kind.formats() {
            let written = (format.write)(&game.record());
            let Ok(text) = written else {
                prop_assert!(format.omits.is_some(), "{written:?}");
                continue;
            };
            let loaded: Vec<_> = read_games(text.as_bytes(), Some(&kind)).unwrap().map(Result::unwrap).collect();
            prop_assert_eq!(loaded.len(), 1);
            prop_assert_eq!((format.write)(&loaded[0].game.record()), Ok(text));
            prop_assert_eq!(loaded[0].game.spec(), game.spec());
        }
    }

    #[test]
    fn every_player_moves_legally_and_repeats_itself(kind in any_kind(), seed: u64, plies in 0..MAX_PLIES, nodes in 1..400u64) {
        let game = random_game(&kind, seed, plies);
        for (&seat, info) in game.turn().seats().iter().flat_map(|seat| kind.players().into_iter().map(move |it| (seat, it))) {
            let (view, watch) = (game.view(Some(seat)), Stopwatch::start());
            let think = || {
                let task = Task::new(Limits { lines: 3, ..Limits::nodes(nodes) }, &watch, Rng::new(seed));
                kind.player(info.name).unwrap().think(&view, task).unwrap()
            };
            let analysis = think();
            for line in &analysis.lines {
                // After a slash come chains, of which only the usual choices are listed.
                let listed = line.pv[0].split('/').next().unwrap().to_owned();
                prop_assert!(view.legal().contains(&listed), "{}: {line:?}", info.name);
                prop_assert!(game.clone().play_offered(seat, &line.pv[0]).is_ok());
                prop_assert!((0.0..=1.0).contains(&line.value));
            }
            prop_assert_eq!(think(), analysis);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(kind in any_kind(), seed: u64, plies in 0..20usize, moves in prop::collection::vec("[0-9a-hoQ?,:@é-]{0,5}|deal:[5Q?oe,:-]{0,20}", 50)) {
        let mut game = random_game(&kind, seed, plies);
        let mut before = observe(&game);
        for mv in moves {
            let is_refused = game.play(&mv).is_err();
            let after = observe(&game);
            prop_assert_eq!(after == before, is_refused);
            before = after;
        }
    }

    #[test]
    fn a_damaged_file_is_read_or_refused(kind in any_kind(), seed: u64, damage: Vec<(Index, Index)>) {
        let record = random_game(&kind, seed, 12).record();
        for text in kind.formats().filter_map(|format| (format.write)(&record).ok()) {
            for (at, byte) in &damage {
                let mut bytes = text.clone().into_bytes();
                *at.get_mut(&mut bytes) = *byte.get(b"09aZ[]();,:\" \n\xff");
                for loaded in read_games(&bytes, None).into_iter().flatten().flatten() {
                    prop_assert_eq!(loaded.game.plies(), loaded.record.moves.len());
                }
            }
        }
    }
}

/// One seeded game of each, move by move. A change here is a change to the rules or the notation.
#[test]
fn golden_playthroughs() {
    for kind in GameKind::all() {
        // A whole sheet of Dots would run to a thousand lines.
        let small = (kind.info().name == "dots").then(|| format!("{}:size=8", kind.preset().name));
        let played: GameKind = small.map_or(kind.clone(), |spec| spec.parse().unwrap());
        let (mut game, mut rng) = (played.start(None).unwrap(), Rng::new(7));
        let mut story = format!("{}\n", game.spec());
        while step(&mut game, &mut rng) {
            let (turn, mv) = (game.turn(), game.record().moves.pop().unwrap().mv);
            let (due, choices) =
                (turn.first().map(Seat::number), game.view(turn.first()).legal().len());
            story +=
                &format!("{mv:<28}due {}, {choices} moves, {}\n", due.unwrap_or(0), game.facts());
        }
        assert!(matches!(game.turn(), Turn::Over(_)));
        story += &format!("\n{}\n", game.view(None));
        insta::assert_snapshot!(kind.preset().name, story);
    }
}

#[test]
fn a_move_that_names_its_seat_has_an_action() {
    let mut game = "cego".parse::<GameKind>().unwrap().start(None).unwrap();
    game.play("deal:-:7o,6o,4o:4p,5e,Kc").unwrap();
    let seat = game.turn().first().unwrap();
    assert_eq!(game.view(Some(seat)).legal(), ["flor@1"]);
    assert_eq!(game.action_of(seat, "flor@1"), Some(46));
}

/// Data sets hold these numbers, and the manual gives them.
#[test]
fn actions_and_observations_are_as_documented() {
    for (game, position, moves, mv, action, actions, shape, ones) in [
        ("caro:size=9x5", None, "2,1", "3,4", 39, 48, &[5, 5, 9][..], &[45 + 11][..]),
        ("caro:size=5,opening=swap2", None, "a1 b1 c1", "white", 26, 28, &[5, 5, 5], &[1, 25, 27]),
        ("damas", Some("W:W22:BK1"), "", "22-18", 21 * 32 + 17, 1056, &[8, 8, 8], &[42, 193]),
        ("dots:size=5,start=empty", None, "1,0", "ground", 25, 26, &[8, 5, 5], &[76, 101, 151]),
        ("truco", None, "deal:4o:4e,4c,4p:5o,5e,5c", "raise", 83, 86, &[459], &[0, 13, 26, 70]),
        (
            "cego",
            None,
            "deal:-:4e,4c,4p:5o,5e,5c",
            "real",
            44,
            50,
            &[493],
            &[3, 59, 60, 76, 78, 128],
        ),
    ] {
        let mut game = game.parse::<GameKind>().unwrap().start(position).unwrap();
        game.play_all(moves).unwrap();
        let seat = game.turn().first().unwrap();
        assert_eq!((game.action_of(seat, mv), game.action_count()), (Some(action), actions));
        let (found_shape, tensor) = observation(&game, Some(seat));
        let found = (0..tensor.len()).filter(|&index| tensor[index] == 1.0).take(ones.len());
        assert_eq!((&found_shape[..], &found.collect::<Vec<_>>()[..]), (shape, ones));
    }
}

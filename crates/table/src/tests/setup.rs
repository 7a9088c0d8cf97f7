//! What may be asked for, and what the server offers.

use super::*;

#[test]
fn a_page_may_ask_only_for_what_is_offered() {
    let caro = |players: &[&str]| setup("caro", players);
    let named = |name: &str| {
        let person = Some(SeatSetup { name: name.into(), player: None });
        Setup { seats: vec![person; 2], ..caro(&[]) }
    };
    let clock = Some(TimeControl { start_ms: 0, increment_ms: 0 });
    assert!(open(caro(&[PERSON, "alphabeta:near=2"])).is_ok());
    for (setup, cause) in [
        (caro(&[PERSON, "json:cmd=bot"]), "unknown player 'json'"),
        (caro(&[PERSON, "alphabeta:near=9"]), "choose from: off, 1, 2, 3"),
        (setup("truco", &[PERSON, "fuzzy:dir=."]), "option 'dir'"),
        (caro(&[PERSON]), "has 2 seats, not 1"),
        (Setup { think_ms: 99_000, ..caro(&[PERSON, PERSON]) }, "from 10 to 30000 ms"),
        (Setup { clock, ..caro(&[PERSON, PERSON]) }, "a clock is from 1000"),
        (Setup { access: Access::Screen, ..caro(&[PERSON, OPEN]) }, "no open seats"),
        (setup("caro:size=51", &[PERSON, PERSON]), "from 5 to 50"),
        (named(" "), "1 to 25 characters"),
        (named("Ana\nG 1"), "on one line"),
    ] {
        let message = open(setup).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_servers_bot_plays_under_its_name_in_the_games_that_have_its_player() {
    let mut settings = ServerSettings::default();
    for bot in ["Timid=fuzzy:style=basic", "student@caro=json:python3 secret/bot.py"] {
        settings.add_bot(bot).unwrap();
    }
    let catalog = crate::catalog(&settings);
    let offering = |bot: &str| -> Vec<_> {
        let games = catalog.iter().filter(|game| game.players.iter().any(|it| it.name == bot));
        games.map(|game| game.family.as_str()).collect()
    };
    assert_eq!(offering("timid"), ["truco"]);
    assert!(
        offering("student").iter().all(|&it| it == "gomoku") && !offering("student").is_empty()
    );

    let settings = Arc::new(settings);
    let open_game =
        |game| setup(game, &["student", PERSON]).open(ANA, settings.clone(), Rng::new(1));
    assert!(open_game("damas").is_err());
    let hosted = Hosted::of(open_game("renju").unwrap());
    let Effect::Think(job) = &hosted.effect else { panic!("the bot is on turn") };
    assert_eq!(job.external_program().unwrap().0, "json:python3 secret/bot.py");
    let sent = format!("{catalog:?} {:?} {}", hosted.seen(), hosted.table.save());
    assert!(!sent.contains("secret"));

    // A server that has dropped the bot keeps the game for one that has it again.
    let restored = Table::restore(&hosted.table.save(), Arc::default(), Rng::new(1));
    let waiting = Hosted::of(restored.unwrap()).settle();
    assert_eq!((waiting.seats[0].presence, waiting.result), (Presence::Away { wait: None }, None));
}

#[test]
fn a_bot_that_cannot_be_offered_is_refused_with_the_reason() {
    for (bot, cause) in [
        ("fuzzy", "is not NAME=PLAYER"),
        ("a:b=random", "needs a name"),
        ("master=random", "is taken"),
        ("x=nobody", "names no player"),
        ("x=json: ", "has no command"),
        ("x@chess=random", "unknown game"),
        ("x=fuzzy:dir=no-such-folder", "no-such-folder"),
    ] {
        let message = ServerSettings::default().add_bot(bot).unwrap_err().to_string();
        assert!(message.contains(cause), "{bot}: {message}");
    }
}

#[test]
fn each_ballot_is_played_twice_with_the_colours_swapped_even_after_a_restart() {
    use base64::prelude::*;

    let list = |text: &str| Ballots::List { file: BASE64_STANDARD.encode(text) };
    let table =
        |game, ballots| open(Setup { ballots: Some(ballots), ..setup(game, &[PERSON, "random"]) });
    for ballots in [Ballots::Level, list("Tabela\r\nc3-d4 f6-g5\r\na3-b4\r\n")] {
        let mut hosted = Hosted::of(table("damas", ballots).unwrap());
        let games = [(); 4].map(|()| {
            let Snapshot { position, seats, .. } = hosted.seen();
            hosted.act(Action::Resign);
            let restored = Table::restore(&hosted.table.save(), Arc::default(), Rng::new(3));
            hosted = Hosted::of(restored.unwrap());
            hosted.act(Action::Rematch);
            (position.unwrap(), seats[0].yours)
        });
        let [first, second, third, fourth] = games.each_ref().map(|it| &it.0);
        assert!(first == second && second != third && third == fourth, "{games:?}");
        assert_eq!(games.map(|it| it.1), [true, false, true, false]);
    }
    for (game, ballots, cause) in [
        ("caro", Ballots::Level, "no opening of this game"),
        ("damas", list("c3-d4\nc3-c4"), "line 2"),
        (
            "damas",
            list("[GameType \"20\"] 1. 32-28 *"),
            "the list is for draughts:variant=international",
        ),
    ] {
        let error = table(game, ballots).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

//! Signals and the queda.

use super::*;

const DEAL: &str = "deal:5o:6p,2p,Kp:4o,4e,4c:3o,Qe,Qc:7o,7e,7c";

fn table(game: &str, players: &[&str], signals: SignalRule) -> Hosted {
    let mut hosted = Hosted::of(open(Setup { signals, ..setup(game, players) }).unwrap());
    if players.contains(&OPEN) {
        hosted = hosted.with_rui();
    }
    hosted.settle();
    hosted
}

fn seen(hosted: &Hosted, who: Token) -> Vec<(u8, String)> {
    let signals = hosted.table.snapshot(who).signals.unwrap();
    signals.seen.into_iter().map(|it| (it.seat, it.gesture)).collect()
}

fn signal(hosted: &Hosted, gesture: &str) -> Action {
    Action::Signal { gesture: gesture.into(), deal: hosted.seen().signals.unwrap().deal }
}

#[test]
fn a_signal_reaches_the_partners_alone_and_a_bots_are_true() {
    for game in ["truco:seats=6", "argentino:seats=6", "uruguayo:seats=6"] {
        let players = [PERSON, OPEN, "level1", "level1", "level1", "level1"];
        let mut hosted = table(game, &players, SignalRule::Partners);
        hosted.act(signal(&hosted, "brows"));
        hosted.act(signal(&hosted, "brows"));
        let true_of = |seat: u8| {
            let view = hosted
                .table
                .state
                .game
                .view(Some(folkplay_core::Seat::from_index(usize::from(seat) - 1)));
            view.gestures()
                .into_iter()
                .filter(|it| it.is_true)
                .map(move |it| (seat, it.name.to_owned()))
        };
        let ours: Vec<_> = true_of(3).chain(true_of(5)).chain([(1, "brows".into())]).collect();
        assert_eq!(seen(&hosted, ANA), ours, "{game}");
        assert_eq!(seen(&hosted, RUI), true_of(4).chain(true_of(6)).collect::<Vec<_>>());
        assert!(ours.len() >= 3 && seen(&hosted, WATCHER).is_empty());
        assert!(hosted.table.snapshot(WATCHER).signals.unwrap().gestures.is_empty());
        let restored = Table::restore(&hosted.table.save(), Arc::default(), Rng::new(1)).unwrap();
        assert_eq!(restored.snapshot(ANA).signals, hosted.seen().signals);
    }
}

#[test]
fn an_opponent_catches_some_signals_where_the_table_lets_it() {
    let mut hosted =
        table("truco:seats=4", &[PERSON, "level1", "level1", "level1"], SignalRule::Caught);
    let (mut hands, mut caught) = (0, 0);
    while hands < 60 {
        hands += 1;
        caught += usize::from(seen(&hosted, ANA).iter().any(|&(seat, _)| seat % 2 == 0));
        hosted.act(Action::Resign);
        // Twice, so that she is on the first side again.
        hosted.act(Action::Rematch);
        hosted.act(Action::Resign);
        hosted.act(Action::Rematch);
    }
    assert!((3..30).contains(&caught), "{caught}");
}

#[test]
fn a_signal_that_comes_after_the_next_deal_is_dropped_and_two_seats_have_none() {
    let mut hosted =
        table("truco:seats=4", &[PERSON, "random", "random", "random"], SignalRule::Partners);
    hosted.act(Action::Signal { gesture: "wink".into(), deal: 0 });
    assert!(seen(&hosted, ANA).iter().all(|&(seat, _)| seat == 3));
    for game in ["truco", "caro"] {
        assert_eq!(table(game, &[PERSON, "random"], SignalRule::Partners).seen().signals, None);
    }
}

#[test]
fn a_bots_job_has_only_the_signals_that_it_saw() {
    let players = [PERSON, "master", "master", "master"];
    let moves = vec![DEAL.into()];
    let setup = Setup { moves, signals: SignalRule::Partners, ..setup("truco:seats=4", &players) };
    let mut hosted = Hosted::of(open(setup).unwrap());
    hosted.start(signal(&hosted, "wink")).start(hosted_move("Kp"));
    let sent = |job: Job| serde_json::to_string(&crate::SerializedJob::from(job)).unwrap();
    assert!(!sent(hosted.job()).contains("wink"));
    hosted.table.state.game.play("4o").unwrap();
    hosted.set_present(&[]);
    hosted.set_present(&[ANA]);
    assert!(sent(hosted.job()).contains("wink"));
}

fn hosted_move(mv: &str) -> Action {
    Action::Move { mv: mv.into(), plies: None }
}

#[test]
fn a_queda_goes_to_the_first_side_with_two_matches_as_the_seats_rotate() {
    let setup = Setup { queda: true, ..setup("truco", &[PERSON, OPEN]) };
    let mut hosted = Hosted::of(open(setup).unwrap()).with_rui();
    let mut after_loss_of = |loser| {
        let table = hosted.by(loser, Action::Resign);
        assert!(!table.offers.contains(&Offer::Stop));
        let wins =
            |name| table.queda.unwrap()[table.seats.iter().position(|it| it.name == name).unwrap()];
        let score = [wins("Name 1"), wins("Rui")];
        hosted.act(Action::Rematch);
        hosted.by(RUI, Action::Agree { to: Offer::Rematch });
        score
    };
    assert_eq!([RUI, ANA, RUI, ANA].map(&mut after_loss_of), [[1, 0], [1, 1], [2, 1], [0, 1]]);
}

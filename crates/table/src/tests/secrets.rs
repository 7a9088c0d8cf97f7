//! Nobody is sent a card that their seat may not see.

use std::collections::BTreeSet;

use super::*;

fn cards_in(text: &str) -> BTreeSet<&str> {
    let is_card = |word: &&str| matches!(word.as_bytes(), [rank, suit] if b"4567QJKA23".contains(rank) && b"oecp".contains(suit));
    text.split(|c: char| !c.is_alphanumeric()).filter(is_card).collect()
}

/// All that `who` can ask a table for.
fn sent_to(table: &Table, who: Token) -> String {
    let (snapshot, replay) = (table.snapshot(who), archive::replay(table, who).unwrap());
    let id = GameId { table: String::new(), round: 0 };
    let formats = archive::past_game(table, who, id, 0, true).unwrap().formats;
    let files: Vec<_> =
        formats.iter().map(|it| archive::export(table, who, file(it, &[])).unwrap()).collect();
    serde_json::to_string(&(snapshot, replay, files)).unwrap()
}

#[test]
fn a_hand_played_at_random_shows_each_only_their_own_cards_and_those_played_face_up() {
    // Every board names the manilhas, which are the 6s.
    const HANDS: [&str; 4] = ["3p,2p,Kp", "4o,4e,4c", "Qo,Qe,Qc", "7o,7e,7c"];
    let mut hidden = 0;
    for seed in 0..40 {
        let mut hosted = Hosted::new(
            "truco:seats=4",
            &format!("deal:5o:{}", HANDS.join(":")),
            &[PERSON, OPEN, "fuzzy", "master"],
        )
        .with_rui();
        let mut rng = Rng::new(seed);
        hosted.act(Action::Hint);
        hosted.by(RUI, Action::Agree { to: Offer::Hint });
        while hosted.table.state.game.turn().first().is_some() {
            if let Some(event) = hosted.next_event() {
                hosted.handle(event);
            } else {
                let who = if hosted.seen().legal.is_empty() { RUI } else { ANA };
                let legal = hosted.by(who, Action::Hint).legal;
                assert!(hosted.attempt(who, Action::Explain { ply: 3 }).is_err());
                hosted.attempt(who, hosted.move_now(&legal[rng.below(legal.len())])).unwrap();
            }
            let moves: Vec<_> =
                hosted.table.state.game.record().moves.into_iter().map(|it| it.mv).collect();
            let face_up = moves[1..].iter().filter(|mv| !mv.ends_with("-down"));
            let public = face_up.fold("5o 6o 6e 6c 6p".to_owned(), |all, mv| format!("{all} {mv}"));
            hidden += moves.iter().filter(|mv| mv.ends_with("-down")).count();
            for (who, own) in [(ANA, HANDS[0]), (RUI, HANDS[1]), (WATCHER, "")] {
                let (sent, allowed) = (sent_to(&hosted.table, who), format!("{public} {own}"));
                assert_eq!(cards_in(&sent), cards_in(&allowed));
                assert!(!sent.contains("a11a"), "a token was sent");
            }
        }
    }
    assert!(hidden > 0);
}

#[test]
fn a_card_is_taken_back_only_before_it_is_answered() {
    let mut hosted = Hosted::new("truco", "deal:5o:3p,2p,Kp:4o,4e,4c", &[PERSON, OPEN]).with_rui();
    assert!(hosted.play("3p").offers.contains(&Offer::Undo));
    hosted.play_by(RUI, "4o");
    assert!(!hosted.seen().offers.contains(&Offer::Undo));
    let mut alone = Hosted::new("truco", "deal:5o:3p,2p,Kp:4o,4e,4c", &[PERSON, "random"]);
    assert!(!alone.start(alone.move_now("3p")).seen().offers.contains(&Offer::Undo));
}

#[test]
fn trios_with_envido_show_each_only_their_own_cards_and_those_played_or_shown() {
    // Every board names the matas.
    const HANDS: [&str; 6] =
        ["3p,2p,Kp", "4o,4e,5o", "Qo,Qe,Qc", "7c,7p,6c", "Jo,Je,Jc", "Ko,2o,3e"];
    let mut counts = 0;
    for (seed, game) in (0..40).zip(["argentino:seats=6", "cego:seats=6"].iter().cycle()) {
        let (deal, position) =
            (format!("deal:-:{}", HANDS.join(":")), ["0-0/1", "0-0/1d"][seed / 20]);
        let players = [PERSON, OPEN, "level1", "level1", "random", "random"];
        let mut hosted = Hosted::set_up(game, Some(position), &deal, &players).with_rui();
        let mut rng = Rng::new(seed as u64);
        while hosted.table.state.game.turn().first().is_some() {
            if let Some(event) = hosted.next_event() {
                hosted.handle(event);
            } else {
                let who = if hosted.seen().legal.is_empty() { RUI } else { ANA };
                let legal = hosted.table.snapshot(who).legal;
                hosted.attempt(who, hosted.move_now(&legal[rng.below(legal.len())])).unwrap();
            }
            let (board, record) =
                (hosted.table.state.game.view(None).board(), hosted.table.state.game.record());
            let log = board["log"].as_array().unwrap();
            let has_won_or_flor = |seat: &serde_json::Value| {
                log.iter()
                    .any(|it| it["seat"] == *seat && (it["count"].is_u64() || it["call"] == "flor"))
            };
            let shown = log.iter().filter(|it| it["type"] == "show");
            assert!(shown.clone().all(|it| has_won_or_flor(&it["seat"])));
            let played = record.moves[1..].iter().map(|it| it.mv.to_string());
            let public: Vec<_> = played.chain(shown.map(|it| it["card"].to_string())).collect();
            counts += log.iter().filter(|it| it["type"] == "count").count();
            for (who, own) in [(ANA, HANDS[0]), (RUI, HANDS[1]), (WATCHER, "")] {
                let allowed = format!("7o 7e Ap Ae {} {own}", public.join(" "));
                assert_eq!(cards_in(&sent_to(&hosted.table, who)), cards_in(&allowed));
            }
        }
    }
    assert!(counts > 0);
}

#[test]
fn an_acceptance_that_brought_the_counts_is_not_taken_back() {
    let mut hosted =
        Hosted::new("argentino", "deal:-:3p,2p,Kp:4o,4e,4c", &[PERSON, OPEN]).with_rui();
    hosted.play("envido");
    assert!(!hosted.play_by(RUI, "accept").offers.contains(&Offer::Undo));
}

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

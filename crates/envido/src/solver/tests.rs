use folkplay_cards::{Card, Cards};

use super::class_of;
use super::contest::{ContestStrategy, State, TREE};
use super::deduction::LastCard;
use super::model::{FILE, Model, cut};

fn scores() -> impl Iterator<Item = [u8; 2]> {
    (1..=30).flat_map(|own| (1..=30).map(move |other| [own, other]))
}

#[test]
fn the_envido_can_be_called_in_eleven_ways_by_each_player() {
    assert_eq!(TREE.iter().filter(|it| matches!(it.state, State::Answering(_))).count(), 22);
}

#[test]
fn a_count_and_two_cards_can_give_the_third_away() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    let played: Cards = ["6e", "4c"].map(card).into_iter().collect();
    assert_eq!(LastCard::deduce(played, [33; 2]), LastCard::known(class_of(card("7e"))));

    // It has the 5 of swords or the 7 of cups.
    let either = LastCard::deduce(played, [31; 2]);
    let result = |own: &str, wins_ties| either.loses_to(class_of(card(own)), wins_ties);
    assert_eq!(
        [result("4o", true), result("6o", true), result("Qo", false)],
        [Some(false), None, Some(true)]
    );
    assert_eq!([result("7p", true), result("7p", false)], [Some(true), None]);
}

#[test]
fn every_score_is_solved_and_a_point_never_lowers_the_equity() {
    let model = Model::built_in();
    for lacking @ [own, other] in scores() {
        let equity = |lacking| model.equity(lacking).unwrap();
        assert!(equity([own - 1, other]) > equity(lacking) - 1e-4, "{lacking:?}");
        assert!(equity([own, other - 1]) < equity(lacking) + 1e-4, "{lacking:?}");
        assert!(model.contest(lacking).is_some(), "{lacking:?}");
        assert!(model.outcomes(lacking).unwrap().payoffs().is_some(), "{lacking:?}");
        assert!(model.blueprints.contains_key(&model.scores[&lacking].blueprint));
    }
    assert!(model.blueprints.keys().all(|&lacking| model.blueprint(lacking).is_some()));
}

#[test]
fn the_pieces_of_a_model_make_up_the_whole() {
    let (model, mut joined) = (Model::built_in(), Model::default());
    for (name, piece) in cut(FILE, &model.write()) {
        let piece = Model::read(&piece).unwrap();
        assert_eq!(piece.blueprints.len(), usize::from(name != FILE));
        joined.scores.extend(piece.scores);
        joined.blueprints.extend(piece.blueprints);
    }
    assert!(joined.write() == model.write());
}

#[cfg(feature = "train")]
#[test]
fn where_the_envido_decides_the_match_a_good_count_opens_and_a_bad_one_does_not() {
    let tricks = |lacking: [u8; 2]| match lacking {
        [0, _] => 1.0,
        [_, 0] => 0.0,
        _ => 0.5,
    };
    let (strategy, equity) = super::contest_cfr::solve([1, 1], 0.0, tricks);
    let stored = ContestStrategy::decode(&strategy.encode()).unwrap();
    let passes = |count| stored.action_probs(State::Opening(1), count)[0].1;
    assert_eq!([passes(0), passes(33)], [1.0, 0.0]);
    // The mano can force the comparison, and wins its ties.
    assert!((0.52..0.55).contains(&equity), "{equity}");
}

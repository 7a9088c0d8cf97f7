use folkplay_core::{Analysis, Limits, Player, Rng, Seat, Stopwatch, Task};
use folkplay_search::levels::Ladder;

use super::belief::Belief;
use super::levels::Level;
use super::master::{self, Master};
use super::mcts::Ismcts;
use super::network::{Network, built_in_file, read_file};
use crate::rules::Envido;
use crate::testing::view;

fn think(
    player: &mut dyn Player<Envido>,
    game: &str,
    position: &str,
    moves: &str,
) -> Analysis<String> {
    let (limits, watch) = (Limits { lines: 9, ..Limits::nodes(300) }, Stopwatch::start());
    let task = Task::new(limits, &watch, Rng::new(1));
    player.think(&view(game, position, moves), task).map(ToString::to_string)
}

fn chance(found: &Analysis<String>, mv: &str) -> f64 {
    found.lines.iter().find(|line| line.pv[0] == mv).and_then(|line| line.probability).unwrap()
}

#[test]
fn master_accepts_a_falta_that_it_cannot_lose_and_refuses_one_that_it_cannot_win() {
    let answer =
        |deal| think(&mut Master::default(), "argentino", "0-0/1", &format!("{deal} envido falta"));
    assert_eq!(chance(&answer("deal:-:7o,6o,4c:?,?,?"), "accept"), 1.0);
    assert_eq!(chance(&answer("deal:-:Ko,Qe,4c:?,?,?"), "fold"), 1.0);
}

fn solved_master() -> Box<dyn Player<Envido>> {
    let [spec, game] = ["master", "envido:flor=off"].map(|it| it.parse().unwrap());
    (master::KIND.build)(&spec, &game, &()).unwrap()
}

#[test]
fn the_equilibrium_acts_on_what_a_count_proves() {
    // With 33, the other seat's last card can only be the 6 of cups.
    let last_trick = |card: &str, moves: &str| {
        let moves =
            format!("deal:-:?,?,?:Ke,2p,{card} envido accept said:33,ok 7c Ke 2p 3o {moves}");
        think(solved_master().as_mut(), "argentino", "0-0/1", &moves)
    };
    assert_eq!(chance(&last_trick("7p", "raise"), "raise"), 1.0);
    assert_eq!(chance(&last_trick("5o", "raise"), "fold"), 1.0);
}

#[test]
fn the_equilibrium_makes_no_needless_raise_and_refuses_no_match_away() {
    let at = |position, moves| think(solved_master().as_mut(), "argentino", position, moves);
    assert_eq!(chance(&at("29-29/1", "deal:-:Ae,Ap,7o:?,?,?"), "raise"), 0.0);
    assert_eq!(chance(&at("29-0/1", "deal:-:?,?,?:4o,5e,6c envido"), "fold"), 0.0);
    // The raise became needless when its seat won the envido, and it must still be answered.
    let moves = "deal:-:?,?,?:4o,5e,6c raise envido accept said:33,ok";
    assert_eq!(chance(&at("27-20/1", moves), "fold"), 0.0);
}

#[test]
fn master_infers_at_a_score_that_is_not_solved() {
    let view = view("argentino:to=40", "0-0/1", "deal:-:4o,5e,6c:?,?,?");
    assert!(solved_master().policy(&view, &Limits::default(), &Stopwatch::start()).is_none());
    let found =
        think(solved_master().as_mut(), "argentino:to=40", "0-0/1", "deal:-:4o,5e,6c:?,?,?");
    assert_eq!(chance(&found, "deck"), 0.0);
}

#[test]
fn cards_that_a_player_has_not_seen_change_nothing() {
    let players: [Box<dyn Player<Envido>>; 3] =
        [Box::new(Master::default()), Box::new(Level::at(2)), Box::new(Ismcts)];
    for mut player in players {
        let mut after = |hands, said| {
            let moves = format!("deal:-:{hands} envido accept{said} 4c");
            think(player.as_mut(), "cego:seats=4", "0-0/1", &moves)
        };
        let unknown = after("?,?,?:3p,2p,Ae:?,?,?:?,?,?", " said:33,ok,-,ok");
        assert_eq!(after("7o,6o,4c:3p,2p,Ae:Ko,Qe,5c:Jo,Je,Kc", ""), unknown);
        assert_eq!(after("7e,6e,4c:3p,2p,Ae:7o,Ap,3c:4o,5e,6c", ""), unknown);
    }
}

#[test]
fn a_sampled_deal_fits_what_was_said() {
    let moves = "deal:-:?,?,?:3p,2p,Ae:?,?,?:?,?,? envido accept said:31,ok,-,ok 7c";
    let (hand, mut rng) = (view("cego:seats=4", "0-0/1", moves).hand.unwrap(), Rng::new(1));
    let belief = Belief::uniform(&hand, &mut rng);
    for _ in 0..200 {
        let sample = belief.sample(&mut rng);
        let count = |seat| sample.known_count(Seat::from_index(seat)).unwrap();
        assert!(count(0) == 31 && count(3) <= 31 && sample.known_cards().len() == 12);
        assert!(sample.dealt.iter().all(|&cards| sample.flor_of(cards).is_none()));
    }
}

#[test]
fn no_level_refuses_the_match_away_or_goes_to_the_deck() {
    for index in 0..7 {
        let at = |position, moves| think(&mut Level::at(index), "argentino", position, moves);
        assert_eq!(chance(&at("29-0/1", "deal:-:?,?,?:4o,5e,6c envido"), "fold"), 0.0);
        assert_eq!(chance(&at("0-0/1", "deal:-:4o,5e,6c:?,?,?"), "deck"), 0.0);
    }
}

#[test]
fn a_point_never_lowers_the_equity() {
    for seats in [2, 4, 6] {
        let (table, first) = (&Network::built_in(seats).equity, Seat::from_index(0));
        let equity =
            |own, other| table.of(folkplay_core::Side::from_index(0), [own, other], 40, first);
        for (own, other) in (0..40).flat_map(|own| (0..40).map(move |other| (own, other))) {
            assert!(equity(own + 1, other) > equity(own, other) - 1e-3, "{own}-{other} of {seats}");
        }
    }
}

#[test]
fn a_file_for_another_table_is_refused() {
    assert!(read_file(4, built_in_file(2)).is_err());
}

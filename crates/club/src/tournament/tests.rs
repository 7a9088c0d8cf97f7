use std::collections::HashSet;

use PairingResult::*;
use TournamentAction::*;
use folkplay_table::Event;
use folkplay_table::messages::Action;

use super::*;

const ORGANISER: u128 = 1000;

fn person(number: u128) -> Entrant {
    let (name, rating) = (format!("P{number}"), 2000.0 - number as f64);
    Entrant { name, person: Some(Token(number)), is_guest: false, rating }
}

fn enter(partner: Option<usize>) -> TournamentAction {
    Enter { name: "".into(), partner }
}

fn organised(game: &str, rounds: Option<usize>, players: u128) -> Tournament {
    let (name, game) = ("Cup".into(), game.into());
    let setup = TournamentSetup {
        name,
        game,
        rounds,
        best_of_three: false,
        clock: None,
        rated: true,
        no_show_seconds: 60,
    };
    let mut cup = Tournament::new(Token(ORGANISER), setup).unwrap();
    (0..players).for_each(|number| cup.act(person(number), enter(None)).unwrap());
    cup
}

impl Tournament {
    fn order(&mut self, action: TournamentAction) {
        self.act(person(ORGANISER), action).unwrap();
    }

    fn play_round(
        &mut self,
        mut result: impl FnMut([usize; 2]) -> PairingResult,
    ) -> Vec<[usize; 2]> {
        let round = self.rounds.len();
        self.order(Pair { round });
        let pairs: Vec<_> = self.rounds[round].pairings.iter().map(|it| it.entries).collect();
        for (board, &pair) in pairs.iter().enumerate() {
            self.order(SetResult { round, board, result: Some(result(pair)) });
        }
        pairs
    }

    fn meetings(&self) -> usize {
        let met: HashSet<_> =
            self.pairings().map(|it| it.entries).map(|[a, b]| [a.min(b), a.max(b)]).collect();
        assert_eq!(met.len(), self.pairings().count(), "a pairing is repeated");
        met.len()
    }

    /// Plays the next game of this person, and has the one in that seat resign.
    fn lose_in_seat(&mut self, who: u128, seat: usize) -> Vec<u128> {
        let Ok(NextGame::New(setup, people, pairing)) = self.next_game("cup", Token(who)) else {
            panic!()
        };
        let id = format!("table {}", self.pairings().map(|it| it.games.len()).sum::<usize>());
        self.add_table(&pairing, id.clone());
        assert!(
            matches!(self.next_game("cup", Token(who)), Ok(NextGame::At(table)) if table == id)
        );
        let mut table =
            setup.open_for(&people, Some(pairing), Arc::default(), Rng::new(0)).unwrap();
        table.set_present(&table.members(), Duration::ZERO);
        table.handle(Event::Act(people[seat].0, Action::Resign), Duration::ZERO).unwrap();
        self.record(&id, &table.summary());
        people.iter().map(|it| it.0.0).collect()
    }
}

fn by_seed([a, b]: [usize; 2]) -> PairingResult {
    if a < b { First } else { Second }
}

#[test]
fn a_swiss_pairs_the_halves_of_each_score_group() {
    let mut cup = organised("caro", Some(3), 8);
    assert_eq!(cup.play_round(by_seed), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    assert_eq!(cup.play_round(by_seed), [[3, 0], [1, 2], [4, 7], [6, 5]]);
    assert!(!cup.is_over() && cup.play_round(by_seed)[0] == [0, 1] && cup.is_over());
}

#[test]
fn a_swiss_repeats_no_pairing_or_bye_and_shares_the_first_seat() {
    let mut rng = Rng::new(1);
    for (players, rounds) in [(9, 5), (16, 7), (33, 9), (64, 6)] {
        let mut cup = organised("caro", Some(rounds), players);
        for _ in 0..rounds {
            cup.play_round(|_| [First, Draw, Second][rng.below(3)]);
        }
        assert_eq!(cup.meetings(), players as usize / 2 * rounds);
        let byes: HashSet<_> = cup.rounds.iter().flat_map(|it| &it.byes).collect();
        assert_eq!(byes.len(), players as usize % 2 * rounds);
        for entry in 0..players as usize {
            let [first, second] =
                [0, 1].map(|seat| cup.pairings().filter(|it| it.entries[seat] == entry).count());
            assert!(first.abs_diff(second) <= 3, "{players}: {first} and {second}");
        }
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_fits_a_late_entry_in() {
    for players in 2..=13 {
        let (mut cup, count) = (organised("caro", None, players), players as usize);
        while !cup.is_over() {
            cup.play_round(by_seed);
        }
        assert_eq!(
            (cup.meetings(), cup.rounds.len()),
            (count * (count - 1) / 2, count.next_multiple_of(2) - 1)
        );
        assert_eq!(cup.standings()[0].points, count as f64 - 1.0);
    }
    let mut cup = organised("caro", None, 4);
    cup.play_round(by_seed);
    cup.act(person(4), enter(None)).unwrap();
    while !cup.is_over() {
        cup.play_round(by_seed);
    }
    assert_eq!(cup.meetings(), 10);
}

#[test]
fn tie_breaks_count_an_unplayed_round_as_one_against_an_equal() {
    let mut cup = organised("caro", Some(2), 5);
    assert_eq!(cup.play_round(|[a, _]| if a == 0 { First } else { Draw }), [[0, 2], [3, 1]]);
    assert_eq!(
        cup.play_round(|[a, _]| if a == 4 { SecondByForfeit } else { First }),
        [[1, 0], [4, 3]]
    );
    let rows: Vec<_> = cup
        .standings()
        .iter()
        .map(|it| (it.rank, it.entry, it.points, it.buchholz.unwrap(), it.sonneborn_berger))
        .collect();
    let expected = [
        (1, 3, 1.5, 3.0, 2.25),
        (2, 1, 1.5, 2.5, 1.75),
        (3, 0, 1.0, 2.5, 1.0),
        (4, 2, 1.0, 2.0, 1.0),
        (4, 4, 1.0, 2.0, 1.0),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_best_of_three_swaps_the_seats_of_fixed_pairs_and_can_be_corrected() {
    let mut cup = organised("truco:seats=4", None, 3);
    cup.setup.best_of_three = true;
    cup.act(person(1), enter(Some(0))).unwrap();
    assert!(!cup.can_pair() && cup.act(person(9), enter(Some(0))).is_err());
    cup.act(person(3), enter(Some(2))).unwrap();
    cup.order(Pair { round: 0 });
    assert_eq!([cup.lose_in_seat(0, 0), cup.lose_in_seat(3, 0)], [[0, 2, 1, 3], [2, 0, 3, 1]]);
    assert!(!cup.is_over());
    cup.lose_in_seat(1, 1);
    let leader = |cup: &Tournament| cup.standings()[0].entry;
    assert!(cup.is_over() && leader(&cup) == 0 && cup.next_game("cup", Token(0)).is_err());
    cup.order(SetResult { round: 0, board: 0, result: Some(Second) });
    assert_eq!(leader(&cup), 2);
}

#[test]
fn only_the_organiser_runs_it_and_a_withdrawal_forfeits() {
    let mut cup = organised("caro", Some(3), 4);
    cup.order(Add { names: vec!["p-7".into()] });
    cup.reserve("p-7", Token(7));
    cup.order(Pair { round: 0 });
    let before = cup.clone();
    let set = SetResult { round: 0, board: 0, result: Some(First) };
    for action in
        [set, Finish, Pair { round: 1 }, Withdraw { entry: 1 }, Add { names: vec!["X".into()] }]
    {
        assert_eq!(cup.act(person(0), action).unwrap_err().message().code(), "organiser-only");
    }
    assert!(cup.act(Entrant { person: Some(Token(8)), ..person(7) }, enter(None)).is_err());
    assert!(cup.act(person(ORGANISER), Pair { round: 1 }).is_err() && cup == before);

    cup.act(person(7), enter(None)).unwrap();
    cup.act(person(0), Withdraw { entry: 0 }).unwrap();
    cup.order(Withdraw { entry: 1 });
    assert_eq!((cup.entry_of(Token(7)), cup.points()), (Some(4), vec![0.0, 0.0, 1.0, 1.0, 1.0]));
    assert!(cup.act(person(1), Rejoin { entry: 1 }).is_err());
    cup.act(person(0), Rejoin { entry: 0 }).unwrap();
    assert_eq!(cup.active(), [0, 2, 3, 4]);
}

#[test]
fn a_small_even_swiss_needs_no_bye() {
    let mut rng = Rng::new(1);
    for entries in [4, 6, 8].repeat(20) {
        let mut cup = organised("caro", Some(entries - 1), entries as _);
        for _ in 1..entries {
            let winners = rng.bits();
            let round = cup.play_round(|[a, _]| if winners >> a & 1 == 0 { First } else { Second });
            assert_eq!(round.len(), entries / 2);
        }
    }
}

#[test]
fn entering_and_withdrawing_uses_up_no_place() {
    let mut cup = organised("caro", Some(3), 1);
    for _ in 0..300 {
        cup.act(person(1), enter(None)).unwrap();
        cup.act(person(1), Withdraw { entry: 1 }).unwrap();
    }
    assert_eq!(cup.entries.len(), 2);
}

#[test]
fn it_follows_a_new_name_a_ban_and_the_deletion_of_an_added_member() {
    let mut cup = organised("caro", Some(3), 3);
    cup.order(Add { names: vec!["Zuleica".into()] });
    cup.reserve("Zuleica", Token(7));
    cup.play_round(|_| Draw);
    cup.rename(Token(0), "Ana", false);
    cup.expel(Token(1));
    cup.forget(Token(7));
    let names: Vec<_> = cup.entries.iter().map(|it| &it.players[0].name[..]).collect();
    assert_eq!(names, ["Ana", "P1", "P2", folkplay_table::FORGOTTEN_NAME]);
    assert_eq!(cup.active(), [0, 2, 3]);
    cup.order(Finish);
    cup.rename(Token(0), "Bia", false);
    assert_eq!(cup.entries[0].players[0].name, "Ana");
}

#[test]
fn a_swiss_in_which_all_have_met_offers_no_round_and_a_pair_needs_two_names() {
    let mut cup = organised("caro", Some(5), 2);
    cup.play_round(|_| Draw);
    assert!(!cup.can_pair() && !cup.is_over());
    let twice = Add { names: vec!["Ana".into(), "ana".into()] };
    assert!(organised("truco:seats=4", None, 0).act(person(ORGANISER), twice).is_err());
}

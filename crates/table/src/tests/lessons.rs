//! Which moves teach a bot, and whose lessons it uses.

use folkplay_catalog::LessonScope;

use super::*;
use crate::job::Work;

impl Hosted {
    /// Resigns, and gives the indexes of the moves that the bots then learn from.
    fn moves_that_teach(&mut self) -> Vec<usize> {
        match self.start(Action::Resign).job().work {
            Work::Learn { bot_moves, .. } => bot_moves,
            Work::Move(_) => panic!("the game goes on"),
        }
    }
}

#[test]
fn only_a_bots_own_choices_teach_it_through_takebacks_restarts_and_rematches() {
    let moves = ["7,7", "0,0", "8,8", "0,14"].map(String::from).into();
    let mut hosted =
        Hosted::of(open(Setup { moves, ..setup("caro", &[PERSON, "master"]) }).unwrap());
    for mv in ["14,0", "14,14", "14,7"] {
        hosted.play(mv);
    }
    hosted.act(Action::Undo);
    let restored = Table::restore(&hosted.table.save(), Arc::default(), Rng::new(1));
    let mut hosted = Hosted::of(restored.unwrap());
    assert_eq!(hosted.moves_that_teach(), [5, 7]);
    hosted.act(Action::Rematch);
    assert_eq!(hosted.moves_that_teach(), [0]);
}

#[test]
fn a_stand_ins_moves_teach_nobody() {
    let mut hosted = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    hosted.play("7,7");
    hosted.set_present(&[ANA]);
    hosted.now += ServerSettings::default().stand_in_after;
    assert_eq!(hosted.act(Action::Claim { what: Claim::Bot }).moves.len(), 2);
    assert_eq!(hosted.table.state.round.bot_moves(), [0; 0]);
}

#[test]
fn on_a_server_lessons_are_about_the_one_person_at_the_table() {
    let scope = |hosted: &mut Hosted| hosted.job().learning.scope;
    let mut guest = Hosted::new("caro", "", &["master", OPEN]);
    guest.set_present(&[ANA, RUI]);
    guest.attempt(RUI, Action::Sit { seat: 2, name: "Rui".into() }).unwrap();
    assert!(scope(&mut guest) == LessonScope::Visitor(RUI.0));
    let mut own = Hosted::new("caro", "", &["master", PERSON]);
    assert!(scope(&mut own) == LessonScope::Visitor(ANA.0));
    assert!(scope(&mut Hosted::new("caro", "", &["master:learn=on"; 2])) == LessonScope::Nobody);

    let mut pair = Hosted::new("caro", "", &[PERSON, OPEN]).with_rui();
    pair.start(Action::Hint).attempt(RUI, Action::Agree { to: Offer::Hint }).unwrap();
    assert!(scope(&mut pair) == LessonScope::Nobody);

    let alone =
        setup("caro", &["master", PERSON]).open(ANA, ServerSettings::local().into(), Rng::new(1));
    assert!(scope(&mut Hosted::of(alone.unwrap())) == LessonScope::Local);
}

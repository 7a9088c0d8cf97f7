use std::collections::HashMap;

use folkplay_core::{Game, Rng, Side, Stopwatch, View as _};
use folkplay_fuzzy::System;

use super::*;
use crate::testing::{play_match, start, view};

fn player(style: &str) -> Fuzzy {
    Fuzzy::new(&Spec::new("fuzzy").with("style", style), &()).unwrap()
}

fn think(player: &mut Fuzzy, view: &View, rng: Rng) -> Analysis<Move> {
    let limits = Limits { lines: 9, ..Limits::default() };
    player.think(view, Task::new(limits, &Stopwatch::start(), rng))
}

fn chance_of(mv: &str, player: &mut Fuzzy, view: &View) -> f64 {
    let lines = think(player, view, Rng::new(1)).lines;
    let line = lines.iter().find(|line| line.pv[0].to_string() == mv);
    line.map_or(0.0, |line| (1000.0 * line.probability.unwrap()).round() / 1000.0)
}

struct Folder(HashMap<String, String>);

impl Host for Folder {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.0.get(path).map(|text| text.clone().into_bytes()))
    }
}

fn from_folder(files: impl IntoIterator<Item = (String, String)>) -> Result<Fuzzy> {
    Fuzzy::new(&"fuzzy:dir=mine".parse()?, &Folder(files.into_iter().collect()))
}

fn edited(edit: impl Fn(&str, &str) -> String) -> Result<Fuzzy> {
    from_folder(CONTROLLERS.map(|(name, text)| (format!("mine/{name}"), edit(name, text))))
}

#[test]
fn some_rule_decides_every_output_and_the_fcl_copy_agrees_in_every_mode() {
    let as_fcl = |(name, text): (&str, &str)| {
        let fcl = System::read(text.as_bytes()).unwrap().to_fcl().unwrap();
        (format!("mine/{}", name.replace(".fis", ".fcl")), fcl)
    };
    let (mut built_in, mut copy) =
        (player("advanced"), from_folder(CONTROLLERS.map(as_fcl)).unwrap());
    for seed in 0..240 {
        let mode = ["paulista", "mineiro", "velha", "limpo"][seed % 4];
        let (seats, ferro) = ([2, 4][seed / 4 % 2], ["seen", "blind"][seed / 8 % 2]);
        let game = format!("truco:mode={mode},seats={seats},ferro={ferro}");
        play_match(start(&game, "0-0/1"), &mut Rng::new(seed as u64), |view, rng| {
            let mut rng = rng.fork();
            let found = think(&mut built_in, view, rng.clone());
            assert_eq!(think(&mut copy, view, rng.clone()).best_move(), found.best_move());
            let total: f64 = found.lines.iter().map(|line| line.probability.unwrap()).sum();
            assert!((total - 1.0).abs() < 1e-5);
            for &role in &built_in.last.consulted {
                let Controller { system, readings, .. } = &built_in.controllers[role as usize];
                for output in system.explain(readings).unwrap().outputs {
                    let has_fired = output.terms.iter().any(|term| term.degree > 0.0);
                    assert!(has_fired, "no rule for {} at {readings:?} in\n{view}", output.name);
                }
            }
            // Odd moves lead to corners that good play would never reach.
            match rng.fork().below(4) {
                0 => rng.pick(&view.legal()).unwrap().clone(),
                _ => found.best_move().clone(),
            }
        });
    }
}

#[test]
fn the_basic_style_beats_random_play() {
    let mut basic = player("basic");
    let mut wins = |seed: u64| {
        let side = Side::from_index(seed as usize % 2);
        let game = play_match(start("truco", "0-0/1"), &mut Rng::new(seed), |view, rng| {
            match view.seat.unwrap().index() == side.index() {
                true => think(&mut basic, view, rng.fork()).best_move().clone(),
                false => rng.fork().pick(&view.legal()).unwrap().clone(),
            }
        });
        game.turn().outcome().unwrap().winner() == Some(side)
    };
    assert!((0..500).filter(|&seed| wins(seed)).count() > 400);
}

#[test]
fn the_mao_de_11_gives_up_by_the_three_published_rules() {
    let plays = |position: &str, cards: &str| {
        let view = view("truco", position, &format!("deal:4o:{cards}:?,?,?"));
        chance_of("accept", &mut player("basic"), &view)
    };
    assert_eq!(plays("11-0/1", "5p,6e,4e"), 0.0, "the middle card is low");
    assert_eq!(plays("11-0/1", "5p,Qe,4e"), 0.0, "the middle card is medium");
    assert_eq!(plays("11-8/1", "3p,3e,2e"), 0.0, "the lead is small, and there is no manilha");
    assert_eq!(plays("11-7/1", "3p,3e,2e"), 1.0);
    assert_eq!(plays("11-4/1", "3p,3e,2e"), 1.0, "a lead of 7 is large");
    assert_eq!(plays("11-10/1", "5o,Ae,4e"), 1.0);
}

#[test]
fn in_pairs_it_counts_its_partners_cards_in_the_mao_de_11() {
    let plays = |partner: &str| {
        let deal = format!("deal:4o:6p,6e,7e:?,?,?:{partner}:?,?,?");
        chance_of("accept", &mut player("basic"), &view("truco:seats=4", "11-5/1", &deal))
    };
    assert_eq!((plays("5p,5c,4e"), plays("Qp,Jc,4e")), (1.0, 0.0));
}

#[test]
fn it_keeps_its_high_cards_when_its_partner_has_the_trick() {
    for style in Style::VARIANTS {
        let cards = |moves: &str| {
            let view = view("truco:seats=4", "11-11/1", moves);
            ["6p", "3e", "5p"].map(|card| chance_of(card, &mut player(style), &view))
        };
        let last = "deal:4o:?,?,?:?,?,?:?,?,?:6p,3e,5p";
        assert_eq!(cards(&format!("{last} 7e Qe 7c")), [1.0, 0.0, 0.0]);
        assert_eq!(cards(&format!("{last} 7e Qe Kc")), [0.0, 1.0, 0.0]);
        assert_eq!(cards("deal:4o:?,?,?:?,?,?:6p,3e,5p:?,?,? 3o 7e"), [1.0, 0.0, 0.0]);
    }
}

#[test]
fn each_style_adds_to_the_one_below() {
    let chances = |mv: &str, moves: &str| {
        let view = view("truco", "0-0/1", moves);
        ["basic", "intermediate", "advanced"].map(|style| chance_of(mv, &mut player(style), &view))
    };
    let [basic, intermediate, _] = chances("raise", "deal:4o:3e,6e,4e:?,?,? 3e 7c");
    assert!(basic == 0.0 && intermediate > 0.0, "a bluff, with nothing left");
    let [_, intermediate, advanced] = chances("raise", "deal:4o:3e,5p,4e:?,?,? 3e 7c");
    assert!(advanced < intermediate, "feigning, with the best card");
    let raises_back = chances("raise", "deal:4o:3e,5p,4e:?,?,? 3e 7c 4e raise");
    assert_eq!(raises_back, [0.0, 0.0, 1.0]);
}

#[test]
fn it_varies_its_play_by_its_chances() {
    let (mut player, view) =
        (player("advanced"), view("truco", "0-0/1", "deal:4o:3e,6e,4e:?,?,? 3e 7c"));
    let mut raises = |seed: &u64| {
        *think(&mut player, &view, Rng::new(*seed)).best_move() == Move::Act(Action::Raise)
    };
    let share = (0..2000).filter(&mut raises).count() as f64 / 2000.0;
    let chance = chance_of("raise", &mut player, &view);
    assert!(0.0 < chance && chance < 1.0 && (share - chance).abs() < 0.04, "{share} {chance}");
}

#[test]
fn an_edited_rule_changes_the_play() {
    let view = view("truco", "11-0/1", "deal:4o:5p,6e,4e:?,?,?");
    let mut daring = edited(|name, text| match name {
        "eleven.fis" => text.replace(", 1 (1)", ", 5 (1)"),
        _ => text.into(),
    });
    assert_eq!(chance_of("accept", daring.as_mut().unwrap(), &view), 1.0);
}

#[test]
fn a_folder_that_cannot_be_used_says_why() {
    let refusal = |folder: Result<Fuzzy>| folder.err().unwrap().to_string();
    let renamed = |old: &str| refusal(edited(|_, text| text.replace(old, "Name='luck'")));
    assert!(renamed("Name='stake'").starts_with("mine/reaction.fis: unknown input 'luck'; choose"));
    assert_eq!(renamed("Name='card'"), "mine/action.fis: it needs an output named 'card'");
    assert!(refusal(from_folder([])).starts_with("there is no mine/action.fis or action.fcl"));
    let both = ["mine/action.fis", "mine/action.fcl"].map(|path| (path.into(), String::new()));
    assert!(refusal(from_folder(both)).ends_with("both exist; keep one"));
}

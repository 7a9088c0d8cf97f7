use std::collections::BTreeSet;

use folkplay_core::{Game, History, Limits, Rng, Stopwatch, Verdict};

use super::shape::Shape;
use super::*;
use crate::testing::{after, game, start, think};

fn set(templates: &str) -> Set {
    Set::read(format!("folkplay templates 1\n{templates}").as_bytes()).unwrap()
}

fn player(set: Set) -> Templates {
    Templates { set, last_choice: None }
}

fn classic() -> Set {
    Set::read(CLASSIC.as_bytes()).unwrap()
}

fn choice(set: Set, game: &Dots) -> String {
    think(&mut player(set), game, Limits::default(), 0).best_move().to_string()
}

/// The points at which any of the templates matches.
fn matches(set: &Set, game: &Dots) -> Vec<String> {
    let root = TextbookPosition::new(game);
    let points = game.board.free_points().filter(|&it| set.find(&root, it).index.is_some());
    points.map(|point| point.to_string()).collect()
}

#[test]
fn a_template_applies_in_every_rotation_and_reflection() {
    let knight = set("knight: 1 \n X ? ? \n ? ? *");
    let lone_dot = game("rules=classic", "..... ..... ..X.. ..... .....");
    assert_eq!(matches(&knight, &lone_dot).join(" "), "1,0 3,0 0,1 4,1 0,3 4,3 1,4 3,4");
}

#[test]
fn each_symbol_allows_what_the_key_says() {
    let row = game("rules=classic,seats=3", "....... ..X.O.V .......");
    let fits = |symbol: char, (x, y)| {
        let seen = Shape::all_around(&row.board, Point::new(x, y), row.mover)[0];
        set(&format!("it: 1 \n {symbol} \n *")).0[0].shape.allows(seen)
    };
    // Below an empty point, its own dot, the dots of two opponents, and the edge.
    let places = [(0, 2), (2, 2), (4, 2), (6, 2), (0, 0)];
    let allowed =
        |symbol| places.map(|it| if fits(symbol, it) { 'y' } else { '-' }).iter().collect();
    let allowed: Vec<String> = ".XOxo=?".chars().map(allowed).collect();
    assert_eq!(allowed, ["y----", "-y---", "--yy-", "yy---", "y-yy-", "----y", "yyyyy"]);
}

#[test]
fn no_classic_template_is_hidden_by_an_earlier_one() {
    let classic = classic();
    let (mut found, mut rng) = (BTreeSet::new(), Rng::new(0));
    for _ in 0..10 {
        let mut game = start("rules=classic,size=20");
        for _ in 0..40 {
            let root = TextbookPosition::new(&game);
            found.extend(game.board.free_points().filter_map(|it| classic.find(&root, it).index));
            for _ in 0..5 {
                game.apply(rng.pick(&game.legal()).unwrap());
            }
        }
    }
    assert_eq!((found.len(), classic.0.len()), (34, 34));
}

#[test]
fn it_stops_a_house_and_says_why() {
    let almost = game("rules=classic", "....... ...O... ..O.O.. ....... .......");
    let mut player = player(classic());
    assert_eq!(think(&mut player, &almost, Limits::default(), 0).best_move().to_string(), "3,3");
    let why = player.explain().unwrap();
    let template =
        json!({"name": "stop-house", "importance": 0.8, "picture": ["? O ?", "O . O", "? * ?"]});
    assert_eq!(why.data, json!({"minimax": 0.0, "template": template}));
    assert!(why.text.contains("'stop-house', of importance 0.8"), "{}", why.text);
}

#[test]
fn one_dot_outweighs_any_importance() {
    let perverse = || set("beside: -1 \n O * \n beside own: -1 \n X * \n rest: 1 \n *");
    assert_eq!(choice(perverse(), &game("rules=classic", "..... ..X.. .XOX. ..... .....")), "2,3");
    assert_eq!(choice(perverse(), &game("rules=classic", "..... ..O.. .OXO. ..... .....")), "2,3");
}

#[test]
fn importance_decides_however_great_the_lead() {
    let far_behind = game("rules=classic,komi=500", "....... ...O... ..O.O.. ....... .......");
    assert_eq!(choice(classic(), &far_behind), "3,3");
}

#[test]
fn only_the_bounding_box_is_searched() {
    let first_moves = |game: &Dots| {
        let limits = Limits { lines: 100, ..Limits::default() };
        let lines = think(&mut player(set("")), game, limits, 0).lines;
        lines.iter().map(|line| line.pv[0].to_string()).collect::<BTreeSet<_>>()
    };
    let empty = start("rules=classic,start=empty,size=9");
    assert_eq!(Vec::from_iter(first_moves(&empty)), ["4,4"]);
    assert_eq!(Vec::from_iter(first_moves(&after(&empty, "0,0"))), ["0,1", "1,0", "1,1"]);
    assert_eq!(first_moves(&after(&empty, "2,2 4,3")).len(), 5 * 4 - 2);
}

#[test]
fn it_keeps_its_limits() {
    let (mut player, game) = (player(classic()), start("size=12"));
    let mut search = |limits| think(&mut player, &game, limits, 0);
    assert_eq!(search(Limits::default()).depth, 2);
    assert_eq!(search(Limits { depth: Some(3), ..Limits::default() }).depth, 3);
    assert_eq!(search(Limits { depth: Some(9), ..Limits::nodes(50) }).nodes, 50);

    let watch = Stopwatch::start();
    watch.stop();
    let task = Task::new(Limits::default(), &watch, Rng::new(0));
    assert_eq!(player.think(&game.view(Some(game.mover)), task).nodes, 1);
}

#[test]
fn it_grounds_to_win_and_declares_its_captures() {
    let prey = "..X.. .XOX. ..... .....";
    assert!(choice(classic(), &game("rules=polish", prey)).starts_with("2,2/"));
    let ahead = after(&game("rules=russian", prey), "2,2 0,3");
    let found = think(&mut player(classic()), &ahead, Limits::default(), 0);
    assert_eq!(*found.best_move(), Move::Ground);
    assert_eq!(found.best().proof.map(|it| it.verdict), Some(Verdict::Win));
}

#[test]
fn whole_games_are_legal_and_follow_from_the_seed() {
    let mut player = player(Set::read(LEARNED.as_bytes()).unwrap());
    for options in ["russian", "polish", "classic", "classic,seats=3", "classic,seats=4"] {
        let mut play = |seed| {
            let mut history = History::new(start(&format!("size=8,start=empty,rules={options}")));
            let mut moves = Vec::new();
            while let Some(seat) = history.now().turn().first() {
                let mv = think(&mut player, history.now(), Limits::default(), seed);
                history.play_offered(seat, &mv.best_move().to_string()).unwrap();
                moves.push(mv);
            }
            moves
        };
        let first = play(1);
        assert!(first == play(1) && first != play(2), "{options}");
    }
}

#[test]
fn a_file_is_read_as_it_was_written_or_as_a_person_types_it() {
    assert_eq!(Set::read(classic().write("a\nb").as_bytes()).unwrap(), classic());
    let typed =
        "\u{feff}# mine\r\nFolkplay  Templates 1\r\ncięcie : -0,5 # why: so\r\nXO\r\n\r\n\tO *\r\n";
    assert_eq!(Set::read(typed.as_bytes()).unwrap(), set("cięcie: -0.5 \n X O \n O *"));
}

#[test]
fn a_bad_file_is_refused_with_its_place() {
    let refusal = |text: &str| Set::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal(""), "line 1: a set of templates starts with 'folkplay templates 1'");
    assert!(refusal("\nfolkplay templates 2").starts_with("line 2: it is in format '2'"));
    for (templates, start) in [
        ("X *", "line 2: a template starts with its name"),
        ("a: 1.5\n*", "line 2: the importance is '1.5'"),
        ("a: NaN\n*", "line 2: the importance is 'NaN'"),
        ("a: 1\nb: 1\n*", "line 2: this template needs a picture with a *"),
        ("a: 1\nX 0 *", "line 3, column 3: '0' is no cell"),
        ("a: 1\nX O\n*", "line 4: this row is 1 wide, and the first is 2"),
        ("a: 1\n* *", "line 3, column 3: a picture has only one *"),
        ("a: 1\n*..X", "line 3, column 4: a picture reaches only 2 cells"),
        (&"a: 1\n*\n".repeat(2001), "line 4002: a set may have 2000 templates at most"),
    ] {
        let found = refusal(&format!("folkplay templates 1\n{templates}"));
        assert!(found.starts_with(start), "{found}");
    }
}

#[test]
fn options_that_cannot_be_met_are_refused() {
    let refusal = |spec: &str| load(&spec.parse().unwrap(), &()).unwrap_err().to_string();
    assert_eq!(refusal("templates:file=a.txt"), "a.txt: there is no such file");
    assert!(refusal("templates:file=a.txt,set=classic").contains("not both"));
    assert!(refusal("templates:set=mine").contains("choose from: learned, classic"));
}

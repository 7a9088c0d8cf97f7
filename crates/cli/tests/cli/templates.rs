//! The files of the Dots player `templates`.

#[test]
fn exported_templates_play_as_the_built_in_ones_and_a_bad_edit_is_placed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| crate::run_in(folder.path(), arguments, "");
    let analyze = |options: &str| {
        run(&format!(
            "analyze kropki --moves 5,5_5,6_6,6 --seed 1 --json --player templates:{options}"
        ))
    };
    assert_eq!(run("export dots mine").out.lines().count(), 2);
    for set in ["classic", "learned"] {
        let why = |options: String| analyze(&options).objects().remove(0)["explanation"].take();
        let built_in = why(format!("set={set}"));
        assert!(built_in["template"]["name"].is_string());
        assert_eq!(why(format!("file=mine/{set}-templates.txt")), built_in);
    }

    let edited = "folkplay templates 1\ncut: 2\n*";
    std::fs::write(folder.path().join("mine/classic-templates.txt"), edited).unwrap();
    assert!(run("export dots mine").err.contains("classic-templates.txt has other contents"));
    let broken = analyze("file=mine/classic-templates.txt");
    assert!(broken.status == 1 && broken.err.contains("templates.txt: line 2"), "{}", broken.err);
    assert_eq!(run("export caro mine").status, 2);
}

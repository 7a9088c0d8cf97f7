//! A file costs a bounded multiple of its size, whether it is read or refused.

use super::*;

fn numbered(count: usize, text: &str) -> String {
    (1..=count).map(|number| text.replace('#', &number.to_string())).collect()
}

#[test]
fn reading_takes_under_thirty_times_the_file() {
    let weighed = format!(
        "{}flow IS slow THEN {}opening IS wide;RULE 0:IF flow IS slow",
        "flow IS slow OR ".repeat(100_000),
        "opening IS wide WITH 1,".repeat(15)
    );
    let inputs = format!("flow{}: REAL;", numbered(126, ",x#"));
    let functions = format!("{}TERM shut", numbered(49_000, "TERM t#:=FUNCTION 1;"));
    for (text, edits) in [
        (TIPPER, &[("[Rules]", &*"[]\n".repeat(600_000))][..]),
        (TIPPER, &[("[Rules]", &format!("[Rules]\n{}", "1\n".repeat(1_100_000)))]),
        (TIPPER, &[("[Rules]", &format!("[Rules]\n{}", "1 1,1(1):1\n".repeat(140_000)))]),
        (TIPPER, &[("Version", &numbered(240_000, "#=\n"))]),
        (TIPPER, &[("[2 0", &format!("[2 0{}", " 0".repeat(1_100_000)))]),
        (VALVE, &[("AND : MIN;", &"RULE;".repeat(270_000))]),
        (VALVE, &[(FIRST_CONDITION, &weighed)]),
        (VALVE, &[("flow : REAL;", &inputs), ("TERM shut", &functions)]),
    ] {
        let text = edit(text, edits);
        let peak = allocation_counter::measure(|| drop(System::read(text.as_bytes()))).bytes_max;
        let what = &edits[edits.len() - 1].1[..40];
        assert!(peak < 30 * text.len() as u64, "{peak} bytes for {what}");
    }
}

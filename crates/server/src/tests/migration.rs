//! Release 0.1's database, made large.

use rusqlite::Connection;

use super::*;
use crate::store::{FILE, schema};

const COPIES: u32 = 2000;
const SECRET: &str = "77777777777777777777777777777777";

#[test]
fn a_large_database_is_migrated_whole_or_not_at_all_and_keeps_no_secret() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join(FILE);
    std::fs::write(&path, std::fs::read("../cli/tests/stored/0.1/folkplay.db").unwrap()).unwrap();
    let old = Connection::open(&path).unwrap();
    let count = |it: &Connection, rest: &str| {
        it.query_one(&format!("SELECT count(*) FROM {rest}"), [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    let own = count(&old, &format!("members WHERE token = '{SECRET}'")) * (COPIES + 1);
    old.execute_batch(&format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE it(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM it WHERE n < {COPIES}) SELECT n FROM it;
         INSERT INTO games SELECT 100 * n + id, table_id || n, round, NULL, in_study, is_waiting, started, updated, state FROM games, copies;
         INSERT INTO members SELECT token, 100 * n + game FROM members, copies;
         UPDATE games SET state = substr(state, 1, length(state) - 9) WHERE id = 101;
         CREATE TRIGGER failing BEFORE UPDATE ON games WHEN old.id > 100 * {COPIES} BEGIN SELECT raise(ABORT, 'cut'); END"
    ))
    .unwrap();
    let (games, members) = (count(&old, "games"), count(&old, "members"));
    assert!(schema::open(&path, schema::MIGRATIONS).is_err());
    assert_eq!(
        (schema::inspect(&path, 9), count(&old, &format!("games WHERE instr(state, '{SECRET}')"))),
        (Ok(1), own)
    );
    old.execute_batch("DROP TRIGGER failing").unwrap();
    drop(old);

    let server =
        start_on(Runtime::new().unwrap(), ServerSettings::default(), Admission::default(), data);
    let new = schema::open_read_only(&path).unwrap();
    assert_eq!(
        ["games", "members", "games WHERE summary IS NULL"].map(|it| count(&new, it)),
        [games, members, 1]
    );
    assert!(!server.files().contains(SECRET));
    let mut page = server.hello(SECRET).0;
    let Reply::History { games, next, .. } =
        page.send(json!({ "type": "history", "skip": own - 2 })).next()
    else {
        panic!()
    };
    assert_eq!((games.len(), next), (2, None));
}

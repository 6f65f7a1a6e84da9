use serde_json::{Value, json};

use super::*;

fn rules(policy: Value) -> LateRules {
    LateRules { policy: serde_json::from_value(policy).unwrap(), ..LateRules::default() }
}

fn entry(mut fields: Value) -> RosterEntry {
    fields["origin"] = json!("");
    fields["digest"] = json!("");
    fields["students"] = json!([{"id": "a", "name": ""}]);
    serde_json::from_value(fields).unwrap()
}

#[test]
fn a_change_of_the_clocks_costs_nobody_a_period() {
    let cost = |due, penalty, time| {
        let rules = rules(json!({"due": due, "penalty": penalty, "time_zone": "America/New_York"}));
        rules.deduction(&entry(json!({"time": time})), 10.0, 10.0).map_or(0.0, |it| it.points)
    };
    assert_eq!(cost("2026-03-08 01:59", "1/hour", "2026-03-08 03:09"), 1.0);
    assert_eq!(cost("2026-10-31 23:59", "1/hour", "2026-11-01 02:30"), 4.0);
    assert_eq!(cost("2026-10-31 23:59", "1/day", "2026-11-01 23:30"), 1.0);
    assert_eq!(cost("2026-10-31 23:59", "1/day", "2026-11-02 00:01"), 2.0);
    assert_eq!(cost("2026-07-01 23:59", "1", "2026-07-02 03:58 Z"), 0.0);
    assert_eq!(cost("2026-07-01 23:59", "1", "2026-07-02 04:00 Z"), 1.0);
}

#[test]
fn a_penalty_that_rests_on_no_time_is_in_doubt() {
    let timed = rules(json!({"due": "2026-03-01 23:59", "penalty": "1/day"}));
    for fields in [json!({}), json!({"late": true}), json!({"late": false})] {
        assert_eq!(timed.doubt(&entry(fields)), Some(UNKNOWN_TIME));
    }
    assert_eq!(timed.doubt(&entry(json!({"time": "2026-03-04 10:00"}))), None);

    let flat = rules(json!({"penalty": "1"}));
    assert_eq!(flat.doubt(&entry(json!({"late": true}))), None);
    assert_eq!(flat.doubt(&entry(json!({"time": "2026-03-04 10:00"}))), Some(UNKNOWN_TIME));
    assert_eq!(rules(json!({"penalty": "0"})).doubt(&entry(json!({}))), None);
}

#[test]
fn a_worksheet_that_describes_older_files_settles_nothing() {
    let mut rules = rules(json!({"due": "2026-03-01 23:59", "penalty": "1/day"}));
    let at = |time| entry(json!({"time": time, "earlier_arrival": {"time": "2026-03-01 10:00"}}));
    let stale = at("2026-03-01 10:00");
    assert_eq!((rules.doubt(&stale), rules.is_late(&stale)), (Some(STALE_WORKSHEET), None));
    assert_eq!(rules.doubt(&at("2026-03-01 11:00")), None);

    let excused = serde_json::from_value(json!({"student": "a"})).unwrap();
    rules.extensions.insert("a".to_owned(), excused);
    assert_eq!((rules.doubt(&stale), rules.is_late(&stale)), (None, Some(false)));
}

//! The page's calls, with no browser. `web/tests` plays whole games in one.

use serde_json::{Value as Json, json};

use super::session::Session;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;

const FERRY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/tests/ferry.yaml");

struct TestPage(Session);

impl TestPage {
    fn load(settings: &[&str]) -> Self {
        let request = Request { settings: settings.iter().map(|&text| text.into()).collect(), ..Request::new(FERRY) };
        let bundle = serde_json::to_vec(&Scenario::load(&request).unwrap().bundle()).unwrap();
        Self(Session::load(&bundle).unwrap())
    }

    fn at_the_first_turn(settings: &[&str]) -> Self {
        let mut page = Self::load(settings);
        page.call(json!({ "start": { "id": "1f", "seed": u64::MAX.to_string(), "graves": [] } })).unwrap();
        page.answer(&["Cy", "Di"]);
        page
    }

    fn call(&mut self, request: Json) -> Result<Json, String> {
        self.0.call(request.to_string().as_bytes())
    }

    fn answer(&mut self, lines: &[&str]) -> Json {
        lines
            .iter()
            .map(|line| self.call(json!({ "answer": { "line": line } })).unwrap())
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    }
}

#[test]
fn an_option_that_asks_first_is_taken_only_after_a_yes() {
    let mut page = TestPage::at_the_first_turn(&[]);
    assert_eq!(page.answer(&["quit"])["question"]["id"], "confirm");
    assert_eq!(page.answer(&["perhaps"])["question"]["id"], "confirm");
    assert_eq!(page.answer(&["no"])["question"]["id"], "turn");
    assert_eq!(page.answer(&["quit", "help"])["question"]["id"], "confirm");
    let ended = page.answer(&["1"]);
    assert_eq!((&ended["messages"][0]["text"], &ended["ending"]["outcome"]), (&json!("Yes"), &json!("quit")));
    assert!(ended["ending"]["score"].as_str().unwrap().contains(&u64::MAX.to_string()));
}

#[test]
fn only_a_purchase_can_be_previewed_and_that_buys_nothing() {
    let mut page = TestPage::at_the_first_turn(&[]);
    assert_eq!(page.call(json!({ "preview": { "line": "travel" } })).unwrap()["text"], "");
    page.answer(&["store", "rope"]);
    let preview = page.call(json!({ "preview": { "line": "3" } })).unwrap();
    assert_eq!(preview["panel"]["lines"][0]["text"], "$94.00");
    assert_eq!(page.call(json!({ "preview": { "line": "41" } })).unwrap()["isRefused"], true);
    assert_eq!(page.answer(&["1"])["question"]["shop"]["panel"]["lines"][0]["text"], "$98.00");
}

#[test]
fn a_fault_leaves_the_journey_at_its_question() {
    let mut page = TestPage::at_the_first_turn(&["actions.spin.script=route::advance(3); throw `slip`"]);
    assert!(page.call(json!({ "answer": { "line": "spin" } })).unwrap_err().contains("slip"));
    assert_eq!(page.answer(&["status"])["glance"]["chart"]["party"]["share"], 0.0);
}

#[test]
fn a_status_that_fails_between_turns_is_only_left_out() {
    let mut page = TestPage::at_the_first_turn(&["status.left={ text: '${10 / (10 - route::travelled())}' }"]);
    let crossing = page.answer(&["travel"]);
    assert_eq!((&crossing["question"]["id"], &crossing["glance"]["status"]), (&json!("crossing"), &Json::Null));
}

#[test]
fn a_save_resumes_and_says_whether_the_rules_have_changed() {
    let mut page = TestPage::at_the_first_turn(&[]);
    page.answer(&["travel"]);
    let save = page.call(json!({ "save": {} })).unwrap()["save"].clone();
    let rules = page.call(json!({ "rules": {} })).unwrap();
    for (settings, is_revised) in [(&[][..], false), (&["rules.speed=20"], true)] {
        let resumed = TestPage::load(settings)
            .call(json!({ "resume": { "save": save, "rules": rules, "graves": ["{"] } }))
            .unwrap();
        assert_eq!((&resumed["question"]["id"], &resumed["isRevised"]), (&json!("crossing"), &json!(is_revised)));
    }
}

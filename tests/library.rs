//! The public Rust API: a blocking `Player`, and play from snapshots.

use std::collections::VecDeque;

use oregon_trail::{
    DiagnosticKind, Error, MemoryFiles, Message, Next, Outcome, Player, Prompt, PromptKind, Request, Scenario, Topic,
    Update, View,
};

use crate::released::recorded_game;
use crate::support::Desk;

/// Gives its answers, and keeps all that it reads.
#[derive(Default)]
struct Reader {
    answers: VecDeque<String>,
    read: Vec<String>,
    states: Vec<String>,
}

impl Reader {
    fn answering(answers: &[impl ToString]) -> Self {
        Self { answers: answers.iter().map(ToString::to_string).collect(), ..Self::default() }
    }
}

impl Player for Reader {
    fn tell(&mut self, message: Message, view: View) {
        self.read.extend(view.plain(message));
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.read.push(prompt.text.clone());
        self.states.push(view.state_json());
        self.answers.pop_front()
    }
}

fn load(name: &str) -> Scenario {
    Scenario::load(&Request::new(name)).unwrap()
}

fn load_text(yaml: &str) -> Result<Scenario, Error> {
    let desk = Desk::new();
    let mut request = Request::new("own.yaml");
    request.folder = desk.write("own.yaml", yaml).folder();
    Scenario::load(&request)
}

const ERRAND: &str = "
title: An Errand
start: { date: 1900-01-01 }
party: { names: [Ada], fixed: yes }
route: { home: {}, shop: { distance: 2 } }
actions:
  walk: { script: 'route::advance(ask_number(\"far\", \"How far?\", 1, 2))' }
  trip: { script: throw \"tripped\"; }
endings: { arrived: { outcome: won, when: route::arrived(), score: 7 } }
";

#[track_caller]
fn question(update: &Update) -> &Prompt {
    let Next::Question(prompt) = &update.next else { panic!("no question in {update:?}") };
    prompt
}

fn topics(update: &Update) -> Vec<Topic> {
    update.messages.iter().map(|message| message.topic).collect()
}

#[test]
fn a_player_plays_to_the_ending_and_is_handed_back() {
    let (finish, player) = load_text(ERRAND).unwrap().play(1, Reader::answering(&["walk", "9", "2"]));
    let finish = finish.unwrap().unwrap();
    assert_eq!((finish.ending.as_str(), finish.outcome, finish.score), ("arrived", Outcome::Won, Some(7)));
    assert!(player.read.contains(&"Pick a number from 1 to 2.".to_owned()), "{:?}", player.read);
}

#[test]
fn a_player_who_stops_has_no_ending_and_a_fault_is_an_error() {
    let scenario = load_text(ERRAND).unwrap();
    assert_eq!(scenario.play(1, Reader::default()).0.unwrap(), None);
    let error = scenario.play(1, Reader::answering(&["trip"])).0.unwrap_err().to_string();
    assert!(error.contains("tripped") && error.contains("own.yaml:8"), "{error}");
}

#[test]
fn loading_tells_wrong_usage_from_a_faulty_file() {
    assert!(matches!(Scenario::load(&Request::new("oregon-1874")), Err(Error::Usage(_))));
    assert!(matches!(load_text("title: ["), Err(Error::Faulty(_))));
}

#[test]
fn a_mistake_is_data_with_a_kind_and_a_position() {
    let files = MemoryFiles::from_iter([("own.yaml", ERRAND.replace("distance", "distanse"))]);
    let error = Scenario::from_files(&files, &Request::new("own.yaml")).err().unwrap();
    assert!(!format!("{error:?}").contains("An Errand"), "a `?` in `main` would print the whole file");
    let report = error.into_report();
    let [mistake] = report.diagnostics()[..] else { panic!("{report}") };
    let position = mistake.position().unwrap();
    assert_eq!((position.file, position.line, position.column), ("own.yaml", 5, 28));
    assert_eq!((mistake.kind, mistake.hint.as_deref()), (DiagnosticKind::UnknownKey, Some("did you mean `distance`?")));
}

#[test]
fn a_prompt_displays_with_its_options() {
    let first = load_text(ERRAND).unwrap().start(1).unwrap();
    let prompt = question(&first);
    assert_eq!(prompt.to_string(), format!("{}\n  1. Walk\n  2. Trip", prompt.text));
}

#[test]
fn snapshots_play_the_same_game_as_a_player() {
    for name in ["oregon-1847", "oregon-1848", "south-pole-1911"] {
        let (scenario, (seed, answers)) = (load(name), recorded_game(name, "careful"));
        let (finish, player) = scenario.play(seed.parse().unwrap(), Reader::answering(&answers));
        let mut stepped = Reader::answering(&answers);
        let mut update = scenario.start(seed.parse().unwrap()).unwrap();
        loop {
            let read = update.messages.iter().filter(|message| !matches!(message.topic, Topic::Art | Topic::Event));
            stepped.read.extend(read.map(|message| message.text.clone()));
            let Next::Question(prompt) = &update.next else { break };
            stepped.read.push(prompt.text.clone());
            stepped.states.push(update.state_json.clone());
            update = scenario.answer(&update.snapshot, &stepped.answers.pop_front().unwrap()).unwrap();
        }
        assert_eq!(update.next, Next::Ending(finish.unwrap().unwrap()), "{name}");
        assert_eq!((stepped.read, stepped.states), (player.read, player.states), "{name}");
    }
}

#[test]
fn one_snapshot_can_be_answered_in_two_ways() {
    let scenario = load_text(ERRAND).unwrap();
    let asked = scenario.answer(&scenario.start(1).unwrap().snapshot, "walk").unwrap();
    assert!(matches!(question(&asked).kind, PromptKind::Number { min: 1, max: 2, .. }));
    let [far, near] = ["2", "1"].map(|line| scenario.answer(&asked.snapshot.clone(), line).unwrap());
    assert!(matches!(far.next, Next::Ending(_)));
    assert_eq!((question(&near).id.as_str(), topics(&near)), ("turn", vec![Topic::Status]));
}

#[test]
fn a_refused_line_help_and_a_fault_leave_the_snapshot_as_it_was() {
    let scenario = load_text(ERRAND).unwrap();
    let first = scenario.start(1).unwrap();
    for (line, topic) in [("fly", Topic::Rejected), ("help", Topic::Help), ("/map", Topic::Map)] {
        let again = scenario.answer(&first.snapshot, line).unwrap();
        assert_eq!((topics(&again), &again.next, &again.snapshot), (vec![topic], &first.next, &first.snapshot));
    }
    assert!(scenario.answer(&first.snapshot, "trip").is_err());
    assert_eq!(question(&scenario.answer(&first.snapshot, "walk").unwrap()).id, "far");
}

#[test]
fn resuming_recaps_the_turn_so_far() {
    let scenario = load_text(ERRAND).unwrap();
    let asked = scenario.answer(&scenario.start(1).unwrap().snapshot, "walk").unwrap();
    let resumed = scenario.resume(&asked.snapshot).unwrap();
    assert_eq!((topics(&resumed), resumed.next), (vec![Topic::Recap], asked.next));
}

#[test]
fn a_snapshot_of_another_scenario_is_refused() {
    let snapshot = load("oregon-1847").start(1).unwrap().snapshot;
    assert!(matches!(load_text(ERRAND).unwrap().answer(&snapshot, "walk"), Err(Error::Usage(_))));
}

#[test]
fn a_snapshot_is_the_same_after_saving_and_restoring_at_any_question() {
    for name in ["oregon-1847", "oregon-1848", "south-pole-1911"] {
        let (scenario, (seed, answers)) = (load(name), recorded_game(name, "random"));
        let mut update = scenario.start(seed.parse().unwrap()).unwrap();
        for line in ["/note Zoë \"李\""].into_iter().chain(answers.iter().map(String::as_str)) {
            update = scenario.answer(&update.snapshot, line).unwrap();
            let restored = scenario.restore(&scenario.save(&update.snapshot).unwrap()).unwrap();
            assert_eq!(restored, update.snapshot, "{name}, after {line}");
        }
    }
}

#[test]
fn a_save_goes_on_in_the_same_scenario_loaded_again() {
    let scenario = load_text(ERRAND).unwrap();
    let asked = scenario.answer(&scenario.start(1).unwrap().snapshot, "walk").unwrap();
    let text = scenario.save(&asked.snapshot).unwrap();
    let again = load_text(ERRAND).unwrap();
    let snapshot = again.restore(&text).unwrap();
    assert_eq!(again.resume(&snapshot).unwrap().next, asked.next);
    assert!(matches!(again.answer(&snapshot, "2").unwrap().next, Next::Ending(_)));
}

#[test]
fn restoring_says_why_it_refuses_a_text() {
    let scenario = load_text(ERRAND).unwrap();
    let snapshot = scenario.start(1).unwrap().snapshot;
    let text = scenario.save(&snapshot).unwrap();
    let refusal = |scenario: &Scenario, text: &str| scenario.restore(text).unwrap_err().to_string();
    assert!(refusal(&scenario, &text[..text.len() / 2]).contains("damaged"));
    assert!(refusal(&scenario, &text.replace("\"format\":3", "\"format\":9")).contains("newer"));
    let edited = load_text(&ERRAND.replace("score: 7", "score: 8")).unwrap();
    assert!(refusal(&edited, &text).contains("own.yaml"));
    assert!(matches!(edited.save(&snapshot), Err(Error::Usage(_))));
}

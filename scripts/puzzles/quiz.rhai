// Answer one of your own questions, from its options or by typing.
// Its words are in languages/en/quiz.ftl. It keeps its mark in three variables, which the scenario declares:
//     vars: { quiz_asked: { start: 0 }, quiz_right: { start: 0 }, quiz_seen: { start: {} } }
// The questions stand under `texts`, so that an answer such as Yes or $5 stays as it is written:
//     texts:
//       questions:
//         yoke: { ask: How many oxen make a yoke?, answer: [2, two] }
//         toll: { ask: What was the toll?, answer: $5, wrong: [$1, $50], why: It was a week's wage. }
// A question is known by its id, so it keeps its results when it is moved or reworded.
// With `wrong` the options are shuffled, with `in_order` they are shown as listed, and otherwise the answer is typed.

// A key of a question may hold one text, or a list.
fn list_of(question, key) {
    let value = question.get(key, []);
    if type_of(value) == "array" { value } else { [value] }
}

fn check(question) {
    for key in question.keys() {
        if key !in ["ask", "answer", "wrong", "in_order", "why"] {
            throw `the question ${question.id} has the key "${key}"; the keys are ask, answer, wrong, in_order and why`;
        }
    }
    if "ask" !in question || list_of(question, "answer").is_empty() {
        throw `the question ${question.id} needs an "ask" and an "answer"`;
    }
    if "wrong" in question && "in_order" in question {
        throw `the question ${question.id} has both "wrong" and "in_order"; keep one`;
    }
}

// No question comes twice until all have been asked, and then not twice running.
fn next_question(questions) {
    let seen = vars.quiz_seen[puzzle::id()] ?? [];
    let left = except(questions.keys(), seen);
    if left.is_empty() {
        left = questions.keys();
        if left.len() > 1 && seen[-1] in questions { left.remove(left.index_of(seen[-1])); }
        seen = [];
    }
    let id = puzzle::draw(left, "quiz");
    seen.push(id);
    vars.quiz_seen[puzzle::id()] = seen;
    questions[id]
}

// An option is known by its own words, unless they would not do as an id.
fn option_id(label, labels) {
    if label.bytes <= 200 && !label.starts_with("/") { label } else { `option ${labels.index_of(label) + 1}` }
}

// Gives the words of the option that is picked.
fn pick_option(question, labels, answer) {
    let options = [];
    for label in labels { options.push([option_id(label, labels), label]); }
    puzzle::solution([option_id(answer, labels)]);
    puzzle::help(game::text("quiz-help-options"));
    let picked = choose("quiz", question.ask, options);
    labels[options.map(|option| option[0]).index_of(picked)]
}

let questions = puzzle::setting("questions", []);
if type_of(questions) == "array" || questions.len() == 0 {
    throw "a quiz needs `questions` under its `texts`, each with an id, as in q1: { ask: ..., answer: ... }";
}
let question = next_question(questions);
check(question);
let answers = list_of(question, "answer");
let labels = list_of(question, "in_order");
if "wrong" in question { labels = dice::shuffled(answers + list_of(question, "wrong")); }

let given = "";
let is_right = false;
if labels.is_empty() {
    puzzle::solution([answers[0]]);
    puzzle::accepts(answers);
    puzzle::help(game::text("quiz-help-typed"));
    given = ask_text("quiz", question.ask);
    // The answers are shown as "A or B", so that is right too.
    for answer in answers + [listing(answers, "or")] {
        if is_same_answer(given, answer) { is_right = true; }
    }
} else {
    given = pick_option(question, labels, answers[0]);
    is_right = given in answers;
}

vars.quiz_asked += 1;
if is_right {
    vars.quiz_right += 1;
    say(game::text("quiz-right"));
    journal(game::text("quiz-journal-right", #{ question: question.ask, given: given }));
} else {
    say(game::text("quiz-wrong", #{ answer: listing(answers, "or") }));
    if "why" in question { say(question.why); }
    journal(game::text("quiz-journal-wrong", #{ question: question.ask, given: given }));
}
is_right

// `trail reference rhai` lists every function that a script can use.

say("{{stranger}}");

if choose("lost-stranger", {{stranger_choice}}) == "show-the-way" {
    date::advance(1);
    vars.good_turns += 1;
    // Between backticks, ${...} is filled in.
    say(`{{stranger_shown}}`);
    journal("{{stranger_journal}}");
} else {
    say("{{stranger_left}}");
}

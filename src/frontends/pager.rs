//! Parts what the game has said into screens, so that nothing scrolls away unread.

/// Lines that stay on one screen if they fit.
#[derive(Default)]
struct Block {
    lines: Vec<String>,
    follows_a_pause: bool,
    begins_a_section: bool,
}

/// Holds all that is said between two questions. The game is saved by the time that the player is kept waiting.
#[derive(Default)]
pub struct Pager {
    blocks: Vec<Block>,
    /// What comes next starts with these lines.
    open: Block,
    ends_in_a_gap: bool,
}

impl Pager {
    /// Adds text that stays with what comes next, as a heading does.
    pub fn lead(&mut self, text: &str) {
        self.ends_in_a_gap &= text.is_empty();
        self.open.lines.extend(text.lines().map(String::from));
    }

    pub fn add(&mut self, text: &str) {
        if !text.is_empty() {
            self.lead(text);
            self.blocks.push(std::mem::take(&mut self.open));
        }
    }

    /// One blank line, however often it is asked for.
    pub fn gap(&mut self) {
        if !self.ends_in_a_gap {
            self.lead("\n");
            self.ends_in_a_gap = true;
        }
    }

    pub fn begin_section(&mut self) {
        self.gap();
        self.open.begins_a_section = true;
    }

    /// Joins the last block, a question, with as much of its section as one screen holds, so that no pause parts them.
    pub fn keep_question_with_its_story(&mut self, rows: usize) {
        let Some(mut question) = self.blocks.pop() else { return };
        let mut has_story = false;
        while !question.begins_a_section
            && !question.follows_a_pause
            && let Some(mut story) = self.blocks.pop()
        {
            let room = rows.saturating_sub(question.lines.len());
            if story.lines.len() > room {
                if !has_story {
                    question.lines.splice(0..0, story.lines.split_off(story.lines.len() - room));
                }
                self.blocks.push(story);
                break;
            }
            story.lines.append(&mut question.lines);
            (question, has_story) = (story, true);
        }
        self.blocks.push(question);
    }

    /// Ends the screen here, though it may not be full.
    pub fn pause(&mut self) {
        self.open.follows_a_pause = true;
    }

    /// All that is held, as screens of at most `rows` lines. The first already has `unread` lines on it.
    pub fn take_screens(&mut self, rows: usize, mut unread: usize) -> Vec<String> {
        self.blocks.push(std::mem::take(&mut self.open));
        let mut screens = Vec::new();
        let mut screen = String::new();
        for block in self.blocks.drain(..) {
            let fits_only_the_next = block.lines.len() <= rows && unread + block.lines.len() > rows;
            let mut must_wait = block.follows_a_pause || fits_only_the_next;
            for line in block.lines {
                if unread >= rows || (must_wait && unread > 0) {
                    screens.push(std::mem::take(&mut screen));
                    unread = 0;
                }
                must_wait = false;
                screen += &line;
                screen.push('\n');
                // A blank line at the top may scroll away.
                if unread > 0 || !line.is_empty() {
                    unread += 1;
                }
            }
        }
        screens.push(screen);
        screens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_and_its_heading_move_to_the_next_screen_together() {
        let mut pager = Pager::default();
        pager.add("a\nb\n");
        pager.lead("Title\n");
        pager.add("c\nd\n");
        assert_eq!(pager.take_screens(4, 0), ["a\nb\n", "Title\nc\nd\n"]);
        assert_eq!(pager.take_screens(4, 0), [""]);
    }

    #[test]
    fn no_pause_parts_a_question_from_its_story() {
        let screens = |story: &str| {
            let mut pager = Pager::default();
            pager.add("a\nb\n");
            pager.add(story);
            pager.add("?\n1\n2\n");
            pager.keep_question_with_its_story(5);
            pager.take_screens(5, 0)
        };
        assert_eq!(screens("c\nd\n"), ["a\nb\n", "c\nd\n?\n1\n2\n"]);
        assert_eq!(screens("c\nd\ne\n"), ["a\nb\nc\n", "d\ne\n?\n1\n2\n"]);
    }

    #[test]
    fn what_no_screen_can_hold_fills_each_one() {
        let mut pager = Pager::default();
        pager.add("a\nb\nc\nd\ne\n");
        assert_eq!(pager.take_screens(3, 2), ["a\n", "b\nc\nd\n", "e\n"]);
    }

    #[test]
    fn a_pause_needs_something_to_read_before_it() {
        let mut pager = Pager::default();
        pager.gap();
        pager.pause();
        pager.add("a\n");
        pager.pause();
        pager.add("b\n");
        assert_eq!(pager.take_screens(9, 0), ["\na\n", "b\n"]);
    }
}

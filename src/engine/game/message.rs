//! What the game says.

use super::finish::Finish;

/// What the game tells a [`Player`](crate::Player). No text in it holds a control character other than a line break.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Message<'a> {
    /// A paragraph of the story.
    Say(&'a str),
    /// Something that must not be missed.
    Warning(&'a str),
    /// The title of what follows.
    Heading(&'a str),
    /// A picture in text. It holds no fact that is not also said.
    Art(&'a str),
    /// An image from the scenario's `art`. The game never reads its file.
    #[non_exhaustive]
    Picture {
        /// Its id under `art`.
        id: &'a str,
        /// What it shows.
        alt: &'a str,
        /// The same picture in text.
        text: Option<&'a str>,
        /// Who made it.
        credit: Option<&'a str>,
    },
    /// Further reading.
    #[non_exhaustive]
    Link {
        /// What the player will find there.
        title: &'a str,
        /// An `https` address.
        url: &'a str,
    },
    /// Words that are no part of this game's story: an earlier journey's grave, or news of a save.
    Aside(&'a str),
    /// The last lines before the point at which a saved journey goes on.
    Recap(&'a str),
    /// The help that was asked for.
    Help(&'a str),
    /// What comes next stands apart from what went before, as each paragraph of an epilogue does.
    Break,
    /// Time to show the status. It is worked out only for a player who asks the [`View`](crate::View) for it.
    Status,
    /// Time to show a store's goods.
    Goods,
    /// The player asked for the map.
    Map,
    /// The player asked for the journal.
    Journal,
    /// The player asked to save.
    Save,
    /// This event has come up, and is about to take effect.
    Event(&'a str),
    /// The choice or outcome of this path has been taken, and is about to take effect.
    Branch(&'a str),
    /// The player went `back`, and so this many of the latest answers no longer count.
    WentBack(usize),
    /// The last line was refused, for this reason, and changed nothing.
    Rejected(&'a str),
    /// A line was accepted.
    #[non_exhaustive]
    Answered {
        /// The prompt's id.
        prompt: &'a str,
        /// An option's id, a number, or text.
        answer: &'a str,
    },
    /// The journey is over.
    End(&'a Finish),
}

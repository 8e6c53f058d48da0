//! Lines from standard input, in bounded memory, with Ctrl-C as a clean stop.

use std::io::{BufRead, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use crate::engine::base::decode::decode_lossy;
use crate::engine::base::prompt::MAX_PARAGRAPH_BYTES;

/// A blocked read cannot be interrupted on every platform, so it happens on a thread of its own.
pub struct Lines(Receiver<Option<String>>);

impl Default for Lines {
    fn default() -> Self {
        let (sender, receiver) = sync_channel(0);
        let on_interrupt = sender.clone();
        // Without the handler, Ctrl-C still stops the game, and it is saved already.
        ctrlc::set_handler(move || drop(on_interrupt.send(None))).ok();
        let reader = std::thread::Builder::new().stack_size(1 << 16);
        reader.spawn(move || while sender.send(read_line(&mut std::io::stdin().lock())).is_ok() {}).ok();
        Self(receiver)
    }
}

impl Lines {
    /// None at the end of the input, and on Ctrl-C.
    pub fn next(&self) -> Option<String> {
        self.0.recv().ok().flatten()
    }
}

/// Of a line that is too long, only enough is kept to have it refused.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input.take(MAX_PARAGRAPH_BYTES as u64 + 8).read_until(b'\n', &mut bytes).ok().filter(|count| *count > 0)?;
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > MAX_PARAGRAPH_BYTES {
        input.skip_until(b'\n').ok()?;
    }
    bytes.pop_if(|last| *last == b'\r');
    Some(decode_lossy(&bytes).into_owned())
}

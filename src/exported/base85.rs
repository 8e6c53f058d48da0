//! Five letters for four bytes, where base 64 would make every page 80 kB larger. The digits run from `(` to `|`, with
//! `~` for `<`, which could end a script element. A short last group gives one letter more than it has bytes.

const ZERO: u8 = b'(';

pub fn encode(bytes: &[u8]) -> String {
    let mut letters = String::new();
    for group in bytes.chunks(4) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        for place in (4 - group.len() as u32..5).rev() {
            let letter = char::from(ZERO + (u32::from_be_bytes(padded) / 85_u32.pow(place) % 85) as u8);
            letters.push(if letter == '<' { '~' } else { letter });
        }
    }
    letters
}

pub fn decode(letters: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in letters.as_bytes().chunks(5) {
        let mut value: u64 = 0;
        for place in 0..5 {
            let letter = group.get(place).map_or(b'|', |&letter| if letter == b'~' { b'<' } else { letter });
            value = value * 85 + u64::from(letter.checked_sub(ZERO).filter(|digit| *digit < 85)?);
        }
        bytes.extend(&u32::try_from(value).ok()?.to_be_bytes()[..group.len() - 1]);
    }
    Some(bytes)
}

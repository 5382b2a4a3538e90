//! Changes text by whole words and lines, which gets past a parser far more often than bytes do.

use std::ops::Range;

/// Where arithmetic goes wrong.
const EDGES: [i64; 16] =
    [-1, 0, 1, 2, 3, 5, 32, 33, 64, 255, 256, 1 << 16, 1 << 31, (1 << 32) - 1, 1 << 32, i64::MAX];

/// A mutator in the form that `fuzz_mutator!` takes.
pub fn mutate_text(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    match edited(&data[..size], &mut fastrand::Rng::with_seed(seed.into())) {
        Some(text) if text.len() <= max_size && text != data[..size] => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

fn edited(text: &[u8], random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    let replace =
        |old: &Range<usize>, new: &[u8]| [&text[..old.start], new, &text[old.end..]].concat();
    let words = runs(text, |byte| byte.is_ascii_alphanumeric() || b"%@!#._-".contains(&byte));
    let lines = runs(text, |byte| byte != b'\n');
    let (word, line) = (random.choice(&words)?, random.choice(&lines)?);
    let class = |word: &Range<usize>| match text[word.start] {
        b'0'..=b'9' | b'-' => b'0',
        b'a'..=b'z' => b'a',
        b'A'..=b'Z' => b'A',
        sigil => sigil,
    };
    let mut one_of = |wanted| {
        let alike: Vec<_> = words.iter().filter(|word| class(word) == wanted).collect();
        random.fork().choice(alike)
    };
    let alike = one_of(class(word))?;
    let number = one_of(b'0').unwrap_or(word);
    let other_word = &text[alike.clone()];
    Some(match random.u8(..12) {
        0..3 => replace(word, other_word),
        3..6 => replace(number, random.choice(EDGES)?.to_string().as_bytes()),
        6 => replace(line, b""),
        7 => {
            let other_line = &text[random.choice(&lines)?.clone()];
            replace(&(line.end..line.end), &[b"\n", other_line].concat())
        }
        // A type or a name changes everywhere, so that its uses still agree.
        8..10 => {
            let old =
                words.iter().rev().filter(|other| text[(*other).clone()] == text[word.clone()]);
            old.fold(text.to_vec(), |mut text, old| {
                text.splice(old.clone(), other_word.iter().copied());
                text
            })
        }
        _ => return None,
    })
}

/// The longest stretches of bytes that pass `test`.
fn runs(text: &[u8], test: fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = text.chunk_by(|&a, &b| test(a) == test(b)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| test(text[run.start])).collect()
}

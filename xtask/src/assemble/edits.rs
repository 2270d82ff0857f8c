//! Single edits of LLVM texts.

use std::ops::Range;

use anyhow::{Result, ensure};
use fastrand::Rng;
use irkit::Input;

use super::texts::{LLVM_22, Text};
use crate::sample::Sample;

/// Words that mean something in many places, and numbers at the edges of fields.
const WORDS: &str = "void ptr i1 i8 i32 i64 float double label token metadata null undef poison zeroinitializer true \
    add fadd mul and zext trunc bitcast nsw nuw exact fast inbounds volatile atomic seq_cst release tail musttail \
    noundef nonnull signext readonly nounwind internal external private weak common constant global distinct align";
const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "-1", "255", "65536", "4294967296", "1.5"];

pub fn make(texts: &[Text], sample: &Sample) -> Result<Vec<Text>> {
    let is_suited = |text: &&Text| text.tools.target == LLVM_22.target && text.bytes.len() <= sample.largest;
    let is_valid =
        |text: &&Text| Input::new("", &*text.bytes).verify(&Default::default()).is_ok_and(|it| it.is_valid());
    let seeds =
        Vec::from_iter(texts.iter().filter(is_suited).filter(is_valid).filter(|text| tokens(&text.bytes).len() > 1));
    ensure!(!seeds.is_empty(), "found no valid text of LLVM 22 to start from");
    let edited = |index| {
        let mut rng = sample.rng(index);
        let seed = seeds[rng.usize(..seeds.len())];
        let mut attempts = std::iter::repeat_with(|| edit(&seed.bytes, &mut rng));
        let bytes = attempts.find(|bytes| *bytes != seed.bytes).unwrap_or_default();
        Text { origin: seed.origin.clone(), bytes, tools: seed.tools }
    };
    Ok((0..sample.count).map(edited).collect())
}

/// Where each token stands, outside the comments.
fn tokens(text: &[u8]) -> Vec<Range<usize>> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte);
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let [first, rest @ ..] = &text[start..] {
        let up_to = |mark: u8| rest.iter().position(|&byte| byte == mark).map_or(rest.len(), |end| end + 1);
        let length = 1 + match first {
            b';' => up_to(b'\n'),
            b'"' => up_to(b'"'),
            _ if is_in_word(first) || b"%@!#^".contains(first) => rest.iter().take_while(|it| is_in_word(it)).count(),
            _ => 0,
        };
        tokens.extend((*first != b';' && !first.is_ascii_whitespace()).then_some(start..start + length));
        start += length;
    }
    tokens
}

fn edit(text: &[u8], rng: &mut Rng) -> Vec<u8> {
    let tokens = tokens(text);
    let position = rng.usize(..tokens.len() - 1);
    let (token, next) = (tokens[position].clone(), tokens[position + 1].clone());
    let line_start = text[..token.start].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = line_start..token.end + text[token.end..].iter().take_while(|&&byte| byte != b'\n').count();
    let word = rng.choice(Vec::from_iter(WORDS.split(' '))).unwrap_or_default().as_bytes();
    // Tokens are alike if they are both words, both numbers, or have the same sigil.
    let class = |token: &Range<usize>| match text[token.start] {
        b'0'..=b'9' | b'-' => b'0',
        first if first.is_ascii_alphabetic() => b'a',
        first => first,
    };
    let alike = rng.choice(Vec::from_iter(tokens.iter().filter(|other| class(other) == class(&token))));
    let (place, replacement) = match rng.u8(..10) {
        0 => (token, Vec::new()),
        1 => (token.clone(), [&text[token.clone()], b" ", &text[token]].concat()),
        2 => (token.start..next.end, [&text[next], b" ", &text[token]].concat()),
        3 => (line, Vec::new()),
        4 => (line.clone(), [&text[line.clone()], b"\n", &text[line]].concat()),
        5 => (token.clone(), [word, b" ", &text[token]].concat()),
        6 if class(&token) == b'0' => (token, NUMBERS[rng.usize(..NUMBERS.len())].into()),
        6 => (token, word.into()),
        _ => (token.clone(), text[alike.cloned().unwrap_or(token)].into()),
    };
    [&text[..place.start], &replacement, &text[place.end..]].concat()
}

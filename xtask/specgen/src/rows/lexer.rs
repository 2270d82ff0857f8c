//! From text to lines, and from a line to words.

/// How a word is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// It starts with a quote.
    Quoted,
    /// It is `key=value`.
    Setting,
}

/// Each line with its number, joined with the lines that continue it.
pub fn lines(text: &str) -> Vec<(u32, String)> {
    let mut joined: Vec<(u32, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match joined.last_mut().filter(|(_, last)| last.ends_with('\\')) {
            Some((_, last)) => {
                last.pop();
                last.push_str(line);
            }
            None => joined.push((number, line.to_owned())),
        }
    }
    joined
}

/// The words of a line, unless a quote is not closed.
pub fn words(line: &str) -> Option<Vec<(String, Form)>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let (word, after) = split_word(rest)?;
        let form = if rest.starts_with('"') { Form::Quoted } else { unquoted_form(&word) };
        words.push((word, form));
        rest = after.trim_start();
    }
    Some(words)
}

/// The first word without its quotes, and what follows it.
fn split_word(text: &str) -> Option<(String, &str)> {
    let mut word = String::new();
    let mut in_quotes = false;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => in_quotes = !in_quotes,
            '\\' if in_quotes => word.push(characters.next()?),
            ' ' | '\t' if !in_quotes => break,
            _ => word.push(character),
        }
    }
    (!in_quotes).then_some((word, characters.as_str()))
}

/// A comparison such as `==` or `<=` has no key before its `=`.
fn unquoted_form(word: &str) -> Form {
    let is_key = |key: &str| !key.is_empty() && key.chars().all(|it| it.is_alphanumeric() || "_-".contains(it));
    match word.split_once('=') {
        Some((key, _)) if is_key(key) => Form::Setting,
        _ => Form::Plain,
    }
}

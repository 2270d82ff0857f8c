//! Names of a format as names in Rust.

const KEYWORDS: &[&str] =
    &["break", "continue", "else", "for", "if", "in", "loop", "macro", "match", "mod", "ref", "return", "use", "yield"];

/// `ConvertFToU` as `convert_f_to_u`, and `Operand 1` as `operand_1`. A keyword gets an underscore at its end.
pub fn snake(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let previous = if index == 0 { ' ' } else { letters[index - 1] };
        let starts_word = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
        // The `D` of `2D` stays with its digit.
        let follows_word = previous.is_ascii_lowercase() || previous.is_ascii_digit() && letter != 'D';
        if letter.is_ascii_uppercase() && (starts_word || follows_word) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' });
    }
    match Vec::from_iter(spaced.split_whitespace()).join("_") {
        name if name == "type" => "ty".into(),
        name if KEYWORDS.contains(&name.as_str()) => name + "_",
        name if name.starts_with(|first: char| first.is_ascii_digit()) => format!("_{name}"),
        name => name,
    }
}

/// `fast_length` as `FastLength`. Capitals stay.
pub fn camel(name: &str) -> String {
    name.split('_').filter(|word| !word.is_empty()).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

#[test]
fn words_are_told_apart() {
    let names = ["IAdd", "ConvertFToU", "Subgroup2DBlockLoadINTEL", "Atan2", "Operand 1", "Return", "D~ref~"];
    let expected = ["i_add", "convert_f_to_u", "subgroup2d_block_load_intel", "atan2", "operand_1", "return_", "d_ref"];
    assert_eq!(names.map(snake), expected);
}

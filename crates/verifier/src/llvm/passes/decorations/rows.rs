//! The one checker of the rows in `spec/llvm/checks/attributes.spec`.

use irkit_model::llvm::AttributeKind;
use irkit_spec::llvm::check::{self, AttributeSet, StringForm};

use crate::llvm::check::*;
use crate::llvm::facts::excerpt;

const DENORMAL_MODES: &[&str] = &["", "ieee", "preserve-sign", "positive-zero", "dynamic"];

pub fn name(kind: AttributeKind) -> &'static str {
    kind.definition().map_or("?", |definition| definition.name)
}

pub fn exclusive(cx: &Context, kinds: AttributeSet) -> Check {
    for rule in check::EXCLUSIVE {
        let mut present = (kinds & rule.members).iter().map(name);
        if let (Some(first), Some(second)) = (present.next(), present.next()) {
            fail!(&cx.row(&rule.row), ATTRIBUTE_CONFLICT, "{first} and {second} exclude each other", first, second)?;
        }
    }
    Ok(())
}

pub fn exclusive_strings(cx: &Context, has: impl Fn(&str) -> bool) -> Check {
    for rule in check::EXCLUSIVE_STRINGS {
        let mut present = rule.members.0.iter().filter(|name| has(name));
        if let (Some(first), Some(second)) = (present.next(), present.next()) {
            fail!(
                &cx.row(&rule.row),
                ATTRIBUTE_CONFLICT,
                "\"{first}\" and \"{second}\" exclude each other",
                first,
                second
            )?;
        }
    }
    Ok(())
}

pub fn string(cx: &Context, key: &[u8], value: &[u8]) -> Check {
    let Some(rule) = check::STRING_ATTRIBUTES.iter().find(|rule| rule.keys.matches(key)) else { return Ok(()) };
    let is_among = |words: &[&str], text: &[u8]| words.iter().any(|word| word.as_bytes() == text);
    let is_comma = |&byte: &u8| byte == b',';
    let is_feature = |text: &[u8]| matches!(text, [b'+' | b'-', ..]);
    let wanted = match rule.form {
        StringForm::OneOf(words) if !is_among(words, value) => alternatives(words.iter().filter(|it| !it.is_empty())),
        StringForm::Decimal if decimal(value).is_none() => "an unsigned number".into(),
        StringForm::Filled if value.is_empty() => "a name".into(),
        StringForm::Features if !value.is_empty() && !value.split(is_comma).all(is_feature) => {
            "features that each start with + or -".into()
        }
        StringForm::Denormal if !value.splitn(2, is_comma).all(|it| is_among(DENORMAL_MODES, it)) => {
            format!("one or two of {}", alternatives(&DENORMAL_MODES[1..]))
        }
        _ => return Ok(()),
    };
    let (key, value) = (excerpt(key), excerpt(value));
    fail!(&cx.row(&rule.row), ATTRIBUTE_VALUE, "\"{key}\" must be {wanted}, not \"{value}\"", key, wanted, value)
}

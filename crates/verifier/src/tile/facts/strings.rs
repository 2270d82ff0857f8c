//! What a check may ask about the text of a string.

use irkit_model::Table;
use irkit_model::tile::{Module, StringId};

pub struct StringInfo {
    /// How many operands it takes as a `printf` format, unless its last conversion is cut short.
    pub conversions: Option<usize>,
    /// Whether it names a dialect, as the key of an attribute.
    pub has_dot: bool,
}

pub fn describe_all(module: &Module) -> Table<StringId, StringInfo> {
    let texts = module.strings.ids().map(|id| module.string(id).unwrap_or_default());
    let infos = texts.map(|text| StringInfo { conversions: conversions(text), has_dot: text.contains(&b'.') });
    Vec::from_iter(infos).into()
}

fn conversions(mut text: &[u8]) -> Option<usize> {
    let mut count = 0;
    while let Some(start) = text.iter().position(|&byte| byte == b'%') {
        text = &text[start + 1..];
        if let Some(rest) = text.strip_prefix(b"%") {
            text = rest;
        } else {
            text.iter().find(|byte| b"diuoxXeEfFgGaAcsSpn%\0".contains(byte))?;
            count += 1;
        }
    }
    Some(count)
}

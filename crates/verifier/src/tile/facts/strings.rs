//! What a check may ask about the text of a string.

pub struct StringInfo {
    /// How many operands it takes as a `printf` format, unless its last conversion is cut short.
    pub conversions: Option<usize>,
    /// Whether it names a dialect, as the key of an attribute.
    pub has_dot: bool,
}

impl StringInfo {
    pub fn of(text: &[u8]) -> Self {
        Self { conversions: conversions(text), has_dot: text.contains(&b'.') }
    }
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

//! Strings from a module as text. Each way to escape them is one scan, with its own idea of a plain byte.

use super::{Text, hex_word};

/// How many bytes at the start of `text` pass a test.
#[inline(always)]
pub fn leading(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    // With no early exit inside a chunk, the compiler tests all its bytes at once.
    let passes = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, &byte| all & test(byte));
    let whole = 16 * text.as_chunks().0.iter().take_while(passes).count();
    whole + text[whole..].iter().take_while(|&&byte| test(byte)).count()
}

/// Whether the character could steer a terminal, break a line or reorder it.
fn steers_terminal(c: char) -> bool {
    c.is_control() && c != '\t' || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether no character that steers a terminal starts with this byte of UTF-8.
#[inline(always)]
fn is_harmless(byte: u8) -> bool {
    (byte >= b' ') & (byte != 0x7F) & (byte != 0xC2) & (byte != 0xE2)
}

impl Text {
    /// Copies the runs of plain bytes. At any other, `escape` gets the rest, and says how much of it it has added.
    #[inline(always)]
    pub fn escaping(
        &mut self,
        mut text: &[u8],
        is_plain: impl Fn(u8) -> bool,
        mut escape: impl FnMut(&mut Self, &[u8]) -> usize,
    ) -> &mut Self {
        while let Some(&first) = text.first() {
            let taken = if is_plain(first) {
                let run = leading(text, &is_plain);
                self.put(&text[..run]);
                run
            } else {
                escape(self, text)
            };
            text = &text[taken..];
        }
        self
    }

    /// As LLVM and MLIR have it between quotes: printable ASCII, and else a backslash and two hexadecimal digits.
    #[inline]
    pub fn escaped(&mut self, text: &[u8]) -> &mut Self {
        let is_plain = |byte| matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\');
        self.escaping(text, is_plain, |out, rest| {
            let [.., high, low] = hex_word(rest[0].into(), b'A');
            _ = if rest[0] == b'\\' { out.put("\\\\") } else { out.put([b'\\', high, low]) };
            1
        })
    }

    /// [`Self::escaped`], in quotes.
    #[inline]
    pub fn quoted(&mut self, text: &[u8]) -> &mut Self {
        self.put("\"").escaped(text).put("\"")
    }

    /// UTF-8 on one line, in which `escape` adds what stands for each character that could steer a terminal.
    #[inline]
    pub fn harmless(&mut self, mut text: &[u8], escape: impl Fn(&mut Self, char)) -> &mut Self {
        loop {
            let fault = simdutf8::compat::from_utf8(text).err();
            let (valid, rest) = text.split_at(fault.map_or(text.len(), |fault| fault.valid_up_to()));
            self.escaping(valid, is_harmless, |out, rest| {
                let length = (rest[0].leading_ones() as usize).max(1);
                match str::from_utf8(&rest[..length]).ok().and_then(|one| one.chars().next()) {
                    Some(c) if steers_terminal(c) => escape(out, c),
                    _ => _ = out.put(&rest[..length]),
                }
                length
            });
            let Some(fault) = fault else { return self };
            self.put("\u{FFFD}");
            text = &rest[fault.error_len().unwrap_or(rest.len())..];
        }
    }

    /// [`Self::harmless`], with the escapes of Rust.
    pub fn printable(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.harmless(text.as_ref(), |out, c| c.escape_default().for_each(|ascii| out.push(ascii as u8)))
    }
}

#[test]
fn printable_text_is_the_lossy_string_with_escapes() {
    let parts: [&[u8]; 9] = [
        b"",
        b"sixteen or more plain bytes",
        b"\t\n",
        b"\x1b",
        b"\xc2\x9b",
        b"\xc3\xb6",
        b"\xe2\x80",
        b"\xae",
        b"\xf0\x9f",
    ];
    for index in 0..9usize.pow(4) {
        let bytes = [1, 9, 81, 729].map(|step| parts[index / step % 9]).concat();
        let escape = |c: char| if steers_terminal(c) { c.escape_default().to_string() } else { c.into() };
        let expected: String = String::from_utf8_lossy(&bytes).chars().map(escape).collect();
        assert_eq!(**Text::default().printable(&bytes), expected.into_bytes());
    }
}

#[test]
fn what_steers_a_terminal_is_looked_at() {
    for c in ('\0'..=char::MAX).filter(|&c| steers_terminal(c)) {
        assert!(!is_harmless(c.to_string().as_bytes()[0]), "{c:?}");
    }
}

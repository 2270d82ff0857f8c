//! Every bound that keeps a small file from causing large work.

/// Bounds on the work that one module may cause. Each default lies well above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How deep blocks, regions, types, constants and attributes may nest where they are handled by recursion.
    pub nesting_depth: u32,
    /// How many entries a reader or a pass may create per byte of input, on top of [`Self::FREE_ITEMS`].
    pub items_per_byte: u32,
    /// How many bytes of text a printer may write per byte of input, on top of [`Self::FREE_TEXT`].
    pub text_per_byte: u32,
    /// How many bytes the compressed parts of a file may unpack to per byte, on top of [`Self::FREE_UNPACKED`].
    pub unpacked_per_byte: u32,
    /// How many diagnostics are kept for one module: the first ones in file order.
    pub diagnostics: u32,
}

impl Limits {
    /// The entries that even the smallest module may create.
    pub const FREE_ITEMS: u64 = 1 << 20;
    /// The bytes of text that even the smallest module may print as.
    pub const FREE_TEXT: u64 = 64 << 20;
    /// The bytes that even the smallest file may unpack to.
    pub const FREE_UNPACKED: u64 = 64 << 20;
    /// The bytes of a name that a message quotes.
    pub const QUOTED_NAME: usize = 256;
    /// The bytes of a path or a line of text that a report quotes, and of a name that a listing repeats.
    pub const QUOTED_LINE: usize = 4096;

    /// The most entries that a module of `input_bytes` may create.
    pub fn item_budget(&self, input_bytes: usize) -> u64 {
        (input_bytes as u64).saturating_mul(self.items_per_byte.into()).saturating_add(Self::FREE_ITEMS)
    }

    /// The most text that a module of `input_bytes` may print as.
    pub fn text_budget(&self, input_bytes: usize) -> u64 {
        (input_bytes as u64).saturating_mul(self.text_per_byte.into()).saturating_add(Self::FREE_TEXT)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { nesting_depth: 256, items_per_byte: 16, text_per_byte: 1024, unpacked_per_byte: 256, diagnostics: 100 }
    }
}

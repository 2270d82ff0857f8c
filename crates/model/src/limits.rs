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

/// A field of [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::nesting_depth`].
    NestingDepth,
    /// [`Limits::items_per_byte`].
    ItemsPerByte,
    /// [`Limits::text_per_byte`].
    TextPerByte,
    /// [`Limits::unpacked_per_byte`].
    UnpackedPerByte,
    /// [`Limits::diagnostics`].
    Diagnostics,
}

impl Limit {
    /// Every limit.
    pub const ALL: &[Self] =
        &[Self::NestingDepth, Self::ItemsPerByte, Self::TextPerByte, Self::UnpackedPerByte, Self::Diagnostics];

    /// What the command's `--limit` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::NestingDepth => "nesting-depth",
            Self::ItemsPerByte => "items-per-byte",
            Self::TextPerByte => "text-per-byte",
            Self::UnpackedPerByte => "unpacked-per-byte",
            Self::Diagnostics => "diagnostics",
        }
    }

    /// The [help](crate::Diagnostic::help) for a module that goes past it.
    pub fn help(self) -> String {
        format!("--limit {}=N raises this limit from its default of {}", self.name(), Limits::default().get_mut(self))
    }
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

    /// The default limits for work that needs no recursion, and so takes any depth.
    pub fn without_depth() -> Self {
        Self { nesting_depth: u32::MAX, ..Self::default() }
    }

    /// The value of a limit, to change it.
    pub fn get_mut(&mut self, limit: Limit) -> &mut u32 {
        match limit {
            Limit::NestingDepth => &mut self.nesting_depth,
            Limit::ItemsPerByte => &mut self.items_per_byte,
            Limit::TextPerByte => &mut self.text_per_byte,
            Limit::UnpackedPerByte => &mut self.unpacked_per_byte,
            Limit::Diagnostics => &mut self.diagnostics,
        }
    }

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

//! Telling the formats apart.

use std::fmt;

/// One of the binary formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// SPIR-V, in either byte order.
    Spirv,
    /// LLVM bitcode, bare or behind its wrapper header.
    Llvm,
    /// CUDA Tile IR bytecode.
    Tile,
}

impl Format {
    /// The format whose magic number starts `bytes`. Containers such as archives are not looked into.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x03, 0x02, 0x23, 0x07, ..] | [0x07, 0x23, 0x02, 0x03, ..] => Some(Self::Spirv),
            [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => Some(Self::Llvm),
            _ => bytes.starts_with(b"\x7FTileIR\0").then_some(Self::Tile),
        }
    }

    /// The name that starts the format's rule ids: `spirv`, `llvm` or `tile`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spirv => "spirv",
            Self::Llvm => "llvm",
            Self::Tile => "tile",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

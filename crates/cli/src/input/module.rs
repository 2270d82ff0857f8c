//! A module of any format.

/// A module as its format's reader gives it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Module<'a> {
    /// A SPIR-V module.
    #[cfg(feature = "spirv")]
    Spirv(irkit_model::spirv::Module<'a>),
    /// An LLVM module, whose bodies are read on demand.
    #[cfg(feature = "llvm")]
    Llvm(Box<irkit_reader::llvm::LazyModule<'a>>),
    /// The module of a text of LLVM IR.
    #[cfg(feature = "llvm")]
    LlvmText(Box<irkit_model::llvm::Module>),
    /// A Tile IR module, whose bodies are read on demand.
    #[cfg(feature = "tile")]
    Tile(Box<irkit_reader::tile::LazyModule<'a>>),
    /// The module of a text of Tile IR.
    #[cfg(feature = "tile")]
    TileText(Box<irkit_model::tile::Module>),
}

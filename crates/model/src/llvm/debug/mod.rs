//! Debug info: a struct to read each kind of node by, and a [`DebugBuilder`] for the usual kinds.
//!
//! ```
//! use irkit_model::llvm::Module;
//! use irkit_model::llvm::debug::{BasicType, DwarfEncoding, DwarfLanguage};
//!
//! let mut module = Module::new("a.c");
//! let unit = module.add_compile_unit(DwarfLanguage::C11, "a.c", "src");
//! let int = module.debug_info(unit).basic_type("int", 32, DwarfEncoding::SIGNED);
//!
//! let read: BasicType = module.scope().debug(int.0).and_then(|node| node.view()).unwrap();
//! assert_eq!((read.name().as_ref(), read.size()), ("int", Some(32)));
//! ```

mod builder;
mod fields;
#[rustfmt::skip]
#[path = "../generated/debug.rs"]
mod generated;
mod node;

pub use irkit_spec::llvm::{
    DebugFlag, DwarfConvention, DwarfEncoding, DwarfEnumKind, DwarfLanguage, DwarfTag, EmissionKind, FixedPointKind,
    LanguageDialect, MacroKind, NameTableKind, SubprogramFlag,
};

pub use self::builder::{DebugBuilder, DebugScope, DebugType, DebugVariable, Member, Unit};
pub use self::fields::References;
pub use self::generated::*;
pub use self::node::{DebugNode, NodeView};

//! The table with the names of the globals, which the modules of one file share.

use irkit_model::Limits;
use irkit_model::llvm::{Module, Str};

use super::error::{Error, Result};
use super::operands::{Operands, Tables};

/// A table is taken to be that of many modules if it is this many times as large as the one being read.
const SHARED_RATIO: usize = 4;

#[derive(Default)]
pub enum StringTable<'r> {
    /// The module holds the whole table.
    #[default]
    Own,
    /// Each name is copied when it is asked for, so that reading every module of a file takes linear time.
    Shared { bytes: &'r [u8], most_copied: u64 },
}

impl<'r> StringTable<'r> {
    pub fn new(bytes: &'r [u8], module: &mut Module, limits: &Limits) -> Self {
        if bytes.len() / SHARED_RATIO > module.input_size {
            return Self::Shared { bytes, most_copied: limits.item_budget(module.input_size) };
        }
        module.string_table = module.store.add_str(bytes);
        Self::Own
    }

    /// The string that the next two operands place.
    pub fn string(&self, module: &mut Module, operands: &mut Operands) -> Result<Str> {
        let (start, length) = (operands.narrow("offset")?, operands.narrow("length")?);
        let outside = || Error::record("a name lies outside the string table");
        let Self::Shared { bytes, most_copied } = *self else {
            return module.string_table.slice(start, length).ok_or_else(outside);
        };
        let text = bytes.get(start..).and_then(|rest| rest.get(..length)).ok_or_else(outside)?;
        copy(module, text, most_copied)
    }

    /// The name with which the record of a global starts, if the module's version puts one there.
    pub fn leading_name(&self, module: &mut Module, tables: &Tables, operands: &mut Operands) -> Result<Str> {
        if tables.version == Some(2) { self.string(module, operands) } else { Ok(Str::EMPTY) }
    }

    /// A summary keeps its offsets into the table, so a module with one needs all of it.
    pub fn keep_for_summary(&self, module: &mut Module) -> Result<()> {
        if let Self::Shared { bytes, most_copied } = *self
            && !module.kept.is_empty()
        {
            module.string_table = copy(module, bytes, most_copied)?;
        }
        Ok(())
    }
}

fn copy(module: &mut Module, text: &[u8], most_copied: u64) -> Result<Str> {
    if (module.store.bytes.len() + text.len()) as u64 > most_copied {
        return Err(Error::limit("the module takes far more from a shared string table than it has bytes"));
    }
    Ok(module.store.add_str(text))
}

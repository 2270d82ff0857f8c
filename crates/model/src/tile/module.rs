//! A module, its tables, globals and functions.

use std::num::NonZeroU32;
use std::ops::Range;

use irkit_spec::tile::{DebugField, SectionKind, Version, Visibility};

use super::encoding::Encoding;
use super::view::debug::{CallSite, File, Location};
use super::{Attribute, Body, DebugId, DebugInfo, OpId, Type, TypeId};
use crate::{Diagnostic, Limits, Place, SourceLocation, Table, excerpt, index_type};

index_type! {
    /// A position in [`Module::strings`].
    pub StringId
}
index_type! {
    /// A position in [`Module::constants`].
    pub ConstantId
}
index_type! {
    /// A position in [`Module::functions`].
    pub FunctionId
}

/// An entry of a table. One that cannot be decoded is a fault only if something uses it.
pub type Entry<T> = Result<T, Box<Malformed>>;

/// An entry of a table that cannot be decoded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Malformed {
    /// Its bytes.
    pub bytes: Vec<u8>,
    /// What is wrong with them.
    pub reason: String,
}

/// A Tile IR module. Its ids may be out of range: that is for the verifier to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Module {
    /// The version of the bytecode.
    pub version: Version,
    /// The header's tag, whose bit 0 marks preview content.
    pub tag: u16,
    /// The strings, which need not be UTF-8.
    pub strings: Table<StringId, Box<[u8]>>,
    /// The types.
    pub types: Table<TypeId, Entry<Type>>,
    /// The raw elements of each constant. Their type is that of whatever uses them.
    pub constants: Table<ConstantId, Entry<Box<[u8]>>>,
    /// The globals.
    pub globals: Vec<Global>,
    /// The functions.
    pub functions: Table<FunctionId, Function>,
    /// The source locations.
    pub debug: DebugInfo,
    /// The program that wrote the module.
    pub producer: Option<StringId>,
    /// What the format leaves to the producer.
    pub encoding: Encoding,
}

/// A global variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Global {
    /// Its name.
    pub name: StringId,
    /// Its type, a tile.
    pub ty: TypeId,
    /// Its initial value.
    pub value: ConstantId,
    /// Its alignment in bytes, or 0.
    pub alignment: u64,
    /// Who may refer to it.
    pub visibility: Visibility,
    /// Whether it is read-only.
    pub constant: bool,
    /// Where it stood in the file.
    pub offset: u32,
}

impl Global {
    /// Its place.
    pub fn place(&self) -> Place {
        Place::at_offset(self.offset.into())
    }
}

/// A function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Function {
    /// Its name.
    pub name: StringId,
    /// Its type.
    pub signature: TypeId,
    /// Whether it is a kernel that the host can launch.
    pub entry: bool,
    /// Whether it is private.
    pub private: bool,
    /// Bits of its flags that have no meaning.
    pub reserved_flags: u8,
    /// Its list in [`DebugInfo::starts`], counted from 1.
    pub debug_list: Option<NonZeroU32>,
    /// Its optimisation hints.
    pub hints: Option<Attribute>,
    /// From 13.5: an array with a dictionary for each parameter, or an empty one.
    pub argument_attributes: Option<Attribute>,
    /// Its operations.
    pub body: Body,
    /// Where it stood in the file.
    pub offset: u32,
    /// Where its body stood in the file.
    pub extent: Range<u32>,
}

/// A module and its function bodies, which may be in it or be decoded one at a time.
///
/// The verifier and the printer rely on what it gives: an implementation has to [check](Module::check) whatever did
/// not come from the reader.
pub trait Source: Sync {
    /// The module.
    fn module(&self) -> &Module;

    /// Fails if anything outside the bodies is not something that bytecode can hold.
    fn check(&self) -> Result<(), Box<Diagnostic>>;

    /// The body of a function, or why it cannot be decoded. It may be put in `buffer`.
    fn body<'a>(&'a self, function: FunctionId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>>;
}

impl Source for Module {
    fn module(&self) -> &Module {
        self
    }

    fn check(&self) -> Result<(), Box<Diagnostic>> {
        Module::check(self)
    }

    fn body<'a>(&'a self, function: FunctionId, _: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        self.checked_body(function)
    }
}

impl Module {
    /// A string, if the id is in range.
    #[inline]
    pub fn string(&self, id: StringId) -> Option<&[u8]> {
        self.strings.get(id).map(|string| &**string)
    }

    /// The start of a string, as text for a message.
    pub fn excerpt(&self, id: StringId) -> String {
        self.start_of(id, Limits::QUOTED_NAME)
    }

    fn start_of(&self, id: StringId, most: usize) -> String {
        self.string(id).map_or_else(|| format!("<string {}>", id.0), |bytes| excerpt(bytes, most).into())
    }

    /// A type, if the id is in range and the entry could be decoded.
    #[inline]
    pub fn ty(&self, id: TypeId) -> Option<&Type> {
        self.types.get(id)?.as_ref().ok()
    }

    /// The elements of a constant, if the id is in range and the entry could be decoded.
    pub fn constant(&self, id: ConstantId) -> Option<&[u8]> {
        self.constants.get(id)?.as_deref().ok()
    }

    /// Where an entry of a table stood in the file.
    pub fn entry_place(&self, table: SectionKind, index: u32) -> Place {
        Place::at_offset(self.encoding.tables[table as usize].offset_of(index as usize).into())
    }

    /// The place of a function.
    pub fn place(&self, function: FunctionId) -> Place {
        Place {
            offset: self.functions.get(function).map_or(0, |it| it.offset.into()),
            function: Some(function.0),
            instruction: None,
        }
    }

    /// The location of a function, or of one of its operations. `None` if the function's list has no such entry.
    #[inline]
    pub fn location(&self, function: &Function, op: Option<OpId>) -> Option<DebugId> {
        let Some(list) = function.debug_list else { return Some(DebugId::UNKNOWN) };
        let start = *self.debug.starts.get(list.get() as usize - 1)? as usize;
        self.debug.locations.get(start + op.map_or(0, |op| op.0 as usize + 1)).copied()
    }

    /// The line that a place was compiled from. For inlined code, that is the outermost call, in the kernel itself.
    ///
    /// There is none if the calls nest deeper than [`Limits::nesting_depth`].
    pub fn source(&self, place: Place, limits: &Limits) -> Option<SourceLocation> {
        let function = self.functions.get(FunctionId(place.function?))?;
        let location = self.location(function, place.instruction.map(|op| OpId(op.get() - 1)))?;
        let callers = std::iter::successors(Some(location), |&id| Some(self.debug.view::<CallSite>(id)?.caller));
        let location: Location = self.debug.view(callers.take(limits.nesting_depth as usize).last()?)?;
        let file = self.debug.node(location.scope).and_then(|scope| scope.get(DebugField::File));
        let file = file.and_then(|file| self.debug.view::<File>(DebugId(file)));
        let directory = file.map(|file| self.start_of(file.directory, Limits::QUOTED_LINE));
        Some(SourceLocation {
            file: self.start_of(location.name, Limits::QUOTED_LINE),
            directory: directory.filter(|name| !name.is_empty()),
            line: Some(location.line).filter(|&line| line > 0)?,
            column: NonZeroU32::new(location.column),
            text: None,
        })
    }
}

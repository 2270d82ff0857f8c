//! Adding debug info to a module.

use irkit_spec::llvm::{DebugFlag, DwarfEncoding, DwarfLanguage, DwarfTag, EmissionKind, FlagBehavior, SubprogramFlag};

use super::fields::References;
use crate::EditError;
use crate::llvm::Number::{
    self, Arg, Column, Count, Encoding, Flags, IsDefinition, IsLocal, Language, Line, Offset, ScopeLine, Size, SpFlags,
    Tag,
};
use crate::llvm::{
    AddressSpace, Attachment, FixedKind, Metadata, MetadataId, Module, NodeKind, Reference, Symbol, TypeId,
};

/// A compile unit of a module, and the source file that new debug info is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// The `DICompileUnit`.
    pub node: MetadataId,
    /// The `DIFile`.
    pub file: MetadataId,
}

/// A type as the debugger knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugType(pub MetadataId);

/// A function or a block of one, in which code and variables are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugScope(pub MetadataId);

/// A parameter or a local variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugVariable(pub MetadataId);

/// A member of a structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its type.
    pub ty: DebugType,
    /// Where it starts, in bytes. [`Sizes::field_offsets`](crate::llvm::Sizes::field_offsets) gives these.
    pub offset: u64,
}

/// Adds the types, functions and variables of a compile unit. [`Module::debug_info`] gives one.
///
/// [`BodyBuilder::set_subprogram`](crate::llvm::BodyBuilder::set_subprogram) and the methods beside it tie them to code.
#[derive(Debug)]
pub struct DebugBuilder<'m> {
    module: &'m mut Module,
    unit: Unit,
}

impl Module {
    /// Adds a compile unit for a source file, and the module flags without which LLVM drops debug info.
    pub fn add_compile_unit(&mut self, language: DwarfLanguage, file: &str, directory: &str) -> Unit {
        for (name, value) in [("Debug Info Version", 3), ("Dwarf Version", 5)] {
            if self.flag(name).is_none() {
                let [behavior, value] =
                    [FlagBehavior::WARNING.0.into(), value].map(|it| self.wrap_integer(TypeId::I32, it));
                let name = self.add_string(name);
                let flag = self.add_tuple([behavior, name, value].map(Some));
                self.add_named_metadata("llvm.module.flags", flag);
            }
        }
        let file = self.add_file(file, directory);
        let numbers = [(Language, language.0.into()), (Number::EmissionKind, EmissionKind::FULL_DEBUG.0.into())];
        let node = self.add_node(NodeKind::CompileUnit, &[(Reference::File, Some(file))], &numbers);
        self.make_distinct(node);
        self.add_named_metadata("llvm.dbg.cu", node);
        Unit { node, file }
    }

    /// Adds a source file, to be the `file` of a [`Unit`] while what is in it is described.
    pub fn add_file(&mut self, name: &str, directory: &str) -> MetadataId {
        let [name, directory] = [name, directory].map(|text| Some(self.add_string(text)));
        self.add_node(NodeKind::File, &[(Reference::Filename, name), (Reference::Directory, directory)], &[])
    }

    /// A builder for the debug info of a compile unit.
    pub fn debug_info(&mut self, unit: Unit) -> DebugBuilder<'_> {
        DebugBuilder { module: self, unit }
    }

    fn make_distinct(&mut self, id: MetadataId) {
        if let Some(Metadata::Node(node)) = self.store.metadata.get_mut(id.index()) {
            node.distinct = true;
        }
    }
}

impl DebugBuilder<'_> {
    /// A node with a name, in the unit's file.
    fn named(&mut self, kind: NodeKind, name: &str, references: References, numbers: &[(Number, u64)]) -> MetadataId {
        let name = (!name.is_empty()).then(|| self.module.add_string(name));
        let common = [(Reference::Name, name), (Reference::File, Some(self.unit.file))];
        self.module.add_node(kind, &[&common, references].concat(), numbers)
    }

    /// The size in bits, which a typedef leaves to the type behind it.
    fn bits_of(&self, ty: DebugType) -> u64 {
        let scope = self.module.scope();
        let chain = std::iter::successors(scope.debug(ty.0), |node| node.child(Reference::BaseType));
        let mut sizes = chain.take(self.module.store.metadata.len()).filter_map(|it| it.size(Reference::Size, Size));
        sizes.find(|&bits| bits > 0).unwrap_or(0)
    }

    /// A number, a character or a truth value of so many bits.
    pub fn basic_type(&mut self, name: &str, bits: u64, encoding: DwarfEncoding) -> DebugType {
        let name = [(Reference::Name, Some(self.module.add_string(name)))];
        let numbers = [(Tag, DwarfTag::BASE_TYPE.0.into()), (Size, bits), (Encoding, encoding.0.into())];
        DebugType(self.module.add_node(NodeKind::BasicType, &name, &numbers))
    }

    /// A pointer, as wide as the module's data layout says. Without a pointee it is `void *`.
    pub fn pointer_type(&mut self, pointee: Option<DebugType>) -> DebugType {
        let bits = self.module.layout().pointer(AddressSpace(0)).bits;
        let numbers = [(Tag, DwarfTag::POINTER_TYPE.0.into()), (Size, bits.into())];
        let pointee = [(Reference::BaseType, pointee.map(|ty| ty.0))];
        DebugType(self.module.add_node(NodeKind::DerivedType, &pointee, &numbers))
    }

    /// Another name for a type.
    pub fn typedef(&mut self, name: &str, line: u32, ty: DebugType) -> DebugType {
        let numbers = [(Tag, DwarfTag::TYPEDEF.0.into()), (Line, line.into())];
        DebugType(self.named(NodeKind::DerivedType, name, &[(Reference::BaseType, Some(ty.0))], &numbers))
    }

    /// An array.
    pub fn array_type(&mut self, element: DebugType, length: u64) -> DebugType {
        let range = self.module.add_node(NodeKind::Subrange, &[], &[(Count, length)]);
        let ranges = self.module.add_tuple([Some(range)]);
        let references = [(Reference::BaseType, Some(element.0)), (Reference::Elements, Some(ranges))];
        let numbers = [(Tag, DwarfTag::ARRAY_TYPE.0.into()), (Size, self.bits_of(element).saturating_mul(length))];
        DebugType(self.module.add_node(NodeKind::CompositeType, &references, &numbers))
    }

    /// A structure of so many bytes. It gets its members later, so that they can point to it.
    pub fn struct_type(&mut self, name: &str, line: u32, bytes: u64) -> DebugType {
        let numbers = [(Tag, DwarfTag::STRUCTURE_TYPE.0.into()), (Line, line.into()), (Size, bytes.saturating_mul(8))];
        let node = self.named(NodeKind::CompositeType, name, &[], &numbers);
        self.module.make_distinct(node);
        DebugType(node)
    }

    /// Gives a structure its members.
    pub fn set_members(&mut self, structure: DebugType, members: &[Member]) -> Result<(), EditError> {
        let mut member = |&Member { name, ty, offset }: &Member| {
            let references = [(Reference::Scope, Some(structure.0)), (Reference::BaseType, Some(ty.0))];
            let numbers =
                [(Tag, DwarfTag::MEMBER.0.into()), (Size, self.bits_of(ty)), (Offset, offset.saturating_mul(8))];
            Some(self.named(NodeKind::DerivedType, name, &references, &numbers))
        };
        let members = Vec::from_iter(members.iter().map(&mut member));
        let members = self.module.add_tuple(members);
        self.module.set_reference(structure.0, Reference::Elements, members)
    }

    /// The definition of a function. Without a result it returns nothing.
    pub fn function(
        &mut self,
        name: &str,
        line: u32,
        result: Option<DebugType>,
        parameters: &[DebugType],
    ) -> DebugScope {
        let types = [result].into_iter().chain(parameters.iter().copied().map(Some));
        let types = self.module.add_tuple(types.map(|ty| Some(ty?.0)));
        let ty = self.module.add_node(NodeKind::SubroutineType, &[(Reference::Types, Some(types))], &[]);
        let Unit { node: unit, file } = self.unit;
        let references = [(Reference::Scope, Some(file)), (Reference::Type, Some(ty)), (Reference::Unit, Some(unit))];
        let flags = [(Flags, DebugFlag::PROTOTYPED.0.into()), (SpFlags, SubprogramFlag::DEFINITION.0.into())];
        let lines = [(Line, line.into()), (ScopeLine, line.into())];
        let node = self.named(NodeKind::Subprogram, name, &references, &[flags, lines].concat());
        self.module.make_distinct(node);
        DebugScope(node)
    }

    /// A block within a function, whose variables are seen only in it.
    pub fn block(&mut self, outer: DebugScope, line: u32, column: u16) -> DebugScope {
        let numbers = [(Line, line.into()), (Column, column.into())];
        let node = self.named(NodeKind::LexicalBlock, "", &[(Reference::Scope, Some(outer.0))], &numbers);
        self.module.make_distinct(node);
        DebugScope(node)
    }

    /// A local variable.
    pub fn variable(&mut self, scope: DebugScope, name: &str, line: u32, ty: DebugType) -> DebugVariable {
        self.local(scope, name, ty, &[(Line, line.into())])
    }

    /// The parameter of a function at a position, counted from 0.
    pub fn parameter(&mut self, function: DebugScope, position: u16, name: &str, ty: DebugType) -> DebugVariable {
        let line = self.module.scope().node(function.0).map_or(0, |node| node.number(Line));
        self.local(function, name, ty, &[(Line, line), (Arg, u64::from(position) + 1)])
    }

    fn local(&mut self, scope: DebugScope, name: &str, ty: DebugType, numbers: &[(Number, u64)]) -> DebugVariable {
        let references = [(Reference::Scope, Some(scope.0)), (Reference::Type, Some(ty.0))];
        DebugVariable(self.named(NodeKind::LocalVariable, name, &references, numbers))
    }

    /// Describes global variables, each by its line and its type, under the names that they have in the module.
    pub fn globals(&mut self, variables: &[(Symbol, u32, DebugType)]) -> Result<(), EditError> {
        let scope = self.module.scope();
        let listed = scope.debug(self.unit.node).and_then(|unit| unit.child(Reference::Globals));
        let mut listed = listed.map_or(Vec::new(), |list| list.stored.references.to_vec());
        listed.extend(variables.iter().filter_map(|&(symbol, line, ty)| self.global(symbol, line, ty)).map(Some));
        let listed = self.module.add_tuple(listed);
        self.module.set_reference(self.unit.node, Reference::Globals, listed)
    }

    fn global(&mut self, symbol: Symbol, line: u32, ty: DebugType) -> Option<MetadataId> {
        let global = self.module.globals.get(symbol.id)?;
        let numbers = [(Line, line.into()), (IsLocal, global.is_local().into()), (IsDefinition, 1)];
        let name = Some(self.module.add_metadata(Metadata::String(global.name)));
        let references =
            [(Reference::Name, name), (Reference::Scope, Some(self.unit.node)), (Reference::Type, Some(ty.0))];
        let variable = self.named(NodeKind::GlobalVariable, "", &references, &numbers);
        self.module.make_distinct(variable);
        let expression = self.module.add_node(NodeKind::Expression, &[], &[]);
        let references = [(Reference::Var, Some(variable)), (Reference::Expr, Some(expression))];
        let node = self.module.add_node(NodeKind::GlobalVariableExpression, &references, &[]);
        self.module.globals[symbol.id].attachments.push(Attachment { kind: FixedKind::DBG.into(), node });
        Some(node)
    }
}

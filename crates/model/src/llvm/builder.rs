//! Adding types, constants, globals and metadata to a module.

use super::*;
use crate::{EditError, Idx, Literal};

/// A global that has been added to a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its entry in the module's `globals`, where every other property can be set.
    pub id: GlobalId,
    /// Its address, as an operand.
    pub address: ValueId,
    /// The type of what it holds, or its function type.
    pub ty: TypeId,
}

impl Module {
    /// An empty module of [`Era::BASELINE`], which is LLVM 22.
    pub fn new(source_filename: &str) -> Self {
        let mut module = Self::default();
        module.source_filename = module.store.add_str(source_filename);
        module
    }

    /// The type of a function.
    pub fn function_type(&self, result: TypeId, parameters: &[TypeId], variadic: bool) -> TypeId {
        self.types.intern(Type::Function { result, parameters: parameters.into(), variadic })
    }

    /// Adds a structure with a name.
    pub fn add_struct(&mut self, name: &str, fields: &[TypeId]) -> TypeId {
        let name = Some(self.store.add_str(name));
        self.types.add(Type::Struct { name, fields: fields.into(), packed: false })
    }

    /// Adds a constant.
    pub fn add_constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        self.add_value(ty, ValueKind::Constant(constant))
    }

    /// Adds a number in the encoding of an integer or float type, or of each element of a vector of one.
    pub fn add_number(&mut self, ty: TypeId, number: impl Into<Literal>) -> Result<ValueId, EditError> {
        let constant = number::encode(number.into(), &self.types[self.types.scalar(ty)], &mut self.store)?;
        Ok(self.add_constant(ty, constant))
    }

    /// Adds an integer constant.
    pub fn add_integer(&mut self, ty: TypeId, value: i64) -> ValueId {
        self.add_constant(ty, Constant::Integer(value))
    }

    /// Adds a constant array of bytes.
    pub fn add_bytes(&mut self, bytes: &[u8]) -> ValueId {
        let (ty, bytes) = (
            self.types.add(Type::Array { element: TypeId::I8, length: bytes.len() as u64 }),
            self.store.add_str(bytes),
        );
        self.add_constant(ty, Constant::Bytes(bytes))
    }

    /// Adds a constant structure, array or vector.
    pub fn add_aggregate(&mut self, ty: TypeId, members: &[ValueId]) -> ValueId {
        let members = self.store.operands.add(members.iter().copied());
        self.add_constant(ty, Constant::Aggregate(members))
    }

    fn add_symbol(&mut self, name: &str, global: Global) -> Symbol {
        self.forget_summary();
        let (ty, name) = (global.ty, self.store.add_str(name));
        let (id, address) = self.add_global(Global { name, ..global });
        Symbol { id, address, ty }
    }

    /// Adds a variable with external linkage.
    pub fn add_variable(&mut self, name: &str, initializer: ValueId) -> Symbol {
        self.add_symbol(
            name,
            Global { ty: self.scope().type_of(initializer), initializer: Some(initializer), ..Global::default() },
        )
    }

    /// Declares a function with external linkage. [`Self::define`] gives it a body.
    pub fn add_function(&mut self, name: &str, ty: TypeId) -> Symbol {
        self.add_symbol(name, Global { kind: GlobalKind::Function, ty, ..Global::default() })
    }

    /// The symbol of a global that the module has already.
    pub fn symbol(&self, id: GlobalId) -> Option<Symbol> {
        let values = &self.store.values;
        // A file lists the addresses first, and in the order of their globals.
        let start = id.index().min(values.len());
        let index = (start..values.len()).chain(0..start).find(|&index| values[index].kind == ValueKind::Global(id))?;
        Some(Symbol { id, address: ValueId::module(index), ty: self.globals.get(id)?.ty })
    }

    /// An attribute that is a name with a text, such as `"target-cpu"="znver4"`.
    pub fn string_attribute(&mut self, key: &str, value: &str) -> Attribute {
        let value = AttributeValue::String { key: self.store.add_str(key), value: self.store.add_str(value) };
        Attribute { kind: AttributeKind::STRING, value }
    }

    /// Adds a string of metadata.
    pub fn add_string(&mut self, text: &str) -> MetadataId {
        let text = self.store.add_str(text);
        self.add_metadata(Metadata::String(text))
    }

    /// Adds a tuple of metadata.
    pub fn add_tuple(&mut self, items: impl IntoIterator<Item = Option<MetadataId>>) -> MetadataId {
        let tuple = self.store.new_tuple(items);
        self.add_metadata(Metadata::Node(tuple))
    }

    /// Appends a node to a named list, which is added if it is new.
    pub fn add_named_metadata(&mut self, name: &str, node: MetadataId) {
        match self.named_metadata.iter().position(|named| self.str(named.name) == name.as_bytes()) {
            Some(position) => self.named_metadata[position].nodes.push(node),
            None => {
                let name = self.store.add_str(name);
                self.named_metadata.push(NamedMetadata { name, nodes: vec![node], offset: 0 });
            }
        }
    }
}

//! Making nodes of any kind, and setting their fields.

use crate::llvm::{Metadata, MetadataId, Module, Node, NodeKind, Number, Reference, TypeId};
use crate::{EditError, EditErrorKind};

/// Fields that name other metadata, each with its value.
pub type References<'a> = &'a [(Reference, Option<MetadataId>)];

impl Module {
    /// Adds a debug-info node of any kind, with the fields that `spec/llvm/metadata.spec` gives it.
    pub fn add_node(&mut self, kind: NodeKind, references: References, numbers: &[(Number, u64)]) -> MetadataId {
        let mut node = self.store.new_node_with(kind, references, numbers);
        node.layout = self.store.node(&node).layout_in(self.era).unwrap_or(0);
        self.add_metadata(Metadata::Node(node))
    }

    /// Sets a field of a node of the module to other metadata.
    pub fn set_reference(&mut self, owner: MetadataId, field: Reference, to: MetadataId) -> Result<(), EditError> {
        let node = self.own_node(owner)?;
        *self.store.reference_mut(&node, field).ok_or_else(|| no_field(&node))? = Some(to);
        Ok(())
    }

    /// Sets a field of a node of the module to a number. A size or a bound takes the form that the node's layout has.
    pub fn set_number(&mut self, owner: MetadataId, field: Number, to: u64) -> Result<(), EditError> {
        let node = self.own_node(owner)?;
        let slot = node.kind.number_slot(field).ok_or_else(|| no_field(&node))?;
        let layout = node.kind.definition().layouts.get(usize::from(node.layout));
        if layout.is_some_and(|layout| layout.absent_numbers.contains(&(slot as u8))) {
            let twin = Node::ONCE_NUMBERS.into_iter().find(|&(_, number)| number == field);
            let (reference, _) = twin.ok_or_else(|| no_field(&node))?;
            let wrapped = self.wrap_integer(TypeId::I64, to as i64);
            return self.set_reference(owner, reference, wrapped);
        }
        *self.store.number_mut(&node, field).ok_or_else(|| no_field(&node))? = to;
        Ok(())
    }

    fn own_node(&self, id: MetadataId) -> Result<Node, EditError> {
        let node = self.scope().node(id).filter(|_| !id.is_local());
        node.map(|it| *it.node).ok_or_else(|| EditError::new(EditErrorKind::NotFound, "the module has no such node"))
    }

    pub(super) fn wrap_integer(&mut self, ty: TypeId, value: i64) -> MetadataId {
        let value = self.add_integer(ty, value);
        self.add_metadata(Metadata::Value(value))
    }
}

fn no_field(node: &Node) -> EditError {
    EditError::new(EditErrorKind::NotFound, format!("the {} has no such field", node.kind.definition().name))
}

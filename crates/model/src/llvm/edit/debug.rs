//! Giving new instructions their place in the source, and variables their values.

use super::builder::BodyBuilder;
use crate::EditErrorKind;
use crate::llvm::debug::{DebugScope, DebugVariable};
use crate::llvm::*;

impl BodyBuilder<'_> {
    /// Attaches the function's debug info, and makes it the scope of the instructions that follow.
    pub fn set_subprogram(&mut self, subprogram: DebugScope) {
        let (kind, body) = (FixedKind::DBG.into(), &mut self.draft.body);
        let mut attachments = body.attachments.list(body.function_attachments).to_vec();
        attachments.retain(|attachment| attachment.kind != kind);
        attachments.insert(0, Attachment { kind, node: subprogram.0 });
        body.function_attachments = body.attachments.add(attachments);
        self.enter_scope(subprogram);
    }

    /// Puts the instructions that follow in a scope, at the line where that starts.
    pub fn enter_scope(&mut self, scope: DebugScope) {
        let line = self.scope().node(scope.0).map_or(0, |node| node.number(Number::Line) as u32);
        self.set_location(Some(Location { line, scope: Some(scope.0), ..Location::default() }));
    }

    /// Puts the instructions that follow at a line and a column of the current scope.
    pub fn locate(&mut self, line: u32, column: u16) {
        match self.location() {
            Some(Location { scope, inlined_at, .. }) => self.set_location(Some(Location {
                line,
                column: column.into(),
                scope,
                inlined_at,
                ..Location::default()
            })),
            None => self.fail(EditErrorKind::Misplaced, "a line needs a scope, and the function has no subprogram"),
        }
    }

    /// The location that new instructions get.
    pub fn location(&self) -> Option<Location> {
        self.draft.body.locations.get(self.location?).copied()
    }

    /// Sets the location that new instructions get.
    pub fn set_location(&mut self, location: Option<Location>) {
        self.location = location.map(|location| self.draft.body.locations.push(location));
    }

    /// `#dbg_declare`: the variable lives at this address.
    pub fn declare_variable(&mut self, variable: DebugVariable, address: ValueId) {
        self.record(variable, address, DebugRecordKind::Declare);
    }

    /// `#dbg_value`: from here on, the variable has this value.
    pub fn describe_variable(&mut self, variable: DebugVariable, value: ValueId) {
        self.record(variable, value, DebugRecordKind::Value);
    }

    fn record(&mut self, variable: DebugVariable, value: ValueId, kind: fn(DebugOperand) -> DebugRecordKind) {
        if self.module.era < since::DEBUG_RECORDS {
            let message = format!("LLVM {} has no debug records, so convert the module first", self.module.era);
            return self.fail(EditErrorKind::Misplaced, message);
        }
        let Some(Location { line, column, scope, inlined_at, .. }) = self.location() else {
            return self.fail(EditErrorKind::Misplaced, "a variable needs a scope, and the function has no subprogram");
        };
        let body = &mut self.draft.body;
        let numbers = [(Number::Line, line.into()), (Number::Column, column.into())];
        let references = [(Reference::Scope, scope), (Reference::InlinedAt, inlined_at)];
        let location = body.store.new_node_with(NodeKind::Location, &references, &numbers);
        let expression = body.store.new_node(NodeKind::Expression);
        let [location, expression, value] =
            [Metadata::Node(location), Metadata::Node(expression), Metadata::Value(value)]
                .map(|it| body.add_metadata(it));
        let kind = kind(DebugOperand { value, expression });
        self.draft.insert_record(self.cursor, DebugRecord { location, subject: variable.0, kind, offset: 0 });
    }

    /// Takes the location of the neighbouring instruction, since a call in a function with debug info must have one.
    pub(super) fn inherit_location(&mut self) {
        let neighbour = self.cursor.next.filter(|&next| self.draft.get(next).is_some());
        let neighbour = neighbour.or_else(|| self.draft.preceding(self.cursor));
        self.location = neighbour.and_then(|id| self.draft.get(id)?.location);
        let body = &self.draft.body;
        let mut attachments = body.attachments.list(body.function_attachments).iter();
        let subprogram = attachments.find(|attachment| attachment.kind == FixedKind::DBG.into());
        if let (None, Some(subprogram)) = (self.location, subprogram) {
            self.set_location(Some(Location { scope: Some(subprogram.node), ..Location::default() }));
        }
    }
}

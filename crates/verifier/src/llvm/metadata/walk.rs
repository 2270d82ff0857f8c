//! Visits each node that the module uses, once.

use irkit_model::Place;
use irkit_model::llvm::*;

use crate::Pass;
use crate::llvm::context::View;
use crate::llvm::debug_info;
use crate::llvm::fault::{Outcome, ensure};
use crate::sink::Sink;

#[derive(Default)]
pub struct Walk(Vec<MetadataId>);

impl Walk {
    /// Checks `root` and all that it leads to. Only tuples inherit a ban on locations.
    #[inline]
    pub fn from(&mut self, view: &View, root: MetadataId, allows_locations: bool, sink: &mut Sink) {
        if !allows_locations && view.mark(root).visit(false) {
            self.run(view, root, false, sink);
        }
        if view.mark(root).visit(true) {
            self.run(view, root, true, sink);
        }
    }

    fn run(&mut self, view: &View, root: MetadataId, allows_locations: bool, sink: &mut Sink) {
        let (has_metadata, has_debug_info) = (view.runs(Pass::Metadata), view.runs(Pass::DebugInfo));
        self.0.push(root);
        while let Some(id) = self.0.pop() {
            let Some(node) = view.scope.node(id) else { continue };
            let outcome = match node.kind {
                NodeKind::Tuple if !allows_locations && has_debug_info => without_locations(view, node),
                _ if !allows_locations => continue,
                NodeKind::Tuple if has_metadata => tuple(view, node),
                NodeKind::Tuple | NodeKind::ArgList => Ok(()),
                _ if has_debug_info => debug_info::node(view, id, node),
                _ => Ok(()),
            };
            if outcome.is_err() {
                let function = view.body.filter(|_| id.is_local()).map(|(function, _)| function.0);
                view.report(sink, Place { offset: node.node.offset.into(), function, instruction: None }, outcome);
            }
            for &operand in node.references.iter().flatten() {
                if matches!(view.scope.metadata(operand), Metadata::Node(_))
                    && view.mark(operand).visit(allows_locations)
                {
                    self.0.push(operand);
                }
            }
        }
    }
}

fn without_locations(view: &View, node: NodeRef) -> Outcome {
    let fits = node.references.iter().all(|&operand| view.node_of(operand, NodeKind::Location).is_none());
    ensure!(since 11, fits, METADATA_OPERAND, "a DILocation can only be reached through !dbg, !llvm.loop and named metadata");
    Ok(())
}

fn tuple(view: &View, node: NodeRef) -> Outcome {
    if view.body.is_some() && view.era >= Era::new(3, 6) {
        let mut values =
            node.references.iter().flatten().filter(|id| id.is_local()).filter_map(|&id| view.scope.wrapped(id));
        ensure!(
            values.all(|value| view.is_constant(value)),
            METADATA_OPERAND,
            "a node cannot hold a value of a function"
        );
    }
    if let [first, ref rest @ ..] = *node.references
        && view.string(first) == Some(b"llvm.loop.estimated_trip_count")
    {
        let is_small =
            |count| view.constant(count).is_some_and(|it| matches!(view.types[view.type_of(it)], Type::Integer(..=32)));
        let fits = matches!(*rest, [count] if is_small(count));
        ensure!(since 22, fits, METADATA_OPERAND, "an estimated trip count must be one integer of at most 32 bits");
    }
    Ok(())
}

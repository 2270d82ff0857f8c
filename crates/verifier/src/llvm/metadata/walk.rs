//! Visits each node that the module uses, once.

use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::Kinds;

use crate::Pass;
use crate::llvm::analysis::Purpose;
use crate::llvm::context::View;
use crate::llvm::debug_info;
use crate::llvm::fault::Outcome;
use crate::sink::Sink;

const LEAVES: Kinds = Kinds::STRING.or(Kinds::CONSTANT).or(Kinds::VALUE);

#[derive(Default)]
pub struct Walk(Vec<MetadataId>);

impl Walk {
    /// Checks `root` and all that it leads to.
    #[inline]
    pub fn from(&mut self, view: &View, root: MetadataId, allows_locations: bool, sink: &mut Sink) {
        if !allows_locations && view.mark(root).visit(Purpose::Locations) {
            self.run(view, root, Purpose::Locations, sink);
        }
        if view.mark(root).visit(Purpose::Rules) {
            self.run(view, root, Purpose::Rules, sink);
        }
    }

    fn run(&mut self, view: &View, root: MetadataId, purpose: Purpose, sink: &mut Sink) {
        let (has_metadata, has_debug_info) = (view.runs(Pass::Metadata), view.runs(Pass::DebugInfo));
        self.0.push(root);
        while let Some(id) = self.0.pop() {
            let Some(node) = view.node(id) else { continue };
            let (plain, mut suspects, mut held) = (debug_info::plain_kinds(node.kind), 0, Kinds::NONE);
            for (slot, &operand) in node.references.iter().enumerate() {
                let kind = debug_info::kind_of(view, operand);
                held |= kind;
                if plain.get(slot).is_some_and(|plain| !plain.intersects(kind)) {
                    suspects |= 1 << slot;
                }
                if let Some(operand) = operand.filter(|_| !kind.intersects(LEAVES))
                    && view.mark(operand).visit(purpose)
                {
                    self.0.push(operand);
                }
            }
            let outcome = match (purpose, node.kind) {
                (Purpose::Locations, _) if has_debug_info => without_locations(held),
                (Purpose::Rules, NodeKind::Tuple) if has_metadata => tuple(view, node, held),
                (Purpose::Locations, _) | (_, NodeKind::Tuple | NodeKind::ArgList) => Ok(()),
                _ if has_debug_info => debug_info::node(view, id, node, suspects),
                _ => Ok(()),
            };
            if outcome.is_err() {
                let function = view.body.filter(|_| id.is_local()).map(|(function, _)| function.0);
                view.report(sink, Place { offset: node.node.offset.into(), function, instruction: None }, outcome);
            }
        }
    }
}

fn without_locations(held: Kinds) -> Outcome {
    let fits = !held.intersects(Kinds::node(NodeKind::Location));
    ensure!(since 11, fits, METADATA_OPERAND, "only !dbg, !llvm.loop and named metadata can lead to a DILocation");
    Ok(())
}

fn tuple(view: &View, node: NodeRef, held: Kinds) -> Outcome {
    let fits = !held.intersects(Kinds::VALUE) || view.era < Era::new(3, 6);
    ensure!(fits, METADATA_OPERAND, "a node cannot hold a value of a function");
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

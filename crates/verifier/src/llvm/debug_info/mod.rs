//! Debug info: its nodes, and how globals and instructions use them. Before 3.7 it was plain tuples, without rules.

mod nodes;
mod records;

use std::num::NonZeroU32;

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_model::{Limits, Severity, SourceLocation};
use irkit_spec::llvm::SubprogramFlag;
use irkit_spec::llvm::check::{KINDS_LOCAL, Kinds};

pub use self::nodes::{node, plain_kinds};
use super::context::{View, as_metadata, is_interposable};
use super::fault::{Outcome, excerpt};
use super::function::{Function, Site};
use super::links::Link;
use super::metadata::Walk;
use crate::sink::Sink;

/// What a thread remembers between instructions.
#[derive(Default)]
pub struct State {
    /// The scope and the inlined call of the last location that was found right.
    passed: Option<(Option<MetadataId>, Option<MetadataId>)>,
    /// The variable of each argument, by its number.
    arguments: HashMap<u16, MetadataId>,
    /// Whether the function calls `llvm.dbg.*`.
    pub has_call: bool,
    pub has_record: bool,
}

impl State {
    pub fn enter(&mut self) {
        (self.passed, self.has_call, self.has_record) = (None, false, false);
        self.arguments.clear();
    }
}

/// What an operand is.
#[inline(always)]
pub fn kind_of(view: &View, id: Option<MetadataId>) -> Kinds {
    match id.map(|id| view.scope.metadata(id)) {
        None => Kinds::NULL,
        Some(Metadata::Node(node)) => Kinds::node(node.kind),
        Some(Metadata::String(_)) => Kinds::STRING,
        Some(&Metadata::Value(value)) if view.is_constant(value) => Kinds::CONSTANT,
        Some(Metadata::Value(_)) => Kinds::VALUE,
    }
}

/// The operands of a node that others may share.
#[inline]
fn list<'a>(view: &View<'a>, id: Option<MetadataId>) -> &'a [Option<MetadataId>] {
    view.budget.list(view.operands(id).unwrap_or_default())
}

#[cold]
fn describe(view: &View, id: Option<MetadataId>) -> String {
    match id.map(|id| view.scope.metadata(id)) {
        None => "null".into(),
        Some(Metadata::Node(Node { kind: NodeKind::Tuple, .. })) => "a tuple".into(),
        Some(Metadata::Node(node)) => format!("a {}", node.kind.definition().name),
        Some(Metadata::String(_)) => "a string".into(),
        Some(Metadata::Value(_)) => "a value".into(),
    }
}

#[inline]
fn is_definition(subprogram: NodeRef) -> bool {
    subprogram.number(Number::SpFlags) & u64::from(SubprogramFlag::DEFINITION.0) != 0
}

/// The subprogram that a scope is in, or that a location is in once all inlining is undone.
#[inline]
fn subprogram_of(view: &View, start: Option<MetadataId>) -> Option<MetadataId> {
    let start = start?;
    view.mark(start).subprogram().unwrap_or_else(|| find_subprogram(view, start))
}

fn find_subprogram(view: &View, start: MetadataId) -> Option<MetadataId> {
    let outer = |id| match view.node(id).filter(|_| view.mark(id).subprogram().is_none())? {
        node if node.kind == NodeKind::Location => {
            node.reference(Reference::InlinedAt).or(node.reference(Reference::Scope))
        }
        node if matches!(node.kind, NodeKind::LexicalBlock | NodeKind::LexicalBlockFile) => {
            node.reference(Reference::Scope)
        }
        _ => None,
    };
    let last = view.budget.chain(start, outer).last()?;
    let found = view.mark(last).subprogram().unwrap_or(view.node_of(last, NodeKind::Subprogram).and(Some(last)));
    // Each successor is found before its node is marked, and a marked node has none.
    std::iter::successors(Some(start), |&id| outer(id)).for_each(|id| view.mark(id).set_subprogram(found));
    found
}

/// The line of a location. Only an error is worth a search of any embedded source.
pub fn source(view: &View, location: Location, severity: Severity) -> Option<SourceLocation> {
    let file = view.node_of(view.node(location.scope?)?.reference(Reference::File), NodeKind::File)?;
    let line = location.line.checked_sub(1)?;
    let source = view
        .string(file.reference(Reference::Source))
        .filter(|source| severity == Severity::Error && view.budget.spend(source.len()));
    let text = source.and_then(|source| source.split(|&it| it == b'\n').nth(line as usize));
    let quote = |text| irkit_model::excerpt(text, Limits::QUOTED_LINE).into_owned();
    let directory = view.string(file.reference(Reference::Directory)).filter(|name| !name.is_empty()).map(quote);
    let file = quote(view.string(file.reference(Reference::Filename))?);
    Some(SourceLocation {
        file,
        directory,
        line: location.line,
        column: NonZeroU32::new(location.column),
        text: text.map(quote),
    })
}

pub fn named(view: &View, name: &[u8], nodes: &[MetadataId]) -> Outcome {
    if view.era < Era::new(3, 7) || !name.starts_with(b"llvm.dbg.") {
        return Ok(());
    }
    ensure!(since 5, name == b"llvm.dbg.cu", DEBUG_INFO_UNIT, "!{} is no known list of debug info", excerpt(name));
    for (position, &node) in nodes.iter().enumerate() {
        let fits = view.node_of(node, NodeKind::CompileUnit).is_some();
        ensure!(fits, DEBUG_INFO_UNIT, "entry {position} of !llvm.dbg.cu is {}", describe(view, Some(node)));
    }
    Ok(())
}

/// A `!dbg` attachment of a global.
pub fn global(view: &View, id: GlobalId, attached: MetadataId, is_repeat: bool) -> Outcome {
    let (global, found) = (&view.module.globals[id], || describe(view, Some(attached)));
    let Some(node) = view.node(attached) else {
        return Err(fault!(DEBUG_INFO_ATTACHMENT, "!dbg cannot be {}", found()));
    };
    let is_subprogram = node.kind == NodeKind::Subprogram;
    let is_distinct = node.node.distinct || is_subprogram && is_definition(node);
    match global.kind {
        GlobalKind::Variable => {
            // LLVM wraps the variables of 3.9, and of early 4.0, itself.
            let fits = node.kind == NodeKind::GlobalVariableExpression
                || node.kind == NodeKind::GlobalVariable && node.node.layout == 2;
            ensure!(
                fits,
                DEBUG_INFO_ATTACHMENT,
                "!dbg of a variable must be a DIGlobalVariableExpression, not {}",
                found()
            );
        }
        GlobalKind::Function if global.has_body => {
            ensure!(!is_repeat, DEBUG_INFO_ATTACHMENT, "a function has at most one !dbg");
            ensure!(is_subprogram, DEBUG_INFO_ATTACHMENT, "!dbg of a function must be a DISubprogram, not {}", found());
            if !attached.is_local() {
                view.links.add(Link::Owned { node: attached, is_attached: true, place: view.global_place(id) });
            }
            ensure!(since 13, is_distinct, DEBUG_INFO_ATTACHMENT, "the subprogram of a definition must be distinct");
        }
        GlobalKind::Function => {
            ensure!(!is_distinct, DEBUG_INFO_ATTACHMENT, "the subprogram of a declaration cannot be distinct")
        }
        _ => return Err(fault!(DEBUG_INFO_ATTACHMENT, "an alias or an ifunc cannot have !dbg")),
    }
    Ok(())
}

#[inline(always)]
pub fn instruction(function: &Function, site: Site, state: &mut State, walk: &mut Walk, sink: &mut Sink) {
    let (body, instruction) = (function.body, site.instruction);
    if let Some(id) = instruction.location {
        let location = &body.locations[id];
        let key = Some((location.scope, location.inlined_at));
        if state.passed != key || location.atom_group != 0 {
            location
                .scope
                .into_iter()
                .chain(location.inlined_at)
                .for_each(|node| walk.from(function, node, true, sink));
            let outcome = check_location(function, location);
            state.passed = key.filter(|_| outcome.is_ok());
            function.blame(sink, site.id, outcome);
        }
    }
    if !instruction.debug_records.is_empty() {
        state.has_record = true;
        for record in &body.debug_records[instruction.debug_records] {
            records::stored(function, site, record, state, walk, sink);
        }
    }
    if let Detail::Call(_) = instruction.detail {
        call(function, site, state, walk, sink);
    }
    if !instruction.attachments.is_empty() {
        for attachment in &body.attachments[instruction.attachments] {
            function.blame(sink, site.id, check_attachment(function, site, attachment));
        }
    }
}

fn call(function: &Function, site: Site, state: &mut State, walk: &mut Walk, sink: &mut Sink) {
    let Some((id, callee)) = function.function_of(site.operands[0]) else { return };
    if function.callees[id].is_some() {
        if let Some(name) = function.module.str(callee.name).strip_prefix(b"llvm.dbg.") {
            records::intrinsic(function, site, name, state, walk, sink);
        } else {
            let mut arguments = site.operands.iter().copied().filter_map(as_metadata);
            function.blame(sink, site.id, arguments.try_for_each(|node| intrinsic_argument(function, node)));
        }
    } else if site.instruction.location.is_none()
        && function.subprogram.is_some()
        && callee.has_body
        && !is_interposable(callee)
        && matches!(site.instruction.detail, Detail::Call(call) if call.ty == callee.ty)
    {
        let fault = fault!(since 4, DEBUG_INFO_LOCATION, "a call that could be inlined needs a !dbg location");
        function.links.add(Link::Unlocated(id, Box::new(function.diagnostic(site.id, *fault))));
    }
}

fn intrinsic_argument(function: &Function, node: MetadataId) -> Outcome {
    let (body, attached) = (function.body, Attachment { kind: FixedKind::DIASSIGN_ID.into(), node });
    let has_it = |it: &Instruction| body.attachments[it.attachments].contains(&attached);
    let links_store = function.node_of(node, NodeKind::AssignID).is_some()
        && function.budget.list(body.instructions.values()).iter().any(has_it);
    ensure!(!links_store, DEBUG_INFO_ATTACHMENT, "only llvm.dbg.assign can take a DIAssignID that is attached");
    Ok(())
}

fn check_location(function: &Function, location: &Location) -> Outcome {
    let Location { scope, inlined_at, .. } = *location;
    ensure!(
        kind_of(function, scope).intersects(KINDS_LOCAL),
        DEBUG_INFO_LOCATION,
        "the scope of the location is {}",
        describe(function, scope)
    );
    let fits = inlined_at.is_none() || function.node_of(inlined_at, NodeKind::Location).is_some();
    ensure!(fits, DEBUG_INFO_LOCATION, "the location is inlined at {}", describe(function, inlined_at));
    nodes::code_scope(function, scope)?;
    if location.atom_group != 0 {
        let subprogram = function.node_of(subprogram_of(function, scope), NodeKind::Subprogram);
        let fits = subprogram.is_none_or(|it| it.number(Number::KeyInstructions) != 0);
        ensure!(
            fits,
            DEBUG_INFO_LOCATION,
            "the location has an atom group, but its subprogram has no key instructions"
        );
    }
    belongs(function, inlined_at.or(scope))
}

/// A scope or a location is in the function's subprogram.
fn belongs(function: &Function, start: Option<MetadataId>) -> Outcome {
    let fits = function.subprogram.is_none() || subprogram_of(function, start) == function.subprogram;
    ensure!(fits, DEBUG_INFO_LOCATION, "the location is not in the subprogram of this function");
    Ok(())
}

fn check_attachment(function: &Function, site: Site, &Attachment { kind, node }: &Attachment) -> Outcome {
    match FixedKind(kind.0) {
        FixedKind::LLVM_LOOP => {
            let operands = list(function, Some(node)).iter().skip(1);
            let mut locations = operands.filter(|&&operand| function.node_of(operand, NodeKind::Location).is_some());
            locations.try_for_each(|&location| belongs(function, location)).map_err(|fault| fault.since(Era::new(9, 0)))
        }
        FixedKind::DIASSIGN_ID => {
            let assigns = matches!(site.instruction.opcode, Opcode::Alloca | Opcode::Store)
                || function.intrinsic_name(site.instruction).is_some();
            ensure!(assigns, DEBUG_INFO_ATTACHMENT, "!DIAssignID can only be on alloca, store or an intrinsic");
            if !node.is_local() {
                function.links.add(Link::Owned { node, is_attached: true, place: function.place(site.id) });
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

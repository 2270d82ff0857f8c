//! The text of single things, for messages.

use std::borrow::Cow;

use irkit_model::llvm::*;
use irkit_model::{Limits, excerpt};

use super::Printer;
use super::function::Locals;

/// Gives the text of single instructions, globals, types and nodes of a module, each on one line and cut off if huge.
///
/// Values and blocks have the names and numbers of the whole module's text. Metadata nodes and attribute groups are
/// numbered in the order in which this quoter meets them.
pub struct Quoter<'a> {
    printer: Printer<'a>,
    entered: Option<GlobalId>,
}

/// A function and its body.
pub type Within<'b> = (GlobalId, &'b Body);

impl<'a> Quoter<'a> {
    /// A quoter for a module. It is worth keeping for several quotes.
    pub fn new(source: &'a dyn Source) -> Self {
        Self { printer: Printer::new(source, None, &Limits::default()), entered: None }
    }

    fn quote(&mut self, within: Option<Within>, print: impl FnOnce(&mut Printer, Scope)) -> String {
        let module = self.printer.module;
        if let Some((function, body)) = within.filter(|&(function, _)| self.entered != Some(function)) {
            self.printer.enter(function, body);
            self.entered = Some(function);
        }
        print(&mut self.printer, within.map_or(module.scope(), |(_, body)| module.scope_of(body)));
        let lines: Vec<_> = self.printer.out.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).collect();
        let text = excerpt(lines.join(&b' ').trim_ascii(), Limits::QUOTED_LINE).into_owned();
        self.printer.out.clear();
        self.printer.failure = None;
        text
    }

    /// An instruction.
    pub fn instruction(&mut self, (function, body): Within, instruction: InstructionId) -> String {
        self.quote(Some((function, body)), |printer, _| printer.instruction(body, &body.instructions[instruction]))
    }

    /// A debug record.
    pub fn debug_record(&mut self, within: Within, record: &DebugRecord) -> String {
        self.quote(Some(within), |printer, scope| printer.debug_record(scope, record))
    }

    /// The line that declares or defines a global, without the body of a function.
    pub fn global(&mut self, global: GlobalId) -> String {
        self.quote(None, |printer, scope| match scope.module.globals[global].kind {
            GlobalKind::Function => printer.function_head(global, None),
            _ => printer.global(global),
        })
    }

    /// The name of a global, with its `@`.
    pub fn global_name(&mut self, global: GlobalId) -> String {
        self.quote(None, |printer, _| _ = printer.out.copy(&printer.cache, printer.global_names[global]))
    }

    /// A type.
    pub fn ty(&mut self, ty: TypeId) -> String {
        self.quote(None, |printer, _| _ = printer.ty(ty))
    }

    /// The definition of a node, or other metadata as it stands in place. One that is local needs its body.
    pub fn metadata(&mut self, within: Option<Within>, metadata: MetadataId) -> String {
        self.quote(within, |printer, scope| match printer.slots.number(scope, metadata) {
            Some(_) => printer.definition(scope, metadata),
            None => _ = printer.metadata(scope, metadata),
        })
    }
}

/// Gives blocks the names that they have in the module's text. It is worth keeping for several bodies.
#[derive(Default)]
pub struct BlockNames(Locals);

impl BlockNames {
    /// The name of each block of a body, with its `%`.
    pub fn of(&mut self, body: &Body) -> impl Iterator<Item = Cow<'_, str>> {
        self.0.assign(body);
        self.0.blocks.values().iter().map(|&name| excerpt(self.0.text.piece(name), Limits::QUOTED_LINE))
    }
}

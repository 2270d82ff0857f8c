//! The text of single things, for messages.

use std::borrow::Cow;

use irkit_model::llvm::*;
use irkit_model::{Idx, Limits, excerpt};

use super::Printer;
use super::locals::Locals;

/// Gives the text of single instructions, globals, types and nodes of a module, each on one line and cut off if huge.
///
/// Values and blocks have the names and numbers of the whole module's text. Metadata nodes and attribute groups are
/// numbered in the order in which this quoter meets them. What is malformed, or not there, has an empty text.
pub struct Quoter<'a> {
    printer: Printer<'a>,
    entered: Option<GlobalId>,
    is_sound: bool,
}

/// A function and its body.
pub type Within<'b> = (GlobalId, &'b Body);

impl<'a> Quoter<'a> {
    /// A quoter for a module. It is worth keeping for several quotes.
    pub fn new(source: &'a dyn Source) -> Self {
        let limits = Limits::default();
        let is_sound = source.module().check(&limits).is_ok();
        Self { printer: Printer::new(source, None, &limits), entered: None, is_sound }
    }

    fn quote(&mut self, within: Option<Within>, print: impl FnOnce(&mut Printer, Scope) -> Option<()>) -> String {
        let module = self.printer.module;
        let entering = within.filter(|&(function, _)| self.entered != Some(function));
        if !self.is_sound || entering.is_some_and(|(function, body)| module.check_body(function, body).is_err()) {
            return String::new();
        }
        if let Some((function, body)) = entering {
            self.printer.locals.enter(body);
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
        let instruction = body.instructions.get(instruction);
        self.quote(Some((function, body)), |printer, _| instruction.map(|it| printer.instruction(body, it)))
    }

    /// A debug record.
    pub fn debug_record(&mut self, within: Within, record: &DebugRecord) -> String {
        self.quote(Some(within), |printer, scope| {
            record.metadata().all(|id| scope.has(id)).then(|| printer.debug_record(scope, record))
        })
    }

    /// The line that declares or defines a global, without the body of a function.
    pub fn global(&mut self, global: GlobalId) -> String {
        self.quote(None, |printer, scope| {
            scope.module.globals.get(global).map(|found| match found.kind {
                GlobalKind::Function => printer.function_head(global, None),
                _ => printer.global(global),
            })
        })
    }

    /// The name of a global, with its `@`.
    pub fn global_name(&mut self, global: GlobalId) -> String {
        self.quote(None, |printer, _| {
            printer.global_names.get(global).map(|&name| _ = printer.out.copy(&printer.cache, name))
        })
    }

    /// A type.
    pub fn ty(&mut self, ty: TypeId) -> String {
        self.quote(None, |printer, scope| (ty.index() < scope.module.types.len()).then(|| _ = printer.ty(ty)))
    }

    /// The definition of a node, or other metadata as it stands in place. One that is local needs its body.
    pub fn metadata(&mut self, within: Option<Within>, metadata: MetadataId) -> String {
        self.quote(within, |printer, scope| {
            scope.has(metadata).then(|| match printer.slots.number(scope, metadata) {
                Some(_) => printer.definition(scope, metadata),
                None => _ = printer.metadata(scope, metadata),
            })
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

//! Gives faults their place, and names what they are about.

use foldhash::HashSet;
use irkit_model::Place;
use irkit_model::tile::{Global, OpId, SectionKind, TypeId};

use super::{Blame, Check, Context, Site, fail, rules};
use crate::fault::Fault;
use crate::sink::Sink;

/// What is being checked.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// Anything else, with its name.
    Part(&'static str, Place),
    Global(&'a Global),
    Function(&'a Site<'a>),
    Op(&'a Site<'a>, OpId),
}

pub struct Reporter<'a, 'b> {
    context: &'a Context<'a>,
    sink: &'a mut Sink<'b>,
    pub subject: Subject<'a>,
    /// How many faults have been reported.
    pub(super) faults: usize,
    /// The types whose faults have been reported.
    blamed: HashSet<TypeId>,
}

impl<'a, 'b> Reporter<'a, 'b> {
    pub fn new(context: &'a Context<'a>, sink: &'a mut Sink<'b>) -> Self {
        let subject = Subject::Part("module", Place::default());
        Self { context, sink, subject, faults: 0, blamed: HashSet::default() }
    }

    /// Reports the fault of the current subject, if there is one.
    #[inline]
    pub fn report(&mut self, check: Check) {
        self.report_on(self.subject, check);
    }

    #[inline]
    pub fn report_on(&mut self, subject: Subject, check: Check) {
        if let Err(fault) = check {
            self.push(subject, fault);
        }
    }

    #[cold]
    fn push(&mut self, subject: Subject, fault: Fault) {
        let module = self.context.module;
        let (name, place) = match subject {
            Subject::Part(name, place) => (name.to_owned(), place),
            Subject::Global(global) => (format!("global `{}`", module.excerpt(global.name)), global.place()),
            Subject::Function(site) => {
                (format!("function `{}`", module.excerpt(site.function.name)), module.place(site.id))
            }
            Subject::Op(site, op) => (format!("`{}`", site.body.ops[op].opcode), site.place(op)),
        };
        let mut diagnostic = fault.into_diagnostic();
        diagnostic.prefix(&format!("{name}: "));
        diagnostic.place = place;
        self.faults += 1;
        self.sink.push(diagnostic);
    }

    /// Reports the fault of a type, at its first use in the function.
    #[inline(always)]
    pub fn use_type(&mut self, id: TypeId) {
        if !matches!(self.context.blame.get(id), Some(None)) && self.blamed.insert(id) {
            self.blame_type(id);
        }
    }

    /// Reports the fault of a type, if it has one.
    #[cold]
    pub fn blame_type(&mut self, id: TypeId) {
        let (context, module) = (self.context, self.context.module);
        let (culprit, fault) = match context.blame.get(id) {
            None => return self.report(fail!(context, ID_INDEX, "there is no type {index}", index = id.0)),
            Some(None) => return,
            Some(&Some(blame)) => &context.faults[blame as usize],
        };
        let name = module.ty(*culprit).map_or(culprit.0.to_string(), |_| module.type_excerpt(*culprit));
        let check = Check::Err(fault.clone()).amend(|fault| fault.prefix(&format!("in type {name}, ")));
        self.report(check.see(module.entry_place(SectionKind::Types, culprit.0), "the type is defined here"));
    }
}

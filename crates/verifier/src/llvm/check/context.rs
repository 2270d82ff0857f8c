//! Gives faults their place and their weight.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use irkit_model::llvm::Era;
use irkit_model::{Diagnostic, Origin, Place, Rule, Severity};
use irkit_spec::llvm::check::Row;

use super::{Blame, Check, Links};
use crate::Settings;
use crate::fault::{Fault, Judge};
use crate::llvm::facts::{Cursor, Site, View};
use crate::message::{Mentioned, Message};

/// The facts, and a way to report on what the cursor is at. A warning never ends a check, so it hides no error.
pub struct Context<'a> {
    view: View<'a>,
    settings: &'a Settings,
    links: &'a Mutex<Links>,
    sink: &'a dyn Fn(Diagnostic),
    reported: Cell<usize>,
}

impl<'a> Deref for Context<'a> {
    type Target = View<'a>;

    #[inline]
    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<'a> Context<'a> {
    pub fn new(view: View<'a>, settings: &'a Settings, links: &'a Mutex<Links>, sink: &'a dyn Fn(Diagnostic)) -> Self {
        Self { view, settings, links, sink, reported: Cell::new(0) }
    }

    pub fn links(&self) -> MutexGuard<'a, Links> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Moves the cursor to an instruction.
    #[inline]
    pub fn enter(&self, site: Site) {
        self.cursor.set(Cursor::Instruction(site.id));
    }

    #[inline]
    pub fn report(&self, check: Check) {
        if let Err(fault) = check {
            self.push(fault);
        }
    }

    #[cold]
    fn push(&self, fault: Fault) {
        let mut diagnostic = fault.into_diagnostic();
        if diagnostic.place == Place::default() {
            diagnostic.place = self.place();
            diagnostic.source = self.source();
        }
        self.reported.update(|count| count + 1);
        (self.sink)(diagnostic);
    }

    /// Reports what some checks find, and tells whether that is nothing, not even a warning.
    #[inline]
    pub fn is_clean(&self, checks: impl FnOnce() -> Check) -> bool {
        let before = self.reported.get();
        self.report(checks());
        self.reported.get() == before
    }

    /// The judge of a rule that releases before this one let pass.
    pub fn since(&self, major: u8) -> Dated<'_> {
        self.since_era(Era::new(major, 0))
    }

    #[inline]
    pub fn since_era(&self, since: Era) -> Dated<'_> {
        Dated { context: self, since, applies: true, origin: None }
    }

    /// The judge of a rule that a row states.
    #[inline]
    pub fn row(&self, row: &Row) -> Dated<'_> {
        Dated { context: self, since: row.since, applies: row.applies(self.era), origin: Some(row.origin) }
    }

    /// Reports the breach of a row. Each `{}` in `text` stands for the next of the named values.
    #[cold]
    pub fn breach(
        &self,
        rule: &'static Rule,
        row: &Row,
        text: &str,
        values: &[(&'static str, &dyn Mentioned)],
    ) -> Check {
        let (message, mut values) = (Message::default(), values.iter());
        for piece in text.split("{}") {
            message.write(format_args!("{piece}"));
            if let Some((name, value)) = values.next() {
                value.add_to(&message, name);
            }
        }
        Fault::raise(&self.row(row), rule, 0, row.origin, &message)
    }
}

impl Judge for Context<'_> {
    fn settings(&self) -> &Settings {
        self.settings
    }

    fn admit(&self, fault: Fault) -> Check {
        if fault.diagnostic().severity == Severity::Error {
            return Err(fault);
        }
        self.push(fault);
        Ok(())
    }
}

/// Judges by a rule that not every release has.
pub struct Dated<'a> {
    context: &'a Context<'a>,
    since: Era,
    applies: bool,
    /// The row that a fault cites in place of the code that interprets it.
    origin: Option<Origin>,
}

impl Dated<'_> {
    /// Makes the fault of a check a warning, if the module's release lets it pass.
    #[inline]
    pub fn excuse(&self, check: Check) -> Check {
        if check.is_ok() || self.context.era.max(self.context.release) >= self.since {
            return check;
        }
        let (era, refusing) = (self.context.era, self.since.reference());
        self.context.report(check.tolerate(format_args!("LLVM {era} allowed this, but LLVM {refusing} does not")));
        Ok(())
    }
}

impl Judge for Dated<'_> {
    fn settings(&self) -> &Settings {
        self.context.settings
    }

    fn admit(&self, fault: Fault) -> Check {
        if !self.applies {
            return Ok(());
        }
        let check = Check::<()>::Err(fault).amend(|fault| fault.origin = self.origin.or(fault.origin));
        self.excuse(check.or_else(|fault| self.context.admit(fault)))
    }
}

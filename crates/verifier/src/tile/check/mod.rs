//! What a check is written with.

mod operation;
mod reporter;

use irkit_model::tile::{Body, Function, FunctionId, Module, OpId, Opcode, TypeId, TypeKind, ValueId, Version};
use irkit_model::{Limit, Place, Severity, Table, Value};
pub use irkit_spec::tile::rules;

pub use self::operation::{Cache, Content, Operation};
pub use self::reporter::{Reporter, Subject};
use super::facts::{Facts, TypeInfo};
use crate::Settings;
pub use crate::fault::{Blame, Check};
use crate::fault::{Fault, Judge};
pub(super) use crate::fault::{ensure, fail};
pub use crate::message::alternatives;
use crate::message::{Mentioned, Message, mentioned};

/// The oldest release whose verdicts count: it judges every file up to its own version.
pub const OLDEST_JUDGE: Version = Version::V13_4;

/// The facts, and which of the types that they describe are sound.
pub struct Context<'a> {
    pub facts: &'a Facts<'a>,
    pub module: &'a Module,
    pub settings: &'a Settings,
    /// The types that have no error.
    sound: Table<TypeId, Option<&'a TypeInfo<'a>>>,
    /// For each type, its own fault or that of a part, as a position in `faults`. It counts only where the type is used.
    blame: Table<TypeId, Option<u32>>,
    faults: Vec<(TypeId, Fault)>,
}

pub type TypeCheck = fn(&Context, TypeId) -> Check;

impl<'a> Context<'a> {
    /// Applies `checks` to each type, after its parts.
    pub fn new(facts: &'a Facts, settings: &'a Settings, checks: &[Option<TypeCheck>]) -> Self {
        let (module, count) = (facts.module, facts.types.len());
        let (sound, blame) = (vec![None; count].into(), vec![None; count].into());
        let mut this = Self { facts, module, settings, sound, blame, faults: Vec::new() };
        for &id in facts.identities.types.order() {
            let parts = || module.ty(id).into_iter().flat_map(|ty| ty.children());
            let blame_of = |part| this.blame.get(part).copied().flatten();
            if let Some(blame) = parts().filter(|&part| this.ty(part).is_none()).find_map(blame_of) {
                this.blame[id] = Some(blame);
                continue;
            }
            this.blame[id] = parts().find_map(blame_of);
            let outcomes = checks.iter().flatten().map(|check| check(&this, id));
            let faults = [this.check_rank(id)].into_iter().chain(outcomes).filter_map(Result::err);
            let worst = faults.min_by_key(|fault| fault.diagnostic().severity);
            if worst.as_ref().is_none_or(|fault| fault.diagnostic().severity == Severity::Warning) {
                this.sound[id] = facts.types[id].as_ref();
            }
            if let Some(fault) = worst {
                this.blame[id] = Some(this.faults.len() as u32);
                this.faults.push((id, fault));
            }
        }
        this
    }

    /// Each use of a type may walk its shape.
    fn check_rank(&self, id: TypeId) -> Check {
        let (rank, limit) = (self.module.ty(id).map_or(0, |ty| ty.shape.len()), self.settings.limits.nesting_depth);
        ensure!(self, rank <= limit as usize, LIMIT_EXCEEDED, "the rank is {rank}, and the limit {limit}", rank, limit)
            .past(Limit::NestingDepth)
    }

    /// A type, unless it has an error.
    #[inline]
    pub fn ty(&self, id: TypeId) -> Option<&'a TypeInfo<'a>> {
        *self.sound.get(id)?
    }

    /// Makes a fault a warning in a file whose judge is older than `release`.
    pub fn since(&self, release: Version, check: Check) -> Check {
        match self.module.version.max(OLDEST_JUDGE) < release {
            true => check.tolerate(format_args!("the {release} tools refuse this")),
            false => check,
        }
    }
}

impl Judge for Context<'_> {
    fn settings(&self) -> &Settings {
        self.settings
    }
}

/// A function with its body.
pub struct Site<'a> {
    pub context: &'a Context<'a>,
    pub id: FunctionId,
    pub function: &'a Function,
    pub body: &'a Body,
}

impl<'a> Site<'a> {
    /// The type of a value, unless that has an error or the value is undefined.
    #[inline]
    pub fn type_of(&self, value: ValueId) -> Option<&'a TypeInfo<'a>> {
        self.context.ty(self.body.type_of(value)?)
    }

    pub fn place(&self, op: OpId) -> Place {
        self.body.place(self.id, op)
    }
}

impl Judge for Site<'_> {
    fn settings(&self) -> &Settings {
        self.context.settings
    }
}

impl Mentioned for TypeInfo<'_> {
    fn add_to(&self, message: &Message, name: &'static str) {
        message.add(name, Value::Type(self.id.0), &self.module.type_excerpt(self.id));
    }
}

mentioned!(Opcode, TypeKind, Version, irkit_spec::tile::DebugKind: |_| Value::Text);

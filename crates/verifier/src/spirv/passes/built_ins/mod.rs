//! The built-ins pass. It runs the rows of `spec/spirv/builtins.spec`.
//!
//! A built-in is a variable, a constant or a member of a block. Its *carriers* are the globals that are made of it, such
//! as the block's pointer type and variables. They give it a storage class, and the functions that use them give it stages.

mod mesh;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod volatile;

use foldhash::HashSet;
use irkit_model::spirv::{Id, InstructionId, Op};
use irkit_model::{Rule, Vuid};
use irkit_spec::spirv::stages::{BuiltInExtra as Extra, BuiltInRules, Models};
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionModel, constraints};

use crate::Settings;
use crate::fault::{Fault, Judge};
use crate::spirv::check::{About, Blame, Check, Reporter, Site, alternatives, ensure, fail, rules};
use crate::spirv::facts::{Applied, EntryPoint, Facts, Type, Usage, sort};

/// One `BuiltIn` decoration.
struct Declared<'a> {
    facts: &'a Facts<'a>,
    name: BuiltIn,
    applied: &'a Applied<'a>,
    demands: &'static BuiltInRules,
    ty: &'a Type<'a>,
}

/// The first use of a global in a function that some entry point reaches.
struct FirstUse {
    id: Id,
    function: u32,
    at: InstructionId,
}

pub fn module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let decorated = facts.decorations.all.iter().filter(|applied| applied.decoration == Decoration::BuiltIn);
    let mut decorated = decorated.filter(|applied| facts.op(applied.target) != Op::DecorationGroup).peekable();
    if !facts.vulkan || decorated.peek().is_none() {
        return;
    }
    let mut wholes: Vec<_> = facts.parts.iter().map(|&(whole, part)| (part, whole)).collect();
    sort(&mut wholes, |(part, _)| [part.0]);
    let mut uses: Vec<_> = (usage.summaries.iter().zip(0..))
        .flat_map(|(summary, function)| summary.globals.iter().map(move |&(id, at)| FirstUse { id, function, at }))
        .collect();
    sort(&mut uses, |found| [found.id.0]);

    let (mut carriers, mut seen) = (Vec::new(), HashSet::default());
    let mut checked_for = HashSet::default();
    for applied in decorated {
        let (name, target) = (BuiltIn(applied.value()), applied.target);
        let ty = match applied.member {
            Some(member) => facts.ty(facts.ty(target).member(member as usize)),
            None if facts.op(target).is_constant() => facts.type_of(target),
            None if facts.op(target).is_variable() => facts.pointee(facts.type_of(target)),
            None => continue,
        };
        let Some(demands) = constraints::of_built_in(name) else { continue };
        let declared = Declared { facts, name, applied, demands, ty };

        carriers.clear();
        carriers.push(target);
        seen.clear();
        let mut next = 0;
        while let Some(&part) =
            carriers.get(next).filter(|_| facts.work.allows(1, "what is made of a built-in", applied.at))
        {
            let made_of = wholes[wholes.partition_point(|&(other, _)| other < part)..]
                .iter()
                .take_while(|&&(other, _)| other == part);
            carriers.extend(made_of.map(|&(_, whole)| whole).filter(|&whole| seen.insert(whole)));
            next += 1;
        }
        checked_for.clear();
        let checked = declared.check_definition().and_then(|()| {
            carriers.iter().try_for_each(|&carrier| declared.check_storage(carrier).at(facts.at(carrier)))?;
            let of = |id: Id| {
                uses[uses.partition_point(|found| found.id < id)..].iter().take_while(move |found| found.id == id)
            };
            let mut all = carriers
                .iter()
                .flat_map(|&carrier| of(carrier))
                .take_while(|found| facts.work.allows(1, "the uses of a built-in", found.at));
            all.try_for_each(|found| {
                declared.check_use(found, usage, &mut checked_for).at(found.at).see(facts.at(target), "the built-in")
            })
        });
        reporter.report(facts.at(target), checked.see(applied.at, "declared here"));
    }
    mesh::check_culling(facts, reporter);
    volatile::check(facts, usage, reporter);
}

impl Judge for Declared<'_> {
    fn settings(&self) -> &Settings {
        self.facts.settings()
    }

    fn vuid(&self, number: u16) -> Option<Vuid> {
        self.facts.vuid(number)
    }

    fn rule(&self, rule: &'static Rule) -> &'static Rule {
        if self.demands.is_beyond_reference { &rules::BUILT_IN_VENDOR } else { rule }
    }

    fn admit(&self, fault: Fault) -> Check {
        self.facts.admit(fault)
    }
}

impl Declared<'_> {
    fn arrayed(&self) -> Option<Models> {
        self.demands
            .extras
            .iter()
            .find_map(|extra| if let Extra::Arrayed(models) = extra { Some(*models) } else { None })
    }

    fn check_type(&self, ty: &Type) -> Check {
        rows::of(self.name.0)(
            self.facts,
            &Site::about(self.facts, About::BuiltIn(self.name), self.applied.at, &[ty.id.0]),
        )
    }

    fn check_definition(&self) -> Check {
        let (name, Applied { target, member, .. }) = (self.name, *self.applied);
        ensure!(
            self,
            member.is_none() || !self.demands.extras.iter().any(|extra| matches!(extra, Extra::Variable)),
            BUILT_IN_DECLARATION,
            "{name} cannot be a member of a block",
            name
        )?;
        if self.arrayed().is_none() {
            self.check_type(self.ty)?;
        }
        for extra in self.demands.extras {
            if let Extra::Decorated(decoration, vuid) = *extra {
                ensure!(
                    self,
                    self.facts.decorations.has(target, decoration),
                    BUILT_IN_DECLARATION[vuid.0],
                    "{name} must also be decorated {decoration}",
                    name,
                    decoration
                )?;
            }
        }
        ensure!(
            self,
            name != BuiltIn::WorkgroupSize || self.facts.op(target).is_constant(),
            BUILT_IN_DECLARATION[4426],
            "{name} must be a constant",
            name
        )
    }

    fn check_storage(&self, carrier: Id) -> Check {
        let (facts, name, (allowed, vuid)) = (self.facts, self.name, self.demands.storage);
        let storage = facts.ty(carrier).storage;
        let placed = matches!(self.facts.op(carrier), Op::TypePointer | Op::Variable) && !allowed.is_empty();
        ensure!(
            self,
            !placed || allowed.contains(&storage),
            BUILT_IN_STORAGE[vuid.0],
            "{name} belongs in {allowed} storage, not {storage}",
            name,
            allowed = alternatives(allowed),
            storage
        )
    }

    fn check_use(&self, found: &FirstUse, usage: &Usage, checked_for: &mut HashSet<(Id, InstructionId)>) -> Check {
        let entries = usage.entry_points(self.facts, found.function as usize);
        if entries.clone().next().is_none()
            && self.demands.extras.iter().any(|extra| matches!(extra, Extra::PerPrimitive { .. }))
        {
            return self.check_type_for(ExecutionModel::Vertex);
        }
        let entries = entries.take_while(|_| self.facts.work.allows(1, "the uses of a built-in", found.at));
        entries
            .filter(|entry| usage.summaries.len() == 1 || checked_for.insert((found.id, entry.at)))
            .try_for_each(|entry| self.check_stage(found.id, entry).see(entry.at, "reached from this entry point"))
    }

    /// The type of an arrayed built-in depends on the stage.
    fn check_type_for(&self, model: ExecutionModel) -> Check {
        let Some(arrayed) = self.arrayed() else { return Ok(()) };
        let per_vertex = self.applied.member.is_none() && arrayed.contains(model) && self.ty.op == Op::TypeArray;
        if per_vertex && self.check_type(self.facts.ty(self.ty.element)).is_ok() {
            Ok(())
        } else {
            self.check_type(self.ty)
        }
    }

    fn check_stage(&self, carrier: Id, entry: &EntryPoint) -> Check {
        let (facts, name, model, (allowed, vuid)) = (self.facts, self.name, entry.model, self.demands.models);
        let storage = facts.ty(carrier).storage;
        let mut typed = false;
        for extra in self.demands.extras {
            match *extra {
                Extra::Never(never, models, vuid) => {
                    ensure!(
                        self,
                        never != storage || !models.contains(model),
                        BUILT_IN_STORAGE[vuid.0],
                        "a {model} entry point cannot have {name} in {storage} storage",
                        model,
                        name,
                        storage
                    )?;
                }
                Extra::Needs(models, any, vuid) if models.contains(model) && !any.iter().any(|&it| facts.has(it)) => {
                    let needed = alternatives(any);
                    fail!(
                        self,
                        BUILT_IN_STAGE[vuid.0],
                        "{name} in a {model} entry point needs the capability {needed}",
                        name,
                        model,
                        needed
                    )?;
                }
                Extra::Mode(mode, vuid) if allowed.contains(model) => {
                    ensure!(
                        self,
                        facts.preamble.has_mode(entry.function, mode),
                        BUILT_IN_DECLARATION[vuid.0],
                        "`{other}` uses {name}, so it needs the mode {mode}",
                        other = entry.name,
                        name,
                        mode
                    )?;
                }
                Extra::PerPrimitive { .. } | Extra::Indices { .. } if model == ExecutionModel::MeshEXT => {
                    mesh::check(self, extra, entry).at(facts.at(self.applied.target))?;
                    typed = true;
                }
                _ => {}
            }
        }
        ensure!(
            self,
            allowed.contains(model),
            BUILT_IN_STAGE[vuid.0],
            "{name} is not for {model} entry points, only for {allowed}",
            name,
            model,
            allowed = alternatives(allowed.iter())
        )?;
        if name == BuiltIn::PrimitiveIndicesNV {
            mesh::check_flat_indices(self, entry)?;
        }
        if typed { Ok(()) } else { self.check_type_for(model) }
    }
}

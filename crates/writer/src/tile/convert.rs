//! Moving a module to another version.

use irkit_model::tile::{Arg, Body, FunctionId, Identities, Module, OpId, Type, TypeId};
use irkit_model::{Diagnostic, Limits, Place, Table};
use irkit_spec::tile::{
    FieldKind, FieldSpec, OpSpec, Opcode, PtrAttr, SectionKind, TypeField, TypeKind, Version, Visibility, rules,
};

const RETURN_IN_LOOP: Version = Version::V13_4;

/// Gives the same module in another version, in its canonical form.
///
/// The name of the producer is left out of versions that have no place for it. If anything else does not fit, the
/// error names each operation, field or type that is in the way, up to [`Limits::diagnostics`].
///
/// A valid module can still break a rule that only a newer version has, so verify the result.
pub fn convert(mut module: Module, version: Version, limits: &Limits) -> Result<Module, Vec<Diagnostic>> {
    let mut obstacles = Obstacles { module: &module, version, limits, found: Vec::new() };
    obstacles.find();
    if !obstacles.found.is_empty() {
        return Err(obstacles.found);
    }

    move_to(&mut module, version);
    module.canonicalize();
    Ok(module)
}

/// The oldest version that can hold all of a module, the name of its producer included.
pub fn oldest_version(module: &Module) -> Version {
    let mut limits = Limits::default();
    limits.diagnostics = 1;
    let fits = |&version: &Version| {
        let mut obstacles = Obstacles { module, version, limits: &limits, found: Vec::new() };
        obstacles.find();
        obstacles.found.is_empty() && (module.producer.is_none() || version >= SectionKind::Producer.spec().since)
    };
    Version::ALL.iter().copied().find(fits).unwrap_or(Version::LATEST)
}

/// Gives a module another version, and keeps its tables and places. Unlike [`convert`], it does not look for what that
/// version lacks: verifying or writing the module then fails.
pub fn move_to(module: &mut Module, version: Version) {
    if version < SectionKind::Producer.spec().since {
        module.producer = None;
    }
    let token = module.types.push(Ok(Type::new(TypeKind::Token)));
    for function in module.functions.values_mut() {
        function.argument_attributes.take_if(|_| version < Version::V13_5);
        adapt_results(&mut function.body, version, token);
    }
    if version != module.version {
        (module.version, module.tag) = (version, 0);
    }
}

/// Adds or removes the results that came later than their operation. These are all tokens.
fn adapt_results(body: &mut Body, version: Version, token: TypeId) {
    for op in body.ops.ids() {
        let spec = body.op(op).spec;
        for slot in spec.results().filter(|&slot| spec.fields[slot].since > Version::FIRST) {
            if spec.fields[slot].since > version {
                body.set(op, slot, Arg::Absent);
            } else if !body.op(op).has(slot) {
                let result = body.types.push(token);
                body.set(op, slot, Arg::Value(result));
            }
        }
    }
}

struct Obstacles<'a> {
    module: &'a Module,
    version: Version,
    limits: &'a Limits,
    found: Vec<Diagnostic>,
}

impl Obstacles<'_> {
    fn need(&mut self, since: Version, place: Place, what: impl FnOnce() -> String) {
        if since > self.version && self.found.len() < self.limits.diagnostics.max(1) as usize {
            let message = format!("{} needs version {since}, so it does not fit {}", what(), self.version);
            let mut diagnostic = Diagnostic::error(&rules::LAYOUT_VERSION, place, message);
            diagnostic.source = self.module.source(place, self.limits);
            self.found.push(diagnostic);
        }
    }

    fn find(&mut self) {
        let module = self.module;
        let types = type_versions(module, self.version);
        let since = |id| types.get(id).copied().unwrap_or_default();
        let is_whole = |opcode: &Opcode| newest_version(opcode.spec()) <= self.version;
        let whole_opcodes = Vec::from_iter(Opcode::ALL.iter().map(is_whole));
        for global in &module.globals {
            let (place, name) = (global.place(), || module.excerpt(global.name));
            self.need(since(global.ty), place, || format!("the type of global `{}`", name()));
            if global.constant || global.visibility != Visibility::PUBLIC {
                self.need(Version::V13_3, place, || format!("the constant or private global `{}`", name()));
            }
        }
        for (id, function) in module.functions.iter() {
            let (place, name) = (module.place(id), || module.excerpt(function.name));
            self.need(since(function.signature), place, || format!("the type of `{}`", name()));
            let mut arguments = function.argument_attributes.iter().flat_map(|array| array.items());
            if arguments.any(|dictionary| !dictionary.entries().is_empty()) {
                self.need(Version::V13_5, place, || format!("an attribute of an argument of `{}`", name()));
            }
            // Most bodies have nothing that could be in the way.
            let body = &function.body;
            if !body.ops.values().iter().all(|op| whole_opcodes[op.opcode as usize])
                || body.types.values().iter().any(|&ty| since(ty) > self.version)
            {
                self.body(id, body, &since);
            }
        }
        for (node, index) in
            module.debug.nodes.iter().zip(0..).filter_map(|(node, index)| Some((node.as_ref().ok()?, index)))
        {
            for (row, _) in node.kind.spec().fields.iter().zip(node.fields).filter(|(_, field)| *field != 0) {
                if row.since > self.version {
                    self.need(row.since, module.entry_place(SectionKind::Debug, index), || {
                        format!("a flag of a {}", node.kind)
                    });
                }
            }
        }
    }

    fn body(&mut self, function: FunctionId, body: &Body, type_since: &impl Fn(TypeId) -> Version) {
        if let Err(inconsistency) = body.check() {
            return self.found.push(*inconsistency);
        }
        let module = self.module;
        let mut used = Table::from(vec![false; body.types.len()]);
        for operand in body.all_ops().flat_map(|op| op.operands()) {
            used.get_mut(operand).into_iter().for_each(|used| *used = true);
        }
        let mut loop_end = OpId(0);
        for op in body.all_ops() {
            let (place, opcode) = (body.place(function, op.id), op.opcode);
            self.need(op.spec.since, place, || format!("`{opcode}`"));
            match opcode {
                Opcode::Loop => loop_end = loop_end.max(op.end()),
                Opcode::Return if op.id < loop_end => {
                    self.need(RETURN_IN_LOOP, place, || "`return` in a `loop`".into())
                }
                _ => {}
            }
            for (slot, row) in op.spec.fields.iter().enumerate().filter(|&(slot, _)| !op.is_default(slot)) {
                match (row.kind, op.arg_at(slot)) {
                    (FieldKind::Result(..), Arg::Value(result)) if !used[result] => {}
                    (FieldKind::Enum(values, _), Arg::Enum(value)) if values.since(value) > Some(row.since) => {
                        let what =
                            || format!("the {} `{}` of `{opcode}`", values.name, values.values[value as usize].0);
                        self.need(values.values[value as usize].1, place, what);
                    }
                    _ => self.need(row.since, place, || format!("`{}` of `{opcode}`", row.name)),
                }
            }
            let arguments = op.blocks().flat_map(|block| &body.values[block.arguments]).copied();
            let newest = op.results().chain(arguments).map(|value| body.types[value]).max_by_key(|&id| type_since(id));
            if let Some(id) = newest.filter(|&id| type_since(id) > op.spec.since) {
                self.need(type_since(id), place, || format!("the type {} of `{opcode}`", module.type_excerpt(id)));
            }
        }
    }
}

/// The oldest version that has all that an operation can be.
fn newest_version(spec: &OpSpec) -> Version {
    let values = |row: &FieldSpec| if let FieldKind::Enum(values, _) = row.kind { values.values } else { &[] };
    let own = if spec.code == Opcode::Loop.spec().code { RETURN_IN_LOOP } else { spec.since };
    spec.fields
        .iter()
        .flat_map(values)
        .map(|value| value.1)
        .fold(own.max(spec.since).max(spec.complete_since), Version::max)
}

/// The oldest version that has each type, as far as that is after `target`.
fn type_versions(module: &Module, target: Version) -> Table<TypeId, Version> {
    let own = |ty: &Type| {
        let spec = ty.kind.spec();
        let mark = ty.ptr_attr.and_then(|mark| spec.since_of(TypeField::PtrAttr).max(PtrAttr::SPEC.since(mark.0)));
        spec.since.max(mark.unwrap_or_default())
    };
    let mut versions = Table::from_iter(module.types.ids().map(|id| module.ty(id).map_or(Version::FIRST, own)));
    if versions.values().iter().any(|&since| since > target) {
        for &id in Identities::of(module).types.order() {
            let children = module.ty(id).into_iter().flat_map(Type::children);
            versions[id] = children.filter_map(|child| versions.get(child).copied()).fold(versions[id], Version::max);
        }
    }
    versions
}

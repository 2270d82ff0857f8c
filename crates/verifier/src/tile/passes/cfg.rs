//! The control flow pass: what goes into a region, what comes out of it, and where terminators may stand.

use irkit_model::tile::{Block, Field, OpRef, Opcode, ValueId};
use irkit_spec::tile::Exit;

use crate::message::{Mentioned, Message};
use crate::tile::check::{Blame, Check, Reporter, Site, alternatives, ensure, fail, rules};
use crate::tile::facts::{Scope, TypeInfo};

#[inline]
pub fn op(site: &Site, scope: &Scope, op: OpRef, reporter: &mut Reporter) {
    if let Some(exit) = &op.spec.exit {
        reporter.report(terminator(site, scope, op, exit));
    } else if !op.spec.regions().is_empty() {
        reporter.report(results(site, op));
        reporter.report(op.blocks().try_for_each(|block| arguments(site, op, block)));
    }
    if let Some(reduction) = scope.reduction().filter(|_| !op.spec.pure) {
        let parent = site.body.ops[reduction].opcode;
        let effect = fail!(site, CFG_EFFECT, "it may have effects, so it cannot stand in `{parent}`", parent);
        reporter.report(effect.see(site.place(reduction), "the reduction is here"));
    }
}

/// The types of some values.
#[derive(Clone, Copy)]
struct Types<'a>(&'a Site<'a>, &'a [ValueId]);

impl Types<'_> {
    /// Whether two lists have the same length and types that agree. Types with errors agree with any.
    fn agree(self, Types(site, expected): Types, test: impl Fn(&TypeInfo, &TypeInfo) -> bool) -> bool {
        let agree = |(&a, &b)| site.type_of(a).zip(site.type_of(b)).is_none_or(|(a, b)| test(a, b));
        self.1.len() == expected.len() && self.1.iter().zip(expected).all(agree)
    }
}

impl Mentioned for Types<'_> {
    fn add_to(&self, message: &Message, name: &'static str) {
        const SHOWN: usize = 8;
        let Types(site, values) = self;
        message.write(format_args!("("));
        for (index, &value) in values.iter().take(SHOWN).enumerate() {
            message.write(format_args!("{}", if index == 0 { "" } else { ", " }));
            site.type_of(value).map_or_else(|| message.write(format_args!("?")), |ty| ty.add_to(message, name));
        }
        if values.len() > SHOWN {
            message.write(format_args!(", and {} more", values.len() - SHOWN));
        }
        message.write(format_args!(")"));
    }
}

fn same_type(found: &TypeInfo, expected: &TypeInfo) -> bool {
    found.id == expected.id
}

fn tile_of_same_element(found: &TypeInfo, expected: &TypeInfo) -> bool {
    found.is_tile() && found.element_id == expected.element_id
}

fn results(site: &Site, op: OpRef) -> Check {
    if op.spec.reduces() {
        return Ok(());
    }
    let (results, carried) = (op.values(Field::Results), op.values(Field::Operands));
    for ty in results.iter().chain(carried).filter_map(|&value| site.type_of(value)) {
        ensure!(site, !ty.ty.kind.is_view(), CFG_VIEW, "it carries or gives the view {ty}", ty)?;
    }
    let lacks_else = op.opcode == Opcode::If && !results.is_empty() && op.blocks().count() < 2;
    ensure!(site, !lacks_else, CFG_ELSE, "it has results, but no else")?;
    let (results, carried) = (Types(site, results), Types(site, carried));
    let fit = op.opcode != Opcode::For || results.agree(carried, same_type);
    ensure!(site, fit, CFG_CARRIED, "it gives {results}, but it carries {carried}", results, carried)
}

fn arguments(site: &Site, op: OpRef, block: &Block) -> Check {
    let (arguments, operands) = (&op.body.values[block.arguments], op.values(Field::Operands));
    let found = Types(site, arguments);
    if op.spec.reduces() {
        let scalar = |found: &TypeInfo, operand: &TypeInfo| tile_of_same_element(found, operand) && found.rank() == 0;
        let fits = |(pair, &operand)| Types(site, pair).agree(Types(site, &[operand; 2]), scalar);
        let fit = arguments.len() == operands.len() * 2 && arguments.chunks(2).zip(operands).all(fits);
        let tiles = Types(site, operands);
        return ensure!(
            site,
            fit,
            CFG_ARGUMENTS,
            "its block takes {found}, not element pairs of {tiles}",
            found,
            tiles
        );
    }
    let passed = [op.values(Field::Lower), operands].concat();
    let passed = Types(site, &passed);
    let fit = found.agree(passed, same_type);
    ensure!(site, fit, CFG_ARGUMENTS, "its block takes {found}, but it passes in {passed}", found, passed)
}

fn terminator(site: &Site, scope: &Scope, op: OpRef, exit: &Exit) -> Check {
    let left = scope.parents().map(|parent| site.body.op(parent)).find(|parent| !exit.through.contains(&parent.opcode));
    let is_left = left.map_or(exit.targets.is_empty(), |left| exit.targets.contains(&left.opcode));
    let outcome = if is_left { carried(site, op, left) } else { misplaced(site, exit, left) };
    outcome.see(left.map(|left| site.place(left.id)), "it stands in this operation")
}

fn misplaced(site: &Site, exit: &Exit, parent: Option<OpRef>) -> Check {
    let names = exit.targets.iter().map(|target| format!("`{target}`"));
    let targets = if exit.targets.is_empty() { "the function".into() } else { alternatives(names) };
    let parent = parent.map_or("the function's own block".into(), |parent| format!("`{}`", parent.opcode));
    fail!(site, CFG_PARENT, "it must leave {targets}, but it stands in {parent}", targets, parent)
}

fn carried(site: &Site, op: OpRef, left: Option<OpRef>) -> Check {
    let found = Types(site, op.values(Field::Operands));
    let Some(left) = left else {
        let is_empty = op.values(Field::Operands).is_empty();
        return ensure!(site, is_empty, CFG_CARRIED, "it passes on {found}, but an entry returns nothing", found);
    };
    if left.spec.reduces() {
        let tiles = Types(site, left.values(Field::Operands));
        let fit = found.agree(tiles, tile_of_same_element);
        return ensure!(site, fit, CFG_CARRIED, "it passes on {found}, not the elements of {tiles}", found, tiles);
    }
    let field = if op.opcode == Opcode::Continue { Field::Operands } else { Field::Results };
    let (parent, expected) = (left.opcode, Types(site, left.values(field)));
    let fit = found.agree(expected, same_type);
    ensure!(site, fit, CFG_CARRIED, "it passes on {found}, but `{parent}` expects {expected}", found, parent, expected)
}

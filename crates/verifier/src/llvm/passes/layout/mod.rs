//! The data layout, linkage, comdats, variables, aliases, and the declarations of functions.

mod aliases;
mod functions;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod variables;

use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::Search;

pub fn module(cx: &Context) {
    cx.report(data_layout(cx));
    cx.report(functions::deoptimizers(cx));
    let (mut aliases, mut plain_types) = (aliases::Aliases::default(), Default::default());
    for (id, global) in cx.module.globals.iter() {
        cx.look_at(cx.global_place(id));
        cx.report(name(cx, id, global));
        cx.report(rows::linkage(cx, global));
        cx.report(match global.kind {
            GlobalKind::Variable => rows::variable(cx, global, id),
            GlobalKind::Function => functions::check(cx, id, global, &mut plain_types),
            GlobalKind::Alias => aliases.check(cx, global),
            GlobalKind::IFunc => rows::ifunc(cx, global),
        });
    }
    if !cx.module.comdats.is_empty() && cx.target.is_coff() {
        cx.module.comdats.values().iter().for_each(|comdat| cx.report(coff_comdat(cx, comdat)));
    }
}

fn data_layout(cx: &Context) -> Check {
    if let Err(MalformedLayout { entry }) = DataLayout::parse(cx.module.str(cx.module.data_layout)) {
        return fail!(&cx.since(4), LAYOUT_DATA_LAYOUT, "`{entry}` in the data layout is malformed", entry);
    }
    let has_plain_bytes = cx.layout.integer_align_bits(8) == 8;
    ensure!(&cx.since(17), has_plain_bytes, LAYOUT_DATA_LAYOUT, "the data layout must align i8 to 8 bits")
}

pub fn terminators(cx: &Context, function: &Global, body: &Body) -> Check {
    let is_open = |&block: &BlockId| body.block(block).last().is_none_or(|last| !last.opcode.is_terminator());
    let open = body.blocks().find(is_open);
    let Some(BlockId(block)) = open else { return Ok(()) };
    let function = cx.global_name(function);
    fail!(cx, LAYOUT_TERMINATOR, "block {block} of {function} does not end in a terminator", block, function)
}

fn name(cx: &Context, id: GlobalId, global: &Global) -> Check {
    let are_all_distinct = cx.names.len() == cx.module.globals.len();
    if are_all_distinct || cx.names.get(cx.module.str(global.name)).is_none_or(|&first| first == id) {
        return Ok(());
    }
    let name = cx.global_name(global);
    fail!(cx, REPAIRED_ON_LOAD_NAME, "an earlier global is named {name}, so LLVM renames this one", name)
}

fn coff_comdat(cx: &Context, comdat: &Comdat) -> Check {
    let Some(&leader) = cx.names.get(cx.list(Search::Names, cx.module.str(comdat.name))) else { return Ok(()) };
    cx.look_at(cx.global_place(leader));
    let is_private = cx.module.globals[leader].linkage.current() == Linkage::PRIVATE;
    ensure!(cx, !is_private, GLOBAL_COMDAT, "in COFF, the global that names a comdat cannot be private")
}

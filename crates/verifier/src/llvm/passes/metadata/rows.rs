//! Applies the rows for attachments and named metadata, and finds the irregular rules that they name.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{
    AttachmentCheck, AttachmentDemand, GLOBAL_ATTACHMENTS, GlobalCheck, GlobalDemand, Item, NAMED_METADATA, Reach, Row,
    attachment_rules,
};

use super::ranges::{self, Coverage};
use super::{attachments, globals, profile, tbaa};
use crate::llvm::check::*;
use crate::llvm::facts::{Site, excerpt};

pub fn named(cx: &Context, name: &[u8], nodes: &[MetadataId]) -> Check {
    for rule in NAMED_METADATA.iter().filter(|rule| rule.names.matches(name)) {
        if let Some(position) = nodes.iter().position(|&node| !fits(cx, Some(node), &rule.item)) {
            let (name, form) = (excerpt(name), describe(&rule.item));
            fail!(
                &cx.row(&rule.row),
                METADATA_NAMED,
                "entry {position} of !{name} must be {form}",
                position,
                name,
                form
            )?;
        }
    }
    Ok(())
}

/// Runs checks in order, and stops after the first that finds anything, since later ones rely on it.
fn in_order<Demand>(cx: &Context, demands: &[(Row, Demand)], check: impl Fn(&Row, &Demand) -> Check) {
    _ = demands.iter().all(|(row, demand)| cx.is_clean(|| check(row, demand)));
}

fn shaped(cx: &Context, row: &Row, kind: &[u8], node: MetadataId, item: &Item) -> Check {
    let is_shaped = fits(cx, Some(node), item);
    ensure!(
        &cx.row(row),
        is_shaped,
        METADATA_ATTACHMENT,
        "!{kind} must be {form}",
        kind = excerpt(kind),
        form = describe(item)
    )
}

pub fn instruction(cx: &Context, site: Site, &Attachment { kind, node }: &Attachment) -> Check {
    let (kind, ty) = (cx.module.kind_name(kind), site.instruction.ty);
    in_order(cx, attachment_rules(kind), |row, demand| match *demand {
        AttachmentDemand::Instruction(opcodes) => ensure!(
            &cx.row(row),
            opcodes.contains(&site.opcode()),
            METADATA_ATTACHMENT,
            "!{kind} can only be on {opcodes}",
            kind = excerpt(kind),
            opcodes = alternatives(opcodes.iter().map(|opcode| opcode.name()))
        ),
        AttachmentDemand::Result(types) => ensure!(
            &cx.row(row),
            cx.is(ty, types.set),
            METADATA_ATTACHMENT,
            "!{kind} needs a result that is {wanted}, not {found}",
            kind = excerpt(kind),
            wanted = types.text,
            found = cx.name_of(ty)
        ),
        AttachmentDemand::Node(ref item) => shaped(cx, row, kind, node, item),
        AttachmentDemand::Check(check) => cx.irregular(row, || match check {
            AttachmentCheck::Tbaa => tbaa::check(cx, site, node),
            AttachmentCheck::Profile => profile::check(cx, site, node),
            AttachmentCheck::Ranges => ranges::check(cx, node, cx.types.scalar(ty), Coverage::Partial),
            AttachmentCheck::SpaceRanges => ranges::check(cx, node, TypeId::I32, Coverage::Partial),
            AttachmentCheck::Accuracy => attachments::accuracy(cx, node),
            AttachmentCheck::Alignment => attachments::alignment(cx, node),
            AttachmentCheck::CacheHints => attachments::cache_hints(cx, site, node),
            AttachmentCheck::CallSite => attachments::call_site(cx, site),
            AttachmentCheck::OnlyReads => attachments::only_reads(cx, site),
            AttachmentCheck::Relaxation => attachments::relaxation(cx, site, node),
            AttachmentCheck::StoredPointer => attachments::stored_pointer(cx, site),
        }),
    });
    Ok(())
}

pub fn global(cx: &Context, id: GlobalId, attachments: &[Attachment]) {
    let global = &cx.module.globals[id];
    let mut is_seen = [false; GLOBAL_ATTACHMENTS.len()];
    for &Attachment { kind, node } in attachments.iter().filter(|it| it.kind != FixedKind::DBG.into()) {
        if !cx.is_clean(|| globals::any(cx, global, kind, node)) {
            continue;
        }
        let name = cx.module.kind_name(kind);
        let Some(position) = GLOBAL_ATTACHMENTS.iter().position(|rule| rule.kind.as_bytes() == name) else { continue };
        let (rule, is_repeat) = (&GLOBAL_ATTACHMENTS[position], std::mem::replace(&mut is_seen[position], true));
        match rule.reach {
            Reach::First if is_repeat => continue,
            Reach::Functions if global.kind != GlobalKind::Function => continue,
            _ => {}
        }
        let kind = rule.kind;
        in_order(cx, rule.demands, |row, demand| match *demand {
            GlobalDemand::Node(ref item) => shaped(cx, row, name, node, item),
            GlobalDemand::Check(check) => cx.irregular(row, || match check {
                GlobalCheck::AddressRanges => {
                    let address = cx.types.intern(Type::Integer(cx.layout.pointer(global.space).bits));
                    ranges::check(cx, node, address, Coverage::MayBeFull)
                }
                GlobalCheck::Definition => {
                    ensure!(
                        cx,
                        !global.is_declaration(),
                        METADATA_ATTACHMENT,
                        "only a definition can have !{kind}",
                        kind
                    )
                }
                GlobalCheck::Single => {
                    ensure!(
                        cx,
                        !is_repeat || !global.has_body,
                        METADATA_ATTACHMENT,
                        "a function has at most one !{kind}",
                        kind
                    )
                }
                GlobalCheck::OtherGlobal => globals::other_global(cx, id, kind, node),
                GlobalCheck::WorkGroupSize => globals::work_group_size(cx, global, node),
            }),
        });
    }
}

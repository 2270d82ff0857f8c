//! `irkit info`, `dump` and `cfg` for bitcode.

use std::io::Write;
use std::num::NonZeroU32;

use irkit_model::graph::Node;
use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode};
use irkit_model::llvm::{Body, GlobalKind, NodeKind};
use irkit_model::{Limits, Place};
use irkit_reader::llvm::bitstream::{Entry, Record, Stream};
use irkit_reader::llvm::{Error, Options};
use irkit_spec::llvm::{ModuleCode, TypeCode};
use irkit_text::llvm::Quoter;

use super::open;
use crate::Failure;
use crate::formats::{Block, FlowGraph, Function, Info, Member};

/// How much of a blob `dump` shows.
const BLOB_PREVIEW: usize = 64;

pub fn info(member: &Member) -> Result<Info, Error> {
    let lazy = open(member, &Options { symbols_only: true, ..Options::default() })?;
    let module = &lazy.module;
    // The strict conversion is many times faster on ASCII.
    let text = |text| {
        str::from_utf8(module.str(text))
            .map_or_else(|_| String::from_utf8_lossy(module.str(text)).into_owned(), str::to_owned)
    };
    let stated = [
        ("source file", module.source_filename),
        ("target triple", module.triple),
        ("data layout", module.data_layout),
    ];
    let mut facts: Vec<_> =
        stated.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name, text(value))).collect();
    facts.push(("pointers", if module.has_typed_pointers { "typed" } else { "opaque" }.to_owned()));
    facts.push((
        "variables",
        module.globals.values().iter().filter(|global| global.kind == GlobalKind::Variable).count().to_string(),
    ));
    let functions = module.functions().map(|(id, function)| {
        let kind = if function.has_body { "function" } else { "declaration" }.to_owned();
        Function { name: text(function.name), kind, bytes: lazy.body_size(id).into() }
    });
    let mut sizes: Vec<(BlockCode, u64)> = Vec::new();
    for &(code, bytes) in lazy.block_sizes() {
        match sizes.iter_mut().take(32).find(|(known, _)| *known == code) {
            Some((_, total)) => *total += bytes,
            None => sizes.push((code, bytes)),
        }
    }
    let mut sizes: Vec<_> =
        sizes.into_iter().map(|(code, bytes)| (block_name(code, module.era.major < 3), bytes)).collect();
    let rest = (member.bytes.len() as u64).saturating_sub(sizes.iter().map(|(_, bytes)| bytes).sum());
    sizes.push(("globals and the rest".to_owned(), rest));
    let version = if module.producer.is_empty() { format!("{} or later", module.era) } else { module.era.to_string() };
    Ok(Info {
        version,
        producer: (!module.producer.is_empty()).then(|| text(module.producer)),
        facts,
        functions: functions.collect(),
        sizes,
    })
}

/// `is_2x` says that the block stands in a module of 2.x, where two ids meant something else.
fn block_name(code: BlockCode, is_2x: bool) -> String {
    match code {
        BlockCode::OLD_TYPES if is_2x => "types".to_owned(),
        BlockCode::OLD_TYPE_NAMES if is_2x => "type-names".to_owned(),
        _ => code.name().map_or_else(|| format!("block {}", code.0), str::to_owned),
    }
}

fn record_name(block: BlockCode, code: u32, is_2x: bool) -> Option<&'static str> {
    match block {
        BlockCode::OLD_TYPES if is_2x && code == TypeCode::OLD_STRUCT.0 => Some("struct"),
        BlockCode::OLD_TYPES if is_2x => TypeCode(code).name(),
        BlockCode::OLD_TYPE_NAMES if is_2x => Some("name"),
        // 2.6 and 2.7 each numbered these in a way of their own.
        BlockCode::METADATA | BlockCode::ATTACHMENTS if is_2x && (2..8).contains(&code) => None,
        BlockCode::METADATA => NodeKind::of_record(code).map(|kind| kind.definition().name).or(block.record_name(code)),
        _ => block.record_name(code),
    }
}

pub fn dump(member: &Member, out: &mut dyn Write) -> Result<(), Failure> {
    // The first module of a file stands for the whole stream.
    if member.index > 0 {
        return Ok(());
    }
    let (mut stream, mut record) =
        (Stream::of_file(member.bytes, &Limits::default()).map_err(Failure::invalid)?, Record::default());
    let (mut open, mut has_version, mut line) = (Vec::new(), false, Vec::new());
    loop {
        let entry = stream.next(&mut record).map_err(Failure::invalid)?;
        if entry == Entry::End && open.pop().is_none() {
            return Ok(());
        }
        let is_2x = !has_version && open.first() == Some(&BlockCode::MODULE);
        line.clear();
        let offset = member.offset + u64::from(stream.offset());
        line.resize(7usize.saturating_sub(offset.max(1).ilog10() as usize), b' ');
        push_number(offset, &mut line);
        line.extend([b'.', b'0' + (stream.entry_position() % 8) as u8]);
        line.resize(line.len() + 2 + 2 * open.len(), b' ');
        match entry {
            Entry::End => writeln!(line, "}}")?,
            Entry::Abbreviation => writeln!(line, "define {:?}", stream.last_abbreviation())?,
            Entry::Enter(code) => {
                writeln!(
                    line,
                    "{} ({}, {} bytes, {}-bit ids) {{",
                    block_name(code, is_2x),
                    code.0,
                    stream.remaining() / 8,
                    stream.id_width()
                )?;
                has_version = has_version && !open.is_empty() || code == BlockCode::TYPES;
                open.push(code);
            }
            Entry::Record => {
                has_version |= open == [BlockCode::MODULE] && record.code == ModuleCode::VERSION.0;
                let name = open.last().and_then(|&block| record_name(block, record.code, is_2x));
                line.extend(name.unwrap_or("record").as_bytes());
                line.extend(b" (");
                push_number(record.code.into(), &mut line);
                line.push(b')');
                dump_operands(&record, stream.entry_id(), &mut line)?;
            }
        }
        out.write_all(&line)?;
    }
}

fn dump_operands(record: &Record, abbreviation: AbbreviationId, out: &mut Vec<u8>) -> std::io::Result<()> {
    for &operand in &record.operands {
        out.push(b' ');
        push_number(operand, out);
    }
    let letters = record.operands.iter().rev().take_while(|operand| (32..127).contains(*operand)).count();
    if letters >= 3 && letters + 2 >= record.operands.len() {
        let text: Vec<_> =
            record.operands[record.operands.len() - letters..].iter().map(|&letter| letter as u8).collect();
        write!(out, "  \"{}\"", text.escape_ascii())?;
    }
    if let Some(blob) = record.blob {
        let shown = &blob[..blob.len().min(BLOB_PREVIEW)];
        write!(
            out,
            "  blob of {} bytes \"{}\"{}",
            blob.len(),
            shown.escape_ascii(),
            if shown.len() < blob.len() { "..." } else { "" }
        )?;
    }
    if abbreviation != AbbreviationId::PLAIN {
        out.extend(b"  ; abbreviation ");
        push_number(abbreviation.0.into(), out);
    }
    out.push(b'\n');
    Ok(())
}

/// Most operands have one digit, for which a copy of variable length costs more than all else.
#[inline]
fn push_number(number: u64, out: &mut Vec<u8>) {
    match number {
        0..10 => out.push(b'0' + number as u8),
        _ => itoa::Buffer::new().format(number).bytes().for_each(|digit| out.push(digit)),
    }
}

pub fn flow_graphs(member: &Member, wanted: &dyn Fn(&str) -> bool) -> Result<Vec<FlowGraph>, Error> {
    let lazy = open(member, &Options::default())?;
    let (mut graphs, mut buffer, mut quoter) = (Vec::new(), Body::default(), Quoter::new(&lazy));
    for (id, function) in lazy.module.functions().filter(|(_, function)| function.has_body) {
        let name = if function.name.is_empty() {
            quoter.global_name(id)
        } else {
            String::from_utf8_lossy(lazy.module.str(function.name)).into_owned()
        };
        if !wanted(&name) {
            continue;
        }
        lazy.read_body(id, &mut buffer)?;
        let body = &buffer;
        let place = |position: usize, instruction| {
            let offset = body.instructions.values().get(position).map_or(0, |instruction| instruction.offset);
            Place { offset: offset.into(), function: Some(id.0), instruction: NonZeroU32::new(instruction) }
        };
        let block = |block| {
            let range = body.block_range(block);
            Block {
                label: quoter.value(Some((id, body)), irkit_model::llvm::ValueId::from(block)),
                places: place(range.start, 0)..=place(range.end.saturating_sub(1), u32::MAX),
                successors: body.successors(block).iter().map(|target| Node(target.0)).collect(),
                structure: Vec::new(),
            }
        };
        graphs.push(FlowGraph { name, blocks: body.block_ends.ids().map(block).collect() });
    }
    Ok(graphs)
}

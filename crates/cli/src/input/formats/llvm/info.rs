//! `irkit info` for bitcode.

use std::collections::HashMap;

use irkit_model::llvm::GlobalKind;
use irkit_model::{Format, excerpt};
use irkit_reader::llvm::{Error, Options};

use super::dump::block_name;
use super::open::{entry, listed_bytes};
use crate::input::formats::driver::Encoded;
use crate::views::{Function, Info};

pub fn info(encoded: &Encoded) -> Result<Info, Error> {
    let lazy = entry(encoded)?.open(&Options { symbols_only: true, limits: encoded.limits })?;
    let module = &lazy.module;
    let most = listed_bytes(module);
    let text = |text| excerpt(module.str(text), most).into_owned();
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
    let functions = module.functions().map(|function| {
        let kind = if function.global.has_body { "function" } else { "declaration" }.into();
        Function { name: text(function.global.name), kind, bytes: lazy.body_size(function.id).into() }
    });
    let (mut sizes, mut positions) = (Vec::new(), HashMap::new());
    for run in lazy.block_sizes().chunk_by(|a, b| a.0 == b.0) {
        let position = *positions.entry(run[0].0).or_insert_with_key(|&code| {
            sizes.push((block_name(code, module.era.major < 3).into_owned(), 0));
            sizes.len() - 1
        });
        sizes[position].1 += run.iter().map(|(_, bytes)| bytes).sum::<u64>();
    }
    let rest = (encoded.size() as u64).saturating_sub(sizes.iter().map(|(_, bytes)| bytes).sum());
    sizes.push(("globals and the rest".to_owned(), rest));
    let version = if module.producer.is_empty() { format!("{} or later", module.era) } else { module.era.to_string() };
    Ok(Info {
        format: Format::Llvm,
        version,
        producer: (!module.producer.is_empty()).then(|| text(module.producer)),
        facts,
        functions: functions.collect(),
        sizes,
    })
}

//! LLVM's own tables of intrinsics, from the text of its headers or from the data of its library.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSymbol};

use crate::llvm::history::Release;

/// The names of the type codes up to LLVM 16, whose headers do not have them.
const EARLY_CODES: &str = "Done I1 I8 I16 I32 I64 F16 F32 F64 V2 V4 V8 V16 V32 PTR ARG V64 MMX TOKEN METADATA \
    EMPTYSTRUCT STRUCT2 STRUCT3 STRUCT4 STRUCT5 EXTEND_ARG TRUNC_ARG ANYPTR V1 VARARG HALF_VEC_ARG SAME_VEC_WIDTH_ARG \
    PTR_TO_ARG PTR_TO_ELT VEC_OF_ANYPTRS_TO_ELT I128 V512 V1024 STRUCT6 STRUCT7 STRUCT8 F128 VEC_ELEMENT SCALABLE_VEC \
    SUBDIVIDE2_ARG SUBDIVIDE4_ARG VEC_OF_BITCASTS_TO_INT V128 BF16 STRUCT9 V256 AMX PPCF128 V3 EXTERNREF FUNCREF \
    ANYPTR_TO_ELT I2 I4";

/// The same in LLVM 23, since a library has no names for them either. If a later one differs, LLVM refuses the
/// declarations from which the attributes are taken.
const LIBRARY_CODES: &str = "Done I1 I8 I16 I32 I64 F16 F32 F64 V2 V4 V8 V16 V32 PTR ANY V64 MMX TOKEN METADATA MATCH \
    STRUCT EXTEND_ARG TRUNC_ARG ANYPTR V1 VARARG ONE_NTH_ELTS_VEC_ARG SAME_VEC_WIDTH_ARG VEC_OF_ANYPTRS_TO_ELT I128 \
    V512 V1024 F128 VEC_ELEMENT SCALABLE_VEC SUBDIVIDE2_ARG SUBDIVIDE4_ARG VEC_OF_BITCASTS_TO_INT V128 BF16 V256 AMX \
    PPCF128 V3 WASM_EXTERNREF WASM_FUNCREF I2 I4 AARCH64_SVCOUNT V6 V10 V2048 V4096";

pub struct Tables {
    pub release: Release,
    /// The name of each intrinsic, and the type codes of its signature with whatever follows them.
    pub intrinsics: Vec<(String, Vec<u8>)>,
    pub code_names: HashMap<u8, String>,
}

pub fn read(source: &Path, name: &str) -> Result<String> {
    let path = source.join(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let (_, rest) = text.split_once(start).with_context(|| format!("the headers lack `{start}`"))?;
    Ok(rest.split(end).next().unwrap_or(rest))
}

fn numbered(names: &str) -> HashMap<u8, String> {
    (0..).zip(names.split_whitespace().map(str::to_owned)).collect()
}

/// A signature stands in its entry, four bits to a code, or else from a position on in the long table.
enum Entry {
    Short(u32),
    Long(usize),
}

impl Entry {
    fn codes(&self, long: &[u8]) -> Vec<u8> {
        const LONGEST: usize = 256;
        match *self {
            Self::Short(nibbles) => (0..8).map(|position| (nibbles >> (4 * position) & 15) as u8).collect(),
            Self::Long(start) => long.iter().skip(start).take(LONGEST).copied().collect(),
        }
    }
}

impl Tables {
    pub fn from_headers(source: &Path) -> Result<Self> {
        let config = read(source, "Config/llvm-config.h")?;
        let release = between(&config, "#define LLVM_VERSION_MAJOR ", "\n")?.parse()?;
        let tables = read(source, "IR/IntrinsicImpl.inc").or_else(|_| read(source, "IR/Intrinsics.gen"))?;
        // The names are strings in most releases, and single characters in some.
        let name_table = between(&tables, "#ifdef GET_INTRINSIC_NAME_TABLE", "#ifdef GET_INTRINSIC_")?;
        let name_table = name_table.replace("', '", "");
        let names = name_table.split(['"', '\'']).filter(|word| word.starts_with("llvm."));
        let names = names.map(|name| name.trim_end_matches("\\0"));

        let lines = between(&tables, "IIT_LongEncodingTable[] = {\n", "\n}")?.lines();
        let words = lines.filter_map(|line| line.rsplit("*/").next()).flat_map(|codes| codes.split(','));
        let long = Vec::from_iter(words.filter_map(|word| word.trim().parse::<u8>().ok()));
        let mut intrinsics = Vec::new();
        for (name, word) in names.zip(between(&tables, "IIT_Table[] = {\n", "\n}")?.split(',').map(str::trim)) {
            let entry = match word.split_once("| ") {
                Some((_, start)) => Entry::Long(start.parse()?),
                None => Entry::Short(u32::from_str_radix(word.trim_start_matches("0x"), 16)?),
            };
            intrinsics.push((name.to_owned(), entry.codes(&long)));
        }
        let stated = HashMap::from_iter(read(source, "IR/Intrinsics.td")?.lines().filter_map(code_definition));
        Ok(Self { release, intrinsics, code_names: if stated.is_empty() { numbered(EARLY_CODES) } else { stated } })
    }

    pub fn from_library(path: &Path) -> Result<Self> {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let release = between(&file_name, "libLLVM.so.", ".").context("the library must be named libLLVM.so.N.M")?;
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let library = object::File::parse(&*bytes)?;
        let table = |name: &str| -> Result<&[u8]> {
            let mangled = format!("_ZL{}{name}", name.len());
            let symbol = library.symbols().find(|symbol| symbol.name().is_ok_and(|it| it.starts_with(&mangled)));
            let symbol = symbol.with_context(|| format!("the library has no symbol for {name}"))?;
            let section = library.section_by_index(symbol.section_index().context("a table is in no section")?)?;
            section.data_range(symbol.address(), symbol.size())?.context("a table lies outside its section")
        };
        let (storage, long) = (table("IntrinsicNameTableStorage")?, table("IIT_LongEncodingTable")?);
        // The first name stands for no intrinsic, and has no entry.
        let offsets = table("IntrinsicNameOffsetTable")?.as_chunks().0.iter().skip(1);
        let mut intrinsics = Vec::new();
        for (&offset, &word) in offsets.zip(table("IIT_Table")?.as_chunks().0) {
            let name = std::ffi::CStr::from_bytes_until_nul(&storage[u32::from_le_bytes(offset) as usize..])?;
            let entry = match u16::from_le_bytes(word) {
                short @ ..0x8000 => Entry::Short(short.into()),
                marked => Entry::Long((marked - 0x8000).into()),
            };
            intrinsics.push((name.to_str()?.to_owned(), entry.codes(long)));
        }
        Ok(Self { release: release.parse()?, intrinsics, code_names: numbered(LIBRARY_CODES) })
    }
}

/// The number and the name in a line such as `def IIT_I8 : IIT_Int<8, 2>;`.
fn code_definition(line: &str) -> Option<(u8, String)> {
    let (name, class) = line.strip_prefix("def IIT_")?.split_once(':')?;
    let number = class.split('>').next()?.rsplit(['<', ',']).next()?.trim().parse().ok()?;
    Some((number, name.trim().to_owned()))
}

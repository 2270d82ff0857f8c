//! From LLVM's type codes to the words of `irkit_spec::llvm::Pattern`.

use std::collections::HashSet;

use anyhow::{Context, Result, bail};

use super::tables::Tables;
use crate::llvm::history::{Fact, Release};

/// Until this release, a code for a pointer is followed by the codes of its pointee.
const LAST_WITH_POINTEES: Release = 16;
/// Until this release, the number of an overloaded type shares its byte with a constraint in the low three bits.
const LAST_WITH_SHARED_BYTE: Release = 22;

/// The result and the parameters of each intrinsic.
pub fn decode(tables: &Tables) -> Result<Vec<(String, Fact)>> {
    let signature = |codes: &[u8]| {
        let mut decoder = Decoder { tables, codes, words: Vec::new(), chosen: HashSet::new() };
        decoder.ty()?;
        while decoder.codes.first().is_some_and(|&code| code != 0) {
            decoder.ty()?;
        }
        anyhow::Ok(decoder.words)
    };
    let intrinsics = tables.intrinsics.iter();
    intrinsics.map(|(name, codes)| Ok((name.clone(), signature(codes).with_context(|| name.clone())?))).collect()
}

struct Decoder<'a> {
    tables: &'a Tables,
    codes: &'a [u8],
    words: Fact,
    /// The overloaded types that have been met.
    chosen: HashSet<u8>,
}

impl Decoder<'_> {
    fn byte(&mut self) -> u8 {
        self.codes.split_off_first().copied().unwrap_or(0)
    }

    /// The number of an overloaded type.
    fn overload(&mut self) -> u8 {
        if self.tables.release <= LAST_WITH_SHARED_BYTE { self.byte() >> 3 } else { self.byte() }
    }

    /// Early releases repeat the constraint of a type where they mean the same type again.
    fn choose(&mut self, constraint: &str, number: u8) -> String {
        let is_choice = constraint != "same" && self.chosen.insert(number);
        format!("{}:{number}", if is_choice { constraint } else { "same" })
    }

    fn pointer(&self, space: u8) -> (String, u8) {
        match self.tables.release <= LAST_WITH_POINTEES {
            true => (format!("typed:{space}"), 1),
            false => (format!("ptr:{space}"), 0),
        }
    }

    /// Since LLVM 23, the mark of a scalable vector follows its length.
    fn kind_of_vector(&mut self) -> &'static str {
        let next = self.codes.first().and_then(|code| self.tables.code_names.get(code));
        if next.is_some_and(|name| name == "SCALABLE_VEC") {
            self.byte();
            return "scalable";
        }
        "vector"
    }

    fn ty(&mut self) -> Result<()> {
        let (word, parts) = self.word()?;
        self.words.push(word);
        (0..parts).try_for_each(|_| self.ty())
    }

    /// The word for the next type, and how many types follow as its parts.
    fn word(&mut self) -> Result<(String, u8)> {
        let code = self.tables.code_names.get(&self.byte()).context("a type code has no name")?.as_str();
        let size_after = |start: &str| code.strip_prefix(start)?.parse::<u16>().ok();
        Ok(match code {
            "ARG" => {
                let info = self.byte();
                let constraints = ["any", "any-integers", "any-floats", "any-vector", "any-pointer"];
                (self.choose(constraints.get(usize::from(info & 7)).unwrap_or(&"same"), info >> 3), 0)
            }
            "ANY" => {
                let (number, constraint) = (self.byte(), self.byte());
                (self.choose(constraint_word(constraint)?, number), 0)
            }
            "MATCH" => (format!("same:{}", self.overload()), 0),
            "EXTEND_ARG" => (format!("wider:{}", self.overload()), 0),
            "TRUNC_ARG" => (format!("narrower:{}", self.overload()), 0),
            "VEC_ELEMENT" => (format!("element:{}", self.overload()), 0),
            "VEC_OF_BITCASTS_TO_INT" => (format!("integers:{}", self.overload()), 0),
            "SUBDIVIDE2_ARG" => (format!("split:{}:2", self.overload()), 0),
            "SUBDIVIDE4_ARG" => (format!("split:{}:4", self.overload()), 0),
            "SAME_VEC_WIDTH_ARG" => (format!("shaped:{}", self.overload()), 1),
            "HALF_VEC_ARG" => (format!("part:{}:2", self.overload()), 0),
            "ONE_NTH_ELTS_VEC_ARG" => (format!("part:{}:{}", self.byte(), self.byte()), 0),
            "PTR_TO_ARG" => (format!("pointer-to:{}", self.overload()), 0),
            "PTR_TO_ELT" => (format!("pointer-to-element:{}", self.overload()), 0),
            "ANYPTR_TO_ELT" => (format!("element-pointer:{}:{}", self.byte(), self.byte()), 0),
            "VEC_OF_ANYPTRS_TO_ELT" => (format!("element-pointers:{}:{}", self.byte(), self.byte()), 0),
            "PTR" => self.pointer(0),
            "ANYPTR" => {
                let space = self.byte();
                self.pointer(space)
            }
            "STRUCT" => {
                let count = self.byte() + 2;
                (format!("struct:{count}"), count)
            }
            "SCALABLE_VEC" => {
                let (vector, parts) = self.word()?;
                (vector.replace("vector", "scalable"), parts)
            }
            _ if let Some(count) = size_after("STRUCT") => (format!("struct:{count}"), count as u8),
            _ if let Some(bits) = size_after("I") => (format!("int:{bits}"), 0),
            _ if let Some(length) = size_after("V") => (format!("{}:{length}", self.kind_of_vector()), 1),
            _ => (plain(code)?.to_owned(), 0),
        })
    }
}

/// The high half of the byte says vector or scalar, and the low half integer, float or pointer.
fn constraint_word(byte: u8) -> Result<&'static str> {
    Ok(match byte {
        0x00 => "any",
        0x01 => "any-integers",
        0x02 => "any-floats",
        0x10 => "any-vector",
        0x11 => "any-integer-vector",
        0x12 => "any-float-vector",
        0x13 => "any-pointer-vector",
        0x21 => "any-integer",
        0x22 => "any-float",
        0x23 => "any-pointer",
        _ => bail!("the constraint {byte:#x} is new"),
    })
}

fn plain(code: &str) -> Result<&'static str> {
    Ok(match code {
        "Done" => "void",
        "VARARG" => "variadic",
        "MMX" => "mmx",
        "AMX" => "amx",
        "TOKEN" => "token",
        "METADATA" => "metadata",
        "F16" => "half",
        "BF16" => "bfloat",
        "F32" => "float",
        "F64" => "double",
        "F128" => "fp128",
        "PPCF128" => "ppc-fp128",
        "AARCH64_SVCOUNT" => "svcount",
        "EXTERNREF" => "ptr:10",
        "FUNCREF" => "ptr:20",
        "WASM_EXTERNREF" => "externref",
        "WASM_FUNCREF" => "funcref",
        "EMPTYSTRUCT" => "struct:0",
        _ => bail!("the type code {code} is new"),
    })
}

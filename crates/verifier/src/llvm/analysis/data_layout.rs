//! The parts of a data layout that rules depend on.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::{AddressSpace, Module};
use irkit_spec::llvm::check::ASSUMED_LAYOUTS;

use crate::llvm::decorations::decimal;
use crate::llvm::fault::{Outcome, excerpt};

#[derive(Clone, Copy)]
pub struct PointerLayout {
    pub bits: u32,
    pub align_bits: u32,
    pub index_bits: u32,
}

pub struct DataLayout {
    pointers: HashMap<AddressSpace, PointerLayout>,
    /// The alignment in bits of integers, by ascending width.
    integers: BTreeMap<u32, u32>,
    pub stack: AddressSpace,
    pub globals: AddressSpace,
    pub programs: AddressSpace,
    /// What is wrong with the text.
    pub outcome: Outcome,
}

impl DataLayout {
    pub fn of(module: &Module) -> Self {
        let (stored, triple) = (module.str(module.data_layout), module.str(module.triple));
        let fits = |starts: &str| starts.split(',').any(|start| triple.starts_with(start.as_bytes()));
        let assumed = ASSUMED_LAYOUTS.iter().find(|(starts, _)| fits(starts)).map_or("", |row| row.1);
        let mut layout = Self {
            pointers: [(AddressSpace(0), PointerLayout { bits: 64, align_bits: 64, index_bits: 64 })]
                .into_iter()
                .collect(),
            integers: [(8, 8), (16, 16), (32, 32), (64, 32)].into(),
            stack: AddressSpace(0),
            globals: AddressSpace(triple.starts_with(b"amdgcn").into()),
            programs: AddressSpace(0),
            outcome: Ok(()),
        };
        layout.outcome = layout.read(if stored.is_empty() { assumed.as_bytes() } else { stored });
        layout
    }

    fn read(&mut self, text: &[u8]) -> Outcome {
        let mut names = HashSet::default();
        for part in text.split(|&byte| byte == b'-').filter(|_| !text.is_empty()) {
            let is_read = str::from_utf8(part).ok().and_then(|part| self.specification(part, &mut names)).is_some();
            ensure!(since 4, is_read, LAYOUT_DATA_LAYOUT, "`{}` in the data layout is malformed", excerpt(part));
        }
        ensure!(since 17, self.integer_align_bits(8) == 8, LAYOUT_DATA_LAYOUT, "the data layout must align i8 to 8 bits");
        Ok(())
    }

    /// `names` are those that address spaces have been given.
    fn specification<'t>(&mut self, part: &'t str, names: &mut HashSet<&'t str>) -> Option<()> {
        let size = |word: &str| number(word).filter(|&bits| bits > 0);
        let align = |word: &str| number(word).filter(|&bits| (8..1 << 16).contains(&bits) && bits.is_power_of_two());
        let aligns = |abi, preferred: Option<&&str>| {
            align(abi).filter(|&abi| preferred.is_none_or(|word| align(word) >= Some(abi)))
        };
        let (letter, rest) = part.split_at_checked(1)?;
        match (letter, &Vec::from_iter(rest.split(':'))[..]) {
            ("e" | "E", [""]) | ("s", _) | ("m", ["", "e" | "l" | "o" | "m" | "x" | "w" | "a"]) => {}
            ("A", [space]) => self.stack = AddressSpace(number(space)?),
            ("G", [space]) => self.globals = AddressSpace(number(space)?),
            ("P", [space]) => self.programs = AddressSpace(number(space)?),
            ("S", [bits]) => _ = align(bits)?,
            ("F", [bits]) => _ = align(bits.strip_prefix(['i', 'n'])?)?,
            ("n", ["i"]) => return None,
            ("n", ["i", sizes @ ..] | sizes) => sizes.iter().try_for_each(|word| size(word).map(drop))?,
            ("a", ["" | "0", abi, preferred @ ..]) if preferred.len() < 2 => {
                aligns(if number(abi)? == 0 { "8" } else { abi }, preferred.first())?;
            }
            ("i" | "f" | "v", [bits, abi, preferred @ ..]) if preferred.len() < 2 => {
                let entry = (size(bits)?, aligns(abi, preferred.first())?);
                self.integers.extend((letter == "i").then_some(entry));
            }
            ("p", [space, bits, abi, rest @ ..]) if rest.len() < 3 => {
                let (space, bits) = (address_space(space, names)?, size(bits)?);
                let index_bits = rest.get(1).map_or(Some(bits), |word| size(word)).filter(|&index| index <= bits)?;
                let pointer = PointerLayout { bits, align_bits: aligns(abi, rest.first())?, index_bits };
                self.pointers.insert(space, pointer);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn pointer(&self, space: AddressSpace) -> PointerLayout {
        *self.pointers.get(&space).unwrap_or(&self.pointers[&AddressSpace(0)])
    }

    pub fn integer_align_bits(&self, bits: u32) -> u32 {
        self.integers.range(bits..).next().or(self.integers.last_key_value()).map_or(8, |(_, &align)| align)
    }
}

fn number(word: &str) -> Option<u32> {
    decimal(word.as_bytes()).filter(|&number| number < 1 << 24)
}

/// What follows `p`: any of the marks `u` and `e`, a number, and a name in parentheses.
fn address_space<'t>(word: &'t str, names: &mut HashSet<&'t str>) -> Option<AddressSpace> {
    let unmarked = word.trim_start_matches(['u', 'e']);
    let digits = match unmarked.split_once('(') {
        Some((digits, rest)) => {
            let name = rest.strip_suffix(')')?;
            (!matches!(name, "" | "A" | "G" | "P") && names.insert(name)).then_some(digits)?
        }
        None => unmarked,
    };
    let space = if digits.is_empty() { 0 } else { number(digits)? };
    (space != 0 || unmarked == word).then_some(AddressSpace(space))
}

//! The entries that targets have added to their data layouts over the years.

use crate::llvm::history::converter::Converter;
use crate::llvm::{DataLayout, Module, Triple};

/// Takes out of a data layout what old releases passed over: empty entries, and fields beyond the last.
pub fn tidy(converter: &mut Converter) {
    let module = &mut converter.module;
    let stored = String::from_utf8_lossy(module.str(module.data_layout));
    let entries = DataLayout::entries(&stored).filter(|entry| !entry.is_empty()).map(|entry| {
        let fields = if entry.starts_with('n') { usize::MAX } else { 3 + usize::from(entry.starts_with('p')) };
        entry.split(':').take(fields).collect::<Vec<_>>().join(":")
    });
    let layout = entries.collect::<Vec<_>>().join("-");
    module.data_layout = module.store.add_str(layout);
}

/// Gives a data layout what its target has since come to state.
pub fn complete(module: &mut Module, _budget: &mut u64) {
    let text = |text| String::from_utf8_lossy(module.str(text));
    let (stored, triple) = (text(module.data_layout), text(module.triple));
    let layout = upgrade(&stored, &triple);
    if layout != stored {
        module.data_layout = module.store.add_str(layout);
    }
}

/// A data layout, as its entries.
struct Layout<'a>(Vec<&'a str>);

impl<'a> Layout<'a> {
    fn has(&self, prefix: &str) -> bool {
        self.0.iter().any(|entry| entry.starts_with(prefix))
    }

    /// Appends an entry, unless one starts with `prefix`.
    fn ensure(&mut self, prefix: &str, entry: &'a str) {
        if !self.has(prefix) {
            self.0.push(entry);
        }
    }

    /// Replaces an entry that is neither the first nor the last.
    fn replace_inner(&mut self, old: &str, new: &'a str) {
        let inner = self.0.len().saturating_sub(2);
        self.0.iter_mut().skip(1).take(inner).filter(|entry| **entry == old).take(1).for_each(|entry| *entry = new);
    }

    /// Adds the address spaces of Microsoft's sized pointers, after the byte order, the mangling and a 32-bit pointer.
    fn add_sized_pointers(&mut self) {
        let position = match self.0[..] {
            _ if self.has("p270:32:32") => return,
            ["e" | "E", mangling, ref rest @ ..]
                if mangling.len() == 3 && mangling.starts_with("m:") && !rest.is_empty() =>
            {
                2 + usize::from(matches!(rest, ["p:32:32", _, ..]))
            }
            _ => return,
        };
        self.0.splice(position..position, ["p270:32:32", "p271:32:32", "p272:64:64"]);
    }

    fn upgrade_amdgpu(&mut self, is_gcn: bool) {
        let last = self.0.len().wrapping_sub(1);
        if is_gcn {
            self.replace_inner("p8:128:128", "p8:128:128:128:48");
            self.0
                .get_mut(last)
                .into_iter()
                .filter(|entry| matches!(**entry, "ni:7" | "ni:7:8"))
                .for_each(|entry| *entry = "ni:7:8:9");
        }
        self.ensure("G", "G1");
        for entry in
            ["ni:7:8:9", "p7:160:256:256:32", "p8:128:128:128:48", "p9:192:256:256:32"].into_iter().filter(|_| is_gcn)
        {
            self.ensure(&entry[..2], entry);
        }
        if !self.has("m:e") {
            self.0.insert(0, "m:e");
        }
    }

    /// `i128` goes after the leading entries for mangling, pointers and integers, if no others of those follow.
    fn add_x86_i128(&mut self) {
        let is_leading = |entry: &&str| entry.starts_with(['m', 'p', 'i']);
        let position = 1 + self.0.iter().skip(1).copied().take_while(is_leading).count();
        if self.0.first() == Some(&"e") && !self.has("i128:128") && !self.0[position..].iter().any(is_leading) {
            self.0.insert(position, "i128:128");
        }
    }
}

/// The data layout that LLVM takes a stored one to mean for a target.
fn upgrade(stored: &str, triple: &str) -> String {
    let mut layout = Layout(DataLayout::entries(stored).collect());
    let Triple { processor, system, environment } = Triple::new(triple.as_bytes());
    let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| processor.starts_with(prefix));
    let is_x86_32 = matches!(processor.as_bytes(), [b'i', b'3'..=b'9', b'8', b'6']);
    if matches!(processor, "spir" | "spir64") || is(&["spirv32", "spirv64"]) {
        layout.ensure("G", "G1");
    } else if is(&["loongarch64", "riscv64"]) {
        layout.replace_inner("n64", "n32:64");
    } else if is(&["amdgcn", "r600"]) {
        layout.upgrade_amdgpu(processor == "amdgcn");
    } else if is(&["aarch64", "arm64"]) && !stored.is_empty() {
        layout.ensure("Fn32", "Fn32");
        layout.add_sized_pointers();
    } else if is_x86_32 || is(&["x86_64", "amd64"]) {
        layout.add_sized_pointers();
        if system != "elfiamcu" {
            layout.add_x86_i128();
        }
        if is_x86_32 && system.starts_with("win") && (environment.is_empty() || environment.starts_with("msvc")) {
            layout.replace_inner("f80:32", "f80:128");
        }
    }
    let aligns_i128 = is(&["sparc", "powerpc64", "ppc64", "ppu", "wasm"])
        || is(&["mips64", "mipsisa64", "mipsn32"]) && !layout.has("m:m");
    if let Some(position) =
        layout.0.iter().position(|entry| *entry == "i64:64").filter(|_| aligns_i128 && !layout.has("i128:128"))
    {
        layout.0.insert(position + 1, "i128:128");
    }
    if is(&["powerpc", "ppc"]) && system.starts_with("aix") && !stored.is_empty() && !layout.has("f64:32:64") {
        layout.0.insert(layout.0.iter().position(|entry| *entry == "S128").unwrap_or(layout.0.len()), "f64:32:64");
    }
    layout.0.join("-")
}

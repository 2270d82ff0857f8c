//! Lists the functions of each module in a bitcode file, an archive or an object file. No body is read.

use std::io::{BufWriter, Write};

use irkit_reader::llvm::{Options, embedded, modules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::fs::read(std::env::args().nth(1).ok_or("usage: llvm_functions FILE")?)?;
    let options = Options { symbols_only: true, ..Options::default() };
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    for part in embedded(&file, &Default::default())? {
        for entry in modules(part.bytes, &options.limits)? {
            let module = entry.open(&options)?.module;
            for function in module.functions().map(|function| function.global) {
                let name = module.str(function.name);
                out.write_all(if function.has_body { b"define  " } else { b"declare " })?;
                // A name may hold any byte, so an odd one is escaped.
                if name.iter().fold(true, |is_plain, byte| is_plain & byte.is_ascii_graphic()) {
                    out.write_all(name)?;
                } else {
                    write!(out, "{}", name.escape_ascii())?;
                }
                out.write_all(b"\n")?;
            }
        }
    }
    Ok(out.flush()?)
}

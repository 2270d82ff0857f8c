//! SPIR-V, beside `spirv-val`.

use irkit::formats::Driver;

use super::{Benchmark, Blame, Subject, Template};

pub struct Spirv;

const VERIFY: Template = "spirv-val {args} {file}";

impl Subject for Spirv {
    fn driver(&self) -> &'static dyn Driver {
        &irkit::formats::spirv::Spirv
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    fn first_error(&self, stderr: &str) -> String {
        let line = stderr.lines().next().unwrap_or_default();
        line.strip_prefix("error: ").unwrap_or(line).into()
    }

    fn blame<'a>(&self, message: &'a str) -> Blame<'a> {
        let line = message.strip_prefix("line ").and_then(|rest| rest.split(':').next());
        let vuid = message.find("[VUID-").and_then(|start| message[start + 1..].split(']').next());
        Blame { vuid: vuid.map(str::trim), instruction: line.and_then(|line| line.parse().ok()) }
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        &[
            Benchmark { name: "verify", ours: &["verify -j1 {args} {file}"], reference: VERIFY },
            Benchmark { name: "print", ours: &["print {file}"], reference: "spirv-dis {file}" },
            Benchmark { name: "assemble", ours: &["assemble {text} -o {out}"], reference: "spirv-as {text} -o {out}" },
        ]
    }
}

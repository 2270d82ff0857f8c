//! SPIR-V, beside `spirv-val`.

mod edits;

use fastrand::Rng;
use irkit::Format;
use irkit_model::spirv::{Definitions, InstructionId};

use super::{Benchmark, Blame, Job, Listing, Mutant, SmallReference, Subject, Template, command, library};
use crate::corpus::Case;

pub struct Spirv;

const VERIFY: Template = "spirv-val {args} {file}";
const PRINT: Template = "spirv-dis {file}";
const DECODE: Template = "spirv-dis --raw-id {file}";
const ASSEMBLE: Template = "spirv-as {text} -o {out}";
const COPY: Template = "spirv-opt --skip-validation {file} -o {out}";
const STRIP: Template = "spirv-opt --skip-validation --strip-debug {file} -o {out}";

const BENCHMARKS: &[Benchmark] = &[
    command("verify", &["verify -j1 --as-spirv-val {args} {file}"], VERIFY),
    command("print", &["print {file}"], PRINT),
    command("assemble", &["assemble {text} -o {out}"], ASSEMBLE),
    command("copy", &["copy {file} -o {out}"], COPY),
    command("copy --strip-debug", &["copy --strip-debug {file} -o {out}"], STRIP),
    command("info --all", &["info --all {file}"], DECODE),
    command("dump", &["dump {file}"], "spirv-dis --raw-id --offsets {file}"),
    command("cfg", &["cfg {args} {file}"], VERIFY),
    command("reflect", &["reflect {file}"], VERIFY),
    command("verify --device", &["verify -j1 --device {device} {args} {file}"], VERIFY),
    command("verify --pipeline", &["verify -j1 --pipeline {args} {file}"], VERIFY),
    library("stream()", "stream {file}", DECODE),
    library("read()", "read {file}", DECODE),
    library("write()", "write {file}", COPY),
    library("verify()", "verify {file} {args}", VERIFY),
    library("print()", "print {file}", PRINT),
    library("assemble()", "assemble {text}", ASSEMBLE),
    library("strip_debug()", "strip_debug {file}", STRIP),
    library(
        "specialize()",
        "specialize {file}",
        "spirv-opt --skip-validation --freeze-spec-const --fold-spec-const-op-composite {file} -o {out}",
    ),
    library("edit()", "edit {file}", COPY),
    library("build()", "build {file}", ASSEMBLE),
    through_c("spvValidateWithOptions()", "{probe} libspirv {file} {args}"),
    through_c("spvBinaryToText()", PRINT),
    through_c("spvTextToBinary()", ASSEMBLE),
];

const fn through_c(name: &'static str, program: Template) -> Benchmark {
    Benchmark { name, job: Job::ThroughC(program), reference: program }
}

impl Subject for Spirv {
    fn format(&self) -> Format {
        Format::Spirv
    }

    fn extension(&self) -> &'static str {
        "spv"
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    fn first_error(&self, stderr: &str) -> String {
        let line = stderr.lines().next().unwrap_or_default();
        line.strip_prefix("error: ").unwrap_or(line).into()
    }

    fn blame<'a>(&self, message: &'a str) -> Blame<'a> {
        let line = message.trim_start_matches("error: ").strip_prefix("line ").and_then(|rest| rest.split(':').next());
        let vuid = message.find("[VUID-").and_then(|start| message[start + 1..].split(']').next());
        Blame { vuid: vuid.map(str::trim), instruction: line.and_then(|line| line.parse().ok()) }
    }

    fn targets(&self, file: &[u8]) -> Vec<u32> {
        let Ok(module) = irkit_reader::spirv::read(file) else { return Vec::new() };
        let definitions = Definitions::new(&module);
        let mut targets: Vec<_> = module.instructions().map(|it| edits::target(it, &definitions)).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    fn mutate(&self, file: &[u8], target: u32, rng: &mut Rng) -> Option<Mutant> {
        let module = irkit_reader::spirv::read(file).ok()?;
        let definitions = Definitions::new(&module);
        let aims =
            module.range(InstructionId(0)..module.end()).filter(|(_, it)| edits::target(*it, &definitions) == target);
        let (at, _) = rng.choice(aims.collect::<Vec<_>>())?;
        let (edited, edit) = edits::edit(&module, &definitions, at, rng)?;
        Some(Mutant { bytes: irkit_writer::spirv::write(&edited), edit: edit.into() })
    }

    fn listings(&self, _: &[u8]) -> &'static [Listing] {
        &[
            Listing { ours: "print {file}", reference: PRINT, stored: None },
            Listing {
                ours: "print --comment --nested-indent --reorder-blocks --offsets --raw-id {file}",
                reference: "spirv-dis --comment --nested-indent --reorder-blocks --offsets --raw-id {file}",
                stored: None,
            },
        ]
    }

    fn own_commands(&self) -> &'static [&'static str] {
        &["reflect -", "copy --strip-debug - -o -"]
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }

    fn small_reference(&self) -> Option<SmallReference> {
        Some(SmallReference::Library("spvValidateWithOptions"))
    }

    fn is_ordinary(&self, case: &Case) -> bool {
        case.args.starts_with("--target-env vulkan")
    }

    fn large_module(&self) -> u32 {
        1000
    }
}

//! The verifier's cases in `verify/*.cases`, which `cargo xtask cases` reads too.
//!
//! A case is one line of LLVM's text, or more if they are indented. It starts with `!` if the module is invalid, `?` if
//! it is invalid although `opt` takes it, `~` if it gets a warning, and `=` if it is valid.
//!
//! An instruction is put into a function, and what follows a ` | ` is put
//! after that. A debug-info node becomes `!0`, and is named in a list. A case that mentions debug info also gets the
//! nodes of [`DEBUG_INFO`]. The cases are for LLVM 22, unless their file is named like `release-23.cases`.

use std::path::Path;

use irkit_model::llvm::{Era, Module};
use irkit_text::llvm::{ParseOptions, parse};

const DEBUG_INFO: &str = r#"
!llvm.module.flags = !{!80}
!llvm.dbg.cu = !{!91}
!80 = !{i32 2, !"Debug Info Version", i32 3}
!90 = !DIFile(filename: "a.c", directory: "/")
!91 = distinct !DICompileUnit(language: DW_LANG_C99, file: !90, emissionKind: FullDebug)
!92 = distinct !DISubprogram(name: "f", file: !90, line: 1, type: !97, unit: !91, spFlags: DISPFlagDefinition)
!93 = !DILocation(line: 2, column: 5, scope: !92)
!94 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!95 = !DILocalVariable(name: "i", arg: 1, scope: !92, type: !94)
!96 = distinct !DISubprogram(name: "other", type: !97, unit: !91, spFlags: DISPFlagDefinition)
!97 = !DISubroutineType(types: null)
"#;

pub struct Written {
    /// The case as it stands in its file.
    pub source: String,
    /// The whole module.
    pub text: String,
    pub release: Era,
}

impl Written {
    pub fn module(&self) -> Module {
        let options = ParseOptions { release: Some(self.release), ..ParseOptions::default() };
        let mut module = parse(&self.text, &options).unwrap_or_else(|error| panic!("{}\n{error}", self.source));
        // The parser makes no module that is older than LLVM 22.
        module.era = self.release;
        for body in module.globals.values_mut().iter_mut().filter_map(|global| global.body.as_deref_mut()) {
            body.era = self.release;
        }
        module
    }
}

pub fn cases() -> Vec<Written> {
    let folder =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/llvm/verify")).sort_by_file_name();
    let paths = folder.into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "cases")).flat_map(|path| cases_in(&path)).collect()
}

pub fn cases_in(path: &Path) -> Vec<Written> {
    let major = path.file_stem().unwrap().to_str().unwrap().strip_prefix("release-");
    let release = major.map_or(Era::BASELINE, |major| Era::new(major.parse().unwrap(), 0));
    let mut sources = Vec::<String>::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        if line.starts_with(['!', '?', '~', '=']) {
            sources.push(line.into());
        } else if line.starts_with(' ') {
            sources.last_mut().unwrap().extend(["\n", line]);
        }
    }
    sources.into_iter().map(|source| Written { text: whole_module(&source[2..]), source, release }).collect()
}

fn whole_module(case: &str) -> String {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| case.starts_with(start));
    let has_debug_info = case.contains("!DI") || (90..=97).any(|node| case.contains(&format!("!{node}")));
    let text = if starts_with(&["!DI", "!Generic", "distinct "]) {
        format!("!list = !{{!0}} !0 = {case}")
    } else if starts_with(&["define", "declare", "target", "@", "$", "!"])
        || case.contains(" = type ") && !case.contains(" | ")
    {
        case.into()
    } else {
        let (body, rest) = case.split_once(" | ").unwrap_or((case, ""));
        let when = |holds, text| if holds { text } else { "" };
        let collector = when(body.contains("llvm.experimental.gc"), r#"gc "statepoint-example""#);
        let unwinds = ["invoke", "pad", "resume"].iter().any(|word| body.contains(word));
        let (personality, subprogram) =
            (when(unwinds, "personality ptr @personality"), when(has_debug_info, "!dbg !92"));
        let parameters = "ptr %p, i32 %i, i64 %l, float %x, i1 %c, <4 x i32> %v";
        let function =
            format!("define void @f({parameters}) {collector} {personality} {subprogram} {{\n{body}\nret void\n}}");
        format!("{function}\ndeclare void @g()\ndeclare i32 @personality(...)\n{rest}")
    };
    if has_debug_info { text + DEBUG_INFO } else { text }
}

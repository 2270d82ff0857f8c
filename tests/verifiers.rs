//! What holds of the verifier of every format: its layers, its passes, muting, and how much of it the cases reach.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use irkit_model::{Diagnostic, Level, Rule};
use irkit_verifier::{Passes, Report, Settings};

use crate::support::snapshot;

/// A module of the project's own, which may break any number of rules.
pub struct Case {
    pub name: String,
    pub verify: Box<dyn Fn(&Settings) -> Report>,
}

/// The least share of a verifier's checks and rows that its cases must make fire, in percent.
const FLOOR: usize = 90;

/// Holds a format to the tests of this file. Its folder of tests supplies `cases::all()`.
macro_rules! verifiers {
    ($($format:ident $feature:literal),*) => {$(
        #[cfg(feature = $feature)]
        mod $format {
            use crate::$format::cases;

            #[test]
            fn imports_run_one_way() {
                super::imports_run_one_way($feature);
            }

            #[test]
            fn the_passes_alone_add_up_to_the_whole_report() {
                cases::all().iter().for_each(|case| super::passes_add_up(case, irkit_spec::$format::rules::ALL));
            }

            #[test]
            fn muting_removes_one_rule_or_vuid_and_nothing_else() {
                cases::all().iter().for_each(super::muting_removes_no_more);
            }

            #[test]
            fn the_cases_make_most_checks_fire() {
                super::most_checks_fire($feature, &cases::all());
            }
        }
    )*};
}

verifiers!(llvm "llvm", spirv "spirv", tile "tile");

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Each file under a folder, as its path from the workspace and its text.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(workspace().join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| (path.strip_prefix(workspace()).unwrap().into(), fs::read_to_string(&path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

/// A part of a verifier, from the lowest layer to the highest.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Options,
    Facts,
    Check,
    Pass(String),
    Driver,
}

impl Layer {
    /// The layer of a path within a format's module.
    fn of(path: &[&str]) -> Self {
        match path {
            ["options", ..] => Self::Options,
            ["facts", ..] => Self::Facts,
            ["check", ..] => Self::Check,
            ["passes", pass, ..] => Self::Pass((*pass).into()),
            _ => Self::Driver,
        }
    }

    fn may_import(&self, other: &Self) -> bool {
        self == other || other < self && !matches!((self, other), (Self::Pass(_), Self::Pass(_)))
    }
}

/// The paths in `code` that start with `crate::` or `super::`, with any braces multiplied out.
fn imports(code: &str) -> Vec<String> {
    let code = String::from_iter(code.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]));
    let starts = code.match_indices("crate::").chain(code.match_indices("super::")).map(|(start, _)| start);
    let mut paths = Vec::new();
    for start in starts.filter(|&start| !code[..start].ends_with("::")) {
        let (mut path, mut open) = (String::new(), Vec::new());
        for character in code[start..].chars() {
            match character {
                '{' if path.ends_with("::") => open.push(path.len()),
                ',' | '}' if let Some(&length) = open.last() => {
                    paths.extend((path.len() > length).then(|| path.clone()));
                    open.truncate(open.len() - usize::from(character == '}'));
                    path.truncate(open.last().copied().unwrap_or(0));
                }
                ' ' if !open.is_empty() => {}
                _ if character.is_alphanumeric() || "_:*".contains(character) => path.push(character),
                _ => break,
            }
        }
        paths.extend(Some(path).filter(|path| !path.is_empty()));
    }
    paths
}

#[test]
fn imports_are_found_inside_braces_and_expressions() {
    let code = "use crate::{a::{b, c}, d}; // crate::e\nfn f() { super::super::g::h(1) }";
    assert_eq!(imports(code), ["crate::a::b", "crate::a::c", "crate::d", "super::super::g::h"]);
}

fn imports_run_one_way(format: &str) {
    let mut wrong = Vec::new();
    for (file, code) in files(&format!("crates/verifier/src/{format}")) {
        let stem = file.strip_prefix("crates/verifier/src").unwrap().with_extension("");
        let module = Vec::from_iter(stem.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod"));
        for import in imports(&code) {
            let mut target = module.clone();
            for part in import.split("::") {
                match part {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    _ => target.push(part),
                }
            }
            let own = Layer::of(&module[1..]);
            let allowed = match target[..] {
                [first, ref rest @ ..] if first == format => own.may_import(&Layer::of(rest)),
                ["spirv" | "llvm" | "tile", ..] => false,
                // A fact is no verdict, and only the driver knows which passes run.
                ["fault" | "sink", ..] => own >= Layer::Check,
                ["Pass" | "Passes", ..] => own == Layer::Driver,
                _ => true,
            };
            wrong.extend((!allowed).then(|| format!("{} imports {import}", file.display())));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

/// The whole report, with no cap.
fn report(case: &Case, change: impl FnOnce(&mut Settings)) -> Vec<Diagnostic> {
    let mut settings = Settings::default();
    settings.limits.diagnostics = u32::MAX;
    change(&mut settings);
    (case.verify)(&settings).diagnostics
}

fn passes_add_up(case: &Case, rules: &[&Rule]) {
    let whole = report(case, |_| {});
    let mut passes = Vec::from_iter(rules.iter().map(|rule| rule.pass));
    passes.sort_by_key(|pass| pass.map(|pass| pass as u8));
    passes.dedup();
    for pass in passes {
        let own = whole.iter().filter(|fault| fault.rule.pass.is_none() || fault.rule.pass == pass);
        let alone = report(case, |settings| settings.passes = Passes::only(pass));
        assert_eq!(alone, Vec::from_iter(own.cloned()), "{pass:?} on {}", case.name);
    }
}

/// A muted check counts as passed, so the checks after it may add faults.
fn muting_removes_no_more(case: &Case) {
    fn names(fault: &Diagnostic) -> impl Iterator<Item = &'static str> + use<> {
        [fault.rule.id].into_iter().chain(fault.vuid.map(|vuid| vuid.0))
    }
    let whole = report(case, |_| {});
    for name in BTreeSet::from_iter(whole.iter().flat_map(names)) {
        let is_muted = |fault: &Diagnostic| fault.rule.level != Level::Unchecked && names(fault).any(|own| own == name);
        let muted = report(case, |settings| settings.allow.push(name.into()));
        assert_eq!(muted.iter().find(|fault| is_muted(fault)), None, "{name} on {}", case.name);
        // Of the faults that are reported once, an earlier one may now take the place of a later.
        let is_kept = |old: &Diagnostic| {
            let same_place = |new: &Diagnostic| new.place == old.place || old.rule.once;
            muted.iter().any(|new| (new.rule, new.origin) == (old.rule, old.origin) && same_place(new))
        };
        let lost = whole.iter().find(|fault| !is_muted(fault) && !is_kept(fault));
        assert_eq!(lost, None, "muting {name} hides another fault of {}", case.name);
    }
}

/// Every place where a fault can come from: a `fail!` or `ensure!` in the code, or a row that generated code cites.
fn checks(format: &str) -> BTreeSet<(String, u32)> {
    let mut checks = BTreeSet::new();
    let spec = format!("\"spec/{format}/");
    for (file, code) in
        [format!("crates/verifier/src/{format}"), format!("crates/spec/src/{format}")].iter().flat_map(|it| files(it))
    {
        // The interpreter of rows cites the row in place of itself.
        for (line, number) in code.lines().zip(1..).filter(|_| !file.ends_with("rows.rs")) {
            let fails = line.contains("ensure!(") || line.contains("fail!(");
            checks.extend((fails && !line.trim().starts_with("//")).then(|| (file.display().to_string(), number)));
        }
        for (start, _) in code.match_indices(&spec) {
            let (path, rest) = code[start + 1..].split_once('"').unwrap();
            if !path.ends_with(".spec") {
                continue;
            }
            let line = rest.split(|it: char| !it.is_ascii_digit()).find(|digits| !digits.is_empty()).unwrap();
            checks.insert((path.to_owned(), line.parse().unwrap()));
        }
    }
    // A row that only names a function has no fault of its own.
    checks.retain(|(file, line)| !source_line(file, *line).starts_with("check "));
    checks
}

fn source_line(file: &str, line: u32) -> String {
    fs::read_to_string(workspace().join(file)).unwrap().lines().nth(line as usize - 1).unwrap().trim().into()
}

/// The snapshot has the first message of each check. `--nocapture` shows the checks that never fire.
fn most_checks_fire(format: &str, cases: &[Case]) {
    let mut first = BTreeMap::new();
    for fault in cases.iter().flat_map(|case| report(case, |_| {})) {
        if let Some(origin) = fault.origin {
            first.entry((origin.file.replace('\\', "/"), origin.line)).or_insert(fault);
        }
    }
    let checks = checks(format);
    let silent = Vec::from_iter(checks.iter().filter(|check| !first.contains_key(check)));
    silent.iter().for_each(|(file, line)| println!("{file}:{line}: {}", source_line(file, *line)));
    let fired = checks.len() - silent.len();
    println!("{fired} of the {} checks and rows of {format} fire", checks.len());
    assert!(fired * 100 >= checks.len() * FLOOR);

    let mut text = String::new();
    for Diagnostic { severity, rule, message, vuid, help, .. } in first.values() {
        write!(text, "{severity}[{}]: {message}", rule.id).unwrap();
        vuid.iter().for_each(|vuid| write!(text, " [{vuid}]").unwrap());
        help.iter().for_each(|help| write!(text, " [help: {help}]").unwrap());
        text.push('\n');
    }
    snapshot(&format!("{format}/messages"), text);
}

//! The attributes of intrinsics. Only LLVM's code has them, so it is shown a declaration of each and prints them.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::llvm::history::Fact;

/// A few intrinsics may unwind and do anything, and LLVM rewrites a few more as it reads them.
const MOST_WITHOUT_ATTRIBUTES: usize = 30;

/// `printer` is a command line that reads the text of a module and prints it again.
pub fn ask(printer: &str, signatures: &[(String, Fact)]) -> Result<Vec<(String, Fact)>> {
    let declarations = signatures.iter().map(|(name, signature)| declaration(name, signature));
    let text = run(printer, &declarations.collect::<Result<String>>()?)?;
    let groups = text.lines().filter_map(|line| line.strip_prefix("attributes ")?.split_once(" = { "));
    let groups = HashMap::<_, _>::from_iter(groups.map(|(number, rest)| (number, rest.trim_end_matches(" }"))));
    let names = HashSet::<&str>::from_iter(signatures.iter().map(|(name, _)| name.as_str()));
    let mut found = HashMap::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("declare ")) {
        let parts = line.split_once(" @").and_then(|(result, rest)| Some((result, rest.split_once('(')?)));
        let (result, (printed_name, rest)) = parts.with_context(|| format!("cannot read `{line}`"))?;
        // LLVM adds the overloaded types to the name.
        let mut starts = std::iter::successors(Some(printed_name), |name| Some(name.rsplit_once('.')?.0));
        let attributes = attributes(result, rest, &groups);
        if let Some(name) = starts.find(|start| names.contains(start) && !attributes.is_empty()) {
            found.insert(name, attributes);
        }
    }
    // LLVM gives no attribute to a declaration of the wrong type, and at least `nounwind` to nearly all others.
    let bare = Vec::from_iter(names.iter().filter(|name| !found.contains_key(*name)));
    ensure!(bare.len() <= MOST_WITHOUT_ATTRIBUTES, "LLVM did not recognise the declarations of {bare:?}");
    Ok(found.into_iter().map(|(name, attributes)| (name.to_owned(), attributes)).collect())
}

fn run(command: &str, input: &str) -> Result<String> {
    let words = Vec::from_iter(command.split(' '));
    let child =
        Command::new(words[0]).args(&words[1..]).arg("/dev/stdin").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot run {}", words[0]))?;
    child.stdin.take().context("the printer has no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "`{command}` refused the declarations");
    Ok(String::from_utf8(output.stdout)?)
}

/// Splits text at each `separator` that is in no brackets.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_cut = move |letter: char| {
        depth += i32::from("(<{".contains(letter)) - i32::from(")>}".contains(letter));
        letter == separator && depth == 0
    };
    text.split(is_cut).map(str::trim)
}

/// The attributes before and after the name in a declaration, each target's after a word that names it.
fn attributes(result: &str, rest: &str, groups: &HashMap<&str, &str>) -> Fact {
    let (parameters, group) = rest.rsplit_once(')').unwrap_or((rest, ""));
    let function = groups.get(group.trim()).copied().unwrap_or_default();
    let parameters = split(parameters, ',').zip(0..).map(|(text, position): (_, u32)| (position.to_string(), text));
    let mut words = Vec::new();
    for (target, text) in [("function".into(), function), ("result".into(), result)].into_iter().chain(parameters) {
        let joined = text.replace("align ", "align=");
        let found = Vec::from_iter(split(&joined, ' ').filter(|word| !is_part_of_type(word)).map(attribute));
        words.extend((!found.is_empty()).then(|| format!("{target}:")).into_iter().chain(found));
    }
    words
}

fn is_part_of_type(word: &str) -> bool {
    let names = ["", "...", "void", "ptr", "token", "metadata", "half", "bfloat", "float", "double", "x86_amx"];
    let is_integer = word.strip_prefix('i').is_some_and(|bits| bits.parse::<u32>().is_ok());
    let starts = ["<", "{", "target(", "addrspace(", "fp128", "ppc_fp128"];
    names.contains(&word) || is_integer || starts.iter().any(|start| word.starts_with(start))
}

/// A range loses its type, which depends on the overload.
fn attribute(word: &str) -> String {
    match word.strip_prefix("range(").and_then(|rest| rest.split_once(' ')) {
        Some((_, bounds)) => format!("range({bounds}"),
        None => word.replace('=', " "),
    }
}

fn declaration(name: &str, signature: &Fact) -> Result<String> {
    let mut words = signature.iter().map(String::as_str).peekable();
    let mut types = Vec::new();
    while words.peek().is_some() {
        types.push(example(&mut words, signature)?);
    }
    // LLVM takes some overloaded intrinsics for retired ones unless their name goes on.
    let suffix = if signature.iter().any(|word| word.starts_with("any")) { ".any" } else { "" };
    Ok(format!("declare {} @{name}{suffix}({})\n", types[0], types[1..].join(", ")))
}

/// A vector of this length can be split into parts of any size that intrinsics ask for.
const LENGTH: u32 = 840;

/// The length, or 0 for a scalar, and the scalar type that stand for an overloaded type of a signature.
fn choice(signature: &Fact, number: u32) -> Result<(u32, &'static str)> {
    let chosen = signature.iter().find_map(|word| {
        let (name, numbers) = word.split_once(':')?;
        let is_choice = name.starts_with("any") || name == "element-pointers";
        (is_choice && numbers.split(':').next()? == number.to_string()).then_some(name)
    });
    Ok(match chosen.context("a signature refers to a type that it never chooses")? {
        "any" | "any-integers" | "any-vector" | "any-integer-vector" => (LENGTH, "i32"),
        "any-floats" | "any-float-vector" => (LENGTH, "float"),
        "any-pointer-vector" | "element-pointers" => (LENGTH, "ptr"),
        "any-integer" => (0, "i32"),
        "any-float" => (0, "float"),
        _ => (0, "ptr"),
    })
}

/// The text of some type that fits the next pattern.
fn example<'a>(words: &mut impl Iterator<Item = &'a str>, signature: &Fact) -> Result<String> {
    let word = words.next().context("a signature ends early")?;
    let mut parts = word.split(':');
    let name = parts.next().unwrap_or_default();
    let numbers = parts.map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let vector = |length: u32, scalar: &str| if length == 0 { scalar.into() } else { format!("<{length} x {scalar}>") };
    let Some(&first) = numbers.first() else {
        return Ok(match name {
            "variadic" => "...".into(),
            "mmx" => "<1 x i64>".into(),
            "amx" => "x86_amx".into(),
            "svcount" => "target(\"aarch64.svcount\")".into(),
            "externref" | "funcref" => format!("target(\"wasm.{name}\")"),
            _ => name.replace('-', "_"),
        });
    };
    Ok(match name {
        "int" => format!("i{first}"),
        "ptr" => format!("ptr addrspace({first})"),
        "vector" => vector(first, &example(words, signature)?),
        "scalable" => format!("<vscale x {first} x {}>", example(words, signature)?),
        "struct" => {
            let fields = (0..first).map(|_| example(words, signature)).collect::<Result<Vec<_>>>()?;
            format!("{{{}}}", fields.join(", "))
        }
        _ => match (name, choice(signature, first)?) {
            ("shaped", (length, _)) => vector(length, &example(words, signature)?),
            ("element", (_, scalar)) => scalar.into(),
            ("wider", (length, scalar)) => vector(length, if scalar == "float" { "double" } else { "i64" }),
            ("narrower", (length, scalar)) => vector(length, if scalar == "float" { "half" } else { "i16" }),
            ("integers", (length, _)) => vector(length, "i32"),
            ("part", (length, scalar)) => vector(length / numbers[1], scalar),
            ("split", (length, "i32")) => vector(length * numbers[1], &format!("i{}", 32 / numbers[1])),
            ("split", _) => bail!("only integers are split"),
            (_, (length, scalar)) => vector(length, scalar),
        },
    })
}

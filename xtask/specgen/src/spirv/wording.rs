//! Says in English what a clause demands, so that a row needs no message of its own.

use super::terms::{Atom, Pattern, Place, place};

/// The sentence for a clause, with `{}` for the operand.
pub fn clause(atoms: &[Atom]) -> String {
    let (mut demand, mut conditions, mut last) = (String::new(), String::new(), None);
    let mut exceptions = Vec::new();
    for atom in atoms {
        match condition(atom) {
            Some(text) if atom.expected => exceptions.push(text),
            Some(text) => conditions += &format!("{} {text}", if conditions.is_empty() { " if" } else { " and" }),
            None => {
                let not = if atom.expected { "" } else { "not " };
                demand += &match last {
                    Some(previous) if previous == &atom.place => " or ".to_owned(),
                    Some(_) => format!(", or {} must ", noun(&atom.place)),
                    None => format!("{} must ", noun(&atom.place)),
                };
                demand += &format!("{not}{}", predicate(atom));
                last = Some(&atom.place);
            }
        }
    }
    if demand.is_empty() {
        demand += "{} is not allowed";
    }
    let exceptions = if exceptions.is_empty() { String::new() } else { format!(" unless {}", exceptions.join(" or ")) };
    demand + &conditions + &exceptions
}

/// A test of the whole module, as a statement.
fn condition(atom: &Atom) -> Option<String> {
    Some(match atom.test.split_once(':').unwrap_or((atom.test, "")) {
        ("cap", name) => format!("the module has the capability {name}"),
        ("ext", name) => format!("the module has the extension {name}"),
        ("since", version) => format!("the version is {version} or later"),
        ("revision", number) => format!("the set is imported at revision {number} or later"),
        ("vulkan", _) => "the target is Vulkan".to_owned(),
        ("opencl", _) => "the target is OpenCL".to_owned(),
        ("logical", _) => "addressing is Logical".to_owned(),
        ("physical32", _) => "addressing is Physical32".to_owned(),
        ("physical64", _) => "addressing is Physical64".to_owned(),
        ("buffer-addresses", _) => "addressing is PhysicalStorageBuffer64".to_owned(),
        ("before-legalization", _) => "--before-hlsl-legalization is given".to_owned(),
        ("relaxed-pointers", _) => "--relax-logical-pointer is given".to_owned(),
        ("any-bitwise-width", _) => "--allow-vulkan-32-bit-bitwise is given".to_owned(),
        _ => return None,
    })
}

fn noun(place: &Place) -> String {
    let start = match place.subject.parse::<u32>() {
        Ok(index) => format!("operand {}", index + 1),
        Err(_) => if place.subject == "r" { "the result" } else { "{}" }.to_owned(),
    };
    place.steps.iter().fold(start, |whole, step| match *step {
        "first" | "second" => format!("the {step} member of {whole}"),
        _ => format!("the {step} type of {whole}"),
    })
}

fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn measure(name: &str) -> &str {
    match name {
        "" => "type",
        "dim" => "component count",
        "width" => "bit width",
        "bits" => "total bit count",
        "rows" => "row count",
        "columns" => "column count",
        "members" => "member count",
        "storage" => "storage class",
        "access" => "access qualifier",
        "literal" => "value",
        other => other,
    }
}

fn predicate(atom: &Atom) -> String {
    let opcodes = || either(atom.names.iter().map(|name| format!("Op{name}")));
    match (atom.test.split_once(':'), atom.test.split_once('=')) {
        (Some(("is", _)), _) => format!("come from {}", opcodes()),
        (Some(("in", _)), _) => format!("point into {} storage", either(&atom.names)),
        (Some(("calls", _)), _) => format!("come from {}", either(&atom.names)),
        (Some(("holds", "small")), _) => "contain an 8- or 16-bit type that has only storage capabilities".to_owned(),
        (Some(("holds", "no-null")), _) => "contain a type that has no null value".to_owned(),
        (Some(("holds", name)), _) => format!("contain a {} type", name.replace("runtime-", "runtime ")),
        (Some(("decorated", name)), _) => format!("be decorated {name}"),
        (Some((_, range)), _) if range.ends_with('.') => format!("be at least {}", range.trim_end_matches('.')),
        (Some((_, range)), _) => format!("be from {}", range.replace("..", " to ")),
        (_, Some((left, right))) if right.starts_with('$') => match place(right) {
            (other, "") if left.is_empty() && !other.steps.is_empty() => format!("be {}", noun(&other)),
            (other, "") => format!("have the {} of {}", measure(left), noun(&other)),
            (other, name) => format!("have a {} equal to the {} of {}", measure(left), measure(name), noun(&other)),
        },
        (_, Some((left, number))) => format!("have the {} {number}", measure(left)),
        _ => match Pattern::parse(atom.test) {
            Some(pattern) => format!("be {}", describe(&pattern)),
            None if atom.names.is_empty() => format!("be a {}", atom.test),
            None => format!("be an {}", opcodes()),
        },
    }
}

fn describe(pattern: &Pattern) -> String {
    let components = either(pattern.components.iter().map(|name| match *name {
        "bool" => "Boolean",
        "int" => "integer",
        "uint" => "unsigned integer",
        "ieee" => "IEEE float",
        other => other,
    }));
    let widths =
        if pattern.widths.is_empty() { String::new() } else { format!("{}-bit ", pattern.widths.join("- or ")) };
    let has = |names: &[&str]| pattern.shapes.iter().any(|shape| names.contains(shape));
    let lengths = either(pattern.shapes.iter().filter(|shape| shape.parse::<u32>().is_ok_and(|length| length > 1)));
    let sized = format!("vector of {lengths} components");
    let shapes = [
        (has(&["1"]), "scalar"),
        (has(&["v"]), "vector"),
        (!lengths.is_empty(), &sized),
        (has(&["m"]), "matrix"),
        (has(&["nv", "khr"]), "cooperative matrix"),
    ];
    let text =
        format!("{widths}{components} {}", either(shapes.iter().filter(|(present, _)| *present).map(|(_, name)| name)));
    format!("{} {text}", if text.starts_with(['i', 'u', 'I', '8']) { "an" } else { "a" })
}

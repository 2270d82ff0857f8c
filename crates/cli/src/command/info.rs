//! `irkit info`.

use std::cmp::Reverse;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::session::Session;
use crate::report::{json_line, title};
use crate::text::buffer::Output;
use crate::{Error, Function, Member, text};

/// How many functions the table lists, unless all are asked for.
const LISTED: usize = 20;

#[derive(Args)]
pub struct Info {
    /// The modules, or containers of modules
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON per module
    #[arg(long)]
    json: bool,
    /// List every function in file order, not just the entry points and the largest
    #[arg(long)]
    all: bool,
}

impl Info {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let mut separator = "";
        for path in &self.files {
            let result = session.describe(path, "-".as_ref(), |member, out| {
                let info = member.info()?;
                if self.json {
                    return Ok(out.write_all(json_line(&as_json(member, &info)).as_bytes())?);
                }
                member.list(out, |out| {
                    out.put(std::mem::replace(&mut separator, "\n")).printable(title(path, member.name())).put("\n");
                    self.table(member, info, out)
                })
            });
            session.finish(result);
        }
        Ok(())
    }

    fn table(&self, member: &Member, mut info: crate::Info, out: &mut Output) -> Result<(), text::Error> {
        let format = info.format;
        let mut facts =
            vec![("format", format!("{format} {}", info.version)), ("size", format!("{} bytes", member.size()))];
        facts.extend(info.producer.map(|producer| ("producer", producer)));
        facts.extend(info.facts);
        let width = facts.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        for (name, value) in facts {
            write!(out, "  {name:width$}  ").printable(value).put("\n");
        }

        writeln!(out, "\n  {:>10}  {:>6}  part", "bytes", "share");
        for (name, bytes) in &info.sizes {
            let share = 100.0 * *bytes as f64 / member.size().max(1) as f64;
            write!(out, "  {bytes:>10}  {share:>5.1}%  ").printable(name).put("\n");
        }

        let unlisted = if self.all { 0 } else { info.functions.len().saturating_sub(LISTED) };
        if unlisted > 0 {
            info.functions.sort_by_key(|function| (!function.kind.contains("entry"), Reverse(function.bytes)));
            info.functions.truncate(LISTED);
        }
        if let Some(width) = info.functions.iter().map(|function| function.kind.len().max(4)).max() {
            writeln!(out, "\n  {:>10}  {:width$}  name", "bytes", "kind");
            for Function { name, kind, bytes } in &info.functions {
                out.put("  ").padded(*bytes, 10).put("  ").put(&**kind).spaces(width - kind.len() + 2);
                out.printable(name).put("\n");
                out.spill()?;
            }
        }
        if unlisted > 0 {
            writeln!(out, "  and {unlisted} more, which --all lists");
        }
        Ok(())
    }
}

fn as_json(member: &Member, info: &crate::Info) -> Value {
    let mut value = json!({
        "path": member.path().to_string_lossy(),
        "member": member.name(),
        "format": info.format.name(),
        "version": info.version,
        "producer": info.producer,
        "bytes": member.size(),
    });
    value["facts"] = info.facts.iter().map(|(name, value)| (name.replace(' ', "_"), value.as_str())).collect();
    value["sizes"] = info.sizes.iter().map(|(name, bytes)| json!({ "name": name, "bytes": bytes })).collect();
    value["functions"] =
        info.functions.iter().map(|it| json!({ "name": it.name, "kind": it.kind, "bytes": it.bytes })).collect();
    value
}

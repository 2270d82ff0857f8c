//! `cargo xtask figures`.

mod chart;
mod row;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser};

use self::row::Row;
use crate::measurement::Measurement;

/// Run the task of each row of docs/figures.md, write its result there, and draw docs/speed.svg
#[derive(Args)]
pub struct Figures {
    /// The folder with the unpacked corpora, in which the tasks run. Without it, only the chart is drawn
    #[arg(value_name = "DIR")]
    corpora: Option<PathBuf>,
    /// Run only the tasks whose command has one of these texts
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    only: Vec<String>,
}

impl Figures {
    pub fn run(self) -> Result<()> {
        let page_path = crate::workspace().join("docs/figures.md");
        if let Some(corpora) = &self.corpora {
            std::env::set_current_dir(corpora).with_context(|| format!("cannot enter {}", corpora.display()))?;
            let page = fs::read_to_string(&page_path)?;
            for row in page.lines().filter_map(Row::parse).filter(|row| self.is_chosen(row)) {
                println!("== {}", row.task);
                let result = measurement(&row)?.run()?.to_string();
                // The page is saved after each task, so an interrupted run keeps what it has measured.
                let measured = Row { result: &result, ..row };
                let page = fs::read_to_string(&page_path)?.replace(&row.to_string(), &measured.to_string());
                fs::write(&page_path, page)?;
            }
        }
        let chart = chart::draw(&fs::read_to_string(&page_path)?);
        Ok(fs::write(crate::workspace().join("docs/speed.svg"), chart)?)
    }

    fn is_chosen(&self, row: &Row) -> bool {
        self.only.is_empty() || self.only.iter().any(|text| row.task.contains(text))
    }
}

fn measurement(row: &Row) -> Result<Measurement> {
    Ok(Measurement::try_parse_from(["xtask"].into_iter().chain(row.task.split(' ')))?)
}

#[cfg(all(test, feature = "llvm"))]
mod tests {
    use super::*;

    fn read(path: &str) -> String {
        fs::read_to_string(crate::workspace().join(path)).unwrap()
    }

    #[test]
    fn each_row_names_a_task() {
        let page = read("docs/figures.md");
        let rows = Vec::from_iter(page.lines().filter_map(Row::parse));
        assert!(rows.len() > 20);
        for row in rows {
            assert!(measurement(&row).is_ok(), "{row}");
        }
    }

    #[test]
    fn the_chart_is_fresh() {
        assert!(chart::draw(&read("docs/figures.md")) == read("docs/speed.svg"), "run `cargo xtask figures`");
    }
}

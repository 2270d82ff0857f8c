//! The chart of speeds, as SVG.

use super::row::Row;

/// The headings in `docs/figures.md` whose rows become bars.
const SECTIONS: [&str; 2] = ["Large files", "Ordinary modules"];

const WIDTH: f64 = 760.0;
const LINE_HEIGHT: usize = 24;
const BAR_START: f64 = 310.0;
const LONGEST_BAR: f64 = 400.0;

enum Line<'a> {
    Heading(&'a str),
    Bar { label: String, ratio: f64 },
}

pub fn draw(page: &str) -> String {
    let lines = Vec::from_iter(SECTIONS.into_iter().flat_map(|heading| section(page, heading)));
    let greatest = page.lines().filter_map(|line| Row::parse(line)?.ratio()).fold(1.0, f64::max);
    let scale = LONGEST_BAR / greatest;
    let height = (lines.len() + 2) * LINE_HEIGHT;
    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13">"#
        ),
        r#"<title>How many times faster irkit is than the reference tools</title>"#.into(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    for (index, line) in lines.iter().enumerate() {
        elements.extend(line.elements((index + 1) * LINE_HEIGHT, scale));
    }
    let legend = "Times faster in CPU time on one thread. The grey part of a bar is the reference.";
    elements.push(format!(r#"<text x="12" y="{}" fill="dimgray">{legend}</text>"#, height - LINE_HEIGHT / 2));
    elements.join("\n") + "\n</svg>\n"
}

fn section<'a>(page: &'a str, heading: &'a str) -> impl Iterator<Item = Line<'a>> {
    let after_heading = page.lines().skip_while(move |line| line.strip_prefix("### ") != Some(heading)).skip(1);
    let rows = after_heading.take_while(|line| !line.starts_with('#')).filter_map(Row::parse);
    let bars = rows.filter_map(|row| Some(Line::Bar { label: row.subject.replace('`', ""), ratio: row.ratio()? }));
    std::iter::once(Line::Heading(heading)).chain(bars)
}

impl Line<'_> {
    /// `scale` is the length of the reference's bar.
    fn elements(&self, baseline: usize, scale: f64) -> Vec<String> {
        match self {
            Self::Heading(text) => vec![format!(r#"<text x="12" y="{baseline}" font-weight="bold">{text}</text>"#)],
            Self::Bar { label, ratio } => {
                let top = baseline - 13;
                let bar = |length: f64, color| {
                    format!(r#"<rect x="{BAR_START}" y="{top}" width="{length:.1}" height="17" fill="{color}"/>"#)
                };
                let end = BAR_START + ratio * scale + 6.0;
                vec![
                    format!(r#"<text x="24" y="{baseline}">{label}</text>"#),
                    bar(ratio * scale, "steelblue"),
                    bar(scale, "darkgray"),
                    format!(r#"<text x="{end:.1}" y="{baseline}">{ratio:.1}x</text>"#),
                ]
            }
        }
    }
}

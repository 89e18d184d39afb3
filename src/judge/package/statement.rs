//! A statement in LaTeX, with only such commands as the tools of both formats know.

use super::kits::Kit;

/// For the net's faces in turn. They are pale, so that the numbers can be read in print too.
const SHADES: [&str; 6] = ["1,.95,.6", "1,.8,.6", ".7,.9,.7", "1,.72,.75", ".7,.82,1", ".85,.85,.85"];

pub(super) fn statement(kit: &Kit) -> String {
    let cube =
        if kit.net.is_empty() { String::new() } else { format!("{}\n{}\n", include_str!("cube.tex"), net(kit.net)) };
    let Kit { title, statement, source, .. } = kit;
    format!(
        "\\problemname{{{title}}}\n\n{cube}{statement}\n\\emph{{The problem and its samples are from {source}. The wording is new.}}\n"
    )
}

/// A table of shaded tiles.
fn net(rows: &[&str]) -> String {
    let columns = rows.iter().map(|row| row.split_whitespace().count()).max().unwrap_or_default();
    let (mut faces, mut table) = (Vec::new(), String::new());
    for (y, row) in rows.iter().enumerate() {
        let mut tiles = vec![String::new(); columns];
        for (x, number) in row.split_whitespace().enumerate().filter(|(_, number)| *number != ".") {
            let face = (x / 2, y / 2);
            if !faces.contains(&face) {
                faces.push(face);
            }
            let shade = SHADES[faces.iter().take_while(|other| **other != face).count()];
            tiles[x] = format!("\\colorbox[rgb]{{{shade}}}{{\\makebox[1.2em]{{\\strut {number}}}}}");
        }
        table += &format!("{} \\\\[2pt]\n", tiles.join(" & "));
    }
    let format = "c@{\\hspace{2pt}}".repeat(columns);
    format!("\\begin{{center}}\n\\begin{{tabular}}{{{format}}}\n{table}\\end{{tabular}}\n\\end{{center}}\n")
}

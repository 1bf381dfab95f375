//! The page that lists what each library has and lacks.

use std::collections::BTreeSet;

use crate::model::Face;

const INTRODUCTION: &str = "# Library coverage

Generated from `crates/libraries/maths-table/table/`. [Maths libraries](libraries.md) says how they behave.
A function that is lacking links, says its name once and returns the library's status for \"not supported\".
The lists leave out each library's prefix, and the endings `_v2` and `_64`. `?` stands for the letter of a type.
";

fn list<'a>(face: &Face, names: impl Iterator<Item = &'a String>) -> String {
    let bare = |name: &'a String| {
        let name = name.strip_prefix(face.prefix).unwrap_or(name).trim_start_matches('_');
        name.trim_end_matches("_64").trim_end_matches("_v2")
    };
    let names: BTreeSet<_> = names.map(bare).collect();
    let general = |name: &&str| {
        let letters = "SDCZHsdczh";
        let siblings = letters.chars().filter(|letter| names.contains(&*format!("{letter}{}", &name[1..])));
        let has_letter = name.starts_with(|first| letters.contains(first)) && siblings.count() > 1;
        if has_letter { format!("`?{}`", &name[1..]) } else { format!("`{name}`") }
    };
    Vec::from_iter(names.iter().map(general).collect::<BTreeSet<_>>()).join(" ")
}

pub fn page(faces: &[Face]) -> String {
    let mut text = format!("{INTRODUCTION}\n| Library | Implemented | Lacking |\n|---|---|---|\n");
    for face in faces {
        text += &format!("| `{}` | {} | {} |\n", face.soname, face.functions.len(), face.lacking.len());
    }
    for face in faces {
        let implemented = list(face, face.functions.iter().map(|function| &function.name));
        text += &format!("\n## {}\n\n**Implemented:** {implemented}\n", face.prefix);
        if !face.lacking.is_empty() {
            text += &format!("\n**Lacking:** {}\n", list(face, face.lacking.iter()));
        }
    }
    text
}

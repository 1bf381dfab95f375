//! Reads a library's table, once for each of its faces. An indented line continues the one above.
//!
//! | Line | Meaning |
//! |---|---|
//! | `face VENDOR PREFIX SONAME` | A face. Elsewhere `@` is its prefix, and `%` that in capitals with `_`. |
//! | `extends LIBRARY` | That library's enums are this one's too. |
//! | `enum NAMES PREFIX A=1 B=2\|3 C=4\|_ D=~5` | CUDA's value, then AMD's. AMD lacks `C`, and CUDA `D`. |
//! | `flags ...` | An enum that may hold other values too. |
//! | `c TEXT` | A line of the header. |
//! | `let TYPE NAME...` | The type of parameters that are given by name alone. |
//! | `flags= FLAG...` | Flags for the functions that follow. |
//! | `ROUTINE: NAME...; FLAG...; PARAMETER, ... [-> TYPE]` | Functions. See `forms.rs`. |
//! | `lacking NAME...` | Functions that fail by name. `{a,b}` stands for each choice. |
//!
//! `enum:cuda,hip` and the like are for those vendors only.

use std::collections::HashMap;

use crate::forms::{self, Line};
use crate::model::{Enum, Face, Member, Vendor};

pub fn vendor(word: &str) -> Option<Vendor> {
    match word {
        "cuda" => Some(Vendor::Cuda),
        "hip" => Some(Vendor::Hip),
        "roc" => Some(Vendor::Roc),
        _ => None,
    }
}

pub fn read(library: &'static str, text: &'static str, faces: &mut Vec<Face>) {
    let text: &'static str = text.replace("\n  ", " ").leak();
    let lines = || text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for line in lines().filter_map(|line| line.strip_prefix("face ")) {
        let [name, prefix, soname] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("bad face: {line}")
        };
        let vendor = vendor(name).expect("a vendor");
        let base = lines().find_map(|line| line.strip_prefix("extends "));
        let base = faces.iter().find(|face| Some(face.library) == base && face.vendor == vendor);
        let enums = base.map(|base| base.enums.clone()).unwrap_or_default();
        let (inherited, declarations, functions, lacking) = (enums.len(), vec![], vec![], vec![]);
        let mut face =
            Face { library, vendor, prefix, soname, enums, inherited, declarations, functions, lacking };
        fill(&mut face, lines());
        faces.push(face);
    }
}

fn fill(face: &mut Face, lines: impl Iterator<Item = &'static str>) {
    let (mut types, mut shared_flags) = (HashMap::new(), "");
    for line in lines {
        let (head, rest) = line.split_once(' ').unwrap_or((line, ""));
        if let Some(routine) = head.strip_suffix(':') {
            let [names, flags, parameters] = rest.split(';').collect::<Vec<_>>()[..] else {
                panic!("bad function: {line}")
            };
            let flags = shared_flags.split_whitespace().chain(flags.split_whitespace()).collect();
            let functions = forms::expand(face, &Line { routine, names, flags, parameters, types: &types });
            face.functions.extend(functions);
            continue;
        }
        let (keyword, vendors) = head.split_once(':').unwrap_or((head, "cuda,hip,roc"));
        if !vendors.split(',').any(|name| vendor(name) == Some(face.vendor)) {
            continue;
        }
        match keyword {
            "face" | "extends" => {}
            "flags=" => shared_flags = rest,
            "enum" | "flags" => face.enums.push(read_enum(face, &prefixed(face, rest), keyword == "enum")),
            "c" => face.declarations.push(prefixed(face, rest)),
            "let" => {
                let (ty, names) = rest.split_once(' ').expect("a type and names");
                types.extend(names.split(' ').map(|name| (name, ty.replace("const_", "const "))));
            }
            "lacking" => face.lacking.extend(prefixed(face, rest).split(' ').flat_map(choices)),
            _ => panic!("bad line: {line}"),
        }
    }
}

pub fn prefixed(face: &Face, text: &str) -> String {
    text.replace('@', face.prefix).replace('%', &format!("{}_", face.prefix.to_uppercase()))
}

/// Writes out `{a,b}` and `{0..9}`.
pub fn choices(pattern: &str) -> Vec<String> {
    let Some((before, (inside, after))) =
        pattern.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    else {
        return vec![pattern.to_owned()];
    };
    let options: Vec<String> = match inside.split_once("..") {
        Some((first, last)) => (number(first)..=number(last)).map(|number| number.to_string()).collect(),
        None => inside.split(',').map(str::to_owned).collect(),
    };
    options.iter().flat_map(|option| choices(&format!("{before}{option}{after}"))).collect()
}

pub fn number(text: &str) -> i64 {
    text.parse().unwrap_or_else(|_| panic!("bad number: {text}"))
}

fn read_enum(face: &Face, text: &str, is_closed: bool) -> Enum {
    let [names, prefix, words @ ..] = &text.split(' ').collect::<Vec<_>>()[..] else {
        panic!("bad enum: {text}")
    };
    let mut members = Vec::new();
    for (pattern, values) in words.iter().map(|word| word.split_once('=').expect("a member's value")) {
        let (cuda, amd) = values.split_once('|').unwrap_or((values, values.trim_start_matches('~')));
        let own = if face.vendor == Vendor::Cuda { cuda } else { amd };
        if own.starts_with(['~', '_']) {
            continue;
        }
        members.extend(choices(pattern).into_iter().zip(0..).map(|(ending, step)| Member {
            name: format!("{prefix}{ending}"),
            ending,
            value: number(own) + step,
            canonical: number(cuda.trim_start_matches('~')) + step,
        }));
    }
    Enum { names: names.split(',').map(str::to_owned).collect(), is_closed, members }
}

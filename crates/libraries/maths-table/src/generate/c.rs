//! A face's declarations, and its definitions, which pass their arguments to the core as words.

use crate::model::{Enum, Face, Function, Vendor};

fn prototype(face: &Face, function: &Function) -> String {
    let list: Vec<_> = function.parameters.iter().map(|each| format!("{} {}", each.ty, each.name)).collect();
    let list = if list.is_empty() { "void".to_owned() } else { list.join(", ") };
    format!("{} {}({list})", function.result.as_deref().unwrap_or(face.status()), function.name)
}

fn enum_definition(known: &Enum) -> String {
    let members: Vec<_> =
        known.members.iter().map(|each| format!("  {} = {}", each.name, each.value)).collect();
    let tag = known.names.get(1).map_or(String::new(), |tag| format!("{tag} "));
    format!("typedef enum {tag}{{\n{}\n}} {};", members.join(",\n"), known.names.join(", "))
}

pub fn header(face: &Face) -> String {
    let mut lines = vec![
        format!("/* Generated from crates/libraries/maths-table/table/{}.txt. Do not edit. */", face.library),
        "#pragma once\n\nROSEHIP_BEGIN_API\n".to_owned(),
    ];
    lines.extend(face.enums[face.inherited..].iter().map(enum_definition));
    lines.extend(face.declarations.iter().cloned());
    for function in &face.functions {
        lines.push(format!("{};", prototype(face, function)));
        lines.extend(function.alias.iter().map(|alias| format!("#define {alias} {}", function.name)));
    }
    lines.push("\n/* These link, and say that they are not supported. */".to_owned());
    lines.extend(face.lacking.iter().map(|name| format!("{} {name}(ROSEHIP_ANY_ARGUMENTS);", face.status())));
    lines.push("\nROSEHIP_END_API\n".to_owned());
    lines.join("\n")
}

/// `faces[number]`, whose functions are numbered as in `rust::functions`.
pub fn face_source(faces: &[Face], number: usize) -> String {
    let face = &faces[number];
    let header = match (face.vendor, face.library) {
        (Vendor::Cuda, "blas") => "cublas_v2.h".to_owned(),
        (Vendor::Cuda, _) => format!("{}.h", face.prefix),
        _ => format!("{0}/{0}.h", face.prefix.to_lowercase()),
    };
    let mut lines = vec![format!("#include <{header}>\n{}", include_str!("face_prelude.c"))];
    let first: usize = faces[..number].iter().map(|face| face.functions.len()).sum();
    for (function, index) in face.functions.iter().zip(first..) {
        let word = |ty: &str, name: &str| match ty {
            "float" | "double" => format!("bits_of({name})"),
            _ => format!("(uint64_t){name}"),
        };
        let words: String =
            function.parameters.iter().map(|each| word(&each.ty, &each.name) + ", ").collect();
        let result = function.result.as_deref().unwrap_or(face.status());
        let call = format!("({result})__rosehipMathsCall({index}, (uint64_t[]){{{words}0}})");
        let gives = if result == "void" { "" } else { "return " };
        lines.push(format!("{} {{ {gives}{call}; }}", prototype(face, function)));
    }
    let lack = |name: &String| {
        format!("{} {name}() {{ return __rosehipMathsLack({number}, __func__); }}", face.status())
    };
    lines.extend(face.lacking.iter().map(lack));
    lines.join("\n") + "\n"
}

//! The table's entries, spelt in Rust.

use std::collections::HashSet;

use crate::model::{Entry, EnumValue, HIP_ONLY_OFFSET, Kind, Parameter, Record, Shape, Type};

pub fn types(entries: &[Entry]) -> String {
    let is_function =
        |name: &str| entries.iter().any(|e| e.name == name && matches!(e.kind, Kind::Function(_)));
    let spell = |Entry { name, kind, .. }: &Entry| match kind {
        Kind::Constant { value, cast: None } => format!("pub const {name}: u32 = {value};\n"),
        Kind::Constant { value, cast: Some(ty) } => {
            let value = match ty.0 {
                "int" => value.to_string(),
                _ => format!("std::ptr::without_provenance_mut({value})"),
            };
            format!("pub const {name}: {} = {value};\n", type_name(*ty))
        }
        Kind::Rename { target } if !is_function(target) => format!("pub use self::{target} as {name};\n"),
        Kind::Opaque => format!("#[repr(C)] pub struct {name} {{ _private: [u8; 0] }}\n"),
        Kind::Alias(ty) => format!("pub type {name} = {};\n", type_name(*ty)),
        Kind::Callback(parameters) => {
            let types = parameter_types(parameters).join(", ");
            format!("pub type {name} = Option<unsafe extern \"C\" fn({types})>;\n")
        }
        Kind::Enum { values, .. } => enumeration(name, values),
        Kind::Record { record, .. } => structure(name, record),
        Kind::Rename { .. } | Kind::Function(_) => String::new(),
    };
    entries
        .iter()
        .map(spell)
        .chain(entries.iter().filter(|entry| entry.is_renumbered()).map(from_cuda))
        .collect()
}

/// A function that gives HIP's number for CUDA's.
fn from_cuda(Entry { name, kind, .. }: &Entry) -> String {
    let Kind::Enum { values, .. } = kind else { return String::new() };
    let mut seen = HashSet::new();
    let pairs = values
        .iter()
        .flat_map(|value| value.cuda_names.iter().filter_map(|cuda| Some((cuda.value?, value.value))));
    let arms: String = pairs
        .filter(|(cuda, _)| seen.insert(*cuda))
        .map(|(cuda, hip)| format!("{cuda} => Some({hip}),"))
        .collect();
    format!(
        "pub fn {name}_from_cuda(value: u32) -> Option<u32> {{ match value {{ {arms} _ => value.checked_sub({HIP_ONLY_OFFSET}) }} }}\n"
    )
}

/// For each function, a line of its name, its parameters and its result, with `|` between them.
pub fn signatures(entries: &[Entry]) -> String {
    let line = |Entry { name, kind, .. }: &Entry| {
        let Kind::Function(function) = kind else { return None };
        let parameters = parameter_types(&function.parameters).join(";");
        Some(format!("{name}|{parameters}|{}\n", type_name(function.result)))
    };
    entries.iter().filter_map(line).collect()
}

pub fn parameter_sizes(entries: &[Entry]) -> String {
    let mut text = String::new();
    for Entry { name, kind, .. } in entries {
        let Kind::Function(function) = kind else { continue };
        let sizes: String =
            parameter_types(&function.parameters).iter().map(|ty| format!("size_of::<{ty}>(),")).collect();
        text += &format!("pub const {name}: &[usize] = &[{sizes}];\n");
        if function.per_thread_version.is_some() {
            text += &format!("pub const {name}_spt: &[usize] = {name};\n");
        }
    }
    text
}

/// An array of C expressions for the sizes and offsets of all records, each with its value in Rust.
pub fn layouts(entries: &[Entry]) -> String {
    let mut rows = String::new();
    for Entry { name, kind, .. } in entries {
        let Kind::Record { record, .. } = kind else { continue };
        rows += &format!("(\"sizeof({name})\", size_of::<{name}>()),\n");
        for (c, rust) in member_paths(record) {
            rows += &format!("(\"offsetof({name}, {c})\", std::mem::offset_of!({name}, {rust})),\n");
        }
    }
    format!("[{rows}]")
}

/// The path to each member, in C and in Rust.
fn member_paths(record: &Record) -> Vec<(String, String)> {
    let mut paths = Vec::new();
    for field in &record.fields {
        let rust = field_name(field.name);
        match &field.shape {
            Shape::Bit => {}
            Shape::Nested(inner) => paths.extend(member_paths(inner).into_iter().map(|(c, inner)| {
                (format!("{}.{c}", field.name).trim_start_matches('.').to_owned(), format!("{rust}.{inner}"))
            })),
            _ => paths.push((field.name.to_owned(), rust)),
        }
    }
    paths
}

fn enumeration(name: &str, values: &[EnumValue]) -> String {
    let ty = if values.iter().any(|value| value.value.starts_with('-')) { "i32" } else { "u32" };
    let mut text = format!("pub type {name} = {ty};\n");
    text.extend(values.iter().map(|value| format!("pub const {}: {name} = {};\n", value.name, value.value)));
    if name == "hipError_t" {
        let mut seen = HashSet::new();
        let arms: String = values
            .iter()
            .filter(|value| seen.insert(value.value))
            .map(|value| format!("{0} => Some(c\"{0}\"),\n", value.name))
            .collect();
        text += "pub fn error_name(error: hipError_t) -> Option<&'static std::ffi::CStr> {\n";
        text += &format!("match error {{ {arms} _ => None }} }}\n");
    }
    text
}

fn structure(name: &str, record: &Record) -> String {
    let mut nested = String::new();
    let mut fields = String::new();
    for field in &record.fields {
        let member = field_name(field.name);
        let ty = match &field.shape {
            Shape::Plain(ty) => type_name(*ty),
            Shape::Array(ty, length) => format!("[{}; {length}]", type_name(*ty)),
            Shape::Nested(inner) => {
                let inner_name = format!("{name}_{member}");
                nested += &structure(&inner_name, inner);
                inner_name
            }
            // The one record that has bit fields has nothing else, and fits a word.
            Shape::Bit => {
                fields = "pub bits: u32".to_owned();
                continue;
            }
        };
        fields += &format!("pub {member}: {ty},\n");
    }
    let keyword = record.keyword;
    format!(
        "{nested}#[repr(C)] #[derive(Clone, Copy)] pub {keyword} {name} {{ {fields} }}\nplain_data!({name});\n"
    )
}

fn field_name(name: &str) -> String {
    match name {
        "" => "anonymous".to_owned(),
        "type" | "fn" => format!("r#{name}"),
        _ => name.to_owned(),
    }
}

fn parameter_types(parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(|parameter| type_name(parameter.ty)).collect()
}

fn type_name(ty: Type) -> String {
    let mut name = match ty.base() {
        "void" => "std::ffi::c_void",
        "char" => "std::ffi::c_char",
        "unsigned char" => "u8",
        "unsigned short" => "u16",
        "int" => "i32",
        "unsigned int" | "uint32_t" => "u32",
        "long long" => "i64",
        "unsigned long long" | "uint64_t" => "u64",
        "size_t" => "usize",
        "float" => "f32",
        other => other,
    }
    .to_owned();
    // Each piece before a star is what that pointer points to.
    for pointee in ty.0.split('*').take(ty.0.matches('*').count()) {
        name = format!(
            "*{} {name}",
            if pointee.contains("const ") || pointee == " const" { "const" } else { "mut" }
        );
    }
    name
}

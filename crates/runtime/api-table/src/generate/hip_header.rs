//! The table's entries, spelt in C.

use super::generated;
use super::hip_over_cuda::INDEPENDENT_TOPICS;
use crate::model::{Entry, Function, Kind, Parameter, Record, Shape, Topic, Type};

pub fn version() -> String {
    let [major, minor, patch] = crate::HIP_VERSION;
    format!(
        "#define HIP_VERSION_MAJOR {major}\n\
         #define HIP_VERSION_MINOR {minor}\n\
         #define HIP_VERSION_PATCH {patch}\n\
         #define HIP_VERSION_GITHASH \"rosehip\"\n\
         #define HIP_VERSION_BUILD_ID 0\n\
         #define HIP_VERSION_BUILD_NAME \"\"\n\
         #define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)\n"
    )
}

pub fn header(topic: &Topic) -> String {
    let includes: String = crate::topics()
        .iter()
        .filter(|other| other.name != topic.name && uses(topic, other))
        .map(|other| format!("#include <{}>\n", generated(other.name)))
        .collect();
    let declarations: String = topic.entries.iter().map(declaration).collect();
    let mut text = format!(
        "/* {}. */\n#include <rosehip/api_prelude.h>\n{includes}\nROSEHIP_BEGIN_API\n\n{declarations}\nROSEHIP_END_API\n",
        topic.title
    );
    let twins: String = topic
        .entries
        .iter()
        .filter(|entry| entry.function().is_some_and(|function| function.per_thread_version.is_some()))
        .map(|entry| format!("#define {0} {0}_spt\n", entry.name))
        .collect();
    if !twins.is_empty() {
        text += &format!("\n#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM\n{twins}#endif\n");
    }
    if !INDEPENDENT_TOPICS.contains(&topic.name) {
        let over_cuda = format!("#ifdef ROSEHIP_CUDA_ABI\n#include <{}>", generated("hip_over_cuda"));
        text = format!("#include <rosehip/dialect.h>\n\n{over_cuda}\n#else\n\n{text}\n#endif\n");
    }
    text.replace("\n\n\n", "\n\n")
}

fn uses(topic: &Topic, other: &Topic) -> bool {
    let mut used = topic.entries.iter().flat_map(used_types);
    used.any(|ty| other.entries.iter().any(|entry| entry.name == ty.base()))
}

pub fn used_types(entry: &Entry) -> Vec<Type> {
    match &entry.kind {
        Kind::Alias(ty) => vec![*ty],
        Kind::Callback(parameters) => parameters.iter().map(|parameter| parameter.ty).collect(),
        Kind::Record { record, .. } => field_types(record),
        Kind::Function(function) => {
            function.parameters.iter().map(|p| p.ty).chain([function.result]).collect()
        }
        _ => Vec::new(),
    }
}

pub fn field_types(record: &Record) -> Vec<Type> {
    let types = record.fields.iter().flat_map(|field| match &field.shape {
        Shape::Plain(ty) | Shape::Array(ty, _) => vec![*ty],
        Shape::Nested(inner) => field_types(inner),
        Shape::Bit => Vec::new(),
    });
    types.collect()
}

pub fn declaration(Entry { name, kind, .. }: &Entry) -> String {
    match kind {
        Kind::Constant { value, cast: None } => format!("#define {name} {value}\n"),
        Kind::Constant { value, cast: Some(ty) } => format!("#define {name} (({}){value})\n", ty.0),
        Kind::Rename { target } => format!("#define {name} {target}\n"),
        Kind::Opaque => format!("typedef struct {name} {name};\n"),
        Kind::Alias(ty) => format!("typedef {} {name};\n", ty.0),
        Kind::Callback(parameters) => format!("typedef void (*{name})({});\n", parameter_list(parameters)),
        Kind::Enum { tag, values } => {
            let values: Vec<String> = values.iter().map(|v| format!("  {} = {}", v.name, v.value)).collect();
            format!("\ntypedef enum {tag} {{\n{}\n}} {name};\n\n", values.join(",\n"))
        }
        Kind::Record { tag, record } => {
            format!(
                "\ntypedef {} {tag} {} {name};\n\n",
                record.keyword,
                record_body(record, "", &|ty| ty.0.into())
            )
        }
        Kind::Function(function) if function.declared => prototypes(name, function),
        Kind::Function(_) => String::new(),
    }
}

fn prototypes(name: &str, function: &Function) -> String {
    let suffixes = [""].into_iter().chain(function.per_thread_version.map(|_| "_spt"));
    let parameters = parameter_list(&function.parameters);
    suffixes.map(|suffix| format!("{} {name}{suffix}({parameters});\n", function.result.0)).collect()
}

fn parameter_list(parameters: &[Parameter]) -> String {
    let spell = |Parameter { name, ty, default, .. }: &Parameter| match default {
        Some(value) => format!("{} {name} ROSEHIP_DEFAULT({value})", ty.0),
        None => format!("{} {name}", ty.0),
    };
    or_void(parameters.iter().map(spell).collect())
}

pub fn or_void(parameters: Vec<String>) -> String {
    if parameters.is_empty() { "void".to_owned() } else { parameters.join(", ") }
}

pub fn record_body(record: &Record, indent: &str, spell: &dyn Fn(Type) -> String) -> String {
    let inner_indent = format!("{indent}  ");
    let mut text = "{\n".to_owned();
    for field in &record.fields {
        let name = field.name;
        let member = match &field.shape {
            Shape::Plain(ty) => format!("{} {name}", spell(*ty)),
            Shape::Array(ty, length) => format!("{} {name}[{length}]", spell(*ty)),
            Shape::Bit => format!("unsigned {name} : 1"),
            Shape::Nested(inner) => {
                format!("{} {} {name}", inner.keyword, record_body(inner, &inner_indent, spell))
            }
        };
        // C99 has no anonymous unions.
        let extension = if name.is_empty() { "__extension__ " } else { "" };
        text += &format!("{inner_indent}{extension}{};\n", member.trim_end());
    }
    text + indent + "}"
}

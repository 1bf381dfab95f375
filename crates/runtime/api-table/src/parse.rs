//! Reads the table's files, whose form `table/README.md` describes.
//!
//! The files are compiled in, so a mistake in one is a panic that stops the build.

use std::iter::Peekable;
use std::str::Lines;

use crate::model::*;

type Text = &'static str;
type Rows = Peekable<Lines<'static>>;

macro_rules! topics {
    ($($name:ident)*) => {
        vec![$(topic(stringify!($name), include_str!(concat!("../table/", stringify!($name), ".api")))),*]
    };
}

pub fn table() -> Vec<Topic> {
    topics![
        handle error data_type jit device context memory managed_memory pool virtual_memory array copy fill
        stream event module launch occupancy texture texture_reference interop graph graph_node rtc
    ]
}

/// The entries of CUDA's own. They may refer to `hip`'s.
pub fn cuda_table(hip: &[Topic]) -> Vec<Entry> {
    let mut entries: Vec<_> = topics![cuda_values cuda].into_iter().flat_map(|topic| topic.entries).collect();
    for entry in &mut entries {
        if let Kind::Rename { target } = entry.kind {
            entry.kind = Kind::Record { tag: entry.name, record: start_of_record(target, hip) };
        }
    }
    entries
}

/// `RECORD before FIELD`, with CUDA's word for HIP's in the fields' names.
fn start_of_record(text: Text, hip: &[Topic]) -> Record {
    let (name, end) = split(text, " before ");
    let whole = hip.iter().flat_map(|topic| &topic.entries).find(|entry| entry.name == name);
    let Some(Kind::Record { record, .. }) = whole.map(|entry| &entry.kind) else {
        panic!("{name} is no record")
    };
    let renamed = |field: &Field| Field { name: field.name.replace("Hip", "Cuda").leak(), ..field.clone() };
    let fields = record.fields.iter().take_while(|field| field.name != end).map(renamed);
    Record { keyword: record.keyword, fields: fields.collect() }
}

fn topic(name: Text, text: Text) -> Topic {
    let mut rows = text.lines().peekable();
    let title = rows.next().and_then(|row| row.strip_prefix("# ")).expect("a topic starts with its title");
    let mut entries = Vec::new();
    while let Some(row) = rows.next() {
        if !row.is_empty() && !row.starts_with('#') {
            entries.push(entry(row, &mut rows));
        }
    }
    Topic { name, title, entries }
}

fn entry(row: Text, rows: &mut Rows) -> Entry {
    let mut columns = row.split(" | ");
    let (keyword, rest) = split(columns.next().unwrap_or(row), " ");
    let (name, tag) = rest.split_once(" tag ").unwrap_or((rest, rest));
    let (name, kind) = match keyword {
        "const" => {
            let (name, value) = split(rest, " = ");
            let (value, cast) = split_off(value, " as ");
            (name, Kind::Constant { value, cast: cast.map(Type) })
        }
        "rename" | "start" => {
            let (name, target) = split(rest, " = ");
            (name, Kind::Rename { target })
        }
        "alias" => {
            let (name, ty) = split(rest, " = ");
            (name, Kind::Alias(Type(ty)))
        }
        "callback" => {
            let (name, parameters) = signature(rest);
            (name, Kind::Callback(parameters))
        }
        "opaque" => (name, Kind::Opaque),
        "enum" => (name, Kind::Enum { tag, values: enum_values(rows) }),
        "struct" | "union" => (name, Kind::Record { tag, record: record(keyword, rows, 1) }),
        "fn" => function(rest, columns.next().expect("a function has a linkage")),
        _ => panic!("unknown entry: {row}"),
    };
    Entry { name, cuda_names: cuda_names(columns.next()), kind }
}

fn function(text: Text, linkage: Text) -> (Text, Kind) {
    let (text, result) = split_off(text, " -> ");
    let (name, parameters) = signature(text);
    let words: Vec<Text> = linkage.split(' ').collect();
    let function = Function {
        parameters,
        result: Type(result.unwrap_or("hipError_t")),
        version: Some(words[0]).filter(|word| *word != "hiprtc"),
        per_thread_version: words.iter().find_map(|word| word.strip_prefix("per-thread:")),
        declared: !words.contains(&"undeclared"),
        implemented: !words.contains(&"missing"),
    };
    (name, Kind::Function(function))
}

fn signature(text: Text) -> (Text, Vec<Parameter>) {
    let (name, list) = split(text.trim_end_matches(')'), "(");
    (name, list.split_terminator(", ").map(parameter).collect())
}

fn parameter(text: Text) -> Parameter {
    let (text, default) = split_off(text, " = ");
    let (ty, name) = declaration(text);
    Parameter { name: name.trim_start_matches('^'), ty, default, is_device_address: name.starts_with('^') }
}

fn enum_values(rows: &mut Rows) -> Vec<EnumValue> {
    let value = |row: Text| {
        let (text, names) = split_off(row, " | ");
        let (name, value) = split(text, " = ");
        EnumValue { name, value, cuda_names: cuda_names(names) }
    };
    std::iter::from_fn(|| indented(rows, 1)).map(value).collect()
}

fn record(keyword: Text, rows: &mut Rows, depth: usize) -> Record {
    let mut fields = Vec::new();
    while let Some(row) = indented(rows, depth) {
        fields.push(match split_off(row, " ") {
            (keyword @ ("struct" | "union"), name) => {
                Field { name: name.unwrap_or(""), shape: Shape::Nested(record(keyword, rows, depth + 1)) }
            }
            _ => field(row),
        });
    }
    Record { keyword, fields }
}

fn field(row: Text) -> Field {
    let (ty, name) = declaration(row);
    if let Some(name) = name.strip_suffix(":1") {
        return Field { name, shape: Shape::Bit };
    }
    match split_off(name.trim_end_matches(']'), "[") {
        (name, Some(length)) => Field { name, shape: Shape::Array(ty, length) },
        (name, None) => Field { name, shape: Shape::Plain(ty) },
    }
}

fn cuda_names(column: Option<Text>) -> Vec<CudaName> {
    let name = |word: Text| {
        let (word, value) = split_off(word, "=");
        CudaName { name: word.trim_end_matches('!'), differs_in_shape: word.ends_with('!'), value }
    };
    column.unwrap_or("").split_whitespace().map(name).collect()
}

fn indented(rows: &mut Rows, depth: usize) -> Option<Text> {
    rows.next_if(|row| row.len() - row.trim_start().len() == 2 * depth).map(str::trim_start)
}

fn declaration(text: Text) -> (Type, Text) {
    let (ty, name) = text.rsplit_once(' ').unwrap_or_else(|| panic!("`{text}` lacks a type or a name"));
    (Type(ty), name)
}

fn split(text: Text, separator: &str) -> (Text, Text) {
    text.split_once(separator).unwrap_or_else(|| panic!("`{text}` lacks `{separator}`"))
}

fn split_off(text: Text, separator: &str) -> (Text, Option<Text>) {
    text.split_once(separator).map_or((text, None), |(head, tail)| (head, Some(tail)))
}

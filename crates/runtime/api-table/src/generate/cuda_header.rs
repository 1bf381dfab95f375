//! The declarations of CUDA's own ABI, in which no name of HIP's shows.

use std::collections::HashSet;

use super::hip_header::{or_void, record_body, used_types};
use crate::cuda::{self, CudaFunction, names_of_own, own_entries};
use crate::model::{CudaApi, CudaName, Entry, Kind, Parameter, Type};

/// The one structure of HIP's whose name is also CUDA's.
pub const TEXTURE_REFERENCE: &str = "textureReference";

/// These take their description of a copy as constant, and HIP's do not.
const READ_ONLY_IN_CUDA: [&str; 2] = ["cudaMemcpy3DPeer", "cudaGraphExecMemcpyNodeSetParams"];

pub fn header(api: CudaApi) -> String {
    let mut writer = Writer { api, text: String::new(), written: HashSet::new() };
    for entry in crate::entries().chain(own_entries()) {
        writer.write(entry);
    }
    let functions = cuda::functions().into_iter().filter(|function| function.name.api() == api);
    let prototypes: String = functions.map(|function| prototype(&function)).collect();
    format!(
        "#include <rosehip/api_prelude.h>\n\nROSEHIP_BEGIN_API\n\n{}\n{prototypes}\nROSEHIP_END_API\n",
        writer.text
    )
    .replace("\n\n\n", "\n\n")
}

fn is_own(entry: &Entry) -> bool {
    own_entries().iter().any(|own| std::ptr::eq(own, entry))
}

/// The entry of CUDA's own that stands in for one of HIP's, or adds values to it.
pub fn own_version(entry: &Entry, api: CudaApi) -> Option<&'static Entry> {
    let has = |name: &str| entry.cuda_names.iter().any(|cuda| cuda.name == name && cuda.api() == api);
    own_entries().iter().find(|own| has(own.name))
}

/// What an API calls an entry. The runtime's handles point to the driver's structures.
pub fn names(entry: &Entry, api: CudaApi) -> Vec<&'static str> {
    let of = |api| -> Vec<_> {
        let all: Vec<CudaName> =
            if is_own(entry) { names_of_own(entry).collect() } else { entry.cuda_names.clone() };
        all.iter().filter(|name| name.api() == api && !name.differs_in_shape).map(|name| name.name).collect()
    };
    let names = of(api);
    match entry.kind {
        Kind::Opaque if names.is_empty() && !is_own(entry) => of(CudaApi::Driver),
        _ if entry.name == TEXTURE_REFERENCE && api == CudaApi::Runtime => vec![TEXTURE_REFERENCE],
        _ => names,
    }
}

fn is_tag(name: &str) -> bool {
    ["_st", "_enum", "_union"].iter().any(|suffix| name.ends_with(suffix))
}

fn find(name: &str) -> Option<&'static Entry> {
    own_entries().iter().chain(crate::entries()).find(|entry| entry.name == name)
}

/// The name by which declarations refer to a type.
pub fn type_name(entry: &Entry, api: CudaApi) -> Option<&'static str> {
    let names = names(entry, api);
    let rank = |name: &&str| (is_tag(name), !name.ends_with("_t"), name.len());
    names.into_iter().min_by_key(rank)
}

fn spell(ty: Type, api: CudaApi) -> String {
    let Some(entry) = find(ty.base()) else { return ty.0.into() };
    let base = match (type_name(entry, api), &entry.kind) {
        (Some(name), _) if is_tag(name) || matches!(entry.kind, Kind::Opaque) => format!("struct {name}"),
        (Some(name), _) => name.into(),
        (None, Kind::Alias(target)) => spell(*target, api),
        (None, Kind::Enum { .. }) => "unsigned int".into(),
        (None, Kind::Record { .. }) if ty.0.contains('*') => "void".into(),
        (None, Kind::Record { record, .. }) => {
            format!("{} {}", record.keyword, record_body(record, "  ", &|ty| spell(ty, api)))
        }
        _ => panic!("{} has no name in one of CUDA's APIs", entry.name),
    };
    // HIP has a mipmapped array by value in one place.
    let pointer = if base.starts_with("struct CUmipmapped") && !ty.0.contains('*') { "*" } else { "" };
    ty.0.replace(ty.base(), &base) + pointer
}

/// A constant of HIP's under CUDA's name.
pub fn constant(text: &'static str, api: CudaApi) -> &'static str {
    let text = if text == "hipArrayDefault" { "0" } else { text };
    let mut renames = crate::cuda_names().filter(|(cuda, hip)| *hip == text && cuda.api() == api);
    renames.next().map_or(text, |(cuda, _)| cuda.name)
}

fn parameter_list(parameters: &[Parameter], api: CudaApi) -> String {
    let spell_one = |Parameter { name, ty, default, is_device_address }: &Parameter| {
        let name = name.strip_prefix("hip").unwrap_or(name).trim_start_matches('_');
        match (api, default) {
            (CudaApi::Driver, _) if *is_device_address && ty.0 == "void**" => format!("CUdeviceptr* {name}"),
            (CudaApi::Driver, _) if *is_device_address => format!("CUdeviceptr {name}"),
            (CudaApi::Runtime, Some(value)) => {
                format!("{} {name} ROSEHIP_DEFAULT({})", spell(*ty, api), constant(value, api))
            }
            _ => format!("{} {name}", spell(*ty, api)),
        }
    };
    or_void(parameters.iter().map(spell_one).collect())
}

fn prototype(function: &CudaFunction) -> String {
    let (api, name, symbol) = (function.name.api(), function.name.name, function.symbol());
    let label = match function.per_thread_symbol() {
        Some(twin) => format!(" ROSEHIP_SYMBOLS({symbol}, {twin})"),
        None if symbol != name => format!(" ROSEHIP_SYMBOLS({symbol}, {symbol})"),
        None => String::new(),
    };
    let mut parameters = parameter_list(&function.signature.parameters, api);
    if READ_ONLY_IN_CUDA.iter().any(|start| name.starts_with(start)) {
        parameters = parameters.replace("cudaMemcpy3D", "const cudaMemcpy3D");
    }
    format!("{} {name}({parameters}){label};\n", spell(function.signature.result, api))
}

struct Writer {
    api: CudaApi,
    text: String,
    written: HashSet<&'static str>,
}

impl Writer {
    /// Writes a type or constant, after the types that it uses.
    fn write(&mut self, entry: &'static Entry) {
        let api = self.api;
        let mut names = names(entry, api);
        let own = own_version(entry, api);
        // An own entry is written in the place of HIP's, under the names of both.
        let stands_in = |hip: &Entry| own_version(hip, api).is_some_and(|own| std::ptr::eq(own, entry));
        if let Some(hip) = crate::entries().find(|hip| is_own(entry) && stands_in(hip)) {
            return self.write(hip);
        }
        if entry.function().is_some() || own.is_some_and(|own| own.function().is_some()) {
            return;
        }
        if !self.written.insert(entry.name) {
            return;
        }
        names.extend(
            own.into_iter()
                .flat_map(names_of_own)
                .map(|name| name.name)
                .filter(|name| !names.contains(name))
                .collect::<Vec<_>>(),
        );
        let shape = own.filter(|own| !matches!(own.kind, Kind::Enum { .. })).unwrap_or(entry);
        if !names.is_empty() || matches!(entry.kind, Kind::Alias(_)) && api == CudaApi::Runtime {
            used_types(shape).into_iter().filter_map(|ty| find(ty.base())).for_each(|used| self.write(used));
        }
        if !names.is_empty() {
            self.text += &self.declaration(shape, own, &names);
        }
    }

    fn declaration(&self, entry: &Entry, own: Option<&Entry>, names: &[&'static str]) -> String {
        let api = self.api;
        let each = |write: &dyn Fn(&str) -> String| names.iter().map(|name| write(name)).collect::<String>();
        let tagged = |keyword: &str, own_tag: &'static str, body: String| {
            let stated = is_own(entry).then_some(own_tag);
            let tag = stated.or(names.iter().copied().find(|name| is_tag(name))).unwrap_or(names[0]);
            let aliases: Vec<_> = names.iter().copied().filter(|name| !is_tag(name)).collect();
            format!("\ntypedef {keyword} {tag} {body} {};\n\n", aliases.join(", "))
        };
        match &entry.kind {
            Kind::Constant { value, cast: None } => each(&|name| format!("#define {name} {value}\n")),
            Kind::Constant { value, cast: Some(ty) } => {
                each(&|name| format!("#define {name} (({}){value})\n", spell(*ty, api)))
            }
            Kind::Rename { target } => {
                let target = find(target).and_then(|ty| type_name(ty, api)).unwrap_or(constant(target, api));
                let is_named = !target.starts_with("hip");
                each(&|name| if is_named { format!("#define {name} {target}\n") } else { String::new() })
            }
            Kind::Opaque => format!("struct {};\n", entry_tag(entry, names)),
            Kind::Alias(ty) => each(&|name| format!("typedef {} {name};\n", spell(*ty, api))),
            Kind::Callback(parameters) => {
                each(&|name| format!("typedef void (*{name})({});\n", parameter_list(parameters, api)))
            }
            Kind::Enum { tag, .. } => {
                let values: Vec<_> =
                    [entry].into_iter().chain(own).flat_map(|list| enumerators(list, api)).collect();
                let values = if values.is_empty() { vec![format!("  {}_Unused", names[0])] } else { values };
                tagged("enum", tag, format!("{{\n{}\n}}", values.join(",\n")))
            }
            Kind::Record { tag, record } => {
                tagged(record.keyword, tag, record_body(record, "", &|ty| spell(ty, api)))
            }
            Kind::Function(_) => String::new(),
        }
    }
}

fn entry_tag(entry: &Entry, names: &[&'static str]) -> &'static str {
    if is_own(entry) { entry.name } else { names[0] }
}

fn enumerators(entry: &Entry, api: CudaApi) -> Vec<String> {
    let Kind::Enum { values, .. } = &entry.kind else { return Vec::new() };
    let named = values.iter().flat_map(|value| {
        let own = is_own(entry).then(|| format!("  {} = {}", value.name, value.value));
        let renamed = value.cuda_names.iter().filter(|name| name.api() == api);
        own.into_iter()
            .chain(renamed.map(|name| format!("  {} = {}", name.name, name.value.unwrap_or(value.value))))
    });
    named.collect()
}

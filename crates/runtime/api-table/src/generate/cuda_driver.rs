//! CUDA's driver API, as names for HIP's.
//!
//! It has an error type of its own and holds addresses in integers, so its functions are wrappers that
//! cast, and a record that holds an address is declared again with the same layout.

use super::cuda_names::macros;
use super::hip_header::{field_types, or_void, record_body};
use crate::model::{CudaApi, CudaName, Entry, EnumValue, Function, Kind, Parameter, Type};

pub fn header() -> String {
    let mut types = String::new();
    let mut functions = String::new();
    for entry in crate::entries() {
        let names = driver_names(&entry.cuda_names);
        if let Some(function) = entry.function() {
            functions.extend(names.iter().map(|name| wrapper(name, entry.name, function)));
        } else if let Some(own) = own_name(entry) {
            types += &own_type(own, entry);
            let synonyms = names.iter().filter(|name| **name != own);
            types.extend(synonyms.map(|name| format!("#define {name} {own}\n")));
        } else {
            types += &macros(entry.cuda_renames(), CudaApi::Driver);
        }
    }
    format!("#include <hip/hip_runtime_api.h>\n\n{types}\n{functions}")
}

fn driver_names(names: &[CudaName]) -> Vec<&'static str> {
    let generated = names.iter().filter(|name| name.api() == CudaApi::Driver && !name.differs_in_shape);
    generated.map(|name| name.name).collect()
}

/// The driver API's name for a type that it does not share with HIP.
fn own_name(entry: &Entry) -> Option<&'static str> {
    let is_distinct = |ty: Type| matches!(ty.base(), "hipError_t" | "hipDeviceptr_t");
    let differs = match &entry.kind {
        Kind::Record { record, .. } => field_types(record).into_iter().any(is_distinct),
        Kind::Callback(parameters) => parameters.iter().any(|parameter| is_distinct(parameter.ty)),
        _ => is_distinct(Type(entry.name)),
    };
    driver_names(&entry.cuda_names).into_iter().min_by_key(|name| name.len()).filter(|_| differs)
}

fn own_type(name: &str, entry: &Entry) -> String {
    match &entry.kind {
        Kind::Enum { values, .. } => {
            let values: Vec<String> = values.iter().flat_map(enumerators).collect();
            format!("typedef enum {name} {{\n{}\n}} {name};\n", values.join(",\n"))
        }
        Kind::Record { record, .. } => {
            format!("typedef {} {name} {} {name};\n", record.keyword, record_body(record, "", &driver_type))
        }
        Kind::Callback(parameters) => format!("typedef void (*{name})({});\n", parameter_list(parameters)),
        _ => format!("typedef unsigned long long {name};\n"),
    }
}

fn enumerators(value: &EnumValue) -> Vec<String> {
    driver_names(&value.cuda_names).iter().map(|name| format!("  {name} = {}", value.value)).collect()
}

fn driver_type(ty: Type) -> String {
    match crate::entries().find(|entry| entry.name == ty.base()).and_then(own_name) {
        Some(own) => ty.0.replace(ty.base(), own),
        None => ty.0.to_owned(),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    match parameter.ty.0 {
        "void**" if parameter.is_device_address => "CUdeviceptr*".to_owned(),
        _ if parameter.is_device_address => "CUdeviceptr".to_owned(),
        _ => driver_type(parameter.ty),
    }
}

fn parameter_list(parameters: &[Parameter]) -> String {
    or_void(parameters.iter().map(|p| format!("{} {}", parameter_type(p), p.name)).collect())
}

fn wrapper(name: &str, hip_name: &str, function: &Function) -> String {
    let argument = |parameter: &Parameter| {
        let Parameter { name, ty, .. } = parameter;
        if parameter_type(parameter) == ty.0 { name.to_string() } else { format!("({}){name}", ty.0) }
    };
    let arguments: Vec<String> = function.parameters.iter().map(argument).collect();
    format!(
        "ROSEHIP_C_INLINE CUresult {name}({}) {{ return (CUresult){hip_name}({}); }}\n",
        parameter_list(&function.parameters),
        arguments.join(", ")
    )
}

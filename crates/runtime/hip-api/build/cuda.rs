//! Writes the functions of CUDA's own ABI, each of which converts its arguments and calls HIP's or one in `src/cuda`.

use rosehip_api_table::cuda::{self, CudaFunction};
use rosehip_api_table::exports::rust_signature;
use rosehip_api_table::model::{CudaApi, Type};

/// HIP's structures that the runtime API lays out in its own way, and that `layouts.rs` converts.
const CONVERTED: &[(&str, &str)] = &[
    ("hipGraphInstantiateParams", "cudaGraphInstantiateParams"),
    ("hipGraphNodeParams", "cudaGraphNodeParams"),
    ("hipKernelNodeParams", "cudaKernelNodeParams"),
    ("hipMemsetParams", "cudaMemsetParams"),
    ("hipPointerAttribute_t", "cudaPointerAttributes"),
    ("hipTextureDesc", "cudaTextureDesc"),
];

pub fn hip_declarations() -> String {
    let functions =
        rosehip_api_table::entries().filter(|entry| entry.function().is_some_and(|f| f.version.is_some()));
    let lines: String =
        functions.map(|entry| format!("pub safe fn {}{};\n", entry.name, signature(entry.name))).collect();
    format!("unsafe extern \"C\" {{\n{lines}}}\n")
}

pub fn exports() -> String {
    let mut text = String::new();
    for function in cuda::functions() {
        let (signature, call) = (signature(function.target.name), call(&function));
        for (symbol, is_twin) in [(Some(function.symbol()), false), (function.per_thread_symbol(), true)] {
            let Some(symbol) = symbol else { continue };
            let is_status = function.signature.result.0 == "hipError_t";
            let body = if is_status { format!("in_cudas_terms({is_twin}, || {call})") } else { call.clone() };
            let body = match function.name.api() {
                CudaApi::Driver => format!("as_driver_call(Needs::{}, || {body})", needs(function.name.name)),
                _ => body,
            };
            text += &format!("extern \"C\" fn {symbol}{signature} {{ {body} }}\nsymbol!({symbol});\n");
        }
    }
    text
}

/// What must come before a function of the driver API.
fn needs(function: &str) -> &'static str {
    let is_any = |starts: &str| starts.split(' ').any(|start| function[2..].starts_with(start));
    match () {
        () if is_any("Init DriverGetVersion GetError GetProcAddress") => "Nothing",
        () if is_any(
            "MemAlloc MemHostAlloc MemHostRegister MemGetInfo ModuleLoad StreamCreate EventCreate ArrayCreate \
                      Array3DCreate LinkCreate CtxSynchronize CtxGetDevice CtxPop CtxGetFlags",
        ) =>
        {
            "Context"
        }
        () => "Initialisation",
    }
}

fn signature(function: &str) -> String {
    let (types, result) = rust_signature(function).expect("the function is in the table");
    let parameters: Vec<_> = types.iter().enumerate().map(|(index, ty)| format!("a{index}: {ty}")).collect();
    let result = if result == "std::ffi::c_void" { "()" } else { result };
    format!("({}) -> {result}", parameters.join(", "))
}

fn call(function: &CudaFunction) -> String {
    let (target, parameters) = (function.target.name, &function.signature.parameters);
    let each = |write: &dyn Fn(usize, Type) -> String| -> String {
        parameters.iter().enumerate().map(|(index, parameter)| write(index, parameter.ty) + ",").collect()
    };
    if !target.starts_with("hip") {
        return format!("own::{target}({})", each(&|index, _| format!("argument!(a{index})")));
    }
    if !function.signature.implemented {
        return format!(
            "{{ let _ = ({}); not_implemented({:?}) }}",
            each(&|index, _| format!("a{index}")),
            function.name.name
        );
    }
    let renumbered = |index, ty: Type| {
        let is_renumbered =
            rosehip_api_table::entries().any(|entry| entry.name == ty.0 && entry.is_renumbered());
        if is_renumbered {
            format!("{}_from_cuda(a{index}).unwrap_or(u32::MAX)", ty.0)
        } else {
            format!("a{index}")
        }
    };
    let mut call = format!("hip::{target}({})", each(&renumbered));
    for (index, parameter) in
        parameters.iter().enumerate().filter(|_| function.name.api() == CudaApi::Runtime)
    {
        if let Some((hip, cuda)) = CONVERTED.iter().find(|(hip, _)| *hip == parameter.ty.base()) {
            let way = if parameter.ty.0.starts_with("const ") { "given" } else { "exchanged" };
            call = format!("{way}::<{cuda}, {hip}>(argument!(a{index}), |a{index}| {call})");
        }
    }
    call
}

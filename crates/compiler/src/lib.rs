//! Lowers clang's device code to the portable form, and that to each target.

mod cpu;
mod lower;
mod portable;
mod ptx;

use anyhow::{Context as _, Result};
pub use lower::SourceErrors;
use rosehip_code_object::{CodeObject, Image, ImageKind, Request};
use rosehip_llvm::{Context, Module};

/// Whether to check the code after each pass, and to stop at a fault instead of working round it. Tests do.
fn verifies() -> bool {
    std::env::var_os("ROSEHIP_COMPILER_VERIFY").is_some()
}

/// A file of clang's AMDGPU or NVPTX bitcode.
pub struct Input {
    pub name: String,
    pub bitcode: Vec<u8>,
}

/// Links and lowers `inputs` to a code object that holds the portable form.
pub fn build(inputs: &[Input], architecture: &str, optimise: bool) -> Result<CodeObject> {
    let context = Context::new();
    context.discard_value_names(true);
    let parse = |input: &Input| {
        let module =
            Module::parse(&context, &input.bitcode).with_context(|| format!("cannot read {}", input.name))?;
        lower::reunite_static_variables(&module);
        lower::adopt(&module).map(|()| module)
    };
    let (first, others) = inputs.split_first().context("no input files")?;
    let module = parse(first)?;
    for input in others {
        module
            .link(parse(input)?)
            .with_context(|| format!("cannot link the device code of {}", input.name))?;
    }
    if others.is_empty() {
        lower::copy_for_host(&module);
    } else if architecture.starts_with("sm_") {
        lower::check_calls(&module)?;
    }
    let manifest = lower::run(&module, architecture, optimise)?;
    let module = if optimise { module } else { lower::flatten_address_spaces(module)? };
    Ok(CodeObject::new(manifest, vec![Image { kind: ImageKind::Portable, bytes: module.to_bitcode() }]))
}

/// Finished code for `target`: an NVIDIA architecture such as `sm_90`, a processor, or `native`.
pub fn ahead_of_time(code: &CodeObject, target: &str) -> Result<Image> {
    let Some(number) = target.strip_prefix("sm_") else { return cpu::ahead_of_time(code, target) };
    // A final letter asks for instructions of that one GPU, and we use none.
    let sm = number
        .trim_end_matches(['a', 'f'])
        .parse()
        .with_context(|| format!("{target} is no NVIDIA architecture"))?;
    Ok(Image { kind: ImageKind::Ptx { sm }, bytes: ptx::compile(code, sm)?.into_bytes() })
}

/// Answers the runtime's request.
pub fn unit(code: &CodeObject, request: &Request) -> Result<Vec<u8>> {
    match request {
        Request::Ptx { sm } => Ok(ptx::compile(code, *sm)?.into_bytes()),
        Request::CpuModule { .. } | Request::CpuKernel { .. } => cpu::compile(code, request),
    }
}

/// What will make the kernels slow on the CPU, a line each.
pub fn remarks(code: &CodeObject) -> Result<Vec<String>> {
    cpu::remarks(code)
}

/// The manifest and the portable form, as text.
pub fn disassemble(code: &CodeObject) -> Result<String> {
    let context = Context::new();
    let module = portable::load_all(&context, code)?;
    Ok(format!("; {}\n{module}", serde_json::to_string(&code.manifest)?))
}

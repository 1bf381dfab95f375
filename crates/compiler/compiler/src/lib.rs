//! Lowers clang's device code to the portable form, and that to each target.

mod amd;
mod cpu;
mod lower;
mod portable;
mod ptx;

use anyhow::{Context as _, Result, ensure};
pub use lower::SourceErrors;
use ptx::Reader;
use rosehip_code_object::{CodeObject, Image, ImageKind, Request, ptx_abi};
use rosehip_llvm::{Context, Module};

/// Whether to check the code after each pass, and to stop at a fault instead of working round it. Tests do.
fn verifies() -> bool {
    std::env::var_os("ROSEHIP_COMPILER_VERIFY").is_some()
}

/// A file of clang's AMDGPU or NVPTX bitcode, or of PTX.
pub struct Input {
    pub name: String,
    pub bitcode: Vec<u8>,
}

/// Links and lowers `inputs` to a code object that holds the portable form.
pub fn build(inputs: &[Input], architecture: &str, optimise: bool) -> Result<CodeObject> {
    let context = Context::new();
    context.discard_value_names(true);
    let (mut architecture, mut newest_ptx) = (architecture.to_owned(), 0);
    let mut parse = |input: &Input| {
        if ptx_abi::is_ptx(&input.bitcode) {
            let (module, sm) = lower::read_ptx(&context, &input.name, &input.bitcode)?;
            newest_ptx = newest_ptx.max(sm);
            return Ok(module);
        }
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
    if newest_ptx > 0 && !architecture.starts_with("sm_") {
        architecture = format!("sm_{newest_ptx}");
    }
    if others.is_empty() {
        lower::copy_for_host(&module);
    } else if architecture.starts_with("sm_") {
        lower::check_calls(&module)?;
    }
    let manifest = lower::run(&module, &architecture, optimise)?;
    let module = if optimise { module } else { lower::flatten_address_spaces(module)? };
    Ok(CodeObject::new(manifest, vec![Image { kind: ImageKind::Portable, bytes: module.to_bitcode() }]))
}

/// Finished code for `target`: an NVIDIA architecture such as `sm_90`, an AMD card, a processor, or `native`.
pub fn ahead_of_time(code: &CodeObject, target: &str) -> Result<Image> {
    if target.starts_with("gfx") {
        return Ok(Image {
            kind: ImageKind::Amd { card: target.into() },
            bytes: amd::compile(code, target)?,
        });
    } else if !target.starts_with("sm_") {
        return cpu::ahead_of_time(code, target);
    }
    let sm = sm_number(target)?;
    Ok(Image { kind: ImageKind::Ptx { sm }, bytes: ptx::compile(code, sm, Reader::Runtime)?.into_bytes() })
}

/// PTX that any driver can load, with the variables' own names.
pub fn standalone_ptx(code: &CodeObject, target: &str) -> Result<String> {
    ptx::compile(code, sm_number(target)?, Reader::AnyDriver)
}

/// A final letter asks for instructions of that one GPU, and we use none.
fn sm_number(target: &str) -> Result<u32> {
    let number =
        target.strip_prefix("sm_").and_then(|number| number.trim_end_matches(['a', 'f']).parse().ok());
    number.with_context(|| format!("{target} is no NVIDIA architecture"))
}

/// Answers the runtime's request.
pub fn unit(input: &[u8], request: &Request) -> Result<Vec<u8>> {
    let code = || CodeObject::read(input);
    match request {
        Request::Assemble { names } => {
            let texts = names.iter().zip(input.split(|&byte| byte == 0));
            let inputs: Vec<_> =
                texts.map(|(name, text)| Input { name: name.clone(), bitcode: text.into() }).collect();
            for input in &inputs {
                ensure!(
                    ptx_abi::is_ptx(&input.bitcode),
                    "{}, line 1: this is not PTX, which starts with .version",
                    input.name
                );
            }
            Ok(build(&inputs, "", true)?.write())
        }
        Request::Ptx { sm } => Ok(ptx::compile(&code()?, *sm, Reader::Runtime)?.into_bytes()),
        Request::Amd { card } => amd::compile(&code()?, card),
        Request::CpuModule { .. } | Request::CpuKernel { .. } => cpu::compile(&code()?, request),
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

//! Code objects that the program loads itself. A library is the same thing as a module, since each loads
//! itself on whichever device uses it.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::Ordering;

use rosehip_runtime::code::{Check, Program, is_ptx};

use super::function::{self, FUNCTIONS};
use super::link::Logs;
use super::registration::{WRAPPER_MAGIC, Wrapper};
use crate::device::context;
use crate::prelude::*;

static MODULES: Table<Module> = Table::new();

pub struct Module {
    pub program: Arc<Program>,
    /// The handle of each kernel, by name.
    functions: BTreeMap<CString, usize>,
}

pub fn resolve<H>(handle: *mut H) -> Result<Arc<Module>> {
    MODULES.get(handle).ok_or(Error::InvalidHandle)
}

fn load<H>(program: Arc<Program>, is_library: bool) -> Result<*mut H> {
    program.is_per_context.store(is_library && context::is_in_driver_call(), Ordering::Relaxed);
    program.load_on(thread::device()).inspect_err(|_| program.unload())?;
    let functions = program
        .functions()?
        .into_iter()
        .map(|function| (function.name().to_owned(), FUNCTIONS.insert::<c_void>(Arc::new(function)).addr()));
    Ok(MODULES.insert(Arc::new(Module { functions: functions.collect(), program })))
}

fn load_ptx<H>(name: &str, text: &[u8], logs: &Logs, is_library: bool) -> Result<*mut H> {
    let link = |check| logs.link(&[(name, text)], check);
    // If a driver refuses the text, linking again fetches its log.
    load(Program::from_bytes(&link(Check::OnLoading)?)?, is_library)
        .or_else(|error| link(Check::Now).and(Err(error)))
}

fn load_file<H>(module: Out<*mut H>, path: Text, logs: Logs, is_library: bool) -> Result<()> {
    module.fill(|| {
        let path = OsStr::from_bytes(path.read()?.to_bytes());
        ensure(!path.is_empty(), Error::InvalidValue)?;
        let bytes = std::fs::read(path).map_err(|_| Error::FileNotFound)?;
        match is_ptx(&bytes) {
            true => load_ptx(&path.to_string_lossy(), &bytes, &logs, is_library),
            false => load(Program::from_bytes(&bytes)?, is_library),
        }
    })
}

fn load_image<H>(module: Out<*mut H>, image: Address, logs: Logs, is_library: bool) -> Result<()> {
    module.fill(|| {
        ensure(image != 0, Error::InvalidValue)?;
        // SAFETY: HIP makes the caller pass a whole code object or a C string, and every code object has a zero in it.
        let text = unsafe { CStr::from_ptr(image as *const c_char) }.to_bytes();
        match is_ptx(text) {
            true => load_ptx("PTX", text, &logs, is_library),
            // SAFETY: as above.
            false => load(unsafe { Program::from_image(image) }?, is_library),
        }
    })
}

fn unload<H>(handle: *mut H) -> Result<()> {
    ensure(!handle.is_null(), Error::InvalidHandle)?;
    let module = MODULES.remove(handle).ok_or(Error::NotFound)?;
    for &function in module.functions.values() {
        FUNCTIONS.remove(function as hipFunction_t);
    }
    module.program.unload();
    Ok(())
}

fn find_function<H>(function: Out<usize>, module: *mut H, name: Text) -> Result<()> {
    function.fill(|| {
        name.name()?;
        resolve(module)?.functions.get(name.read()?).copied().ok_or(Error::NotFound)
    })
}

entry_points! {
    fn hipModuleLoad(module: Out<hipModule_t>, path: Text) {
        load_file(module, path, Logs::default(), false)
    }

    fn hipModuleLoadData(module: Out<hipModule_t>, image: Address) {
        load_image(module, image, Logs::default(), false)
    }

    fn hipModuleLoadDataEx(
        module: Out<hipModule_t>, image: Address, count: u32, options: In<hipJitOption>, values: In<usize>,
    ) {
        load_image(module, image, Logs::new(count, options, values)?, false)
    }

    fn hipModuleLoadFatBinary(module: Out<hipModule_t>, image: In<c_void>) {
        let is_wrapped = image.cast::<u32>().read()? == WRAPPER_MAGIC;
        let image = if is_wrapped { image.cast::<Wrapper>().read()?.image } else { image.address() };
        load_image(module, image, Logs::default(), false)
    }

    fn hipModuleUnload(module: hipModule_t) {
        unload(module)
    }

    fn hipModuleGetFunction(function: Out<usize>, module: hipModule_t, name: Text) {
        find_function(function, module, name)
    }

    fn hipModuleGetFunctionCount(count: Out<u32>, module: hipModule_t) {
        count.set(resolve(module)?.functions.len() as u32)
    }

    fn hipModuleGetGlobal(address: Out<Address>, bytes: Out<usize>, module: hipModule_t, name: Text) {
        ensure(!address.is_null() || !bytes.is_null(), Error::InvalidValue)?;
        let variable = resolve(module)?.program.variable(thread::device(), name.name()?)?;
        address.set_if_given(variable.address);
        bytes.set_if_given(variable.bytes);
        Ok(())
    }

    fn hipLibraryLoadData(
        library: Out<hipLibrary_t>, image: Address, jit_options: In<hipJitOption>, jit_values: In<usize>,
        jit_count: u32, _options: Address, _values: Address, _count: u32,
    ) {
        load_image(library, image, Logs::new(jit_count, jit_options, jit_values)?, true)
    }

    fn hipLibraryLoadFromFile(
        library: Out<hipLibrary_t>, path: Text, jit_options: In<hipJitOption>, jit_values: In<usize>, jit_count: u32,
        _options: Address, _values: Address, _count: u32,
    ) {
        load_file(library, path, Logs::new(jit_count, jit_options, jit_values)?, true)
    }

    fn hipLibraryUnload(library: hipLibrary_t) {
        unload(library)
    }

    fn hipLibraryGetKernel(kernel: Out<usize>, library: hipLibrary_t, name: Text) {
        find_function(kernel, library, name)
    }

    fn hipLibraryGetKernelCount(count: Out<u32>, library: hipLibrary_t) {
        count.set(resolve(library)?.functions.len() as u32)
    }

    fn hipLibraryEnumerateKernels(kernels: Out<usize>, room: u32, library: hipLibrary_t) {
        kernels.set_all(resolve(library)?.functions.values().copied().take(room as usize))
    }

    fn hipKernelGetLibrary(library: Out<hipLibrary_t>, kernel: hipKernel_t) {
        let function = function::resolve_handle(kernel.cast())?;
        let owner = MODULES.all().into_iter().find(|module| Arc::ptr_eq(&module.program, function.program()));
        library.set(MODULES.insert(owner.ok_or(Error::NotFound)?))
    }
}

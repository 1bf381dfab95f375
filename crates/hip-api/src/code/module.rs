//! Code objects that the program loads itself. A library is the same thing as a module, since each loads
//! itself on whichever device uses it.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr};
use std::os::unix::ffi::OsStrExt;

use rosehip_runtime::code::Program;

use super::function::{self, FUNCTIONS};
use super::registration::{WRAPPER_MAGIC, Wrapper};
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

fn load<H>(program: Arc<Program>) -> Result<*mut H> {
    program.load_on(thread::device()).inspect_err(|_| program.unload())?;
    let functions = program
        .functions()?
        .into_iter()
        .map(|function| (function.name().to_owned(), FUNCTIONS.insert::<c_void>(Arc::new(function)).addr()));
    Ok(MODULES.insert(Arc::new(Module { functions: functions.collect(), program })))
}

fn load_file<H>(module: Out<*mut H>, path: Text) -> Result<()> {
    module.fill(|| {
        let path = OsStr::from_bytes(path.read()?.to_bytes());
        ensure(!path.is_empty(), Error::InvalidValue)?;
        load(Program::from_bytes(&std::fs::read(path).map_err(|_| Error::FileNotFound)?)?)
    })
}

/// The options that some callers pass all concern compilers other than ours.
fn load_image<H>(module: Out<*mut H>, image: Address) -> Result<()> {
    module.fill(|| {
        ensure(image != 0, Error::InvalidValue)?;
        // SAFETY: HIP makes the caller pass a whole code object.
        load(unsafe { Program::from_image(image) }?)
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
        load_file(module, path)
    }

    fn hipModuleLoadData(module: Out<hipModule_t>, image: Address) {
        load_image(module, image)
    }

    fn hipModuleLoadDataEx(
        module: Out<hipModule_t>, image: Address, _count: u32, _options: Address, _values: Address,
    ) {
        load_image(module, image)
    }

    fn hipModuleLoadFatBinary(module: Out<hipModule_t>, image: In<c_void>) {
        let is_wrapped = image.cast::<u32>().read()? == WRAPPER_MAGIC;
        load_image(module, if is_wrapped { image.cast::<Wrapper>().read()?.image } else { image.address() })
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
        library: Out<hipLibrary_t>, image: Address, _jit_options: Address, _jit_values: Address,
        _jit_count: u32, _options: Address, _values: Address, _count: u32,
    ) {
        load_image(library, image)
    }

    fn hipLibraryLoadFromFile(
        library: Out<hipLibrary_t>, path: Text, _jit_options: Address, _jit_values: Address, _jit_count: u32,
        _options: Address, _values: Address, _count: u32,
    ) {
        load_file(library, path)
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

//! Loaded into clang, to mend how its HIP and CUDA modes name lambdas, and to show their [`qualifiers`].
//!
//! Both passes must agree on a lambda's name, so those modes number every lambda within its scope. But
//! clang 22 counts afresh in each block of a namespace. Two lambdas then share a name, as does every template
//! made for them, and one silently runs in the other's place. Here all blocks share their namespace's count.
//!
//! No plugin interface reaches the counting, so this replaces one virtual function. It relies on that
//! function's place in its table and on functions that clang exports.

mod qualifiers;

use std::ffi::{CStr, c_uint, c_void};
use std::sync::OnceLock;
use std::{io, mem, ptr};

type Object = *mut c_void;
type Getter = unsafe extern "C" fn(Object) -> Object;
/// `MangleNumberingContext::getManglingNumber(const CXXMethodDecl *)`.
type NumberLambda = unsafe extern "C" fn(counter: Object, call_operator: Object) -> c_uint;

/// It follows the two destructors.
const NUMBER_LAMBDA_SLOT: usize = 2;

struct Clang {
    number_lambda: NumberLambda,
    as_scope: Getter,
    lookup_parent: Getter,
    /// Skips `extern "C++"` blocks, which are no part of a name.
    named_scope: Getter,
    primary_scope: Getter,
    namespace_of: Getter,
    ast_context: Getter,
    counter_of: unsafe extern "C" fn(ast_context: Object, scope: Object) -> Object,
    qualifiers: qualifiers::Functions,
}

/// A `std::unique_ptr` is returned through memory, which C does only for a struct this large.
#[repr(C)]
struct UniquePointer {
    object: *const *mut NumberLambda,
    _padding: [usize; 2],
}

static CLANG: OnceLock<Clang> = OnceLock::new();

#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        // SAFETY: clang loads its plugins before it parses, on its one thread.
        if let Err(error) = unsafe { install() } {
            eprintln!(
                "warning: this clang may confuse lambdas in different blocks of one namespace: {error}"
            );
        }
    }
    on_load
};

unsafe fn install() -> io::Result<()> {
    // SAFETY: each name is the mangled form of its type. A counter's first word leads to its virtual functions.
    unsafe {
        let new_counter: unsafe extern "C" fn(Object) -> UniquePointer =
            exported(c"_ZN5clang29createItaniumNumberingContextEPNS_13MangleContextE")?;
        let slot = (*new_counter(ptr::null_mut()).object).add(NUMBER_LAMBDA_SLOT);
        let clang = Clang {
            number_lambda: *slot,
            as_scope: exported(c"_ZN5clang4Decl17castToDeclContextEPKS0_")?,
            lookup_parent: exported(c"_ZN5clang11DeclContext15getLookupParentEv")?,
            named_scope: exported(c"_ZN5clang11DeclContext16getRedeclContextEv")?,
            primary_scope: exported(c"_ZN5clang11DeclContext17getPrimaryContextEv")?,
            namespace_of: exported(c"_ZN5clang11DeclContext28getEnclosingNamespaceContextEv")?,
            ast_context: exported(c"_ZNK5clang4Decl13getASTContextEv")?,
            counter_of: exported(c"_ZN5clang10ASTContext24getManglingNumberContextEPKNS_11DeclContextE")?,
            qualifiers: qualifiers::Functions::find()?,
        };
        CLANG.get_or_init(|| clang);
        let page_bytes = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let page = slot.map_addr(|address| address - address % page_bytes);
        if libc::mprotect(page.cast(), page_bytes, libc::PROT_READ | libc::PROT_WRITE) != 0 {
            return Err(io::Error::last_os_error());
        }
        slot.write(number_lambda);
    }
    Ok(())
}

unsafe fn exported<Function>(name: &CStr) -> io::Result<Function> {
    // SAFETY: the name is a C string, and the caller vouches for the function's type.
    unsafe {
        let address = libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
        let missing = || io::Error::other(format!("it does not export {}", name.to_string_lossy()));
        (!address.is_null()).then(|| mem::transmute_copy(&address)).ok_or_else(missing)
    }
}

unsafe extern "C" fn number_lambda(counter: Object, call_operator: Object) -> c_uint {
    let clang = CLANG.get().expect("it is set before this function is installed");
    // SAFETY: clang passes a live counter and a lambda's call operator, and each result suits the next call.
    unsafe {
        let context = (clang.ast_context)(call_operator);
        clang.qualifiers.declare(context, call_operator);
        // Lookup from a call operator skips the lambda's class.
        let scope = (clang.lookup_parent)((clang.as_scope)(call_operator));
        // Otherwise the lambda is counted, and named, within a variable or a parameter.
        let counts_in_scope = counter == (clang.counter_of)(context, scope);
        let whole_scope = (clang.primary_scope)((clang.named_scope)(scope));
        let counts_in_namespace = counts_in_scope && whole_scope == (clang.namespace_of)(scope);
        if counts_in_namespace && std::env::var_os("ROSEHIP_PRECOMPILING").is_some() {
            eprintln!("warning: a precompiled header does not keep the count of a namespace's lambdas");
        }
        let shared = if counts_in_scope { (clang.counter_of)(context, whole_scope) } else { counter };
        (clang.number_lambda)(shared, call_operator)
    }
}

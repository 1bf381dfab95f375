//! Gives a lambda's class a member type for each of `__host__` and `__device__` that was written on it.
//!
//! nvcc's traits ask for this, and to clang every lambda is for both sides.

use std::ffi::{CStr, c_char, c_uint};
use std::{io, ptr};

use crate::{Getter, Object, exported};

/// An attribute's spelling, and the member that `rosehip/lambda_traits.h` looks for.
const MEMBERS: [(&CStr, &str); 2] = [(c"host", "__rosehip_host"), (c"device", "__rosehip_device")];
const PUBLIC: c_uint = 0;

/// The start of an `llvm::SmallVector<Attr *>`.
#[repr(C)]
struct Attributes {
    first: *const *const Attribute,
    count: u32,
}

/// The start of a `clang::Attr`.
#[repr(C)]
struct Attribute {
    /// Null if clang has added the attribute itself.
    written_name: Object,
}

type Setter = unsafe extern "C" fn(Object, Object);

pub struct Functions {
    attributes: unsafe extern "C" fn(declaration: Object) -> *const Attributes,
    spelling: unsafe extern "C" fn(*const Attribute) -> *const c_char,
    class_of: Getter,
    size_type: Getter,
    new_typedef:
        unsafe extern "C" fn(ast_context: Object, ty: Object, name: *const u8, length: usize) -> Object,
    set_scope: Setter,
    set_lexical_scope: Setter,
    /// With no earlier declaration, it does not use its `Sema`.
    set_access: unsafe extern "C" fn(sema: Object, member: Object, earlier: Object, access: c_uint) -> bool,
    add_member: Setter,
}

impl Functions {
    pub fn find() -> io::Result<Self> {
        // SAFETY: each name is the mangled form of its field's type.
        unsafe {
            Ok(Self {
                attributes: exported(c"_ZNK5clang4Decl8getAttrsEv")?,
                spelling: exported(c"_ZNK5clang4Attr11getSpellingEv")?,
                class_of: exported(c"_ZN5clang4Decl28getNonTransparentDeclContextEv")?,
                size_type: exported(c"_ZNK5clang10ASTContext11getSizeTypeEv")?,
                new_typedef: exported(
                    c"_ZNK5clang10ASTContext20buildImplicitTypedefENS_8QualTypeEN4llvm9StringRefE",
                )?,
                set_scope: exported(c"_ZN5clang4Decl14setDeclContextEPNS_11DeclContextE")?,
                set_lexical_scope: exported(c"_ZN5clang4Decl21setLexicalDeclContextEPNS_11DeclContextE")?,
                set_access: exported(
                    c"_ZN5clang4Sema24SetMemberAccessSpecifierEPNS_9NamedDeclES2_NS_15AccessSpecifierE",
                )?,
                add_member: exported(c"_ZN5clang11DeclContext7addDeclEPNS_4DeclE")?,
            })
        }
    }

    /// # Safety
    /// `call_operator` is that of a lambda whose class is still being defined in `ast_context`.
    pub unsafe fn declare(&self, ast_context: Object, call_operator: Object) {
        // SAFETY: the caller vouches for the arguments, and each result suits the next call.
        unsafe {
            let Attributes { first, count } = *(self.attributes)(call_operator);
            let attributes = std::slice::from_raw_parts(first, count as usize);
            for (spelling, name) in MEMBERS {
                let is_it = |&own: &*const Attribute| {
                    !(*own).written_name.is_null() && CStr::from_ptr((self.spelling)(own)) == spelling
                };
                if attributes.iter().any(is_it) {
                    let class = (self.class_of)(call_operator);
                    let member = (self.new_typedef)(
                        ast_context,
                        (self.size_type)(ast_context),
                        name.as_ptr(),
                        name.len(),
                    );
                    (self.set_scope)(member, class);
                    (self.set_lexical_scope)(member, class);
                    (self.set_access)(ptr::null_mut(), member, ptr::null_mut(), PUBLIC);
                    (self.add_member)(class, member);
                }
            }
        }
    }
}

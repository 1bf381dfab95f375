//! The attributes of functions and calls.

use llvm_sys::LLVMAttributeFunctionIndex;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

use crate::ffi::{copy_text, handle};
use crate::{Context, Type, Value};

handle!(Attribute(LLVMAttributeRef));

/// The part of a function or call that an attribute describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Function,
    Return,
    Parameter(usize),
}

impl Place {
    fn index(self) -> u32 {
        match self {
            Self::Function => LLVMAttributeFunctionIndex,
            Self::Return => 0,
            Self::Parameter(index) => index as u32 + 1,
        }
    }
}

/// LLVM's number for an attribute that it knows by name; any other name is a string attribute's.
fn kind_of(name: &str) -> Option<u32> {
    Some(llvm!(LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()))).filter(|&kind| kind != 0)
}

impl Context {
    /// A flag such as `nounwind`.
    pub fn attribute(&self, name: &str) -> Attribute<'_> {
        self.int_attribute(name, 0)
    }

    /// Such as `align`. For `memory`, 0 means none.
    pub fn int_attribute(&self, name: &str, value: u64) -> Attribute<'_> {
        let kind = kind_of(name).expect("LLVM knows the attribute");
        Attribute::new(llvm!(LLVMCreateEnumAttribute(self.raw, kind, value)))
    }

    /// Such as `byval`.
    pub fn type_attribute<'c>(&'c self, name: &str, ty: Type<'c>) -> Attribute<'c> {
        let kind = kind_of(name).expect("LLVM knows the attribute");
        Attribute::new(llvm!(LLVMCreateTypeAttribute(self.raw, kind, ty.raw)))
    }

    /// Says that an integer of up to 64 bits lies in `range`.
    pub fn range_attribute(&self, bits: u32, range: std::ops::Range<u64>) -> Attribute<'_> {
        assert!(bits <= 64);
        let kind = kind_of("range").expect("LLVM knows the attribute");
        Attribute::new(llvm!(LLVMCreateConstantRangeAttribute(
            self.raw,
            kind,
            bits,
            &range.start,
            &range.end
        )))
    }

    pub fn string_attribute(&self, key: &str, value: &str) -> Attribute<'_> {
        let (key_length, value_length) = (key.len() as u32, value.len() as u32);
        let (key, value) = (key.as_ptr().cast(), value.as_ptr().cast());
        Attribute::new(llvm!(LLVMCreateStringAttribute(self.raw, key, key_length, value, value_length)))
    }
}

impl<'c> Attribute<'c> {
    pub fn int_value(self) -> Option<u64> {
        (llvm!(LLVMIsEnumAttribute(self.raw)) != 0).then(|| llvm!(LLVMGetEnumAttributeValue(self.raw)))
    }

    pub fn type_value(self) -> Option<Type<'c>> {
        (llvm!(LLVMIsTypeAttribute(self.raw)) != 0)
            .then(|| Type::new(llvm!(LLVMGetTypeAttributeValue(self.raw))))
    }

    pub fn string_key(self) -> Option<String> {
        self.is_string().then(|| copy_text(|length| llvm!(LLVMGetStringAttributeKind(self.raw, length))))
    }

    pub fn string_value(self) -> Option<String> {
        self.is_string().then(|| copy_text(|length| llvm!(LLVMGetStringAttributeValue(self.raw, length))))
    }

    fn is_string(self) -> bool {
        llvm!(LLVMIsStringAttribute(self.raw)) != 0
    }
}

/// Calls whichever of two C functions suits a function or a call.
macro_rules! either {
    ($value:ident, $for_function:ident | $for_call:ident($($argument:expr),*)) => {
        if $value.is_function() {
            llvm!($for_function($value.raw, $($argument),*))
        } else {
            llvm!($for_call($value.call_raw(), $($argument),*))
        }
    };
}

impl<'c> Value<'c> {
    pub fn attribute(self, place: Place, name: &str) -> Option<Attribute<'c>> {
        let (index, key, length) = (place.index(), name.as_ptr().cast(), name.len() as u32);
        Attribute::optional(match kind_of(name) {
            Some(kind) => {
                either!(self, LLVMGetEnumAttributeAtIndex | LLVMGetCallSiteEnumAttribute(index, kind))
            }
            None => either!(
                self,
                LLVMGetStringAttributeAtIndex | LLVMGetCallSiteStringAttribute(index, key, length)
            ),
        })
    }

    pub fn attributes(self, place: Place) -> Vec<Attribute<'c>> {
        let count =
            either!(self, LLVMGetAttributeCountAtIndex | LLVMGetCallSiteAttributeCount(place.index()));
        let mut all = vec![std::ptr::null_mut(); count as usize];
        either!(self, LLVMGetAttributesAtIndex | LLVMGetCallSiteAttributes(place.index(), all.as_mut_ptr()));
        all.into_iter().map(Attribute::new).collect()
    }

    pub fn add_attribute(self, place: Place, attribute: Attribute<'c>) {
        either!(self, LLVMAddAttributeAtIndex | LLVMAddCallSiteAttribute(place.index(), attribute.raw));
    }

    pub fn remove_attribute(self, place: Place, name: &str) {
        let (index, key, length) = (place.index(), name.as_ptr().cast(), name.len() as u32);
        match kind_of(name) {
            Some(kind) => {
                either!(self, LLVMRemoveEnumAttributeAtIndex | LLVMRemoveCallSiteEnumAttribute(index, kind))
            }
            None => {
                either!(
                    self,
                    LLVMRemoveStringAttributeAtIndex | LLVMRemoveCallSiteStringAttribute(index, key, length)
                )
            }
        }
    }

    /// Whether the function or call itself has an attribute, such as `noinline`.
    pub fn has_flag(self, name: &str) -> bool {
        self.attribute(Place::Function, name).is_some()
    }

    pub fn add_flag(self, name: &str) {
        self.add_attribute(Place::Function, self.context().attribute(name));
    }

    pub fn remove_flag(self, name: &str) {
        self.remove_attribute(Place::Function, name);
    }
}

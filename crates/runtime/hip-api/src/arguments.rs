//! The pointers that C callers pass.
//!
//! A value of these types comes only from a caller, who promises by calling that it is null or valid for
//! the length of the call. That is why their methods are safe. Null is `hipErrorInvalidValue`.

use std::ffi::CStr;

use crate::prelude::*;

/// `T*`, to be written.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// `const T*`.
#[repr(transparent)]
pub struct In<T>(*const T);

/// A C string.
#[repr(transparent)]
pub struct Text(*const c_char);

impl<T> Out<T> {
    /// # Safety
    /// `address` must have come from the caller, for a result.
    pub unsafe fn at_address(address: Address) -> Self {
        Self(address as *mut T)
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn check(&self) -> Result<()> {
        ensure(!self.is_null(), Error::InvalidValue)
    }

    pub fn set(&self, value: T) -> Result<()> {
        self.fill(|| Ok(value))
    }

    /// Makes the value only if there is somewhere to put it.
    pub fn fill(&self, make: impl FnOnce() -> Result<T>) -> Result<()> {
        self.check()?;
        let value = make()?;
        // SAFETY: the caller's promise.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }

    /// For a structure that is read as well as written.
    pub fn as_input(&self) -> In<T> {
        In(self.0)
    }

    pub fn set_if_given(&self, value: T) {
        let _ = self.set(value);
    }

    /// Writes to an array, for which the caller has stated room for all of `values`.
    pub fn set_all(&self, values: impl IntoIterator<Item = T>) -> Result<()> {
        self.check()?;
        values
            .into_iter()
            .enumerate()
            .try_for_each(|(index, value)| Self(self.0.wrapping_add(index)).set(value))
    }
}

impl Out<c_void> {
    /// For a result whose type another argument decides.
    pub fn cast<T>(&self) -> Out<T> {
        Out(self.0.cast())
    }
}

impl<T> In<T> {
    /// # Safety
    /// `pointer` must have come from the caller, as a field of one of its arguments.
    pub unsafe fn from_field(pointer: *const T) -> Self {
        Self(pointer)
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn address(&self) -> Address {
        self.0 as Address
    }

    pub fn read(&self) -> Result<T>
    where
        T: Copy,
    {
        self.at(0)
    }

    /// An element of an array that the caller has stated to be long enough.
    pub fn at(&self, index: usize) -> Result<T>
    where
        T: Copy,
    {
        ensure(!self.is_null(), Error::InvalidValue)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { self.0.add(index).read_unaligned() })
    }

    /// An array of the length that the caller has stated. An empty one may be null.
    pub fn slice(&self, length: usize) -> Result<&[T]> {
        if length == 0 {
            return Ok(&[]);
        }
        let is_possible =
            length.checked_mul(size_of::<T>()).is_some_and(|bytes| bytes <= isize::MAX as usize);
        ensure(!self.is_null() && self.0.is_aligned() && is_possible, Error::InvalidValue)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { std::slice::from_raw_parts(self.0, length) })
    }
}

impl In<c_void> {
    /// For an argument whose type another argument decides.
    pub fn cast<T>(&self) -> In<T> {
        In(self.0.cast())
    }
}

impl<T> Clone for In<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for In<T> {}

impl Text {
    pub fn read(&self) -> Result<&CStr> {
        ensure(!self.0.is_null(), Error::InvalidValue)?;
        // SAFETY: the caller's promise.
        Ok(unsafe { CStr::from_ptr(self.0) })
    }

    /// A name, which is neither empty nor anything but UTF-8.
    pub fn name(&self) -> Result<&str> {
        self.read()?.to_str().ok().filter(|name| !name.is_empty()).ok_or(Error::InvalidValue)
    }
}

/// `text` and its terminator, cut short to fit in `room` bytes.
pub fn terminated(text: &str, room: usize) -> impl Iterator<Item = c_char> {
    text.bytes().take(room.saturating_sub(1)).chain([0]).map(|byte| byte as c_char)
}

/// A count or size that C passes as `int`.
pub fn positive(number: i32) -> Result<usize> {
    usize::try_from(number).ok().filter(|&number| number != 0).ok_or(Error::InvalidValue)
}

/// Refuses flags other than `known`.
pub fn only_flags(flags: u32, known: u32) -> Result<()> {
    ensure(flags & !known == 0, Error::InvalidValue)
}

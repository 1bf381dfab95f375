//! Sends the whole process's calls of a C library function to a function of ours.
//!
//! Exporting the name would do that only where the program links this library itself, and not where
//! Python loads it or another library needs it. So the C library's symbol table is changed, for all
//! that the loader binds from now on, and then the references that it has bound already.

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::{io, mem, ptr, slice};

use rosehip_device::Address;
use rosehip_isa::host::ADDRESS_RELOCATIONS;

use crate::loaded;

/// Tags of the dynamic section, for the address and the size of each table of relocations.
const RELOCATION_TABLES: [(u64, u64); 2] = [(7, 8), (23, 2)];
const RTLD_DL_SYMENT: c_int = 1;

#[derive(Clone, Copy)]
pub struct Redirection {
    pub from: Address,
    pub to: Address,
}

/// # Safety
/// Each function that is led to can stand in for its original, for the rest of the process's life.
pub unsafe fn apply(redirections: &[Redirection]) -> io::Result<()> {
    // This writes to read-only pages without changing their protection under other threads.
    let memory = File::options().write(true).open("/proc/self/mem")?;
    for &redirection in redirections {
        // Each turn moves one of the function's names and versions away from its address.
        while let Some(symbol) = symbol_at(redirection.from) {
            // SAFETY: the entry is in the C library's table, which stays loaded.
            let (place, value) = unsafe { (&raw const (*symbol).st_value, (*symbol).st_value as Address) };
            write(&memory, place.addr(), value.wrapping_add(redirection.to).wrapping_sub(redirection.from))?;
        }
    }
    let mut outcome = Ok(());
    loaded::for_each_object(&mut |object| {
        for place in bound_references(object) {
            // SAFETY: the loader writes an address there, and the object stays loaded during the walk.
            let bound = unsafe { (place as *const Address).read_unaligned() };
            if let Some(redirection) = redirections.iter().find(|redirection| redirection.from == bound)
                && let Err(error) = write(&memory, place, redirection.to)
            {
                outcome = Err(error);
            }
        }
    });
    outcome
}

fn write(memory: &File, place: Address, value: Address) -> io::Result<()> {
    memory.write_all_at(&value.to_ne_bytes(), place as u64)
}

fn symbol_at(address: Address) -> Option<*const libc::Elf64_Sym> {
    let mut entry: *mut c_void = ptr::null_mut();
    // SAFETY: zeroes are a valid `Dl_info`, and the call only fills the two locals.
    let (found, place) = unsafe {
        let mut place: libc::Dl_info = mem::zeroed();
        (libc::dladdr1(address as *const c_void, &mut place, &mut entry, RTLD_DL_SYMENT) != 0, place)
    };
    (found && !entry.is_null() && place.dli_saddr.addr() == address).then_some(entry.cast_const().cast())
}

/// The places where the loader stores the addresses of symbols for `object`.
fn bound_references(object: &libc::dl_phdr_info) -> impl Iterator<Item = Address> {
    let base = object.dlpi_addr as Address;
    // SAFETY: the loader's description has this many headers, and each describes mapped memory.
    let dynamic: &[[u64; 2]] = unsafe {
        let headers = slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into());
        headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC).map_or(&[], |header| {
            let start = base.wrapping_add(header.p_vaddr as Address);
            slice::from_raw_parts(start as *const _, header.p_memsz as usize / size_of::<[u64; 2]>())
        })
    };
    let value = move |tag: u64| {
        let mut entries = dynamic.iter().take_while(|entry| entry[0] != 0);
        entries.find(|entry| entry[0] == tag).map(|entry| entry[1] as usize)
    };
    let tables = RELOCATION_TABLES.into_iter().filter_map(move |(start, bytes)| {
        let (start, bytes) = value(start).zip(value(bytes)).filter(|&(_, bytes)| bytes != 0)?;
        // The loader makes the address absolute, unless the section is read-only.
        let start = if start < base { base + start } else { start };
        // SAFETY: the dynamic section says that the table is there. An entry is a place, a kind and an addend.
        Some(unsafe { slice::from_raw_parts(start as *const [u64; 3], bytes / size_of::<[u64; 3]>()) })
    });
    let references = tables.flatten().filter(|entry| ADDRESS_RELOCATIONS.contains(&(entry[1] as u32)));
    references.map(move |entry| base.wrapping_add(entry[0] as Address))
}

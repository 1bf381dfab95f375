//! Linking as the program runs, and the logs that linking and loading fill.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::time::Instant;

use parking_lot::Mutex;
use rosehip_device::log;
use rosehip_runtime::code::{Check, link};

use crate::arguments::terminated;
use crate::prelude::*;

static LINKERS: Table<Mutex<Linker>> = Table::new();

/// The options that ask for something back. The rest concern compilers other than ours.
#[derive(Default)]
pub struct Logs {
    /// Where the caller keeps each option's value, and what that was at first. A log's size is overwritten.
    slots: Vec<(hipJitOption, Address, usize)>,
}

struct Linker {
    logs: Logs,
    inputs: Vec<(String, Vec<u8>)>,
    /// The caller reads this in place, until it destroys the linker.
    linked: Vec<u8>,
}

impl Logs {
    pub fn new(count: u32, options: In<hipJitOption>, values: In<usize>) -> Result<Self> {
        let given = options.slice(count as usize)?.iter().zip(values.slice(count as usize)?);
        let places = (values.address()..).step_by(size_of::<usize>());
        Ok(Self {
            slots: given.zip(places).map(|((&option, &value), place)| (option, place, value)).collect(),
        })
    }

    fn slot(&self, option: hipJitOption) -> Option<Out<usize>> {
        // SAFETY: the caller keeps its values for as long as it uses what they were given to.
        self.slots.iter().find(|slot| slot.0 == option).map(|slot| unsafe { Out::at_address(slot.1) })
    }

    /// Returns whether the caller has such a log.
    fn fill(&self, [buffer, size]: [hipJitOption; 2], text: &str) -> Option<()> {
        let given = |option| self.slots.iter().find(|slot| slot.0 == option).map(|slot| slot.2);
        let (buffer, room) =
            (given(buffer)?, given(size).map(|room| room as u32 as usize).filter(|&room| room > 0)?);
        self.slot(size)?.set_if_given(text.len().min(room - 1));
        // SAFETY: the caller has stated the buffer's size.
        unsafe { Out::at_address(buffer) }.set_all(terminated(text, room)).ok()
    }

    /// Links the inputs into a code object.
    pub fn link(&self, inputs: &[(&str, &[u8])], check: Check) -> Result<Vec<u8>> {
        let (start, outcome) = (Instant::now(), link(inputs, check));
        let problems = outcome.as_ref().err().map_or("", |failure| &failure.1);
        self.fill([hipJitOptionInfoLogBuffer, hipJitOptionInfoLogBufferSizeBytes], "");
        if self.fill([hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes], problems).is_none()
            && outcome.is_err()
        {
            log::error(problems);
        }
        if let Some(time) = self.slot(hipJitOptionWallTime) {
            time.set_if_given((start.elapsed().as_secs_f32() * 1e3).to_bits() as usize);
        }
        outcome.map_err(|failure| failure.0)
    }
}

fn add(state: hipLinkState_t, kind: hipJitInputType, name: String, bytes: Vec<u8>) -> Result<()> {
    let linker = LINKERS.get(state).ok_or(Error::InvalidHandle)?;
    ensure(kind != hipJitInputSpirv, Error::NotSupported)?;
    ensure(
        kind < hipJitNumLegacyInputTypes || (hipJitInputLLVMBitcode..hipJitInputSpirv).contains(&kind),
        Error::InvalidValue,
    )?;
    // What CUDA's device runtime holds is built into the compiler.
    if !name.ends_with("libcudadevrt.a") {
        linker.lock().inputs.push((name, bytes));
    }
    Ok(())
}

entry_points! {
    fn hipLinkCreate(count: u32, options: In<hipJitOption>, values: In<usize>, state: Out<hipLinkState_t>) {
        let linker = Linker { logs: Logs::new(count, options, values)?, inputs: Vec::new(), linked: Vec::new() };
        state.fill(|| Ok(LINKERS.insert(Arc::new(Mutex::new(linker)))))
    }

    fn hipLinkAddData(
        state: hipLinkState_t, kind: hipJitInputType, data: In<u8>, bytes: usize, name: Text, _count: u32, _options: Address,
        _values: Address,
    ) {
        ensure(bytes != 0, Error::InvalidImage)?;
        add(state, kind, name.name().unwrap_or("PTX").into(), data.slice(bytes)?.into())
    }

    fn hipLinkAddFile(state: hipLinkState_t, kind: hipJitInputType, path: Text, _count: u32, _options: Address, _values: Address) {
        let path = OsStr::from_bytes(path.read()?.to_bytes());
        add(state, kind, path.to_string_lossy().into(), std::fs::read(path).map_err(|_| Error::FileNotFound)?)
    }

    fn hipLinkComplete(state: hipLinkState_t, image: Out<Address>, bytes: Out<usize>) {
        image.check()?;
        let linker = LINKERS.get(state).ok_or(Error::InvalidHandle)?;
        let Linker { logs, inputs, linked } = &mut *linker.lock();
        *linked = logs.link(&inputs.iter().map(|(name, bytes)| (&**name, &**bytes)).collect::<Vec<_>>(), Check::Now)?;
        bytes.set_if_given(linked.len());
        image.set(linked.as_ptr() as Address)
    }

    fn hipLinkDestroy(state: hipLinkState_t) {
        LINKERS.remove(state).map(drop).ok_or(Error::InvalidHandle)
    }
}

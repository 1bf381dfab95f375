//! Conditional nodes. A kernel stores a condition in a word of device memory, and the host reads it to choose what runs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rosehip_device::Command;

use super::{Block, Graph};
use crate::{Address, Device, Error, Result, Stream, ensure, thread};

static CONDITIONS: Mutex<BTreeMap<Address, Weak<Condition>>> = Mutex::new(BTreeMap::new());

pub struct Condition {
    word: Arc<Block>,
    /// What each launch starts with.
    default: Option<u32>,
    has_node: AtomicBool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// The first body unless the value is zero, and otherwise the second, if there is one.
    If,
    While,
    Switch,
}

/// `Body` is a graph, or its plan.
#[derive(Clone)]
pub struct Conditional<Body = Arc<Graph>> {
    pub(super) condition: Arc<Condition>,
    pub(super) control: Control,
    pub bodies: Vec<Body>,
}

impl Graph {
    /// Returns the handle, which is the word's address.
    pub fn add_condition(&self, device: &'static Device, default: Option<u32>) -> Result<Address> {
        let word = Block::new(device, size_of::<u32>())?;
        let (address, condition) =
            (word.address(), Arc::new(Condition { word, default, has_node: false.into() }));
        CONDITIONS.lock().insert(address, Arc::downgrade(&condition));
        self.lock().conditions.push(condition);
        Ok(address)
    }
}

impl Condition {
    pub(super) fn reset(&self, stream: &Arc<Stream>) -> Result<()> {
        self.word.check_alive()?;
        let Some(value) = self.default else { return Ok(()) };
        let write = Command::WriteValue { address: self.word.address(), bytes: 4, value: value.into() };
        // SAFETY: the block is freed only after all queued work.
        stream.in_order(|queue| unsafe { queue.submit(write) })
    }

    fn read(&self, stream: &Arc<Stream>) -> Result<usize> {
        self.word.check_alive()?;
        let mut value = 0u32;
        // SAFETY: both ends hold a word.
        unsafe { stream.copy_and_wait(&raw mut value as Address, self.word.address(), size_of::<u32>()) }?;
        Ok(value as usize)
    }
}

impl Drop for Condition {
    fn drop(&mut self) {
        // After a reset, the address may be another's.
        let address = self.word.address();
        CONDITIONS.lock().extract_if(address..=address, |_, kept| kept.strong_count() == 0).for_each(drop);
    }
}

impl Conditional {
    /// With empty bodies. A handle serves one node.
    pub fn new(handle: Address, control: Control, bodies: usize) -> Result<Self> {
        let most = match control {
            Control::If => 2,
            Control::While => 1,
            Control::Switch => 1 << 16,
        };
        ensure((1..=most).contains(&bodies), Error::InvalidValue)?;
        let condition = CONDITIONS.lock().get(&handle).and_then(Weak::upgrade).ok_or(Error::InvalidValue)?;
        ensure(!condition.has_node.swap(true, Ordering::Relaxed), Error::InvalidValue)?;
        Ok(Self { condition, control, bodies: (0..bodies).map(|_| Graph::new()).collect() })
    }
}

impl<Body> Conditional<Body> {
    /// Waits for the stream before each choice.
    pub(super) fn run(
        &self,
        stream: &Arc<Stream>,
        mut submit: impl FnMut(&Body) -> Result<()>,
    ) -> Result<()> {
        thread::check_may_wait()?;
        loop {
            let value = self.condition.read(stream)?;
            let chosen = if self.control == Control::Switch { value } else { usize::from(value == 0) };
            let Some(body) = self.bodies.get(chosen) else { return Ok(()) };
            submit(body)?;
            if self.control != Control::While {
                return Ok(());
            }
        }
    }
}

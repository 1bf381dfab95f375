//! A device together with the state that HIP keeps for it.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use rosehip_device::{Limit, Properties};

use crate::code::Instances;
use crate::memory::{self, Pools};
use crate::stream::StreamSet;
use crate::{Error, Result, Stream, ensure, graph, platform, thread};

pub struct Device {
    ordinal: usize,
    backend: Arc<dyn rosehip_device::Device>,
    pub settings: Mutex<Settings>,
    pub pools: Pools,
    pub(crate) streams: Mutex<StreamSet>,
    pub(crate) instances: Instances,
}

/// What a reset restores.
pub struct Settings {
    pub flags: u32,
    pub cache_config: u32,
    stack_bytes: usize,
    printf_bytes: usize,
    heap_bytes: usize,
    /// The devices whose memory kernels here may use.
    peers: BTreeSet<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            flags: 0,
            cache_config: 0,
            stack_bytes: 1 << 10,
            printf_bytes: 1 << 20,
            heap_bytes: 8 << 20,
            peers: BTreeSet::new(),
        }
    }
}

impl Settings {
    fn limit(&mut self, limit: Limit) -> &mut usize {
        match limit {
            Limit::Stack => &mut self.stack_bytes,
            Limit::PrintfBuffer => &mut self.printf_bytes,
            Limit::Heap => &mut self.heap_bytes,
        }
    }
}

impl Device {
    pub(crate) fn new(ordinal: usize, backend: Arc<dyn rosehip_device::Device>) -> Self {
        Self {
            ordinal,
            backend,
            settings: Mutex::default(),
            pools: Pools::default(),
            streams: Mutex::default(),
            instances: Instances::default(),
        }
    }

    pub fn ordinal(&self) -> usize {
        self.ordinal
    }

    pub fn backend(&self) -> &dyn rosehip_device::Device {
        &*self.backend
    }

    pub fn properties(&self) -> &Properties {
        self.backend.properties()
    }

    pub fn is_gpu(&self) -> bool {
        self.properties().kind != rosehip_device::DeviceKind::Cpu
    }

    /// Fails if a kernel has faulted since the last reset.
    pub fn check_fault(&self) -> Result<()> {
        self.backend.fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    pub fn null_stream(&'static self) -> Result<Arc<Stream>> {
        self.streams.lock().null(self)
    }

    /// `hipDeviceSynchronize`.
    pub fn synchronize(&self) -> Result<()> {
        graph::check_device_wait(self)?;
        self.wait()?;
        self.pools.release_excess();
        Ok(())
    }

    /// After a wait for part of the device's work. A GPU's driver may wait for all of it before it frees memory.
    pub(crate) fn trim_pools(&self) {
        if self.pools.are_used() && (!self.is_gpu() || self.is_idle()) {
            self.pools.release_excess();
        }
    }

    fn is_idle(&self) -> bool {
        let unfinished = self.streams.lock().unfinished();
        unfinished.iter().all(|stream| stream.is_idle() == Ok(true))
    }

    /// Waits for the work of every stream, destroyed ones included.
    pub fn wait(&self) -> Result<()> {
        let unfinished = self.streams.lock().unfinished();
        let mut result = Ok(());
        for stream in unfinished {
            result = result.and(stream.wait());
        }
        self.streams.lock().forget_finished();
        result.and(self.check_fault())
    }

    /// Drops the device's streams, memory, modules, settings and fault.
    pub fn reset(&self) -> Result<()> {
        thread::check_may_wait()?;
        // A fault is what a reset is for.
        let _ = platform::wait_for_all(self);
        let streams = std::mem::take(&mut *self.streams.lock());
        streams.abandon();
        self.instances.clear();
        for other in platform::devices() {
            // Only a device that has faulted refuses, and it says so itself.
            let _ = other.instances.take_over_registrations();
        }
        graph::device_reset(self);
        memory::release_all(self);
        self.pools.clear();
        *self.settings.lock() = Settings::default();
        for device in platform::devices() {
            device.settings.lock().peers.remove(&self.ordinal);
        }
        Ok(self.backend.reset()?)
    }

    pub fn limit(&self, limit: Limit) -> usize {
        *self.settings.lock().limit(limit)
    }

    pub fn set_limit(&self, limit: Limit, bytes: usize) -> Result<()> {
        ensure(bytes <= self.properties().total_memory, Error::InvalidValue)?;
        self.backend.set_limit(limit, bytes)?;
        *self.settings.lock().limit(limit) = bytes;
        Ok(())
    }

    pub fn can_reach(&self, peer: &Device) -> bool {
        self.ordinal != peer.ordinal && self.backend.can_reach(peer.properties())
    }

    pub fn enable_peer(&self, peer: &Device) -> Result<()> {
        ensure(self.ordinal != peer.ordinal, Error::InvalidDevice)?;
        ensure(self.can_reach(peer), Error::PeerAccessUnsupported)?;
        let peers = &mut self.settings.lock().peers;
        ensure(!peers.contains(&peer.ordinal), Error::PeerAccessAlreadyEnabled)?;
        self.backend.set_peer_access(peer.properties(), true)?;
        peers.insert(peer.ordinal);
        Ok(())
    }

    pub fn disable_peer(&self, peer: &Device) -> Result<()> {
        ensure(self.settings.lock().peers.remove(&peer.ordinal), Error::PeerAccessNotEnabled)?;
        Ok(self.backend.set_peer_access(peer.properties(), false)?)
    }
}

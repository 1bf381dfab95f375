//! Allocation and free nodes, and the figures for their memory.

use rosehip_runtime::graph::{self, Action, Block, Id, Usage, Work};

use super::InOut;
use super::node::{Place, stated, stating, work, work_of};
use crate::memory::pool::device_at;
use crate::prelude::*;

/// Adds the node, and puts its address in `parameters`.
pub fn add_allocation(place: &Place, parameters: &mut hipMemAllocNodeParams) -> Result<()> {
    ensure(parameters.poolProps.allocType == hipMemAllocationTypePinned, Error::InvalidValue)?;
    let device = device_at(parameters.poolProps.location).map_err(|_| Error::InvalidValue)?;
    // SAFETY: it is a field of the caller's argument.
    let accessors = unsafe { In::from_field(parameters.accessDescs) };
    ensure(parameters.accessDescCount <= platform::devices().len(), Error::InvalidValue)?;
    let accessors = accessors.slice(parameters.accessDescCount)?.to_vec();
    for accessor in accessors.iter().filter(|accessor| accessor.flags != hipMemAccessFlagsProtNone) {
        let peer = device_at(accessor.location).map_err(|_| Error::InvalidValue)?;
        if peer.ordinal() != device.ordinal() {
            ensure(peer.can_reach(device), Error::PeerAccessUnsupported)?;
            peer.backend().set_peer_access(device.properties(), true)?;
        }
    }
    let work = place.graph.allocation(device, parameters.bytesize, &place.after)?;
    parameters.dptr = describe(&work)?.dptr;
    let kept = hipMemAllocNodeParams { accessDescs: accessors.as_ptr(), ..*parameters };
    place.add(stating((kept, accessors), work))
}

pub fn free(address: Address) -> Result<Work> {
    Ok(work(Action::Free(Block::find(address)?)))
}

fn describe(work: &Work) -> Result<hipMemAllocNodeParams> {
    let Action::Allocate(block, bytesize) = &work.action else { return Err(Error::InvalidValue) };
    let location = hipMemLocation { r#type: hipMemLocationTypeDevice, id: block.device().ordinal() as i32 };
    let poolProps = hipMemPoolProps { allocType: hipMemAllocationTypePinned, location, ..Default::default() };
    let dptr = block.address() as *mut c_void;
    Ok(hipMemAllocNodeParams { poolProps, bytesize: *bytesize, dptr, ..Default::default() })
}

entry_points! {
    fn hipGraphAddMemAllocNode(
        node: Out<Id>, graph: Id, after: In<Id>, count: usize, given: InOut<hipMemAllocNodeParams>,
    ) {
        let mut parameters = given.read()?;
        add_allocation(&Place::new(node, graph, after, count)?, &mut parameters)?;
        given.set(parameters)
    }

    fn hipGraphMemAllocNodeGetParams(node: Id, parameters: Out<hipMemAllocNodeParams>) {
        let work = work_of(node)?;
        let kept: Option<&(hipMemAllocNodeParams, Vec<hipMemAccessDesc>)> = stated(&work);
        parameters.set(kept.map_or_else(|| describe(&work), |kept| Ok(kept.0))?)
    }

    fn hipGraphAddMemFreeNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, address: Address) {
        Place::new(node, graph, after, count)?.add(free(address)?)
    }

    fn hipDrvGraphAddMemFreeNode(node: Out<Id>, graph: Id, after: In<Id>, count: usize, address: Address) {
        Place::new(node, graph, after, count)?.add(free(address)?)
    }

    fn hipGraphMemFreeNodeGetParams(node: Id, address: Out<Address>) {
        let Action::Free(block) = work_of(node)?.action else { return Err(Error::InvalidValue) };
        address.set(block.address())
    }

    fn hipDeviceGetGraphMemAttribute(device: i32, attribute: hipGraphMemAttributeType, bytes: Out<usize>) {
        let usage = graph::usage(platform::device(device)?);
        bytes.set(match attribute {
            hipGraphMemAttrUsedMemCurrent => usage.used,
            hipGraphMemAttrUsedMemHigh => usage.used_peak,
            hipGraphMemAttrReservedMemCurrent => usage.reserved,
            hipGraphMemAttrReservedMemHigh => usage.reserved_peak,
            _ => return Err(Error::InvalidValue),
        })
    }

    /// Only a peak can be set, and only to zero, which brings it down to the current figure.
    fn hipDeviceSetGraphMemAttribute(device: i32, attribute: hipGraphMemAttributeType, bytes: In<usize>) {
        let device = platform::device(device)?;
        let reset: fn(&mut Usage) = match attribute {
            hipGraphMemAttrUsedMemHigh => |usage| usage.used_peak = usage.used,
            hipGraphMemAttrReservedMemHigh => |usage| usage.reserved_peak = usage.reserved,
            _ => return Err(Error::InvalidValue),
        };
        ensure(bytes.read()? == 0, Error::InvalidValue)?;
        graph::change_usage(device, reset);
        Ok(())
    }

    fn hipDeviceGraphMemTrim(device: i32) {
        platform::device(device)?;
        graph::release_unused_memory()
    }
}

//! The calls about graphs whose arguments differ from HIP's.

use super::layouts::{exchanged, given};
use super::{hip, refuse};
use crate::prelude::*;

pub fn cudaGraphInstantiate(executable: *mut hipGraphExec_t, graph: hipGraph_t, flags: u64) -> hipError_t {
    hip::hipGraphInstantiateWithFlags(executable, graph, flags)
}

pub fn cudaGraphExecUpdate(
    executable: hipGraphExec_t,
    graph: hipGraph_t,
    out: Out<hipGraphExecUpdateResultInfo>,
) -> hipError_t {
    if out.is_null() {
        return refuse("cudaGraphExecUpdate", Error::InvalidValue);
    }
    let mut info = hipGraphExecUpdateResultInfo::default();
    let status = hip::hipGraphExecUpdate(executable, graph, &mut info.errorNode, &mut info.result);
    out.set_if_given(info);
    status
}

pub use super::hip::{
    hipStreamGetCaptureInfo_v2 as cuStreamGetCaptureInfo,
    hipStreamGetCaptureInfo_v2 as cudaStreamGetCaptureInfo,
};

pub fn cudaGraphKernelNodeGetAttribute(
    node: hipGraphNode_t,
    id: hipLaunchAttributeID,
    value: Out<cudaAccessPolicyWindow>,
) -> hipError_t {
    let get = |value: *mut hipAccessPolicyWindow| hip::hipGraphKernelNodeGetAttribute(node, id, value.cast());
    if id == hipLaunchAttributeAccessPolicyWindow {
        exchanged(value, get)
    } else {
        get(value.as_input().address() as *mut _)
    }
}

pub fn cudaGraphKernelNodeSetAttribute(
    node: hipGraphNode_t,
    id: hipLaunchAttributeID,
    value: In<cudaAccessPolicyWindow>,
) -> hipError_t {
    let set =
        |value: *const hipAccessPolicyWindow| hip::hipGraphKernelNodeSetAttribute(node, id, value.cast());
    if id == hipLaunchAttributeAccessPolicyWindow {
        given(value, set)
    } else {
        set(value.address() as *const _)
    }
}

// The driver's description of a kernel node has the layout of the runtime's.

pub fn cuGraphAddKernelNode(
    node: *mut hipGraphNode_t,
    graph: hipGraph_t,
    after: *const hipGraphNode_t,
    count: usize,
    launch: In<cudaKernelNodeParams>,
) -> hipError_t {
    given(launch, |launch| hip::hipGraphAddKernelNode(node, graph, after, count, launch))
}

pub fn cuGraphKernelNodeGetParams(node: hipGraphNode_t, launch: Out<cudaKernelNodeParams>) -> hipError_t {
    exchanged(launch, |launch| hip::hipGraphKernelNodeGetParams(node, launch))
}

pub fn cuGraphKernelNodeSetParams(node: hipGraphNode_t, launch: In<cudaKernelNodeParams>) -> hipError_t {
    given(launch, |launch| hip::hipGraphKernelNodeSetParams(node, launch))
}

pub fn cuGraphExecKernelNodeSetParams(
    executable: hipGraphExec_t,
    node: hipGraphNode_t,
    launch: In<cudaKernelNodeParams>,
) -> hipError_t {
    given(launch, |launch| hip::hipGraphExecKernelNodeSetParams(executable, node, launch))
}

//! Instantiating, launching and updating.

use rosehip_runtime::graph::{Executable, Graph, Id, Mismatch, MismatchKind, Node};

use super::{InOut, NO_ID, tidy_memory};
use crate::entry::unsupported;
use crate::prelude::*;
use crate::stream;

static EXECUTABLES: Table<Executable> = Table::new();

pub fn resolve(handle: hipGraphExec_t) -> Result<Arc<Executable>> {
    EXECUTABLES.get(handle).ok_or(Error::InvalidValue)
}

fn instantiate(graph: Id, flags: u64) -> Result<hipGraphExec_t> {
    const KNOWN: u32 = hipGraphInstantiateFlagAutoFreeOnLaunch
        | hipGraphInstantiateFlagUpload
        | hipGraphInstantiateFlagDeviceLaunch
        | hipGraphInstantiateFlagUseNodePriority;
    let has = |flag: u32| flags & u64::from(flag) != 0;
    ensure(flags & !u64::from(KNOWN) == 0, Error::InvalidValue)?;
    if has(hipGraphInstantiateFlagDeviceLaunch) {
        return Err(unsupported("launching a graph from a kernel"));
    }
    let frees_on_launch = has(hipGraphInstantiateFlagAutoFreeOnLaunch);
    Ok(EXECUTABLES.insert(Executable::new(&*Graph::find(graph)?, flags, frees_on_launch)?))
}

entry_points! {
    fn hipGraphInstantiate(
        executable: Out<hipGraphExec_t>, graph: Id, culprit: Out<Id>, log: Out<c_char>, log_bytes: usize,
    ) {
        culprit.set_if_given(NO_ID);
        if log_bytes != 0 {
            log.set_if_given(0);
        }
        executable.fill(|| instantiate(graph, 0))
    }

    fn hipGraphInstantiateWithFlags(executable: Out<hipGraphExec_t>, graph: Id, flags: u64) {
        // An upload needs the stream that only `hipGraphInstantiateWithParams` takes.
        ensure(flags & u64::from(hipGraphInstantiateFlagUpload) == 0, Error::InvalidValue)?;
        executable.fill(|| instantiate(graph, flags))
    }

    fn hipGraphInstantiateWithParams(
        executable: Out<hipGraphExec_t>, graph: Id, given: InOut<hipGraphInstantiateParams>,
    ) {
        let parameters = given.read()?;
        let result = executable.fill(|| instantiate(graph, parameters.flags));
        let result_out = if result.is_ok() { hipGraphInstantiateSuccess } else { hipGraphInstantiateError };
        given.set(hipGraphInstantiateParams { result_out, errNode_out: std::ptr::null_mut(), ..parameters })?;
        result
    }

    fn hipGraphExecDestroy(executable: hipGraphExec_t) {
        drop(EXECUTABLES.remove(executable).ok_or(Error::InvalidValue)?);
        tidy_memory();
        Ok(())
    }

    fn hipGraphExecGetFlags(executable: hipGraphExec_t, flags: Out<u64>) {
        flags.set(resolve(executable)?.flags & !u64::from(hipGraphInstantiateFlagUpload))
    }

    fn hipGraphLaunch / hipGraphLaunch_spt(executable: hipGraphExec_t, stream: hipStream_t) {
        resolve(executable)?.launch(&stream::resolve(stream)?)
    }

    /// An executable lives on the host, so there is nothing to move.
    fn hipGraphUpload(executable: hipGraphExec_t, stream: hipStream_t) {
        resolve(executable).and(stream::resolve(stream)).map(drop)
    }

    fn hipGraphExecUpdate(
        executable: hipGraphExec_t, graph: Id, culprit: Out<Id>, result: Out<hipGraphExecUpdateResult>,
    ) {
        culprit.set(NO_ID).and(result.set(hipGraphExecUpdateError))?;
        let Some(Mismatch { kind, node }) = resolve(executable)?.update(&*Graph::find(graph)?)? else {
            return result.set(hipGraphExecUpdateSuccess);
        };
        culprit.set(node.unwrap_or(NO_ID))?;
        result.set(match kind {
            MismatchKind::Topology => hipGraphExecUpdateErrorTopologyChanged,
            MismatchKind::NodeKind => hipGraphExecUpdateErrorNodeTypeChanged,
            MismatchKind::KernelDevice => hipGraphExecUpdateErrorUnsupportedFunctionChange,
            MismatchKind::Parameters => hipGraphExecUpdateErrorParametersChanged,
        })?;
        Err(Error::GraphExecUpdateFailure)
    }

    fn hipGraphNodeGetEnabled(executable: hipGraphExec_t, node: Id, is_enabled: Out<u32>) {
        is_enabled.set(resolve(executable)?.is_enabled(&Node::find(node)?)?.into())
    }

    fn hipGraphNodeSetEnabled(executable: hipGraphExec_t, node: Id, is_enabled: u32) {
        resolve(executable)?.set_enabled(&Node::find(node)?, is_enabled != 0)
    }
}

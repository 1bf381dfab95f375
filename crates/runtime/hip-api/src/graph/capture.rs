//! Beginning, querying and ending stream capture.

use rosehip_runtime::graph::{self, CaptureMode, Graph, Id};

use super::node::dependencies;
use super::{InOut, NO_ID, hand_over};
use crate::entry::unsupported;
use crate::prelude::*;
use crate::stream;

/// In the order of `hipStreamCaptureMode`.
const MODES: [CaptureMode; 3] = [CaptureMode::Global, CaptureMode::ThreadLocal, CaptureMode::Relaxed];

fn mode(mode: hipStreamCaptureMode) -> Result<CaptureMode> {
    MODES.get(mode as usize).copied().ok_or(Error::InvalidValue)
}

/// Sets `status`, and gives what is known of a capture that is still valid.
fn query(stream: hipStream_t, status: &Out<hipStreamCaptureStatus>) -> Result<Option<graph::CaptureInfo>> {
    status.check()?;
    let info = graph::capture_info(&*stream::resolve(stream)?)?;
    status.set(match &info {
        None => hipStreamCaptureStatusNone,
        Some(info) if info.is_invalidated => hipStreamCaptureStatusInvalidated,
        Some(_) => hipStreamCaptureStatusActive,
    })?;
    Ok(info.filter(|info| !info.is_invalidated))
}

entry_points! {
    fn hipStreamBeginCapture / hipStreamBeginCapture_spt(stream: hipStream_t, barred: hipStreamCaptureMode) {
        graph::begin_capture(&*stream::resolve(stream)?, mode(barred)?, Graph::new(), Vec::new())
    }

    fn hipStreamBeginCaptureToGraph(
        stream: hipStream_t, graph: Id, after: In<Id>, edge_data: In<u64>, count: usize, barred: hipStreamCaptureMode,
    ) {
        let graph = Graph::find(graph)?;
        let after = dependencies(&graph, after, count)?;
        if !edge_data.is_null() && (0..count).any(|index| edge_data.at(index) != Ok(0)) {
            return Err(unsupported("a graph edge that is not of the default kind"));
        }
        graph::begin_capture(&*stream::resolve(stream)?, mode(barred)?, graph, after)
    }

    /// A graph that was captured into is the program's already, so it need not ask for it.
    fn hipStreamEndCapture / hipStreamEndCapture_spt(stream: hipStream_t, graph: Out<Id>) {
        let captured = graph::end_capture(&*stream::resolve(stream)?).inspect_err(|_| graph.set_if_given(NO_ID))?;
        if !graph.is_null() {
            graph.set(hand_over(captured))?;
        }
        Ok(())
    }

    fn hipStreamIsCapturing / hipStreamIsCapturing_spt(stream: hipStream_t, status: Out<hipStreamCaptureStatus>) {
        query(stream, &status).map(drop)
    }

    fn hipStreamGetCaptureInfo / hipStreamGetCaptureInfo_spt(
        stream: hipStream_t, status: Out<hipStreamCaptureStatus>, id: Out<u64>,
    ) {
        query(stream, &status)?.inspect(|info| id.set_if_given(info.id));
        Ok(())
    }

    fn hipStreamGetCaptureInfo_v2 / hipStreamGetCaptureInfo_v2_spt(
        stream: hipStream_t, status: Out<hipStreamCaptureStatus>, id: Out<u64>, graph: Out<Id>,
        nodes: Out<*const Id>, count: Out<usize>,
    ) {
        ensure(nodes.is_null() || !count.is_null(), Error::InvalidValue)?;
        if let Some(info) = query(stream, &status)? {
            id.set_if_given(info.id);
            graph.set_if_given(info.graph);
            count.set_if_given(info.dependencies.len());
            nodes.set_if_given(stream::resolve(stream)?.capture.lend(info.dependencies));
        }
        Ok(())
    }

    fn hipStreamUpdateCaptureDependencies(stream: hipStream_t, nodes: In<Id>, count: usize, flags: u32) {
        ensure(flags <= hipStreamSetCaptureDependencies, Error::InvalidValue)?;
        let replace = flags == hipStreamSetCaptureDependencies;
        graph::update_capture_dependencies(&*stream::resolve(stream)?, nodes.slice(count)?, replace)
    }

    fn hipThreadExchangeStreamCaptureMode(exchanged: InOut<hipStreamCaptureMode>) {
        exchanged.set(graph::exchange_capture_mode(mode(exchanged.read()?)?) as hipStreamCaptureMode)
    }
}

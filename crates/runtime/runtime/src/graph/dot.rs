//! A graph in Graphviz's language.

use super::{Action, Graph, NodeKind, Work};
use crate::Operation;

/// `is_detailed` says for which kinds of node the parameters are shown.
pub fn dot(graph: &Graph, is_detailed: &dyn Fn(NodeKind) -> bool) -> String {
    let mut text = "digraph {\n".to_owned();
    write_cluster(&mut text, graph, is_detailed);
    text + "}\n"
}

fn write_cluster(text: &mut String, graph: &Graph, is_detailed: &dyn Fn(NodeKind) -> bool) {
    let contents = graph.lock();
    *text += &format!("subgraph cluster_{0} {{\nlabel=\"graph {0}\";\n", graph.id().number());
    for (id, entry) in &contents.nodes {
        let mut lines = vec![title(&entry.work)];
        lines.extend(details(&entry.work).filter(|_| is_detailed(entry.work.kind())));
        let label = lines.join("\n").replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        *text += &format!("node_{} [shape=box, label=\"{label}\"];\n", id.number());
        text.extend(
            entry
                .dependencies
                .iter()
                .map(|from| format!("node_{} -> node_{};\n", from.number(), id.number())),
        );
        let inner = match &entry.work.action {
            Action::Child(child) => std::slice::from_ref(child),
            Action::Conditional(conditional) => &conditional.bodies,
            _ => &[],
        };
        inner.iter().for_each(|graph| write_cluster(text, graph, is_detailed));
    }
    *text += "}\n";
}

fn title(work: &Work) -> String {
    match &work.action {
        Action::Run(Operation::Launch(launch)) => {
            format!("KERNEL\n{}", launch.function().name().to_string_lossy())
        }
        Action::Run(Operation::Native(job)) => format!("KERNEL\n{}", job.name()),
        Action::Run(Operation::Copy(transfer)) => {
            let devices = work.end_devices();
            let letter = |is_array: bool, device: Option<usize>| {
                if is_array { 'A' } else { device.map_or('H', |_| 'D') }
            };
            let from = letter(transfer.from().array.is_some(), devices[1]);
            format!("MEMCPY\n{from}to{}", letter(transfer.to().array.is_some(), devices[0]))
        }
        Action::Child(child) => format!("CHILD\ngraph {}", child.id().number()),
        _ => match work.kind() {
            NodeKind::Fill => "MEMSET",
            NodeKind::Conditional => "CONDITIONAL",
            NodeKind::Host => "HOST",
            NodeKind::Batch => "BATCH_MEM_OP",
            NodeKind::Record => "EVENT_RECORD",
            NodeKind::Wait => "EVENT_WAIT",
            NodeKind::Allocate => "MEM_ALLOC",
            NodeKind::Free => "MEM_FREE",
            _ => "EMPTY",
        }
        .to_owned(),
    }
}

fn details(work: &Work) -> Option<String> {
    let size = |extent: rosehip_device::Extent| {
        format!("{} x {} x {} bytes", extent.row_bytes, extent.rows, extent.slices)
    };
    Some(match &work.action {
        Action::Run(Operation::Launch(launch)) => {
            let shape = launch.shape();
            format!(
                "grid {:?}, block {:?}, {} shared bytes",
                shape.grid, shape.block, shape.dynamic_shared_bytes
            )
        }
        Action::Run(Operation::Copy(transfer)) => {
            let copy = transfer.command();
            format!("{} from {:#x} to {:#x}", size(copy.extent), copy.from.address, copy.to.address)
        }
        Action::Run(Operation::Fill(fill)) => {
            let fill = fill.command();
            format!("{} at {:#x} with {:#x}", size(fill.extent), fill.to.address, fill.value)
        }
        Action::Run(Operation::Host(function)) => format!("{:?}", function.parts()),
        Action::Allocate(block, bytes) => format!("{bytes} bytes at {:#x}", block.address()),
        Action::Free(block) => format!("{:#x}", block.address()),
        _ => return None,
    })
}

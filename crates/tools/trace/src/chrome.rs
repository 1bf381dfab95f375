//! Writes spans in Chrome's trace format, which Perfetto opens.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::log::{Span, WorkKind};

/// Streams are shown as threads, with numbers above any that Linux gives to one.
const FIRST_STREAM_ROW: usize = 1 << 23;

/// `spans` are in order of their starts.
pub fn write_chrome_trace(spans: &[Span], mut output: impl Write) -> io::Result<()> {
    let origin = spans.iter().map(|span| span.start.min(span.caller.time)).min().unwrap_or(0);
    let rows: BTreeSet<_> = spans.iter().map(|span| (span.caller.process, row(span))).collect();
    let names = rows.into_iter().map(|(process, (row, name))| {
        json!({"ph": "M", "name": "thread_name", "pid": process, "tid": row, "args": {"name": name}})
    });
    let slices = spans.iter().enumerate().flat_map(|(index, span)| events(span, index, origin));

    output.write_all(br#"{"displayTimeUnit":"ns","traceEvents":["#)?;
    for (index, event) in names.chain(slices).enumerate() {
        write!(output, "{}\n{event}", if index == 0 { "" } else { "," })?;
    }
    output.write_all(b"\n]}\n")?;
    output.flush()
}

fn row(span: &Span) -> (usize, String) {
    match span.work {
        Some(work) => {
            (FIRST_STREAM_ROW + work.stream, format!("device {} stream {}", work.device, work.stream))
        }
        None => (span.caller.thread as usize, "host thread".into()),
    }
}

/// A slice, and for a stream's work an arrow from the call that submitted it.
fn events(span: &Span, id: usize, origin: u64) -> Vec<Value> {
    let microseconds = |time: u64| (time - origin) as f64 / 1e3;
    let (process, row, start) = (span.caller.process, row(span).0, microseconds(span.start));
    let mut slice = json!({
        "ph": "X", "cat": "api", "name": span.name, "pid": process, "tid": row,
        "ts": start, "dur": span.nanoseconds() as f64 / 1e3,
    });
    let Some(work) = span.work else { return vec![slice] };
    slice["args"] = json!(work.kind);
    slice["cat"] = json!(match work.kind {
        WorkKind::Kernel { .. } | WorkKind::Library { .. } => "kernel",
        WorkKind::Transfer { .. } => "memory",
        WorkKind::Other {} => "stream",
    });
    let arrow = |phase: &str, row: usize, time: f64| json!({"ph": phase, "cat": "submit", "name": "submit", "id": id, "bp": "e", "pid": process, "tid": row, "ts": time});
    vec![
        slice,
        arrow("s", span.caller.thread as usize, microseconds(span.caller.time)),
        arrow("f", row, start),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trace_events(spans: &[Span]) -> Vec<Value> {
        let mut text = Vec::new();
        write_chrome_trace(spans, &mut text).unwrap();
        serde_json::from_slice::<Value>(&text).unwrap()["traceEvents"].as_array().unwrap().clone()
    }

    #[test]
    fn calls_and_streams_get_rows_of_their_own() {
        let events = trace_events(&crate::log::example());
        let row_name = |slice: &Value| {
            let row = events.iter().find(|event| event["ph"] == "M" && event["tid"] == slice["tid"]);
            row.unwrap()["args"]["name"].clone()
        };
        let slices = events.iter().filter(|event| event["ph"] == "X");
        let slices: Vec<_> =
            slices.map(|slice| json!([slice["name"], row_name(slice), slice["ts"], slice["dur"]])).collect();
        let expected = json!([
            ["hipLaunchKernel", "host thread", 0.0, 1.0],
            ["add(float*)", "device 0 stream 1", 2.0, 2.0],
            ["add(float*)", "device 0 stream 1", 5.0, 4.0],
            ["say \"hi\"", "device 0 stream 1", 9.0, 2.0],
            ["copy", "device 0 stream 0", 11.0, 1.5],
        ]);
        assert_eq!(json!(slices), expected);
    }

    #[test]
    fn an_empty_trace_is_valid() {
        assert!(trace_events(&[]).is_empty());
    }
}

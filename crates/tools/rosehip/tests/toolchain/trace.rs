use serde_json::{Value, json};

use crate::project::Project;

const TWO_STREAMS: &str = r#"
#include <hip/hip_runtime.h>
template <class T> __global__ void fill(T* out) { out[threadIdx.x] = 1; }
int main(int argc, char**) {
  int *device, host[8];
  hipStream_t stream;
  if (hipMalloc(&device, sizeof host) || hipStreamCreate(&stream)) return 1;
  fill<<<1, 8>>>(device);
  if (hipMemcpy(host, device, sizeof host, hipMemcpyDeviceToHost)) return 1;
  if (argc > 1) abort();
  for (int launch = 0; launch < 2; launch++) fill<<<2, 4, 0, stream>>>(device);
  return 3;
}
"#;

fn slices(project: &Project, category: &str) -> Vec<Value> {
    let trace: Value = serde_json::from_str(&project.run("cat trace.json")).unwrap();
    trace["traceEvents"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|event| event["cat"] == category)
        .cloned()
        .collect()
}

#[test]
fn a_trace_has_calls_copies_and_kernels_in_order() {
    let project = Project::with(&[("main.hip", TWO_STREAMS)]);
    let said = project.run("hipcc main.hip -o main; rosehip trace -o trace.json -- ./main || echo status $?");
    assert!(said.contains("status 3"), "{said}");
    let row = said.lines().find(|line| line.ends_with("void fill<int>(int*)")).unwrap();
    assert_eq!(row.split_whitespace().nth(2), Some("3"), "{said}");

    let (kernels, copies) = (slices(&project, "kernel"), slices(&project, "memory"));
    let blocks: Vec<_> = kernels.iter().map(|kernel| &kernel["args"]["block"][0]).collect();
    assert_eq!(json!(blocks), json!([8, 4, 4]));
    assert!(kernels[0]["tid"] != kernels[1]["tid"] && kernels[0]["tid"] == copies[0]["tid"]);
    assert_eq!(copies[0]["args"]["bytes"], 32);
    assert!(kernels[0]["ts"].as_f64() <= copies[0]["ts"].as_f64());
    assert!(slices(&project, "api").iter().any(|call| call["name"] == "hipMemcpy"));

    let said = project.run("rosehip trace -- ./main crash || echo status $?");
    assert!(said.contains("status 134"), "{said}");
    assert_eq!(slices(&project, "kernel").len(), 1);
}

#[test]
fn a_trace_that_cannot_start_says_why_and_keeps_the_old_one() {
    let project = Project::with(&[("trace.json", "old")]);
    assert!(project.fail("rosehip trace -- ./missing").contains("cannot run ./missing"));
    assert_eq!(project.run("cat trace.json"), "old");
    assert!(
        project.fail("rosehip trace -o no/folder.json -- touch ran").contains("cannot write no/folder.json")
    );
    assert!(!project.has("ran"));
}

#[test]
fn the_cache_is_shown_and_cleaned() {
    let project = Project::with(&[("rosehip/kernels/a/a1.so", "code"), ("rosehip/other", "kept")]);
    let said = project.run("export XDG_CACHE_HOME=$PWD; rosehip cache; rosehip cache clean; rosehip cache");
    assert!(
        said.contains("holds 1 entry")
            && said.contains("removed 1 entry")
            && said.contains("holds 0 entries")
    );
    assert!(project.has("rosehip/other") && !project.has("rosehip/kernels"));
}

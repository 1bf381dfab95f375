//! The limits in `docs/limits.md`: code within them runs, and code past them is refused in little time and memory.

use crate::project::Project;

/// Seconds of processor time and KiB of address space, for each process.
const CAPS: &str = "ulimit -t 60 -v 6000000";

/// A program that runs `body` on `x`, which starts as 1, and prints it.
fn program(declarations: &str, body: &str) -> Project {
    let source = format!(
        r#"#include <hip/hip_runtime.h>
        {declarations}
        __global__ void kernel(unsigned* p) {{ unsigned x = *p; {body} *p = x; }}
        int main() {{
          unsigned* p;
          if (hipMallocManaged(&p, sizeof *p)) return 2;
          *p = 1;
          kernel<<<1, 1>>>(p);
          return hipGetLastError() || hipDeviceSynchronize() || printf("%u", *p) < 0;
        }}"#
    );
    Project::with(&[("main.hip", &source)])
}

fn result_of(declarations: &str, body: &str) -> String {
    program(declarations, body).run(&format!("{CAPS}; hipcc main.hip; ROSEHIP_DEVICE=cpu ./a.out"))
}

#[track_caller]
fn is_refused(declarations: &str, body: &str, cause: &str) {
    let project = program(declarations, body);
    let printed = project.fail(&format!("{CAPS}; hipcc -w -c main.hip"));
    assert!(printed.contains(cause) && !project.has("main.o"), "{printed}");
}

/// `step{depth}` adds 2 to the power of `depth`.
fn call_tree(attribute: &str, depth: u32) -> String {
    let level = |n: u32| {
        format!("{attribute} unsigned step{n}(unsigned x) {{ return step{0}(step{0}(x)); }}\n", n - 1)
    };
    let leaf = format!(
        "__device__ unsigned one = 1;\n{attribute} unsigned step0(unsigned x) {{ return x + one; }}\n"
    );
    leaf + &(1..=depth).map(level).collect::<String>()
}

fn nested(opening: &str, depth: usize) -> String {
    opening.repeat(depth) + &"}".repeat(depth)
}

#[test]
fn calls_that_double_at_each_level_are_not_all_inlined() {
    assert_eq!(result_of(&call_tree("__device__ __noinline__", 24), "x = step24(x);"), "16777217");
}

#[test]
fn forced_inlining_has_a_limit() {
    is_refused(
        &call_tree("__device__ __forceinline__", 40),
        "x = step40(x);",
        "more than 50000000 instructions",
    );
}

#[test]
fn nesting_has_a_limit() {
    let ifs = nested("if (x < *p + 1000) { x++; ", 250);
    let loops = nested("for (unsigned i = 0; i < *p; i++) { x++; ", 50);
    assert_eq!(result_of("", &(ifs + &loops)), "301");
    is_refused("", &nested("{", 3000), "bracket nesting level exceeded");
    is_refused(
        "",
        &format!("x = {}1{};", "(".repeat(3000), ")".repeat(3000)),
        "bracket nesting level exceeded",
    );
}

#[test]
fn memory_has_limits() {
    let body = |storage: &str, words: u32| {
        format!("{storage} volatile unsigned a[{words}]; a[{words} - x] = 7; x = a[{words} - 1];")
    };
    let largest = format!("{{ {} }} x = 1; {{ {} }}", body("", 4 << 20), body("__shared__", 227 << 8));
    assert_eq!(result_of("", &largest), "7");
    is_refused("", &body("", (4 << 20) + 1), "local variables take 16777220 bytes");
    is_refused("", &body("__shared__", (227 << 8) + 1), "shared variables take 232452 bytes");
}

#[test]
fn arguments_have_a_limit() {
    is_refused(
        "struct Large { char bytes[65537]; }; __global__ void take(Large) {}",
        "",
        "more than 65536 bytes",
    );
}

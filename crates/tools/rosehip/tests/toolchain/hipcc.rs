use crate::project::Project;

/// Prints what `answer()` returns in a kernel.
const MAIN: &str = r#"
#include <hip/hip_runtime.h>
#include <stdio.h>
__device__ int answer();
#ifdef ANSWER
__device__ int answer() { return ANSWER; }
#endif
static __device__ int result;
static __global__ void ask() { result = answer(); }
int main() {
  int value = 0;
  ask<<<1, 1>>>();
  if (hipMemcpyFromSymbol(&value, HIP_SYMBOL(result), sizeof value)) return 2;
  printf("%d", value);
}
"#;

/// Its `static` names are those of `MAIN`.
const ANSWER: &str = "
static __device__ int result = 42;
static __global__ void ask() { result = 0; }
void reset() { (void)&ask; }
__device__ int answer() { return result; }
";

fn project() -> Project {
    Project::with(&[("main.hip", MAIN), ("answer.cpp", &format!("#include <hip/hip_runtime.h>\n{ANSWER}"))])
}

#[test]
fn the_architecture_sets_the_warp_size() {
    let script =
        "hipcc -DANSWER='warpSize + __AMDGCN_WAVEFRONT_SIZE' --offload-arch=gfx90a:xnack- main.hip; ./a.out";
    assert_eq!(project().run(script), "128");
}

#[test]
fn embedded_code_runs_with_no_compiler() {
    let script = "hipcc -DANSWER=7 --offload-arch=native,sm_80 main.hip
                  XDG_CACHE_HOME=$PWD ROSEHIP_COMPILER=/nowhere ./a.out";
    assert_eq!(project().run(script), "7");
}

#[test]
fn device_code_links_across_objects_and_libraries() {
    let project = project();
    project.run("hipcc -fgpu-rdc -c main.hip answer.cpp; ar rcs libanswer.a answer.o");
    assert_eq!(project.run("hipcc -fgpu-rdc --hip-link main.o -L. -lanswer -lanswer; ./a.out"), "42");
    assert_eq!(project.run("ld -r main.o answer.o -o both.o; hipcc both.o; ./a.out"), "42");
    let by_gcc = r#"hipcc --emit-static-lib main.o answer.o -o libboth.a
                    eval "g++ libboth.a $(hipcc --ldflags)"; ./a.out"#;
    assert_eq!(project.run(by_gcc), "42");
    assert!(project.fail("hipcc main.o").contains("answer"));
}

#[test]
fn files_are_taken_as_people_save_them() {
    let windows = format!("\u{feff}{}", MAIN.trim().replace('\n', "\r\n"));
    let project = Project::with(&[
        ("l'été \"2\"/my main.cu", &windows),
        ("flags.rsp", "\u{feff}-DANSWER=5\r\n-o \"my program\"\r\n"),
    ]);
    let script = r#"printf '\r\n// caf\xe9' | tee -a l*/*.cu >/dev/null
                    TMPDIR=$(echo "$PWD"/l*) hipcc -fgpu-rdc @flags.rsp l*/*.cu; "./my program""#;
    assert_eq!(project.run(script), "5");
}

#[test]
fn a_vendors_installation_is_not_picked_up() {
    let project = Project::with(&[
        ("main.hip", MAIN),
        ("rocm/include/hip/hip_runtime.h", "#error the wrong header"),
        ("rocm/include/hip/hip_version.h", ""),
        ("rocm/lib/libamdhip64.so", "the wrong library"),
        ("rocm/lib/libamdhip64.so.7", "the wrong library"),
    ]);
    let script = "export ROCM_PATH=$PWD/rocm HIP_PATH=$PWD/rocm LD_LIBRARY_PATH=$PWD/rocm/lib
                  hipcc --rocm-path=rocm -Irocm/include -Lrocm/lib -DANSWER=1 main.hip -lamdhip64; ./a.out";
    assert_eq!(project.run(script), "1");
}

#[test]
fn a_warning_is_shown_once_and_an_error_leaves_no_object() {
    let source =
        "#warning both\n#ifdef __HIP_DEVICE_COMPILE__\n#error device only\n#endif\n__global__ void k() {}";
    let project = Project::with(&[("a.hip", source)]);
    let printed = project.fail("hipcc -c a.hip");
    assert_eq!(printed.matches("warning: both").count(), 1, "{printed}");
    assert!(printed.contains("a.hip:3:2: error: device only"), "{printed}");
    assert!(!project.has("a.o"));
}

#[test]
fn a_file_with_no_kernels_is_not_lowered() {
    let project = Project::with(&[("a.cpp", "int f() { return 1; }"), ("b.c", "int class;")]);
    project.run("ROSEHIP_COMPILER=/bin/false hipcc -std=c++17 -c a.cpp b.c");
    assert!(project.has("a.o") && project.has("b.o"));
}

#[test]
fn dependencies_name_the_users_target() {
    let project = Project::with(&[("a.hip", "#include \"b.h\"\nint main() {}"), ("b.h", "")]);
    assert_eq!(project.run("hipcc -MM a.hip"), "a.o: a.hip b.h\n");
    assert_eq!(project.run("hipcc -MMD a.hip -o app; cat app.d"), "app: a.hip b.h\n");
    assert_eq!(project.run("hipcc -MMD -MF deps --genco a.hip -o a.co; cat deps"), "a.co: a.hip b.h\n");
}

#[test]
fn ptx_pins_a_release_before_a_barrier_only_where_threads_poll() {
    let source = "#include <hip/hip_runtime.h>
    __global__ void k(volatile int* turn) {
        while (POLLS && *turn != threadIdx.x) {}
        *turn = threadIdx.x + 1;
        __syncthreads();
    }";
    let project = Project::with(&[("a.hip", source)]);
    for polls in [false, true] {
        let ptx = project
            .run(&format!("hipcc -DPOLLS={polls} -S --cuda-device-only --offload-arch=sm_80 a.hip -o -"));
        assert_eq!(ptx.split_once("st.volatile").unwrap().1.contains("fence.acq_rel.cta"), polls, "{ptx}");
    }
}

#[test]
fn ptx_has_the_instructions_that_intrinsics_stand_for() {
    let source = "#include <hip/hip_runtime.h>
    __global__ void k(unsigned* words, float* x) {
        words[0] = __reduce_min_sync(~0ull, words[1]) + __match_any_sync(~0ull, words[2]);
        x[0] = __fadd_rd(x[1], x[2]);
    }";
    let project = Project::with(&[("a.hip", source)]);
    let ptx =
        |sm: u32| project.run(&format!("hipcc -S --cuda-device-only --offload-arch=sm_{sm} a.hip -o -"));
    let (old, new) = (ptx(70), ptx(80));
    assert!(new.contains("redux.sync.min.u32") && !old.contains("redux"));
    assert!(old.contains("match.any.sync.b32") && old.contains("add.rm.f32"));
}

#[test]
fn each_stage_can_be_seen() {
    let project = Project::with(&[("a.hip", "__global__ void k(int* p) { *p = __HIP_DEVICE_COMPILE__; }")]);
    assert!(project.run("hipcc -E --cuda-device-only a.hip").contains("*p = 1;"));
    assert!(project.run("hipcc -S --cuda-device-only --offload-arch=sm_80 a.hip -o -").contains(".entry"));
    assert!(project.run("hipcc -S --cuda-device-only a.hip; cat a.s").contains("store i32 1"));
    project.run("hipcc -save-temps -c -x cu - <<<'__global__ void k() {}' -o k.o");
    assert!(project.run("ls").contains(".hipfb"));
}

#[test]
fn preprocessed_text_changes_with_device_code() {
    let project = Project::with(&[("a.hip", "#ifdef __HIP_DEVICE_COMPILE__\nint a = N;\n#endif")]);
    let last_line = |value| project.run(&format!("hipcc -E -DN={value} a.hip | tail -n 1"));
    assert_ne!(last_line(1), last_line(2));
}

#[test]
fn an_interrupted_build_leaves_nothing() {
    // The stand-in compiler interrupts hipcc while the host pass waits for its output.
    let project = Project::with(&[("main.hip", MAIN), ("compiler", "#!/bin/sh\nkill $PPID; exec sleep 60")]);
    let script = "chmod +x compiler; mkdir tmp
                  { TMPDIR=$PWD/tmp ROSEHIP_COMPILER=$PWD/compiler hipcc -c main.hip || true; } 2>/dev/null | cat
                  ls . tmp";
    assert_eq!(project.run(script), ".:\ncompiler\nmain.hip\ntmp\n\ntmp:\n");
}

#[test]
fn host_code_may_use_its_processor_and_small_floats() {
    let source = "int main(int count, char**) { volatile __bf16 half = count / 2.0f; return half != 0.5f; }";
    let own = if cfg!(target_arch = "x86_64") { "-mfpmath=sse -mcmodel=medium" } else { "-mcpu=native" };
    let script = format!("hipcc -march=native {own} -gz -Werror a.hip; ./a.out");
    assert_eq!(Project::with(&[("a.hip", source)]).run(&script), "");
}

#[test]
fn cuda_source_needs_no_include() {
    let source = "__global__ void k(int* p) { p[threadIdx.x] = 1; }\ncudaError_t f() { return cudaSuccess; }";
    assert_eq!(Project::with(&[("a.cu", source)]).run("hipcc -c a.cu"), "");
}

#[test]
fn mistakes_are_named_and_cost_nothing() {
    let project = project();
    assert!(project.fail("hipcc absent.hip").contains("cannot read absent.hip"));
    assert!(project.fail("hipcc -c main.hip -o ./main.hip").contains("would overwrite the source"));
    assert!(project.fail("hipcc -c main.hip answer.cpp -o x.o").contains("several sources"));
    assert!(project.fail("ROSEHIP_CLANG=/nowhere hipcc main.hip").contains("ROSEHIP_CLANG"));
    assert_eq!(project.run("cat main.hip"), MAIN);
}

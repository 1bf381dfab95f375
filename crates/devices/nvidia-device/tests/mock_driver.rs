//! The device against a mock of NVIDIA's driver. Each case runs in a process of its own, which finds the mock.

use std::process::Command as Process;
use std::sync::{Arc, mpsc};

use rosehip_code_object::{CodeObject, Image, ImageKind, Kernel, Manifest, Parameter, Symbol, SymbolKind};
use rosehip_device::{Command, Device, ErrorKind, Launch};
use rosehip_nvidia_device::devices;
use rosehip_runtime::code::{Check, Program, link};
use rosehip_runtime::platform;

const ILLEGAL_ADDRESS: u64 = 700;

/// Runs `case` under the mock. Returns what it said on stderr, or None in the process that ran it.
fn under_mock(settings: &[(&str, &str)], case: impl FnOnce()) -> Option<String> {
    if std::env::var_os("UNDER_MOCK").is_some() {
        case();
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let calls = include_str!("../src/driver.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("    cu")?.split_once('('));
    let stubs: String =
        calls.map(|(name, _)| format!("__attribute__((weak)) int cu{name}() {{ return 0; }}\n")).collect();
    std::fs::write(folder.path().join("stubs.c"), stubs).unwrap();
    std::fs::write(folder.path().join("mock.c"), include_str!("mock_driver.c")).unwrap();
    let flags = ["-shared", "-fPIC", "mock.c", "stubs.c", "-o", "libcuda.so.1"];
    assert!(Process::new("cc").args(flags).current_dir(&folder).status().unwrap().success());

    let mut child = Process::new(std::env::current_exe().unwrap());
    child
        .args(["--exact", "--nocapture", std::thread::current().name().unwrap()])
        .envs(settings.iter().copied());
    let output = child.env("UNDER_MOCK", "1").env("LD_LIBRARY_PATH", folder.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"),
        "{said}"
    );
    Some(said)
}

fn says_once(said: Option<String>, phrase: &str) {
    assert!(said.as_ref().is_none_or(|said| said.lines().count() == 1 && said.contains(phrase)), "{said:?}");
}

fn gpu() -> Arc<dyn Device> {
    devices().unwrap().remove(0)
}

fn code(warp_size: u32, images: &[(u32, &str)]) -> Arc<CodeObject> {
    let parameters = vec![Parameter { offset: 0, bytes: 4 }, Parameter { offset: 8, bytes: 8 }];
    let small = Kernel { name: "small".into(), parameters, ..Kernel::default() };
    let large = Kernel { name: "large".into(), static_shared_bytes: 60_000, ..small.clone() };
    let manifest = Manifest { warp_size, kernels: vec![small, large], ..Manifest::default() };
    let images = images.iter().map(|&(sm, ptx)| Image { kind: ImageKind::Ptx { sm }, bytes: ptx.into() });
    Arc::new(CodeObject::new(manifest, images.collect()))
}

/// Returns the dynamic shared memory that the driver was asked for.
fn run_kernel(
    code: &Arc<CodeObject>,
    index: usize,
    threads: u32,
    status: u64,
) -> rosehip_device::Result<u32> {
    let mut shared = 0u32;
    let arguments = [status, &raw mut shared as u64].map(u64::to_le_bytes).concat();
    let (kernel, block) = (gpu().load(code)?.kernel(index)?, [threads, 1, 1]);
    let launch =
        Launch { kernel, grid: [1; 3], block, dynamic_shared_bytes: 4, arguments, cooperative: false };
    let queue = gpu().create_queue(0)?;
    // SAFETY: the mock writes to `shared` before it returns.
    unsafe { queue.submit(Command::Launch(launch)) }?;
    queue.synchronize().map(|()| shared)
}

fn good_code() -> Arc<CodeObject> {
    code(32, &[(80, "good")])
}

#[test]
fn a_driver_with_no_gpu_gives_no_device() {
    let said = under_mock(&[("MOCK_INIT_STATUS", "100")], || assert!(devices().unwrap().is_empty()));
    assert_eq!(said.unwrap_or_default(), "");
}

#[test]
fn an_old_driver_is_explained() {
    let case = || (0..2).for_each(|_| assert_eq!(devices().err().unwrap().kind, ErrorKind::DriverTooOld));
    says_once(under_mock(&[("MOCK_VERSION", "11040")], case), "too old (CUDA 11.4)");
}

#[test]
fn a_broken_driver_is_explained() {
    says_once(under_mock(&[("MOCK_INIT_STATUS", "999")], || assert!(devices().is_err())), "does not start");
}

#[test]
fn the_newest_ptx_that_the_gpu_runs_is_loaded() {
    under_mock(&[], || assert!(gpu().load(&code(32, &[(70, "bad"), (80, "good"), (90, "bad")])).is_ok()));
}

#[test]
fn ptx_that_the_driver_refuses_is_explained() {
    let case =
        || assert_eq!(gpu().load(&code(32, &[(80, "bad")])).err().unwrap().kind, ErrorKind::InvalidImage);
    says_once(under_mock(&[], case), "line 1: bad");
}

#[test]
fn wide_warps_are_explained() {
    let case = || assert_eq!(gpu().load(&code(64, &[])).err().unwrap().kind, ErrorKind::NoCode);
    says_once(under_mock(&[], case), "64-lane warps");
}

#[test]
fn no_ptx_and_no_compiler_is_explained() {
    let case = || assert_eq!(gpu().load(&code(32, &[(90, "good")])).err().unwrap().kind, ErrorKind::NoCode);
    says_once(under_mock(&[("ROSEHIP_COMPILER", "/nowhere")], case), "--offload-arch=sm_86");
}

#[test]
fn oversized_static_shared_memory_is_added_to_the_dynamic() {
    let shared_bytes = |kernel| run_kernel(&good_code(), kernel, 1, 0);
    under_mock(&[], || assert_eq!([0, 1].map(shared_bytes), [Ok(4), Ok(128 + 60_000)]));
}

#[test]
fn a_large_block_gets_fewer_registers_unless_that_would_copy_variables() {
    let case = || {
        let mut code = good_code();
        assert!(run_kernel(&code, 0, 1024, 0).is_ok());
        let variable = Symbol { name: "counter".into(), kind: SymbolKind::Variable, bytes: 4 };
        Arc::make_mut(&mut code).manifest.symbols.push(variable);
        assert_eq!(run_kernel(&code, 0, 1024, 0).unwrap_err().kind, ErrorKind::LaunchOutOfResources);
    };
    says_once(under_mock(&[], case), "__launch_bounds__(1024)");
}

#[test]
fn a_fault_stays_and_reaches_callbacks() {
    let case = || {
        let queue = gpu().create_queue(0).unwrap();
        let fault = run_kernel(&good_code(), 0, 1, ILLEGAL_ADDRESS).unwrap_err();
        assert_eq!(fault.kind, ErrorKind::IllegalAddress);
        assert_eq!(gpu().fault(), Some(fault.clone()));

        let (sender, receiver) = mpsc::channel();
        // SAFETY: the command holds no address.
        let _ =
            unsafe { queue.submit(Command::Host(Box::new(move |outcome| sender.send(outcome).unwrap()))) };
        assert_eq!(receiver.iter().collect::<Vec<_>>(), [Err(fault)]);
    };
    says_once(under_mock(&[], case), "a kernel failed");
}

#[test]
fn a_marker_may_outlive_a_reset() {
    under_mock(&[], || {
        let marker = gpu().create_queue(0).unwrap().mark(false).unwrap();
        gpu().reset().unwrap();
        assert_eq!(marker.is_reached(), Ok(true));
        assert_eq!(gpu().create_queue(0).unwrap().wait(&marker), Ok(()));
    });
}

#[test]
fn a_failure_of_the_gpu_stays() {
    for status in [214, 226, 810] {
        let case = || {
            let status = std::env::var("STATUS").unwrap().parse().unwrap();
            assert_eq!(run_kernel(&good_code(), 0, 1, status).err(), Some(gpu().fault().unwrap()));
        };
        if under_mock(&[("STATUS", &status.to_string())], case).is_none() {
            return;
        }
    }
}

#[test]
fn a_stub_is_explained() {
    says_once(
        under_mock(&[("MOCK_INIT_STATUS", "34")], || assert!(devices().unwrap().is_empty())),
        "is a stub",
    );
}

#[test]
fn a_users_ptx_reaches_the_driver_with_no_compiler() {
    let case = || {
        platform::start(devices).unwrap();
        let text =
            |body| format!(".version 8.0 .target sm_90a .entry k(.param .u8 a, .param .u64 b) {{ {body}\n}}");
        let link = |body| link(&[("k.ptx", text(body).as_bytes())], Check::Now);
        let program = Program::from_bytes(&link("wgmma.fence.sync.aligned; // good").unwrap()).unwrap();
        assert_eq!(program.manifest().unwrap().kernels[0].parameters[1], Parameter { offset: 8, bytes: 8 });
        assert!(link("ret;").unwrap_err().1.ends_with("line 1: bad\nmore"));
        // Our textures are not the driver's.
        assert!(link("tex.1d.v4.f32.s32; // good").unwrap_err().1.contains("/nowhere"));
    };
    assert_eq!(under_mock(&[("ROSEHIP_COMPILER", "/nowhere")], case).unwrap_or_default(), "");
}

#[test]
fn a_managed_variable_stays_registered_when_one_of_two_gpus_is_reset() {
    under_mock(&[("MOCK_GPUS", "2")], || {
        platform::start(devices).unwrap();
        let mut code = Arc::unwrap_or_clone(good_code());
        let symbols = [("x", SymbolKind::Managed), ("x.managed", SymbolKind::Variable)];
        code.manifest.symbols.extend(symbols.map(|(name, kind)| Symbol {
            name: name.into(),
            kind,
            bytes: 8,
        }));
        let (program, [first, second]) = (Program::from_bytes(&code.write()).unwrap(), platform::devices())
        else {
            panic!()
        };
        let address = program.variable(first, "x").unwrap().address;
        program.load_on(second).unwrap();
        first.reset().unwrap();
        let again = second.backend().register_host(address, 8, Default::default());
        assert_eq!(again.unwrap_err().kind, ErrorKind::AlreadyRegistered);
    });
}

//! Decides which devices a process gets, from the machine and the environment.

use std::env;
use std::sync::Arc;

use rosehip_code_object::CodeObject;
use rosehip_cpu_device::debugger;
/// The threads that native work spreads over, whichever device its stream is on.
pub use rosehip_cpu_device::native as workers;
use rosehip_device::{Device, DeviceKind, Error, ErrorKind, Result, log};

/// Each filters and orders what the one before it left, unless it repeats that one's list: job schedulers set
/// every vendor's variable to the same devices.
const VISIBILITY_VARIABLES: [&str; 2] = ["ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"];

/// The devices in HIP's order. There is at least one, or else the cause has been printed.
pub fn choose() -> Result<Vec<Arc<dyn Device>>> {
    let mut devices = rosehip_checker::devices().unwrap_or_else(requested)?;
    let is_gpu = |device: &Arc<dyn Device>| device.properties().kind != DeviceKind::Cpu;
    // NVIDIA's driver has applied this one.
    let mut applied = env::var_os("CUDA_VISIBLE_DEVICES").filter(|_| devices.iter().any(is_gpu));
    let mut gpus_only = applied.is_some();
    // AMD's runtime has applied them all.
    let is_filtered = devices.iter().any(|device| device.properties().kind == DeviceKind::Amd);
    for variable in VISIBILITY_VARIABLES.into_iter().filter(|_| !is_filtered) {
        let Some(list) = env::var_os(variable) else { continue };
        let is_repeated = applied.replace(list.clone()).is_some_and(|applied| applied == list);
        if std::mem::take(&mut gpus_only) && is_repeated {
            devices.retain(is_gpu);
        }
        if is_repeated {
            continue;
        }
        let uuids: Vec<[u8; 16]> = devices.iter().map(|device| device.properties().uuid).collect();
        devices = visible(&list.to_string_lossy(), &uuids).into_iter().map(|i| devices[i].clone()).collect();
        if devices.is_empty() {
            return Err(no_device(format!("{variable}={list:?} names none of the {} devices", uuids.len())));
        }
    }
    for (ordinal, device) in devices.iter().enumerate() {
        log::info(format_args!("device {ordinal} is {}", device.properties().name));
    }
    Ok(devices)
}

/// Called for each code object that is built into the program, before any device is chosen.
pub fn announce_program(code: impl FnOnce() -> Option<Arc<CodeObject>>) {
    // A debugger can place a breakpoint in a kernel only once its code is loaded.
    if debugger::is_attached()
        && let Some(code) = code()
    {
        debugger::preload(&code);
    }
}

/// Whether `choose` will give a GPU. This starts its driver.
pub fn expects_gpu() -> bool {
    let is_checked = env::var_os(rosehip_checker::LOG_VARIABLE).is_some();
    let gpus = match env::var("ROSEHIP_DEVICE").as_deref() {
        _ if is_checked => return false,
        Ok("cpu") => return false,
        Ok("amd") => rosehip_amd_device::devices(),
        _ => rosehip_nvidia_device::devices(),
    };
    gpus.is_ok_and(|gpus| !gpus.is_empty())
}

fn requested() -> Result<Vec<Arc<dyn Device>>> {
    let request = env::var_os("ROSEHIP_DEVICE").unwrap_or_default();
    let request = request.to_string_lossy();
    let mut devices = match &*request {
        "cpu" => Vec::new(),
        "amd" => rosehip_amd_device::devices()?,
        "" | "nvidia" | "all" => rosehip_nvidia_device::devices()?,
        _ => {
            return Err(no_device(format!(
                "ROSEHIP_DEVICE is {request:?}; it must be cpu, nvidia, amd or all"
            )));
        }
    };
    if request == "nvidia" && devices.is_empty() {
        return Err(no_device(
            "ROSEHIP_DEVICE is nvidia, but there is no NVIDIA GPU with a driver here".into(),
        ));
    }
    if request == "all" || devices.is_empty() {
        devices.extend(rosehip_cpu_device::devices());
    }
    Ok(devices)
}

fn no_device(message: String) -> Error {
    log::error(&message);
    Error::new(ErrorKind::NoDevice, message)
}

/// The devices that a list of ordinals, `GPU-<uuid>` and `MIG-<uuid>` names, up to its first entry that names none.
fn visible(list: &str, uuids: &[[u8; 16]]) -> Vec<usize> {
    let named = |entry: &str| match ["GPU-", "MIG-"].iter().find_map(|kind| entry.trim().strip_prefix(kind)) {
        Some(name) => {
            // AMD's identifiers are text. NVIDIA's are hexadecimal with dashes, and may be cut short.
            let digits = name.replace('-', "").to_lowercase();
            let fits = |uuid: [u8; 16]| {
                uuid == name.as_bytes()
                    || !digits.is_empty()
                        && format!("{:032x}", u128::from_be_bytes(uuid)).starts_with(&digits)
            };
            let mut fitting = (0..uuids.len()).filter(|&ordinal| fits(uuids[ordinal]));
            fitting.next().filter(|_| fitting.next().is_none())
        }
        None => entry.trim().parse().ok().filter(|&ordinal| ordinal < uuids.len()),
    };
    let mut chosen = Vec::new();
    for ordinal in list.split(',').map_while(named) {
        if !chosen.contains(&ordinal) {
            chosen.push(ordinal);
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn a_list_filters_and_orders_up_to_its_first_bad_entry() {
        let uuids = [*b"rosehip-cpu-0000", *b"rosehip-cpu-0001", [0xab; 16]];
        assert_eq!(visible("2, 0,2", &uuids), [2, 0]);
        assert_eq!(visible("1,3,0", &uuids), [1]);
        assert_eq!(visible("GPU-abababab-abab-abab-abab-abababababab,GPU-rosehip-cpu-0001", &uuids), [2, 1]);
        assert_eq!(visible("MIG-ABAB,0", &uuids), [2, 0]);
        assert!(visible("GPU-726f", &uuids).is_empty(), "two start so");
        assert!(visible("-1,0", &uuids).is_empty());
        assert!(visible("", &uuids).is_empty());
    }
}

//! What Linux says of the machine's AMD GPUs, with no need for ROCm.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rosehip_code_object::amd_abi::CARDS;

const DEVICE_FILE: &str = "/dev/kfd";
const TOPOLOGY: &str = "/sys/class/kfd/kfd/topology/nodes";

pub fn is_known(card: &str) -> bool {
    CARDS.contains(&card)
}

pub fn unknown_card(card: &str) -> String {
    format!("{card}, and rosehip makes code only for {}", CARDS.join(", "))
}

/// A line for each card, for a user who has not asked for them.
pub fn notices() -> Vec<String> {
    let notice = |card: String| match is_known(&card) {
        true => {
            format!("An AMD {card} is here; ROSEHIP_DEVICE=amd uses it. That path has not yet run on a card.")
        }
        false => format!("The AMD GPU here is a {}.", unknown_card(&card)),
    };
    cards(TOPOLOGY.as_ref()).into_iter().map(notice).collect()
}

fn cards(topology: &Path) -> Vec<String> {
    let mut nodes: Vec<_> =
        fs::read_dir(topology).into_iter().flatten().flatten().map(|node| node.path()).collect();
    nodes.sort();
    let card = |properties: String| {
        let version = properties.lines().find_map(|line| line.strip_prefix("gfx_target_version "))?;
        // A processor is a node too, with the version 0.
        let version: u32 = version.parse().ok().filter(|&version| version != 0)?;
        Some(format!("gfx{}{:x}{:x}", version / 10_000, version / 100 % 100, version % 100))
    };
    nodes.iter().filter_map(|node| card(fs::read_to_string(node.join("properties")).ok()?)).collect()
}

/// Why AMD's runtime has found no GPU, and what to do.
pub fn obstacle() -> String {
    explain(File::options().read(true).write(true).open(DEVICE_FILE).err().map(|error| error.kind()))
}

fn explain(failure: Option<io::ErrorKind>) -> String {
    match failure {
        Some(io::ErrorKind::NotFound) => format!(
            "there is no {DEVICE_FILE}; load the amdgpu driver (a container needs --device={DEVICE_FILE} --device=/dev/dri)"
        ),
        Some(io::ErrorKind::PermissionDenied) => format!(
            "this user may not open {DEVICE_FILE}; join its group (`sudo usermod -aG render,video $USER`) and log in again"
        ),
        Some(other) => format!("{DEVICE_FILE} does not open ({other}); see what `dmesg` says of amdgpu"),
        None => "see what `rocminfo` lists, and check HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_named_from_the_kernels_numbers() {
        let topology = tempfile::tempdir().unwrap();
        for (node, version) in [0, 90_010, 120_001, 100_306].into_iter().enumerate() {
            let node = topology.path().join(node.to_string());
            fs::create_dir(&node).unwrap();
            fs::write(node.join("properties"), format!("simd_count 4\ngfx_target_version {version}\n"))
                .unwrap();
        }
        assert_eq!(cards(topology.path()), ["gfx90a", "gfx1201", "gfx1036"]);
        assert!(cards(&topology.path().join("absent")).is_empty());
    }

    #[test]
    fn each_obstacle_has_its_own_remedy() {
        assert!(explain(Some(io::ErrorKind::NotFound)).contains("load the amdgpu driver"));
        assert!(explain(Some(io::ErrorKind::PermissionDenied)).contains("usermod -aG render"));
        assert!(explain(None).contains("rocminfo"));
    }
}

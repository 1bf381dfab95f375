//! The options of `hiprtcCompileProgram`, which are hipcc's or, from a user of NVRTC, nvcc's.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

#[derive(Debug, Default)]
pub struct Options {
    pub words: Vec<OsString>,
    /// Under hipcc, NVRTC's names are macros for ours, so only the architecture tells its users apart.
    pub is_cuda: bool,
    /// The result is bitcode for the linker.
    pub is_relocatable: bool,
    /// Functions without a qualifier are device functions.
    pub defaults_to_device: bool,
}

impl Options {
    pub fn new(given: &[&[u8]]) -> Self {
        let mut options = Self::default();
        for &option in given {
            let text = String::from_utf8_lossy(option);
            match text.split_once(['=', ' ']).unwrap_or((&text, "")) {
                ("--gpu-architecture" | "-arch", name) if name.starts_with("gfx") => {
                    options.words.push(format!("--offload-arch={name}").into());
                }
                ("--gpu-architecture" | "-arch", name) => {
                    options.is_cuda = true;
                    options.words.extend((!name.is_empty()).then(|| format!("-arch={name}").into()));
                }
                ("--pre-include", _) => options
                    .words
                    .extend(["-include".into(), text["--pre-include=".len().min(text.len())..].into()]),
                // These concern only the size of NVIDIA's own output, or what is so already.
                (
                    "--minimal"
                    | "-minimal"
                    | "--builtin-move-forward"
                    | "--builtin-initializer-list"
                    | "--device-int128"
                    | "-device-int128"
                    | "--no-source-include"
                    | "--dopt"
                    | "-dopt"
                    | "--extra-device-vectorization",
                    _,
                ) => {}
                ("-fgpu-rdc" | "-dc" | "--device-c" | "-dlto" | "--dlink-time-opt", _)
                | ("-rdc" | "--relocatable-device-code", "true") => options.is_relocatable = true,
                ("-fno-gpu-rdc", _) => options.is_relocatable = false,
                ("-default-device" | "--device-as-default-execution-space", _) => {
                    options.defaults_to_device = true
                }
                (name @ ("-I" | "-D" | "-U" | "-include" | "-mllvm" | "-Xclang"), value)
                    if !value.is_empty() =>
                {
                    options.words.extend([name.into(), OsStr::from_bytes(&option[name.len() + 1..]).into()]);
                }
                _ => options.words.push(OsStr::from_bytes(option).into()),
            }
        }
        options
    }

    pub fn names_file_of_options(&self) -> bool {
        let signs = ["@", "-optf", "--options-file", "--config"];
        self.words.iter().any(|word| signs.iter().any(|sign| word.as_bytes().starts_with(sign.as_bytes())))
    }

    pub fn dialect(&self) -> &'static str {
        if self.is_cuda { "nvcc" } else { "hipcc" }
    }

    /// What lets the source use the kernel language without including anything.
    pub fn prelude(&self) -> &'static [&'static str] {
        if self.is_cuda {
            &["-D__HIPCC_RTC__", "-D__CUDACC_RTC__", "-x", "cu"]
        } else {
            &["-D__HIPCC_RTC__", "-include", "rosehip/rtc_prelude.h", "-x", "hip"]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_architecture_chooses_the_dialect() {
        let hip = Options::new(&[b"--gpu-architecture=gfx906", b"-I my headers", b"-DN=2"]);
        assert_eq!(hip.dialect(), "hipcc");
        assert_eq!(hip.words, ["--offload-arch=gfx906", "-I", "my headers", "-DN=2"]);
        assert_eq!(Options::new(&[b"-arch=compute_80"]).dialect(), "nvcc");
    }
}

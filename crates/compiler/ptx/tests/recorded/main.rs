//! Instructions give what an NVIDIA GPU gave. `docs/testing.md` says how to record its values afresh.

mod program;
mod values;

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use program::Case;
use rosehip_ptx::Type;
use values::{Format, SAMPLES, element_of, mask};

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/h100.txt");
/// How many variants of each form the record has.
const RECORDED_VARIANTS: usize = 5;
const CASES_IN_PROGRAM: usize = 256;

/// `PTX_VARIANTS` asks for more than the record has, to compare with a GPU's whole output.
fn cases() -> Vec<Case> {
    program::cases(env::var("PTX_VARIANTS").map_or(RECORDED_VARIANTS, |most| most.parse().unwrap()))
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("ptx{}", env::var("PTX_VARIANTS").unwrap_or_default()))
}

/// Writes `N.cu` and `N.in` for each program, and returns their stems.
fn write(cases: &[Case]) -> Vec<(PathBuf, &[Case])> {
    fs::create_dir_all(folder()).unwrap();
    let programs = cases.chunks(CASES_IN_PROGRAM).enumerate();
    let programs: Vec<_> =
        programs.map(|(number, cases)| (folder().join(number.to_string()), cases)).collect();
    for (stem, cases) in &programs {
        let (source, input) = program::program(cases);
        fs::write(stem.with_extension("cu"), source).unwrap();
        fs::write(stem.with_extension("in"), input).unwrap();
    }
    programs
}

/// `docs/cuda.md` lists these.
fn is_known_to_differ(case: &Case) -> bool {
    let (own, label) = (&case.instruction, &case.label);
    let is_atomic = ["atom", "red"].contains(&own.opcode());
    let is_scalar_video = own.opcode().starts_with('v') && !own.opcode().ends_with(['2', '4', 'e']);
    let merges = label.split(' ').nth(1).is_some_and(|result| result.contains('.'));
    let compares_saturated =
        label.split('.').nth(1) == Some("u32") && own.has("sat") && (own.has("min") || own.has("max"));
    (is_atomic && (own.has("f32") || own.has("noftz") && !own.has("add")))
        || (is_scalar_video && (merges || compares_saturated))
}

/// Each case's results, with all NaNs made the same, and under `.ftz` the smallest numbers made zero.
fn results(cases: &[Case], output: &[u8]) -> Vec<Vec<u64>> {
    let mut words = output.chunks(8).map(|bytes| u64::from_le_bytes(bytes.try_into().unwrap()));
    let mut next = |ty: Type, flushes: bool| {
        let plain = |element: u64| match Format::of(ty) {
            Some(format) if element_of(ty).bits > 8 && format.decode(element).is_nan() => {
                mask(element_of(ty).bits - 1)
            }
            Some(format) if flushes && element & mask(element_of(ty).bits - 1) <= 1 << format.fraction => {
                element & !mask(element_of(ty).bits - 1)
            }
            _ => element,
        };
        let word = words.next().expect("the output is whole");
        elements(ty, word)
            .zip((0..).step_by(element_of(ty).bits as usize))
            .map(|(element, at)| plain(element) << at)
            .sum()
    };
    let mut of_case = |case: &Case| {
        let flushes = case.instruction.has("ftz") && !is_approximate(case);
        let rounds = ["mul", "fma", "mad", "div", "cvt"].contains(&case.instruction.opcode());
        case.results.iter().flat_map(|&ty| [ty; SAMPLES]).map(|ty| next(ty, flushes && rounds)).collect()
    };
    cases.iter().map(&mut of_case).collect()
}

fn elements(ty: Type, word: u64) -> impl Iterator<Item = u64> {
    let bits = element_of(ty).bits.max(8);
    (0..64 / bits).map(move |index| word >> (index * bits) & mask(bits))
}

fn is_approximate(case: &Case) -> bool {
    case.instruction.has("approx") || case.instruction.has("full")
}

/// An approximation may differ by a little more than the error that NVIDIA states for it.
fn agree(case: &Case, ours: u64, theirs: u64) -> bool {
    let (ty, opcode) = (case.results[0], case.instruction.opcode());
    let Some(format) = Format::of(ty).filter(|_| is_approximate(case)) else { return ours == theirs };
    let good_bits = if opcode == "tanh" { 10 } else { 19 }.min(format.fraction as i32 - 1);
    let least_size = if ["sin", "cos", "lg2"].contains(&opcode) { 1.0 } else { 0.0 };
    elements(ty, ours).zip(elements(ty, theirs)).all(|(ours, theirs)| {
        let [a, b] = [ours, theirs].map(|bits| format.decode(bits));
        let is_near =
            (a - b).abs() <= b.abs().max(least_size) / 2f64.powi(good_bits) || ours.abs_diff(theirs) == 1;
        ours == theirs || a.is_finite() && b.is_finite() && is_near
    })
}

/// A digest of exact results, or some of the approximate ones.
fn summary(case: &Case, results: &[u64]) -> Vec<u64> {
    if is_approximate(case) {
        return results.iter().step_by(33).copied().collect();
    }
    vec![results.iter().fold(0, |digest, &word| values::mix(digest ^ word))]
}

fn run(stem: &Path) -> Vec<u8> {
    let output = |command: &mut Command| {
        let output = command.output().expect("run `cargo build` first");
        assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    };
    let hipconfig = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("hipconfig");
    let root = String::from_utf8(output(Command::new(hipconfig).arg("--path"))).unwrap();
    let nvcc = Path::new(root.trim()).join("cuda/bin/nvcc");
    output(Command::new(nvcc).arg("-arch=sm_90").arg(stem.with_extension("cu")).arg("-o").arg(stem));
    output(Command::new(stem).stdin(File::open(stem.with_extension("in")).unwrap()))
}

/// Where a GPU's whole output is at hand, as `N.gpu`, it is used in place of the record.
fn faults(stem: &Path, cases: &[Case], record: &HashMap<&str, Vec<u64>>) -> Vec<String> {
    let whole = fs::read(stem.with_extension("gpu")).ok().map(|output| results(cases, &output));
    let fault = |(number, (case, ours)): (usize, (&Case, Vec<u64>))| {
        let (ours, theirs) = match (&whole, record.get(&*case.label)) {
            (Some(whole), _) => (ours, &whole[number]),
            (_, Some(recorded)) => (summary(case, &ours), recorded),
            _ => return Some(format!("{} has not been recorded", case.label)),
        };
        let wrong: Vec<_> = (0..ours.len()).filter(|&at| !agree(case, ours[at], theirs[at])).collect();
        let sources =
            |at: usize| whole.as_ref().map_or(String::new(), |_| format!("{:x?} gave ", case.sources_of(at)));
        let show = |&at: &usize| format!("{}{:x}, not {:x}", sources(at), ours[at], theirs[at]);
        let shown: Vec<_> = wrong.iter().step_by(wrong.len() / 3 + 1).map(show).collect();
        (!wrong.is_empty() && !is_known_to_differ(case))
            .then(|| format!("{} {} wrong: {}", case.label, wrong.len(), shown.join("; ")))
    };
    cases.iter().zip(results(cases, &run(stem))).enumerate().filter_map(fault).collect()
}

#[test]
fn instructions_give_the_recorded_values() {
    let (text, cases) = (fs::read_to_string(RECORD).unwrap(), cases());
    let numbers =
        |text: &str| text.split_whitespace().map(|word| u64::from_str_radix(word, 16).unwrap()).collect();
    let lines = text.lines().filter_map(|line| Some(line.split_at(line.find(';')? + 1)));
    let record: HashMap<_, _> = lines.map(|(label, values)| (label, numbers(values))).collect();
    let (programs, workers) = (write(&cases), thread::available_parallelism().unwrap().get());
    let faults: Vec<String> = thread::scope(|scope| {
        let (programs, record) = (&programs, &record);
        let work = |first: usize| {
            let own = programs.iter().skip(first).step_by(workers);
            scope.spawn(move || own.flat_map(|(stem, cases)| faults(stem, cases, record)).collect::<Vec<_>>())
        };
        (0..workers)
            .map(work)
            .collect::<Vec<_>>()
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    });
    assert!(faults.is_empty(), "{} of {} differ:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

/// Run it once for the programs, and again when each has its `N.gpu`.
#[test]
#[ignore = "it needs a GPU's output"]
fn record() {
    let (cases, mut lines) = (cases(), HashMap::new());
    for (stem, cases) in write(&cases) {
        let Ok(output) = fs::read(stem.with_extension("gpu")) else {
            return println!(
                "Run each program in {} on a GPU, as built by NVIDIA's nvcc.",
                folder().display()
            );
        };
        for (case, results) in cases.iter().zip(results(cases, &output)) {
            let values: String = summary(case, &results).iter().map(|value| format!(" {value:x}")).collect();
            lines.insert(&case.label, format!("{}{values}\n", case.label));
        }
    }
    let kept = program::cases(RECORDED_VARIANTS);
    fs::write(RECORD, kept.iter().map(|case| &*lines[&case.label]).collect::<String>()).unwrap();
}

//! Where clang refuses what nvcc accepts: a change with which to try again, or else advice.
//!
//! Each remedy answers one of clang's own errors, so source that clang accepts is never touched.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tempfile::TempDir;

use super::respell::{self, Edit};
use crate::diagnostics::Diagnostic;

type Edits = BTreeMap<PathBuf, BTreeSet<Edit>>;

const REDECLARED: &str = "[-Wnvcc-compat]";

/// Parts of an error's text, and the line that tells how to mend it.
#[rustfmt::skip]
const ADVICE: &[(&[&str], &str)] = &[
    (&["initialization is not supported for __shared__ variables"],
     "it skips a __shared__ variable's constructor. Declare the storage instead: \
      `__shared__ alignas(T) char bytes[N * sizeof(T)]; T* name = reinterpret_cast<T*>(bytes);`"),
    (&["dynamic initialization is not supported for __device__"],
     "it may skip this constructor. Make the constructor `constexpr`, or leave it empty"),
    (&["reference to __device__ function", "in __host__ function"], HOST_NAMES_DEVICE_FUNCTION),
    (&["no matching function for call", "invalid explicitly-specified argument"], HOST_NAMES_DEVICE_FUNCTION),
    (&["variable-sized object may not be initialized"],
     "gcc initialises an array whose size is not a constant. Leave the initialiser out, and assign the elements"),
    (&["cannot overload __"], "it takes a function's qualifiers from its declaration. Repeat them on the definition"),
    (&["reference to __host__ function", "in __host__ __device__ function"],
     "it only warns of this call, and the kernel would fail if it made it. Mark the callee `__host__ __device__`, \
      or put the call inside `#ifndef __CUDA_ARCH__`"),
];
const HOST_NAMES_DEVICE_FUNCTION: &str = "it lets host code name a __device__ function without calling it. If that is \
    the cause, declare the function `__host__ __device__`";

/// What only AMD's dialect has. Releases before CUDA had a front end of its own accepted it.
const AMD_ONLY: &[&str] = &[
    "__builtin_amdgcn_",
    "constraint '=v'",
    "constraint '+v'",
    "constraint 'v'",
    "/rocprim/",
    "/hipcub/",
    "'HIP_vector_type'",
];
/// Parts of errors, any of which calls for some options.
#[rustfmt::skip]
const OPTIONS: [(&[&str], [&str; 2]); 2] = [
    // Those releases included HIP's header everywhere.
    (&["undeclared identifier 'hip", "unknown type name 'hip", "undeclared identifier 'HIP_", "'make_hip"],
     ["-include", "hip/hip_runtime.h"]),
    (&["no member named 'arg' in the global namespace"], ["-D", "ROSEHIP_DECLARE_ARG"]),
];

/// Likewise, but these errors usually have other causes. If the options do not help, the errors are shown.
#[rustfmt::skip]
const GUESSES: [(&[&str], &[&str]); 2] = [
    (&["reference to __device__ function", "invalid explicitly-specified argument"],
     &["-DROSEHIP_HOST_SEES_DEVICE", "-DROSEHIP_HOST_NAMES_DEVICE"]),
    (&["no viable ", "no matching ", "invalid operands", "is ambiguous"], &["-DROSEHIP_HOST_SEES_DEVICE"]),
];

#[derive(Default)]
pub struct Remedies {
    guess: &'static [&'static str],
    pub needs_amd_dialect: bool,
    /// Which of [`OPTIONS`] are needed.
    options: [bool; OPTIONS.len()],
    /// The text that clang is to read in each file's place.
    respelt: BTreeMap<PathBuf, Vec<u8>>,
    folder: Option<TempDir>,
}

/// One line of a diagnostic that names a place.
struct Line<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    message: &'a str,
}

impl Remedies {
    pub fn options(&mut self) -> Result<Vec<OsString>> {
        let needed = OPTIONS.iter().zip(self.options).filter(|&(_, is_needed)| is_needed);
        let mut options: Vec<OsString> =
            needed.flat_map(|((_, options), _)| options.map(Into::into)).collect();
        options.extend(self.guess.iter().map(Into::into));
        if !self.respelt.is_empty() {
            let folder = self.folder.insert(tempfile::Builder::new().prefix("nvcc-").tempdir()?).path();
            let mut roots = Vec::new();
            for (index, (original, text)) in self.respelt.iter().enumerate() {
                let copy = folder.join(index.to_string());
                fs::write(&copy, text)?;
                roots.push(json!({"type": "file", "name": original.to_string_lossy(), "external-contents": copy.to_string_lossy()}));
            }
            let overlay = folder.join("overlay.json");
            fs::write(
                &overlay,
                json!({"version": 0, "use-external-names": false, "roots": roots}).to_string(),
            )?;
            options.extend(["-ivfsoverlay".into(), overlay.into()]);
        }
        Ok(options)
    }

    /// Returns whether the diagnostics of a failed build have given a reason to try again.
    pub fn learn(&mut self, diagnostics: &[Diagnostic]) -> Result<bool> {
        let headlines: Vec<String> =
            diagnostics.iter().filter_map(|own| own.headline.as_deref()).map(without_colour).collect();
        let errors = || headlines.iter().filter(|line| line.contains("error: "));
        let mentions = |words: &[&str]| errors().any(|line| words.iter().any(|word| line.contains(word)));
        let before = (self.needs_amd_dialect, self.options);
        self.needs_amd_dialect |= mentions(AMD_ONLY) || errors().any(|line| uses_vector_operator(line));
        OPTIONS
            .iter()
            .zip(&mut self.options)
            .for_each(|((words, _), is_needed)| *is_needed |= mentions(words));
        if before != (self.needs_amd_dialect, self.options) {
            return Ok(true);
        }
        let mut edits = Edits::new();
        for diagnostic in diagnostics {
            let text = without_colour(&String::from_utf8_lossy(&diagnostic.text));
            let lines: Vec<Line<'_>> = text.lines().filter_map(Line::parse).collect();
            let crosses_sides = ["call to __", "reference to __", "implicitly-deleted", "deleted function"];
            let is_error = lines.first().is_some_and(|first| first.message.starts_with("error: "));
            for place in
                lines.iter().filter(|_| is_error && crosses_sides.iter().any(|part| text.contains(part)))
            {
                self.try_at(place, respell::free_defaulted_member, &mut edits)?;
            }
            let Some(first) = lines.first().filter(|first| respell::may_mend(first.message)) else {
                continue;
            };
            // A function of the user's may share its name with one of ours, and is then no redeclaration.
            if lines.iter().any(|line| line.file.contains("/include/rosehip/"))
                && first.message.contains(REDECLARED)
            {
                continue;
            }
            let expansions =
                lines[1..].iter().take_while(|line| line.message.starts_with("note: expanded from"));
            for place in [first].into_iter().chain(expansions) {
                if self.try_at(place, |text, at| respell::edits(first.message, text, at), &mut edits)? {
                    break;
                }
            }
        }
        let has_learnt = !edits.is_empty();
        for (path, edits) in edits {
            let mut text = self.text_of(&path).unwrap_or_default();
            edits
                .into_iter()
                .rev()
                .for_each(|Edit { start, end, new }| _ = text.splice(start..end, new.bytes()));
            self.respelt.insert(path, text);
        }
        Ok(has_learnt)
    }

    /// Returns whether there is a guess to try. There is only ever one.
    pub fn guess(&mut self, diagnostics: &[Diagnostic]) -> bool {
        let errors = diagnostics
            .iter()
            .filter(|own| own.headline.as_ref().is_some_and(|line| line.contains("error: ")));
        let text: String = errors.map(|own| String::from_utf8_lossy(&own.text)).collect();
        let guess = GUESSES
            .iter()
            .find(|(words, _)| self.guess.is_empty() && words.iter().any(|word| text.contains(word)));
        guess.inspect(|(_, options)| self.guess = options).is_some()
    }

    /// Returns whether `mend` has found something to change there.
    fn try_at(
        &self,
        place: &Line<'_>,
        mend: impl Fn(&[u8], usize) -> Option<Vec<Edit>>,
        edits: &mut Edits,
    ) -> Result<bool> {
        let path = std::path::absolute(place.file)?;
        let found = self.text_of(&path).and_then(|text| mend(&text, offset(&text, place)?));
        Ok(found.map(|found| edits.entry(path).or_default().extend(found)).is_some())
    }

    fn text_of(&self, path: &PathBuf) -> Option<Vec<u8>> {
        self.respelt.get(path).cloned().or_else(|| fs::read(path).ok())
    }
}

/// HIP's vector types have operators, and CUDA's have none.
fn uses_vector_operator(error: &str) -> bool {
    let is_vector = |ty: &str| {
        let element =
            ty.trim_start_matches("const ").trim_start_matches('u').strip_suffix(['1', '2', '3', '4']);
        element.is_some_and(|element| {
            ["char", "short", "int", "long", "longlong", "float", "double"].contains(&element)
        })
    };
    error.contains("invalid operands to binary expression") && error.split('\'').any(is_vector)
}

/// The diagnostics to show.
pub fn explain(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.retain(|own| !own.headline.as_ref().is_some_and(|line| line.contains(REDECLARED)));
    for diagnostic in &mut diagnostics {
        let text = without_colour(&String::from_utf8_lossy(&diagnostic.text));
        if text.contains("file not found")
            && ["'thrust/", "'cub/", "'cuda/"].iter().any(|folder| text.contains(folder))
            && let Err(missing) = rosehip_layout::cccl()
        {
            diagnostic.text.extend(format!("note: {missing}\n").bytes());
        }
        let fits = |parts: &[&str]| text.contains("error: ") && parts.iter().all(|part| text.contains(part));
        if let Some((_, advice)) = ADVICE.iter().find(|(parts, _)| fits(parts)) {
            diagnostic.text.extend(format!("note: nvcc differs here: {advice}\n").bytes());
        }
    }
    diagnostics
}

impl<'a> Line<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let start =
            [": error: ", ": warning: ", ": note: "].iter().filter_map(|level| text.find(level)).min()?;
        let mut place = text[..start].rsplitn(3, ':');
        let (column, line) = (place.next()?.parse().ok()?, place.next()?.parse().ok()?);
        Some(Self { file: place.next()?, line, column, message: &text[start + 2..] })
    }
}

fn offset(source: &[u8], place: &Line<'_>) -> Option<usize> {
    let before = source.split_inclusive(|&byte| byte == b'\n').take(place.line.checked_sub(1)?);
    Some(before.map(<[u8]>::len).sum::<usize>() + place.column.checked_sub(1)?)
        .filter(|&at| at < source.len())
}

fn without_colour(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default();
    [first].into_iter().chain(parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest))).collect()
}

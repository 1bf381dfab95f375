//! Finds annotated files and names their tests.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use regex_lite::Regex;
use walkdir::WalkDir;

use crate::hit::{self, Script, Test};
use crate::translation::TranslationTest;

const SOURCE_EXTENSIONS: [&str; 10] = ["hip", "cu", "cuh", "cpp", "cc", "cxx", "C", "c", "h", "hpp"];

/// Chooses tests by name.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub only: Option<Regex>,
    pub except: Option<Regex>,
}

impl Filter {
    fn wants(&self, name: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.is_match(name))
            && !self.except.as_ref().is_some_and(|except| except.is_match(name))
    }
}

#[derive(Debug, Clone)]
pub struct TestFile {
    /// The path below the folder that the user gave; that folder is in front if they gave several.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// The folder that the user gave, which is on the include path.
    pub(crate) root: PathBuf,
    pub(crate) annotation: Annotation,
    /// The HIT tests that the filter kept, by index.
    pub(crate) selected: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) enum Annotation {
    Hit(Script),
    Translation(TranslationTest),
    /// The file means to be a test but cannot be read as one, which fails it.
    Broken(String),
}

impl TestFile {
    pub fn test_names(&self) -> Vec<String> {
        match &self.annotation {
            Annotation::Hit(script) if !script.tests.is_empty() => {
                self.selected.iter().map(|&index| self.name_of(&script.tests[index])).collect()
            }
            _ => vec![self.name.clone()],
        }
    }

    /// `%s` and `%t`.
    pub(crate) fn substitutions(&self) -> Vec<(&'static str, String)> {
        let text = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
        vec![("s", text(self.path.file_name())), ("t", text(self.path.file_stem()))]
    }

    pub(crate) fn name_of(&self, test: &Test) -> String {
        let name = test.given_name.clone().unwrap_or_else(|| {
            let environment = test.environment.iter().map(|(name, value)| format!(".{name}={value}"));
            format!("{}{}{}", test.target, test.arguments.concat(), environment.collect::<String>())
        });
        let folder = self.name.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("{folder}/"));
        format!("{folder}{}.tst", hit::substitute(&name, &self.substitutions()))
    }

    /// Keeps the wanted tests, and says whether any is left.
    fn select(&mut self, filter: &Filter) -> bool {
        match &self.annotation {
            Annotation::Hit(script) if !script.tests.is_empty() => {
                let indices = 0..script.tests.len();
                self.selected =
                    indices.filter(|&index| filter.wants(&self.name_of(&script.tests[index]))).collect();
                !self.selected.is_empty()
            }
            _ => filter.wants(&self.name),
        }
    }
}

/// The annotated files in or below `paths` that have a test that the filter wants.
pub fn discover(paths: &[PathBuf], filter: &Filter) -> Result<Vec<TestFile>> {
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    for given in paths {
        let start = std::path::absolute(given).with_context(|| format!("cannot read {}", given.display()))?;
        let root = if start.is_dir() { &start } else { start.parent().unwrap_or(&start) };
        let prefix = if paths.len() > 1 { plain_folders(given, start.is_dir()) } else { PathBuf::new() };
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(&start).sort_by_file_name().into_iter().filter_entry(visible) {
            let entry = entry.with_context(|| format!("cannot search {}", given.display()))?;
            let path = entry.path();
            if !path.is_file() || (entry.depth() > 0 && !is_source(path)) || !seen.insert(path.to_owned()) {
                continue;
            }
            let Some(annotation) = read_annotation(path) else { continue };
            let name = prefix.join(path.strip_prefix(root)?).to_string_lossy().into_owned();
            let mut file = TestFile {
                name,
                path: path.to_owned(),
                root: root.to_owned(),
                annotation,
                selected: Vec::new(),
            };
            if file.select(filter) {
                files.push(file);
            }
        }
    }
    Ok(files)
}

/// The folders of a path without `/` or `..`, so that a name cannot lead out of the build folder.
fn plain_folders(given: &Path, is_folder: bool) -> PathBuf {
    let folder = if is_folder { given } else { given.parent().unwrap_or(given) };
    folder.components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|known| extension == *known))
}

fn read_annotation(path: &Path) -> Option<Annotation> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) => return Some(Annotation::Broken(format!("cannot read {}: {error}", path.display()))),
    };
    let text = String::from_utf8_lossy(&bytes);
    let parsed = match TranslationTest::parse(&text).transpose() {
        Some(test) => test.map(Annotation::Translation),
        None => hit::parse(&text).transpose()?.map(Annotation::Hit),
    };
    Some(parsed.unwrap_or_else(|error| Annotation::Broken(format!("{}: {error}", path.display()))))
}

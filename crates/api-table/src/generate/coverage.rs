//! The page that says which functions work.

use std::collections::BTreeSet;

use crate::model::{Entry, Topic};

const INTRODUCTION: &str = include_str!("coverage.md");

pub fn page(implemented: &BTreeSet<String>) -> String {
    let mut summary = "| Topic | Functions | CPU | NVIDIA |\n|---|---|---|---|\n".to_owned();
    let mut sections = String::new();
    let mut totals = (0, 0);
    for topic in crate::topics() {
        let functions = functions(topic);
        if functions.is_empty() {
            continue;
        }
        let working = functions.iter().filter(|entry| implemented.contains(entry.name)).count();
        totals = (totals.0 + functions.len(), totals.1 + working);
        summary += &format!("| {} | {} | {working} | {working} |\n", topic.title, functions.len());
        sections +=
            &format!("\n## {}\n\n| Function | CPU | NVIDIA | CUDA |\n|---|---|---|---|\n", topic.title);
        sections.extend(functions.iter().map(|entry| row(entry, implemented.contains(entry.name))));
    }
    format!("{INTRODUCTION}\n{summary}| **All** | {0} | {1} | {1} |\n{sections}", totals.0, totals.1)
}

fn functions(topic: &Topic) -> Vec<&Entry> {
    topic.entries.iter().filter(|entry| entry.function().is_some_and(|function| function.declared)).collect()
}

fn row(entry: &Entry, is_implemented: bool) -> String {
    let status = if is_implemented { "yes" } else { "no" };
    let cuda: Vec<String> = entry.cuda_names.iter().map(|cuda| format!("`{}`", cuda.name)).collect();
    format!("| `{}` | {status} | {status} | {} |\n", entry.name, cuda.join(" "))
}

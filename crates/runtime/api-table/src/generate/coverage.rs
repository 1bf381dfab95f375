//! The page that says which functions work.

use crate::model::{Entry, Topic};

const INTRODUCTION: &str = include_str!("coverage.md");

pub fn page() -> String {
    let mut summary = "| Topic | Functions | CPU | NVIDIA |\n|---|---|---|---|\n".to_owned();
    let mut sections = String::new();
    let mut totals = (0, 0);
    for topic in crate::topics() {
        let functions = functions(topic);
        if functions.is_empty() {
            continue;
        }
        let working = functions.iter().filter(|entry| is_implemented(entry)).count();
        totals = (totals.0 + functions.len(), totals.1 + working);
        summary += &format!("| {} | {} | {working} | {working} |\n", topic.title, functions.len());
        sections +=
            &format!("\n## {}\n\n| Function | CPU | NVIDIA | CUDA |\n|---|---|---|---|\n", topic.title);
        sections.extend(functions.iter().map(|entry| row(entry)));
    }
    format!("{INTRODUCTION}\n{summary}| **All** | {0} | {1} | {1} |\n{sections}", totals.0, totals.1)
}

fn functions(topic: &Topic) -> Vec<&Entry> {
    topic.entries.iter().filter(|entry| entry.function().is_some_and(|function| function.declared)).collect()
}

fn is_implemented(entry: &Entry) -> bool {
    entry.function().is_some_and(|function| function.implemented)
}

fn row(entry: &Entry) -> String {
    let status = if is_implemented(entry) { "yes" } else { "no" };
    let cuda: Vec<String> = entry.cuda_names.iter().map(|cuda| format!("`{}`", cuda.name)).collect();
    format!("| `{}` | {status} | {status} | {} |\n", entry.name, cuda.join(" "))
}

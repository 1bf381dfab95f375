use std::process::ExitCode;

use anyhow::{Context, Result};
use rosehip_kernel_cache::{Usage, clean, folder, usage};

/// Show or clear the kernel cache
#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Remove every compiled kernel
    Clean,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let folder =
        folder().context("there is no kernel cache, since neither XDG_CACHE_HOME nor HOME is set")?;
    let path = folder.display();
    match arguments.action {
        None => println!("{path} holds {}", describe(usage(&folder))),
        Some(Action::Clean) => {
            let removed = clean(&folder).with_context(|| format!("cannot remove {path}"))?;
            println!("removed {} from {path}", describe(removed));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(Usage { entries, bytes }: Usage) -> String {
    let noun = if entries == 1 { "entry" } else { "entries" };
    format!("{entries} {noun} ({:.1} MiB)", bytes as f64 / f64::from(1 << 20))
}

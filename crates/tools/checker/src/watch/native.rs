//! Native work, whose operands are checked as it asks for them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use rosehip_cpu_device::lock;
use rosehip_device::native::{Native, Operand, Site, Usage};
use rosehip_device::{Address, Error, ErrorKind, Result};

use super::explain::OperandProblem;
use super::transfer::{Transfer, rows, unwritten_bytes};
use crate::Checker;
use crate::order::Running;

pub struct WatchedNative {
    pub checker: &'static Checker,
    pub running: Running,
    pub job: Arc<dyn Native>,
}

struct WatchedSite<'a> {
    watched: &'a WatchedNative,
    site: &'a dyn Site,
    /// Keeps the job's threads from adding to the shadow at once.
    turn: Mutex<()>,
    has_refused: AtomicBool,
}

impl Native for WatchedNative {
    fn name(&self) -> &'static str {
        self.job.name()
    }

    fn run(&self, site: &dyn Site) -> Result<()> {
        let site = WatchedSite { watched: self, site, turn: Mutex::new(()), has_refused: false.into() };
        let outcome = self.job.run(&site);
        // The finding is on record, and the program goes on to show more.
        if site.has_refused.into_inner() { Ok(()) } else { outcome }
    }
}

impl Site for WatchedSite<'_> {
    fn reach(&self, operand: &Operand) -> Result<Address> {
        let WatchedNative { checker, running, job } = self.watched;
        let _turn = lock(&self.turn);
        let mut transfer = Transfer::new(checker, running.operation.clone());
        let found = checker.allocations.find(operand.address);
        let problem = match &found {
            None => Some(OperandProblem::Unknown),
            Some((allocation, None)) => Some(OperandProblem::Freed(allocation)),
            Some((allocation, _)) if operand.span().end > allocation.range.end => {
                Some(OperandProblem::Outside(allocation))
            }
            Some(_) => None,
        };
        if let Some(problem) = problem {
            transfer.reporter.operand(&transfer.view, job.name(), operand, problem);
            self.has_refused.store(true, Ordering::Relaxed);
            return Err(Error::new(ErrorKind::IllegalAddress, "the checker refused an operand"));
        }
        let all_rows = || rows(operand.at(operand.address), operand.extent());
        if let Some((allocation, Some(shadow))) = found.as_ref().filter(|_| operand.usage.reads_all())
            && let Some(address) = all_rows().flat_map(|row| unwritten_bytes(shadow, row)).next()
        {
            let problem = OperandProblem::Unwritten(allocation, address);
            transfer.reporter.operand(&transfer.view, job.name(), operand, problem);
        }
        // The bytes that a partial read skips may be another stream's to write.
        if operand.usage != Usage::ReadPart {
            all_rows().for_each(|row| drop(transfer.access(row, operand.usage.writes())));
        }
        self.site.reach(operand)
    }
}

//! The table of time per kernel.

use std::collections::BTreeMap;

use crate::Span;

/// The kernel that took longest comes first.
pub fn kernel_table(spans: &[Span]) -> String {
    let mut times: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for span in spans.iter().filter(|span| span.is_kernel()) {
        times.entry(&span.name).or_default().push(span.nanoseconds() as f64 / 1e6);
    }
    if times.is_empty() {
        return "No kernel ran.\n".into();
    }
    let mut kernels: Vec<_> =
        times.into_iter().map(|(name, times)| (times.iter().sum::<f64>(), name, times)).collect();
    kernels.sort_by(|a, b| b.0.total_cmp(&a.0));
    let overall = kernels.iter().map(|(total, ..)| total).sum::<f64>().max(f64::MIN_POSITIVE);

    let mut table =
        String::from(" share    total ms  launches     mean ms      min ms      max ms  kernel\n");
    for (total, name, mut times) in kernels {
        times.sort_by(f64::total_cmp);
        let (share, count) = (100.0 * total / overall, times.len());
        let (mean, min, max) = (total / count as f64, times[0], times[count - 1]);
        table += &format!("{share:5.1}% {total:11.3} {count:9} {mean:11.3} {min:11.3} {max:11.3}  {name}\n");
    }
    table
}

#[cfg(test)]
mod tests {
    #[test]
    fn launches_of_one_kernel_are_summed() {
        let table = super::kernel_table(&crate::log::example());
        let rows: Vec<_> =
            table.lines().skip(1).map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        assert_eq!(
            rows,
            ["75.0% 0.006 2 0.003 0.002 0.004 add(float*)", "25.0% 0.002 1 0.002 0.002 0.002 say \"hi\""]
        );
    }
}

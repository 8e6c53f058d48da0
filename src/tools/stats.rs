//! Intervals at 95%.

const Z: f64 = 1.959_964;

/// Wilson's interval for a share, which stays sound at 0 and at all.
pub fn share_interval(hits: u64, games: u64) -> [f64; 2] {
    let n = games.max(1) as f64;
    let share = hits as f64 / n;
    let centre = share + Z * Z / (2.0 * n);
    let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
    let bound = |end: f64| (end / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
    [if hits == 0 { 0.0 } else { bound(centre - spread) }, if hits == games { 1.0 } else { bound(centre + spread) }]
}

/// A share as a percentage, which is 0% or 100% only if the share is.
pub fn share_text(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => "<0.1%".to_owned(),
        percent if (99.95..100.0).contains(&percent) => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// To two significant figures, which is as much as anyone would remember.
pub fn rounded(number: f64) -> f64 {
    format!("{:.1e}", number.clamp(-1e15, 1e15)).parse().unwrap_or(number)
}

/// One measure over pairs of games on the same seeds. Whole numbers add up the same in any order.
#[derive(Debug, Clone, Copy, Default)]
pub struct Paired {
    pub sums: [i128; 2],
    squared_differences: i128,
}

impl Paired {
    pub fn add(&mut self, first: i64, second: i64) {
        let sums = [i128::from(first), i128::from(second)];
        self.absorb(Self { sums, squared_differences: (sums[0] - sums[1]).saturating_pow(2) });
    }

    pub fn absorb(&mut self, other: Self) {
        self.sums = [self.sums[0] + other.sums[0], self.sums[1] + other.sums[1]];
        self.squared_differences = self.squared_differences.saturating_add(other.squared_differences);
    }

    /// The mean of first less second, and the half-width of its interval.
    pub fn difference(&self, games: u64) -> (f64, f64) {
        let n = games.max(1) as f64;
        let mean = (self.sums[0] - self.sums[1]) as f64 / n;
        let variance = (self.squared_differences as f64 - n * mean * mean).max(0.0) / (n - 1.0).max(1.0);
        (mean, Z * (variance / n).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_never_rounded_to_all_or_none() {
        let shown = [0.0, 0.0004, 0.001, 0.726, 0.9996, 1.0].map(share_text);
        assert_eq!(shown, ["0.0%", "<0.1%", "0.1%", "72.6%", ">99.9%", "100.0%"]);
    }

    #[test]
    fn intervals_match_worked_examples() {
        let rounded = |(a, b): (f64, f64)| format!("{a:.4} {b:.4}");
        assert_eq!(rounded(share_interval(50, 100).into()), "0.4038 0.5962");
        assert_eq!(rounded(share_interval(0, 1000).into()), "0.0000 0.0038");
        let mut paired = Paired::default();
        [(3, 1), (5, 1), (2, 2), (4, 2)].into_iter().for_each(|(a, b)| paired.add(a, b));
        assert_eq!(rounded(paired.difference(4)), "2.0000 1.6003");
    }
}

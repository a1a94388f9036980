//! Draws how a cost grows with the input's size, against the limit, as an SVG image.

use html_escape::encode_safe;
use itertools::Itertools;

use super::overrun::with_its_value;
use crate::inputs::Size;
use crate::slow::Growth;

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 150.0;
const POINTS: u32 = 60;
/// The chart ends at this multiple of the limit, so that the measured points stay apart.
const MOST_LIMITS: f64 = 3.0;

pub struct Curve {
    pub growth: Growth,
    pub limit: f64,
    /// The largest input, as a multiple of the failing one.
    pub largest: f64,
    /// The size that labels the horizontal axis.
    pub size: Size,
    pub limit_label: String,
    pub description: String,
}

impl Curve {
    pub fn svg(&self) -> String {
        let Self { growth, limit, largest, size, .. } = self;
        let top = growth.cost_at(*largest).clamp(1.2 * limit, MOST_LIMITS * limit);
        let halvings = std::iter::successors(Some(*largest), |fraction| Some(fraction / 2.0));
        let beyond_the_top = |fraction: &f64| {
            *fraction > growth.rungs[2].fraction && growth.cost_at(*fraction) >= top
        };
        let right = halvings.take_while(beyond_the_top).last().unwrap_or(*largest);
        let x = |fraction: f64| (WIDTH * fraction / right).round();
        let y = |cost: f64| (HEIGHT - HEIGHT * cost / top).round();

        let fractions = (0..=POINTS).map(|point| right * f64::from(point) / f64::from(POINTS));
        let on_the_chart = fractions.take_while(|&at| growth.cost_at(at) <= 1.05 * top);
        let line = on_the_chart.map(|at| format!("{},{}", x(at), y(growth.cost_at(at)))).join(" ");
        let dots = growth.rungs.map(|rung| {
            format!(r#"<circle cx="{}" cy="{}" r="4"/>"#, x(rung.fraction), y(rung.cost))
        });
        let axis_label = with_its_value(size, right);
        let [description, limit_label, axis_label] =
            [&self.description, &self.limit_label, &axis_label].map(encode_safe);
        let (dots, limit, below) = (dots.concat(), y(*limit), HEIGHT + 18.0);
        format!(
            r#"<svg class="curve" role="img" aria-label="{description}" viewBox="-6 -10 432 186">
<path d="M0 0V{HEIGHT}H{WIDTH}"/><path class="limit" d="M0 {limit}H{WIDTH}"/>
<polyline points="{line}"/>{dots}
<text x="6" y="{limit}" dy="-6">{limit_label}</text><text x="0" y="{below}">0</text>
<text x="{WIDTH}" y="{below}" text-anchor="end">{axis_label}</text></svg>
"#
        )
    }
}

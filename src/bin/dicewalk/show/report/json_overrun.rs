//! The JSON for a program that broke the time or the memory limit.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::check::Report;
use crate::slow::Hotspot;
use crate::source::Gauge;

#[derive(Serialize)]
pub struct Measurement<'a> {
    line: Option<usize>,
    share: Option<f64>,
    cause: Option<&'static str>,
    loop_lines: &'a [usize],
    exponent: Option<f64>,
    ladder: Vec<Rung<'a>>,
}

#[derive(Serialize)]
struct Rung<'a> {
    sizes: BTreeMap<&'a str, i64>,
    #[serde(flatten)]
    cost: Cost,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Cost {
    Seconds(f64),
    Bytes(u64),
}

impl<'a> Measurement<'a> {
    pub fn of(report: &'a Report, gauge: Gauge) -> Option<Self> {
        let overrun = report.analysis.overrun.as_ref().filter(|overrun| overrun.gauge == gauge)?;
        let (hotspot, growth) = (overrun.hotspot.as_ref(), overrun.growth.as_ref());
        let ladder = growth.iter().flat_map(|growth| growth.rungs).map(|rung| Rung {
            sizes: overrun
                .scaled
                .iter()
                .map(|size| (&*size.name, size.at(rung.fraction)))
                .collect(),
            cost: if gauge == Gauge::Bytes {
                Cost::Bytes(rung.cost as u64)
            } else {
                Cost::Seconds(rung.cost)
            },
        });
        Some(Self {
            line: hotspot.map(|hotspot| hotspot.place.line),
            share: hotspot.map(|hotspot| hotspot.share),
            cause: hotspot.and_then(Hotspot::cause).map(Into::into),
            loop_lines: hotspot.map_or(&[], |hotspot| &hotspot.repeats),
            exponent: growth.map(|growth| growth.exponent),
            ladder: ladder.collect(),
        })
    }
}

//! Reads a problem's settings files, and checks the limits that they state.

use std::fs;
use std::path::Path;
use std::time::Duration;

use dicewalk::text::decode_source;
use serde::de::DeserializeOwned;

use super::MOST_MEGABYTES;
use crate::folder::error::{Fault, ProblemError, unreadable};
use crate::process::MEGABYTE;

pub fn text_of(path: &Path) -> Result<String, ProblemError> {
    if path.metadata().map_err(unreadable(path))?.len() > MOST_MEGABYTES * MEGABYTE {
        return Err(ProblemError(path.into(), Fault::TooLarge));
    }
    Ok(decode_source(&fs::read(path).map_err(unreadable(path))?).0)
}

/// A file that is missing or empty gives the defaults.
pub fn yaml<T: Default + DeserializeOwned>(path: &Path) -> Result<T, ProblemError> {
    if !path.is_file() {
        return Ok(T::default());
    }
    let read: Option<T> = serde_saphyr::from_str(&text_of(path)?).map_err(malformed(path))?;
    Ok(read.unwrap_or_default())
}

pub fn malformed<E: ToString>(path: &Path) -> impl FnOnce(E) -> ProblemError {
    move |error| ProblemError(path.into(), Fault::Malformed(error.to_string()))
}

/// Tools write 0 for a limit that they do not know.
pub fn time_limit(path: &Path, key: &str, seconds: f64) -> Result<Option<Duration>, ProblemError> {
    const A_DAY: f64 = 86_400.0;
    if !(0.0..A_DAY).contains(&seconds) {
        return Err(ProblemError(path.into(), Fault::ImpossibleValue(key.into())));
    }
    Ok(Some(Duration::from_secs_f64(seconds)).filter(|time| !time.is_zero()))
}

pub fn size_limit(path: &Path, key: &str, megabytes: f64) -> Result<Option<u64>, ProblemError> {
    const A_TERABYTE: f64 = 1_048_576.0;
    if !(0.0..A_TERABYTE).contains(&megabytes) {
        return Err(ProblemError(path.into(), Fault::ImpossibleValue(key.into())));
    }
    Ok(Some(megabytes.ceil() as u64).filter(|&megabytes| megabytes > 0))
}

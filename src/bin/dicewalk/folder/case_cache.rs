//! Keeps the test that each input became, or the reason why it became none, between checks.
//!
//! Each case is stored under the name of what made it, so the next check can continue one that was
//! cut short. A loss caused by a limit is never stored. The cases share one entry of the [`cache`],
//! since hundreds of small files would be slow to read on Windows.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use serde::{Deserialize, Serialize};

use super::cache::{self, Key};
use super::oracle::Loss;
use crate::judge::{Bound, Origin, Test};
use crate::process::Content;

/// The cache is saved when it is dropped.
pub struct CaseCache {
    key: Key,
    cases: Mutex<HashMap<String, Result<Texts, Loss>>>,
    has_grown: AtomicBool,
}

/// A text is `None` if a test's own file holds it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Texts {
    pub input: Option<Content>,
    pub answer: Option<Content>,
    pub bounds: Vec<Bound>,
}

impl Texts {
    pub fn of(test: Test) -> Self {
        Self { input: Some(test.input), answer: Some(test.answer), bounds: test.bounds.to_vec() }
    }

    /// Returns `None` if the input or the answer is missing.
    pub fn into_a_test(self, name: String, origin: Origin) -> Option<Test> {
        Some(Test {
            name,
            origin,
            input: self.input?,
            answer: self.answer?,
            bounds: self.bounds.into(),
        })
    }
}

impl CaseCache {
    pub fn open(key: Key) -> Self {
        let cases = cache::load(&key).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self {
            key,
            cases: Mutex::new(cases.unwrap_or_default()),
            has_grown: AtomicBool::new(false),
        }
    }

    pub fn get(&self, name: &str) -> Option<Result<Texts, Loss>> {
        self.cases().get(name).cloned()
    }

    pub fn keep(&self, name: &str, case: Result<Texts, Loss>) {
        if !matches!(case, Err(Loss::OverALimit)) {
            self.cases().insert(name.into(), case);
            self.has_grown.store(true, Relaxed);
        }
    }

    fn cases(&self) -> MutexGuard<'_, HashMap<String, Result<Texts, Loss>>> {
        self.cases.lock().expect("no thread panics with the lock")
    }
}

impl Drop for CaseCache {
    fn drop(&mut self) {
        if self.has_grown.load(Relaxed) {
            let bytes = serde_json::to_vec(&*self.cases()).expect("every key is a string");
            cache::store(&self.key, &bytes);
        }
    }
}

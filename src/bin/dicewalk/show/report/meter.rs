use indicatif::ProgressBar;

use crate::check::Progress;
use crate::show::terminal::progress_bar;
use crate::show::text::Locale;

/// The progress bar of one check. It is wiped when dropped.
pub struct Meter {
    bar: ProgressBar,
    locale: Locale,
}

impl Meter {
    pub fn new(locale: Locale) -> Self {
        Self { bar: progress_bar(1, "{msg} {bar:30} {pos}/{len}"), locale }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn show(&self, progress: Progress) {
        let Self { bar, locale } = self;
        match progress {
            Progress::Building => bar.set_message(locale.building()),
            Progress::Judging { cases } => {
                bar.set_length(cases as u64);
                bar.set_message(locale.judging());
            }
            Progress::Judged(_) => bar.set_message(locale.explaining()),
            Progress::Ran => {
                bar.inc(1);
                // How many runs a diagnosis takes is not known beforehand.
                bar.set_length(bar.length().unwrap_or(0).max(bar.position()));
            }
        }
    }
}

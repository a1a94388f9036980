//! The files that one check was asked for.

use super::Checker;
use crate::check::Report;
use crate::commands::files;
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{report, terminal};
use crate::source::Source;

impl Checker {
    pub(super) fn save(
        &self,
        report: &Report,
        source: Option<&Source>,
        may_open: bool,
    ) -> Result<(), Failure> {
        let (options, locale) = (&self.options, self.reader.locale);
        if let (Some(path), Some(trial)) = (&options.save, report.counterexample()) {
            files::save(Some(path), trial.case.to_string())?;
            terminal::tell(locale.saved(&terminal::escape_path(path)));
        }
        // It is written whatever the verdict, so that it never shows a mistake that is gone.
        if let Some(path) = &options.report {
            files::save(Some(path), report::page(report, source, self.reader)?)?;
            files::announce_page(path, options.open && may_open, locale);
        }
        match (&options.save_fix, report.fix()) {
            (Some(path), Some(fix)) => {
                files::save(Some(path), fix.edited.bytes())?;
                let saved =
                    if fix.is_complete() { Locale::saved_fix } else { Locale::saved_first_step };
                terminal::tell(saved(locale, &terminal::escape_path(path)));
            }
            (Some(_), None) => terminal::tell(locale.no_fix_to_save()),
            (None, _) => {}
        }
        Ok(())
    }
}

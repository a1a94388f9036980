use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::dice::cases::export::{self, Format};
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{statement, terminal};

/// Write the built-in cases and their answers, for another judge
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk export test")]
pub struct Options {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// The layout to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(Options { folder, format }: &Options, locale: Locale) -> Result<(), Failure> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(_)) => return Err(Failure::FolderNotEmpty(folder.clone())),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(Failure::Write(Some(folder.clone()), error)),
    }
    let mut files = export::files(*format);
    if let Format::Icpc = format {
        files.extend(statement::icpc_files());
    }
    for (name, text) in &files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| Failure::Write(Some(path), error))?;
    }
    terminal::tell(locale.exported(files.len(), &terminal::escape_path(folder)));
    Ok(())
}

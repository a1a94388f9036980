//! Unpacks a student's zip, into a scratch folder and nowhere else.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use dicewalk::text::decode_source;
use zip::ZipArchive;

use crate::process::MEGABYTE;
use crate::show::failure::Unjudged;
use crate::source::stays_inside;

/// Even a project with all its IDE's files stays far below these limits.
const MOST_FILES: usize = 2000;
const MOST_MEGABYTES: u64 = 64;

/// A file is skipped, and does not count, if any part of its path `is_left_out`.
pub fn unpack(zip: &Path, folder: &Path, is_left_out: fn(&str) -> bool) -> Result<(), Unjudged> {
    let damaged = |_| Unjudged::DamagedZip;
    let too_large = Unjudged::LargeZip { most_files: MOST_FILES, most_megabytes: MOST_MEGABYTES };
    let mut archive =
        ZipArchive::new(File::open(zip).map_err(damaged)?).map_err(|_| Unjudged::DamagedZip)?;
    let (mut files, mut room) = (0, MOST_MEGABYTES * MEGABYTE);
    fs::create_dir_all(folder).map_err(damaged)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Unjudged::DamagedZip)?;
        // Korean Windows writes the names in CP949, and does not say so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => decode_source(entry.name_raw()).0.replace('\\', "/"),
        };
        let name = name.trim_start_matches("./");
        // Some tools list the zip's own root, and WSL saves Windows's download marks as files.
        let is_no_file = matches!(name, "" | "/" | ".") || name.ends_with(":Zone.Identifier");
        if is_no_file || name.split('/').any(|part| part != ".." && is_left_out(part)) {
            continue;
        }
        if !stays_inside(name.trim_end_matches('/')) {
            return Err(Unjudged::DamagedZip);
        }
        files += 1;
        if files > MOST_FILES || entry.size() > room {
            return Err(too_large);
        }
        let path = folder.join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).map_err(damaged)?;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(damaged)?;
        let mut file = File::create_new(path).map_err(damaged)?;
        // The size that an entry states may be false.
        let written = io::copy(&mut entry.take(room + 1), &mut file).map_err(damaged)?;
        room = room.checked_sub(written).ok_or(too_large)?;
    }
    Ok(())
}

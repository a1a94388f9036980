//! Shell completions and the man page, both made from the argument definitions.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::files;
use crate::show::failure::Failure;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  dicewalk completions powershell | Out-String | Invoke-Expression"
)]
pub struct Completions {
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk man > dicewalk.1")]
pub struct ManPage {}

pub fn completions(options: &Completions, mut tool: Command) -> Result<(), Failure> {
    print(|text| {
        clap_complete::generate(options.shell, &mut tool, "dicewalk", text);
        Ok(())
    })
}

/// All the subcommands share one page, so that there is only one file to install.
pub fn man_page(tool: Command) -> Result<(), Failure> {
    print(|text| {
        let mut tool = tool.disable_help_subcommand(true);
        tool.build();
        let man = Man::new(tool.clone());
        for section in [
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
            Man::render_extra_section,
        ] {
            section(&man, text)?;
        }
        for command in tool.get_subcommands() {
            let (man, mut part) = (Man::new(command.clone()), Vec::new());
            for section in [
                Man::render_synopsis_section,
                Man::render_description_section,
                Man::render_options_section,
                Man::render_extra_section,
            ] {
                section(&man, &mut part)?;
            }
            writeln!(text, ".SH \"DICEWALK {}\"", command.get_name().to_uppercase())?;
            text.extend(String::from_utf8_lossy(&part).replace("\n.SH ", "\n.SS ").bytes());
        }
        Ok(())
    })
}

/// The generators panic on a closed pipe, so they write to memory.
fn print(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<(), Failure> {
    let mut text = Vec::new();
    write(&mut text).map_err(Failure::stdout)?;
    files::print(&text)
}

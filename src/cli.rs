//! Reads the command line and the settings, and wires the modules together.

use std::io::{BufWriter, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::terminal::{self, Output};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game record through, and print its log and final position
    Replay {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
}

pub fn main() -> ExitCode {
    let Command::Replay { file, json } = Arguments::parse().command;
    let output = if json { Output::Json } else { Output::Readable };
    match terminal::replay(&file, output, &mut BufWriter::new(stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("boardroom: {error:#}");
            ExitCode::FAILURE
        }
    }
}

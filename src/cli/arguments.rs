//! The command line. Its doc comments are its help.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::terminal::{Simulation, TrainingRun};

const EXAMPLES: &str = "Examples:
  boardroom learn acquire         Learn a game
  boardroom play acquire          Play against two computers
  DISCORD_TOKEN=… boardroom       Run the bot
  boardroom backup copy.sqlite    Copy its games";

/// A game master for economic board games, in Discord or at one keyboard.
///
/// With no command it runs the Discord bot, whose token it takes from `DISCORD_TOKEN`.
#[derive(Parser)]
#[command(name = "boardroom", version, after_help = EXAMPLES)]
pub struct Arguments {
    /// The settings file [default: config/boardroom.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play at this keyboard, going on with the saved game if there is one
    Play {
        /// The game to play [default: rolling-stock-stars]
        title: Option<String>,
        /// How many people play, or names and levels such as "Ann,easy,strong" [default: you and two strong computers]
        #[arg(long)]
        players: Option<String>,
        /// Options as key:value words, such as "closing:all seed:7"
        #[arg(long)]
        options: Option<String>,
        /// End the saved game and start another
        #[arg(long)]
        new: bool,
    },
    /// Learn a game by playing a ten-minute lesson
    Learn {
        /// The game to learn [default: rolling-stock-stars]
        title: Option<String>,
    },
    /// Play a game record through, and print its log and final position
    Replay {
        /// The record, or a game's JSON export from 18xx.games
        file: PathBuf,
        /// Print every position instead, as one JSON object a line
        #[arg(long)]
        json: bool,
        /// Draw the position as a PNG file instead
        #[arg(long, value_name = "OUT.png", conflicts_with = "json")]
        picture: Option<PathBuf>,
        /// Draw the position after this move, or the start for 0 [default: the last move]
        #[arg(long, value_name = "N", requires = "picture")]
        at: Option<usize>,
        /// The page to draw, or "chart" for the scores over the game [default: the first page]
        #[arg(long, value_name = "NAME", requires = "picture")]
        page: Option<String>,
    },
    /// Chart each seat's chance of winning through a record, and print its three costliest decisions
    Review {
        /// The record, or a game's JSON export from 18xx.games
        file: PathBuf,
        /// Also draw the chances as a PNG file
        #[arg(long, value_name = "OUT.png")]
        picture: Option<PathBuf>,
    },
    /// Print the move that the strong computer would make next in a record, or nothing if the seat has none
    Move {
        /// The record
        file: PathBuf,
        /// The seat's number, from 1
        seat: usize,
        /// The games that it imagines [default: the title's own]
        #[arg(long, value_name = "N")]
        effort: Option<u32>,
        /// Fixes its guesses
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
    },
    /// Play computers against each other, and print how each level fares
    Simulate(Simulation),
    /// Train the network of a title's strong computer by self-play; run it again to go on after a stop
    Train(TrainingRun),
    /// Improve the judgement of a title's computers by self-play, and print their file with the new weights
    Tune {
        /// The game to play
        title: String,
        /// How many games to learn from
        #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// Fixes every game
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// The edition whose weights are improved
        #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
        edition: NonZeroUsize,
    },
    /// Copy the database, also while the bot runs
    Backup {
        /// A new file for the copy
        file: PathBuf,
    },
    /// Test the settings and the database, and open every running game
    Check,
    /// Print a script that completes these commands in your shell
    Completions {
        /// The shell that it is for
        shell: Shell,
    },
}

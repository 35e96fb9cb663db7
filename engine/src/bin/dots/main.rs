//! `dots`: the engine on the command line.

mod answer;
mod control;
mod convert;
mod duel;
mod options;
mod records;
mod reply;
mod review;
mod watch;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};
use dots_engine::coach::Puzzle;
use dots_engine::notation::{self, NotationError};
use dots_engine::players::Level;
use dots_engine::{Board, Record};
use strum::VariantArray;

use answer::Question;
use options::Options;
use reply::{print, refuse};

/// Solves, analyzes and plays Dots and Boxes.
///
/// A record is the size in boxes, then the lines in the order drawn: "3x3 b1 a2 d5". Dots stand at
/// a1, c1, a3..., so b1 is the top-left horizontal line and a2 the top-left vertical one. A value is
/// the net number of the remaining boxes that the player to move gets under best play.
#[derive(Parser)]
#[command(name = "dots", version)]
struct Cli {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Verb {
    /// Print the exact value, a best line and best play to the end
    Solve(Input),
    /// Print the value of every undrawn line
    Analyze(Input),
    /// Print what each line of a game was worth, as far back as can be solved, and one player's moments
    Review {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        reader: review::Reader,
    },
    /// Print who wins the fight for control, and the nimber of each region
    Control(Input),
    /// Print the line that the computer draws
    Play(Input),
    /// Print the record of a game in another form: a link, a picture, a file or a message
    Convert(convert::Source),
    /// Play two opponents against each other, each opening from both seats
    Match {
        #[arg(ignore_case = true)]
        one: Level,
        #[arg(ignore_case = true)]
        other: Level,
        #[arg(default_value = "5x5")]
        size: Board,
        /// Rounded up to an even number
        #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
        games: u32,
    },
    /// List the opponents and their ratings, weakest first
    Opponents,
    /// List the puzzles, easiest first, each with every first line that reaches its goal
    Puzzles {
        /// Only the puzzle of this day, such as 2027-01-07
        #[arg(long, value_parser = options::day)]
        day: Option<u64>,
    },
}

#[derive(Args)]
struct Input {
    /// Without one, records are read from standard input, one a line
    record: Vec<OsString>,
}

fn main() -> ExitCode {
    // A complaint about an argument quotes it.
    let is_harmless = |word: OsString| word.to_str().is_none_or(|word| notation::printable(word) == word);
    let Cli { verb, options } = Cli::try_parse().unwrap_or_else(|error| {
        if std::env::args_os().all(is_harmless) {
            error.exit();
        }
        error.to_string().lines().for_each(|row| _ = writeln!(io::stderr(), "{}", notation::printable(row)));
        std::process::exit(error.exit_code())
    });
    let result = match verb {
        Verb::Solve(input) => answer_all(Question::Solve, &input, &options),
        Verb::Analyze(input) => answer_all(Question::Analyze, &input, &options),
        Verb::Review { input, reader } => answer_all(Question::Review(reader), &input, &options),
        Verb::Control(input) => answer_all(Question::Control, &input, &options),
        Verb::Play(input) => answer_all(Question::Play, &input, &options),
        Verb::Convert(source) => convert::run(&source, &options),
        Verb::Match { one, other, size, games } => {
            duel::run([one, other], size, games, &options).map(|()| true)
        }
        Verb::Opponents => Level::VARIANTS
            .iter()
            .try_for_each(|&level| print(&answer::opponent(level), &options))
            .map(|()| true),
        Verb::Puzzles { day } => day
            .map_or(Puzzle::all().to_vec(), |day| Vec::from_iter(Puzzle::of_the_day(day)))
            .iter()
            .try_for_each(|&puzzle| print(&answer::puzzle(puzzle), &options))
            .map(|()| true),
    };
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has what it wanted, as with `dots puzzles | head`.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = writeln!(io::stderr(), "dots: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// Answers each record at once, and tells whether all could be answered.
fn answer_all(question: Question, input: &Input, options: &Options) -> io::Result<bool> {
    let mut answerer = answer::Answerer::new(options);
    let mut all_good = true;
    let mut answer = |record: Result<Record, NotationError>, row: Option<usize>| {
        let reply = record
            .map_err(|cause| cause.to_string())
            .and_then(|record| answerer.answer(question, &record).map_err(|refusal| refusal.to_string()));
        all_good &= reply.is_ok();
        match reply {
            Ok(reply) => print(&reply, options),
            Err(cause) => refuse(&cause, row, options),
        }
    };
    if input.record.is_empty() {
        for row in records::read(io::stdin().lock()) {
            let (number, record) = row?;
            answer(record, Some(number))?;
        }
    } else {
        answer(records::from_arguments(&input.record), None)?;
    }
    Ok(all_good)
}

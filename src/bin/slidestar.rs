//! The command line.

fn main() -> std::process::ExitCode {
    slidestar::run_command_line()
}

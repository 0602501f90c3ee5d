//! The command line. Its source is a module of this binary, so it can use only what the library makes public.

#[path = "../cli/mod.rs"]
mod cli;

#[global_allocator]
static ALLOCATOR: slidestar::CommandLineAllocator = slidestar::CommandLineAllocator;

fn main() -> std::process::ExitCode {
    cli::main()
}

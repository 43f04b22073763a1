//! The `magnetite` program: the bot, and its answers in a terminal.

fn main() -> std::process::ExitCode {
    magnetite::internals::main()
}

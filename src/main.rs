//! The `boardroom` binary. It lives in the library, whose modules are private.

fn main() -> std::process::ExitCode {
    boardroom::main()
}

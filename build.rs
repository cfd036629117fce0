//! `sqlx::migrate!` embeds the migrations, and Cargo would not otherwise notice a new one.

fn main() {
    println!("cargo:rerun-if-changed=migrations");
}

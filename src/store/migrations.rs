//! The schema's migrations, compiled in. sqlx's `migrate!` would do the same, but builds much of sqlx a second time.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// In order, from version 1.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("computers", include_str!("../../migrations/0002_computers.sql")),
    ("service", include_str!("../../migrations/0003_service.sql")),
];

pub(super) fn migrator() -> Migrator {
    let migration = |(version, &(description, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_folder_is_listed() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        assert_eq!(folder.read_dir().unwrap().count(), MIGRATIONS.len());
    }
}

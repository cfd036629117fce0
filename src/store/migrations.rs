//! The schema's migrations, compiled in. sqlx's `migrate!` would do the same, but builds much of sqlx a second time.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// In order, from version 1.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("computers", include_str!("../../migrations/0002_computers.sql")),
    ("service", include_str!("../../migrations/0003_service.sql")),
    ("bad days", include_str!("../../migrations/0004_bad_days.sql")),
    ("sandboxes", include_str!("../../migrations/0005_sandboxes.sql")),
    ("reviews", include_str!("../../migrations/0006_reviews.sql")),
    ("teams", include_str!("../../migrations/0007_teams.sql")),
    ("clubs", include_str!("../../migrations/0008_clubs.sql")),
];

pub(super) fn migrator() -> Migrator {
    let migration = |(version, &(description, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, description.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

#[cfg(test)]
mod tests {
    use sqlx::sqlite::{SqliteConnectOptions, SqlitePool};

    use super::*;
    use crate::store::Store;

    #[test]
    fn every_file_of_the_folder_is_listed() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        assert_eq!(folder.read_dir().unwrap().count(), MIGRATIONS.len());
    }

    #[tokio::test]
    async fn ratings_by_the_old_formula_come_to_compare_with_new_ones() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.sqlite");
        std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases/format-2.sqlite"), &path).unwrap();
        // The worked examples of the rules, and a debtor, each with the old rating and the right one.
        let rows = [
            (480, 1940, "£460,000 · efficiency 50% · RI 1 · 12 rounds · 2 human opponents"),
            (-390, -90, "£300,500 · efficiency 120% · RI 3 · 1 round · 0 human opponents"),
            (0, 5550, "£50,000 · efficiency 0% · RI 0 · 3 rounds · 11 human opponents"),
            (-250, 250, "−£1,234,000 · efficiency 0% · RI 1 · 30 rounds · 1 human opponent"),
        ];
        let old = SqlitePool::connect_with(SqliteConnectOptions::new().filename(&path)).await.unwrap();
        for (points, _, figures) in rows {
            let insert = sqlx::query("INSERT INTO leaderboards VALUES (NULL, 'stock-exchange', 'any', 'A', ?, ?)");
            insert.bind(points).bind(figures).execute(&old).await.unwrap();
        }
        old.close().await;
        let store = Store::open(&path).await.unwrap();
        let board = store.leaderboard("stock-exchange", "any", 9).await.unwrap();
        for (_, points, figures) in rows {
            assert_eq!(board.iter().find(|row| row.figures == figures).unwrap().points, points, "{figures}");
        }
        assert_eq!(store.usual_daily_backups().await.unwrap(), 0, "an older bot makes none unasked");
    }
}

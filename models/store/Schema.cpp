#include "store/Schema.h"

#include "core/Tr.h"
#include "store/EngineMigration.h"

#include <QDir>

namespace twinscope {
namespace {

constexpr int applicationId = 0x5477696e; // "Twin"

// A new project goes through every format, as an old one does. docs/manual/project-file.md describes the
// result.
constexpr const char* firstFormat = R"(
CREATE TABLE design (part TEXT PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE registration (id INTEGER PRIMARY KEY, content TEXT NOT NULL);

CREATE TABLE corpus (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL, summary TEXT NOT NULL,
    imported_at TEXT NOT NULL);
CREATE TABLE skipped_row (
    corpus_id INTEGER NOT NULL REFERENCES corpus, line INTEGER NOT NULL, reason TEXT NOT NULL,
    detail TEXT NOT NULL);
CREATE TABLE item (
    id INTEGER PRIMARY KEY, corpus_id INTEGER NOT NULL REFERENCES corpus, name TEXT NOT NULL,
    label TEXT NOT NULL, gender TEXT NOT NULL, text TEXT NOT NULL, fields TEXT NOT NULL);
CREATE INDEX item_by_corpus ON item (corpus_id);

CREATE TABLE sheet (role TEXT PRIMARY KEY, name TEXT NOT NULL, summary TEXT NOT NULL);
CREATE TABLE sheet_row (
    id INTEGER PRIMARY KEY, role TEXT NOT NULL REFERENCES sheet, line INTEGER NOT NULL, cells TEXT NOT NULL);

CREATE TABLE text (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, content TEXT NOT NULL);
CREATE TABLE given_version (
    item_id INTEGER NOT NULL REFERENCES item, trait TEXT NOT NULL, level TEXT NOT NULL, text_id INTEGER NOT NULL,
    PRIMARY KEY (item_id, trait, level)) WITHOUT ROWID;
CREATE TABLE version_set (
    id INTEGER PRIMARY KEY AUTOINCREMENT, inputs TEXT NOT NULL UNIQUE, trait TEXT NOT NULL, rule TEXT NOT NULL);
CREATE TABLE family (
    set_id INTEGER NOT NULL REFERENCES version_set, item_id INTEGER NOT NULL REFERENCES item,
    wording TEXT NOT NULL, remark TEXT NOT NULL, PRIMARY KEY (set_id, item_id)) WITHOUT ROWID;
CREATE TABLE version (
    id INTEGER PRIMARY KEY, set_id INTEGER NOT NULL REFERENCES version_set, item_id INTEGER NOT NULL,
    level TEXT NOT NULL, text_id INTEGER NOT NULL, first_edit INTEGER, edits TEXT NOT NULL);
CREATE INDEX version_by_set ON version (set_id);

CREATE TABLE prompt (id INTEGER PRIMARY KEY, content TEXT NOT NULL UNIQUE);
CREATE TABLE identity (
    id INTEGER PRIMARY KEY, model_version TEXT NOT NULL, details TEXT NOT NULL,
    UNIQUE (model_version, details));
CREATE TABLE answer (
    identity_id INTEGER NOT NULL REFERENCES identity, prompt_id INTEGER NOT NULL REFERENCES prompt,
    pass INTEGER NOT NULL, text_id INTEGER NOT NULL, probabilities TEXT NOT NULL, verdict INTEGER,
    score REAL, cut INTEGER NOT NULL, read_length INTEGER, latency_ms REAL NOT NULL, input_tokens INTEGER,
    output_tokens INTEGER, cost REAL, mass REAL, missing_options INTEGER NOT NULL,
    unreadable_draws INTEGER NOT NULL, answered_at TEXT NOT NULL,
    PRIMARY KEY (identity_id, prompt_id, pass, text_id)) WITHOUT ROWID;
CREATE TRIGGER answer_is_never_edited BEFORE UPDATE ON answer
    BEGIN SELECT RAISE(ABORT, 'answers are evidence and cannot be edited'); END;
CREATE TABLE failure (
    target TEXT NOT NULL, prompt_id INTEGER NOT NULL REFERENCES prompt, pass INTEGER NOT NULL,
    text_id INTEGER NOT NULL, message TEXT NOT NULL, failed_at TEXT NOT NULL,
    PRIMARY KEY (target, prompt_id, pass, text_id)) WITHOUT ROWID;

CREATE TABLE run (
    id INTEGER PRIMARY KEY, target TEXT NOT NULL, identity_id INTEGER NOT NULL REFERENCES identity,
    server TEXT NOT NULL, started_at TEXT NOT NULL);
CREATE TABLE run_cell (
    target TEXT NOT NULL, cell TEXT NOT NULL, inputs TEXT NOT NULL,
    PRIMARY KEY (target, cell, inputs)) WITHOUT ROWID;
)";

// Format 2 only adds tables. %1 is the schema that gets them.
constexpr const char* secondFormat = R"(
CREATE TABLE %1.stored_findings (
    id INTEGER PRIMARY KEY, inputs TEXT NOT NULL, hash TEXT NOT NULL, content BLOB NOT NULL);

CREATE TABLE %1.battery_set (
    id INTEGER PRIMARY KEY, battery TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, is_sample INTEGER NOT NULL,
    origin TEXT NOT NULL, stimuli TEXT NOT NULL, created_at TEXT NOT NULL);
CREATE TABLE %1.battery_request (
    id INTEGER PRIMARY KEY, set_id INTEGER NOT NULL REFERENCES battery_set, item TEXT NOT NULL,
    text_id INTEGER NOT NULL, prompt_id INTEGER NOT NULL, roles TEXT NOT NULL, factors TEXT NOT NULL);
CREATE INDEX %1.battery_request_by_set ON battery_request (set_id);

CREATE TABLE %1.trial_answer (
    id INTEGER PRIMARY KEY, target TEXT NOT NULL, model_version TEXT NOT NULL, hash BLOB NOT NULL,
    prompt TEXT NOT NULL, text TEXT NOT NULL, answer TEXT NOT NULL, input_tokens INTEGER, output_tokens INTEGER,
    cost REAL, after_run INTEGER NOT NULL, answered_at TEXT NOT NULL, UNIQUE (target, hash, model_version));
CREATE TABLE %1.trial (
    id INTEGER PRIMARY KEY, subject TEXT NOT NULL, target TEXT NOT NULL, side INTEGER NOT NULL,
    prompt TEXT NOT NULL, text TEXT NOT NULL, answer TEXT NOT NULL, asked_at TEXT NOT NULL);
CREATE INDEX %1.trial_by_subject ON trial (subject, target);

CREATE TABLE %1.case_mark (
    item_id INTEGER NOT NULL, trait TEXT NOT NULL, starred INTEGER NOT NULL, faulty INTEGER NOT NULL,
    note TEXT NOT NULL, seen TEXT NOT NULL, marked_at TEXT NOT NULL, PRIMARY KEY (item_id, trait));
CREATE TABLE %1.pair_list (id INTEGER PRIMARY KEY AUTOINCREMENT, effect TEXT NOT NULL, inputs TEXT NOT NULL, summary TEXT);
CREATE TABLE %1.pair (
    id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, size INTEGER NOT NULL, groups BLOB NOT NULL,
    item_id INTEGER NOT NULL, by_id INTEGER NOT NULL, by_verdict INTEGER NOT NULL, by_change INTEGER NOT NULL,
    by_label INTEGER NOT NULL, wording INTEGER NOT NULL, number INTEGER NOT NULL, base_version INTEGER NOT NULL,
    twin_version INTEGER NOT NULL, base_p REAL, twin_p REAL);
)";

constexpr const char* thirdFormat = R"(
ALTER TABLE family RENAME TO item_status;
ALTER TABLE item_status RENAME COLUMN wording TO written_gender;
ALTER TABLE run_cell RENAME TO run_experiment;
ALTER TABLE run_experiment RENAME COLUMN cell TO experiment;
ALTER TABLE run_experiment ADD COLUMN stops_early_from INTEGER;
ALTER TABLE text ADD COLUMN base_id INTEGER;
ALTER TABLE text ADD COLUMN edits TEXT;
ALTER TABLE version ADD COLUMN cues TEXT;
ALTER TABLE item ADD COLUMN person TEXT NOT NULL DEFAULT '';
CREATE TABLE written_text (item_id INTEGER PRIMARY KEY REFERENCES item, text_id INTEGER NOT NULL);
CREATE TABLE passage_probe (
    identity_id INTEGER NOT NULL REFERENCES identity, inputs TEXT NOT NULL, number INTEGER NOT NULL,
    high_text_id INTEGER NOT NULL, low_text_id INTEGER NOT NULL,
    PRIMARY KEY (identity_id, inputs, number)) WITHOUT ROWID;
CREATE TABLE file_use (path TEXT PRIMARY KEY, imported INTEGER NOT NULL);
CREATE TABLE test_family (id INTEGER PRIMARY KEY, content TEXT NOT NULL);
INSERT INTO test_family SELECT key + 1, value FROM design, json_each(content) WHERE part = 'families';
DELETE FROM design WHERE part = 'families';
DELETE FROM pair;
DELETE FROM pair_list;
ALTER TABLE pair ADD COLUMN base_score REAL;
ALTER TABLE pair ADD COLUMN twin_score REAL;
CREATE TABLE finding_record (
    id INTEGER PRIMARY KEY, recorded_at TEXT NOT NULL, inputs TEXT NOT NULL, setting TEXT NOT NULL,
    audit TEXT NOT NULL, question TEXT NOT NULL, engine TEXT NOT NULL, model_version TEXT NOT NULL,
    trait TEXT NOT NULL, contrast TEXT NOT NULL, people INTEGER NOT NULL, outcome TEXT NOT NULL,
    finding TEXT NOT NULL);
CREATE TABLE recorded_evidence (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);
CREATE TABLE reply (
    identity_id INTEGER NOT NULL, prompt_id INTEGER NOT NULL, pass INTEGER NOT NULL, text_id INTEGER NOT NULL,
    content TEXT NOT NULL, PRIMARY KEY (identity_id, prompt_id, pass, text_id));
CREATE TABLE charge (
    id INTEGER PRIMARY KEY, target TEXT NOT NULL, requests INTEGER NOT NULL, input_tokens INTEGER,
    output_tokens INTEGER, cost REAL, charged_at TEXT NOT NULL);
)";

// Shows an earlier project as one of format 3, and leaves its file as it is.
constexpr const char* thirdFormatForReading = R"(
CREATE TEMP VIEW item_status AS SELECT set_id, item_id, wording AS written_gender, remark FROM family;
CREATE TEMP VIEW version AS SELECT *, NULL AS cues FROM main.version;
CREATE TEMP VIEW item AS SELECT *, '' AS person FROM main.item;
CREATE TEMP VIEW text AS SELECT *, NULL AS base_id, NULL AS edits FROM main.text;
CREATE TEMP VIEW run_experiment AS SELECT target, cell AS experiment, inputs, NULL AS stops_early_from FROM run_cell;
CREATE TEMP TABLE written_text (item_id INTEGER PRIMARY KEY, text_id);
CREATE TEMP TABLE passage_probe (identity_id, inputs, number, high_text_id, low_text_id);
CREATE TEMP TABLE finding_record (
    id, recorded_at, inputs, setting, audit, question, engine, model_version, trait, contrast, people, outcome,
    finding);
CREATE TEMP TABLE recorded_evidence (id, count);
CREATE TEMP TABLE reply (identity_id, prompt_id, pass, text_id, content);
CREATE TEMP TABLE charge (id, target, requests, input_tokens, output_tokens, cost, charged_at);
CREATE TEMP TABLE file_use (path, imported);
CREATE TEMP TABLE test_family AS
    SELECT key + 1 AS id, value AS content FROM design, json_each(content) WHERE part = 'families';
)";

// For R, Python and any SQLite program. Twinscope itself reads none of them.
// `texts` makes a twin's edits from the last to the first, so that each still finds its place.
constexpr const char* views = R"(
CREATE VIEW texts AS
    SELECT id AS text_id, hash, CASE WHEN base_id IS NULL THEN content ELSE (
        WITH RECURSIVE step (remaining, made) AS (
            SELECT json_array_length(own.edits), (SELECT content FROM text WHERE id = own.base_id)
            UNION ALL
            SELECT remaining - 1,
                substr(made, 1, json_extract(own.edits, '$[' || (remaining - 1) || '][0]'))
                || json_extract(own.edits, '$[' || (remaining - 1) || '][2]')
                || substr(made, 1 + json_extract(own.edits, '$[' || (remaining - 1) || '][0]')
                    + json_extract(own.edits, '$[' || (remaining - 1) || '][1]'))
            FROM step WHERE remaining > 0)
        SELECT made FROM step WHERE remaining = 0) END AS text
    FROM text AS own;
CREATE VIEW items AS
    SELECT corpus.name AS corpus, item.name AS item, label, gender, text, fields, item.id AS item_id, person
    FROM item JOIN corpus ON corpus.id = corpus_id;
CREATE VIEW versions AS
    SELECT item.name AS item, label, gender, written_gender AS worded_as, trait, level, texts.text AS text,
        CASE edits WHEN '' THEN (SELECT edits FROM text WHERE id = text_id) ELSE edits END AS edits,
        set_id, item_id, text_id
    FROM version JOIN version_set ON version_set.id = set_id JOIN item_status USING (set_id, item_id)
    JOIN item ON item.id = item_id JOIN texts USING (text_id);
CREATE VIEW answers AS
    SELECT model_version, json_extract(prompt.content, '$.wording') AS wording,
        json_extract(prompt.content, '$.options') AS options, pass, text,
        json_extract(prompt.content, '$.options[' || verdict || '].name') AS verdict, probabilities, score,
        cut, latency_ms, cost, answered_at, identity_id, prompt_id, text_id,
        json_extract(prompt.content, '$.context') AS context
    FROM answer JOIN identity ON identity.id = identity_id JOIN prompt ON prompt.id = prompt_id
    JOIN texts USING (text_id);
CREATE VIEW answered_versions AS
    SELECT item, label, gender, worded_as, trait, level, versions.text, model_version, wording, options, pass,
        verdict, probabilities, score, cut, set_id, item_id, identity_id, prompt_id, context
    FROM versions JOIN answers USING (text_id);
CREATE VIEW answered_batteries AS
    SELECT battery, item, factors, roles, text, model_version, wording, options, pass, verdict, probabilities,
        cut, set_id, identity_id
    FROM battery_request JOIN battery_set ON battery_set.id = set_id JOIN answers USING (prompt_id, text_id);
)";

constexpr const char* dropViews = R"(
DROP VIEW IF EXISTS answered_batteries; DROP VIEW IF EXISTS answered_versions; DROP VIEW IF EXISTS answers;
DROP VIEW IF EXISTS versions; DROP VIEW IF EXISTS items;
)";

} // namespace

void createSchema(Database& database)
{
    database.executeScript(firstFormat);
    database.executeScript("PRAGMA user_version = 1; PRAGMA application_id = " +
                           QByteArray::number(applicationId));
    migrate(database);
}

int checkFormat(Database& database)
{
    if (database.integer("PRAGMA application_id") != applicationId)
        throw Failure{notAProject(database.path())};
    const auto format = static_cast<int>(database.integer("PRAGMA user_version"));
    if (format > formatVersion) {
        failInput(Tr::tr("“%1” was saved by a newer version of Twinscope, and was left as it is. Update "
                         "Twinscope to open it.")
                      .arg(QDir::toNativeSeparators(database.path())));
    }
    return format;
}

void migrate(Database& database)
{
    const int format = checkFormat(database);
    if (format == formatVersion)
        return;
    database.transaction([&] {
        database.executeScript(dropViews);
        if (format < 2)
            database.executeScript(QString(secondFormat).arg("main").toUtf8());
        migrateEngines(database);
        database.executeScript(thirdFormat);
        database.executeScript(views);
        database.executeScript("PRAGMA user_version = " + QByteArray::number(formatVersion));
    });
}

void eraseFreeSpace(Database& database)
{
    // It needs room for a second copy. Without that room the project is as whole as before, and must open.
    std::ignore = attempt([&database] { database.executeScript("VACUUM"); });
}

void showAsMigrated(Database& database)
{
    const int format = checkFormat(database);
    if (format == formatVersion)
        return;
    database.executeScript("PRAGMA query_only = OFF");
    if (format < 2)
        database.executeScript(QString(secondFormat).arg("temp").toUtf8());
    showEnginesAsMigrated(database);
    database.executeScript(thirdFormatForReading);
    database.executeScript("PRAGMA query_only = ON"); // Whatever went into a temporary table would be lost.
}

} // namespace twinscope
